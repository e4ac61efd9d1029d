"""What the Dragon grants, refuses and ends."""

from typing import Annotated

from pydantic import Field

from tablewright.games.campaigns.state import Refusal
from tablewright.games.naming import checked_words
from tablewright.games.rite.building import drafts
from tablewright.games.rite.campaign.characters import any_words, clear_mark, described
from tablewright.games.rite.campaign.decks import refit, require_sound
from tablewright.games.rite.campaign.state import (
    MAX_GLORY,
    MAX_LEVEL,
    MAX_WORDS,
    Character,
    Request,
    RiteCamp,
    character_of,
)


def raise_level(camp: RiteCamp, member: int) -> None:
    character = character_of(camp, member)
    if character.level == MAX_LEVEL:
        raise Refusal(f"No Aspect rises past level {MAX_LEVEL}.")
    character.level += 1
    character.has_earned_level = False
    glory = _give(character, camp.options.glory_per_level)
    aspect = character.deck.choices[drafts.ASPECT].title()
    camp.tell(f"{character.name}'s {aspect} rises to level {character.level}, for {glory} Glory.")


def award_glory(
    camp: RiteCamp, member: int, glory: Annotated[int, Field(ge=1, le=MAX_GLORY)] = 1
) -> None:
    character = character_of(camp, member)
    camp.tell(f"The Dragon awards {character.name} {_give(character, glory)} Glory.")


def _give(character: Character, glory: int) -> int:
    """As much of it as can be held."""
    given = min(glory, MAX_GLORY - character.glory)
    character.glory += given
    return given


def grant_request(camp: RiteCamp, member: int) -> None:
    character, request = _take_request(camp, member)
    require_sound(camp, request.aspect, request.mana)
    choices = {drafts.ASPECT: request.aspect, "mana": drafts.mana_in_words(request.mana)}
    refit(camp, character, choices)
    camp.tell(f"The Dragon lets {character.name} become {described(request)}.")


def refuse_request(camp: RiteCamp, member: int, reason: str = "") -> None:
    character, request = _take_request(camp, member)
    said = f" “{any_words('A reason', reason)}”" if reason.strip() else ""
    camp.tell(f"The Dragon will not let {character.name} become {described(request)}.{said}")


def _take_request(camp: RiteCamp, member: int) -> tuple[Character, Request]:
    character = character_of(camp, member)
    request, character.request = character.request, None
    if request is None:
        raise Refusal(f"{character.name} has asked for nothing.")
    return character, request


def realign(camp: RiteCamp, member: int) -> None:
    clear_mark(camp, member, "The Dragon")


def close_chronicle(camp: RiteCamp, ending: str) -> None:
    if camp.state.ending:
        raise Refusal("The chronicle has its ending already.")
    camp.state.ending = checked_words("An ending", ending, MAX_WORDS)
    camp.begin_chapter("The end", camp.state.ending)
