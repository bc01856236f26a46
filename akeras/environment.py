"""Reads the data folder, the secret key, the database and the public address from the environment."""

import os
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured

# Seconds before a database or a Redis that does not answer is given up for this once.
PATIENCE = 5


def data_folder() -> Path:
    folder = Path(os.environ.get("AKERAS_DATA") or platformdirs.user_data_dir("akeras", appauthor=False))
    return folder.expanduser().absolute()


def secret_key(folder: Path) -> str:
    """Reads the secret key. The first start creates it, along with the data folder."""
    file = folder / "secret_key"
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not file.exists() or not file.read_text().strip():
            # Processes that start together each add a line, and all read the first.
            file.touch(mode=0o600)
            with file.open("a") as keys:
                keys.write(f"{secrets.token_urlsafe(50)}\n")
        return file.read_text().split()[0]
    except OSError as error:
        raise ImproperlyConfigured(
            f"The data folder {folder} cannot be used ({error.strerror}). Name another in AKERAS_DATA."
        ) from None


def database(folder: Path) -> dict[str, Any]:
    if url := os.environ.get("DATABASE_URL"):
        if urlsplit(url).scheme not in ("postgres", "postgresql"):
            raise ImproperlyConfigured("DATABASE_URL must look like postgresql://user:password@host/name.")
        try:
            parsed: dict[str, Any] = dict(dj_database_url.parse(url))
            return parsed | {"OPTIONS": {"connect_timeout": PATIENCE, **parsed.get("OPTIONS", {})}}
        except ValueError:
            raise ImproperlyConfigured("DATABASE_URL cannot be read: check its host and port.") from None
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "akeras.sqlite3",
        "OPTIONS": {
            # What was confirmed survives a flat battery, and writers queue instead of failing.
            # Without fullfsync, macOS leaves a write in the drive's own cache.
            "init_command": "PRAGMA fullfsync=ON; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }


def channel_layer() -> dict[str, Any]:
    if url := _redis_url():
        host = {"address": url, "socket_connect_timeout": PATIENCE}
        # The other Redis layer times out when idle under redis-py 8.
        return {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [host]}}
    return {"BACKEND": "channels.layers.InMemoryChannelLayer"}


def cache() -> dict[str, Any]:
    """The cache's settings. It holds only which seats are online."""
    if url := _redis_url():
        options = {"socket_connect_timeout": PATIENCE, "socket_timeout": PATIENCE}
        return {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": url, "OPTIONS": options}
    return {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 10_000}}


def _redis_url() -> str:
    url = os.environ.get("REDIS_URL", "")
    if url and not url.startswith(("redis://", "rediss://", "unix://")):
        raise ImproperlyConfigured("REDIS_URL must look like redis://host:6379/0.")
    return url


def public_url() -> str:
    url = os.environ.get("AKERAS_PUBLIC_URL", "").strip().rstrip("/")
    if url and (urlsplit(url).scheme not in ("http", "https") or not urlsplit(url).netloc):
        raise ImproperlyConfigured("AKERAS_PUBLIC_URL must look like http://192.168.1.10:8000.")
    return url
