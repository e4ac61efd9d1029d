"""Reading a list of cards, such as "2 Bash, Block"."""

import re
from collections.abc import Callable
from typing import TypeVar

from tablewright.packs.problems import Place, Problems
from tablewright.packs.text import plain

T = TypeVar("T")

MAX_LISTED = 100
_ITEM = re.compile(r"(?:([0-9]{1,3}) ?x? )?(.+)", re.IGNORECASE)


def read_listing(
    listing: str, find: Callable[[str], T], place: Place, problems: Problems
) -> tuple[T, ...]:
    """Semicolons part the items if there are any. `find` refuses a name with ValueError."""
    found: list[T] = []
    for item in plain(listing).split(";" if ";" in listing else ","):
        if listed := _ITEM.fullmatch(" ".join(item.split())):
            number, name = listed.groups("1")
            with problems.reading(place):
                found += [find(name)] * int(number)
    if len(found) > MAX_LISTED:
        problems.add(place, f"lists more than the limit of {MAX_LISTED} cards")
    return tuple(found)
