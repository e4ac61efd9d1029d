"""What may be seen of a Rite. Hands are open, so every seat sees the same."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

from tablewright.engine.events import Json
from tablewright.games.definition import remembered
from tablewright.games.rite.decks import is_glorified
from tablewright.games.rite.rules import script
from tablewright.games.rite.rules.fighter import PARTY, PROGRAM, Fighter
from tablewright.games.rite.rules.pieces import Card
from tablewright.games.rite.rules.reasons import TEMPERS
from tablewright.games.rite.rules.script import Effect, Sentence
from tablewright.games.rite.rules.table import Table

_OPEN_PLACES = ("hand", "played", "revealed", "discard", "spent", "enchantments", "statuses")
_DRAWN_AS = {
    script.MOVE_STRESS: script.STRESS,
    script.MOVE_DEFENSE: script.DEFEND,
    script.PASS_ON: script.AFFLICT,
    script.COPY: script.RECLAIM,
    script.BORROW: script.DISCARD,
    script.DISMISS: script.DISCARD,
}
_WITHOUT_FIGURE = (
    *(script.GUARD, script.SUMMON, script.SACRIFICE),
    *(script.PASS_ON, script.COPY, script.BORROW, script.DISMISS),
)


def view(table: Table) -> Json:
    board = table.board
    shown: dict[str, Card] = {}
    figures = [_figure(table, fighter, shown) for fighter in board.fighters]
    return {
        "stakes": board.terms.stakes,
        "goal": goal(board.terms.survive),
        "round": table.round,
        "active": board.active or None,
        "house_rules": asdict(board.house),
        "party": [each for each in figures if each["side"] == "party"],
        "foes": [each for each in figures if each["side"] == "foes"],
        "cards": {id: face(shown[id]) for id in sorted(shown)},
    }


def goal(survive: int) -> str:
    return f"Last to the end of round {survive}, and the Rite is won." if survive else ""


@remembered
def face(card: Card) -> Json:
    return {
        "id": card.id,
        "name": card.name,
        "color": card.family,
        "type": _type(card),
        "text": card.text,
        "flavor": card.flavor,
        "emblem": card.emblem,
        "is_glorified": is_glorified(card),
        "is_manual": card.script.is_manual,
        "ends_turn": card.script.ends_turn,
        "gist": [
            _gist(effect, each)
            for each in card.on_play
            for effect in each.every_effect()
            if effect.verb != script.KEEP_TURN
        ],
    }


def _gist(effect: Effect, sentence: Sentence) -> list[str]:
    """A verb and a figure, for where a card is drawn too small to carry its text."""
    amount = effect.amount
    verb = _DRAWN_AS.get(effect.verb, effect.verb)
    if effect.verb in _WITHOUT_FIGURE:
        return [verb, ""]
    if amount.base == script.WHOLE_HAND:
        return [verb, "all"]
    figure = f"{amount.base}d{amount.sides}" if amount.sides else str(amount.base)
    if amount.measure:
        figure = f"{figure}+" if amount.base else "X"
    figure += f"×{effect.times}" if effect.times > 1 else ""
    return [verb, f"{figure}?" if sentence.condition or sentence.modes else figure]


def _type(card: Card) -> str:
    if card.is_status:
        return "Status"
    if card.is_enchantment:
        return "Enchantment"
    return "Summon" if card.summons else "Rite"


def _figure(table: Table, figure: Fighter, shown: dict[str, Card]) -> Json:
    places: dict[str, Sequence[Card]] = {name: getattr(figure, name) for name in _OPEN_PLACES}
    pile = table.piles.get(figure.key, [])
    shown.update({card.id: card for cards in (pile, *places.values()) for card in cards})
    return {
        "id": figure.key,
        "name": figure.name,
        "side": "party" if figure.side == PARTY else "foes",
        "seat": None if figure.seat == PROGRAM else figure.seat,
        "emblem": figure.sheet.emblem,
        "flavor": figure.sheet.flavor,
        "aspect": figure.sheet.aspect,
        "temper": figure.sheet.temper,
        "temper_means": TEMPERS.get(figure.sheet.temper, ""),
        "stress": figure.stress,
        "tolerance": figure.tolerance,
        "defense": figure.defense,
        "defense_cap": table.board.defense_cap(figure),
        "next_attack": figure.bonus,
        "joins": figure.joins,
        "engaged": figure.engaged,
        "defeated": figure.defeated,
        "acted": figure.acted,
        "guarding": figure.guarding,
        "cursed": figure.is_cursed(),
        "exposed": figure.is_exposed(),
        "damage_dealt": figure.damage_dealt,
        "damage_taken": figure.damage_taken,
        **{name: [card.id for card in cards] for name, cards in places.items()},
        "draw_pile": len(pile),
        # Anyone can count what is left in a pile. Only its order is secret.
        "undrawn": dict(sorted(Counter(card.id for card in pile).items())),
        "fiends": [_figure(table, fiend, shown) for fiend in figure.fiends],
    }
