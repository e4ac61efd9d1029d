"""All that is wrong with one entry, gathered so that it is reported at once."""

from collections.abc import Iterator
from contextlib import contextmanager

from tablewright.packs.problems import Place, Problems


class Faults(ValueError):
    """Each of those `found` has its field, which is a column to a pack's reader."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[tuple[str, str]] = []

    def __str__(self) -> str:
        return "\n".join(f"{field}: {why}" for field, why in self.found)

    def add(self, field: str, why: str) -> None:
        self.found.append((field, why))

    @contextmanager
    def at(self, field: str) -> Iterator[None]:
        """A ValueError inside becomes a fault of this field, unless it names its own."""
        try:
            yield
        except Faults as inner:
            self.found += inner.found
        except ValueError as error:
            self.add(field, str(error))

    def raise_if_any(self) -> None:
        if self.found:
            raise self


@contextmanager
def reported(problems: Problems, place: Place) -> Iterator[None]:
    faults = Faults()
    with faults.at(""):
        yield
    for field, why in faults.found:
        problems.add(place.at(field), why)
