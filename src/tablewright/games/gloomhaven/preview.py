"""The likely result of a choice, and where on the map it is made."""

from tablewright.engine.events import Json
from tablewright.engine.questions import Choice, Question
from tablewright.games.gloomhaven.cards import printing
from tablewright.games.gloomhaven.rules import attacks, effects, events, moves, recovery, script
from tablewright.games.gloomhaven.rules.board import Board
from tablewright.games.gloomhaven.rules.doing import Step, against, holds, in_scope, is_moment_of
from tablewright.games.gloomhaven.rules.figure import CHARACTER, Figure, Hero
from tablewright.games.gloomhaven.rules.moves import About, Area, Route, Use
from tablewright.games.gloomhaven.rules.profile import Profile
from tablewright.games.gloomhaven.rules.script import Ability
from tablewright.games.gloomhaven.rules.table import Table

_EDGES = {1: ["advantage"], 0: [], -1: ["disadvantage"]}


def preview(table: Table, question: Question, choice: Choice) -> Json:
    """A tap on any of `hexes` picks the choice. `path` and `area` are drawn, `changes` shown."""
    board, subject = table.board, question.subject
    seen: Json = {"text": "", "warning": "", "changes": {}}
    targets: list[Figure] = []
    if isinstance(choice, Route):
        mover = subject.actor if isinstance(subject, Step) else getattr(subject, "figure", None)
        seen |= {"hexes": events.hexes_of(table, [choice.cell])}
        seen |= {"changes": {each.key: ["attacked"] for each in choice.attacks}}
        if choice.path and mover is not None:
            seen["path"] = events.hexes_of(table, [mover.cell, *choice.path])
            is_worry = question.kind != moves.ASK_TIE or mover.kind == CHARACTER
            seen["warning" if is_worry else "text"] = _hazards(board, mover, choice)
        if isinstance(subject, About) and mover is not None:
            attacked = " and ".join(each.name for each in choice.attacks)
            verb = "starts" if question.kind == moves.ASK_START else subject.words
            words = f"{mover.name} {verb} here{f', and attacks {attacked}' if attacked else ''}."
            seen["text"] = f"{words} {seen['text']}".strip()
    elif isinstance(choice, Area):
        targets = choice.targets
        seen["area"] = [list(each) for each in choice.hexes]
    elif isinstance(choice, Figure):
        targets = [choice]
    elif isinstance(choice, Use) and question.kind != moves.ASK_RECOVER:
        inner = choice.item.action.abilities[0].inner
        hero = board.heroes[question.seat]
        seen["is_pointless"] = bool(inner) and all(_does_nothing(hero, each) for each in inner)
    if targets:
        seen["hexes"] = events.hexes_of(table, [each.cell for each in targets])
    if isinstance(subject, Step):
        if choice is moves.PERFORM and subject.ability.scope is not None:
            targets = in_scope(board, subject, subject.ability.scope)
        outcomes = _outcomes(board, subject, targets)
        seen["changes"] |= {key: [brief] for key, (brief, _) in outcomes.items() if brief}
        seen["text"] = " ".join(words for _, words in outcomes.values()) or _journey(
            board, subject, choice
        )
        seen["warning"] = seen["warning"] or _backlash(board, subject, targets)
    elif choice is moves.SUFFER and isinstance(subject, About) and subject.figure is not None:
        is_fatal = subject.amount >= subject.figure.hit_points
        seen["warning"] = f"This will exhaust {subject.figure.name}." if is_fatal else ""
    elif isinstance(subject, About) and question.kind in (moves.ASK_REDRAW, moves.ASK_KEEP):
        hero = board.heroes[question.seat]
        seen["card"] = subject.cards[0].id
        is_fatal = choice is moves.REDRAW and hero.hit_points == 1
        seen["warning"] = f"{hero.name} has only 1 hit point." if is_fatal else ""
    elif choice is moves.LONG_REST or choice is moves.SHORT_REST:
        hero = board.heroes[question.seat]
        is_last = table.hands[hero.seat].size() + len(hero.discards()) < 3
        seen["warning"] = f"{hero.name} will then be exhausted." if is_last else ""
    return seen


def _does_nothing(hero: Hero, ability: Ability) -> bool:
    if ability.scope is None or ability.scope.who != script.SELF:
        return False
    if ability.verb == script.HEAL:
        return not hero.missing() and not hero.has(script.POISON | script.WOUND)
    if ability.verb == script.RECOVER:
        return not recovery.recoverable(hero, ability.name)
    return ability.verb == script.REFRESH and not recovery.refreshable(hero, ability.name)


