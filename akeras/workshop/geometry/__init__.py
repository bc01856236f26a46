"""The shapes of territories, and the borders between them."""
