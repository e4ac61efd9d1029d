"""The heuristic bot. It plays any class from what its cards say, looking one turn ahead."""

from typing import Final, cast

from tablewright.engine.bot import Bot
from tablewright.engine.questions import Choice, Question
from tablewright.games.gloomhaven.rules import aiming, modifiers, moves, picking, script
from tablewright.games.gloomhaven.rules.appraisal import (
    ELEMENT,
    nearest_enemy,
    site_worth,
    worth_on,
)
from tablewright.games.gloomhaven.rules.doing import Step, profile_of
from tablewright.games.gloomhaven.rules.figure import FOES, Figure, Hero
from tablewright.games.gloomhaven.rules.moves import About, Area, Consume, Half, Route, Use
from tablewright.games.gloomhaven.rules.outlook import Outlook
from tablewright.games.gloomhaven.rules.pieces import Card
from tablewright.games.gloomhaven.rules.prospects import Prospect
from tablewright.games.gloomhaven.rules.recovery import refreshable
from tablewright.games.gloomhaven.rules.script import Ability, Action
from tablewright.games.gloomhaven.rules.table import Seen
from tablewright.games.gloomhaven.rules.turn import BASIC_ATTACK, BASIC_MOVE

_FIRST: Final = 100_000
_NEVER: Final = -100_000
_USUAL_ATTACK: Final = 3
_NO_ACTION: Final = Action()
_EXPLAINED: Final = (moves.ASK_ACTION, moves.ASK_MOVE, moves.ASK_TARGET)


class HeuristicBot(Bot):
    def choose(self, question: Question, seen: object) -> int:
        weights = _weigh(cast(Seen, seen), question)
        return weights.index(max(weights))

    def explain(self, question: Question, seen: object, chosen: int) -> str:
        """Only choices among things that all can see."""
        if question.kind not in _EXPLAINED:
            return ""
        best, second = sorted(_weigh(cast(Seen, seen), question), reverse=True)[:2]
        if best >= _FIRST or second <= _NEVER:
            return ""
        return f"The bot rates this {(best - second) / 10:.1f} damage above its next best choice."


def _weigh(seen: Seen, question: Question) -> list[int]:
    kind, subject, options = question.kind, question.subject, question.options
    hero = seen.board.heroes[question.seat]
    if kind in (moves.ASK_LEAD, moves.ASK_SECOND):
        return _weigh_cards(seen, hero, options, cast(About, subject).cards)
    if kind == moves.ASK_ACTION:
        return _weigh_actions(seen, hero, options, cast(About, subject).amount)
    if isinstance(subject, Step):
        if isinstance(options[0], moves.Pick):
            return _weigh_picks(seen, hero, subject, options)
        if kind == moves.ASK_MOVE and subject.actor is hero:
            return _weigh_moves(seen, hero, subject, options)
        if _spoils_attack(hero, subject):
            return [int(option is moves.SKIP) for option in options]
        can_act = options[0] is not moves.SKIP
        return [_step_option(seen, subject, option, can_act) for option in options]
    return [_other_option(seen, hero, kind, cast(About, subject), option) for option in options]


def _outlook(seen: Seen, hero: Hero, moved: int = 0, to_commit: int = 0) -> Outlook:
    held = len(seen.hand.cards)
    cards_left = held + len(hero.discards()) + len(hero.committed)
    return Outlook(seen.board, hero.seat, held - to_commit, cards_left, moved)


