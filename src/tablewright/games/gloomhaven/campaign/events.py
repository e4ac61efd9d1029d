"""Road and city events: the party chooses first, and only then reads what follows."""

from typing import Literal

from tablewright.games.campaigns.state import Refusal
from tablewright.games.gloomhaven.campaign import rewards
from tablewright.games.gloomhaven.campaign.conditions import unmet
from tablewright.games.gloomhaven.campaign.lore import Outcome
from tablewright.games.gloomhaven.campaign.schema import CITY
from tablewright.games.gloomhaven.campaign.state import Company, break_news, present
from tablewright.games.gloomhaven.campaign.town import require_city


def draw(camp: Company, deck: str) -> bool:
    """Says whether there was one."""
    if cards := camp.state.events[deck]:
        camp.state.event = cards.pop(0)
        camp.has_revealed = True
    return bool(camp.state.event)


def seek_city_event(camp: Company) -> None:
    require_city(camp)
    if camp.state.has_had_city_event:
        raise Refusal("There is one city event a visit.")
    if not present(camp):
        raise Refusal("The party needs a character first.")
    if not draw(camp, CITY):
        raise Refusal("Nothing more happens in this city.")
    camp.state.has_had_city_event = True


def decide(camp: Company, event: str, option: Literal[0, 1]) -> None:
    """Every condition is tested before any outcome is applied."""
    world = camp.state
    if not event or event != world.event:
        raise Refusal("That event has been settled.")
    card = camp.content.lore.events[event]
    choice, outcomes = card.options[option]
    applying: list[Outcome] = []
    for outcome in outcomes:
        if not unmet(camp, outcome.needs, is_first=not applying):
            applying.append(outcome)
    world.event, camp.has_revealed = "", True
    if not any(each.removes for each in applying):
        world.events[card.deck].append(event)
    stories = [each.story for each in applying]
    break_news(camp, card.name, card.story, f"{choice.removesuffix('.')}.", *stories)
    rewards.give(camp, [reward for each in applying for reward in each.gives])
