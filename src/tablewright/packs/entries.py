"""A game's entries, checked against its schemas and merged over a stack of packs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from tablewright.packs.naming import kinds_of_sheets
from tablewright.packs.pack import Pack
from tablewright.packs.problems import Place, Problems
from tablewright.packs.schema import Entry
from tablewright.packs.sheet import Kinds
from tablewright.packs.sources import Source, read_file
from tablewright.packs.suggesting import keeping_vocabularies
from tablewright.packs.text import slug

__all__ = ["Entries", "Found", "Source"]

MAX_ENTRIES = 100_000

E = TypeVar("E", bound=Entry)


@dataclass(frozen=True)
class Found(Generic[E]):
    entry: E
    place: Place


class Entries:
    """`kinds` maps a name such as "cards" to its schema. A lone sheet is of the first kind."""

    def __init__(self, kinds: Kinds, packs: Sequence[Pack]) -> None:
        self._kinds = kinds
        self._found: dict[type[Entry], dict[str, Found[Any]]] = {}
        self.problems = Problems()
        self.sources: list[Source] = []
        self.fit = 0  # how many filled fields the schemas know, right or wrong
        self.first_of_last_pack = 0  # among the sources
        for pack in packs:
            self.first_of_last_pack = len(self.sources)
            with keeping_vocabularies():
                self._add(pack)

    def of(self, schema: type[E]) -> dict[str, Found[E]]:
        """By id, in the order written."""
        return self._found.get(schema, {})

    def names(self, schema: type[Entry]) -> dict[str, str]:
        return {id: it.entry.name for id, it in self.of(schema).items()}

    def build(self, *stages: Sequence[Callable[[], None]]) -> None:
        """Goes on past problems, for as long as what is missing doesn't trip a later stage."""
        for stage in stages:
            try:
                with keeping_vocabularies():
                    for add in stage:
                        add()
            except LookupError:
                self.problems.raise_if_any()
                raise
        self.problems.raise_if_any()

    def _add(self, pack: Pack) -> None:
        own: dict[tuple[type[Entry], str], Place] = {}
        sheets = kinds_of_sheets(pack, self._kinds)
        for where, remark in pack.remarks:
            self.problems.warn(Place(where), remark)
        for file, text in pack.files:
            reading = read_file(file, text, self._kinds, sheets.get(file, ""))
            if len(self.sources) - self.first_of_last_pack + len(reading.entries) > MAX_ENTRIES:
                why = f"takes the pack past the limit of {MAX_ENTRIES:,} entries"
                self.problems.add(Place(file), why)
                return
            self.problems.include(reading.problems)
            for source, entry in reading.entries:
                schema, place, id = self._kinds[source.kind], source.place, slug(source.name)
                self.sources.append(source)
                self.problems.names[place] = id
                if isinstance(source.fields, dict):
                    self.fit += len(source.fields.keys() & schema.model_fields.keys())
                if entry is None:
                    continue
                if first := own.get((schema, id)):
                    self.problems.add(place.at("name"), f"{entry.name!r} is also at {first}")
                own[schema, id] = place
                self._found.setdefault(schema, {})[id] = Found(entry, place)
