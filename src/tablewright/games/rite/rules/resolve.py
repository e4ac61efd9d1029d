"""Playing a card: aiming it, working out its amounts, and what it sets off."""

from typing import Final

from mypy_extensions import i64

from tablewright.engine.result import DRAW, LOSS, WIN
from tablewright.games.rite.rules import events, moves, script
from tablewright.games.rite.rules.actions import act, pick
from tablewright.games.rite.rules.asking import decide
from tablewright.games.rite.rules.fighter import FOES, PARTY, Fighter
from tablewright.games.rite.rules.pieces import Card, place_of, sacrifices_in, without
from tablewright.games.rite.rules.play import (
    Play,
    can_borrow,
    candidates,
    group,
    holds,
    reached,
    scaling,
)
from tablewright.games.rite.rules.script import Effect, Sentence
from tablewright.games.rite.rules.table import Table
from tablewright.games.rite.rules.triggers import runs_too_long, set_off
from tablewright.games.rite.rules.working import Working

# Done to oneself these are costs, which a Curse leaves whole.
_WHOLE_ON_ONESELF: Final = (
    script.STRESS,
    script.DISCARD,
    script.SUNDER,
    script.AFFLICT,
    script.WEAKEN,
)
# A borrowed text has no card to leave with a Fiend, must not borrow in its turn, and
# has no say in whether the turn ends.
_NOT_BORROWED: Final = (script.SUMMON, script.COPY, script.BORROW, script.KEEP_TURN)


def play_card(table: Table, actor: Fighter, card: Card) -> bool:
    """Returns whether the actor may play another."""
    play = Play(actor, card, card.on_play)
    aim(table, play, card.aims)
    carry_out(table, play)
    if card.script.is_manual:
        events.left_to_people(table, play)
        table.board.by_hand = actor.key
    settle(table)
    return play.keeps_turn or not card.script.ends_turn


def carry_out(table: Table, play: Play) -> None:
    """Move an aimed card out of the hand, and do what it says."""
    actor, card = play.actor, play.card
    actor.hand.pop(place_of(card, actor.hand))
    actor.played += (card,)
    events.played(table, play)
    resolve(table, play)
    actor.plays += 1
    actor.last_played = card
    if card.is_enchantment:
        actor.played = without(actor.played, card)
        actor.enchantments += (card,)


def settle(table: Table) -> None:
    """Let the waiting Enchantments take effect, or end the Rite once a side has fallen.

    It returns even so: callers must do nothing more if the table `is_over`.
    """
    while table.board.is_contested:
        if not table.triggered:
            return
        play = table.triggered.pop(0)
        if not _would_matter(table, play) or runs_too_long(table, play):
            continue
        table.resolving = play
        if play.card.triggers_aim:
            aim(table, play, play.unaimed())
        events.triggered(table, play)
        resolve(table, play)
        table.resolving = None
    _conclude(table)


def _would_matter(table: Table, play: Play) -> bool:
    sentence = play.sentences[0]
    if not sentence.is_once and play.card not in play.actor.enchantments:
        return False
    if play.card.triggers_aim and play.unaimed():
        return True
    is_met = holds(table.board, play, sentence.condition)
    if is_met and sentence.modes:
        return True
    return any(reached(table.board, play, effect.who) for effect in sentence.branch(is_met))


def _conclude(table: Table) -> None:
    if table.board.standing(PARTY):
        table.conclude(WIN, "No foe is left standing in the Rite")
    elif table.board.standing(FOES):
        table.conclude(LOSS, "No character is left standing in the Rite")
    else:
        table.conclude(DRAW, "Nobody is left standing on either side")


def aim(table: Table, play: Play, aims: list[str]) -> None:
    for who in aims:
        if figures := candidates(table.board, play.actor, who):
            play.aim(who, decide(table, play.actor.seat, who, figures, play))


def resolve(table: Table, play: Play) -> None:
    for sentence in play.sentences:
        is_met = sentence.condition is None or holds(table.board, play, sentence.condition)
        for effect in sentence.effects if is_met else sentence.otherwise:
            times = effect.times
            while times:
                _apply(table, play, effect)
                times -= 1
        if is_met and sentence.modes:
            _choose_one(table, play, sentence)


