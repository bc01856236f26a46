"""What each seat is shown: a page is a shell and its live slots."""
