"""Spending Glory."""

from tablewright.games.campaigns.state import Refusal
from tablewright.games.rite import decks
from tablewright.games.rite.building import drafts
from tablewright.games.rite.campaign.decks import CharacterBuilder
from tablewright.games.rite.campaign.state import Character, RiteCamp, character_of
from tablewright.games.rite.decks import EXTRA_PRICES, GLORIFIED, MAX_EXTRAS
from tablewright.games.rite.rules.pieces import Card
from tablewright.packs.problems import unknown


def glorify(camp: RiteCamp, member: int, card: str) -> None:
    character = character_of(camp, member)
    plain = _card(camp, card)
    if plain not in glorifiable(camp, character):
        raise Refusal(f"{character.name}'s deck holds no {plain.name} that can be Glorified.")
    _buy(camp, character, camp.content.cards[card + GLORIFIED], plain)


def buy_extra(camp: RiteCamp, member: int, card: str) -> None:
    extra = _card(camp, card)
    if extra not in extras_on_sale(camp):
        raise Refusal(f"{extra.name} is neither a Grace nor a Sacred Rite.")
    _buy(camp, character_of(camp, member), extra)


def glorifiable(camp: RiteCamp, character: Character) -> list[Card]:
    cards = dict.fromkeys(drafts.cards_of(character.deck, camp.content))
    return [card for card in cards if card.id + GLORIFIED in camp.content.cards]


def extras_on_sale(camp: RiteCamp) -> list[Card]:
    cards = camp.content.cards.values()
    return [card for family in EXTRA_PRICES for card in decks.plain_cards(cards, family)]


def price(camp: RiteCamp, card: Card) -> int:
    return camp.options.glorify_cost if decks.is_glorified(card) else EXTRA_PRICES[card.family]


def obstacle(camp: RiteCamp, character: Character, card: Card) -> str:
    """Why this Glorified form or extra card can't be bought."""
    extras = decks.extras(drafts.cards_of(character.deck, camp.content))
    if not decks.is_glorified(card) and len(extras) >= MAX_EXTRAS:
        return f"{character.name} has {MAX_EXTRAS} extra cards already, which is the limit."
    if character.glory < (cost := price(camp, card)):
        return f"{card.name} costs {cost} Glory, and {character.name} has {character.glory}."
    return ""


def _card(camp: RiteCamp, id: str) -> Card:
    if id not in camp.content.cards:
        raise Refusal(unknown("card", id, camp.content.cards))
    return camp.content.cards[id]


def _buy(camp: RiteCamp, character: Character, card: Card, replaced: Card | None = None) -> None:
    if why := obstacle(camp, character, card):
        raise Refusal(why)
    character.glory -= price(camp, card)
    character.bought[card.id] = character.bought.get(card.id, 0) + 1
    if replaced:
        character.deck.add(drafts.CARDS, replaced.id, -1)
        if replaced.family in EXTRA_PRICES:
            character.bought[replaced.id] -= 1
    character.deck.add(drafts.CARDS, card.id)
    CharacterBuilder(camp, character).fill_in(character.deck)
    camp.tell(f"{character.name} spends {price(camp, card)} Glory on {card.name}.")