def _weigh_cards(seen: Seen, hero: Hero, options: list[Choice], leading: list[Card]) -> list[int]:
    gap = nearest_enemy(seen.board, hero.cell)
    cards = [option for option in options if isinstance(option, Card)]
    if not cards:
        return [int((option is moves.LONG_REST) == _can_sit_out(seen, hero)) for option in options]
    cards += leading
    outlook = _outlook(seen, hero, to_commit=2)
    # Good attacks are best kept for when there is something to hit.
    spent = [_keep_worth(card) // (8 if gap > 5 else 24) for card in cards]
    tops = [_ways_to_play(outlook, card.top, BASIC_ATTACK) for card in cards]
    bottoms = [_ways_to_play(outlook, card.bottom, BASIC_MOVE) for card in cards]
    last = len(cards) - 1
    best = [_NEVER] * len(cards)
    for one, top in enumerate(tops):
        for other, bottom in enumerate(bottoms):
            if one != other and (not leading or one == last or other == last):
                worth = _pair(outlook, top, bottom, gap <= 4) - spent[one] - spent[other]
                best[one], best[other] = max(best[one], worth), max(best[other], worth)
    # Of the best pair, lead early in a fight, and late before one.
    weights = {
        card.key: best[at] * 200 + (-card.initiative if gap <= 5 else card.initiative)
        for at, card in enumerate(cards)
    }
    return [weights.get(option.key, _NEVER * 200) for option in options]


def _can_sit_out(seen: Seen, hero: Hero) -> bool:
    """A long rest heals and picks its loss, but gives every monster in reach a free blow."""
    board = seen.board
    if len(hero.discards()) + len(seen.hand.cards) <= 2:
        return True  # a short rest would leave too few cards to play
    return all(
        board.distance(hero.cell, each.cell) > each.stats.move + max(1, each.stats.range)
        for each in board.monsters()
    )


class _Play:
    def __init__(self, outlook: Outlook, action: Action) -> None:
        self.line = outlook.line(action)
        self.extras = ELEMENT * len(action.infuses) - outlook.loss_cost(action)


def _ways_to_play(outlook: Outlook, half: Action, basic: Action) -> list[_Play]:
    """A loss or a manual half may be swapped for the basic action."""
    actions = [half, basic] if half.is_lost or half.manual else [half]
    return [_Play(outlook, each) for each in actions]


def _pair(outlook: Outlook, top: list[_Play], bottom: list[_Play], may_strike_first: bool) -> int:
    best = _NEVER
    for upper in top:
        for lower in bottom:
            worth = outlook.best(lower.line + upper.line)
            if may_strike_first:
                worth = max(worth, outlook.best(upper.line + lower.line))
            best = max(best, worth + upper.extras + lower.extras)
    return best


def _weigh_actions(seen: Seen, hero: Hero, options: list[Choice], moved: int) -> list[int]:
    outlook = _outlook(seen, hero, moved)
    weights = []
    for option in options:
        if isinstance(option, Half) and not option.action.manual:
            first = _Play(outlook, option.action)
            rests = [_Play(outlook, it) for it in _other_halves(hero, option.card, option.is_top)]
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
    outlook = _outlook(seen, hero, step.doing.moved)
    sequels = _sequels(outlook, hero, step)
    picked = [_prospect(outlook, hero, step, cast(moves.Pick, it).ability) for it in options]
    return [max([outlook.best([each, *line]) - cost for line, cost in sequels]) for each in picked]


def _weigh_moves(seen: Seen, hero: Hero, step: Step, options: list[Choice]) -> list[int]:
    outlook = _outlook(seen, hero, step.doing.moved)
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
            weights.append(_FIRST if is_boost and is_short else _NEVER)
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
        return _FIRST if can_act or aiming.extends_reach(option) else _NEVER
    if isinstance(option, Use):
        return _FIRST if can_act and _boosts(seen, step, [option]) else _NEVER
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
        return _keep_worth(option) if kind == moves.ASK_RECOVER else -_keep_worth(option)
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
        return 1 if _keep_worth(about.cards[0]) >= 200 and hero.hit_points > 1 else -1
    return 0


def _defence(hero: Hero, damage: int, option: Choice) -> int:
    if isinstance(option, Use):
        return _FIRST
    if option is moves.SUFFER:
        return 0 if damage < hero.hit_points else _NEVER
    # Two discards cost more than a card from the hand, unless that card is the one to keep.
    return -1 - _keep_worth(option) if isinstance(option, Card) else -200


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
    return _NEVER


def _keep_worth(card: Card) -> int:
    """How sorry it would be to lose the card."""
    worth = 0
    for action in (card.top, card.bottom):
        for line in action.abilities:
            ability = script.alternatives(line)[0]
            if ability.verb == script.RECOVER and ability.name == script.LOST:
                worth += 200
            elif not action.is_lost:
                weight = (
                    10 if ability.verb == script.ATTACK else 6 if ability.verb == script.MOVE else 3
                )
                worth += weight * ability.amount + 4 * len(ability.riders)
    return worth
