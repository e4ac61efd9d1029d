"""What loads, but will not work as its writer probably means."""

from collections.abc import Sequence

from tablewright.games.rite import decks
from tablewright.games.rite.cards import schema
from tablewright.games.rite.cards.loops import Loops
from tablewright.games.rite.cards.sense import dead_ends_of
from tablewright.games.rite.library import Library
from tablewright.games.rite.options import RiteOptions
from tablewright.games.rite.rules import script
from tablewright.games.rite.rules.pieces import FIEND, FOE, Card, Sheet
from tablewright.packs.entries import Entries
from tablewright.packs.problems import Place

_USUAL = RiteOptions.model_validate({})


class Doubts:
    def __init__(self, entries: Entries, library: Library) -> None:
        self._entries = entries
        self._library = library
        self._warn = entries.problems.warn
        self._object = entries.problems.object_to
        self._loops = Loops()
        # Otherwise what seems to be missing may only be misspelt.
        self._is_sound = not entries.problems.count()

    def raise_all(self) -> None:
        cards = self._library.cards
        for id, card in self._entries.of(schema.CardEntry).items():
            self._text(card.place.at("text"), cards[id])
            if glorified := cards.get(id + decks.GLORIFIED):
                self._text(card.place.at("glorified"), glorified, cards[id])
        for id, fiend in self._entries.of(schema.FiendEntry).items():
            self._sacrifices(fiend.place.at("hand"), self._library.fiends[id].deck)
        for id, foe in self._entries.of(schema.FoeEntry).items():
            self._foe(foe.place, self._library.foes[id])
        for id, hero in self._entries.of(schema.CharacterEntry).items():
            self._character(hero.place.at("deck"), self._library.characters[id])
        for id, encounter in self._entries.of(schema.EncounterEntry).items():
            self._encounter(encounter.place, encounter.entry, self._library.openings[id])
        if self._is_sound:
            self._unused()

    def _text(self, place: Place, card: Card, plain: Card | None = None) -> None:
        for dead_end in dead_ends_of(card):
            self._object(place, dead_end)
        loop = self._loops.closed_by(card)
        if loop and not (plain and self._loops.closed_by(plain)):
            self._warn(place, loop)

    def _foe(self, place: Place, foe: Sheet) -> None:
        if foe.tolerance <= _USUAL.engage_cost:
            self._warn(place.at("tolerance"), "the cost to Engage defeats it; give it 2 or more")
        for card in dict.fromkeys(foe.deck):
            if card.script.is_manual:
                only = f"{card.name} is manual, so only a person as the Dragon will play it"
                self._warn(place.at("deck"), only)
        if foe.passive:
            self._text(place.at("passive"), foe.passive)
        self._sacrifices(place.at("deck"), foe.deck)

    def _character(self, place: Place, hero: Sheet) -> None:
        for id, count in decks.copies(hero.deck).items():
            if count > _USUAL.max_copies:
                copies = f"{count} copies of {self._library.cards[id].name}"
                self._warn(place, f"{copies} need a house rule; the limit is {_USUAL.max_copies}")
        self._sacrifices(place, hero.deck)

    def _sacrifices(self, place: Place, deck: Sequence[Card]) -> None:
        if self._is_sound and not any(card.summons for card in deck):
            for card in dict.fromkeys(deck):
                if card.sacrifices:
                    self._warn(place, f"{card.name} needs a Fiend to sacrifice; add a Summon card")

    def _encounter(
        self, place: Place, encounter: schema.EncounterEntry, opening: Sequence[script.HeadStart]
    ) -> None:
        for foe in encounter.foes:
            if not any(foe.count):
                self._warn(place.at("foes"), f"{foe.name} never comes: every count is 0")
            elif 0 < encounter.survive < foe.joins:
                late = f"it joins in round {foe.joins}, but 'survive' is {encounter.survive}"
                self._object(place.at("foes"), f"{foe.name} never comes: {late}")
        stress = sum(
            each.count
            for each in opening
            if each.given.thing == script.STRESS_HELD and each.who != script.EACH_FOE
        )
        if stress > (most := _USUAL.tolerance - _USUAL.engage_cost - 1):
            unwinnable = f"with {stress} Stress, every character falls on Engaging"
            self._object(place.at("opening"), f"{unwinnable}; give {most} or less")

    def _unused(self) -> None:
        library = self._library
        named = {
            (effect.verb, effect.names.id)
            for card in (*library.cards.values(), *library.passives.values())
            for sentence in card.script.sentences
            for effect in sentence.every_effect()
            if effect.names
        }
        given = [each.given.status for starts in library.openings.values() for each in starts]
        named |= {(script.AFFLICT, status.id) for status in given if status}
        holders = (*library.foes.values(), *library.fiends.values())
        held = {decks.plain_id(card) for sheet in holders for card in sheet.deck}
        for id, it in self._entries.of(schema.CardEntry).items():
            name, color = it.entry.name, it.entry.color
            if library.cards[id].is_status and (script.AFFLICT, id) not in named:
                self._warn(it.place.at("name"), f"no card adds it; write one with 'Add 1 {name}'")
            elif color in (FOE, FIEND) and id not in held:
                where = "a foe's deck" if color == FOE else "a Fiend's hand"
                self._warn(it.place.at("color"), f"nobody holds it; list {name} in {where}")
        for id, fiend in self._entries.of(schema.FiendEntry).items():
            if (script.SUMMON, id) not in named:
                remedy = f"write one with 'Summon {fiend.entry.name}'"
                self._warn(fiend.place.at("name"), f"no card summons it; {remedy}")
