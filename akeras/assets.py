"""Finds the icon sprites, and fingerprints the static files so that browsers may cache them."""

from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout keeps them beside it.
ASSETS = PACKAGE.parent if (PACKAGE.parent / "manage.py").exists() else PACKAGE


def sprites(folder: Path) -> list[Path]:
    """The files of icons: those that every game shares, then each game's own."""
    return [*sorted(folder.glob("icons/*.svg")), *sorted(folder.glob("*/icons.svg"))]


def fingerprint(folder: Path) -> str:
    digest = sha256(f"{version('django')} {version('django-htmx')}".encode())
    for file in sorted(file for file in folder.rglob("*") if file.is_file()):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:8]
