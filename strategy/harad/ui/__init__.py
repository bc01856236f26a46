"""What Harad's pages show."""
