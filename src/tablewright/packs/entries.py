"""A game's entries, checked against its schemas and merged over a stack of packs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import AliasChoices, ValidationError

from tablewright.packs.pack import Pack, parse_toml
from tablewright.packs.problems import PackError, Place, Problems, faults, quoted, unknown
from tablewright.packs.schema import Entry
from tablewright.packs.sheet import read_rows
from tablewright.packs.text import slug

E = TypeVar("E", bound=Entry)


@dataclass(frozen=True)
class Found(Generic[E]):
    entry: E
    place: Place


class Entries:
    """`kinds` maps a name such as "cards" to its schema. A lone sheet is of the first kind."""

    def __init__(self, kinds: Mapping[str, type[Entry]], packs: Sequence[Pack]) -> None:
        self._kinds = kinds
        self._found: dict[type[Entry], dict[str, Found[Any]]] = {}
        self.problems = Problems()
        self.fit = 0  # how many filled fields the schemas know, right or wrong
        for pack in packs:
            self._add(pack)

    def of(self, schema: type[E]) -> dict[str, Found[E]]:
        """By id, in the order written."""
        return self._found.get(schema, {})

    def names(self, schema: type[Entry]) -> dict[str, str]:
        return {id: it.entry.name for id, it in self.of(schema).items()}

    def build(self, *stages: Sequence[Callable[[], None]]) -> None:
        """Stops after a stage with problems, which all that refers to it would report again."""
        for stage in stages:
            for add in stage:
                add()
            self.problems.raise_if_any()

    def _add(self, pack: Pack) -> None:
        own: dict[tuple[type[Entry], str], Place] = {}
        for file, text in pack.files:
            for schema, place, fields in self._read(file, text, len(pack.files) == 1):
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

    def _read(
        self, file: str, text: str, is_alone: bool
    ) -> Iterator[tuple[type[Entry], Place, object]]:
        if file.lower().endswith(".toml"):
            yield from self._read_toml(file, text)
        elif schema := self._schema_of_sheet(file, is_alone):
            for place, cells in read_rows(file, text, _headings(schema), self.problems):
                yield schema, place, cells

    def _schema_of_sheet(self, file: str, is_alone: bool) -> type[Entry] | None:
        for word in reversed(slug(file).split("-")):
            if word in self._kinds:
                return self._kinds[word]
        if is_alone:
            return next(iter(self._kinds.values()))
        kinds = ", ".join(self._kinds)
        self.problems.add(Place(file), f"needs a name that says what it holds: one of {kinds}")
        return None

    def _read_toml(self, file: str, text: str) -> Iterator[tuple[type[Entry], Place, object]]:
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
                    yield self._kinds[kind], place, fields


def _headings(schema: type[Entry]) -> dict[str, str]:
    headings = {}
    for column, field in schema.model_fields.items():
        aliases = field.validation_alias
        for heading in [
            column,
            *(aliases.choices[::-1] if isinstance(aliases, AliasChoices) else []),
        ]:
            headings[slug(str(heading))] = column
    return headings
