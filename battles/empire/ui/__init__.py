"""What Tactique's pages show."""
