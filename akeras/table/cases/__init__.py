"""Case files: a position, some orders, and what must follow."""
