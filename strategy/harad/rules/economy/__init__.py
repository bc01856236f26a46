"""Production, trade routes, and the accounts that end a turn."""
