"""Setting out on a quest, and coming back from it."""

from tablewright.engine.result import WIN
from tablewright.games.campaigns.contract import Fight, Outcome
from tablewright.games.campaigns.state import Refusal
from tablewright.games.decks import lists
from tablewright.games.rylio.building.builder import RylioBuilder
from tablewright.games.rylio.building.drafts import deck_of
from tablewright.games.rylio.campaign.decks import packed
from tablewright.games.rylio.campaign.state import (
    MILESTONE,
    RylioCamp,
    chosen_quest,
    ending_of,
    has_character,
    next_quest,
    won_quests,
)
from tablewright.games.rylio.cards.schema import MAX_PARTY
from tablewright.games.rylio.decks import dark_cards
from tablewright.packs.problems import unknown


def choose_quest(camp: RylioCamp, quest: str) -> None:
    """The next, or one that is won."""
    chapters = camp.content.chapters
    if quest not in chapters:
        raise Refusal(unknown("quest", quest, chapters))
    is_won = quest in won_quests(camp)
    if not is_won and quest != next_quest(camp):
        raise Refusal(f"{chapters[quest].name} is still dark. Win the quests before it first.")
    camp.state.replay = quest if is_won else ""


def starting_darkness(camp: RylioCamp) -> tuple[int, int]:
    """With its cap, for those who are present and have a deck."""
    drafts = [packed(camp, each)[0] for each in camp.present if has_character(camp, each)]
    darkness = sum(dark_cards(deck_of(camp.content, draft)) for draft in drafts)
    return darkness, camp.options.darkness_caps[party_size(camp) - 1]


def party_size(camp: RylioCamp) -> int:
    """The nearest that a quest has numbers for."""
    return min(max(len(camp.present), 1), MAX_PARTY)


def fight(camp: RylioCamp) -> Fight:
    party = camp.present
    if not (quest := chosen_quest(camp)):
        raise Refusal("The story is told. Choose any quest on the road to play it again.")
    if not party:
        raise Refusal("Everyone is sitting out.")
    if len(party) > MAX_PARTY:
        raise Refusal(f"A party is at most {MAX_PARTY}, so {len(party) - MAX_PARTY} must sit out.")
    _require_heroes(camp)
    builder, decks = RylioBuilder(camp.content, camp.options.limits), []
    for member in party:
        draft, faults = packed(camp, member)
        if faults:
            raise Refusal(f"{camp.players[member].name}'s deck is not legal. {faults[0]}")
        decks.append(lists.written(builder, draft))
    darkness, cap = starting_darkness(camp)
    if darkness >= cap:
        raise Refusal(
            f"The Darkness would start at {darkness}, and its cap is {cap}. Leave out Dark cards."
        )
    return Fight(quest, party, {"decks": decks})


def _require_heroes(camp: RylioCamp) -> None:
    holders: dict[str, str] = {}
    # People first, since the bots wait for them.
    for member in sorted(camp.present, key=lambda each: camp.players[each].is_bot):
        name = camp.players[member].name
        if not has_character(camp, member):
            wanted = "a Trade" if member in camp.state.characters else "a hero"
            raise Refusal(f"{name} has yet to choose {wanted}.")
        hero = camp.content.heroes[camp.state.characters[member].hero].name
        if hero in holders:
            raise Refusal(f"{holders[hero]} and {name} are both the {hero}, so one must sit out.")
        holders[hero] = name


def settle(camp: RylioCamp, outcome: Outcome) -> None:
    state, quest, result = camp.state, outcome.scenario, outcome.result
    title, is_won = camp.content.quests[quest][0].card.name, result.outcome == WIN
    is_replay = quest != next_quest(camp)
    if is_replay:
        camp.begin_chapter(f"{title}, again")
    else:
        chapter = camp.content.chapters[quest]
        attempt = state.attempts[quest] = state.attempts.get(quest, 0) + 1
        camp.begin_chapter(
            title if attempt == 1 else f"{title}, attempt {attempt}",
            chapter.before if attempt == 1 else "",
            chapter.after if is_won else chapter.defeat,
        )
    camp.tell(f"{'Won' if is_won else 'Lost'} in round {result.rounds}.")
    _record_party(camp, outcome.members)
    if not is_won:
        camp.tell(f"{result.reason[:1].upper()}{result.reason[1:].rstrip('.')}.")
        camp.tell("It costs nothing, and you may try again at once.")
    elif is_replay:
        state.replay = ""
    else:
        _advance(camp)


def _record_party(camp: RylioCamp, members: list[int]) -> None:
    names = []
    for member in members:
        if character := camp.state.characters.get(member):
            character.trades_played = len(character.trades)
            hero = camp.content.heroes[character.hero].name
            names.append(f"{camp.players[member].name} the {hero}")
    camp.tell(f"The party: {', '.join(names)}.")


def _advance(camp: RylioCamp) -> None:
    state, chapters = camp.state, camp.content.chapters
    state.won += 1
    if state.won == MILESTONE:
        camp.tell("Every player has earned a second Trade.")
    if following := next_quest(camp):
        camp.tell(f"The road is open to {chapters[following].name}.")
    else:
        state.ending = ending_of(camp)
