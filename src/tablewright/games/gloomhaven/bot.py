"""The heuristic bot. It plays any class from what its cards say, looking one turn ahead."""

from typing import Final, cast

from tablewright.engine.bot import Bot
from tablewright.engine.questions import Choice, Question
from tablewright.games.gloomhaven.rules import aiming, modifiers, moves, picking, script
from tablewright.games.gloomhaven.rules.appraisal import (
    nearest_enemy,
    site_worth,
    worth_on,
)
from tablewright.games.gloomhaven.rules.doing import Step, profile_of
from tablewright.games.gloomhaven.rules.figure import FOES, Figure, Hero
from tablewright.games.gloomhaven.rules.moves import About, Area, Consume, Half, Route, Use
from tablewright.games.gloomhaven.rules.outlook import Outlook
from tablewright.games.gloomhaven.rules.pairing import (
    NEVER,
    Play,
    can_sit_out,
    keep_worth,
    outlook_of,
    weigh_cards,
)
from tablewright.games.gloomhaven.rules.pieces import Card
from tablewright.games.gloomhaven.rules.prospects import Prospect
from tablewright.games.gloomhaven.rules.recovery import refreshable
from tablewright.games.gloomhaven.rules.script import Ability, Action
from tablewright.games.gloomhaven.rules.table import Seen
from tablewright.games.gloomhaven.rules.turn import BASIC_ATTACK, BASIC_MOVE

_FIRST: Final = 100_000
_USUAL_ATTACK: Final = 3
_NO_ACTION: Final = Action()
_EXPLAINED: Final = (moves.ASK_ACTION, moves.ASK_MOVE, moves.ASK_TARGET)


class HeuristicBot(Bot):
    def __init__(self) -> None:
        self._drafting: tuple[About, Outlook] | None = None

    def choose(self, question: Question, seen: object) -> int:
        weights = self.weigh(question, cast("Seen", seen))
        return weights.index(max(weights))

    def explain(self, question: Question, seen: object, chosen: int) -> str:
        """Only choices among things that all can see."""
        if question.kind not in _EXPLAINED:
            return ""
        best, second = sorted(self.weigh(question, cast("Seen", seen)), reverse=True)[:2]
        if best >= _FIRST or second <= NEVER:
            return ""
        return f"The bot rates this {(best - second) / 10:.1f} damage above its next best choice."

    def weigh(self, question: Question, seen: Seen) -> list[int]:
        """The worth of each option. It takes the first of the highest."""
        hero, options = seen.board.heroes[question.seat], question.options
        if question.kind != moves.ASK_LEAD and question.kind != moves.ASK_SECOND:
            return _weigh(seen, hero, question)
        if not isinstance(options[0], Card):
            return [int((each is moves.LONG_REST) == can_sit_out(seen, hero)) for each in options]
        about = cast("About", question.subject)
        return weigh_cards(seen, hero, self._outlook_for(seen, hero, about), options, about.cards)

    def _outlook_for(self, seen: Seen, hero: Hero, draft: About) -> Outlook:
        """What was worked out for the leading card serves for the second."""
        last = self._drafting
        if last is not None and last[0] is draft and draft.cards and last[1].is_reusable():
            return last[1]
        outlook = outlook_of(seen, hero, to_commit=2)
        self._drafting = None if draft.cards else (draft, outlook)
        return outlook


def _weigh(seen: Seen, hero: Hero, question: Question) -> list[int]:
    kind, subject, options = question.kind, question.subject, question.options
    if kind == moves.ASK_ACTION:
        return _weigh_actions(seen, hero, options, cast("About", subject).amount)
    if isinstance(subject, Step):
        if isinstance(options[0], moves.Pick):
            return _weigh_picks(seen, hero, subject, options)
        if kind == moves.ASK_MOVE and subject.actor is hero:
            return _weigh_moves(seen, hero, subject, options)
        if _spoils_attack(hero, subject):
            return [int(option is moves.SKIP) for option in options]
        can_act = options[0] is not moves.SKIP
        return [_step_option(seen, subject, option, can_act) for option in options]
    return [_other_option(seen, hero, kind, cast("About", subject), option) for option in options]


def _weigh_actions(seen: Seen, hero: Hero, options: list[Choice], moved: int) -> list[int]:
    outlook = outlook_of(seen, hero, moved)
    weights = []
    for option in options:
        if isinstance(option, Half) and not option.action.manual:
            first = Play(outlook, option.action)
            rests = [Play(outlook, it) for it in _other_halves(hero, option.card, option.is_top)]
            worth = first.extras + max(
                [outlook.best(first.line + it.line) + it.extras for it in rests]
            )
            # Other things being equal it moves first, since a door may show something to hit.
            weights.append(worth if option.is_top else worth + 1)
        else:
            weights.append(_item_now(seen, hero, option))
    return weights


def _other_halves(hero: Hero, card: Card, is_top: bool) -> list[Action]:
    for other in hero.committed:
        if other is not card:
            return [other.bottom, BASIC_MOVE] if is_top else [other.top, BASIC_ATTACK]
    return [_NO_ACTION]


def _halves_after(hero: Hero, step: Step) -> list[Action]:
    for card in hero.committed:
        if card.key == step.doing.source:
            return _other_halves(hero, card, step.doing.action is card.top)
    return [_NO_ACTION]


def _prospect(outlook: Outlook, hero: Hero, step: Step, ability: Ability) -> Prospect:
    """What an item or a bonus gives is weighed by itself, and not with the rest of its action."""
    action = step.doing.action
    is_played = any(action is card.top or action is card.bottom for card in hero.committed)
    return outlook.prospect(ability, action if is_played else Action((ability,)))


