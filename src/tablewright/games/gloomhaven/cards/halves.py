"""Reading one column's action into a pack's problems, whether it is parsed or left to people."""

from collections.abc import Callable, Iterable

from tablewright.games.gloomhaven.cards import sense
from tablewright.games.gloomhaven.cards.parsing import parse_action
from tablewright.games.gloomhaven.cards.riders import Names
from tablewright.games.gloomhaven.rules.script import Action
from tablewright.packs.problems import Place, Problems
from tablewright.packs.text import tidy


def read_action(
    problems: Problems,
    place: Place,
    text: str,
    names: Names,
    flaws: Callable[[Action], Iterable[str]],
    is_manual: bool = False,
) -> Action:
    """Empty if it doesn't parse, so that what refers to its entry can still be checked."""
    action = Action()
    with problems.reading(place):
        action = Action(manual=tidy(text)) if is_manual else parse_action(text, names)
        sense.require(flaws(action))
    return action
