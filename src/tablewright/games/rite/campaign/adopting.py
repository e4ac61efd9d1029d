"""Carrying a campaign over to packs that have changed."""

from tablewright.games.campaigns.state import Refusal
from tablewright.games.rite import decks
from tablewright.games.rite.building import drafts
from tablewright.games.rite.campaign import glory
from tablewright.games.rite.campaign.decks import CharacterBuilder
from tablewright.games.rite.campaign.state import MAX_GLORY, Character, RiteCamp
from tablewright.games.rite.library import Library


def adopt(camp: RiteCamp, before: Library) -> None:
    state, library = camp.state, camp.content
    for own in state.kept.values():
        for foe in own.foes:
            if foe not in library.foes:
                raise Refusal(
                    f"The Dragon's encounter {own.name} has {before.foes[foe].name}, which those "
                    "packs lack. Forget that encounter first, or put the foe back."
                )
    state.bench = [foe for foe in state.bench if foe in library.foes]
    encounters = library.encounters.keys() | state.kept.keys()
    if state.chosen not in encounters:
        state.chosen = ""
    gone = state.won.keys() - encounters
    for character in state.characters.values():
        builder = CharacterBuilder(camp, character)
        _refund(camp, builder, character, before)
        _keep_new_extras(builder, character)
        builder.fill_in(character.deck)
        gone |= drafts.held(character.deck).keys() - builder.names().keys()
    state.gone = sorted(gone)


def _refund(
    camp: RiteCamp, builder: CharacterBuilder, character: Character, before: Library
) -> None:
    """For what Glory bought and can no longer buy. A lost Glorified form turns plain."""
    deck = character.deck
    for id, count in list(character.bought.items()):
        is_known = id in builder.names()
        if is_known and decks.costs_glory(camp.content.cards[id]):
            continue
        card, held = before.cards[id], drafts.held(deck)[id]
        del character.bought[id]
        if held and not is_known:
            deck.add(drafts.CARDS, id, -held)
            if decks.is_glorified(card):
                deck.add(drafts.CARDS, decks.plain_id(card), held)
        if count:
            refund = count * glory.price(camp, card)
            character.glory = min(MAX_GLORY, character.glory + refund)
            camp.tell(f"{card.name} is no longer sold, so {character.name} regains {refund} Glory.")


def _keep_new_extras(builder: CharacterBuilder, character: Character) -> None:
    """A card in the deck that has become a Grace or a Sacred Rite is a gift."""
    gifts = builder.unearned(character.deck)
    for id, count in gifts.items():
        character.bought[id] = character.bought.get(id, 0) + count
    cards = builder.library.cards
    extras = decks.extras(cards[id] for id, n in character.bought.items() for _ in range(n))
    if len(extras) > decks.MAX_EXTRAS:
        names = ", ".join(dict.fromkeys(card.name for card in extras))
        raise Refusal(
            f"With those packs, {character.name} would have more than {decks.MAX_EXTRAS} Graces "
            f"and Sacred Rites: {names}. Take the changed card out of the deck first."
        )
