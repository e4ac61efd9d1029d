"""Reading a pack's texts into abilities, and reporting each that can't be read or can't work."""

from tablewright.games.rylio.cards import schema
from tablewright.games.rylio.cards.names import Names
from tablewright.games.rylio.cards.parsing import parse, slips_in
from tablewright.games.rylio.cards.printing import printed
from tablewright.games.rylio.cards.sense import flaws_of
from tablewright.games.rylio.rules.pieces import Ability
from tablewright.games.rylio.rules.script import Script
from tablewright.packs.entries import Entries
from tablewright.packs.grammar import TextError
from tablewright.packs.problems import Place
from tablewright.packs.text import slug

_TEXTS = {"enemies": ("text", "learn", "learn_2"), "terrains": ("dark", "light")}
_LONGEST = 500


def names_written(entries: Entries, kind: str) -> dict[str, str]:
    """By id, even of refused entries, so that what names one is not refused in its turn."""
    return {slug(it.name): it.name for it in entries.sources if it.kind == kind and slug(it.name)}


class TextReader:
    def __init__(self, entries: Entries) -> None:
        self._problems = entries.problems
        self._entries = entries
        bosses, npcs = names_written(entries, "bosses"), names_written(entries, "npcs")
        enemies, hazards = names_written(entries, "enemies"), names_written(entries, "hazards")
        self.names = Names(enemies | hazards | bosses | npcs, bosses, npcs, enemies)

    def check_refused_rows(self) -> None:
        """A row that is refused for one cell may have a mistake in its text as well."""
        kinds = schema.KINDS.values()
        sound = {it.place for kind in kinds for it in self._entries.of(kind).values()}
        refused = {place.at("") for place, _ in self._problems.located()} - sound
        for source in self._entries.sources:
            fields = source.fields
            if source.place in refused and isinstance(fields, dict) and not fields.get("manual"):
                for column in _TEXTS.get(source.kind, ("text",)):
                    if isinstance(text := fields.get(column), str) and len(text) <= _LONGEST:
                        self._parsed(text, source.place.at(column.replace("_", " ")))

    def by_hand(self, text: str, kind: str, place: Place) -> Ability:
        if not text:
            self._problems.add(place, f"a manual {kind} needs a text for people to resolve")
        return Ability(Script(), text)

    def ability(self, text: str, kind: str, place: Place) -> Ability:
        does = self._script(text, kind, place)
        return Ability(does, printed(does, kind))

    def lesson(self, text: str, kind: str, place: Place) -> Ability:
        """One that a card gains while it is in play."""
        does = self._script(text, kind, place)
        return Ability(does, printed(does))

    def _script(self, text: str, kind: str, place: Place) -> Script:
        does = self._parsed(text, place)
        for flaw in flaws_of(does, kind) if does else ():
            self._problems.add(place, flaw)
        return does or Script()

    def _parsed(self, text: str, place: Place) -> Script | None:
        try:
            return parse(text, self.names)
        except TextError as error:
            for complaint in slips_in(text, self.names) or [str(error)]:
                self._problems.add(place, complaint)
        return None
