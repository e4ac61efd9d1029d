"""Carrying out what a text says."""

from tablewright.games.rylio.rules import encounters, events, harm, light, moves, piles, script
from tablewright.games.rylio.rules.engagement import engage
from tablewright.games.rylio.rules.figure import EXHAUSTED, NOBODY, READY, Figure
from tablewright.games.rylio.rules.moves import Aiming, Gift
from tablewright.games.rylio.rules.pieces import EVENT, Card
from tablewright.games.rylio.rules.play import Play
from tablewright.games.rylio.rules.reckoning import MOST_WORTH
from tablewright.games.rylio.rules.script import Effect
from tablewright.games.rylio.rules.table import Table


def settle(table: Table) -> None:
    """Resolve all that has been set off, oldest first. Then the spent cards are discarded."""
    board = table.board
    while table.triggered:
        play = table.triggered.pop(0)
        if play.has_a_target(board):
            table.depth = play.depth
            events.triggered(table, play.name, play.source)
            resolve(table, play)
    table.depth = 0
    while table.in_the_air:
        card = table.in_the_air.pop(0)
        is_event = card.kind == EVENT
        (board.players[board.seat_in_turn()].discard if is_event else board.discard).append(card)


def aim(table: Table, play: Play, who: str, card: Card | None = None) -> None:
    if who not in play.named and (figures := play.candidates(table.board, who)):
        chosen = table.ask(play.seat, moves.ASK_AIM, figures, Aiming(play, who, card))
        play.point_out(who, chosen)


def resolve(table: Table, play: Play) -> None:
    board = table.board
    for sentence in play.sentences:
        if not play.is_live(board, sentence):
            continue
        if sentence.is_once_a_round:
            play.source.used.append(play.key_of(sentence))
        for effect in sentence.effects:
            table.count_step(play.depth)
            amount = play.amount_of(board, effect)
            if effect.who == script.NOBODY:
                _affect_the_table(table, play, effect, amount)
                continue
            if effect.who in script.CHOSEN_FROM:
                aim(table, play, effect.who)
            for figure in play.affected(board, effect):
                _affect(table, play, effect, figure, amount)


def _affect_the_table(table: Table, play: Play, effect: Effect, amount: int) -> None:
    verb = effect.verb
    if verb == script.PLACE:
        light.place_light(table, amount)
    elif verb == script.REMOVE:
        light.remove_light(table, amount)
    elif verb == script.DARKEN:
        light.change_darkness(table, amount, play.name)
    elif verb == script.BRIGHTEN:
        light.change_darkness(table, -amount, play.name)
    elif verb == script.PULL:
        for _ in range(amount):
            encounters.pull(table, play.seat)
    elif verb == script.FORESEE:
        encounters.foresee(table, play, amount)
    elif verb == script.RECLAIM:
        piles.reclaim(table, play, effect)
    elif verb == script.SEARCH:
        piles.search(table, play, effect)
    elif verb == script.UNLIGHT:
        light.unlight(table)
    elif effect.names is not None:
        for _ in range(min(amount, encounters.MOST_IN_PLAY)):
            table.count_step()
            encounters.summon(table, table.board.terms.encounters[effect.names.id], play.seat)


def _affect(table: Table, play: Play, effect: Effect, figure: Figure, amount: int) -> None:
    verb = effect.verb
    if verb == script.DISMISS or verb == script.RECALL:
        play.see_off(table.board, figure)
    if verb == script.DEAL:
        dealt = harm.hurt(table, figure, amount) if amount else 0
        if figure.is_enemy and play.source.is_character:
            table.board.players[play.seat].damage_dealt += dealt
    elif verb == script.HEAL:
        harm.heal(table, figure, amount)
    elif verb == script.REVIVE:
        harm.revive(table, figure, amount)
    elif verb == script.BOOST:
        figure.boosts[effect.stat] += amount
        if amount:
            events.boosted(table, figure, effect.stat, amount)
    elif verb == script.DISMISS:
        encounters.dismiss(table, figure)
    elif verb == script.RESCUE:
        encounters.rescue(table, figure, play.seat)
    elif verb == script.RECALL:
        piles.recall(table, figure)
    elif verb == script.MARK or verb == script.UNMARK:
        change = amount if verb == script.MARK else -amount
        figure.tokens = max(0, min(MOST_WORTH, figure.tokens + change))
        events.did(table, "tokens", figure, f"has {events.counted(figure.tokens, 'token')}")
    elif verb == script.GIVE or verb == script.OFFER:
        _give(table, play.seat, figure, amount, verb == script.OFFER)
    elif figure.is_enemy:
        _affect_enemy(table, play, verb, figure)
    else:
        _affect_character(table, verb, figure, amount)


def _give(table: Table, seat: int, hero: Figure, amount: int, may_give_less: bool) -> None:
    giver = table.board.players[seat]
    most = min(amount, giver.ap)
    gifts = [Gift(ap) for ap in range(most, -1, -1) if may_give_less or ap == most]
    given = table.ask(seat, moves.ASK_GIVE, gifts, hero).ap
    _affect_character(table, script.LOSE, giver.hero, given)
    _affect_character(table, script.GAIN, hero, given)


def _affect_enemy(table: Table, play: Play, verb: str, enemy: Figure) -> None:
    if verb == script.STUN:
        enemy.is_stunned = True
        events.did(table, "stun", enemy, "is Stunned")
    elif verb == script.BAFFLE:
        enemy.is_baffled = True
        events.did(table, "baffle", enemy, "is Baffled")
    elif verb == script.ENGAGE:
        engage(table, enemy, play.name)
    elif verb == script.LEARN:
        encounters.learn(table, enemy)
    elif verb == script.FORGET:
        events.did(table, "forget", enemy, "forgets all that it has learned")
        enemy.learned = 0
        harm.after_losing_a_text(table, enemy)
    elif verb == script.DISENGAGE:
        enemy.seat = NOBODY
        events.did(table, "disengage", enemy, "is no longer engaged")


def _affect_character(table: Table, verb: str, character: Figure, amount: int) -> None:
    player = table.board.players[character.seat]
    if verb == script.DRAW:
        piles.draw(table, character.seat, amount)
    elif verb == script.DISCARD:
        piles.discard_at_random(table, character.seat, amount)
    elif verb == script.GAIN and amount:
        player.ap += amount
        events.did(table, "ap", character, "gains {} AP", amount)
    elif verb == script.LOSE and (lost := min(amount, player.ap)):
        player.ap -= lost
        events.did(table, "pay", character, "loses {} AP", lost)
    elif verb == script.READY:
        character.role = READY
        character.since = min(character.since, table.board.round)
        events.did(table, "ready", character, "is ready")
    elif verb == script.EXHAUST:
        character.role = EXHAUSTED
        events.did(table, "exhaust", character, "is exhausted")
