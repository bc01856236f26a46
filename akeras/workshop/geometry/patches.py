"""Random patches of terrain, for the generators of grids."""

from random import Random


def paint_patch(cells: list[list[str]], random: Random, symbol: str, x: int, y: int, size: int) -> None:
    for _ in range(size):
        if 0 <= y < len(cells) and 0 <= x < len(cells[y]):
            cells[y][x] = symbol
        dx, dy = random.choice([(1, 0), (-1, 0), (0, -1)])
        x, y = x + dx, y + dy
