"""What is wrong with a pack, and exactly where."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pydantic import ValidationError

from tablewright.engine.errors import TablewrightError
from tablewright.packs.suggesting import vocabulary
from tablewright.packs.text import slug

_MOST_SHOWN = 100
_UNKNOWN = re.compile(r"""unknown [\w ]+? (['"])(.+?)\1(?:;|$)""")


@dataclass(frozen=True)
class Place:
    file: str
    entry: str = ""  # "row 7" in a sheet, or the entry's name in a TOML file
    column: str = ""

    def at(self, column: str) -> "Place":
        return Place(self.file, self.entry, column)

    def __str__(self) -> str:
        return ", ".join(part for part in (self.file, self.entry, self.column) if part)


class PackError(TablewrightError):
    def __init__(self, problems: list[str]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        unshown = len(self.problems) - _MOST_SHOWN
        more = [f"...and {unshown} more."] if unshown > 0 else []
        return "\n".join(self.problems[:_MOST_SHOWN] + more)


class Problems:
    """Gathers problems, so that one reading reports them all."""

    def __init__(self) -> None:
        self._found: list[tuple[Place, str]] = []
        self._causes: dict[Place, str] = {}
        self.names: dict[Place, str] = {}  # the id of the entry at each place
        self.objections: list[tuple[Place, str]] = []
        self.warnings: list[str] = []

    def add(self, place: Place, message: str) -> None:
        self._found.append((place, message))

    def add_refusal(self, file: str, error: PackError) -> None:
        """One whose words begin with the name of this file."""
        for problem in error.problems:
            entry, _, message = problem.removeprefix(file).partition(": ")
            self.add(Place(file, entry.removeprefix(", ")), message)

    def explain(self, place: Place, cause: str) -> None:
        """Whatever problems are found in this cell, this is said in their stead."""
        self._causes[place] = cause

    def include(self, other: "Problems") -> None:
        self._found += other._found
        self._causes |= other._causes
        self.objections += other.objections
        self.warnings += other.warnings

    def object_to(self, place: Place, message: str) -> None:
        """What loads, but can't work. A check fails, but a game that was saved with it opens."""
        self.objections.append((place, message))

    def warn(self, place: Place, message: str) -> None:
        """Of what is unusual, but can be played."""
        self.warnings.append(f"{place}: {message}")

    @contextmanager
    def reading(self, place: Place) -> Iterator[None]:
        """A ValueError inside becomes a problem at this place."""
        try:
            yield
        except ValueError as error:
            self.add(place, str(error))

    def count(self) -> int:
        return len(self._found)

    def located(self) -> list[tuple[Place, str]]:
        """Without the complaints that a name is unknown only because its own entry is flawed."""
        found = list(dict.fromkeys(self._explained(*each) for each in self._found))
        flawed = {self.names.get(place.at("")) for place, _ in found}

        def is_echo(place: Place, message: str) -> bool:
            named = _UNKNOWN.search(message)
            id = slug(named[2]) if named else ""
            return bool(id) and id in flawed and id != self.names.get(place.at(""))

        return [each for each in found if not is_echo(*each)] or found

    def _explained(self, place: Place, message: str) -> tuple[Place, str]:
        cell = place.at(place.column.replace(" ", "_"))
        return (cell, self._causes[cell]) if cell in self._causes else (place, message)

    def raise_if_any(self) -> None:
        if self._found:
            raise PackError([f"{place}: {message}" for place, message in self.located()])


def refusal(file: str, message: str) -> PackError:
    return PackError([f"{file}: {message}"])


def quoted(text: object) -> str:
    """A user's words, cut to a length that suits a message."""
    words = str(text)
    return repr(words if len(words) <= 60 else words[:57] + "...")


def unknown(what: str, word: object, known: Iterable[str]) -> str:
    """Names the nearest known word or, failing that, all of a few."""
    words, message = vocabulary(what, known), f"unknown {what} {quoted(word)}"
    if near := words.nearest(str(word)):
        return f"{message}; did you mean {near!r}?"
    if 0 < len(words.by_folded) <= 20:
        return f"{message}; choose from {', '.join(words.by_folded.values())}"
    return message


def faults(error: ValidationError, fields: Iterable[str] = ()) -> list[tuple[str, str]]:
    """Each field that a model refused, and why in plain words."""
    found = []
    for each in error.errors():
        field = " ".join(str(part + 1 if isinstance(part, int) else part) for part in each["loc"])
        if each["type"] == "missing":
            message = "is missing"
        elif each["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
            message = unknown("setting", each["loc"][-1], fields if len(each["loc"]) == 1 else ())
        elif each["type"] == "value_error":
            message = each["msg"].removeprefix("Value error, ")
        else:
            wanted = each["msg"].split(", unable to")[0].split(" ", 1)[-1]
            message = f"{wanted}, not {quoted(each['input'])}"
        found.append((field, message))
    return found
