"""The turn of a figure that follows the monster rules: a monster, a summon or a scenario's ally."""

from typing import Final

from tablewright.engine.state import OutOfSight
from tablewright.games.gloomhaven.rules import (
    effects,
    elements,
    events,
    looting,
    moves,
    rooms,
    script,
    walking,
    works,
)
from tablewright.games.gloomhaven.rules.board import Board, Pause, Slot
from tablewright.games.gloomhaven.rules.doing import (
    Doing,
    Step,
    against,
    can_target,
    candidates,
    in_scope,
    is_hostile,
    is_moment_of,
)
from tablewright.games.gloomhaven.rules.figure import ALLY, Figure
from tablewright.games.gloomhaven.rules.focus import approach, routes
from tablewright.games.gloomhaven.rules.moves import About, Consume
from tablewright.games.gloomhaven.rules.order import focus_order
from tablewright.games.gloomhaven.rules.pieces import ELITE, NORMAL
from tablewright.games.gloomhaven.rules.planning import focus_of, ground_for, intent_of, plan
from tablewright.games.gloomhaven.rules.script import Ability, Action
from tablewright.games.gloomhaven.rules.table import Table

_MOVE: Final = Ability(script.MOVE, is_relative=True)
_ATTACK: Final = Ability(script.ATTACK, is_relative=True)
PLAIN_ACTION: Final = Action((_MOVE, _ATTACK))


def take_turn(table: Table, figure: Figure, slot: Slot) -> Pause | None:
    if not figure.can_act():
        return None
    action = _action(table.board, figure, slot)
    if action.manual:
        events.left_to_people(table, figure.name, action.manual)
        slot.has_begun = True
        return Pause()
    _act(table, figure, slot, action)
    return None


def resume(table: Table, figure: Figure) -> None:
    """After a manual card. People who can't resolve it may have the monster fight plainly."""
    board = table.board
    slot = board.slot(figure.breed)
    assert slot is not None
    options = [moves.RESOLVED, moves.PLAIN_TURN]
    about = About(figure, slot.tactic.name if slot.tactic else "")
    if table.ask(board.terms.lead, moves.ASK_BY_HAND, options, about) is moves.PLAIN_TURN:
        _act(table, figure, slot, PLAIN_ACTION)


def _act(table: Table, figure: Figure, slot: Slot, action: Action) -> None:
    board = table.board
    hero = board.hero(figure.owner)
    doing = Doing(figure, hero, hero.seat if hero else board.terms.lead, action)
    doing.is_automatic = True
    doing.title = slot.tactic.name if slot.tactic else ""
    if figure.kind == ALLY and board.terms.scenario.key[figure.letter].goes_to:
        _head_home(table, doing)
        return
    if slot.tactic is not None and not slot.has_begun:
        slot.has_begun = True
        _consume_for_the_type(table, doing, slot)
    _Turn(table, doing, _steps(doing, [] if figure.is_late else slot.paid)).run()
    if slot.tactic is not None:
        infused = table.infusing + list(doing.action.infuses if doing.has_performed else ())
        slot.infusing += [each for each in infused if each not in slot.infusing]  # once a type
        table.infusing.clear()


def _action(board: Board, figure: Figure, slot: Slot) -> Action:
    if slot.tactic is None:
        return PLAIN_ACTION if figure.stats.attack or figure.stats.riders else Action((_MOVE,))
    action = slot.tactic.action
    if not any(each.verb == script.SPECIAL for each in action.abilities):
        return action
    abilities: list[Ability] = []
    infuses, focus, manual = action.infuses, action.focus, action.manual
    for ability in action.abilities:
        if ability.verb == script.SPECIAL:
            special = board.terms.breeds[figure.breed].specials[ability.amount - 1]
            abilities += special.abilities
            infuses += special.infuses
            focus, manual = special.focus or focus, special.manual or manual
        else:
            abilities.append(ability)
    return Action(tuple(abilities), infuses, focus=focus, manual=manual)


def _consume_for_the_type(table: Table, doing: Doing, slot: Slot) -> None:
    for at, ability in enumerate(doing.action.abilities):
        if ability.needs and not _consume(table, doing, slot, f"{at}", ability.needs):
            continue
        for index, clause in enumerate(ability.clauses):
            if clause.consumes:
                _consume(table, doing, slot, f"{at}.{index}", clause.consumes)


