"""The order queue: declaring, approving, pausing and undoing."""
