"""A campaign's past, read from its journal."""
