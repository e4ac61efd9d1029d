"""A stack of packs as playing pieces: cards, Fiends, foes, characters and encounters."""

from dataclasses import dataclass, field

from tablewright.games.rite import decks
from tablewright.games.rite.cards import schema
from tablewright.games.rite.cards.parsing import Names, parse
from tablewright.games.rite.cards.printing import printed
from tablewright.games.rite.cards.sense import flaws_of
from tablewright.games.rite.decks import GLORIFIED
from tablewright.games.rite.rules import pieces
from tablewright.games.rite.rules.pieces import Card, Sheet
from tablewright.packs.entries import Entries
from tablewright.packs.grammar import TextError
from tablewright.packs.listing import read_listing
from tablewright.packs.problems import Place, unknown
from tablewright.packs.text import slug


@dataclass(eq=False)
class Library:
    """Each by id, in the order written."""

    cards: dict[str, Card] = field(default_factory=dict)
    fiends: dict[str, Sheet] = field(default_factory=dict)
    foes: dict[str, Sheet] = field(default_factory=dict)
    characters: dict[str, Sheet] = field(default_factory=dict)
    encounters: dict[str, schema.EncounterEntry] = field(default_factory=dict)


def build_library(entries: Entries) -> Library:
    builder = _Builder(entries)
    entries.build(
        [builder.add_cards],
        [builder.add_fiends, builder.add_foes, builder.add_characters, builder.add_encounters],
    )
    return builder.library


class _Builder:
    def __init__(self, entries: Entries) -> None:
        self.library = Library()
        self._entries = entries
        self._report = entries.problems.add

    def add_cards(self) -> None:
        found = self._entries.of(schema.CardEntry)
        names = Names(
            {id: it.entry.name for id, it in found.items() if it.entry.color == pieces.STATUS},
            self._entries.names(schema.FiendEntry),
        )
        for id, it in found.items():
            self._add_card(id, it.entry, "", it.place.at("text"), names)
            if it.entry.glorified:
                self._add_card(id, it.entry, GLORIFIED, it.place.at("glorified"), names)

    def _add_card(
        self, id: str, entry: schema.CardEntry, form: str, place: Place, names: Names
    ) -> None:
        try:
            does = parse(entry.glorified if form else entry.text, names)
        except TextError as error:
            self._report(place, str(error))
            return
        name = entry.name + form
        card = Card(id + form, name, entry.color, does, printed(does), entry.emblem, entry.flavor)
        for flaw in flaws_of(card):
            self._report(place, flaw)
        self.library.cards[card.id] = card

    def add_fiends(self) -> None:
        for id, it in self._entries.of(schema.FiendEntry).items():
            fiend, place = it.entry, it.place.at("hand")
            hand = self._listed_cards(fiend.hand, place)
            for card in hand:
                if card.is_enchantment or card.summons or card.family == pieces.SACRED:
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
            )

    def add_characters(self) -> None:
        for id, it in self._entries.of(schema.CharacterEntry).items():
            hero, place = it.entry, it.place.at("deck")
            mana = tuple(getattr(hero, color) for color in pieces.COLORS)
            chosen = self._listed_cards(hero.deck, place)
            for fault in decks.faults_of_choice(mana, chosen):
                self._report(place, fault)
            deck = (*self._aspect_cards(hero.aspect, it.place) * decks.ASPECT_COPIES, *chosen)
            self.library.characters[id] = Sheet(
                id, hero.name, hero.emblem, hero.flavor, deck, aspect=hero.aspect, mana=mana
            )

    def _aspect_cards(self, aspect: str, needed_at: Place) -> list[Card]:
        cards = decks.plain_cards(self.library.cards.values(), aspect)
        rule = f"the {aspect.capitalize()} Aspect has exactly {decks.ASPECT_CARDS} cards"
        if len(cards) < decks.ASPECT_CARDS:
            self._report(needed_at.at("aspect"), f"{rule}, but only {len(cards)} are written")
        for extra in cards[decks.ASPECT_CARDS :]:
            place = self._entries.of(schema.CardEntry)[extra.id].place.at("color")
            others = ", ".join(card.name for card in cards[: decks.ASPECT_CARDS])
            self._report(place, f"{rule}; to replace one, use its name: {others}")
        return cards

    def add_encounters(self) -> None:
        foes = self._entries.names(schema.FoeEntry)
        for id, it in self._entries.of(schema.EncounterEntry).items():
            musters, place = it.entry.foes, it.place.at("foes")
            for muster in musters:
                if slug(muster.name) not in foes:
                    self._report(place, unknown("foe", muster.name, foes.values()))
            for size in range(schema.MAX_PARTY):
                if not any(each.count[size] and each.joins == 1 for each in musters):
                    self._report(place, f"no foe meets a party of {size + 1} in round 1")
                if sum(each.count[size] for each in musters) > schema.MAX_FOES:
                    self._report(place, f"a party of {size + 1} meets over {schema.MAX_FOES} foes")
            self.library.encounters[id] = it.entry

    def _listed_cards(self, listing: str, place: Place) -> tuple[Card, ...]:
        return read_listing(listing, self._card_named, place, self._entries.problems)

    def _card_named(self, name: str) -> Card:
        cards = self.library.cards
        card = cards.get(slug(name) + (GLORIFIED if name.endswith(GLORIFIED) else ""))
        if card is None:
            raise ValueError(unknown("card", name, [each.name for each in cards.values()]))
        if card.is_status:
            raise ValueError(f"{card.name} is a status card, which only a Rite can add")
        return card
