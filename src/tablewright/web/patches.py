"""A text as changes to an earlier one. A field is tens of kilobytes, and a move changes little."""

Patch = list[str | list[int]]
"""New lines as they are, and each run of old ones as [first, how many]."""


def patch_between(old: str, new: str) -> Patch:
    was = old.split("\n")
    places = {line: at for at, line in reversed(list(enumerate(was)))}
    patch: Patch = []
    run: list[int] = []
    for line in new.split("\n"):
        if run and (following := run[0] + run[1]) < len(was) and was[following] == line:
            run[1] += 1
        elif line in places:
            patch.append(run := [places[line], 1])
        else:
            run = []
            patch.append(line)
    return patch
