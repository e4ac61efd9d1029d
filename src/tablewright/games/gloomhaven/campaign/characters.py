"""A character's life: made, levelled, given perks and a quest, and retired."""

from contextlib import suppress
from functools import partial

from tablewright.games.campaigns.state import Refusal
from tablewright.games.gloomhaven.campaign import phrases, rewards, scales, unlocks
from tablewright.games.gloomhaven.campaign.phrases import Phrase
from tablewright.games.gloomhaven.campaign.state import Character, Company, Retiree, break_news
from tablewright.games.gloomhaven.campaign.town import (
    DONATION,
    character_of,
    put_on_sale,
    require_city,
    require_no_event,
)
from tablewright.games.gloomhaven.muster import pool_of
from tablewright.games.gloomhaven.rules.modifiers import deck_with
from tablewright.games.gloomhaven.rules.outfitting import starting_gold
from tablewright.games.gloomhaven.rules.pieces import Card, Modifier, Perk
from tablewright.games.naming import checked_words

MAX_NAME = 16
NO_FREE_CLASS = "Every class is being played, so anyone without a character has to sit out."
_QUESTS_DEALT = 2


def free_classes(camp: Company) -> list[str]:
    taken = {each.hero_class for each in camp.state.characters.values()}
    return [
        id for id in camp.content.classes if unlocks.is_class_open(camp, id) and id not in taken
    ]


def create(camp: Company, member: int, hero_class: str, name: str = "", level: int = 1) -> None:
    world, most = camp.state, scales.prosperity_level(camp.state.prosperity)
    if member in world.characters:
        raise Refusal("A player has one character at a time.")
    if hero_class not in free_classes(camp):
        raise Refusal("That class is sealed, or someone is playing it.")
    if not 1 <= level <= most:
        raise Refusal(f"At this prosperity, a new character's level is at most {most}.")
    character = Character(
        name=_free_name(
            camp, member, name.strip() or camp.content.classes[hero_class].name[:MAX_NAME]
        ),
        hero_class=hero_class,
        xp=scales.XP_FOR_LEVEL[level - 1],
        gold=starting_gold(level),
        perks_due=sum(each.member == member for each in world.retired),
        quests=world.quest_deck[:_QUESTS_DEALT],
        has_chosen_quest=len(world.quest_deck) < _QUESTS_DEALT,
    )
    del world.quest_deck[:_QUESTS_DEALT]
    world.characters[member] = character
    _gain_levels(character)
    camp.has_revealed = True
    camp.tell(f"{title_of(camp, character)} joins the party.")


def title_of(camp: Company, character: Character | Retiree) -> str:
    hero_class = camp.content.classes[character.hero_class].name
    return (
        f"The {hero_class}"
        if character.name == hero_class
        else f"{character.name} the {hero_class}"
    )


def rename(camp: Company, member: int, name: str) -> None:
    character_of(camp, member).name = _free_name(camp, member, name)


def _free_name(camp: Company, member: int, name: str) -> str:
    name = checked_words("A character's name", name, MAX_NAME)
    if any(it.name == name for at, it in camp.state.characters.items() if at != member):
        raise Refusal(f"Another character is called {name}.")
    return name


def start_over(camp: Company, member: int) -> None:
    """Give a character up without retiring it, which earns nothing."""
    require_city(camp)
    if (character := character_of(camp, member)).has_fulfilled_quest:
        raise Refusal(f"{character.name} has fulfilled a personal quest, and can retire instead.")
    give_up(camp, member)


def give_up(camp: Company, member: int) -> None:
    """A donation that it has not played with is void, or new purses could fill the sanctuary."""
    if character := camp.state.characters.get(member):
        camp.tell(f"{title_of(camp, character)} leaves the party.")
        camp.state.donated = max(0, camp.state.donated - DONATION * character.has_donated)
        camp.state.quest_deck += character.quests
        camp.shuffle(camp.state.quest_deck)
        _put_away(camp, member)


def _put_away(camp: Company, member: int) -> None:
    for id in camp.state.characters.pop(member).items:
        put_on_sale(camp, id)


# Levels, cards and perks


def level_up(camp: Company) -> None:
    """It is compulsory, and happens only in the city."""
    for character in camp.state.characters.values() if camp.state.is_in_city else ():
        if _gain_levels(character):
            camp.tell(f"{character.name} reaches level {character.level}.")


def _gain_levels(character: Character) -> bool:
    gained = range(character.level + 1, scales.level_for(character.xp) + 1)
    character.level += len(gained)
    character.cards_due += gained
    character.perks_due += len(gained)
    return bool(gained)


def rise(camp: Company, member: int) -> None:
    """To the city's prosperity level."""
    require_city(camp)
    character, level = character_of(camp, member), scales.prosperity_level(camp.state.prosperity)
    if character.level >= level:
        raise Refusal(f"{character.name} is already at the city's level.")
    character.xp = scales.XP_FOR_LEVEL[level - 1]
    level_up(camp)


def cards_offered(camp: Company, character: Character) -> list[Card]:
    """For the lowest level whose card is still to be chosen, the highest first."""
    cards = camp.content.classes[character.hero_class].cards
    for level in character.cards_due:
        left = [it for it in cards if 1 < it.level <= level and it.id not in character.cards]
        if left:
            return sorted(left, key=lambda card: -card.level)
    return []


