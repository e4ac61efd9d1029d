"""Finding quests that can't be won, without playing them."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from tablewright.games.rylio.cards import schema
from tablewright.games.rylio.decks import DECK_SIZE, STARTING_ALLIES
from tablewright.games.rylio.options import USUAL
from tablewright.games.rylio.rules import pieces, script
from tablewright.games.rylio.rules.pieces import Card, Deck, Goal, Quest
from tablewright.games.rylio.rules.script import Condition, Script, Sentence
from tablewright.packs.entries import Entries
from tablewright.packs.problems import Place, Problems

_ON_THE_WAY = (script.ADVANCED, script.STAYED)
_AT_THE_FIRST_REFRESH = (script.ROUND, script.TERRAIN)


def check_goals(
    printings: Sequence[Quest], encounters: Mapping[str, Card], place: Place, problems: Problems
) -> None:
    """`encounters` lacks those with mistakes of their own, which might bring in anything."""
    quest = printings[0]
    named, met = (_reached(quest, encounters, is_strict) for is_strict in (False, True))
    is_foreseeable = all(id in encounters and not encounters[id].is_manual for id in named)
    for goal in quest.goals if is_foreseeable else ():
        at, wanted = place.at("final" if goal.is_final else "objectives"), goal.objective.names
        if wanted and wanted.id not in named:
            fix = "Summon it in the quest's text"
            problems.add(at, f"nothing in the quest brings in {wanted.name}; {fix}")
        elif wanted and wanted.id not in met:
            never = "waits for a terrain or a move that the quest doesn't have"
            problems.object_to(at, f"what would bring in {wanted.name} {never}")
        elif wanted and not _can_be_rescued(encounters[wanted.id], quest):
            problems.object_to(at, f"{wanted.name}'s rescue can't happen in this quest")
        elif goal.objective.kind == script.SLAY and not any(
            _is_enemy(encounters[it]) for it in met
        ):
            problems.object_to(at, "the quest has no enemy to defeat; list some in 'encounters'")
    if quest.loss and (why := next(_why_lost_first(quest, quest.loss), "")):
        problems.object_to(place.at("loss"), f"{quest.loss_text!r} ends the quest {why}")
    for each, cap in zip(printings, USUAL.darkness_caps, strict=True):
        if late := [omen for omen in each.omens if omen.at > cap]:
            why = f"{late[0].name!r} waits for Darkness {late[0].at}, but {cap} loses the quest"
            problems.warn(place.at("events"), why)
            break


def _is_enemy(card: Card) -> bool:
    return card.kind in (pieces.ENEMY, pieces.BOSS)


def _reached(quest: Quest, encounters: Mapping[str, Card], is_strict: bool) -> set[str]:
    """By its deck or any Summon. If it `is_strict`, only by one whose time can come."""
    met: set[str] = set()
    ids = [card.id for card in quest.encounters]
    ids += [card.id for terrain in quest.terrains for card in terrain.encounters]
    scripts = [side.script for it in quest.terrains for side in (it.dark, it.light)]
    scripts += _scripts_of(quest.card)
    while ids or scripts:
        if scripts:
            live = [it for it in scripts.pop().sentences if not is_strict or _can_come(it, quest)]
            effects = [it for each in live for it in each.effects if it.verb == script.SUMMON]
            ids += [it.names.id for it in effects if it.names]
        elif (id := ids.pop()) not in met:
            met.add(id)
            scripts += _scripts_of(encounters[id]) if id in encounters else []
    return met


def _scripts_of(card: Card) -> list[Script]:
    forms = [form.script for form in (card, card.survival, card.death) if form]
    return forms + [lesson.script for lesson in card.lessons]


def _can_come(sentence: Sentence, quest: Quest) -> bool:
    condition, terrains = sentence.condition, len(quest.terrains)
    if condition and condition.measure == script.TERRAIN and condition.least > terrains:
        return False
    return terrains > 1 or sentence.moment not in _ON_THE_WAY


def _can_be_rescued(card: Card, quest: Quest) -> bool:
    return card.kind != pieces.NPC or any(
        effect.verb == script.RESCUE and _can_come(sentence, quest)
        for sentence in card.script.sentences
        for effect in sentence.effects
    )


def _needs_every_terrain(goal: Goal) -> bool:
    return goal.is_final or goal.objective.kind == script.LIGHT_ALL


def _why_lost_first(quest: Quest, loss: Condition) -> Iterator[str]:
    """A Refresh looks for a loss before a win, and the party advances only after one."""
    measure, terrains = loss.measure, len(quest.terrains)
    is_any_party = measure == script.HEROES and loss.least <= 1 and loss.most >= schema.MAX_PARTY
    if is_any_party or (measure in _AT_THE_FIRST_REFRESH and loss.least == 1):
        yield "in its first round"
    goes_all_the_way = any(map(_needs_every_terrain, quest.goals))
    is_on_the_way = {
        script.IS_LIT: loss.least > 0,
        script.TERRAIN: loss.least <= terrains,
        script.ROUND: loss.least <= terrains,
    }
    if goes_all_the_way and is_on_the_way.get(measure):
        yield "before every terrain can be lit"
    for goal in quest.goals if measure == script.ROUND else ():
        rounds = goal.objective.amount.base + terrains * goal.is_final
        if goal.objective.kind == script.SURVIVE and loss.least <= rounds:
            yield f"before {goal.text!r} can be met; make it round {rounds + 1} or later"


def check_light(
    cards: Collection[Card],
    decks: Collection[Deck],
    quests: Mapping[str, Sequence[Quest]],
    entries: Entries,
) -> None:
    """A threshold that no party could reach, even with every Ally in play."""
    if not decks:
        return
    most_made = max(_influence([it.hero, *it.allies, *it.cards]) for it in decks)
    most_built = (1 + STARTING_ALLIES + DECK_SIZE) * max(_influence([card]) for card in cards)
    has_other_light = any(map(_brings_light, cards))
    for id, printings in quests.items():
        place = entries.of(schema.QuestEntry)[id].place.at("terrains")
        for players, quest in enumerate(printings, 1):
            if dark := [it for it in _to_be_lit(quest) if it.threshold > players * most_made]:
                why = (
                    f"{dark[0].name} needs {dark[0].threshold} Influence from a party of {players},"
                    f" whose whole decks hold {players * most_made} at most; lower its threshold"
                )
                sides = [side for it in quest.terrains for side in (it.dark, it.light)]
                is_helped = has_other_light or _brings_light(quest.card, sides)
                is_certain = dark[0].threshold > players * most_built and not is_helped
                (entries.problems.object_to if is_certain else entries.problems.warn)(place, why)
                break


def _to_be_lit(quest: Quest) -> Sequence[pieces.Terrain]:
    if any(map(_needs_every_terrain, quest.goals)):
        return quest.terrains
    return quest.terrains[: any(it.objective.kind == script.PLACE_LIGHT for it in quest.goals)]


def _influence(cards: Sequence[Card]) -> int:
    return sum(card.stats[script.INFLUENCE] for card in cards)


def _brings_light(card: Card, more: Sequence[pieces.Ability] = ()) -> bool:
    scripts = [*_scripts_of(card), *(each.script for each in more)]
    effects = [effect for each in scripts for effect in each.effects()]
    gains = [it.stat for it in effects if it.verb == script.BOOST]
    gains += [bonus.stat for each in scripts for bonus in each.bonuses]
    return (
        card.is_manual
        or script.INFLUENCE in gains
        or any(it.verb == script.PLACE for it in effects)
    )
