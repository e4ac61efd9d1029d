"""The printed pieces as JSON-ready data, for views and the catalogue alike."""

from tablewright.engine.events import Json
from tablewright.games.definition import remembered
from tablewright.games.gloomhaven.cards import printing
from tablewright.games.gloomhaven.cards.goals import printed_goal
from tablewright.games.gloomhaven.rules import scenario, script
from tablewright.games.gloomhaven.rules.pieces import (
    Breed,
    Card,
    Goal,
    HeroClass,
    Item,
    Stats,
    Tactic,
)
from tablewright.games.gloomhaven.rules.scenario import Scenario
from tablewright.games.gloomhaven.rules.script import Action


def action(it: Action) -> Json:
    abilities = [each for ability in it.abilities for each in (ability, *ability.inner)]
    riders = [rider for each in abilities for rider in each.riders]
    riders += [rider for each in abilities for clause in each.clauses for rider in clause.riders]
    shapes = {rider.shape.name: rider.shape for rider in riders if rider.shape}
    lines = len(it.abilities) + bool(it.focus)  # the rest are drawn as marks
    return {
        "text": printing.printed(it),
        "abilities": [] if it.manual else list(printing.lines(it)[:lines]),
        "is_manual": bool(it.manual),
        "infuses": list(it.infuses),
        "xp": it.xp,
        "is_lost": it.is_lost,
        "is_unrecoverable": it.is_unrecoverable,
        "areas": [
            {
                "name": name,
                "hexes": [list(each) for each in shape.hexes],
                "is_melee": shape.is_melee,
            }
            for name, shape in shapes.items()
        ],
    }


@remembered
def card(it: Card) -> Json:
    top, bottom = action(it.top), action(it.bottom)
    return {
        "id": it.id,
        "name": it.name,
        "class": it.owner,
        "level": it.level or "X",
        "initiative": it.initiative,
        "text": f"{top['text']} / {bottom['text']}",
        "top": top,
        "bottom": bottom,
        "is_manual": top["is_manual"] or bottom["is_manual"],
    }


def item(it: Item) -> Json:
    return {
        "id": it.id,
        "name": it.name,
        "slot": it.slot,
        "use": it.use,
        "cost": it.cost,
        "penalty": it.penalty,
        "prosperity": it.prosperity,
        "text": printing.printed(it.action),
        "is_manual": bool(it.action.manual),
        "emblem": it.emblem,
    }


def hero_class(it: HeroClass) -> Json:
    return {
        "id": it.id,
        "name": it.name,
        "emblem": it.emblem,
        "flavor": it.flavor,
        "hand_size": it.hand_size,
        "hit_points": list(it.hit_points),
    }


def goal(it: Goal) -> Json:
    return {"id": it.id, "name": it.name, "checkmarks": it.checkmarks, "text": printed_goal(it)}


def tactic(it: Tactic) -> Json:
    named = {"id": it.id, "name": it.name, "initiative": it.initiative, "shuffles": it.shuffles}
    return named | action(it.action)


def stats(it: Stats) -> Json:
    numbers = {name: getattr(it, name) for name in ("hit_points", "move", "attack", "range")}
    return numbers | {"traits": printing.traits(it)}


def breed(it: Breed) -> Json:
    return {
        "id": it.id,
        "name": it.name,
        "emblem": it.emblem,
        "flavor": it.flavor,
        "specials": [printing.printed(each) for each in it.specials],
        "immunities": script.condition_names(it.immunities),
    }


def aim_of(it: Scenario, breeds: dict[str, Breed]) -> str:
    """The scenario's goal and any way to lose it, in words."""
    name = it.key[it.loss_of].name if it.loss_of in it.key else ""
    losses = {
        scenario.BREACH: f" Lose if a monster reaches {name}.",
        scenario.DEATH: f" Lose if {name} dies.",
        scenario.ROUND: f" Lose after round {it.loss_of}.",
    }
    return _goal_of(it, breeds) + losses.get(it.loss, "")


def _goal_of(it: Scenario, breeds: dict[str, Breed]) -> str:
    if it.goal == scenario.CULL:
        return f"Kill {it.quota} × {breeds[it.goal_of].name}."
    if it.goal == scenario.KILL_ALL:
        return "Kill all enemies."
    if it.goal == scenario.SURVIVE:
        return f"Survive {it.goal_of} round{'s' * (str(it.goal_of) != '1')}."
    spot, is_one = it.key[it.goal_of], len(it.layout.cells_marked(it.goal_of)) == 1
    if it.goal == scenario.LOOT:
        return f"Loot {'the' if is_one else 'every'} goal treasure."
    if it.goal == scenario.ESCORT:
        return f"Bring {spot.name} alive to {it.key[spot.goes_to].name}."
    if spot.kind == scenario.MONSTER:
        return f"Kill {'' if is_one else 'every '}{breeds[spot.name].name}."
    return f"Destroy {'the' if is_one else 'every'} {spot.name}."
