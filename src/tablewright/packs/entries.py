"""A game's entries, checked against its schemas and merged over a stack of packs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from tablewright.packs.pack import Pack, parse_toml
from tablewright.packs.problems import PackError, Place, Problems, faults, quoted, unknown
from tablewright.packs.schema import Entry
from tablewright.packs.sheet import Kinds, headings_of, read_rows
from tablewright.packs.text import slug

E = TypeVar("E", bound=Entry)


@dataclass(frozen=True)
class Found(Generic[E]):
    entry: E
    place: Place


@dataclass(frozen=True)
class Source:
    """An entry as it was written, sound or not. `number` is its row, or its turn among its kind."""

    kind: str
    place: Place
    number: int
    fields: Any

    @property
    def name(self) -> str:
        return str(self.fields.get("name", "")) if isinstance(self.fields, dict) else ""

    @property
    def is_toml(self) -> bool:
        return self.place.file.lower().endswith(".toml")


def kind_of_sheet(file: str, kinds: Kinds) -> str:
    """The last word of its name that is a kind, if any is."""
    return next((word for word in reversed(slug(file).split("-")) if word in kinds), "")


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
                for add in stage:
                    add()
            except LookupError:
                self.problems.raise_if_any()
                raise
        self.problems.raise_if_any()

    def _add(self, pack: Pack) -> None:
        own: dict[tuple[type[Entry], str], Place] = {}
        for file, text in pack.files:
            for source in self._read(file, text, len(pack.files) == 1):
                schema, place, fields = self._kinds[source.kind], source.place, source.fields
                self.sources.append(source)
                self.problems.names[place] = slug(source.name)
                if isinstance(fields, dict):
                    self.fit += len(fields.keys() & schema.model_fields.keys())
                try:
                    entry = schema.model_validate(fields)
                except ValidationError as error:
                    for field, why in faults(error, schema.model_fields):
                        self.problems.add(place.at(field), why)
                    continue
                id = slug(entry.name)
                if first := own.get((schema, id)):
                    self.problems.add(place.at("name"), f"{entry.name!r} is also at {first}")
                own[schema, id] = place
                self._found.setdefault(schema, {})[id] = Found(entry, place)

    def _read(self, file: str, text: str, is_alone: bool) -> Iterator[Source]:
        if file.lower().endswith(".toml"):
            yield from self._read_toml(file, text)
        elif kind := kind_of_sheet(file, self._kinds) or next(iter(self._kinds)) * is_alone:
            headings = headings_of(self._kinds[kind])
            for number, place, cells in read_rows(file, text, headings, self.problems):
                yield Source(kind, place, number, cells)
        else:
            kinds = ", ".join(self._kinds)
            self.problems.add(Place(file), f"needs a name that says what it holds: one of {kinds}")

    def _read_toml(self, file: str, text: str) -> Iterator[Source]:
        try:
            tables = parse_toml(file, text)
        except PackError as error:
            self.problems.add(Place(file), error.problems[0].removeprefix(f"{file}: "))
            return
        for kind, listed in tables.items():
            if kind not in self._kinds:
                self.problems.add(Place(file), unknown("kind of entry", kind, self._kinds))
            elif not isinstance(listed, list):
                self.problems.add(Place(file), f"each entry starts with [[{kind}]]")
            else:
                for number, fields in enumerate(listed, 1):
                    name = fields.get("name") if isinstance(fields, dict) else None
                    place = Place(file, quoted(name) if name else f"entry {number}")
                    yield Source(kind, place, number, fields)
