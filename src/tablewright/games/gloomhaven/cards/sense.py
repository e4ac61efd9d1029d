"""Text that parses but could not work where it is printed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tablewright.games.gloomhaven.cards import printing
from tablewright.games.gloomhaven.rules import script
from tablewright.games.gloomhaven.rules.pieces import Item, Modifier
from tablewright.games.gloomhaven.rules.script import Ability, Action, Rider, Test
from tablewright.packs.grammar import TextError

_FOR_MONSTERS = (
    script.ATTACK,
    script.MOVE,
    script.HEAL,
    script.SHIELD,
    script.RETALIATE,
    script.LOOT,
    script.DAMAGE,
    script.APPLY,
    script.TRAP,
    script.SUMMON,
    script.BONUS,
    script.INFUSE,
)
_NEED_A_RECIPIENT = (script.SHIELD, script.RETALIATE)
_ON_ENEMIES = (script.KILL, script.MARK, script.TRANSFER)
_ON_NO_FIGURE = (
    script.MOVE,
    script.TELEPORT,
    script.LOOT,
    script.REORDER,
    script.TRAP,
    script.REMOVE_TRAP,
    script.CREATE,
    script.DESTROY,
    script.SHIFT,
    script.SUMMON,
    script.SPECIAL,
)
_ON_ONE_AT_MOST = (script.SWAP_ALLY, script.SWAP_ENEMY, script.TELEPORT, script.REORDER)
_FOR_ATTACKS = (script.PIERCE, script.ADVANTAGE, script.DRAIN)
_ON_MODIFIERS = (
    script.CONDITION,
    script.PUSH,
    script.PULL,
    script.PIERCE,
    script.ADD_TARGET,
    script.INFUSE,
    script.HEAL_SELF,
    script.SHIELD_SELF,
)


def flaws_of_half(action: Action) -> Iterator[str]:
    yield from _of_any(action)
    if action.focus:
        yield "only a monster has a focus"
    for ability in _all(action):
        if ability.is_relative or ability.is_elite or ability.verb == script.SPECIAL:
            yield "only a monster has a Special, an elite summon, or a signed Move or Attack"
        if ability.lasting and ability.lasting.duration == script.ON_USE:
            yield "only an item says 'During' or 'When' before its colon"


def flaws_of_tactic(action: Action, specials: int) -> Iterator[str]:
    yield from _of_any(action)
    if action.xp or action.is_lost:
        yield "a monster earns no XP and loses no cards"
    for ability in action.abilities:
        if ability.verb == script.SPECIAL:
            if not 1 <= ability.amount <= specials:
                yield f"there is no Special {ability.amount} here"
        elif ability.verb == script.EITHER:
            yield "a monster makes no choices, so its card takes no 'or'"
        elif ability.verb not in _FOR_MONSTERS:
            yield f"a monster can't {_doing(ability)}"
        elif ability.lasting and (ability.lasting.duration != script.ROUND or ability.inner):
            yield "a monster's bonus lasts for the round, and sets nothing off"
        elif ability.lasting and ability.lasting.moment == script.GUARD:
            yield "only a character can suffer damage for its allies"
        elif ability.only and ability.verb == script.ATTACK and ability.scope is None:
            yield "a monster attacks its focus, so its attack takes no 'only if'"
        elif ability.scope and ability.scope.around == script.PATH:
            yield "a monster doesn't plan whom it moves through"
        elif any(script.RANGE in (each.kind, each.name) for each in _for_some_targets(ability)):
            yield "a monster plans by its Range, so that can't wait on an 'if'"


def _doing(ability: Ability) -> str:
    words = printing.ability(Ability(ability.verb, ability.amount, name=ability.name))
    return words[0].lower() + words[1:]


def flaws_of_everyones(action: Action) -> Iterator[str]:
    yield from _of_any(action)
    if action != Action(action.abilities) or any(
        it.inner or it.lasting is None or it.lasting.duration != script.PERSISTENT
        for it in action.abilities
    ):
        yield "needs bonuses that set nothing off, such as 'Persistent: your moves gain -1 Move'"


def doubts_of_half(action: Action) -> Iterator[str]:
    """What can be played, but is probably not meant."""
    if not action.is_lost and any(it.lasting and it.lasting.charges for it in action.abilities):
        yield "a card with charges is lost once they are used; add 'Lost.' so that it says so"
    for ability in _all(action):
        riders = [*ability.riders, *(each for it in ability.clauses for each in it.riders)]
        for rider in riders if ability.verb != script.BONUS else ():
            needed = script.ATTACK if rider.kind in _FOR_ATTACKS else ability.verb
            if rider.kind == script.MORE and rider.name != script.RANGE:
                needed = rider.name
            if needed != ability.verb:
                words = printing.riders([rider])
                yield f"{words} does nothing here; put it in the sentence of the {needed}"


def recovers_losses(action: Action) -> bool:
    """And may itself be recovered."""
    return not action.is_unrecoverable and any(
        (each.verb, each.name) == (script.RECOVER, script.LOST) for each in _all(action)
    )


def flaws_of_item(item: Item) -> Iterator[str]:
    if item.action.manual:
        return
    yield from _of_any(item.action)
    bonuses = [each.lasting for each in item.action.abilities if each.lasting]
    if bonuses and len(item.action.abilities) > 1:
        yield _how_to_join(*item.action.abilities)
        return
    if not bonuses:
        yield "an item has one line that says when it works, such as 'During your turn: ...'"
        return
    if bonuses[0].duration in (script.ROUND, script.AUGMENT):
        yield "an item's bonus is Persistent, or has charges"
    is_boundless = bonuses[0].moment in (script.TURN, script.SHIELD) or bonuses[0].charges
    if is_boundless and not item.use and bonuses[0].duration != script.PERSISTENT:
        yield "this item needs to be spent or consumed, or it could be used without end"
    if not item.action.is_unrecoverable and script.REFRESH in [e.verb for e in _all(item.action)]:
        yield "an item that refreshes items must be Unrecoverable, or it could refresh itself"


def _how_to_join(first: Ability, *rest: Ability) -> str:
    can_follow = not any(it.lasting or it.inner or it.needs or it.after_kill for it in rest)
    if not (first.inner and can_follow):
        return "an item has only one line, so keep one of these or make an item of each"
    joined = printing.ability(replace(first, inner=(*first.inner, *rest)))
    return f"an item has only one line; join its abilities with 'then', as in '{joined}'"


def flaws_of_modifier(card: Modifier) -> Iterator[str]:
    if any(rider.kind not in _ON_MODIFIERS for rider in card.riders):
        yield f"a modifier card can't be {card.name!r}"


def _of_any(action: Action) -> Iterator[str]:
    if not (action.abilities or action.manual):
        yield "needs at least one ability"
    if action.abilities and action.abilities[0].after_kill:
        yield "'If the target dies' needs an ability before it, such as an Attack"
    for line in action.abilities:
        is_answer = line.lasting and line.lasting.moment == script.ATTACKED
        scopes = [each.scope for each in (line, *line.inner) if each.scope]
        if not is_answer and any(scope.around == script.ATTACKER for scope in scopes):
            yield "'the attacker' needs a bonus such as 'Round: when you are attacked, ...'"
    for ability in _all(action):
        scope = ability.scope
        if ability.verb == script.ATTACK and scope and scope.who != script.ENEMIES:
            yield "an attack falls only on enemies; use Damage for anyone else"
        if ability.verb == script.CONTROL and scope and scope.who != script.ENEMIES:
            yield "only enemies can be controlled"
        if ability.verb in _ON_ENEMIES and scope and scope.who != script.ENEMIES:
            yield f"{ability.verb.capitalize()} falls only on enemies"
        if ability.verb in _ON_ONE_AT_MOST and scope:
            yield f"'{_doing(ability)}' can't say whom it falls on"
        if ability.only and ability.verb in _ON_NO_FIGURE:
            yield "'only if' picks among targets, and this ability has none"
        if ability.verb == script.CLEANSE and ability.name in ("curse", "bless"):
            yield "a Curse or a Bless is a modifier card, which only drawing it removes"
        if ability.lasting and ability.lasting.moment == script.IT_DIES:
            yield "say who is to die, as in 'Mark, Range 3: Heal 2, Self'"
        if ability.verb in _NEED_A_RECIPIENT and scope is None:
            yield f"say who gains the {ability.verb.capitalize()}, such as 'Self'"
        if any(each.verb == script.SUMMON for each in ability.inner):
            yield "a Summon needs a line of its own, since its card stays with it"
        tests = [test for clause in ability.clauses for test in clause.tests]
        tests += ability.only
        if Test(script.UNMOVED, True) in tests + list(
            ability.lasting.tests if ability.lasting else ()
        ):
            yield "only 'you have not moved' can be told, not whether the target has"
        if any(rider.shape for rider in _for_some_targets(ability)):
            yield "an Area is laid before its targets are known, so it takes no 'if' or charge"
        for wanted in [ability.needs, *[clause.consumes for clause in ability.clauses]]:
            if len(set(wanted)) < len(wanted):
                yield "one consumption can't name an element twice"


def _for_some_targets(ability: Ability) -> list[Rider]:
    riders = [rider for clause in ability.clauses if clause.tests for rider in clause.riders]
    lasting = ability.lasting
    return riders + list(ability.riders if lasting and (lasting.tests or lasting.charges) else ())


def _all(action: Action) -> list[Ability]:
    return [each for ability in action.abilities for each in (ability, *ability.inner)]


def require(flaws: Iterable[str]) -> None:
    """Raises TextError if there are any."""
    if found := list(dict.fromkeys(flaws)):
        raise TextError("; ".join(found))
