"""What a card is worth on an open board, in tenths of a point of Stress. A quick estimate."""

from typing import Final

from mypy_extensions import i64

from tablewright.games.rite.rules import script
from tablewright.games.rite.rules.board import Board
from tablewright.games.rite.rules.fighter import Fighter
from tablewright.games.rite.rules.forecast import expected, expected_strike, would_hold
from tablewright.games.rite.rules.pieces import Card
from tablewright.games.rite.rules.play import Play, can_borrow, candidates, group, targets
from tablewright.games.rite.rules.script import Effect

DEFEAT: Final = 60
_FIEND_DEFEAT: Final = 20
_OWN_DEFEAT: Final = 200
_UNREADABLE: Final = -100
_ANOTHER_PLAY: Final = 20

# For each point of its amount, to the figure that it falls on
_NEXT_ATTACK: Final = 8
_PLAIN_WORTH: Final = {
    script.DRAW: 5,
    script.WEAKEN: -7,
    script.DISCARD: -8,
    script.FORESEE: 4,
    script.GROW: 8,
    script.AFFLICT: -9,
    script.DISMISS: 0,
}


def card_worth(board: Board, actor: Fighter, card: Card) -> i64:
    """The card's worth when aimed as well as it can be."""
    if card.script.is_manual:
        return _UNREADABLE
    if card.blow is None:
        worth = _aimed_worth(board, Play(actor, card, card.on_play), card.aims)
    else:
        worth = _blow_worth(board, actor, card.blow)
        if card.after_blow:
            worth += _aimed_worth(board, Play(actor, card, card.after_blow), card.aims_after_blow)
    if card.is_enchantment:
        worth += _lasting_worth(board, actor, card)
    return worth + 4 if card.script.returns else worth


def would_keep_turn(board: Board, actor: Fighter, card: Card) -> bool:
    """Whether another play would follow the card, aimed as well as it can be."""
    if not card.script.ends_turn or not card.may_keep_turn:
        return not card.script.ends_turn
    play = Play(actor, card, card.on_play)
    _aimed_worth(board, play, card.aims)
    return any(
        effect.verb == script.KEEP_TURN
        for sentence in card.on_play
        for effect in sentence.branch(would_hold(board, play, sentence))
    )


def best_worth(board: Board, play: Play) -> i64:
    """With whatever is still to be aimed aimed well."""
    return _aimed_worth(board, play.twin(), play.unaimed())


def worth_on(board: Board, play: Play, who: str, figure: Fighter) -> i64:
    """For comparing figures, so it may leave out what is the same for all."""
    blow = play.card.blow
    if blow is not None and who == script.TARGET and play.sentences is play.card.on_play:
        return _damage_worth(board, figure, expected_strike(play.actor, blow), blow.pierces)
    return _play_worth(board, play.aimed(who, figure))


def _blow_worth(board: Board, actor: Fighter, blow: Effect) -> i64:
    amount = expected_strike(actor, blow)
    best: i64 = 0
    for target in targets(board, actor):
        worth = _damage_worth(board, target, amount, blow.pierces)
        best = worth if worth > best else best
    return best


def _aimed_worth(board: Board, play: Play, aims: list[str]) -> i64:
    if not aims:
        return _play_worth(board, play)
    worth: i64 = 0
    for who in aims:
        best: Fighter | None = None
        for figure in candidates(board, play.actor, who):
            play.aim(who, figure)
            aimed = _play_worth(board, play)
            if best is None or aimed > worth:
                best, worth = figure, aimed
        play.aim(who, best)
        if best is None:
            worth = _play_worth(board, play)
    return worth


def _play_worth(board: Board, play: Play) -> i64:
    worth: i64 = 0
    discarded = play.discarded
    for sentence in play.sentences:
        is_met = sentence.condition is None or would_hold(board, play, sentence)
        for effect in sentence.effects if is_met else sentence.otherwise:
            worth += _effect_worth(board, play, effect)
        if is_met and sentence.modes:
            worth += max([best_worth(board, play.mode(mode)) for mode in sentence.modes])
    play.discarded = discarded  # only supposed, for the sake of "per card discarded"
    return worth


