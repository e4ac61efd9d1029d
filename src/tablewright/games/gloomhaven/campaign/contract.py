"""Gloomhaven's campaign, as the shared contract asks for it."""

from tablewright.engine.events import Json
from tablewright.games.campaigns.contract import CampaignRules, Fight, Outcome, Viewer
from tablewright.games.campaigns.deeds import deeds_of
from tablewright.games.campaigns.state import Refusal
from tablewright.games.gloomhaven.campaign import (
    adopting,
    aftermath,
    characters,
    errands,
    events,
    town,
    travel,
    views,
)
from tablewright.games.gloomhaven.campaign.checking import check
from tablewright.games.gloomhaven.campaign.scales import prosperity_level
from tablewright.games.gloomhaven.campaign.schema import CITY, ROAD
from tablewright.games.gloomhaven.campaign.state import Company, World
from tablewright.games.gloomhaven.library import Library

_ARRIVAL = (
    "Gloomhaven smells of fish and wet rope, and everyone in it is owed money by someone who has "
    "left town. You have a weapon, thirty gold and a reason of your own for being here."
)


class GloomhavenCampaign(CampaignRules[Company]):
    state = World
    deeds = deeds_of(
        "player",
        characters.create,
        characters.rename,
        characters.keep_quest,
        characters.take_card,
        characters.take_perk,
        characters.rise,
        characters.retire,
        characters.start_over,
        town.buy,
        town.sell,
        town.claim,
        town.donate,
        errands.choose_for_me,
        errands.shop_for_me,
    ) | deeds_of(
        "leader",
        events.seek_city_event,
        events.decide,
        travel.set_out,
        travel.turn_back,
        travel.go_home,
        travel.set_difficulty,
        travel.name_party,
        travel.form_party,
        travel.play_as,
    )
    pages = views.PAGES
    pitch = (
        "Follow a trail of tolls and candle wax across a branching map. Characters level up, shop, "
        "chase quests of their own and retire, while the city grows around them."
    )

    def found(self, camp: Company) -> None:
        world, lore = camp.state, camp.content.lore
        world.unlocked = [id for id, each in lore.locations.items() if each.is_unlocked]
        if not world.unlocked:
            raise Refusal("The packs hold no location that is unlocked from the start.")
        world.events = {
            deck: [id for id, it in lore.events.items() if it.deck == deck and not it.is_sealed]
            for deck in (ROAD, CITY)
        }
        world.quest_deck = list(lore.quests)
        world.scenario_deck = [
            id for id, each in lore.locations.items() if each.is_random and not each.is_unlocked
        ]
        world.design_deck = [id for id, it in camp.content.items.items() if it.is_random_design]
        for deck in (*world.events.values(), world.quest_deck, world.scenario_deck):
            camp.shuffle(deck)
        camp.shuffle(world.design_deck)
        world.journal = []
        camp.begin_chapter("Arrival", _ARRIVAL)

    def upkeep(self, camp: Company) -> None:
        characters.upkeep(camp)

    def has_character(self, camp: Company, member: int) -> bool:
        return member in camp.state.characters

    def tend(self, camp: Company, member: int) -> None:
        errands.do_duties(camp, member)

    def dismiss(self, camp: Company, member: int) -> None:
        characters.give_up(camp, member)

    def fight(self, camp: Company) -> Fight:
        return travel.next_fight(camp)

    def settle(self, camp: Company, outcome: Outcome) -> None:
        aftermath.settle(camp, outcome)

    def standing(self, camp: Company) -> str:
        world, won = camp.state, len(camp.state.completed)
        level = prosperity_level(world.prosperity)
        told = f"{won} scenario{'s' * (won != 1)} won · Prosperity {level}"
        return f"The story is told · {told}" if world.ending else told

    def view(self, camp: Company, page: str, viewer: Viewer) -> Json:
        return views.view(camp, page, viewer)

    def adopt(self, camp: Company, before: Library) -> None:
        adopting.adopt(camp, before)

    def check(self, camp: Company) -> None:
        check(camp)
