"""What a host may set by hand. Each game lists its own, bound to the state that they change."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Protocol, TypeVar

from tablewright.engine.errors import IllegalChoice
from tablewright.packs.problems import quoted
from tablewright.packs.text import slug


@dataclass(frozen=True)
class Correction:
    """`key` finds it again in a copy of the state. Its words go in the log, for all to read.

    `choices` are numbers, or words by their value. `value` is empty if it adds something. With
    `is_on_map`, each value is a hex, as "q,r", which the host taps.
    """

    key: str
    subject: str
    name: str
    value: str
    choices: range | Mapping[str, str]
    apply: Callable[[str], None]
    is_on_map: bool = False

    def told(self, value: str) -> str:
        """In words, if the value is allowed."""
        what = f"{self.subject}, {self.name}"
        if value == self.value:
            raise IllegalChoice(f"{what}: it is that already.")
        if isinstance(self.choices, range):
            if value not in map(str, self.choices):
                least, most = self.choices[0], self.choices[-1]
                raise IllegalChoice(f"{what}: use {least} to {most}, not {quoted(value)}.")
            return f"{what}: {self.value} → {value}."
        if value not in self.choices:
            raise IllegalChoice(f"{what}: {quoted(value)} is not one of the choices.")
        was = f"{self.choices[self.value]} → " if self.value in self.choices else ""
        return f"{what}: {was}{self.choices[value]}."


class _Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


T = TypeVar("T")
N = TypeVar("N", bound=_Named)


class Subject:
    """Gathers the corrections of one figure or thing, leaving out any with nothing to choose.

    `settle` follows each change, for the rules to draw its consequences.
    """

    def __init__(self, key: str, name: str, settle: Callable[[], None]) -> None:
        self.corrections: list[Correction] = []
        self._key = key
        self._name = name
        self._settle = settle

    def number(
        self, name: str, value: int, least: int, most: int, put: Callable[[int], None]
    ) -> None:
        """The limits stretch to take in the present value."""
        allowed = range(min(least, value), max(most, value) + 1)
        if len(allowed) > 1:
            self._add(name, str(value), allowed, lambda new: put(int(new)))

    def switch(self, name: str, is_on: bool, put: Callable[[bool], None]) -> None:
        self.select(name, is_on, {False: "no", True: "yes"}, put)

    def select(self, name: str, value: T, words: Mapping[T, str], put: Callable[[T], None]) -> None:
        """A `value` that has no words is none yet, so the correction adds something."""
        values = {slug(text): each for each, text in words.items()}
        now = slug(words[value]) if value in words else ""
        if set(values) - {now}:
            choices = {id: words[each] for id, each in values.items()}
            self._add(name, now, choices, lambda new: put(values[new]))

    def pick(self, name: str, among: Iterable[N], put: Callable[[N], None]) -> None:
        """Listed by name and once each, so that a pile's order doesn't show."""
        found = {each.id: each for each in sorted(among, key=lambda it: (it.name, it.id))}
        if found:
            choices = {id: each.name for id, each in found.items()}
            self._add(name, "", choices, lambda id: put(found[id]))

    def deed(self, name: str, words: str, do: Callable[[], None]) -> None:
        self._add(name, "", {"yes": words}, lambda _: do())

    def on_map(
        self, name: str, words: str, hexes: Mapping[str, T], put: Callable[[T], None]
    ) -> None:
        if hexes:
            self._add(name, "", dict.fromkeys(hexes, words), lambda at: put(hexes[at]), True)

    def _add(
        self,
        name: str,
        value: str,
        choices: range | Mapping[str, str],
        put: Callable[[str], None],
        is_on_map: bool = False,
    ) -> None:
        def apply(new: str) -> None:
            put(new)
            self._settle()

        key = f"{self._key}:{slug(name)}"
        self.corrections.append(Correction(key, self._name, name, value, choices, apply, is_on_map))


def gathered(subjects: Iterable[Subject]) -> list[Correction]:
    return [each for subject in subjects for each in subject.corrections]


def move(source: list[T], to: list[T], card: T) -> None:
    source.remove(card)
    to.append(card)
