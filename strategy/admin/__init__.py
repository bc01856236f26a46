from . import harad, jis, territories

__all__ = ["harad", "jis", "territories"]
