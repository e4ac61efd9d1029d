"""Prompts and option labels."""

from collections.abc import Mapping

from tablewright.engine.questions import Choice, Question
from tablewright.games.gloomhaven import faces
from tablewright.games.gloomhaven.cards import printing
from tablewright.games.gloomhaven.preview import effects_of
from tablewright.games.gloomhaven.rules import moves, script
from tablewright.games.gloomhaven.rules.board import Board, Slot
from tablewright.games.gloomhaven.rules.doing import Step, against
from tablewright.games.gloomhaven.rules.figure import Figure
from tablewright.games.gloomhaven.rules.moves import About
from tablewright.games.gloomhaven.rules.pieces import Card, Goal

_PROMPTS = {
    moves.ASK_GOAL: "{name}: keep one secret battle goal.",
    moves.ASK_ITEMS: "{name}: choose your items. You have {amount} gold to spare.",
    moves.ASK_DISCARD: "{name}: after what happened on the way, choose a card to discard.",
    moves.ASK_START: "{name}: choose a starting hex.",
    moves.ASK_LEAD: "{name}: choose your leading card. Its initiative says when you act.",
    moves.ASK_SECOND: "{name}: {card} leads. Choose a second card.",
    moves.ASK_END: "{name}: use an item, or end the turn?",
    moves.ASK_SHOVE: "{name} {words} {amount}: choose where.",
    moves.ASK_DAMAGE: "{name} is about to suffer {amount} from {words}. Take it, or stop it?",
    moves.ASK_EVADE: "{words} attacks {name}. Use an item first?",
    moves.ASK_LOSE: "{name}: choose a discarded card to lose {words}.",
    moves.ASK_REDRAW: "{name}'s short rest will lose {card}.",
    moves.ASK_KEEP: "{name}: leave {card} working, or take it back in the rest?",
    moves.ASK_RECOVER: "{name}: choose a {words} to get back.",
    moves.ASK_ELEMENT: "Choose an element to infuse.",
    moves.ASK_HEX: "{name} {words}: choose where.",
    moves.ASK_REORDER: "{name}: put a modifier card back. The last one will be drawn first.",
    moves.ASK_BY_HAND: "{name}: resolve {words} by hand, with Menu → Correct the table.",
}
_WANTED = {
    moves.ASK_MOVE: "Choose a hex.",
    moves.ASK_HEX: "Choose a hex.",
    moves.ASK_TARGET: "Choose a target.",
}
_LABELS = {
    moves.LONG_REST.key: "Long rest",
    moves.SHORT_REST.key: "Short rest",
    moves.PERFORM.key: "Do it",
    moves.SUFFER.key: "Take the damage",
    moves.LOSE_DISCARDS.key: "Lose two discards",
    moves.ACCEPT.key: "Lose it",
    moves.REDRAW.key: "Suffer 1 to lose another",
    moves.KEEP.key: "Leave it working",
    moves.TAKE_BACK.key: "Take it back",
    moves.RESOLVED.key: "It is resolved",
    moves.RESOLVED_AND_LOST.key: "It is resolved, and the card is lost",
    moves.PLAIN_TURN.key: "Just move and attack",
}


def prompt(board: Board, question: Question) -> str:
    subject, kind = question.subject, question.kind
    if isinstance(subject, Step):
        is_order = kind == moves.ASK_ROUTINE and isinstance(question.options[0], Figure)
        wanted = "Who is next?" if is_order else _WANTED.get(kind, "")
        wanted = "Choose one." if isinstance(question.options[0], moves.Pick) else wanted
        commander = subject.doing.hero
        by = (
            f", at {commander.name}'s command"
            if commander and commander is not subject.actor
            else ""
        )
        return f"{subject.actor.name}{by}: {_ability(board, subject)}. {wanted}".strip()
    assert isinstance(subject, About)
    name = subject.figure.name if subject.figure else ""
    if kind == moves.ASK_TIE:
        if subject.figure is None:
            return f"Initiative {subject.amount} is tied. Who acts first?"
        return f"The rules leave a tie, so you choose: {name} {subject.words}…"
    if kind == moves.ASK_ACTION:
        sides = {each.is_top for each in question.options if isinstance(each, moves.Half)}
        if len(sides) == 2:
            return f"{name}'s turn: play the top of one card and the bottom of the other."
        return f"{name}: now the {'top' if True in sides else 'bottom'} of the other card."
    if kind == moves.ASK_ITEMS and board.terms.is_stock_owned:
        return f"{board.heroes[question.seat].name}: choose which of your items to equip."
    if kind == moves.ASK_HAND:
        if moves.READY in question.options:
            return f"{name}: this is your hand. Leave a card to swap it for another."
        return f"{name}: take a card in its place."
    if kind == moves.ASK_ROUTINE and subject.words == "effects":
        return f"{name}: apply the attack's effects?"
    kind = {moves.ASK_SCRATCH: moves.ASK_DAMAGE, moves.ASK_ROUTINE: moves.ASK_END}.get(kind, kind)
    card = subject.cards[0].name if subject.cards else ""
    return _PROMPTS[kind].format(name=name, words=subject.words, amount=subject.amount, card=card)


