"""Prompts, option labels, and the board in plain text."""

from tablewright.engine.events import Json
from tablewright.engine.questions import Choice, Question
from tablewright.games.rite.cards.printing import printed
from tablewright.games.rite.preview import is_fatal
from tablewright.games.rite.rules import moves, script
from tablewright.games.rite.rules.events import BY_HAND
from tablewright.games.rite.rules.fighter import Fighter
from tablewright.games.rite.rules.moves import FiendCard, Mode, Picking
from tablewright.games.rite.rules.pieces import Card
from tablewright.games.rite.rules.play import Play
from tablewright.games.rite.rules.reasons import name_of
from tablewright.games.rite.rules.script import Script
from tablewright.games.rite.rules.table import Table

_WANTED = {
    script.TARGET: "a target",
    script.FRIEND: "a friend",
    script.ALLY: "an ally",
    moves.ASK_MODE: "one",
}
_PICKS = {
    moves.ASK_DISCARD: "which card does {} discard?",
    moves.ASK_KEEP: "which of these cards does {} keep?",
    moves.ASK_RECLAIM: "which card does {} take back?",
    moves.ASK_BORROW: "which of {}'s cards will you play?",
    moves.ASK_SACRIFICE: "which Fiend does {} sacrifice?",
}
_PLACES = {"enchantments": "enchantments", "statuses": "status cards", "hand": "hand"}


def prompt(question: Question) -> str:
    subject = question.subject
    if isinstance(subject, Play):
        return f"{subject.actor.name}: choose {_WANTED[question.kind]} for {subject.card.name}."
    if isinstance(subject, Picking):
        return f"{subject.play.card.name}: {_PICKS[question.kind].format(subject.holder.name)}"
    if not isinstance(subject, Fighter):
        return "Who takes the next turn?"
    if question.kind == moves.ASK_BY_HAND:
        card = subject.last_played
        what = f"{card.name}: “{card.text}”" if card else "a manual card."
        return f"{subject.name} has played {what} {BY_HAND}"
    if question.kind == moves.ASK_ENGAGE:
        return f"{subject.name}: Engage in the Rite?"
    return f"{subject.name}'s turn: {_wanted(subject, question.options)}."


def _wanted(fighter: Fighter, options: list[Choice]) -> str:
    wanted = []
    if any(isinstance(option, Card) for option in options):
        wanted.append("play another card" if fighter.plays else "play a card")
    elif any(isinstance(option, FiendCard) for option in options):
        wanted.append("play a Fiend's card")
    if moves.REFRESH in options:
        wanted.append("Refresh")
    last = "pass" if moves.PASS in options else "end the turn"
    return f"{', '.join(wanted)} or {last}"


def label(table: Table, question: Question, choice: Choice) -> str:
    words = name_of(choice)
    if isinstance(choice, Mode):
        words = printed(Script(tuple(choice.play.sentences)))
    if isinstance(choice, Card | FiendCard):
        card = choice if isinstance(choice, Card) else choice.card
        words = f"{words}: {card.text}"
    return f"{words} (Warning: risks defeat.)" if is_fatal(table, question, choice) else words


def describe(view: Json) -> list[str]:
    lines = [f"The stakes: {view['stakes']}"] if view["stakes"] else []
    lines += [view["goal"]] if view["goal"] else []
    for fighter in view["foes"] + view["party"]:
        lines.append(_described(fighter, view["cards"]))
        lines += [f"  Fiend {_described(fiend, view['cards'])}" for fiend in fighter["fiends"]]
    return lines


def _described(figure: Json, cards: Json) -> str:
    if figure["defeated"] or not figure["engaged"]:
        return f"{figure['name']}: {'defeated' if figure['defeated'] else 'not Engaged'}"
    parts = [f"Stress {figure['stress']}/{figure['tolerance']}", f"Defense {figure['defense']}"]
    parts += [f"next attack {figure['next_attack']:+}"] if figure["next_attack"] else []
    parts += ["on Guard"] if figure["guarding"] else []
    for place, words in _PLACES.items():
        if figure[place]:
            parts.append(f"{words}: {', '.join(cards[id]['name'] for id in figure[place])}")
    return f"{figure['name']}: {' | '.join(parts)}"
