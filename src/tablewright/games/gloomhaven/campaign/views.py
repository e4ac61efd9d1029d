"""What the campaign's pages show. Each view is an allow-list, so a secret is simply not in it."""

from tablewright.engine.events import Json
from tablewright.games.campaigns.contract import Page, Viewer
from tablewright.games.gloomhaven.campaign import characters, scales, travel
from tablewright.games.gloomhaven.campaign.character_view import character_page
from tablewright.games.gloomhaven.campaign.map_view import map_page
from tablewright.games.gloomhaven.campaign.state import Character, Company
from tablewright.games.gloomhaven.campaign.town_view import party_page, shop_page

PAGES = (
    Page("map", "Map"),
    Page("character", "Character", is_personal=True),
    Page("shop", "Shop", is_personal=True),
    Page("party", "Party"),
    Page("journal", "Journal"),
)
_VIEWS = {"map": map_page, "character": character_page, "shop": shop_page, "party": party_page}


def view(camp: Company, page: str, viewer: Viewer) -> Json:
    return _situation(camp) | _VIEWS[page](camp, viewer) if page in _VIEWS else {}


def _situation(camp: Company) -> Json:
    """What every page needs to point to the next step."""
    world = camp.state
    return {
        "company": [
            {
                "member": member,
                "duty": characters.duty_of(camp, member),
                "hero": _hero(camp, it) if (it := world.characters.get(member)) else None,
            }
            for member in camp.players
        ],
        "unready": travel.why_not_ready(camp),
        "news_from": world.news_from,
        "has_event": bool(world.event),
        "has_set_out": world.journey is not None,
        "is_in_city": world.is_in_city,
    }


def _hero(camp: Company, character: Character) -> Json:
    hero_class = camp.content.classes[character.hero_class]
    return character.model_dump(include={"name", "level", "xp", "gold"}) | {
        "class": hero_class.id,
        "class_name": hero_class.name,
        "emblem": hero_class.emblem,
        "has_items": bool(character.items),
        "is_due_a_level": scales.level_for(character.xp) > character.level,
        "is_due_to_retire": character.has_fulfilled_quest,
    }
