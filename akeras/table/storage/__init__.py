"""Relational rows are the truth. This package turns them into a campaign document, and back."""
