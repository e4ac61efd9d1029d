"""From a stack of packs' entries to a library, with all that is wrong with them."""

from tablewright.games.rite import decks
from tablewright.games.rite.cards import schema
from tablewright.games.rite.cards.parsing import parse, parse_opening
from tablewright.games.rite.cards.printing import printed
from tablewright.games.rite.cards.reader import Names
from tablewright.games.rite.cards.sense import flaws_of, flaws_of_passive
from tablewright.games.rite.decks import GLORIFIED
from tablewright.games.rite.doubts import Doubts
from tablewright.games.rite.library import Library
from tablewright.games.rite.rules import pieces
from tablewright.games.rite.rules.pieces import Card, Sheet
from tablewright.games.rite.rules.script import Script
from tablewright.packs.entries import Entries
from tablewright.packs.listing import read_listing
from tablewright.packs.problems import Place, unknown
from tablewright.packs.text import slug


def build_library(entries: Entries) -> Library:
    builder = _Builder(entries)
    entries.build(
        [builder.add_cards, builder.add_aspects],
        [builder.add_fiends, builder.add_foes, builder.add_characters, builder.add_encounters],
        [lambda: Doubts(entries, builder.library).raise_all()],
    )
    return builder.library


class _Builder:
    def __init__(self, entries: Entries) -> None:
        self.library = Library()
        self._entries = entries
        self._report = entries.problems.add
        cards = entries.of(schema.CardEntry)
        self._names = Names(
            {id: it.entry.name for id, it in cards.items() if it.entry.color == pieces.STATUS},
            entries.names(schema.FiendEntry),
        )

    def add_cards(self) -> None:
        for id, it in self._entries.of(schema.CardEntry).items():
            self._add_card(id, it.entry, "", it.place.at("text"))
            if it.entry.glorified:
                self._add_card(id, it.entry, GLORIFIED, it.place.at("glorified"))

    def _add_card(self, id: str, entry: schema.CardEntry, form: str, place: Place) -> None:
        does, text = self._read(entry.glorified if form else entry.text, entry.manual, place)
        name = entry.name + form
        card = Card(id + form, name, entry.color, does, text, entry.emblem, entry.flavor)
        for flaw in flaws_of(card):
            self._report(place, flaw)
        self.library.cards[card.id] = card

    def _read(self, written: str, is_manual: bool, place: Place) -> tuple[Script, str]:
        """A flawed text still makes a card, so that the decks that name it are not blamed."""
        if not is_manual:
            with self._entries.problems.reading(place):
                does = parse(written, self._names)
                return does, printed(does)
        return Script(is_manual=is_manual), written

    def add_aspects(self) -> None:
        for aspect in pieces.ASPECTS:
            cards = decks.plain_cards(self.library.cards.values(), aspect)
            five = self.library.aspects[aspect] = cards[: decks.ASPECT_CARDS]
            for spare in cards[decks.ASPECT_CARDS :]:
                self._entries.problems.warn(
                    self._entries.of(schema.CardEntry)[spare.id].place.at("color"),
                    f"{aspect.title()} has its {decks.ASPECT_CARDS} cards already, so this can be "
                    "tried or given to a foe, but is in no character's deck. Give it a colour, or "
                    f"the name of the one that it replaces: {', '.join(it.name for it in five)}",
                )

    def add_fiends(self) -> None:
        for id, it in self._entries.of(schema.FiendEntry).items():
            fiend, place = it.entry, it.place.at("hand")
            hand = self._listed_cards(fiend.hand, place)
            for card in hand:
                if card.stays_out:
                    self._report(place, f"a Fiend can't hold {card.name}, which would stay in play")
            self.library.fiends[id] = Sheet(
                id, fiend.name, fiend.emblem, fiend.flavor, hand, fiend.tolerance, fiend.defense
            )

    def add_foes(self) -> None:
        for id, it in self._entries.of(schema.FoeEntry).items():
            foe = it.entry
            deck = self._listed_cards(foe.deck, it.place.at("deck"))
            self.library.foes[id] = Sheet(
                id,
                foe.name,
                foe.emblem,
                foe.flavor,
                deck,
                foe.tolerance,
                foe.defense,
                temper=foe.temper,
                passive=self._passive(id, foe, it.place.at("passive")) if foe.passive else None,
            )

    def _passive(self, id: str, foe: schema.FoeEntry, place: Place) -> Card | None:
        """A flawed one doesn't stop the pack loading, since an older sheet may hold notes here."""
        try:
            does = Script(is_manual=True) if foe.manual else parse(foe.passive, self._names)
        except ValueError as error:
            self._entries.problems.object_to(place, str(error))
            return None
        text = foe.passive if foe.manual else printed(does)
        card = Card(pieces.PASSIVE + id, "Passive", pieces.FOE, does, text, foe.emblem, "")
        if flaws := list(flaws_of_passive(card)):
            self._entries.problems.object_to(place, "; ".join(flaws))
            return None
        self.library.passives[card.id] = card
        return card

    def add_characters(self) -> None:
        for id, it in self._entries.of(schema.CharacterEntry).items():
            hero, place = it.entry, it.place.at("deck")
            mana = tuple(getattr(hero, color) for color in pieces.COLORS)
            problems = self._entries.problems.count()
            chosen = self._listed_cards(hero.deck, place)
            is_whole = self._entries.problems.count() == problems
            for fault in decks.faults_of_choice(mana, chosen, is_whole):
                self._report(place, fault)
            deck = (*self._aspect_cards(hero.aspect, it.place) * decks.ASPECT_COPIES, *chosen)
            self.library.characters[id] = Sheet(
                id, hero.name, hero.emblem, hero.flavor, deck, aspect=hero.aspect, mana=mana
            )

    def _aspect_cards(self, aspect: str, needed_at: Place) -> list[Card]:
        cards = self.library.aspects[aspect]
        rule = f"the {aspect.capitalize()} Aspect has exactly {decks.ASPECT_CARDS} cards"
        if len(cards) < decks.ASPECT_CARDS:
            self._report(needed_at.at("aspect"), f"{rule}, but only {len(cards)} are written")
        return cards

    def add_encounters(self) -> None:
        foes = self._entries.names(schema.FoeEntry)
        for id, it in self._entries.of(schema.EncounterEntry).items():
            musters, place = it.entry.foes, it.place.at("foes")
            for muster in musters:
                if slug(muster.name) not in foes:
                    self._report(place, unknown("foe", muster.name, foes.values()))
            sizes = range(schema.MAX_PARTY)
            first = [each for each in musters if each.joins == 1]
            if unmet := [size for size in sizes if not any(it.count[size] for it in first)]:
                remedy = "give one a count of 1 and no 'joins'"
                self._report(place, f"no foe meets a party of {_sizes(unmet)} in round 1; {remedy}")
            counts = [sum(each.count[size] for each in musters) for size in sizes]
            if crowded := [size for size in sizes if counts[size] > schema.MAX_FOES]:
                over = f"meets over {schema.MAX_FOES} foes; lower a count"
                self._report(place, f"a party of {_sizes(crowded)} {over}")
            self.library.encounters[id] = it.entry
            self.library.openings[id] = ()
            if it.entry.opening:
                with self._entries.problems.reading(it.place.at("opening")):
                    self.library.openings[id] = parse_opening(it.entry.opening, self._names)

    def _listed_cards(self, listing: str, place: Place) -> tuple[Card, ...]:
        return read_listing(listing, self._card_named, place, self._entries.problems)

    def _card_named(self, name: str) -> Card:
        cards = self.library.cards
        card = cards.get(slug(name) + (GLORIFIED if name.endswith(GLORIFIED) else ""))
        if card is None:
            raise ValueError(unknown("card", name, (each.name for each in cards.values())))
        if card.is_status:
            raise ValueError(f"{card.name} is a status card, which only a Rite can add")
        return card


def _sizes(indices: list[int]) -> str:
    return " or ".join(str(index + 1) for index in indices)
