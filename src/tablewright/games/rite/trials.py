"""The workshop's "Try it": a Rite that begins with one entry already to hand."""

from dataclasses import replace

from tablewright.engine.events import Json
from tablewright.games.definition import Trial
from tablewright.games.party import named
from tablewright.games.rite import decks
from tablewright.games.rite.library import Library
from tablewright.games.rite.options import RiteOptions
from tablewright.games.rite.rules.actions import call_fiend
from tablewright.games.rite.rules.board import Board
from tablewright.games.rite.rules.fighter import FOES
from tablewright.games.rite.rules.pieces import FIEND, FOE, Card


def trial(library: Library, kind: str, id: str) -> Trial | None:
    """A card is tried in a party of two, so that there is an ally to play it on."""
    if not (library.characters and library.encounters):
        return None
    most = max(n for it in library.characters.values() for n in decks.copies(it.deck).values())
    options: Json = {"max_copies": most} if most > decks.USUAL_MAX_COPIES else {}
    if kind == "scenarios":
        return Trial(id, 1, options)
    if kind in ("foes", "characters"):
        return Trial(None, 1, options | {kind: [id]})
    if kind == "fiends":
        return Trial(None, 1, options | {"try_fiend": id})
    family = library.cards[id].family
    kin = [each.id for each in library.characters.values() if each.aspect == family]
    return Trial(None, 2, options | {"try_card": id, "characters": kin[:1]})


def lay_out(board: Board, library: Library, options: RiteOptions) -> None:
    hero = board.fighters[0]
    if options.try_fiend:
        call_fiend(board, hero, *named("Fiend", [options.try_fiend], library.fiends))
    if not options.try_card:
        return
    (card,) = named("card", [options.try_card], library.cards)
    forms = [card, *filter(None, [library.cards.get(card.id + decks.GLORIFIED)])]
    if card.is_status:
        hero.statuses += (card,)
        hero.hand += [] if card.script.sting else [card]
    elif card.family == FIEND and library.fiends and not card.stays_out:
        _give_to_a_fiend(board, card)
    else:
        hero.hand += forms
        for sheet in list(library.fiends.values())[:1] * card.sacrifices:
            call_fiend(board, hero, sheet)
    if card.family == FOE:
        next(it for it in board.fighters if it.side == FOES and it.joins == 1).hand.append(card)


def _give_to_a_fiend(board: Board, card: Card) -> None:
    """To one that holds it, or else the first holds it for this Rite."""
    fiends = board.terms.fiends
    sheet = max(fiends.values(), key=lambda it: card in it.deck)
    if card not in sheet.deck:
        sheet = replace(sheet, deck=(card, *sheet.deck))
        board.terms = replace(board.terms, fiends=fiends | {sheet.id: sheet})
    call_fiend(board, board.fighters[0], sheet)
