"""Who takes part in a Rite, and on what terms."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice

from tablewright.games.decks.builder import DeckError
from tablewright.games.decks.lists import read_for_seats
from tablewright.games.definition import SetupError
from tablewright.games.party import named, seated
from tablewright.games.rite import decks
from tablewright.games.rite.building.builder import DeckBuilder
from tablewright.games.rite.building.drafts import sheet_of
from tablewright.games.rite.cards.printing import printed_opening
from tablewright.games.rite.cards.schema import EncounterEntry
from tablewright.games.rite.library import Library
from tablewright.games.rite.options import RiteOptions
from tablewright.games.rite.rules import script
from tablewright.games.rite.rules.board import Board
from tablewright.games.rite.rules.fighter import FOES, PARTY, PROGRAM, Fighter
from tablewright.games.rite.rules.pieces import Sheet, Terms
from tablewright.games.rite.trials import lay_out
from tablewright.games.rite.view import goal
from tablewright.packs.text import slug

_STARTERS = {PARTY: script.EACH_CHARACTER, FOES: script.EACH_FOE}


def muster(library: Library, scenario: str, players: int, options: RiteOptions) -> Board:
    """The board before anyone has Engaged. The Dragon's own foes come on no special terms."""
    encounter = library.encounters[scenario]
    remarks: list[str] = []
    party = [
        replace(_legal(sheet, library, options, remarks), tolerance=options.tolerance)
        for sheet in _party(library, players, options)
    ]
    fighters = [
        Fighter(f"hero-{seat + 1}", name, sheet, PARTY, seat)
        for seat, (name, sheet) in enumerate(zip(_told_apart(party), party, strict=True))
    ]
    if options.extras_start_in_hand:
        for fighter in fighters:
            fighter.hand = decks.extras(fighter.sheet.deck)
    foes = foes_of(library, encounter, players, options.foes)
    for index, name in enumerate(_told_apart([sheet for sheet, _ in foes])):
        sheet, joins = foes[index]
        foe = Fighter(f"foe-{index + 1}", name, sheet, FOES, players if options.dragon else PROGRAM)
        foe.joins = joins
        foe.defense = min(sheet.defense, options.defense_cap)
        fighters.append(foe)
    house = options.house
    stakes = options.stakes.strip() or ("" if options.foes else encounter.stakes)
    survive, opening = (0, ()) if options.foes else (encounter.survive, library.openings[scenario])
    remarks += filter(None, (goal(survive), printed_opening(opening)))
    cards = library.cards | library.passives
    terms = Terms(
        house, stakes, options.lead, cards, library.fiends, library.foes, tuple(remarks), survive
    )
    board = Board(terms, fighters)
    for start in opening:
        for fighter in fighters:
            if start.who in (script.EVERYONE, _STARTERS[fighter.side]):
                _give(board, fighter, start)
    lay_out(board, library, options)
    return board


def _give(board: Board, fighter: Fighter, start: script.HeadStart) -> None:
    if status := start.given.status:
        fighter.statuses += (board.terms.cards[status.id],) * start.count
    elif start.given.thing == script.DEFENSE_HELD:
        fighter.defense = min(fighter.defense + start.count, board.defense_cap(fighter))
    else:
        fighter.stress = min(fighter.stress + start.count, fighter.tolerance - 1)


def _party(library: Library, players: int, options: RiteOptions) -> list[Sheet]:
    built = _built(library, players, options) if options.decks else {}
    vacant = players - len(built)
    if built and len(options.characters) > vacant:
        count = len(options.characters)
        raise SetupError(f"option characters: names {count}, but the decks leave room for {vacant}")
    others = iter(_characters(library, vacant, options.characters) if vacant else ())
    return [built.get(seat) or next(others) for seat in range(players)]


def _built(library: Library, players: int, options: RiteOptions) -> dict[int, Sheet]:
    """By seat. Like a ready-made deck, one that is legal by the usual limit on copies may play."""
    most = max(options.max_copies, decks.USUAL_MAX_COPIES)
    builder = DeckBuilder(library, options.model_copy(update={"max_copies": most}))
    try:
        built = read_for_seats(builder, options.decks, players)
    except DeckError as error:
        raise SetupError(str(error)) from error
    return {seat: sheet_of(draft, library, seat) for seat, draft in built.items()}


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


def foes_of(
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
