"""The shop and the sanctuary."""

from tablewright.games.campaigns.state import Refusal
from tablewright.games.gloomhaven.campaign import phrases, scales
from tablewright.games.gloomhaven.campaign.state import Character, Company
from tablewright.games.gloomhaven.rules.outfitting import wearable
from tablewright.games.gloomhaven.rules.pieces import Item

DONATION = 10
BLESSES_FOR_DONATION = 2


def character_of(camp: Company, member: int) -> Character:
    if member not in camp.state.characters:
        raise Refusal(f"{camp.players[member].name} has no character yet.")
    return camp.state.characters[member]


def require_no_event(camp: Company) -> None:
    if camp.state.event:
        raise Refusal("The party has an event to settle first.")


def require_city(camp: Company) -> None:
    require_no_event(camp)
    if not camp.state.is_in_city:
        raise Refusal("That can be done only in the city.")


def is_made_here(camp: Company, item: Item) -> bool:
    level = scales.prosperity_level(camp.state.prosperity)
    return 0 < item.prosperity <= level or item.id in camp.state.designs


def stock_of(camp: Company, item: Item) -> int:
    world = camp.state
    if not is_made_here(camp, item):
        return world.second_hand.count(item.id)
    held = sum(item.id in each.items for each in world.characters.values())
    return max(0, item.copies - held - world.spoils.count(item.id))


def price_of(camp: Company, item: Item) -> int:
    """Never less than it sells for, or the shop would be a mint."""
    return max(resale_of(item), item.cost - scales.discount(camp.state.party.reputation))


def resale_of(item: Item) -> int:
    return item.cost // 2


def why_not_buy(camp: Company, character: Character, item: Item) -> str:
    if item.id in character.items:
        return f"{character.name} already has one."
    if not stock_of(camp, item):
        return "The shop has none."
    if (price := price_of(camp, item)) > character.gold:
        return f"It costs {price} gold, and {character.name} has {character.gold}."
    return ""


def buy(camp: Company, member: int, item: str) -> None:
    require_city(camp)
    character, printed = character_of(camp, member), camp.content.items.get(item)
    if printed is None:
        raise Refusal("The shop has none.")
    if refusal := why_not_buy(camp, character, printed):
        raise Refusal(refusal)
    character.gold -= price_of(camp, printed)
    if item in camp.state.second_hand:
        camp.state.second_hand.remove(item)
    acquire(camp, character, item)


def sell(camp: Company, member: int, item: str) -> None:
    require_city(camp)
    character = character_of(camp, member)
    if item not in character.items:
        raise Refusal(f"{character.name} has no such item.")
    character.items.remove(item)
    character.equipped = [each for each in character.equipped if each != item]
    character.gold += resale_of(camp.content.items[item])
    put_on_sale(camp, item)


def put_on_sale(camp: Company, item: str) -> None:
    """The stock of what is made here is whatever nobody holds."""
    if not is_made_here(camp, camp.content.items[item]):
        camp.state.second_hand.append(item)


def acquire(camp: Company, character: Character, item: str) -> None:
    """A new item is worn in preference to the old. A second copy is sold at once."""
    if item in character.items:
        character.gold += resale_of(camp.content.items[item])
        put_on_sale(camp, item)
    else:
        character.items.append(item)
        character.equipped.insert(0, item)


def worn_by(camp: Company, character: Character) -> list[Item]:
    """What it will be offered as the next scenario begins."""
    return wearable([camp.content.items[id] for id in character.equipped], character.level)


def claim(camp: Company, member: int, item: str) -> None:
    """Take something that the party was given."""
    character = character_of(camp, member)
    if item not in camp.state.spoils:
        raise Refusal("Someone has already taken that.")
    camp.state.spoils.remove(item)
    acquire(camp, character, item)
    camp.tell(f"{character.name} takes {camp.content.items[item].name}.")


def donate(camp: Company, member: int) -> None:
    require_city(camp)
    character = character_of(camp, member)
    if character.has_donated:
        raise Refusal(f"{character.name} has already given, and is still blessed.")
    if character.gold < DONATION:
        raise Refusal(f"The sanctuary asks {DONATION} gold; {character.name} has {character.gold}.")
    character.gold -= DONATION
    character.blesses = BLESSES_FOR_DONATION
    add_to_career(character, phrases.GOLD_DONATED, DONATION)
    camp.state.donated += DONATION


def add_to_career(character: Character, measure: str, amount: int) -> None:
    if amount:
        character.career[measure] = character.career.get(measure, 0) + amount