def _sequels(outlook: Outlook, hero: Hero, step: Step) -> list[tuple[list[Prospect], int]]:
    """Each way that the turn could go on after this step, with the cost of any card it loses."""
    later = [_prospect(outlook, hero, step, each) for each in picking.lines_after(step)]
    return [(later + outlook.line(it), outlook.loss_cost(it)) for it in _halves_after(hero, step)]


def _weigh_picks(seen: Seen, hero: Hero, step: Step, options: list[Choice]) -> list[int]:
    outlook = outlook_of(seen, hero, step.doing.moved)
    sequels = _sequels(outlook, hero, step)
    picked = [_prospect(outlook, hero, step, cast(moves.Pick, it).ability) for it in options]
    return [max([outlook.best([each, *line]) - cost for line, cost in sequels]) for each in picked]


def _weigh_moves(seen: Seen, hero: Hero, step: Step, options: list[Choice]) -> list[int]:
    outlook = outlook_of(seen, hero, step.doing.moved)
    sequels = _sequels(outlook, hero, step)
    weights = []
    for option in options:
        if isinstance(option, Route):
            worth = max([outlook.after(option, line) - cost for line, cost in sequels])
            weights.append(worth - option.cost // 2)
        elif option is moves.SKIP:
            weights.append(max([outlook.staying(line) - cost for line, cost in sequels]))
        else:
            is_boost = option in _boosts(seen, step, options)
            is_short = bool(seen.board.monsters()) and outlook.to_go() > step.profile.amount
            weights.append(_FIRST if is_boost and is_short else NEVER)
    return weights


def _spoils_attack(hero: Hero, step: Step) -> bool:
    """Whether this bare push would send away those whom the other card is about to hit."""
    if step.actor is not hero or step.profile.verb != script.APPLY or not step.profile.push:
        return False
    return any(
        each.verb == script.ATTACK and not profile_of(hero, each).range
        for card in hero.committed
        if card.key != step.doing.source
        for each in card.top.abilities
    )


def _boosts(seen: Seen, step: Step, options: list[Choice]) -> list[Choice]:
    keys = [each.key for each in aiming.boosts(seen.board, step)]
    return [option for option in options if option.key in keys]


def _step_option(seen: Seen, step: Step, option: Choice, can_act: bool) -> int:
    board = seen.board
    if isinstance(option, Figure):
        return worth_on(board, step, option)
    if isinstance(option, Area):
        return sum([worth_on(board, step, each) for each in option.targets])
    if isinstance(option, Route):
        if step.profile.verb not in (script.MOVE, script.TELEPORT):
            return 1 + site_worth(board, step, option.cell)
        return _forced_move(seen, step.actor, option)
    if isinstance(option, Consume):
        return _FIRST if can_act or aiming.extends_reach(option) else NEVER
    if isinstance(option, Use):
        return _FIRST if can_act and _boosts(seen, step, [option]) else NEVER
    return 1 if option is moves.PERFORM else -1


def _forced_move(seen: Seen, figure: Figure, route: Route) -> int:
    """An enemy is sent into harm, or among its friends. An ally is kept out of harm."""
    board = seen.board
    others = [each for each in board.monsters() if each is not figure]
    gap = min([board.distance(each.cell, route.cell) for each in others] or [9])
    return (40 if figure.side == FOES else -40) * len(route.harms) + max(0, 9 - gap)


def _other_option(seen: Seen, hero: Hero, kind: str, about: About, option: Choice) -> int:
    if kind in (moves.ASK_DAMAGE, moves.ASK_SCRATCH):
        return _defence(hero, about.amount, option)
    if isinstance(option, Card):
        return keep_worth(option) if kind == moves.ASK_RECOVER else -keep_worth(option)
    if isinstance(option, Route) and about.figure is not None:
        if kind == moves.ASK_START:
            gap = nearest_enemy(seen.board, option.cell)
            return -gap if hero.hit_points >= 8 else gap
        return _forced_move(seen, about.figure, option) if kind == moves.ASK_SHOVE else 0
    if isinstance(option, Use):
        return 1 if kind in (moves.ASK_EVADE, moves.ASK_RECOVER) else _item_now(seen, hero, option)
    if isinstance(option, moves.PutBack):  # the worst goes back first, and so lies deepest
        return -modifiers.modified(_USUAL_ATTACK, [option.card])
    if option is moves.REDRAW:
        return 1 if keep_worth(about.cards[0]) >= 200 and hero.hit_points > 1 else -1
    return 0


def _defence(hero: Hero, damage: int, option: Choice) -> int:
    if isinstance(option, Use):
        return _FIRST
    if option is moves.SUFFER:
        return 0 if damage < hero.hit_points else NEVER
    # Two discards cost more than a card from the hand, unless that card is the one to keep.
    return -1 - keep_worth(option) if isinstance(option, Card) else -200


def _item_now(seen: Seen, hero: Hero, option: Choice) -> int:
    if isinstance(option, Use):
        for ability in option.item.action.abilities[0].inner:
            if ability.verb == script.HEAL:
                is_due = hero.missing() >= max(ability.amount, hero.hit_points)
            elif ability.verb == script.RECOVER:
                is_due = len(seen.hand.cards) < 2 and len(hero.discard) >= ability.amount
            elif ability.verb == script.REFRESH:
                is_due = bool(refreshable(hero, ability.name))
            else:
                is_due = nearest_enemy(seen.board, hero.cell) <= 2
            if is_due:
                return _FIRST
    return NEVER
