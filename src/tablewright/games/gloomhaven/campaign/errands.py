"""What a bot does between scenarios, and does for a person who asks."""

from tablewright.games.campaigns.state import Refusal
from tablewright.games.gloomhaven.campaign import characters, scales, town
from tablewright.games.gloomhaven.campaign.state import Company, present
from tablewright.games.gloomhaven.rules.outfitting import can_equip


def do_duties(camp: Company, member: int) -> None:
    world = camp.state
    while characters.duty_of(camp, member) and not world.event:
        character = world.characters.get(member)
        if character is None:
            if not (free := characters.free_classes(camp)):
                return
            played = [each.hero_class for each in world.retired]
            fresh = min(free, key=lambda id: (played.count(id), id not in world.classes))
            level = scales.prosperity_level(world.prosperity)
            characters.create(camp, member, fresh, _unused_name(camp, fresh), level)
        elif not character.has_chosen_quest:
            characters.keep_quest(camp, member, character.quests[0])
        elif character.must_retire:
            characters.retire(camp, member)
        elif cards := characters.cards_offered(camp, character):
            characters.take_card(camp, member, cards[0].id)
        else:
            characters.take_perk(camp, member, characters.perks_left(camp, character)[0].id)
        characters.upkeep(camp)


def _unused_name(camp: Company, hero_class: str) -> str:
    taken = {each.name for each in camp.state.characters.values()}
    name = camp.content.classes[hero_class].name[: characters.MAX_NAME - 2]
    return next(it for it in (name, *(f"{name} {n}" for n in range(2, 10))) if it not in taken)


def shop(camp: Company, member: int) -> None:
    """Its class's kit first, and then the dearest things that it has room to wear."""
    character, items = town.character_of(camp, member), camp.content.items
    kit = camp.content.classes[character.hero_class].kit
    for item in (*kit, *sorted(items.values(), key=lambda each: -each.cost)):
        worn = town.worn_by(camp, character)
        is_wanted = can_equip([*worn, item], character.level) and (item in kit or not item.penalty)
        if is_wanted and not town.why_not_buy(camp, character, item):
            town.buy(camp, member, item.id)


def stock_up(camp: Company, member: int) -> None:
    """As the party leaves, so that people have had the first pick."""
    world, character = camp.state, town.character_of(camp, member)
    if all(camp.players[each].is_bot for each in present(camp)):
        for item in [each for each in dict.fromkeys(world.spoils) if each not in character.items]:
            town.claim(camp, member, item)
    if not world.is_in_city:
        return
    if character.level < scales.prosperity_level(world.prosperity):
        characters.rise(camp, member)
    shop(camp, member)
    if character.gold >= 3 * town.DONATION and not character.has_donated:
        town.donate(camp, member)
    characters.upkeep(camp)
    do_duties(camp, member)
    if world.characters[member] is not character:  # its errands fulfilled its quest
        stock_up(camp, member)


def choose_for_me(camp: Company, member: int) -> None:
    town.require_no_event(camp)
    if member not in camp.state.characters and not characters.free_classes(camp):
        raise Refusal(characters.NO_FREE_CLASS)
    do_duties(camp, member)


def shop_for_me(camp: Company, member: int) -> None:
    town.require_city(camp)
    shop(camp, member)