def _consume(table: Table, doing: Doing, slot: Slot, id: str, wanted: tuple[str, ...]) -> bool:
    ways = [Consume(id, each, ()) for each in elements.payments(table.board, wanted)]
    if ways:
        chosen = table.ask(doing.seat, moves.ASK_TIE, ways, About(doing.actor, "consumes"))
        elements.consume(table, doing.actor, chosen.elements)
        slot.paid.append(id)
    return bool(ways)


def _steps(doing: Doing, paid: list[str]) -> list[Step]:
    steps = []
    for at, ability in enumerate(doing.action.abilities):
        if not ability.needs or f"{at}" in paid:
            step = Step(doing, ability)
            for index, clause in enumerate(ability.clauses):
                if f"{at}.{index}" in paid:
                    step.profile.add(clause.riders)
            steps.append(step)
    return steps


class _Turn:
    def __init__(self, table: Table, doing: Doing, steps: list[Step]) -> None:
        self._table = table
        self._doing = doing
        self._figure = doing.actor
        self._steps = steps
        self._focus: Figure | None = None
        self._planned: list[Figure] | None = None  # whom the move has settled on attacking

    def run(self) -> None:
        table = self._table
        if self._doing.action.focus:
            self._pick_out(self._doing.action.focus)
        for at, step in enumerate(self._steps):
            verb = step.profile.verb
            if not effects.may_perform(step):
                continue
            if is_hostile(step.profile) and (verb != script.ATTACK or step.ability.scope):
                self._find_focus(self._steps[at:])
            if verb == script.MOVE:
                self._move(step, self._steps[at + 1 :])
            elif verb == script.ATTACK:
                self._attack(step)
            elif verb == script.BONUS:
                self._start_bonus(step, self._steps[at + 1 :])
            elif verb == script.INFUSE:
                effects.infuse(table, step)
            elif verb == script.LOOT:
                profile = effects.begin(table, step, self._figure)
                looting.loot(table, self._figure, profile.amount)
                effects.finish(table, step, profile)
            elif verb in (script.SUMMON, script.TRAP):
                self._put_down(step)
            else:
                self._on_others(step)

    def _pick_out(self, wanted: str) -> None:
        """If it has no way to that enemy, it finds a focus as usual."""
        enemies = [each for each in self._table.board.figures() if can_target(self._doing, each)]
        sign = 1 if wanted == script.FEWEST else -1
        if enemies:
            focus = min(enemies, key=lambda each: (sign * each.hit_points, self._priority(each)))
            self._focus = focus
            words = f"picks out {focus.name}, who has the {wanted} hit points"
            events.did(self._table, "bonus", self._figure, words)

    def _find_focus(self, steps: list[Step]) -> None:
        """Before an ability that plans nothing, but may pick an enemy or move one."""
        if self._focus is None:
            steps = [each for each in steps if effects.may_perform(each)]
            move = [each for each in steps if each.profile.verb == script.MOVE]
            attack = [each for each in steps if each.profile.verb == script.ATTACK]
            intent = intent_of(
                self._figure, move[0] if move else None, attack[0] if attack else None, None
            )
            self._focus = focus_of(self._table.board, self._figure, intent)

    def _start_bonus(self, step: Step, later: list[Step]) -> None:
        """The later steps had their numbers before the bonus began."""
        effects.start_bonus(self._table, step)
        bonus = step.ability.lasting
        assert bonus is not None
        for each in later:
            if is_moment_of(bonus.moment, each.profile) and not bonus.tests:
                each.profile.add(step.ability.riders)

    def _move(self, step: Step, later: list[Step]) -> None:
        table, figure = self._table, self._figure
        following = [each for each in later if each.profile.verb in (script.MOVE, script.ATTACK)]
        attack = following[0] if following and following[0].profile.verb == script.ATTACK else None
        if attack is not None and not effects.may_perform(attack):
            attack = None
        intent = intent_of(figure, step, attack, self._focus)
        intent.move = against(table.board, step, figure).amount
        route, self._focus = plan(table, self._doing.seat, figure, intent)
        if route.path:
            effects.finish(table, step, effects.begin(table, step, figure))
            path = walking.travel(table, figure, route.path, intent.gait, self._doing.hero)
            self._doing.moved += len(path)
        self._planned = route.attacks if attack and figure.cell == route.cell else None

    def _attack(self, step: Step) -> None:
        table, figure, scope = self._table, self._figure, step.ability.scope
        targets, self._planned = self._planned, None
        if scope is not None:
            targets = in_scope(table.board, step, scope)
        elif targets is None or not all(each.is_on_map() for each in targets):
            intent = intent_of(figure, None, step, self._focus)
            route, self._focus = plan(table, self._doing.seat, figure, intent)
            targets = route.attacks
        allowed = step.profile.targets
        for target in sorted(targets, key=self._priority):
            effects.act_on(table, step, target)
        while allowed < step.profile.targets and self._on_best(step):  # a modifier added one
            allowed += 1

    def _priority(self, enemy: Figure) -> int:
        if enemy is self._focus:
            return -1
        board = self._table.board
        return board.distance(self._figure.cell, enemy.cell) * 10_000_000 + focus_order(
            board, enemy
        )

    def _on_others(self, step: Step) -> None:
        scope = step.ability.scope
        if step.profile.push or step.profile.pull:
            self._planned = None
        if scope is not None:
            for figure in in_scope(self._table.board, step, scope):
                effects.act_on(self._table, step, figure)
            return
        for _ in range(step.profile.targets):
            self._on_best(step)

    def _on_best(self, step: Step) -> bool:
        """An enemy by the focus rules, or the friend that is missing the most hit points."""
        figures = candidates(self._table.board, step) if effects.may_perform(step) else []
        if not figures:
            return False
        is_harm = is_hostile(step.profile)
        ranks = [self._priority(each) if is_harm else -each.missing() for each in figures]
        best = [each for at, each in enumerate(figures) if ranks[at] == min(ranks)]
        if step.profile.verb == script.HEAL and not best[0].missing():
            best = [each for each in best if each.has(script.POISON | script.WOUND)] or best[-1:]
        chosen = self._table.ask(
            self._doing.seat, moves.ASK_TIE, best, About(self._figure, "picks")
        )
        effects.act_on(self._table, step, chosen)
        return True

    def _put_down(self, step: Step) -> None:
        """A summon or a trap goes on the empty hex nearest an enemy."""
        table, figure, verb = self._table, self._figure, step.profile.verb
        board = table.board
        cells = works.sites(board, step, verb)
        enemies = ground_for(board, figure).enemies
        gaps = [min([board.distance(each.cell, cell) for each in enemies] or [0]) for cell in cells]
        cells = [cell for at, cell in enumerate(cells) if gaps[at] == min(gaps)]
        if not cells:
            return
        if verb == script.TRAP:
            cell = rooms.pick_hex(table, cells, figure, "sets its trap")
            profile = effects.begin(table, step, figure)
            works.work(table, step, verb, cell, profile)
            effects.finish(table, step, profile)
            return
        rank = ELITE if step.ability.is_elite else NORMAL
        if summoned := rooms.new_monster(table, step.ability.name, rank):
            effects.finish(table, step, effects.begin(table, step, figure))
            summoned.acted = True
            rooms.place(
                table, summoned, rooms.pick_hex(table, cells, summoned, "appears"), "is summoned"
            )


def _head_home(table: Table, doing: Doing) -> None:
    """An escorted ally makes for its mark or, until that is revealed, the door that leads there."""
    board, figure = table.board, doing.actor
    step = Step(doing, _MOVE)
    if not effects.may_perform(step):
        return
    home = board.layout.cells_marked(board.terms.scenario.key[figure.letter].goes_to)[0]
    if table.is_imagined and home in board.grid.solid and len(board.closed_doors()) > 1:
        raise OutOfSight  # which of them it makes for
    distances = board.layout.whole.distances(home)
    destination = min(board.grid.floor, key=lambda cell: distances[cell])
    ground, intent = ground_for(board, figure), intent_of(figure, step, None, None)
    cells = approach(ground, intent, destination)
    path = routes(ground, intent, rooms.pick_hex(table, cells, figure, "goes"))[0]
    if not walking.travel(table, figure, path, intent.gait, None):
        events.did(table, "idle", figure, "waits")
