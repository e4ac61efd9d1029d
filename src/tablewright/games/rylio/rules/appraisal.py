"""What a play would be worth to the bot here and now, judged without playing it."""

from typing import Final

from tablewright.games.rylio.rules import face_value, pieces, script
from tablewright.games.rylio.rules.board import PLANNING, Board
from tablewright.games.rylio.rules.figure import NOBODY, READY, Figure
from tablewright.games.rylio.rules.play import Play, reclaimable
from tablewright.games.rylio.rules.reckoning import hp, scaled, seat_for, stat
from tablewright.games.rylio.rules.script import Effect
from tablewright.games.rylio.rules.stakes import HERO_FALLS, OBJECTIVE, TOKEN, Stakes

HAZARD_ROUNDS: Final = 3.0
BAFFLED: Final = 0.4  # the share of a lesson that putting it off saves
LURED: Final = 0.4  # the chance that an unengaged enemy attacks this round after all
COMMITTED: Final = 0.7  # the chance that a character uses a boost that suits it
SECOND_LOOK: Final = 0.3  # the worth of Foresee while cards are face up already


def of_play(stakes: Stakes, play: Play) -> float:
    """With the best choice for each of its aims."""
    board, total = stakes.board, 0.0
    aims: list[str] = []
    for effect in play.live_effects(board):
        if effect.who in script.CHOSEN_FROM:
            if effect.who not in aims:
                aims.append(effect.who)
            continue
        amount = _amount_in_turn(board, play, effect)
        if effect.who == script.NOBODY:
            total += _on_the_table(stakes, play, effect, amount)
        else:
            for figure in play.affected(board, effect):
                total += _on_figure(stakes, effect, figure, amount)
    for aim in aims:
        worths = [of_aiming(stakes, play, aim, each) for each in play.candidates(board, aim)]
        total += max(worths) if worths else 0.0
    return total


def of_aiming(stakes: Stakes, play: Play, aim: str, figure: Figure) -> float:
    board, total, damage = stakes.board, 0.0, 0
    for effect in play.live_effects(board):
        if effect.amount.of == aim:  # `of_play` counts the most that it could be
            total += TOKEN * (
                play.amount_for(board, effect, figure) - play.amount_of(board, effect)
            )
        if effect.who == aim:
            amount = _amount_in_turn(board, play, effect)
            if effect.verb == script.DEAL:
                damage += amount
            elif effect.verb == script.GIVE or effect.verb == script.OFFER:
                total += min(amount, ap_to_spare(board, play.seat, figure))
            else:
                total += _on_figure(stakes, effect, figure, amount)
    if not damage:
        return total
    return _of_damage(stakes, figure, damage) + (0.0 if damage >= hp(board, figure) else total)


def _amount_in_turn(board: Board, play: Play, effect: Effect) -> int:
    """The damage on your hero includes what the play itself deals or heals first."""
    if effect.amount.measure != script.HERO_WOUNDS:
        return play.amount_of(board, effect)
    hero = board.players[play.seat].hero
    wounds = hero.damage
    for earlier in play.live_effects(board):
        if earlier is effect:
            break
        if earlier.verb in (script.DEAL, script.HEAL) and hero in play.affected(board, earlier):
            amount = play.amount_of(board, earlier)
            wounds = max(0, wounds + (amount if earlier.verb == script.DEAL else -amount))
    return scaled(effect.amount, wounds)