def _ability(board: Board, step: Step) -> str:
    """With its numbers as they now stand."""
    profile = step.profile
    if profile.verb == script.MOVE:
        profile = profile if step.has_begun else against(board, step, step.actor)
        return f"Move {profile.amount}{', Jump' * profile.jumps}{' left' * step.has_begun}"
    if profile.verb not in (script.ATTACK, script.HEAL) or step.ability.scope or step.ability.needs:
        return printing.ability(step.ability)
    parts = [f"{profile.verb.capitalize()} {profile.amount}"]
    parts += [f"Range {profile.range}"] if profile.range else []
    parts += [f"Area {profile.shape.name}"] if profile.shape and not step.has_begun else []
    parts += [f"Target {profile.targets}"] if profile.targets > 1 else []
    parts += [f"Pierce {profile.pierce}"] if profile.pierce else []
    return ", ".join(parts + effects_of(profile))


def label(board: Board, cards: Mapping[str, Card], kind: str, choice: Choice) -> str:
    if isinstance(choice, Card):
        return f"{choice.name} ({choice.initiative}): {faces.card(choice)['text']}"
    if isinstance(choice, Goal):
        return f"{choice.name}: {faces.goal(choice)['text']}"
    if isinstance(choice, Figure | Slot):
        return choice.name
    if isinstance(choice, moves.Half):
        side = f"{'basic ' * choice.is_basic}{'top' if choice.is_top else 'bottom'}"
        return f"{choice.card.name}, {side}: {printing.printed(choice.action)}"
    if isinstance(choice, moves.Route):
        return _route(board, choice)
    if isinstance(choice, moves.Area):
        return " and ".join(each.name for each in choice.targets)
    if isinstance(choice, moves.Consume):
        gain = f": {printing.riders(choice.riders)}" if choice.riders else ""
        return f"Consume {printing.elements(choice.elements)}{gain}"
    if isinstance(choice, moves.Pick):
        return printing.ability(choice.ability)
    if isinstance(choice, moves.Use):
        action = choice.item.action
        return f"{choice.item.name}: {action.manual or printing.printed(action).partition(': ')[2]}"
    if isinstance(choice, moves.Swap):
        is_card = kind == moves.ASK_HAND
        face = faces.card(cards[choice.id]) if is_card else faces.item(board.terms.items[choice.id])
        return f"{'Take' if choice.takes else 'Leave'} {choice.name}: {face['text']}"
    if isinstance(choice, moves.Dismiss):
        return f"Put away {choice.card.name}"
    if isinstance(choice, moves.PutBack):
        return f"Put back {choice.card.name}"
    if isinstance(choice, moves.Decline):
        return f"Without {choice.condition.capitalize()}"
    return _LABELS.get(choice.key) or choice.key.split(":")[-1].replace("-", " ").capitalize()


def _route(board: Board, route: moves.Route) -> str:
    words = f"Hex {board.name_of(route.cell)}"
    words += ", opening the door" if route.cell in board.grid.solid else ""
    words += f", by {len(route.harms)} trap or hazard" if route.harms else ""
    attacked = " and ".join(each.name for each in route.attacks)
    return f"{words}, to attack {attacked}" if attacked else words
