"""What the environment decides: the data folder, the secret key, the database and the public address."""

import os
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured


def data_folder() -> Path:
    folder = Path(os.environ.get("AKERAS_DATA") or platformdirs.user_data_dir("akeras", appauthor=False))
    return folder.expanduser().absolute()


def secret_key(folder: Path) -> str:
    """Made at first start, along with the folder."""
    file = folder / "secret_key"
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not file.exists() or not file.read_text().strip():
            file.touch(mode=0o600)
            file.write_text(secrets.token_urlsafe(50))
        return file.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"The data folder {folder} cannot be used ({error.strerror}). Name another in AKERAS_DATA."
        ) from None


def database(folder: Path) -> dict[str, Any]:
    if url := os.environ.get("DATABASE_URL"):
        if urlsplit(url).scheme not in ("postgres", "postgresql"):
            raise ImproperlyConfigured("DATABASE_URL must look like postgresql://user:password@host/name.")
        try:
            return dict(dj_database_url.parse(url))
        except ValueError:
            raise ImproperlyConfigured("DATABASE_URL cannot be read: check its host and port.") from None
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "akeras.sqlite3",
        "OPTIONS": {
            # What was confirmed survives a flat battery, and writers queue instead of failing.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }


def channel_layer() -> dict[str, Any]:
    if url := os.environ.get("REDIS_URL"):
        # The other Redis layer times out when idle under redis-py 8.
        return {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [url]}}
    return {"BACKEND": "channels.layers.InMemoryChannelLayer"}


def public_url() -> str:
    url = os.environ.get("AKERAS_PUBLIC_URL", "").strip().rstrip("/")
    if url and (urlsplit(url).scheme not in ("http", "https") or not urlsplit(url).netloc):
        raise ImproperlyConfigured("AKERAS_PUBLIC_URL must look like http://192.168.1.10:8000.")
    return url
