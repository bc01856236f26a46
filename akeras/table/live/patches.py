"""A fragment told as its difference from the one before. `live.js` applies it.

A patch is a list of new lines, and of `[start, count]` for lines that the old fragment already has.
"""

Patch = list[str | list[int]]
# What `[123,45],` costs in a frame.
SHORTEST_RUN = 10


def patch(old: str, new: str) -> Patch | str:
    """The new fragment itself, when that is as short."""
    before, position = old.split("\n"), 0
    first_seen = {line: index for index, line in reversed(list(enumerate(before)))}
    steps: Patch = []
    run, saved = None, 0
    for line in new.split("\n"):
        if run and position < len(before) and before[position] == line:
            run[1] += 1
        elif len(line) > SHORTEST_RUN and line in first_seen:
            position = first_seen[line]
            steps.append(run := [position, 1])
            saved -= SHORTEST_RUN
        else:
            steps.append(line)
            run = None
            continue
        position, saved = position + 1, saved + len(line)
    return steps if saved > 0 else new
