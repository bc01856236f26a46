"""The way of an order: declared, queued, decided by the ORGA, and perhaps undone."""
