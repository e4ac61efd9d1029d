"""How the bot spends its AP, and which cards it cares to hold."""

from typing import Final

from tablewright.engine.questions import Choice
from tablewright.games.rylio.rules import appraisal, pieces, planning, script
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.engagement import alarm
from tablewright.games.rylio.rules.figure import Figure
from tablewright.games.rylio.rules.moves import Action
from tablewright.games.rylio.rules.pieces import Card
from tablewright.games.rylio.rules.planning import play_of
from tablewright.games.rylio.rules.prices import cost_of
from tablewright.games.rylio.rules.reckoning import hp, stat
from tablewright.games.rylio.rules.rounds import AP_EACH_ROUND
from tablewright.games.rylio.rules.stakes import Stakes, usefulness

SCARCE_AP: Final = 1.1
SPARE_AP: Final = 0.25  # when the hand can't use it all
PATIENCE: Final = 0.55  # an Event waits until it is worth this share of its face value
WORTH_SAVING_FOR: Final = 1.15  # times the worth for each AP
LASTS: Final = 0.9  # the share of the rounds left that an Ally or Enhancement is at work
EXTRA_BODY: Final = 0.45
DARK_IN_PLAY: Final = 0.8  # each round, for the Light threshold
ALARM_FOR_A_PULL: Final = 0.55
HERO_BEARER: Final = 1.2
FRAIL_BEARER: Final = 0.12  # less for each HP short of STURDY
STURDY: Final = 5
OPENING_ROUNDS: Final = 5.0
UNPLAYABLE: Final = -1000.0  # a manual card, which only people can resolve
KEEPABLE: Final = 3.0  # worth for each AP


def best_move(stakes: Stakes, seat: int, options: list[Choice], hand: list[Card]) -> int:
    """The last option is to pass."""
    ap = stakes.board.players[seat].ap
    wanted = sum(card.cost for card in hand if card.kind != pieces.EVENT and not card.is_manual)
    price_of_ap = SCARCE_AP if wanted > ap else SPARE_AP
    dream_cost, dream_rate = _dream(stakes, seat, hand)
    best, best_rate = len(options) - 1, 0.0
    for index, move in enumerate(options):
        if not isinstance(move, (Card, Action)):
            continue
        cost, gain = price_of(stakes.board, seat, move), of_move(stakes, seat, move)
        if isinstance(move, Card) and _is_too_soon(move, gain):
            continue
        rate = gain / max(float(cost), 0.5)
        delays_the_dream = cost > 0 and ap - cost + AP_EACH_ROUND < dream_cost
        if delays_the_dream and rate * WORTH_SAVING_FOR < dream_rate:
            continue
        if gain > cost * price_of_ap and rate > best_rate:
            best, best_rate = index, rate
    return best


def price_of(board: Board, seat: int, move: Card | Action) -> int:
    return cost_of(board, seat, move) if isinstance(move, Card) else move.sentence.price


def of_move(stakes: Stakes, seat: int, move: Card | Action) -> float:
    if isinstance(move, Action):
        return appraisal.of_play(stakes, play_of(stakes.board, seat, move))
    return UNPLAYABLE if move.is_manual else of_card(stakes, seat, move)


def _is_too_soon(card: Card, gain: float) -> bool:
    return card.kind == pieces.EVENT and gain < PATIENCE * at_face_value(card)


def _dream(stakes: Stakes, seat: int, hand: list[Card]) -> tuple[int, float]:
    """The best buy that a round's AP alone won't pay for: its cost, and its worth for each AP."""
    ap = stakes.board.players[seat].ap
    cost, rate = 0, 0.0
    for card in hand:
        if card.cost > max(ap, AP_EACH_ROUND) and card.kind == pieces.ALLY and not card.is_manual:
            each = of_card(stakes, seat, card) / card.cost
            if each > rate:
                cost, rate = card.cost, each
    for figure in stakes.board.others:
        for sentence in figure.card.ability.actions:
            if sentence.price > max(ap, AP_EACH_ROUND):
                action = Action(figure, figure.name, sentence, 0)
                gain = of_move(stakes, seat, action)
                if gain / sentence.price > rate:
                    cost, rate = sentence.price, gain / sentence.price
    return cost, rate


def of_card(stakes: Stakes, seat: int, card: Card) -> float:
    board = stakes.board
    rounds = LASTS * stakes.rounds_left()
    if card.kind == pieces.EVENT:
        total = appraisal.of_play(stakes, play_of(board, seat, card))
    else:
        if card.kind == pieces.ALLY:
            each_round = usefulness(card) + EXTRA_BODY
        else:
            each_round = 0.0
            for bearer in planning.bearers(board, seat, card):
                each_round = max(each_round, on_bearer(stakes, card, bearer))
        total = rounds * (each_round - DARK_IN_PLAY * card.is_dark)
        total += card.ability.on_friend.at_once
    if card.kind == pieces.EVENT:
        for text in board.players[seat].hero.texts:
            total += text.on_friend.at(script.PLAYED_EVENT)
    return total - _of_raising_the_alarm(stakes) if card.is_dark else total


def _of_raising_the_alarm(stakes: Stakes) -> float:
    board = stakes.board
    if alarm(board):
        return 0.0
    # The Light would have drawn one of them anyway.
    woken = [stakes.onslaught(each) for each in board.unengaged() if not stakes.will_attack(each)]
    return sum(woken[1:]) + ALARM_FOR_A_PULL * len(board.players) * (1 + len(woken[:1]))


def on_bearer(stakes: Stakes, card: Card, bearer: Figure) -> float:
    """Each round. A character does one thing a round, so gear goes to whoever does that best."""
    board = stakes.board
    value = card.ability.on_friend
    total = value.of_triggers
    for index, bonus in enumerate(card.script.bonuses):
        gain = value.of_bonuses[index]
        if bonus.who == script.THIS and bonus.stat < script.SCOUT:
            gain *= _aptitude(board, bearer, bonus.stat)
        elif bonus.who == script.THIS and bonus.stat == script.PIERCE:
            pierces = stat(board, bearer, script.PIERCE)
            gain *= 0.0 if pierces else stat(board, bearer, script.ATTACK) / 3
        total += gain
    if bearer.is_hero:
        return total * HERO_BEARER
    return total * (1 - FRAIL_BEARER * max(0, STURDY - hp(board, bearer)))


def _aptitude(board: Board, character: Figure, which: int) -> float:
    """For one thing, as a share of that for the thing it does best."""
    own, best = 0, 0
    for each in range(script.SCOUT):
        talent = stat(board, character, each)
        if each == which:
            own = talent
        if talent > best:
            best = talent
    return (own + 2) / (best + 2)


def at_face_value(card: Card) -> float:
    """Early in a quest, and whatever is on the board."""
    if card.is_manual:
        return UNPLAYABLE
    total = card.ability.on_friend.at_once
    if card.kind == pieces.ALLY:
        return total + OPENING_ROUNDS * (usefulness(card) + EXTRA_BODY)
    return total + OPENING_ROUNDS * card.ability.on_friend.each_round


def is_worth_keeping(card: Card) -> bool:
    """In an opening hand, which should build up the party."""
    return card.kind != pieces.EVENT and at_face_value(card) >= KEEPABLE * card.cost
