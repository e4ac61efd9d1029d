"""What a host may set by hand. Each game lists its own, bound to the state that they change."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tablewright.engine.errors import IllegalChoice
from tablewright.packs.problems import quoted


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


def number(
    key: str, subject: str, name: str, value: int, allowed: range, put: Callable[[int], None]
) -> Correction:
    return Correction(key, subject, name, str(value), allowed, lambda new: put(int(new)))


def switch(
    key: str, subject: str, name: str, is_on: bool, put: Callable[[bool], None]
) -> Correction:
    choices = {"no": "no", "yes": "yes"}
    return Correction(
        key, subject, name, "yes" if is_on else "no", choices, lambda it: put(it == "yes")
    )