def stress_worth(figure: Fighter, stress: i64) -> i64:
    """How bad this much Stress is for the figure: worse the nearer it comes to defeat."""
    room = figure.tolerance - figure.stress
    if stress >= room:
        return room * 10 + (DEFEAT if figure.summoner is None else _FIEND_DEFEAT)
    return stress * (8 + 6 * (figure.stress + stress) // figure.tolerance)


def _damage_worth(board: Board, figure: Fighter, amount: i64, pierces: bool) -> i64:
    damage = amount * 2 if figure.is_exposed() else amount
    if pierces or not figure.defense:
        return stress_worth(figure, damage)
    blocked = damage if damage < figure.defense else figure.defense
    worth = stress_worth(figure, damage - blocked)
    return worth + 7 * blocked if board.house.defense_depletes else worth


def _lasting_worth(board: Board, actor: Fighter, card: Card) -> i64:
    each_turn = 10 * sum(boost.by for boost in card.script.boosts)
    once = 0
    for sentence in card.triggers:
        effects = sentence.modes[0] if sentence.modes else sentence.effects
        worth = max(_rough_worth(effects), _rough_worth(sentence.otherwise))
        if not sentence.is_once:
            each_turn += worth
        elif sentence.moment in (script.WOULD_BE_STRUCK, script.WOULD_FALL):
            once += worth + 3 * _need(actor)
        else:
            once += worth
    turns = _turns_left(board, actor)
    return min(each_turn, 18) * turns + (once if turns else once // 2)


def _rough_worth(effects: tuple[Effect, ...]) -> i64:
    bases = [effect.amount.base for effect in effects]
    return 9 * sum(max(1, base) for base in bases if base != script.WHOLE_HAND)


def _turns_left(board: Board, actor: Fighter) -> i64:
    """A guess at how many more turns the fighter will have."""
    enemies = sum(enemy.room() + enemy.defense for enemy in board.enemies_of(actor))
    until_won = enemies // (3 * max(1, len(board.standing(actor.side))))
    return max(0, min(4, until_won, (actor.room() + actor.defense) // 2))


def _effect_worth(board: Board, play: Play, effect: Effect) -> i64:
    figure = play.named(effect.who)
    if figure is not None:
        if figure.defeated:
            return 0
        return _worth_to_actor(board, play, effect, figure, expected(board, play, effect))
    figures = group(board, play.actor, effect.who)
    if not figures:
        return 0
    amount = expected(board, play, effect)
    worth: i64 = 0
    for each in figures:
        worth += _worth_to_actor(board, play, effect, each, amount)
    is_one_of_them = (
        effect.who == script.RANDOM_ENEMY
        and not effect.onto
        and effect.verb not in script.BORROWING
    )
    return worth // len(figures) if is_one_of_them else worth


def _worth_to_actor(board: Board, play: Play, effect: Effect, figure: Fighter, amount: i64) -> i64:
    actor, verb = play.actor, effect.verb
    if play.card.borrows and verb in script.BORROWING:
        return _borrowed_worth(board, play, verb, figure)
    if verb == script.KEEP_TURN:
        return 0 if play.is_borrowed else _ANOTHER_PLAY
    if effect.onto:
        return _transfer_worth(play, effect, figure, amount)
    if figure is actor and amount >= actor.room() and verb == script.STRESS:
        return -_OWN_DEFEAT
    gain = _gain(board, play, effect, figure, amount)
    return gain if figure.side == actor.side else -gain


def _borrowed_worth(board: Board, play: Play, verb: str, lender: Fighter) -> i64:
    if play.is_borrowed:
        return 0
    last = lender.last_played
    cards = lender.hand if verb == script.BORROW else [] if last is None else [last]
    worths = [best_worth(board, play.borrowing(it)) for it in cards if can_borrow(play.actor, it)]
    return max(worths) if worths else 0


def _transfer_worth(play: Play, effect: Effect, giver: Fighter, amount: i64) -> i64:
    receiver = play.named(effect.onto)
    if receiver is None or receiver is giver:
        return 0
    if effect.verb == script.MOVE_STRESS:
        moved = min(amount, giver.stress)
        to_giver, to_receiver = moved * (_need(giver) + 4), -stress_worth(receiver, moved)
    elif effect.verb == script.MOVE_DEFENSE:
        moved = min(amount, giver.defense)
        to_giver, to_receiver = -moved * _need(giver), moved * _need(receiver)
    else:
        moved = sum(card.is_status for card in giver.hand) if receiver.summoner is None else 0
        to_giver, to_receiver = 10 * moved, _PLAIN_WORTH[script.AFFLICT] * moved
    side = play.actor.side
    worth = to_giver if giver.side == side else -to_giver
    return worth + (to_receiver if receiver.side == side else -to_receiver)


def _gain(board: Board, play: Play, effect: Effect, figure: Fighter, amount: i64) -> i64:
    """What the effect is worth to the figure that it falls on."""
    verb = effect.verb
    if verb == script.NEXT_ATTACK:
        return _NEXT_ATTACK * amount
    if verb == script.DEFEND:
        gained = board.defense_gained(figure, amount)
        return gained * (_need(figure) - 1) if figure.summoner is None else gained * 4
    if verb in (script.STRIKE, script.DEAL):
        return -_damage_worth(board, figure, amount, effect.pierces)
    return _rarer_gain(board, play, verb, figure, amount)


def _rarer_gain(board: Board, play: Play, verb: str, figure: Fighter, amount: i64) -> i64:
    is_fiend = figure.summoner is not None
    if verb == script.RECOVER:
        return min(amount, figure.stress) * (4 if is_fiend else _need(figure))
    if verb == script.STRESS:
        return -stress_worth(figure, amount)
    if verb == script.SUNDER:
        return -7 * min(amount, figure.defense)
    if verb == script.CLEANSE:
        return 10 * min(amount, len(figure.statuses))
    if verb == script.RECLAIM:
        return 9 * min(amount, len(figure.discard))
    if verb == script.GUARD:
        return _guard_worth(board, figure)
    if verb == script.SUMMON:
        return 8 + 13 * _turns_left(board, figure)
    if verb == script.SACRIFICE:
        return -25
    if is_fiend and verb in (script.AFFLICT, script.DRAW, script.FORESEE):
        return 0
    if verb == script.DISCARD:
        amount = min(amount, len(figure.hand))
        play.discarded += min(amount, len(figure.hand) - int(play.card in figure.hand))
    return _PLAIN_WORTH[verb] * amount


def _need(figure: Fighter) -> i64:
    """The worth of one more point between the figure and defeat."""
    margin = figure.room() + figure.defense
    if margin > 8:
        return 6
    return 14 - margin


def _guard_worth(board: Board, guard: Fighter) -> i64:
    allies = [each for each in board.allies_of(guard) if each.summoner is None]
    if not allies:
        return 0
    frailest = min(ally.room() + ally.defense for ally in allies)
    return 2 * (guard.room() + guard.defense - frailest)
