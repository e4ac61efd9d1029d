"""What an ability does to one figure, whoever chose that figure."""

from tablewright.games.gloomhaven.rules import conditions, events, lasting, script, tallies, walking
from tablewright.games.gloomhaven.rules.attacks import afflict, attack, retaliate
from tablewright.games.gloomhaven.rules.doing import Step, against, holds, is_moment_of
from tablewright.games.gloomhaven.rules.figure import Figure, Hero
from tablewright.games.gloomhaven.rules.harm import die, suffer
from tablewright.games.gloomhaven.rules.profile import Profile
from tablewright.games.gloomhaven.rules.recovery import recover, refresh
from tablewright.games.gloomhaven.rules.script import Ability, Lasting
from tablewright.games.gloomhaven.rules.table import Table


def may_perform(step: Step) -> bool:
    verb = step.profile.verb
    if step.ability.after_kill and not step.doing.has_killed:
        return False
    if verb == script.ATTACK:
        return step.actor.can_act() and not step.actor.has(script.DISARM)
    return step.actor.can_act() and not (verb == script.MOVE and step.actor.has(script.IMMOBILIZE))


def begin(table: Table, step: Step, target: Figure) -> Profile:
    """Mark the step as performed on this target, pay what that costs, and give its numbers."""
    table.count_step(step.doing.depth)
    actor = step.actor
    profile = against(table.board, step, target)
    for effect in actor.effects.copy():
        if is_moment_of(effect.lasting.moment, profile) and holds(
            table.board, step.doing, target, effect.lasting.tests
        ):
            lasting.spend_charge(table, actor, effect)
    if profile.targets > step.profile.targets and not step.has_widened:
        step.profile.targets, step.has_widened = profile.targets, True
    step.profile.xp, step.profile.infuses = 0, ()  # these come once, not for each target
    step.has_begun = step.doing.has_performed = True
    return profile


def finish(table: Table, step: Step, profile: Profile) -> None:
    """The riders that fall on the actor."""
    actor = step.actor
    lasting.gain_xp(table, step.doing.hero, profile.xp)
    table.infusing.extend(profile.infuses)
    if profile.heals_self and actor.is_on_map():
        conditions.heal(table, actor, profile.heals_self)
    if profile.shields_self and actor.is_on_map():
        lasting.begin(actor, lasting.for_the_round(script.SHIELD, profile.shields_self), "", "")
        events.did(table, "bonus", actor, f"gains Shield {profile.shields_self}")


def act_on(table: Table, step: Step, target: Figure) -> None:
    if not (target.is_on_map() and may_perform(step)):
        return
    doing, verb = step.doing, step.profile.verb
    profile = begin(table, step, target)
    step.struck.append(target)
    stood_on = target.cell
    if verb == script.ATTACK:
        attack(table, step, target, profile)
    else:
        _help_or_hurt(table, step, target, profile)
        afflict(table, doing, target, profile, False)
    if target.side == doing.against and not target.is_on_map():
        doing.has_killed = True
    if step.ability.scope is None:
        doing.spot = target.cell if target.is_on_map() else stood_on
    finish(table, step, profile)
    if verb == script.ATTACK:
        retaliate(table, step.actor, target)
        if isinstance(target, Hero):
            for effect in target.effects_at(script.ATTACKED):
                table.provoked.append((target, effect, step.actor))


def _help_or_hurt(table: Table, step: Step, target: Figure, profile: Profile) -> None:
    doing, verb = step.doing, profile.verb
    if verb == script.DAMAGE:
        suffer(table, target, profile.amount, doing.title or step.actor.name, doing.hero)
    elif verb == script.HEAL:
        healed = conditions.heal(table, target, profile.amount)
        if doing.hero is not None:
            doing.hero.count(tallies.HEALING, healed)
    elif verb in (script.SHIELD, script.RETALIATE):
        bonus = lasting.for_the_round(verb, profile.amount, profile.reach())
        lasting.begin(target, bonus, step.actor.key, doing.source)
        doing.duration = doing.duration or script.ROUND
        events.did(table, "bonus", target, f"gains {verb.capitalize()} {profile.amount}")
    elif verb == script.RECOVER and isinstance(target, Hero):
        recover(table, target, step.ability.name, profile.amount)
    elif verb == script.REFRESH and isinstance(target, Hero):
        refresh(table, target, step.ability.name, profile.amount)
    elif verb == script.KILL:
        target.hit_points = 0
        die(table, target, doing.hero)
    elif verb == script.CLEANSE:
        conditions.lose(table, target, cleansed(step, target))
    elif verb == script.TRANSFER:
        ailments = step.actor.ailments()
        conditions.lose(table, step.actor, ailments)
        conditions.give(table, target, ailments)
    elif verb in (script.SWAP_ALLY, script.SWAP_ENEMY):
        walking.swap(table, step.actor, target, doing.hero)
    elif verb == script.MARK:
        until_death = Lasting(script.IT_DIES, script.PERSISTENT)
        mark = Ability(script.BONUS, lasting=until_death, inner=step.ability.inner)
        lasting.begin(target, mark, step.actor.key, doing.source)
        doing.duration = script.PERSISTENT
        events.did(table, "bonus", target, f"is marked by {step.actor.name}")


def cleansed(step: Step, target: Figure) -> int:
    name = step.ability.name
    return target.conditions & script.CONDITIONS[name] if name else target.ailments()


def infuse(table: Table, step: Step) -> None:
    finish(table, step, begin(table, step, step.actor))


def start_bonus(table: Table, step: Step) -> None:
    doing, actor, bonus = step.doing, step.actor, step.ability.lasting
    assert bonus is not None
    step.has_begun = doing.has_performed = True
    if bonus.duration == script.AUGMENT and isinstance(actor, Hero):
        for held in actor.active.copy():
            if held.duration == script.AUGMENT:
                lasting.dismiss(table, actor, held.card)
    if doing.duration in ("", script.ROUND):
        doing.duration = bonus.duration
    lasting.begin(actor, step.ability, actor.key, doing.source)
    events.did(table, "bonus", actor, f"gains the bonus of {doing.title}")
