"""What may be set by hand in a quest. A card is named only if it is, or so becomes, open to all."""

from collections.abc import Collection, Iterator
from functools import partial

from tablewright.games.corrections import Correction, Subject, gathered, move
from tablewright.games.rylio.rules import encounters, events, harm, light, pieces, piles, script
from tablewright.games.rylio.rules.engagement import engage_among
from tablewright.games.rylio.rules.figure import EXHAUSTED, NOBODY, READY, Figure, Gear
from tablewright.games.rylio.rules.pieces import Card
from tablewright.games.rylio.rules.planning import bearers
from tablewright.games.rylio.rules.reckoning import hp, max_hp
from tablewright.games.rylio.rules.resolve import settle
from tablewright.games.rylio.rules.table import Table

_WHY = "a correction"
_MOST = 99


def corrections(table: Table, seats: Collection[int]) -> list[Correction]:
    return gathered(_subjects(table, seats))


def _subjects(table: Table, seats: Collection[int]) -> Iterator[Subject]:
    board = table.board
    yield _quest(table)
    yield from (_character(table, each.hero, seats) for each in board.players)
    yield from (_enemy(table, each) for each in board.enemies)
    yield _encounters(table)
    yield from (_character(table, ally, seats) for each in board.players for ally in each.allies)
    yield from (_other(table, each) for each in board.others)
    yield from (_cards(table, seat, seat in seats) for seat in range(len(board.players)))


def _subject(table: Table, key: str, name: str) -> Subject:
    return Subject(key, name, partial(settle, table))


# The quest


def _quest(table: Table) -> Subject:
    def darken(darkness: int) -> None:
        light.change_darkness(table, darkness - board.darkness, _WHY)

    def turn_over(is_lit: bool) -> None:
        board.is_lit = False
        _set_light(table, flip if is_lit else min(board.light, flip - 1))

    board, flip = table.board, table.board.terrain().flip
    it = _subject(table, "quest", "Light and Darkness")
    it.number("Light", board.light, 0, max(flip, _MOST), partial(_set_light, table))
    it.number("Darkness", board.darkness, 0, board.terms.cap, darken)
    it.switch("the terrain is lit", board.is_lit, turn_over)
    return it


def _set_light(table: Table, tokens: int) -> None:
    """As if the count had been right all along: the total follows, and no enemy is drawn to it."""
    board = table.board
    if change := tokens - board.light:
        board.light = tokens
        board.total_light = max(0, board.total_light + change)
        board.opened_light = min(board.opened_light, board.total_light)
        events.light_changed(table, change)
    light.flip_if_due(table)


# Figures


def _fighter(table: Table, figure: Figure) -> Subject:
    it = _subject(table, figure.key, figure.name)
    board = table.board
    it.number("HP", hp(board, figure), 0, max_hp(board, figure), partial(_set_hp, table, figure))
    _tokens(it, figure)
    return it


def _tokens(it: Subject, figure: Figure) -> None:
    """Only where a text could use them."""
    if figure.tokens or any(
        card.is_manual for card in (figure.form, *(g.card for g in figure.gear))
    ):
        put = partial(setattr, figure, "tokens")
        it.number("tokens", figure.tokens, 0, max(_MOST, figure.tokens), put)


def _set_hp(table: Table, figure: Figure, wanted: int) -> None:
    now = hp(table.board, figure)
    if figure.is_out:
        harm.revive(table, figure, wanted)
    elif wanted > now:
        harm.heal(table, figure, wanted - now)
    else:
        harm.hurt(table, figure, now - wanted)


def _boosts(it: Subject, figure: Figure) -> None:
    for which in (script.ATTACK, script.DEFEND):
        put = partial(figure.boosts.__setitem__, which)
        it.number(
            f"extra {script.STATS[which]} this round", figure.boosts[which], -_MOST, _MOST, put
        )


def _character(table: Table, figure: Figure, seats: Collection[int]) -> Subject:
    it, player = _fighter(table, figure), table.board.players[figure.seat]
    if figure.is_hero:
        it.number("AP", player.ap, 0, _MOST, partial(setattr, player, "ap"))
    if not figure.is_out:
        roles = {figure.role: f"committed to {figure.role.capitalize()}"}
        roles |= {READY: "ready", EXHAUSTED: "exhausted"}
        it.select("state", figure.role, roles, partial(setattr, figure, "role"))
        _boosts(it, figure)
        _offer_gear(table, it, figure, "discard pile", player.discard)
        if figure.seat in seats:
            _offer_gear(table, it, figure, "hand", table.hands[figure.seat])
    worn = [gear.card for gear in figure.gear]
    it.pick("Enhancement to discard pile", worn, partial(_detach, table, figure))
    if not figure.is_hero:
        it.deed("remove", "to the discard pile", partial(encounters.dismiss, table, figure))
    return it


