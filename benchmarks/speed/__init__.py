"""How fast the table is, beside its peers. See docs/speed.md."""
