"""Static files for a cheap router: compressed once, and cached for good under their fingerprint."""

import gzip
import tempfile
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders

COMPRESSIBLE = (".css", ".js", ".svg")


def sprites(folder: Path) -> list[Path]:
    """The files of icons: those that every game shares, then each game's own."""
    return [*sorted(folder.glob("icons/*.svg")), *sorted(folder.glob("*/icons.svg"))]


def fingerprint(folder: Path) -> str:
    digest = sha256(f"{version('django')} {version('django-htmx')}".encode())
    for file in sorted(file for file in folder.rglob("*") if file.is_file()):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:8]


def serve_compressed() -> None:
    """Adds a folder of .gz files to those that are served. On a full disk, the plain ones will do."""
    cache = settings.DATA_FOLDER / "cache"
    folder = cache / settings.STATIC_URL.strip("/").replace("/", "-")
    if not folder.exists():
        with suppress(OSError):
            cache.mkdir(exist_ok=True)
            with tempfile.TemporaryDirectory(dir=cache) as scratch:
                _compress_into(Path(scratch, "static"))
                Path(scratch, "static").rename(folder)
    if folder.exists():
        settings.STATICFILES_DIRS = [folder, *settings.STATICFILES_DIRS]
        finders.get_finder.cache_clear()  # type: ignore[attr-defined]


def _compress_into(folder: Path) -> None:
    for finder in finders.get_finders():
        for name, storage in finder.list(["admin"]):
            if name.endswith(COMPRESSIBLE):
                plain = Path(storage.path(name)).read_bytes()
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(plain)
                (folder / f"{name}.gz").write_bytes(gzip.compress(plain))
