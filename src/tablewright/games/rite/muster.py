"""Who takes part in a Rite, and on what terms."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import fields, replace
from itertools import cycle, islice

from tablewright.games.definition import SetupError
from tablewright.games.party import named, seated
from tablewright.games.rite import decks
from tablewright.games.rite.cards.schema import EncounterEntry
from tablewright.games.rite.library import Library
from tablewright.games.rite.options import RiteOptions
from tablewright.games.rite.rules.board import Board
from tablewright.games.rite.rules.fighter import FOES, PARTY, PROGRAM, Fighter
from tablewright.games.rite.rules.pieces import HouseRules, Sheet, Terms
from tablewright.packs.text import slug


def muster(
    library: Library, encounter: EncounterEntry, players: int, options: RiteOptions
) -> Board:
    """The board before anyone has Engaged."""
    remarks: list[str] = []
    party = [
        replace(_legal(sheet, library, options, remarks), tolerance=options.tolerance)
        for sheet in _characters(library, players, options.characters)
    ]
    fighters = [
        Fighter(f"hero-{seat + 1}", name, sheet, PARTY, seat)
        for seat, (name, sheet) in enumerate(zip(_told_apart(party), party, strict=True))
    ]
    foes = _foes(library, encounter, players, options.foes)
    for index, name in enumerate(_told_apart([sheet for sheet, _ in foes])):
        sheet, joins = foes[index]
        foe = Fighter(f"foe-{index + 1}", name, sheet, FOES, players if options.dragon else PROGRAM)
        foe.joins = joins
        foe.defense = min(sheet.defense, options.defense_cap)
        fighters.append(foe)
    house = HouseRules(*[getattr(options, each.name) for each in fields(HouseRules)])
    stakes = options.stakes.strip() or ("" if options.foes else encounter.stakes)
    terms = Terms(
        house, stakes, options.lead, library.cards, library.fiends, library.foes, tuple(remarks)
    )
    return Board(terms, fighters)


def _characters(library: Library, players: int, names: Sequence[str]) -> list[Sheet]:
    chosen = seated(("character", "characters"), library.characters, names, players)
    everyone = list(library.characters.values())
    if not everyone:
        raise SetupError("the packs hold no character")
    others = [sheet for sheet in everyone if sheet not in chosen] or everyone
    return chosen + list(islice(cycle(others), players - len(chosen)))


def _legal(sheet: Sheet, library: Library, options: RiteOptions, remarks: list[str]) -> Sheet:
    """A deck built for the usual limit on copies is trimmed to fit a stricter house rule."""
    most = options.max_copies
    ((card, held),) = decks.copies(sheet.deck).most_common(1)
    if held <= most:
        return sheet
    deck = decks.within_copy_limit(sheet.deck, most, list(library.cards.values()))
    if held > decks.USUAL_MAX_COPIES or max(decks.copies(deck).values()) > most:
        name = library.cards[card].name
        raise SetupError(f"{sheet.name} has {held} copies of {name}, but max_copies is {most}")
    added = ", ".join(card.name for card in (Counter(deck) - Counter(sheet.deck)).elements())
    remarks.append(f"With copies limited to {most}, {sheet.name} swaps in {added}.")
    return replace(sheet, deck=tuple(deck))


def _foes(
    library: Library, encounter: EncounterEntry, players: int, names: Sequence[str]
) -> list[tuple[Sheet, int]]:
    """Each foe, and the round in which it joins."""
    if names:
        return [(sheet, 1) for sheet in named("foe", names, library.foes)]
    foes = []
    for each in encounter.foes:
        sheet = library.foes[slug(each.name)]
        if each.tolerance:
            sheet = replace(sheet, tolerance=each.tolerance[players - 1])
        foes += [(sheet, each.joins)] * each.count[players - 1]
    return foes


def _told_apart(sheets: Sequence[Sheet]) -> list[str]:
    names = [sheet.name for sheet in sheets]
    return [
        name if names.count(name) == 1 else f"{name} {names[: index + 1].count(name)}"
        for index, name in enumerate(names)
    ]
