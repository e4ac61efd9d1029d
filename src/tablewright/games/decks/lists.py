"""A deck as plain text, read as people write it."""

import difflib
import re
from collections.abc import Sequence

from tablewright.games.decks.builder import (
    MAX_DECK_NAME,
    MAX_LIST_CHARACTERS,
    Builder,
    DeckError,
    Draft,
)
from tablewright.packs.problems import quoted
from tablewright.packs.text import plain, slug, tidy

_MOST_FAULTS = 10
_TITLES = ("name", "title", "deck", "deck-name")
_BULLET = re.compile(r"^(-+ |[*•·]+ ?)")
_COMMENT = re.compile(r"^(#+|//) ?")
_TOTAL = re.compile(r" ?\([0-9]+( cards?)?\)(?=:?$)")
_COUNTED = (
    re.compile(r"x?(?P<count>[0-9]+) ?(?:x ?|[ ,;*] ?)(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)(?: x ?| ?[,;*] ?| \(x?| )(?P<count>[0-9]+)[x)]?", re.IGNORECASE),
)


def written(builder: Builder, draft: Draft) -> str:
    names = builder.names()
    lines = [f"Name: {draft.name}"] if draft.name else []
    lines += [f"{title}: {words}" for title, words in builder.headers(draft).items()]
    for pile, heading in builder.piles.items():
        if cards := draft.piles.get(pile):
            lines += ["", f"{heading}:", *(f"{n}x {names.get(id, id)}" for id, n in cards.items())]
    return "\n".join([*lines, ""])


def read(builder: Builder, text: str) -> Draft:
    """Refuses the whole list if any line is unclear, so that no card is dropped unnoticed."""
    if len(text) > MAX_LIST_CHARACTERS:
        raise DeckError(f"A deck list may hold at most {MAX_LIST_CHARACTERS:,} characters.")
    reader, faults = _Reader(builder), list[str]()
    for number, line in enumerate(text.replace("\x1a", "").splitlines(), 1):
        try:
            reader.take(tidy(line))
        except (ValueError, DeckError) as error:
            faults.append(f"line {number}: {error}")
        if len(faults) == _MOST_FAULTS:
            break
    if faults:
        raise DeckError("\n".join(faults))
    if not (reader.draft.choices or any(reader.draft.piles.values())):
        raise DeckError("The list names no card. Write one a line, with its count: '2x Name'.")
    builder.fill_in(reader.draft)
    return reader.draft


def read_for_seats(builder: Builder, lists: Sequence[str], players: int) -> dict[int, Draft]:
    """The option `decks`, by seat. Each must be legal."""
    if any(map(str.strip, lists[players:])):
        raise DeckError(f"There are {len(lists)} decks, but the party is {players}.")
    drafts = {}
    for seat, text in enumerate(lists):
        if text.strip():
            try:
                drafts[seat] = draft = read(builder, text)
            except DeckError as error:
                raise DeckError(f"The deck for seat {seat + 1} can't be read: {error}") from error
            if faults := builder.faults(draft):
                called = quoted(draft.name) if draft.name else f"for seat {seat + 1}"
                raise DeckError(f"The deck {called} is not legal. {' '.join(faults)}")
    return drafts


class _Reader:
    def __init__(self, builder: Builder) -> None:
        self.draft = Draft()
        self._builder = builder
        self._piles = {slug(each): id for id, it in builder.piles.items() for each in (id, it)}
        self._pile = self._usual_pile = next(iter(builder.piles))
        self._has_begun = False

    def take(self, line: str) -> None:
        if not slug(line):
            return
        is_first, self._has_begun = not self._has_begun, True
        bare = _COMMENT.sub("", line)
        key, colon, words = (part.strip() for part in _TOTAL.sub("", bare).partition(":"))
        if not words and slug(key) in self._piles:
            self._pile = self._piles[slug(key)]
        elif bare != line:
            self._name(bare if is_first else "")
        elif slug(key) in _TITLES and (title := line.partition(":")[2].strip()):
            self._name(title)
        elif words and slug(key) in self._builder.keys:
            self._builder.choose(self.draft, slug(key), words)
        elif colon and not words:  # a heading of the writer's own, such as a colour
            self._pile = self._usual_pile
        else:
            self._take_card(line, is_first)

    def _name(self, words: str) -> None:
        self.draft.name = self.draft.name or "".join(filter(str.isprintable, words))[:MAX_DECK_NAME]

    def _take_card(self, line: str, is_first: bool) -> None:
        item = _BULLET.sub("", plain(line)).strip('"')
        if re.match("-[0-9]", item):
            raise DeckError(f"{quoted(item)} has a count below zero")
        readings = [(it["count"], it["name"]) for each in _COUNTED if (it := each.fullmatch(item))]
        failure = None
        for count, name in [*readings, ("1", item)]:
            try:
                id = self._builder.card_named(name)
            except ValueError as error:
                failure = failure or error
                continue
            if len(count) > 3:
                raise DeckError(f"{quoted(count)} is too many copies")
            self.draft.add(self._pile, id, int(count))
            return
        if not is_first:
            raise DeckError(str(failure))
        if self._looks_like_a_card(item, [name for _, name in readings]):
            raise DeckError(f"{failure} If it is the deck's title, put 'Name:' before it.")
        self._name(line)

    def _looks_like_a_card(self, item: str, readings: list[str]) -> bool:
        known = [slug(name) for name in self._builder.names().values()]
        spellings = [slug(each)[:100] for each in [item, *readings]]
        return bool(_COUNTED[0].fullmatch(item)) or any(
            difflib.get_close_matches(each, known, 1, 0.75) for each in spellings
        )
