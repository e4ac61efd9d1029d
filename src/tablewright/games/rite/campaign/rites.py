"""Seating the next Rite, guessing how it will go, and writing the last into the chronicle."""

from collections import Counter
from functools import lru_cache

from tablewright.engine.bot import Playout
from tablewright.engine.events import Json
from tablewright.engine.result import DRAW, LOSS, WIN
from tablewright.games.campaigns.contract import Fight, Outcome
from tablewright.games.campaigns.state import Refusal
from tablewright.games.decks import lists
from tablewright.games.rite.bot import HeuristicBot
from tablewright.games.rite.campaign.decks import CharacterBuilder
from tablewright.games.rite.campaign.encounters import Billing, upcoming
from tablewright.games.rite.campaign.state import RiteCamp, characters, party
from tablewright.games.rite.cards.schema import MAX_PARTY
from tablewright.games.rite.library import Library
from tablewright.games.rite.options import RiteOptions
from tablewright.games.rite.rules.board import Board
from tablewright.games.rite.rules.fighter import FOES, PARTY
from tablewright.games.rite.ruleset import RiteRules

TRIALS = 20
_TRIAL_ROUNDS = 30
_RESULTS = {WIN: "Won", LOSS: "Lost", DRAW: "Drawn"}


def next_rite(camp: RiteCamp) -> Fight:
    people_first = sorted(camp.present, key=lambda member: camp.players[member].is_bot)
    for member in people_first:
        if member not in characters(camp):
            raise Refusal(f"{camp.players[member].name} has yet to make a character.")
    if not camp.present:
        raise Refusal("Everyone is sitting out.")
    if not (members := list(party(camp))):
        raise Refusal("Nobody can Engage until the Dragon realigns them.")
    if len(members) > MAX_PARTY:
        raise Refusal(f"A Rite has room for {MAX_PARTY} characters, so someone must sit out.")
    for character in party(camp).values():
        if faults := CharacterBuilder(camp, character).faults(character.deck):
            raise Refusal(f"{character.name}'s deck is not ready. {faults[0]}")
    encounter, state = upcoming(camp), camp.state
    by_hand = state.dragon_runs_foes and camp.master is not None and not camp.master.is_bot
    options = encounter.options | {"stakes": state.stakes, "dragon": by_hand}
    return Fight(encounter.scenario, members, options | {"decks": _deck_lists(camp)})


def _deck_lists(camp: RiteCamp) -> list[str]:
    return [lists.written(CharacterBuilder(camp, it), it.deck) for it in party(camp).values()]


def trial_wins(camp: RiteCamp, encounter: Billing) -> int | None:
    """Of TRIALS Rites in which bots play the party's own decks. None if the party isn't ready."""
    try:
        fight = next_rite(camp)
    except Refusal:
        return None
    options: Json = encounter.options | {"decks": fight.options["decks"]}
    options["round_limit"] = min(_TRIAL_ROUNDS, camp.options.round_limit)
    terms = camp.options.model_copy(update=options).model_dump_json()
    return _trial_wins(camp.content, encounter.scenario, terms)


@lru_cache(maxsize=64)
def _trial_wins(library: Library, scenario: str, terms: str) -> int:
    options = RiteOptions.model_validate_json(terms)
    rules = RiteRules(library, scenario, len(options.decks), options)
    playout = Playout([HeuristicBot()] * len(rules.seats))
    return sum(playout.run(rules.start(seed)).outcome == WIN for seed in range(TRIALS))


def settle(camp: RiteCamp, outcome: Outcome) -> None:
    board: Board = outcome.state.board
    state, encounter, result = camp.state, upcoming(camp), outcome.result
    heroes = [each for each in board.fighters if each.side == PARTY]
    foes = Counter(each.sheet.name for each in board.fighters if each.side == FOES)
    state.rites += 1
    camp.begin_chapter(f"Rite {state.rites}: {encounter.name}", encounter.story)
    if board.terms.stakes:
        camp.tell(f"Stakes: {board.terms.stakes}")
    camp.tell(f"Party: {', '.join(each.name for each in heroes)}.")
    camp.tell(f"Foes: {', '.join(f'{n} × {it}' if n > 1 else it for it, n in foes.items())}.")
    camp.tell(f"{_RESULTS[result.outcome]} in round {result.rounds}. {result.reason}.")
    fallen = [each.name for each in heroes if each.defeated]
    camp.tell(f"Fell: {', '.join(fallen)}." if fallen else "Nobody in the party fell.")
    for member, hero in zip(outcome.members, heroes, strict=True):
        character = state.characters[member]
        character.rites += 1
        character.must_realign = hero.defeated
        character.has_earned_level |= result.outcome == WIN and hero.engaged
    if result.outcome == WIN:
        state.won[encounter.id] = state.won.get(encounter.id, 0) + 1
        state.chosen = state.stakes = ""