def _choose_one(table: Table, play: Play, sentence: Sentence) -> None:
    modes = [
        moves.Mode(index + 1, play.mode(effects))
        for index, effects in enumerate(sentence.modes)
        if sacrifices_in(effects) <= len(play.actor.fiends)
    ]
    if modes:
        part = decide(table, play.actor.seat, moves.ASK_MODE, modes, play).play
        aim(table, part, part.unaimed())
        resolve(table, part)
        play.discarded = part.discarded
        play.keeps_turn = play.keeps_turn or part.keeps_turn


def _borrow(table: Table, play: Play, verb: str, lender: Fighter) -> None:
    """Resolve another card's text as the actor's own, with new targets."""
    actor = play.actor
    card = lender.last_played
    if verb == script.BORROW:
        cards = [each for each in lender.hand if can_borrow(actor, each)]
        card = pick(table, play, lender, moves.ASK_BORROW, cards) if cards else None
    if card is None or not can_borrow(actor, card):
        events.did(table, "immune", lender, "has no card that could be used")
        return
    if verb == script.BORROW:
        lender.hand.remove(card)
        lender.discard.append(card)
    part = play.borrowing(card)
    aim(table, part, card.aims)
    events.played(table, part)
    resolve(table, part)


def _apply(table: Table, play: Play, effect: Effect) -> None:
    table.count_step(play.depth)
    if play.is_borrowed and effect.verb in _NOT_BORROWED:
        return
    figure = play.named(effect.who)
    if figure is None:
        _apply_to_group(table, play, effect)
    elif figure.defeated:
        return
    elif play.card.borrows and effect.verb in script.BORROWING:
        _borrow(table, play, effect.verb, figure)
    else:
        _act(table, play, effect, figure, _work_out(table, play, effect), play.actor.is_cursed())


def _apply_to_group(table: Table, play: Play, effect: Effect) -> None:
    figures = group(table.board, play.actor, effect.who)
    if effect.who == script.RANDOM_ENEMY:
        is_chance = len(figures) > 1
        figures = table.pick_at_random(figures)
        if is_chance and figures:
            events.picked(table, figures[0])
    if effect.verb in script.BORROWING:
        for figure in figures:
            _borrow(table, play, effect.verb, figure)
    elif figures:
        amount = _work_out(table, play, effect)
        is_cursed = play.actor.is_cursed()
        for figure in figures:
            if not figure.defeated:  # a Fiend may have just fallen with its summoner
                _act(table, play, effect, figure, amount, is_cursed)


def _work_out(table: Table, play: Play, effect: Effect) -> i64:
    """Once for an effect, however many it falls on. A Strike spends the next attack's bonus."""
    actor = play.actor
    amount = effect.amount
    printed = amount.base
    scaled: i64 = 0
    bonus: i64 = 0
    if amount.sides:
        printed = table.roll(amount)
    if amount.measure is not None:
        scaled = scaling(table.board, play, amount)
    boost = actor.boost(effect.verb)
    if effect.verb == script.STRIKE:
        bonus, actor.bonus = actor.bonus, 0
        set_off(table, actor, script.YOU_STRIKE)
    elif actor.enchantments and effect.verb == script.DEFEND:
        set_off(table, actor, script.YOU_DEFEND)
    if table.recording:
        table.working = Working(printed, amount.sides, scaled, bonus, boost)
    total = printed + scaled + bonus + boost
    if total < 0:
        return 0
    return total


def _act(
    table: Table, play: Play, effect: Effect, figure: Fighter, amount: i64, is_cursed: bool
) -> None:
    is_halved = is_cursed and _curse_halves(effect, figure is play.actor)
    if is_halved:
        amount //= 2
    if table.recording:
        table.working.cursed, table.working.total = is_halved, amount
    act(table, play, effect, figure, amount)


def _curse_halves(effect: Effect, is_on_oneself: bool) -> bool:
    if effect.verb == script.NEXT_ATTACK:
        return not is_on_oneself  # one's own is halved later, with the Strike that it joins
    if effect.who == script.YOU and effect.verb in _WHOLE_ON_ONESELF:
        return False
    return effect.verb != script.CLEANSE
