"""The end of a scenario: battle goals, experience, gold, and putting everything back."""

from typing import Final

from tablewright.games.gloomhaven.rules import modifiers, tallies
from tablewright.games.gloomhaven.rules.figure import Hero
from tablewright.games.gloomhaven.rules.pieces import Goal
from tablewright.games.gloomhaven.rules.table import Hand, Table

CHECKMARKS_PER_PERK: Final = 3
MAX_CHECKMARKS: Final = 18


def earn_checkmarks(held: int, earned: int) -> tuple[int, int]:
    """A character's new count of checkmarks, and how many perks that gives."""
    total = min(MAX_CHECKMARKS, held + earned)
    return total, total // CHECKMARKS_PER_PERK - held // CHECKMARKS_PER_PERK


def standing(hero: Hero, hand: Hand) -> dict[str, int]:
    """Its tallies, with those that are read off the character itself."""
    return hero.tallies | {
        tallies.HIT_POINTS: 0 if hero.is_exhausted else hero.hit_points,
        tallies.MISSING: hero.stats.hit_points if hero.is_exhausted else hero.missing(),
        tallies.CARDS_LEFT: hand.size() + len(hero.discards()) + len(hero.committed),
        tallies.EXHAUSTIONS: int(hero.is_exhausted),
    }


def is_met(goal: Goal, counts: dict[str, int]) -> bool:
    return all(each.least <= counts.get(each.tally, 0) <= each.most for each in goal.bounds)


def pay_out(table: Table, has_won: bool) -> None:
    terms = table.board.terms
    for hero in table.board.heroes:
        hand = table.hands[hero.seat]
        hero.tallies = standing(hero, hand)
        hero.count(tallies.GOLD_EARNED, hero.tally(tallies.MONEY) * terms.level.gold_per_token)
        hero.count(tallies.XP_EARNED, hero.tally(tallies.XP))
        if has_won:
            hero.count(tallies.XP_EARNED, terms.level.success_xp)
            hero.count(tallies.GOLD_EARNED, terms.scenario.reward)
            for goal in hand.goals:
                hero.count(tallies.CHECKMARKS, goal.checkmarks if is_met(goal, hero.tallies) else 0)
        _restore(hero, hand)
    for number in range(len(table.decks)):
        modifiers.shed_added(table, number)


def _restore(hero: Hero, hand: Hand) -> None:
    hand.cards += hand.chosen + hero.committed + hero.discards() + hero.losses()
    hand.chosen, hero.committed, hero.discard, hero.lost = [], [], [], []
    hero.active, hero.effects, hero.used, hero.unrecoverable = [], [], [], []
    hero.hit_points = hero.stats.hit_points
    hero.conditions = 0
