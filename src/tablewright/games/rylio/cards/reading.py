"""Reading a pack's texts into abilities, and reporting each that can't be read or can't work."""

from tablewright.games.rylio.cards import schema
from tablewright.games.rylio.cards.names import Names
from tablewright.games.rylio.cards.parsing import parse
from tablewright.games.rylio.cards.printing import printed
from tablewright.games.rylio.cards.sense import flaws_of
from tablewright.games.rylio.rules.pieces import Ability
from tablewright.games.rylio.rules.script import Script
from tablewright.packs.entries import Entries
from tablewright.packs.problems import Place


class TextReader:
    def __init__(self, entries: Entries) -> None:
        self._problems = entries.problems
        bosses, npcs = entries.names(schema.BossEntry), entries.names(schema.NpcEntry)
        others = entries.names(schema.EnemyEntry) | entries.names(schema.HazardEntry)
        self.names = Names(others | bosses | npcs, bosses, npcs)

    def ability(self, text: str, kind: str, place: Place) -> Ability:
        does = self._script(text, kind, place)
        return Ability(does, printed(does, kind))

    def lesson(self, text: str, kind: str, place: Place) -> Ability:
        """One that a card gains while it is in play."""
        does = self._script(text, kind, place)
        return Ability(does, printed(does))

    def _script(self, text: str, kind: str, place: Place) -> Script:
        does = Script()
        with self._problems.reading(place):
            does = parse(text, self.names)
            for flaw in flaws_of(does, kind):
                self._problems.add(place, flaw)
        return does
