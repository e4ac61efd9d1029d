"""Suffering damage, cancelling it, death and exhaustion."""

from typing import Final

from tablewright.engine.questions import Choice
from tablewright.games.gloomhaven.rules import conditions, events, lasting, moves, script, tallies
from tablewright.games.gloomhaven.rules.figure import MONSTER, OBJECTIVE, OFF_MAP, Figure, Hero
from tablewright.games.gloomhaven.rules.moves import LOSE_DISCARDS, SUFFER, About, Use
from tablewright.games.gloomhaven.rules.pieces import ELITE, Card
from tablewright.games.gloomhaven.rules.scenario import CULL, Harm
from tablewright.games.gloomhaven.rules.table import Table

NO_ATTACK: Final = -1


def suffer(
    table: Table, figure: Figure, damage: int, cause: str, by: Hero | None, pierce: int = NO_ATTACK
) -> None:
    """For an attack, `pierce` is what it has left over for any shield that an item adds."""
    if damage < 1 or not figure.is_on_map():
        return
    guard = _guard_of(table, figure)
    if guard is None:
        _bear(table, figure, damage, cause, by, pierce)
    else:  # it is passed on only once, or two guards would pass it for ever
        events.did(table, "bonus", guard, f"takes the damage for {figure.name}")
        lasting.spend_charge(table, guard, guard.effects_at(script.GUARD)[0])
        _bear(table, guard, damage, cause, by, NO_ATTACK)


def _guard_of(table: Table, figure: Figure) -> Hero | None:
    for hero in table.board.heroes:
        is_guarding = hero.side == figure.side and hero.effects and hero.effects_at(script.GUARD)
        if is_guarding and hero.cell in table.board.grid.neighbors[figure.cell]:
            return hero
    return None


def _bear(
    table: Table, figure: Figure, damage: int, cause: str, by: Hero | None, pierce: int
) -> None:
    for effect in figure.effects_at(script.CANCEL)[:1]:
        events.did(table, "cancel", figure, f"shrugs off {damage} damage")
        lasting.spend_charge(table, figure, effect)
        return
    if isinstance(figure, Hero):
        damage = _after_defences(table, figure, damage, cause, pierce)
        figure.count(tallies.DAMAGE_SUFFERED, damage)
    if damage < 1:
        return
    if by is not None and figure.side != by.side:
        by.count(tallies.DAMAGE_DEALT, min(damage, figure.hit_points))
    figure.hit_points -= damage
    events.hit_points(table, "damage", figure, f"suffers {damage} from {cause}", damage)
    figure.has_suffered = True
    if figure.has(script.REGENERATE):
        conditions.lose(table, figure, script.REGENERATE)
    if figure.hit_points < 1:
        if isinstance(figure, Hero):
            exhaust(table, figure, "falls, and is exhausted")
        else:
            die(table, figure, by)


def suffer_harm(table: Table, figure: Figure, harm: Harm, cause: str, by: Hero | None) -> None:
    damage = harm.damage_at(table.board.terms.level.trap_damage)
    suffer(table, figure, damage, cause, by)
    if figure.is_on_map():
        conditions.give(table, figure, harm.conditions)


def _after_defences(table: Table, hero: Hero, damage: int, cause: str, pierce: int) -> int:
    while damage > 0:
        shields = [] if pierce == NO_ATTACK else [Use(each) for each in hero.usable(script.SHIELD)]
        chosen = _choose_defence(table, hero, About(hero, cause, damage), shields)
        first = chosen[0]
        if first is SUFFER:
            break
        if isinstance(first, Use):
            lasting.use(table, hero, first.item)
            shield = first.item.action.abilities[0].amount
            damage -= max(0, shield - pierce)
            pierce = max(0, pierce - shield)
            continue
        cards = [each for each in chosen if isinstance(each, Card)]
        is_news = _is_any_unseen(table, hero, cards)
        for card in cards:
            lose_card(table, hero, card)
        hero.count(tallies.CANCELS)
        names = " and ".join([card.name for card in cards])
        events.showed(table, "cancel", hero, f"loses {names} to cancel {damage} damage", is_news)
        return 0
    return max(0, damage)


def _is_any_unseen(table: Table, hero: Hero, cards: list[Card]) -> bool:
    return not table.board.terms.open_hands and any(card not in hero.shown for card in cards)