def _offer_gear(table: Table, it: Subject, bearer: Figure, place: str, cards: list[Card]) -> None:
    def attach(card: Card) -> None:
        cards.remove(card)
        bearer.gear.append(Gear(card, bearer.seat))
        table.board.texts_changed(bearer)

    gear = [card for card in cards if card.kind == pieces.ENHANCEMENT]
    fitting = [card for card in gear if bearer in bearers(table.board, bearer.seat, card)]
    it.pick(f"Enhancement from {place}", fitting, attach)


def _detach(table: Table, bearer: Figure, card: Card) -> None:
    gear = next(each for each in bearer.gear if each.card is card)
    bearer.gear.remove(gear)
    table.board.players[gear.owner].discard.append(card)
    harm.after_losing_a_text(table, bearer)


def _enemy(table: Table, enemy: Figure) -> Subject:
    it = _fighter(table, enemy)
    heroes = {} if enemy.is_boss else {NOBODY: "nobody"}
    heroes |= {hero.seat: hero.name for hero in table.board.standing_heroes()}
    it.select("engaged with", enemy.seat, heroes, partial(_engage, table, enemy))
    it.switch("Stunned", enemy.is_stunned, partial(setattr, enemy, "is_stunned"))
    it.switch("has attacked", enemy.has_attacked, partial(setattr, enemy, "has_attacked"))
    if lessons := len(enemy.card.lessons):
        it.switch("Baffled", enemy.is_baffled, partial(setattr, enemy, "is_baffled"))
        it.number("abilities learned", enemy.learned, 0, lessons, partial(_teach, table, enemy))
    _boosts(it, enemy)
    words = "counted as defeated" if enemy.is_boss else "to the discard pile"
    it.deed("remove", words, partial(encounters.dismiss, table, enemy))
    return it


def _engage(table: Table, enemy: Figure, seat: int) -> None:
    if enemy.seat == NOBODY:
        engage_among(table, enemy, [table.board.players[seat].hero], _WHY)
    else:
        enemy.seat = seat


def _teach(table: Table, enemy: Figure, lessons: int) -> None:
    while enemy.learned < lessons:
        encounters.learn(table, enemy)
    enemy.learned = lessons
    harm.after_losing_a_text(table, enemy)


def _other(table: Table, figure: Figure) -> Subject:
    it = _subject(table, figure.key, figure.name)
    _tokens(it, figure)
    is_npc = figure.card.kind == pieces.NPC
    if is_npc:
        it.deed("rescue", "at once", partial(encounters.rescue, table, figure, _puller(table)))
    words = "counted as lost" if is_npc else "to the discard pile"
    it.deed("remove", words, partial(encounters.dismiss, table, figure))
    return it


# Cards


def _puller(table: Table) -> int:
    """The first hero standing, from the First Player on."""
    board = table.board
    return next(
        seat for seat in board.seats_from(board.first) if not board.players[seat].hero.is_out
    )


def _encounters(table: Table) -> Subject:
    def summon(card: Card) -> None:
        encounters.summon(table, card, _puller(table))

    def bring_back(card: Card) -> None:
        board.settled.remove(card)
        encounters.bring_in(table, card, _puller(table), True)

    board = table.board
    it = _subject(table, "encounters", "Encounters")
    cards = [each for each in board.terms.encounters.values() if encounters.can_summon(board, each)]
    for name, kinds in (
        ("another enemy", [pieces.ENEMY]),
        ("a Boss", [pieces.BOSS]),
        ("a hazard or an NPC", [pieces.HAZARD, pieces.NPC]),
    ):
        it.pick(name, [card for card in cards if card.kind in kinds], summon)
    it.pick("back into play", board.settled, bring_back)
    return it


def _cards(table: Table, seat: int, is_own: bool) -> Subject:
    def hold(count: int) -> None:
        piles.draw(table, seat, count - len(hand))
        while len(hand) > count:
            deck.append(hand.pop())  # the latest first, so that a draw too many is put right

    def shuffle_in(card: Card) -> None:
        discard.remove(card)
        deck.insert(table.rng.below(len(deck) + 1), card)

    def field(source: list[Card], card: Card) -> None:
        source.remove(card)
        events.entered(table, table.board.enter(card, seat))

    player = table.board.players[seat]
    hand, deck, discard = table.hands[seat], table.decks[seat], player.discard
    it = _subject(table, f"{player.hero.key}-cards", f"{player.hero.name}'s cards")
    it.number("cards in hand", len(hand), 0, len(hand) + len(deck), hold)
    if is_own:
        it.pick("hand to discard pile", hand, partial(move, hand, discard))
        it.pick("hand to play", _allies(hand), partial(field, hand))
    it.pick("discard pile to hand", discard, partial(move, discard, hand))
    it.pick("discard pile to deck", discard, shuffle_in)
    it.pick("discard pile to play", _allies(discard), partial(field, discard))
    return it


def _allies(cards: list[Card]) -> list[Card]:
    return [card for card in cards if card.kind == pieces.ALLY]
