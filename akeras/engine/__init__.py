"""Plain Python that every game uses. Nothing here imports Django."""
