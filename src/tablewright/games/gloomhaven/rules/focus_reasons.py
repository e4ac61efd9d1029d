"""Which rule settled a monster's turn, for a player who asks why."""

from tablewright.games.gloomhaven.rules.focus import Focus, Intent, Outcome, Plan, decide
from tablewright.games.gloomhaven.rules.paths import NEGATIVE, OPEN, Ground


def explain(ground: Ground, intent: Intent, outcome: Outcome) -> tuple[str, str]:
    """A code for the focus and one for the hex, given one of the outcomes of `decide`.

    Focus: none, only, kept, negative, movement, proximity, initiative or tie.
    Hex: none, stays, negative, disadvantage, targets, nearest, approach or stuck.
    """
    if outcome.focus < 0:
        return "none", "none"
    # Negative hexes are named only if the monster would have done otherwise without them.
    terrain = [OPEN if kind == NEGATIVE else kind for kind in ground.terrain]
    harmless = Ground(ground.grid, terrain, ground.allies, ground.enemies, ground.unseen)
    plan = Plan(ground, intent)
    return _why_that_focus(plan, harmless, outcome), _why_that_hex(plan, harmless, outcome)


def _why_that_focus(plan: Plan, harmless: Ground, outcome: Outcome) -> str:
    if len(harmless.enemies) == 1:
        return "only"
    if plan.intent.focus == outcome.focus:
        return "kept"
    lead = _lead_over_rivals(plan, outcome.focus)
    if lead in ("only", "tie"):
        return lead
    unharmed_lead = _lead_over_rivals(Plan(harmless, plan.intent), outcome.focus)
    if unharmed_lead in ("behind", "tie"):
        return "negative"
    return unharmed_lead if lead == "negative" else lead


def _lead_over_rivals(plan: Plan, cell: int) -> str:
    """The first test on which this enemy differs from the best of the rest."""
    enemy = plan.aim.cells.index(cell)
    rivals = plan.easiest_among([each for each in range(len(plan.aim.cells)) if each != enemy])
    if not rivals:
        return "only"  # the only one that it could ever attack
    own, rival = _standing(plan, plan.easiest_among([enemy])[0]), _standing(plan, rivals[0])
    for number, test in enumerate(["negative", "movement", "proximity", "initiative"]):
        if own[number] != rival[number]:
            return test if own[number] < rival[number] else "behind"
    return "tie"


def _standing(plan: Plan, focus: Focus) -> list[int]:
    proximity, initiative = plan.aim.ranks[focus.enemy]
    return [focus.ring.negatives, focus.ring.points, proximity, initiative]


def _why_that_hex(plan: Plan, harmless: Ground, outcome: Outcome) -> str:
    intent = plan.intent
    focus = plan.easiest_among([plan.aim.cells.index(outcome.focus)])[0]
    unharmed = decide(harmless, _keeping(intent, outcome.focus))
    if not plan.can_attack_now(focus):
        if any(each.to == each.destination for each in unharmed):
            return "negative"
        return "stuck" if outcome.to == intent.at else "approach"
    if all(each.to != outcome.to for each in unharmed):
        return "negative"
    return "stays" if outcome.to == intent.at else _why_not_nearer(plan, focus, outcome.to)


def _why_not_nearer(plan: Plan, focus: Focus, to: int) -> str:
    """Compares the stop with the cheaper ones or, if there are none, with those as cheap."""
    cheaper: list[int] = []
    rings_out = 0
    while (stops := plan.other_stops(focus, rings_out)) is not None and to not in stops:
        cheaper += stops
        rings_out += 1
    rivals = cheaper or [stop for stop in focus.stops if stop != to]
    if not rivals:
        return "nearest"
    is_clear, targets = _worth(plan, focus, to)
    rival_is_clear, rival_targets = max([_worth(plan, focus, stop) for stop in rivals])
    if is_clear and not rival_is_clear:
        return "disadvantage"
    if targets > rival_targets:
        return "targets"
    return "disadvantage" if cheaper else "nearest"  # against its other targets


def _worth(plan: Plan, focus: Focus, stop: int) -> tuple[bool, int]:
    targets = max([groups.size for groups in plan.aim.groups(stop, focus.enemy)])
    return not plan.aim.has_disadvantage(stop, focus.enemy), targets


def _keeping(intent: Intent, focus: int) -> Intent:
    return Intent(
        intent.at,
        intent.move,
        intent.reach,
        intent.targets,
        intent.gait,
        intent.muddled,
        intent.area,
        focus,
    )
