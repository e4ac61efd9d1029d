"""The shop, and the sheet of the party and its town."""

from collections.abc import Mapping
from itertools import groupby

from tablewright.engine.events import Json
from tablewright.games.campaigns.contract import Viewer
from tablewright.games.gloomhaven import faces
from tablewright.games.gloomhaven.campaign import characters, scales, town, travel
from tablewright.games.gloomhaven.campaign.lore import Sealed
from tablewright.games.gloomhaven.campaign.state import MAX_REPUTATION, Character, Company


def shop_page(camp: Company, viewer: Viewer) -> Json:
    world, items = camp.state, camp.content.items.values()
    character = world.characters.get(viewer.subject)
    level = scales.prosperity_level(world.prosperity)
    return {
        "city_level": level,
        "discount": scales.discount(world.party.reputation),
        "to_come": sum(each.prosperity == level + 1 for each in items),
        "wares": [
            {
                "face": faces.item(each),
                "price": town.price_of(camp, each),
                "stock": town.stock_of(camp, each),
                "why_not": town.why_not_buy(camp, character, each) if character else "",
            }
            for each in items
            if town.is_made_here(camp, each) or each.id in world.second_hand
        ],
        "belongings": belongings(camp, character) if character else [],
        "sanctuary": {
            "asks": town.DONATION,
            "blesses": town.BLESSES_FOR_DONATION,
            "has_given": bool(character and character.has_donated),
            "donated": world.donated,
        },
    }


def belongings(camp: Company, character: Character) -> list[Json]:
    worn = town.worn_by(camp, character)
    items = [camp.content.items[id] for id in character.items]
    return [
        {"face": faces.item(each), "is_worn": each in worn, "resale": town.resale_of(each)}
        for each in items
    ]


def party_page(camp: Company, viewer: Viewer) -> Json:
    world, lore = camp.state, camp.content.lore
    reputations = range(-MAX_REPUTATION, MAX_REPUTATION + 1)
    return {
        "name": world.party.name,
        "longest_name": travel.MAX_PARTY_NAME,
        "reputation": world.party.reputation,
        "discount": scales.discount(world.party.reputation),
        "price_steps": [(by, list(steps)) for by, steps in groupby(reputations, scales.discount)],
        "prosperity": world.prosperity,
        "city_level": scales.prosperity_level(world.prosperity),
        "points_for_level": scales.POINTS_FOR_PROSPERITY,
        "donated": world.donated,
        "party_achievements": _achievements(camp, world.party.achievements),
        "global_achievements": _achievements(camp, world.achievements),
        "envelopes": _opened(lore.envelopes, world.envelopes),
        "sealed": [
            " and ".join(need.text for need in each.needs)
            for id, each in lore.envelopes.items()
            if id not in world.envelopes
        ],
        "records": _opened(lore.records, world.records),
        "unwritten": len(lore.records.keys() - world.records),
        "retired": [
            {
                "title": characters.title_of(camp, each),
                "class": each.hero_class,
                "emblem": camp.content.classes[each.hero_class].emblem,
                "level": each.level,
                "quest": lore.quests[each.quest].name,
            }
            for each in world.retired
        ],
        "parties": [each.model_dump(include={"name", "reputation"}) for each in world.parties],
        "playing": world.playing,
        "may_form": len(world.parties) < travel.MAX_PARTIES,
    }


def _achievements(camp: Company, ids: list[str]) -> list[Json]:
    return [camp.content.lore.achievements[id].model_dump(include={"name", "text"}) for id in ids]


def _opened(sealed: Mapping[str, Sealed], ids: list[str]) -> list[Json]:
    return [{"name": sealed[id].name, "story": sealed[id].story} for id in ids]
