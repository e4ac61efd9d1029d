"""What a finished scenario does to the campaign."""

from tablewright.engine.result import WIN
from tablewright.games.campaigns.contract import Outcome
from tablewright.games.gloomhaven.campaign import phrases, rewards, unlocks
from tablewright.games.gloomhaven.campaign.state import Character, Company, break_news
from tablewright.games.gloomhaven.campaign.town import acquire, add_to_career, put_on_sale
from tablewright.games.gloomhaven.dungeons import RANDOM_DUNGEON
from tablewright.games.gloomhaven.options import Omens
from tablewright.games.gloomhaven.rules import scenario, tallies
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.figure import Hero
from tablewright.games.gloomhaven.rules.table import Hand, Table


def settle(camp: Company, outcome: Outcome) -> None:
    world, has_won = camp.state, outcome.result.outcome == WIN
    table: Table = outcome.state
    printed = table.board.terms.scenario
    counts = world.journey is not None and not world.journey.is_casual
    verdict = "Victory" if has_won else "Defeat"
    title = f"{verdict}: {printed.name}{'' if counts else ', played casually'}"
    break_news(camp, title, printed.conclusion if has_won else f"{outcome.result.reason}.")
    for member, hero, hand in zip(outcome.members, table.board.heroes, table.hands, strict=True):
        character = world.characters[member]
        _pay(camp, character, hero)
        _remember_choices(character, hero, hand)
        _keep_finds(camp, character, [printed.key[letter] for letter in hero.found])
        won = phrases.DUNGEONS_WON if printed.id == RANDOM_DUNGEON else phrases.SCENARIOS_WON
        add_to_career(character, won, has_won)
    if printed.id != RANDOM_DUNGEON:
        _strike_off_treasures(camp, table.board)
    world.journey, world.omens = None, Omens()
    if counts:
        world.party.place = printed.id
        if has_won:
            _complete(camp, printed.id)


def _pay(camp: Company, character: Character, hero: Hero) -> None:
    xp, gold = hero.tally(tallies.XP_EARNED), hero.tally(tallies.GOLD_EARNED)
    checkmarks = hero.tally(tallies.CHECKMARKS)
    character.xp += xp
    character.gold += gold
    character.blesses = 0
    rewards.add_checkmarks(character, checkmarks)
    for tally, count in hero.tallies.items():
        if tally in phrases.CAREER or tally.startswith(tallies.kills_of("")):
            add_to_career(character, tally, count)
    marks = f", and {checkmarks} checkmark{'s' * (checkmarks > 1)}" * bool(checkmarks)
    camp.tell(f"{character.name} earns {xp} XP and {gold} gold{marks}.")


def _keep_finds(camp: Company, character: Character, treasures: list[scenario.Spot]) -> None:
    for each in treasures:
        if each.holds == scenario.ITEM:
            acquire(camp, character, each.name)
            camp.tell(f"{character.name} keeps {camp.content.items[each.name].name}.")
        elif each.holds == scenario.DESIGN:
            unlocks.design(camp, each.name)
        elif each.holds == scenario.RANDOM_DESIGN:
            unlocks.random_design(camp)
        elif each.holds == scenario.RANDOM_SCENARIO:
            unlocks.random_scenario(camp)


def _remember_choices(character: Character, hero: Hero, hand: Hand) -> None:
    """So that the next scenario offers the same hand and items."""
    character.hand = [card.id for card in hand.cards]
    character.equipped = [item.id for item in hero.items]


def _strike_off_treasures(camp: Company, board: Board) -> None:
    """An item that was looted but not kept was a second copy, sold to the shop."""
    layout, printed, looted = board.layout, board.terms.scenario, camp.state.looted
    for letter in printed.numbered_treasures():
        opened = sum(
            layout.room_of[cell] in board.rooms and cell not in board.treasures
            for cell in layout.cells_marked(letter)
        )
        if opened:
            looted[printed.id] = looted.get(printed.id, "") + letter
        if printed.key[letter].holds == scenario.ITEM:
            for _ in range(opened - sum(hero.found.count(letter) for hero in board.heroes)):
                put_on_sale(camp, printed.key[letter].name)


def _complete(camp: Company, id: str) -> None:
    world, location = camp.state, camp.content.lore.locations[id]
    world.completed.append(id)
    rewards.give(camp, location.gives)
    if location.ending and not world.ending:
        world.ending = location.ending
        camp.begin_chapter("The end", location.ending)
