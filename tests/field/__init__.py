"""Real server processes: raced, killed, starved of disk, and several at once."""
