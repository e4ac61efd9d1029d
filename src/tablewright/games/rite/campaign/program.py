"""The program in downtime: as the Dragon, and as a player."""

from tablewright.games.campaigns.state import Refusal
from tablewright.games.rite import decks
from tablewright.games.rite.building import drafts
from tablewright.games.rite.building.advice import Adviser
from tablewright.games.rite.campaign import dragon, encounters, glory
from tablewright.games.rite.campaign.characters import marked, realign_ally, take_ready_made
from tablewright.games.rite.campaign.decks import CharacterBuilder, refit
from tablewright.games.rite.campaign.state import (
    MAX_LEVEL,
    Character,
    RiteCamp,
    characters,
    party,
)
from tablewright.games.rite.rules.pieces import SACRED, Card

_ENDING = (
    "With {last} behind you, the Dragon looks for another quarrel, and finds none. "
    "It scuffs out the circle with its tail, says that it has seen worse, and goes to sleep. "
    "Coming from the Dragon, that is a coronation."
)


def tend_as_dragon(camp: RiteCamp) -> None:
    for member, character in characters(camp).items():
        if character.has_earned_level and character.level < MAX_LEVEL:
            dragon.raise_level(camp, member)
        if character.request:
            _answer(camp, member)
    if not party(camp):
        for member in marked(camp):
            dragon.realign(camp, member)
    last = encounters.saga(camp)[-1]
    if last in camp.state.won and not camp.state.ending:
        dragon.close_chronicle(camp, _ENDING.format(last=camp.content.encounters[last].name))


def _answer(camp: RiteCamp, member: int) -> None:
    """It grants whatever the house rules still allow."""
    character = camp.state.characters[member]
    request = character.request
    try:
        dragon.grant_request(camp, member)
    except Refusal as why:
        character.request = request
        dragon.refuse_request(camp, member, str(why))


def tend_as_player(camp: RiteCamp, member: int) -> None:
    if member not in characters(camp):
        taken = [each.name for each in characters(camp).values()]
        sheets = camp.content.characters.values()
        take_ready_made(camp, member, min(sheets, key=lambda it: taken.count(it.name)).id)
    character = camp.state.characters[member]
    if CharacterBuilder(camp, character).faults(character.deck):
        refit(camp, character, {})
    if member in party(camp):
        for ally in marked(camp):
            realign_ally(camp, member, ally)
    while card := _next_purchase(camp, character):
        if decks.is_glorified(card):
            glory.glorify(camp, member, decks.plain_id(card))
        else:
            glory.buy_extra(camp, member, card.id)


def _next_purchase(camp: RiteCamp, character: Character) -> Card | None:
    """A Sacred Rite, then Glorified forms by what they gain, then whatever is left."""
    cards = camp.content.cards
    forms = [cards[it.id + decks.GLORIFIED] for it in glory.glorifiable(camp, character)]
    on_sale = [*forms, *glory.extras_on_sale(camp)]
    affordable = [card for card in on_sale if not glory.obstacle(camp, character, card)]
    if not affordable:
        return None
    worth = Adviser(camp.content, camp.options).worth
    deck = drafts.cards_of(character.deck, camp.content)
    wants_sacred = all(card.family != SACRED for card in deck)

    def appeal(card: Card) -> tuple[int, int, int]:
        if card in forms:
            return 1, 0, worth(card) - worth(cards[decks.plain_id(card)])
        return 2 * (wants_sacred and card.family == SACRED), -deck.count(card), worth(card)

    return max(affordable, key=appeal)
