"""The answer to "why?": how the tactics weighed a choice."""

from typing import Final

from tablewright.engine.questions import Choice, Question
from tablewright.games.rite.rules import moves, script
from tablewright.games.rite.rules.board import Board
from tablewright.games.rite.rules.fighter import Fighter
from tablewright.games.rite.rules.moves import FiendCard
from tablewright.games.rite.rules.pieces import CRUEL, PROUD, VENGEFUL, Card
from tablewright.games.rite.rules.play import Play
from tablewright.games.rite.rules.tactics import FIRST, weigh

TEMPERS: Final = {
    CRUEL: "hunts whoever is nearest to defeat",
    PROUD: "seeks out the sturdiest opponent",
    VENGEFUL: "answers whoever hurt it last",
}


def explain(board: Board, question: Question, chosen: int) -> str:
    if question.kind in (moves.ASK_ENGAGE, moves.ASK_NEXT, moves.ASK_BY_HAND):
        return ""
    weights = weigh(board, question)
    choice = question.options[chosen]
    subject = question.subject
    if choice is moves.REFRESH and isinstance(subject, Fighter):
        if board.house.refresh_cost >= subject.room():
            return "It has nothing worth playing, and foes burn out rather than stall."
        if not subject.playable():
            return "It has no card to play."
    order = sorted(range(len(weights)), key=lambda index: -weights[index])[:4]
    ranked = ", ".join(_scored(question.options[index], weights[index]) for index in order)
    if question.kind == moves.ASK_TURN:
        free = " This one goes first, as it doesn't use the turn." * (weights[chosen] > FIRST)
        return f"Worth of each move, in Stress dealt or saved: {ranked}.{free}"
    if isinstance(subject, Play) and question.kind != moves.ASK_MODE:
        return f"Worth on each: {ranked}.{_temper(subject.actor, question.kind)}"
    return f"Worth of each pick: {ranked}."


def _temper(actor: Fighter, who: str) -> str:
    temper = actor.sheet.temper
    if who != script.TARGET or not temper:
        return ""
    return f" {actor.name} is {temper}: it {TEMPERS[temper]}, but would rather not pile on."


def _scored(choice: Choice, weight: int) -> str:
    return f"{name_of(choice)} {(weight - FIRST if weight > FIRST else weight) / 10:.1f}"


def name_of(choice: Choice) -> str:
    if isinstance(choice, FiendCard):
        return f"{choice.fiend.name}'s {choice.card.name}"
    if isinstance(choice, Card | Fighter):
        return choice.name
    return choice.key.replace("-", " ").capitalize()
