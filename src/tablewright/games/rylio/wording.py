"""Prompts, option labels, and the board in plain text."""

from tablewright.engine.events import Json
from tablewright.engine.questions import Choice, Question
from tablewright.games.rylio.cards.printing import printed
from tablewright.games.rylio.cards.vocabulary import WHOM
from tablewright.games.rylio.rules import moves, script
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.events import counted, names
from tablewright.games.rylio.rules.figure import LIGHT, Figure
from tablewright.games.rylio.rules.moves import Action, Aiming, Commitment, Gift
from tablewright.games.rylio.rules.odds import LightTest
from tablewright.games.rylio.rules.pieces import Card
from tablewright.games.rylio.rules.piles import HAND_LIMIT
from tablewright.games.rylio.rules.play import Play
from tablewright.games.rylio.rules.prices import cost_of
from tablewright.games.rylio.rules.reckoning import stat
from tablewright.games.rylio.rules.script import Script

_PROMPTS = {
    moves.ASK_MULLIGAN: "{you}: pick any cards to swap for new ones, then keep the rest.",
    moves.ASK_FIRST: "Who is the First Player?",
    moves.ASK_PLAN: "{you} has {ap} AP: play a card, or pass.",
    moves.ASK_BEARER: "{you}: attach {it} to whom?",
    moves.ASK_RECLAIM: "{it}: which card does {you} take back?",
    moves.ASK_SEARCH: "{it}: which card does {you} take from the deck?",
    moves.ASK_GIVE: "{you} has {ap} AP: give how many to {it}?",
    moves.ASK_FORESEE: "{it}: discard one of the coming Encounter cards?",
    moves.ASK_LURE: "The Light draws one enemy to engage. Which?",
    moves.ASK_ASSIGN: "Which hero does {it} engage?",
    moves.ASK_ORDER: "Which enemy attacks next?",
    moves.ASK_COMBAT: "{you}: who commits to Combat?",
    moves.ASK_TACTIC: "One Group Attack, or Individual Attacks?",
    moves.ASK_STRIKER: "{you}: who attacks next?",
    moves.ASK_TARGET: "{it}: attack which enemy?",
    moves.ASK_DISCARD: f"{{you}}: discard down to {HAND_LIMIT} cards.",
    moves.ASK_ONWARD: "The terrain is lit. Advance, or stay a round?",
    moves.ASK_MANUAL: "{it} is resolved by hand: the host uses Menu → Correct the table.",
}
_LABELS = {
    moves.KEEP: "Keep",
    moves.PASS: "Pass",
    moves.NOTHING: "Take none",
    moves.DONE: "Done",
    moves.NO_DEFENDER: "Don't defend",
    moves.EVERYONE: "All attack",
    moves.GROUP: "Group Attack",
    moves.INDIVIDUAL: "Individual Attacks",
    moves.ADVANCE: "Advance",
    moves.STAY: "Stay",
    moves.RESOLVED: "It is resolved",
    moves.IGNORED: "Leave it unresolved",
}


def outcome_of(board: Board, test: LightTest) -> str:
    if not test.happens:
        return "No test, unless someone commits to Light"
    against = f"Influence {test.influence} against {test.threshold()}"
    if not test.tokens():
        return f"{against}: Darkness +{test.darkness()}"
    parts = [f"{test.tokens()} Light"]
    if not board.is_lit and board.light + test.tokens() >= board.terrain().flip:
        parts.append("the terrain is lit")
    if not board.light_has_drawn:
        parts.append("one enemy engages" if board.unengaged() else "one enemy pulled engages")
    return f"{against}: {', '.join(parts)}"


