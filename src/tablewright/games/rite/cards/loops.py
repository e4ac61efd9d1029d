"""Enchantments that would set each other off for ever, did the rules not stop them."""

from collections.abc import Iterator

from tablewright.games.rite.rules import script
from tablewright.games.rite.rules.pieces import Card
from tablewright.games.rite.rules.script import Effect, Sentence

# A fall is left out: nobody falls twice, so it can't keep a loop going.
_RAISED = {
    script.STRIKE: (script.YOU_STRIKE, script.YOU_STRUCK, script.ALLY_STRUCK),
    script.DEFEND: (script.YOU_DEFEND,),
    script.RECOVER: (script.YOU_RECOVER,),
    script.AFFLICT: (script.YOU_AFFLICT,),
    script.STRESS: (script.YOU_PAY,),
}
_RULE = "but an Enchantment never answers its own doing"


class Loops:
    """Links moments, not cards, so that each card costs the same however many there are."""

    def __init__(self) -> None:
        self._links: dict[str, dict[str, str]] = {}  # the first card to lead from one to another

    def closed_by(self, card: Card) -> str:
        """Takes the card in, and describes a loop that it makes with those before it, if any."""
        own = [
            (sentence.moment, raised)
            for sentence in card.triggers
            if not _ends_itself(sentence)
            for effect in sentence.every_effect()
            for raised in _raised_by(effect)
        ]
        for moment, raised in own:
            self._links.setdefault(moment, {}).setdefault(raised, card.name)
        ways = [way for moment, raised in own for way in self._way(raised, moment)]
        if not ways:
            return ""
        shortest = min(ways, key=len)
        others = [name for name in dict.fromkeys(shortest) if name != card.name]
        if others:
            loop = f"this and {' and '.join(others)} would set each other off for ever"
            return f"{loop}, {_RULE}: the chain stops when it comes back round"
        if any(moment == raised == script.YOU_STRUCK for moment, raised in own):
            loop = "two enemies with this would set each other off for ever"
            return f"{loop}, {_RULE}: each answers once. 'Deal 1 damage' sets nothing off"
        return f"this would set itself off for ever, {_RULE}: it takes effect once each time"

    def _way(self, start: str, end: str) -> Iterator[list[str]]:
        """The cards along a shortest one, if there is one."""
        ways: dict[str, list[str]] = {start: []}
        reached = [start]
        for moment in reached:
            for onward, name in self._links.get(moment, {}).items():
                if onward not in ways:
                    ways[onward] = [*ways[moment], name]
                    reached.append(onward)
        if end in ways:
            yield ways[end]


def _ends_itself(sentence: Sentence) -> bool:
    branches = [sentence.effects, sentence.otherwise or sentence.effects]
    return sentence.is_once or all(any(it.verb == script.DISMISS for it in way) for way in branches)


def _raised_by(effect: Effect) -> tuple[str, ...]:
    is_anothers_stress = effect.verb == script.STRESS and effect.who != script.YOU
    return () if is_anothers_stress else _RAISED.get(effect.verb, ())
