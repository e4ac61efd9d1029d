"""Carrying a campaign over to changed packs."""

from tablewright.games.rylio.campaign.state import RylioCamp, ending_of, next_quest, won_quests
from tablewright.games.rylio.library import Library


def adopt(camp: RylioCamp, before: Library) -> None:
    """Decks keep the cards that have gone, for their players to replace."""
    state, content = camp.state, camp.content
    _follow_the_road(camp, before)
    names = state.withdrawn | {id: card.name for id, card in before.cards.items()}
    state.withdrawn = {}
    for member, character in state.characters.items():
        if character.hero not in content.heroes:
            hero = before.heroes[character.hero].name
            raise ValueError(f"{camp.players[member].name} is the {hero}, whom they lack")
        for held in character.deck.piles.values():
            state.withdrawn |= {id: names[id] for id in held if id not in content.cards}


def _follow_the_road(camp: RylioCamp, before: Library) -> None:
    """What is won must stay as it was. The rest may change, and may go on past an ending."""
    state, chapters = camp.state, camp.content.chapters
    road = list(chapters)
    for number, id in enumerate(list(before.chapters)[: state.won]):
        name = before.chapters[id].name
        if id not in chapters:
            raise ValueError(f"the party has won {name}, which their road lacks")
        if road[number] != id:
            early = chapters[road[number]].name
            raise ValueError(f"they put {early} before {name}, which the party has won")
    reached = {*won_quests(camp), next_quest(camp)}
    state.attempts = {id: count for id, count in state.attempts.items() if id in reached}
    if next_quest(camp):
        state.ending = ""
    elif not state.ending:
        state.ending = ending_of(camp)
