"""Renders what each seat is shown. A page is a fixed frame with live slots."""