def _choose_defence(table: Table, hero: Hero, about: About, shields: list[Use]) -> list[Choice]:
    """Asked as a draft, since its options name cards that are secret."""
    is_grave = 3 * (hero.hit_points - about.amount) <= hero.stats.hit_points
    is_heavy = 2 * about.amount >= hero.stats.hit_points
    kind = moves.ASK_DAMAGE if shields or is_grave or is_heavy else moves.ASK_SCRATCH

    def draft(seat: int) -> list[Choice]:
        options: list[Choice] = [SUFFER, *shields, *table.hands[seat].cards]
        choice = table.ask(
            seat, kind, options + ([LOSE_DISCARDS] if hero.can_rest() else []), about
        )
        if choice is not LOSE_DISCARDS:
            return [choice]
        cards = hero.discards()
        picked: list[Choice] = list(cards) if len(cards) == 2 else []
        while len(picked) < 2:
            left = [card for card in cards if card not in picked]
            picked.append(
                table.ask(seat, moves.ASK_LOSE, left, About(hero, "to cancel the damage"))
            )
        return picked

    return table.ask_all([hero.seat], draft)[0]


def lose_card(table: Table, hero: Hero, card: Card) -> None:
    """From the hand, the discards or the active area."""
    lasting.dismiss(table, hero, card)
    (hero.discard if card in hero.discard else table.hands[hero.seat].cards).remove(card)
    hero.lost.append(card)
    if card not in hero.shown:
        hero.shown.append(card)


def exhaust(table: Table, hero: Hero, words: str) -> None:
    hand = table.hands[hero.seat]
    events.showed(
        table, "death", hero, words, _is_any_unseen(table, hero, hand.cards + hand.chosen)
    )
    for held in hero.active.copy():
        lasting.dismiss(table, hero, held.card)
    for card in hero.committed:
        lasting.end_all_from(table, hero, card.key)
    for item in hero.items:
        lasting.end_all_from(table, hero, f"item:{item.id}")
    hero.lost += hero.discard + hero.committed + hand.cards + hand.chosen
    hero.shown = hero.lost.copy()
    hero.discard, hero.committed, hand.cards, hand.chosen = [], [], [], []
    hero.effects = []
    hero.conditions = 0
    hero.hit_points = max(0, hero.hit_points)
    hero.is_exhausted = True
    hero.cell = OFF_MAP


def die(table: Table, figure: Figure, by: Hero | None) -> None:
    board = table.board
    events.did(table, "death", figure, "is destroyed" if figure.kind == OBJECTIVE else "dies")
    if figure.drops_money:
        board.money[figure.cell] = board.money.get(figure.cell, 0) + 1
        board.minted += 1
    cell = figure.cell
    take_off_the_map(table, figure)
    if figure.kind == MONSTER:
        if by is not None:
            _credit(table, by, figure, cell)
        _notice_death(table, figure, cell)
    for other in board.figures() if figure.stats.burst else []:
        if other.cell in board.grid.neighbors[cell]:
            suffer(table, other, figure.stats.burst, f"{figure.name}'s death", None)


def _notice_death(table: Table, monster: Figure, cell: int) -> None:
    board = table.board
    if board.terms.scenario.goal == CULL and board.terms.scenario.goal_of == monster.breed:
        board.slain += 1
    for hero in board.heroes:
        for effect in monster.effects_at(script.IT_DIES):
            if effect.owner == hero.key:
                table.triggered.append((hero, effect, cell))
        for effect in hero.effects_at(script.ENEMY_DIES):
            within = effect.lasting.within
            if not within or (hero.is_on_map() and board.distance(hero.cell, cell) <= within):
                table.triggered.append((hero, effect, cell))


def take_off_the_map(table: Table, figure: Figure) -> None:
    """Any but a character. A summon's card is put away once it keeps no other."""
    board = table.board
    board.others.remove(figure)
    if figure.letter:
        board.fallen.append(figure.letter)
    figure.cell = OFF_MAP
    summoner = board.hero(figure.owner)
    if summoner is not None and not any(
        other.owner == figure.owner and other.source == figure.source for other in board.others
    ):
        for held in summoner.active.copy():
            if held.card.key == figure.source:
                lasting.dismiss(table, summoner, held.card)


def _credit(table: Table, hero: Hero, monster: Figure, cell: int) -> None:
    if not any(each.tally(tallies.KILLS) for each in table.board.heroes):
        hero.count(tallies.FIRST_KILL)
    hero.count(tallies.KILLS)
    hero.count(tallies.kills_of(monster.breed))
    hero.count(tallies.ELITE_KILLS, 1 if monster.rank == ELITE else 0)
    hero.count(tallies.OVERKILL, 1 if monster.hit_points <= -tallies.OVERKILL_BY else 0)
    table.triggered += [(hero, effect, cell) for effect in hero.effects_at(script.KILL)]
