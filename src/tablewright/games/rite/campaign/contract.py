"""Rite of the Dragon's campaign, as the shared framework asks for it."""

from collections import Counter

from tablewright.engine.events import Json
from tablewright.games.campaigns.contract import CampaignRules, Fight, Outcome, Page, Viewer
from tablewright.games.campaigns.deeds import deeds_of
from tablewright.games.campaigns.state import MASTER, Refusal
from tablewright.games.decks.builder import MAX_DECK_NAME
from tablewright.games.naming import checked_words
from tablewright.games.rite import decks
from tablewright.games.rite.building import choosing, drafts
from tablewright.games.rite.campaign import (
    adopting,
    characters,
    dragon,
    encounters,
    glory,
    program,
    rites,
    views,
)
from tablewright.games.rite.campaign.decks import CharacterBuilder, edit_deck
from tablewright.games.rite.campaign.state import Character, RiteCamp, Saga
from tablewright.games.rite.library import Library
from tablewright.games.rite.rules.pieces import ASPECTS, COLORS

_OPENING = (
    "In Sanctuary, no quarrel is settled by a brawl. Somebody draws a circle, the stakes are said "
    "aloud, and the Dragon comes to watch. It has been a slow century, and the Dragon has heard "
    "that you are promising."
)
_VIEWS = {
    "circle": views.circle,
    "character": views.character,
    "deck": views.deck,
    "glory": views.glory_shop,
    "dragon": views.dragon,
}


class RiteCampaign(CampaignRules[RiteCamp]):
    state = Saga
    master = "the Dragon"
    pitch = (
        "Make a character, build a deck around your Mana, and win Glory to spend on it. "
        "The program tells a saga, or one of you is the Dragon."
    )
    pages = (
        Page("circle", "Circle"),
        Page("character", "Character", is_personal=True),
        Page("deck", "Decks", is_personal=True),
        Page("glory", "Glory", is_personal=True),
        Page("dragon", "Dragon"),
        Page("journal", "Chronicle"),
    )
    deeds = deeds_of(
        "player",
        characters.create_character,
        characters.take_ready_made,
        characters.request_change,
        characters.withdraw_request,
        characters.realign_ally,
        edit_deck,
        glory.glorify,
        glory.buy_extra,
    ) | deeds_of(
        "master",
        dragon.raise_level,
        dragon.award_glory,
        dragon.grant_request,
        dragon.refuse_request,
        dragon.realign,
        dragon.close_chronicle,
        encounters.choose_encounter,
        encounters.set_stakes,
        encounters.run_foes,
        encounters.add_foe,
        encounters.remove_foe,
        encounters.keep_encounter,
        encounters.copy_encounter,
        encounters.forget_encounter,
    )

    def found(self, camp: RiteCamp) -> None:
        _require_enough(camp.content)
        first = camp.state.journal[0]
        first.title, first.story = "The circle is drawn", [_OPENING]

    def has_character(self, camp: RiteCamp, member: int) -> bool:
        return member in camp.state.characters and camp.state.characters[member].is_made

    def tend(self, camp: RiteCamp, member: int) -> None:
        if member == MASTER:
            program.tend_as_dragon(camp)
        else:
            program.tend_as_player(camp, member)

    def dismiss(self, camp: RiteCamp, member: int) -> None:
        character = camp.state.characters.pop(member, None)
        if character and character.is_made:
            camp.tell(f"{character.name} leaves the circle for good.")

    def fight(self, camp: RiteCamp) -> Fight:
        return rites.next_rite(camp)

    def settle(self, camp: RiteCamp, outcome: Outcome) -> None:
        rites.settle(camp, outcome)

    def standing(self, camp: RiteCamp) -> str:
        state = camp.state
        if not state.rites:
            return "Before the first Rite"
        tally = f"{sum(state.won.values())} of {state.rites} Rite{'s' * (state.rites > 1)} won"
        return f"The story is told: {tally}" if state.ending else tally

    def view(self, camp: RiteCamp, page: str, viewer: Viewer) -> Json:
        return _VIEWS[page](camp, viewer) if page in _VIEWS else {}

    def adopt(self, camp: RiteCamp, before: Library) -> None:
        _require_enough(camp.content)
        adopting.adopt(camp, before)

    def check(self, camp: RiteCamp) -> None:
        state, library = camp.state, camp.content
        if not state.characters.keys() <= camp.players.keys():
            raise ValueError("a character belongs to no player")
        for character in state.characters.values():
            _check_character(camp, character)
        for foe in (*state.bench, *(foe for each in state.kept.values() for foe in each.foes)):
            if foe not in library.foes:
                raise KeyError(foe)
        for id in filter(None, (state.chosen, *(state.won.keys() - set(state.gone)))):
            encounters.billing(camp, id)


def _require_enough(library: Library) -> None:
    if not (library.encounters and library.characters):
        raise Refusal("A campaign needs packs that hold an encounter and a character.")


def _check_character(camp: RiteCamp, character: Character) -> None:
    builder, deck = CharacterBuilder(camp, character), character.deck
    if deck.choices.keys() - {drafts.EMBLEM} != {drafts.ASPECT, *COLORS}:
        raise ValueError("a character's choices are not an Aspect and five Mana Values")
    for color in COLORS:
        choosing.mana_value(deck.choices[color])
    for aspect in (deck.choices[drafts.ASPECT], character.request and character.request.aspect):
        if aspect is not None and aspect not in ASPECTS:
            raise KeyError(aspect)
    held = [id for pile in deck.piles.values() for id in pile if id not in camp.state.gone]
    for id in (*character.bought, *held):
        if id not in builder.names():
            raise KeyError(id)
    if builder.unearned(deck):
        raise ValueError("a deck holds cards that no Glory bought")
    cards = [camp.content.cards[id] for id in Counter(character.bought).elements()]
    if len(decks.extras(cards)) > decks.MAX_EXTRAS:
        raise ValueError(f"a character has more than {decks.MAX_EXTRAS} extra cards")
    if not all(map(decks.costs_glory, cards)):
        raise ValueError("a character has bought a card that is not for sale")
    if character.is_made:
        checked_words("A character's name", character.name, MAX_DECK_NAME)
