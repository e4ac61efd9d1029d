"""Whether what a scenario, an outcome or an envelope needs is so."""

from collections.abc import Iterable

from tablewright.games.gloomhaven.campaign.phrases import Phrase
from tablewright.games.gloomhaven.campaign.scales import prosperity_level
from tablewright.games.gloomhaven.campaign.state import Company, present


def unmet(camp: Company, needs: Iterable[Phrase], is_first: bool = True) -> list[Phrase]:
    """`is_first` says that no earlier outcome has applied, which is what "otherwise" asks."""
    return [each for each in needs if not _holds(camp, each, is_first)]


def _holds(camp: Company, need: Phrase, is_first: bool) -> bool:
    world, characters = camp.state, present(camp).values()
    if need.kind == "otherwise":
        return is_first
    if need.kind in ("achievement", "no achievement"):
        is_held = any(id in world.achievements + world.party.achievements for id in need.ids)
        return is_held == (need.kind == "achievement")
    if need.kind == "class":
        return any(each.hero_class in need.ids for each in characters)
    if need.kind == "low reputation":
        return world.party.reputation <= need.amount
    measures = {
        "high reputation": world.party.reputation,
        "collective gold": sum(each.gold for each in characters),
        "prosperity": prosperity_level(world.prosperity),
        "donated": world.donated,
        "retirements": len(world.retired),
        "completed": len(world.completed),
    }
    return measures[need.kind] >= need.amount