def take_card(camp: Company, member: int, card: str) -> None:
    """It joins the hand, in the place of the last of the lowest level."""
    character = character_of(camp, member)
    offered = {each.id: each for each in cards_offered(camp, character)}
    if card not in offered:
        raise Refusal(f"{character.name} can't take that card now.")
    character.cards_due.remove(min(at for at in character.cards_due if at >= offered[card].level))
    character.hand = [each.id for each in hand_of(camp, character)[:-1]] + [card]
    character.cards.append(card)


def hand_of(camp: Company, character: Character) -> list[Card]:
    """The one that it will be offered as the next scenario begins."""
    hero_class = camp.content.classes[character.hero_class]
    return pool_of(hero_class, character)[: hero_class.hand_size]


def modifier_deck(camp: Company, character: Character, *more: str) -> list[Modifier]:
    """With its perks and any more. Raises ValueError if they can't all be taken."""
    perks = {perk.id: perk for perk in camp.content.classes[character.hero_class].perks}
    return deck_with([perks[id] for id in (*character.perks, *more)])


def perks_left(camp: Company, character: Character) -> list[Perk]:
    left = []
    for perk in camp.content.classes[character.hero_class].perks:
        with suppress(ValueError):
            modifier_deck(camp, character, perk.id)
            left.append(perk)
    return left


def take_perk(camp: Company, member: int, perk: str) -> None:
    character = character_of(camp, member)
    if not character.perks_due:
        raise Refusal(f"{character.name} has no perk to take.")
    if all(each.id != perk for each in perks_left(camp, character)):
        raise Refusal(f"{character.name} has no box left for that perk.")
    character.perks_due -= 1
    character.perks.append(perk)


# The personal quest


def keep_quest(camp: Company, member: int, quest: str) -> None:
    character = character_of(camp, member)
    if character.has_chosen_quest or quest not in character.quests:
        raise Refusal(f"{character.name} was not dealt that quest, or has chosen already.")
    camp.state.quest_deck += [each for each in character.quests if each != quest]
    camp.shuffle(camp.state.quest_deck)
    character.quests, character.has_chosen_quest = [quest], True


def progress(character: Character, goal: Phrase) -> int:
    measures = character.career | {
        phrases.GOLD_HELD: character.gold,
        phrases.ITEMS_OWNED: len(character.items),
        phrases.PERKS_TAKEN: len(character.perks),
    }
    return min(goal.amount, sum(measures.get(each, 0) for each in goal.ids))


def notice_fulfilment(camp: Company) -> None:
    """Once it is fulfilled it stays so, whatever is spent afterwards."""
    for each in camp.state.characters.values():
        if each.quests and each.has_chosen_quest and not each.has_fulfilled_quest:
            quest = camp.content.lore.quests[each.quests[0]]
            if all(progress(each, goal) == goal.amount for goal in quest.goal):
                each.has_fulfilled_quest = True
                camp.tell(f"{each.name} has fulfilled a personal quest, {quest.name}.")
        each.must_retire |= each.has_fulfilled_quest and camp.state.is_in_city


def retire(camp: Company, member: int) -> None:
    """One who sat out as the party left is still in the city, and can't rejoin it unretired."""
    require_no_event(camp)
    world, character = camp.state, character_of(camp, member)
    if not character.has_fulfilled_quest:
        raise Refusal(f"{character.name} has a personal quest to fulfil first.")
    if not character.must_retire:
        require_city(camp)
    id = character.quests[0]
    quest = camp.content.lore.quests[id]
    _put_away(camp, member)
    camp.has_revealed = True
    begin = camp.begin_chapter if camp.players[member].is_bot else partial(break_news, camp)
    begin(f"{title_of(camp, character)} retires", f"{quest.name}, at last.")
    rewards.add_prosperity(camp, 1)
    if all(each.hero_class != character.hero_class for each in world.retired):
        for each, event in camp.content.lore.events.items():
            if event.retired_with == character.hero_class:
                unlocks.event(camp, each)
    sheet = character.model_dump(include={"name", "hero_class", "level"})
    world.retired.append(Retiree(member=member, quest=id, **sheet))
    _unlock(camp, quest.unlocks)


def _unlock(camp: Company, prize: Phrase) -> None:
    (id,) = prize.ids
    if unlocks.is_class_open(camp, id) if prize.kind == "class" else id in camp.state.envelopes:
        unlocks.random_scenario(camp)
        unlocks.random_design(camp)
    else:
        rewards.give(camp, [prize])


def upkeep(camp: Company) -> None:
    rewards.open_what_is_due(camp)
    level_up(camp)
    notice_fulfilment(camp)


def duty_of(camp: Company, member: int) -> str:
    """What this player must do before the party goes on, if anything."""
    character = camp.state.characters.get(member)
    if character is None:
        return "make a character"
    if not character.has_chosen_quest:
        return "choose a personal quest"
    if character.must_retire:
        return "retire"
    if cards_offered(camp, character):
        return "choose a new card"
    return "choose a perk" if character.perks_due and perks_left(camp, character) else ""
