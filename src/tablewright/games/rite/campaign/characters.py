"""What a player does for their own character: making it, asking for change, and realigning."""

from collections import Counter

from tablewright.games.campaigns.state import Refusal
from tablewright.games.decks.builder import MAX_DECK_NAME, Draft
from tablewright.games.naming import checked_words
from tablewright.games.rite.building import choosing, drafts
from tablewright.games.rite.campaign.decks import character_or_sketch, refit, require_sound
from tablewright.games.rite.campaign.state import (
    MAX_WORDS,
    Character,
    Mana,
    Request,
    RiteCamp,
    character_of,
    characters,
)
from tablewright.games.rite.decks import costs_glory
from tablewright.packs.problems import unknown

EMBLEMS = (
    *("player", "knight-helmet", "hood", "crown", "arcane-mask", "bird-mask", "wolf-head", "fox"),
    *("raven", "lion", "wyvern", "feathered-wing", "battered-axe", "daggers", "heavy-shield"),
    *("crystal-wand", "lantern-flame", "pine-tree", "monster-skull", "moon-sun"),
)


def create_character(camp: RiteCamp, member: int, name: str, emblem: str = EMBLEMS[0]) -> None:
    """With the Aspect and Mana that `edit_deck` has chosen so far."""
    character = _unmade(camp, member)
    if emblem not in EMBLEMS:
        raise Refusal(unknown("emblem", emblem, EMBLEMS))
    require_sound(camp, *drafts.nature(character.deck))
    character.deck.name = checked_words("A character's name", name, MAX_DECK_NAME)
    character.deck.choices[drafts.EMBLEM] = emblem
    _welcome(camp, member, character)


def take_ready_made(camp: RiteCamp, member: int, character: str) -> None:
    """Whatever Glory its pack has spent on it is a gift."""
    _unmade(camp, member)
    sheets = camp.content.characters
    if character not in sheets:
        raise Refusal(unknown("character", character, sheets))
    gifts = Counter(card.id for card in sheets[character].deck if costs_glory(card))
    made = Character(deck=drafts.draft_of(sheets[character]), bought=gifts)
    refit(camp, made, {})
    _welcome(camp, member, made)


def _unmade(camp: RiteCamp, member: int) -> Character:
    character = character_or_sketch(camp, member)
    if character.is_made:
        raise Refusal(f"This player already has a character: {character.name}.")
    return character


def _welcome(camp: RiteCamp, member: int, character: Character) -> None:
    character.is_made = True
    camp.state.characters[member] = character
    camp.tell(f"{character.name} steps into the circle, as {described(character.deck)}.")


def described(it: Draft | Request) -> str:
    aspect, mana = drafts.nature(it) if isinstance(it, Draft) else (it.aspect, it.mana)
    return f"{aspect.title()} with {drafts.mana_in_words(mana)}"


def request_change(
    camp: RiteCamp,
    member: int,
    aspect: str,
    white: Mana = 0,
    blue: Mana = 0,
    red: Mana = 0,
    black: Mana = 0,
    green: Mana = 0,
    plea: str = "",
) -> None:
    character, mana = character_of(camp, member), (white, blue, red, black, green)
    if character.request:
        raise Refusal(f"{character.name} has asked already. Withdraw that request first.")
    try:
        aspect = choosing.aspect_named(aspect)
    except ValueError as error:
        raise Refusal(str(error)) from error
    require_sound(camp, aspect, mana)
    if (aspect, mana) == drafts.nature(character.deck):
        raise Refusal(f"{character.name} is that already. Change the Aspect or some Mana first.")
    character.request = Request(aspect=aspect, mana=mana, plea=any_words("A plea", plea))


def withdraw_request(camp: RiteCamp, member: int) -> None:
    character_of(camp, member).request = None


def realign_ally(camp: RiteCamp, member: int, ally: int) -> None:
    helper = character_of(camp, member)
    if helper.must_realign:
        raise Refusal(f"{helper.name} needs realigning too. It takes an ally, or the Dragon.")
    clear_mark(camp, ally, helper.name)


def clear_mark(camp: RiteCamp, member: int, helper: str) -> None:
    character = character_of(camp, member)
    if not character.must_realign:
        raise Refusal(f"{character.name} needs no realigning.")
    character.must_realign = False
    camp.tell(f"{helper} sits a while with {character.name}, who is realigned.")


def marked(camp: RiteCamp) -> list[int]:
    return [member for member, each in characters(camp).items() if each.must_realign]


def any_words(what: str, text: str, most: int = MAX_WORDS) -> str:
    """Or none."""
    return checked_words(what, text, most) if text.strip() else ""
