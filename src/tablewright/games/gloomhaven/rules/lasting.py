"""Bonuses that last, the active cards and items that keep them, and experience."""

from functools import lru_cache

from tablewright.games.gloomhaven.rules import events, script, tallies
from tablewright.games.gloomhaven.rules.figure import OFF_MAP, Effect, Figure, Hero
from tablewright.games.gloomhaven.rules.pieces import Card, Item
from tablewright.games.gloomhaven.rules.script import Ability, Lasting, Rider
from tablewright.games.gloomhaven.rules.table import Table


@lru_cache(maxsize=64)
def for_the_round(moment: str, amount: int, reach: int = 1) -> Ability:
    """A plain Shield or Retaliate."""
    riders = (Rider(script.RANGE, reach),) if reach > 1 else ()
    return Ability(script.BONUS, amount, riders=riders, lasting=Lasting(moment, script.ROUND))


def begin(figure: Figure, ability: Ability, owner: str, source: str) -> None:
    assert ability.lasting is not None
    figure.effects.append(Effect(ability, owner, source, ability.lasting.charges))


def heed_scenario(table: Table, figure: Figure) -> None:
    """As it comes onto the map."""
    for ability in table.board.terms.scenario.everyone:
        begin(figure, ability, "", "scenario")


def is_at_work(table: Table, hero: Hero, source: str) -> bool:
    return any(
        (figure.owner == hero.key and figure.source == source)
        or any(each.owner == hero.key and each.source == source for each in figure.effects)
        for figure in table.board.figures()
    )


def gain_xp(table: Table, hero: Hero | None, xp: int) -> None:
    if hero is not None and xp:
        hero.count(tallies.XP, xp)
        events.did(table, "xp", hero, f"gains {xp} XP", xp)


def spend_charge(table: Table, figure: Figure, effect: Effect) -> None:
    if not effect.charges:
        return
    effect.charges -= 1
    hero = table.board.hero(effect.owner)
    gain_xp(table, hero, effect.lasting.xp)
    if effect.charges or effect not in figure.effects:
        return
    figure.effects.remove(effect)
    if hero is not None:
        for item in hero.items:
            if f"item:{item.id}" == effect.source:
                use_up(hero, item)
        for held in hero.active.copy():
            if held.card.key == effect.source:
                dismiss(table, hero, held.card)


def dismiss(table: Table, hero: Hero, card: Card) -> None:
    """If the card is active, end all that it keeps going and move it to its pile."""
    for held in hero.active.copy():
        if held.card is card:
            hero.active.remove(held)
            (hero.lost if held.is_lost else hero.discard).append(card)
            end_all_from(table, hero, card.key)
            if held.duration != script.ROUND:
                events.did(table, "dismiss", hero, f"puts away {card.name}")


def end_all_from(table: Table, hero: Hero, source: str) -> None:
    for figure in table.board.figures():
        if figure.effects:
            figure.effects = [
                each for each in figure.effects if each.owner != hero.key or each.source != source
            ]
        if figure.owner == hero.key and figure.source == source:
            events.did(table, "death", figure, "vanishes")
            table.board.others.remove(figure)
            figure.cell = OFF_MAP


def end_round_bonuses(table: Table) -> None:
    for figure in table.board.figures():
        figure.effects = [each for each in figure.effects if each.lasting.duration != script.ROUND]
    for hero in table.board.heroes:
        for held in hero.active.copy():
            if held.duration == script.ROUND:
                dismiss(table, hero, held.card)


def ready(hero: Hero, item: Item) -> None:
    """Make an item usable and, unless it waits to be chosen, start its bonus."""
    if item.id in hero.used:
        hero.used.remove(item.id)
    for ability in item.action.abilities:
        if ability.lasting is not None and ability.lasting.duration != script.ON_USE:
            begin(hero, ability, hero.key, f"item:{item.id}")


def use(table: Table, hero: Hero, item: Item) -> None:
    events.did(table, "item", hero, f"uses {item.name}")
    table.infusing.extend(item.action.infuses)
    use_up(hero, item)


def use_up(hero: Hero, item: Item) -> None:
    hero.count(tallies.ITEMS_USED)
    if item.use:
        hero.used.append(item.id)
        hero.effects = [each for each in hero.effects if each.source != f"item:{item.id}"]