def prompt(board: Board, question: Question) -> str:
    subject, player = question.subject, board.players[question.seat]
    you = player.hero.name
    if isinstance(subject, Aiming):
        return f"{subject.play.name}: choose {WHOM[subject.aim]}."
    if question.kind == moves.ASK_COMMIT:
        return f"{you}: commit to Light or Scout. So far, {outcome_of(board, LightTest(board))}."
    if question.kind == moves.ASK_COMBAT and len(ready := board.ready(question.seat)) == 1:
        return f"{ready[0].name} is still ready. Commit to Combat?"
    if question.kind in (moves.ASK_DEFEND, moves.ASK_COVER) and isinstance(subject, Figure):
        attack = f"{stat(board, subject, script.ATTACK)}"
        attack += ", with Pierce" if stat(board, subject, script.PIERCE) else ""
        asked = "Who defends?" if subject.seat == question.seat else f"{you}, will you defend?"
        return (
            f"{subject.name} attacks {board.players[subject.seat].hero.name} for {attack}. {asked}"
        )
    it = subject.name if isinstance(subject, Figure | Card | Play) else ""
    if question.kind == moves.ASK_TARGET and isinstance(subject, list):
        it = "The Group" if len(subject) > 2 else names(subject)
    return _PROMPTS[question.kind].format(you=you, ap=player.ap, it=it)


def text_of(action: Action) -> str:
    return printed(Script((action.sentence,)))


def label(board: Board, question: Question, choice: Choice) -> str:
    if isinstance(choice, Action):
        return f"{choice.name}: {text_of(choice)}"
    if isinstance(choice, Gift):
        return f"Give {choice.ap} AP"
    if isinstance(choice, Commitment):
        character, role = choice.character, choice.role
        which = {LIGHT: script.INFLUENCE, "scout": script.SCOUT}.get(role, script.ATTACK)
        worth = f"{script.STATS[which]} {stat(board, character, which)}"
        return f"{character.name} to {role.capitalize()} ({worth})"
    if isinstance(choice, Card):
        cost = (
            f" ({cost_of(board, question.seat, choice)} AP)"
            if question.kind == moves.ASK_PLAN
            else ""
        )
        verb = {moves.ASK_MULLIGAN: "Swap ", moves.ASK_FORESEE: "Discard "}.get(question.kind, "")
        return f"{verb}{choice.name}{cost}" + (f": {choice.text}" if choice.text else "")
    return choice.name if isinstance(choice, Figure) else _LABELS[choice]


def describe(view: Json) -> list[str]:
    quest, place = view["quest"], view["terrain"]
    terrain = quest["terrains"][place["number"]]
    light = "lit" if place["is_lit"] else f"{place['light']} of {terrain['flip']} Light"
    lines = [
        f"{view['phase']} phase | Darkness {view['darkness']} of {view['cap']}",
        f"{terrain['name']}: {light}, threshold {view['light_test']['threshold']}",
        "; ".join(f"{it['text']} ({it['progress']}/{it['needed']})" for it in quest["objectives"]),
    ]
    heroes = [each["hero"]["name"] for each in view["players"]]
    for enemy in view["enemies"]:
        parts = [f"{enemy['hp']} HP, Attack {enemy['attack']}, Defend {enemy['defend']}"]
        seat = enemy["engaged_with"]
        parts.append("unengaged" if seat is None else f"engaged with {heroes[seat]}")
        parts.append(" ".join([view["cards"][enemy["form"]]["text"], *enemy["learned"]]).strip())
        parts += [f"will learn: {each}" for each in enemy["to_learn"][:1]]
        lines.append(f"{enemy['name']}: {' | '.join(filter(None, parts))}")
    lines += [f"{each['name']}: {view['cards'][each['card']]['text']}" for each in view["others"]]
    for player in view["players"]:
        hand = ", ".join(view["cards"][id]["name"] for id in player["hand"] or [])
        held = hand or counted(player["hand_size"], "card")
        lines.append(f"{_character(player['hero'])} | {player['ap']} AP | hand: {held}")
        lines += [f"  {_character(ally)}" for ally in player["allies"]]
    return lines


def _character(figure: Json) -> str:
    if figure["is_fallen"]:
        return f"{figure['name']}: Fallen"
    stats = ", ".join(f"{name} {figure[name.lower()]}" for name in script.STATS[: script.HP])
    state = figure["role"] or ("new" if figure["is_new"] else "ready")
    return f"{figure['name']}: {figure['hp']}/{figure['max_hp']} HP, {stats} | {state}"
