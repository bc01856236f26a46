"""What the JIS's pages show."""