def _journey(board: Board, step: Step, choice: Choice) -> str:
    if not isinstance(choice, Route):
        return ""
    if not choice.path:
        abilities = step.doing.action.abilities
        around = [each for each in abilities if each.scope and each.scope.around == script.IT]
        then = "".join(f" Then: {printing.ability(each)}." for each in around)
        return f"{printing.ability(step.ability).partition(',')[0]}, here.{then}"
    if step.profile.verb == script.TELEPORT:
        return "Teleport here."
    door = ", and open the door" if choice.cell in board.grid.solid else ""
    return f"Spend {choice.cost} movement{door}."


def _hazards(board: Board, mover: Figure, route: Route) -> str:
    level = board.terms.level
    met = [
        f"a trap ({printing.harm(board.traps[cell], level.trap_damage)})"
        if cell in board.traps
        else f"hazardous ground (Damage {level.hazard_damage})"
        for cell in route.harms
    ]
    return f"{mover.name} meets {' and '.join(met)}." if met else ""


def _outcomes(board: Board, step: Step, targets: list[Figure]) -> dict[str, tuple[str, str]]:
    """On a stand-in for the actor, whose charges run out as the real ones would."""
    trial = Step(step.doing, step.ability)
    trial.actor, trial.profile = step.actor.copy(), step.profile
    outcomes = {}
    for target in targets:
        outcomes[target.key] = _outcome(board, trial, target)
        for effect in trial.actor.effects.copy():
            lasting = effect.lasting
            if is_moment_of(lasting.moment, step.profile) and holds(
                board, step.doing, target, lasting.tests
            ):
                effect.charges -= 1
                if effect.charges == 0:
                    trial.actor.effects.remove(effect)
    return outcomes


def _outcome(board: Board, step: Step, target: Figure) -> tuple[str, str]:
    """In brief, and in full."""
    profile = against(board, step, target)
    extras = effects_of(profile)
    if profile.verb == script.ATTACK:
        shield = max(0, target.shield() - profile.pierce)
        damage = max(0, attacks.value_of(profile, target) - shield)
        edge = attacks.edge_of(
            board, step.actor, target, profile, bool(target.effects_at(script.EVADE))
        )
        sums = ", ".join(attacks.working(profile, target) + attacks.defences(profile, target))
        notes = "".join(f", {each}" for each in _EDGES[edge] + extras)
        if target.effects_at(script.CANCEL):
            return "0", f"{target.name} will cancel the damage{notes}."
        return f"−{damage}", f"{target.name} — {sums}: {damage} before the draw{notes}."
    if profile.verb == script.HEAL:
        healed = 0 if target.has(script.POISON) else min(profile.amount, target.missing())
        cured = script.condition_names(target.conditions & (script.POISON | script.WOUND))
        notes = "".join(f", is rid of {name.capitalize()}" for name in cured)
        return f"+{healed}", f"{target.name} heals {healed}{notes}."
    if profile.verb == script.DAMAGE:
        return f"−{profile.amount}", f"{target.name} suffers {profile.amount}."
    if profile.verb == script.KILL:
        return f"−{target.hit_points}", f"{target.name} dies."
    if profile.verb == script.CLEANSE:
        return "", f"{target.name} is rid of {_named(effects.cleansed(step, target))}."
    if profile.verb == script.TRANSFER:
        return "", f"{target.name} takes on {_named(step.actor.ailments())}."
    if profile.verb == script.MARK:
        return "", f"{target.name}: {printing.ability(step.ability)}."
    extras += [printing.ability(each) for each in step.ability.inner]
    return "", f"{target.name}: {', '.join(extras) or printing.ability(step.ability)}."


def _named(conditions: int) -> str:
    return ", ".join(name.capitalize() for name in script.condition_names(conditions)) or "nothing"


def effects_of(profile: Profile) -> list[str]:
    names = [name.capitalize() for name in script.condition_names(profile.conditions)]
    names += [f"Push {profile.push}"] if profile.push else []
    names += ["Delay"] * profile.delays + [printing.DRAIN] * profile.drains
    return names + ([f"Pull {profile.pull}"] if profile.pull else [])


def _backlash(board: Board, step: Step, targets: list[Figure]) -> str:
    if step.profile.verb != script.ATTACK or not isinstance(step.actor, Hero):
        return ""
    damage = sum(attacks.retaliation(board, step.actor, each) for each in targets)
    return f"It may retaliate for {damage}." if damage else ""
