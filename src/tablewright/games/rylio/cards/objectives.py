"""What the grammar's rules for a quest's objectives build."""

import re
from contextlib import suppress

from lark import v_args

from tablewright.games.rylio.cards.measures import Measures, Scale, amount_of
from tablewright.games.rylio.cards.names import Names, find
from tablewright.games.rylio.rules import script
from tablewright.games.rylio.rules.script import Amount, Objective
from tablewright.packs.grammar import TextError, number

_COUNTED = re.compile(r"(?:([0-9]+) )?(.+?)( (?:per|for each) hero)?", re.IGNORECASE)
_ONE = Amount(1)


@v_args(inline=True)
class Objectives(Measures):
    def light_all_aim(self) -> Objective:
        return Objective(script.LIGHT_ALL, _ONE)

    def defeat_aim(self, words: str) -> Objective:
        return _defeat_of(words[len("defeat") :].strip() or "?", self._names)

    def rescue_aim(self, words: str) -> Objective:
        npc = find("NPC", words[len("rescue") :].strip(), self._names.npcs)
        return Objective(script.RESCUE_NPC, _ONE, npc)

    def place_aim(self, digits: str, scale: Scale | None) -> Objective:
        number(digits, 1)
        if scale and scale[2] != script.HEROES:
            raise TextError("an objective can grow only 'per hero', or it would shift in play")
        return Objective(script.PLACE_LIGHT, amount_of(digits, scale))

    def survive_aim(self, digits: str) -> Objective:
        return Objective(script.SURVIVE, Amount(number(digits, 1)))


def _defeat_of(words: str, names: Names) -> Objective:
    """A Boss; or so many of an enemy, or of any."""
    with suppress(TextError):
        return Objective(script.DEFEAT_BOSS, _ONE, find("Boss", words, names.bosses))
    counted = _COUNTED.fullmatch(words)
    assert counted is not None
    digits, name, per_hero = counted.groups()
    if name.lower() in ("enemy", "enemies") and digits:
        enemy = None
    elif digits or per_hero:
        enemy = find("enemy", name, names.enemies)
    else:
        enemy = find("Boss or enemy", name, {**names.enemies, **names.bosses})
    count = number(digits or "1", 1)
    amount = Amount(0, count, 1, script.HEROES) if per_hero else Amount(count)
    return Objective(script.SLAY, amount, enemy)
