"""What a card that has yet to resolve is likely to do, without trying it."""

from mypy_extensions import i64

from tablewright.games.rite.rules import script
from tablewright.games.rite.rules.board import Board
from tablewright.games.rite.rules.fighter import Fighter
from tablewright.games.rite.rules.play import Play, holds, reached, scaling
from tablewright.games.rite.rules.script import Amount, Condition, Effect, Sentence


def expected(board: Board, play: Play, effect: Effect) -> i64:
    actor = play.actor
    scaled = scaling(board, play, effect.amount)
    if effect.verb == script.STRIKE:
        return expected_strike(actor, effect, scaled)
    amount = (_average(effect.amount) + scaled + actor.boost(effect.verb)) * effect.times
    if actor.is_cursed() and not (effect.verb == script.STRESS and effect.who == script.YOU):
        return amount // 2
    return amount


def expected_strike(actor: Fighter, strike: Effect, scaled: i64 = 0) -> i64:
    each_time = _average(strike.amount) + scaled + actor.boost(script.STRIKE)
    amount = each_time * strike.times + actor.bonus
    if amount < 0:
        return 0
    return amount // 2 if actor.is_cursed() else amount


def _average(printed: Amount) -> i64:
    return printed.base * (printed.sides + 1) // 2 if printed.sides else printed.base


def would_hold(board: Board, play: Play, sentence: Sentence) -> bool:
    condition = sentence.condition
    if condition is None:
        return True
    if condition.measure.thing == script.DEFEATED and _hangs_on_it(sentence):
        return _would_fell(board, play, sentence)
    if condition.than and condition.measure.thing == script.HAND:
        return holds(board, play, _once_played(play, condition))
    return holds(board, play, condition)


def _hangs_on_it(sentence: Sentence) -> bool:
    """A mere reward for a defeat is left out: the defeat is already worth far more."""
    return bool(sentence.otherwise) or sentence.says(script.KEEP_TURN)


def _once_played(play: Play, condition: Condition) -> Condition:
    """A comparison of hands, allowing for the card that is about to leave one."""
    if play.is_inner or play.card not in play.actor.hand:
        return condition
    is_first = play.named(condition.measure.whose) is play.actor
    shift = int(is_first) - int(play.named(condition.than) is play.actor)
    return Condition(
        condition.measure, condition.least + shift, condition.most + shift, condition.than
    )


def _would_fell(board: Board, play: Play, asking: Sentence) -> bool:
    """Whether the sentences before this one would defeat the target."""
    target = play.target
    if target is None:
        return False
    room, defense = target.room(), target.defense
    for sentence in play.sentences:
        if sentence is asking:
            break
        for effect in sentence.branch(holds(board, play, sentence.condition)):
            if target not in reached(board, play, effect.who):
                continue
            amount = expected(board, play, effect)
            if effect.verb == script.STRESS:
                room -= amount
            elif effect.verb == script.SUNDER:
                defense = max(0, defense - amount)
            elif effect.verb in (script.STRIKE, script.DEAL):
                damage = amount * 2 if target.is_exposed() else amount
                blocked = 0 if effect.pierces else min(damage, defense)
                room -= damage - blocked
                defense -= blocked if board.house.defense_depletes else 0
    return room <= 0