def ap_to_spare(board: Board, seat: int, hero: Figure) -> int:
    """What would even out the two players' AP."""
    return max(0, (board.players[seat].ap - board.players[hero.seat].ap) // 2)


def of_moment(stakes: Stakes, figure: Figure, moment: str) -> float:
    """Of the figure's own sentences for that moment."""
    total = 0.0
    for text in figure.texts:
        if moment in text.moments:
            seat = seat_for(stakes.board, figure)
            total += of_play(stakes, Play(figure.name_of(text), figure, seat, text.at(moment)))
    return total


def of_rescue(stakes: Stakes, npc: Figure) -> float:
    reward = of_moment(stakes, npc, script.IS_RESCUED)
    return reward + (OBJECTIVE if stakes.is_objective(npc.card) else 0.0)


def _on_the_table(stakes: Stakes, play: Play, effect: Effect, amount: int) -> float:
    board, verb = stakes.board, effect.verb
    if verb == script.PLACE:
        # The Light Test might have flipped the terrain anyway.
        return min(stakes.light(amount), TOKEN * amount)
    if verb == script.REMOVE:
        return 0.0 if board.is_lit else -TOKEN * min(amount, board.light)
    if verb == script.DARKEN:
        is_fatal = board.darkness + amount >= board.terms.cap
        return -stakes.darkness * amount - (OBJECTIVE if is_fatal else 0.0)
    if verb == script.BRIGHTEN:
        return stakes.darkness * min(amount, board.darkness)
    if verb == script.FORESEE and board.foreseen:
        return SECOND_LOOK
    if verb == script.RECLAIM and not reclaimable(board, play.seat, effect):
        return 0.0
    return face_value.of_effect(effect, False) if amount or verb == script.RECLAIM else 0.0


def _on_figure(stakes: Stakes, effect: Effect, figure: Figure, amount: int) -> float:
    verb = effect.verb
    if verb == script.DEAL:
        return _of_damage(stakes, figure, amount)
    if verb == script.RESCUE:
        return of_rescue(stakes, figure)
    if verb == script.DISMISS:
        return _of_dismissal(stakes, figure)
    if verb == script.RECALL:  # it sheds its wounds, but must be paid for again
        return float(figure.damage - figure.card.cost)
    if figure.is_enemy:
        return _on_enemy(stakes, effect, figure, amount)
    if verb == script.HEAL:
        return stakes.healing(figure, amount)
    if verb == script.REVIVE:
        return HERO_FALLS + amount if figure.is_out else 0.0
    if verb == script.BOOST:
        return face_value.favour(effect, amount) * _chance_of_use(stakes, figure, effect.stat)
    if verb == script.EXHAUST:
        board = stakes.board
        if figure.role != READY or figure.since > board.round:
            return 0.0
        return face_value.favour(effect, max(figure.form.stats[: script.SCOUT]))
    return face_value.favour(effect, amount) if amount else 0.0


def _of_damage(stakes: Stakes, figure: Figure, damage: int) -> float:
    if not figure.is_enemy:
        return -stakes.harm(figure, damage)
    left = hp(stakes.board, figure)
    if damage >= left:
        return stakes.threat(figure)
    # Before the party attacks, damage can still be followed up.
    is_early = stakes.board.step == PLANNING
    share = max(stakes.wounds_count(figure), COMMITTED if is_early else 0.0)
    return stakes.threat(figure) * share * damage / left


def _of_dismissal(stakes: Stakes, figure: Figure) -> float:
    if figure.is_enemy:
        return stakes.threat(figure)
    if figure.is_character:
        return -stakes.harm(figure, hp(stakes.board, figure))
    if figure.card.kind == pieces.NPC:
        return -of_rescue(stakes, figure)
    each_round = TOKEN * figure.card.is_dark - figure.card.ability.on_friend.each_round
    return HAZARD_ROUNDS * each_round


def _on_enemy(stakes: Stakes, effect: Effect, enemy: Figure, amount: int) -> float:
    verb = effect.verb
    if verb == script.BAFFLE:
        return BAFFLED * stakes.lesson(enemy)
    if verb == script.LEARN:
        return -BAFFLED * stakes.lesson(enemy)
    if verb == script.FORGET:
        known = enemy.card.lessons[: enemy.learned]
        return -sum([each.on_foe.each_round for each in known])
    if verb == script.ENGAGE:
        return 0.0 if enemy.seat != NOBODY else -stakes.onslaught(enemy) - stakes.waking(enemy)
    attacks = 0.0 if enemy.is_stunned else 1.0 if stakes.will_attack(enemy) else LURED
    if verb == script.STUN:
        return attacks * stakes.onslaught(enemy)
    if verb == script.DISENGAGE:
        return 0.0 if enemy.is_boss else LURED * stakes.onslaught(enemy)
    if verb == script.BOOST:
        change = max(amount, -stat(stakes.board, enemy, effect.stat))
        return -face_value.favour(effect, change) * (attacks if effect.stat == script.ATTACK else 1)
    return -face_value.favour(effect, amount)


def _chance_of_use(stakes: Stakes, character: Figure, which: int) -> float:
    board = stakes.board
    if character.role != READY or character.since > board.round:
        return 0.0
    stats = character.form.stats
    is_a_fighter = stats[script.ATTACK] > stats[script.INFLUENCE]
    if which == script.INFLUENCE or which == script.SCOUT:
        if not stakes.wants_light():
            return 0.0
        return 1 - COMMITTED if is_a_fighter else 1.0
    if not board.engaged():
        return 0.0
    return COMMITTED if is_a_fighter or board.is_lit else 1 - COMMITTED
