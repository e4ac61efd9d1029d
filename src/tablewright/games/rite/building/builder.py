"""The rules of a deck, as the shared builder asks for them. Here Glory is free."""

from collections import Counter
from collections.abc import Iterator, Mapping
from types import MappingProxyType

from tablewright.engine.events import Json
from tablewright.games.decks.builder import Builder, DeckError, Draft
from tablewright.games.rite import decks
from tablewright.games.rite.building import choosing, completing, drafts, showing
from tablewright.games.rite.building.drafts import ASPECT, CARDS, EMBLEM
from tablewright.games.rite.decks import ASPECT_COPIES, GLORIFIED, MANA_POINTS, plain_id
from tablewright.games.rite.library import Library
from tablewright.games.rite.options import RiteOptions
from tablewright.games.rite.rules.pieces import ASPECTS, COLORS, Card
from tablewright.packs.grammar import id_named

_FAMILIES = (*ASPECTS, *COLORS, *decks.EXTRA_PRICES)


class DeckBuilder(Builder):
    piles = MappingProxyType({CARDS: "Cards"})
    keys = (ASPECT, "mana", *COLORS, EMBLEM, "glorify")

    def __init__(self, library: Library, options: RiteOptions) -> None:
        self.library = library
        self.options = options
        cards = [card for card in library.cards.values() if card.family in _FAMILIES]
        cards = [card for card in cards if not library.is_spare(card)]
        cards.sort(key=lambda card: _FAMILIES.index(card.family))
        self._names = {card.id: card.name for card in cards}
        self._plain = {card.id: card.name for card in cards if not decks.is_glorified(card)}

    def names(self) -> Mapping[str, str]:
        return self._names

    def card_named(self, words: str) -> str:
        id = id_named("card", words.removesuffix(GLORIFIED).strip(), self._plain)
        return self._glorified(id) if words.endswith(GLORIFIED) else id

    def _glorified(self, id: str) -> str:
        if id + GLORIFIED not in self._names:
            raise ValueError(f"{self._names[id]} has no Glorified form.")
        return id + GLORIFIED

    def choose(self, draft: Draft, key: str, words: str) -> None:
        if key == ASPECT:
            self._take_aspect(draft, choosing.aspect_named(words))
        elif key == "mana":
            drafts.set_mana(draft, choosing.mana_spread(words))
        elif key in COLORS:
            draft.choices[key] = str(choosing.mana_value(words))
        elif key == EMBLEM:
            draft.choices[key] = choosing.emblem_named(words)
        else:
            self.glorify(draft, self.card_named(words))

    def _take_aspect(self, draft: Draft, aspect: str) -> None:
        former = draft.choices.get(ASPECT, aspect)
        draft.choices[ASPECT] = aspect
        for card in drafts.cards_of(draft, self.library):
            if card.family == former != aspect:
                draft.add(CARDS, card.id, -1)

    def glorify(self, draft: Draft, id: str) -> None:
        """One copy. Raises ValueError."""
        glorified = self._glorified(id)
        if not drafts.held(draft)[id]:
            raise ValueError(f"The deck holds no plain {self._names[id]} to Glorify.")
        draft.add(CARDS, id, -1)
        draft.add(CARDS, glorified)

    def headers(self, draft: Draft) -> Mapping[str, str]:
        aspect, mana = drafts.nature(draft)
        emblem = {"Emblem": draft.choices[EMBLEM]} if EMBLEM in draft.choices else {}
        return {"Aspect": aspect.title(), "Mana": drafts.mana_in_words(mana)} | emblem

    def fill_in(self, draft: Draft) -> None:
        """It also adds what is missing of the Aspect's cards, and puts the deck in order."""
        cards = drafts.cards_of(draft, self.library)
        if draft.choices.keys().isdisjoint(COLORS):
            drafts.set_mana(draft, (min(count, MANA_POINTS) for count in drafts.by_color(cards)))
        drafts.set_mana(draft, drafts.mana_of(draft))
        listed = Counter(card.family for card in cards)
        aspect = draft.choices.setdefault(ASPECT, max(self.aspects(), key=listed.__getitem__))
        held = drafts.held(draft)
        for card in self.aspect_cards(aspect):
            if held[card.id] <= ASPECT_COPIES:
                wanted = max(0, ASPECT_COPIES - held[card.id + GLORIFIED])
                draft.add(CARDS, card.id, wanted - held[card.id])
        held = drafts.held(draft)
        draft.piles = {CARDS: {id: held[id] for id in (*self._names, *held) if held[id]}}

    def aspect_cards(self, aspect: str) -> list[Card]:
        return self.library.aspects[aspect]

    def aspects(self) -> list[str]:
        """A standalone pack may write only some."""
        whole = [each for each in ASPECTS if len(self.aspect_cards(each)) == decks.ASPECT_CARDS]
        return whole or list(ASPECTS)

    def faults(self, draft: Draft) -> list[str]:
        return [*self.faults_of_nature(*drafts.nature(draft)), *self._faults_of_cards(draft)]

    def faults_of_nature(self, aspect: str, mana: tuple[int, ...]) -> Iterator[str]:
        if len(self.aspect_cards(aspect)) != decks.ASPECT_CARDS:
            yield f"The packs don't hold {decks.ASPECT_CARDS} cards for {aspect.title()}."
        if sum(mana) != MANA_POINTS:
            yield f"The Mana Values add up to {sum(mana)}, not {MANA_POINTS}."
        room = completing.room_by_color(self.library, self.options)
        for color, value, most in zip(COLORS, mana, room, strict=True):
            if value > most:
                yield f"{color.title()} can supply only {most} cards, so its Mana can't be {value}."

    def _faults_of_cards(self, draft: Draft) -> Iterator[str]:
        aspect, mana = drafts.nature(draft)
        cards = drafts.cards_of(draft, self.library)
        for id in drafts.held(draft):
            if id not in self._names:
                yield f"{showing.name_of(self.library, id)} is not a card that a deck can hold."
        for color, value, count in zip(COLORS, mana, drafts.by_color(cards), strict=True):
            if count != value:
                remedy = f"add {value - count}" if count < value else f"take out {count - value}"
                yield f"{color.title()} has a Mana Value of {value}: {remedy}."
        limits = dict.fromkeys(COLORS, self.options.max_copies) | {aspect: ASPECT_COPIES}
        for id, count in Counter(map(plain_id, cards)).items():
            name, family = self.library.cards[id].name, self.library.cards[id].family
            if family in ASPECTS and family != aspect:
                yield f"{name} belongs to {family.title()}, not to {aspect.title()}."
            elif count > limits.get(family, count):
                yield f"There are {count} copies of {name}, and the limit is {limits[family]}."
        if (count := len(decks.extras(cards))) > decks.MAX_EXTRAS:
            yield f"There are {count} Graces and Sacred Rites, and the limit is {decks.MAX_EXTRAS}."

    def complete(self, draft: Draft) -> None:
        self.fill_in(draft)
        completing.complete(draft, self.library, self.options)
        self.fill_in(draft)
        if faults := self.faults(draft):
            raise DeckError(faults[0])

    def ready_made(self) -> Mapping[str, Draft]:
        return {id: drafts.draft_of(sheet) for id, sheet in self.library.characters.items()}

    def admit(self, before: Draft, after: Draft) -> None:
        """While points are unspent, a card that is added brings its own Mana."""
        mana = list(drafts.mana_of(after))
        was, now = (drafts.by_color(drafts.cards_of(it, self.library)) for it in (before, after))
        if before.choices == after.choices and sum(mana) < MANA_POINTS and sum(now) == sum(was) + 1:
            for at, value in enumerate(mana):
                mana[at] += was[at] < now[at] > value
            drafts.set_mana(after, mana)

    def view(self, draft: Draft) -> Json:
        return showing.view(draft, self.library, self.options) | {
            "aspects": {each: each.title() for each in self.aspects()},
            "in_campaign": False,
            "is_settled": False,
            "spare": {},
        }
