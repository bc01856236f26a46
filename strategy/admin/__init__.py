from . import jis, territories

__all__ = ["jis", "territories"]
