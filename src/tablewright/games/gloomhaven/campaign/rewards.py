"""Gains and losses, each told in the journal. A loss takes only what there is to take."""

from collections.abc import Callable, Iterable

from tablewright.games.gloomhaven.campaign import scales, unlocks
from tablewright.games.gloomhaven.campaign.conditions import unmet
from tablewright.games.gloomhaven.campaign.lore import Sealed
from tablewright.games.gloomhaven.campaign.phrases import Phrase
from tablewright.games.gloomhaven.campaign.schema import GLOBAL
from tablewright.games.gloomhaven.campaign.state import MAX_REPUTATION, Character, Company, present
from tablewright.games.gloomhaven.rules.rewards import CHECKMARKS_PER_PERK, earn_checkmarks

_MOST_OMEN = 99


def give(camp: Company, rewards: Iterable[Phrase]) -> None:
    """Envelopes come last, since each begins a chapter of its own."""
    for reward in sorted(rewards, key=lambda each: each.kind == "envelope"):
        if reward.kind in _COUNTED:
            _COUNTED[reward.kind](camp, reward.amount)
        elif reward.kind in _NAMED:
            _NAMED[reward.kind](camp, reward.ids[0])
        elif reward.kind == "achievement":
            _achievement(camp, reward.ids[0], reward.amount > 0)
        elif reward.kind == "random design":
            unlocks.random_design(camp)
        elif reward.kind == "random scenario":
            unlocks.random_scenario(camp)
        else:
            _omen(camp, reward)


def open_what_is_due(camp: Company) -> None:
    """One may bring about what another waits for."""
    lore, world = camp.content.lore, camp.state
    kinds = (lore.records, world.records), (lore.envelopes, world.envelopes)
    while due := [
        (id, each, opened)
        for sealed, opened in kinds
        for id, each in sealed.items()
        if id not in opened and each.needs and not unmet(camp, each.needs)
    ]:
        _unseal(camp, *due[0])


def _envelope(camp: Company, id: str) -> None:
    if id not in camp.state.envelopes:
        _unseal(camp, id, camp.content.lore.envelopes[id], camp.state.envelopes)


def _unseal(camp: Company, id: str, sealed: Sealed, opened: list[str]) -> None:
    opened.append(id)
    camp.has_revealed = True
    kind = "Town records" if opened is camp.state.records else "An envelope"
    camp.begin_chapter(f"{kind}: {sealed.name}", sealed.story)
    give(camp, sealed.gives)


def _changed(amount: int, what: str) -> str:
    return f"{'gains' if amount > 0 else 'loses'} {abs(amount)} {what}"


def _gold(camp: Company, amount: int) -> None:
    for each in present(camp).values():
        each.gold = max(0, each.gold + amount)
    camp.tell(f"Everyone {_changed(amount, 'gold')}{', or all they have' * (amount < 0)}.")


def _collective_gold(camp: Company, amount: int) -> None:
    """Coin by coin, to the poorest or from the richest."""
    characters, moved = list(present(camp).values()), 0
    for _ in range(abs(amount) if characters else 0):
        each = (min if amount > 0 else max)(characters, key=lambda it: it.gold)
        step = 1 if amount > 0 else -min(1, each.gold)
        each.gold += step
        moved += step
    camp.tell(f"The party {_changed(moved, 'gold')} between them.")


def _xp(camp: Company, amount: int) -> None:
    for each in present(camp).values():
        each.xp = max(each.xp + amount, scales.XP_FOR_LEVEL[each.level - 1])
    camp.tell(f"Everyone {_changed(amount, 'XP')}{', but no level' * (amount < 0)}.")


def add_checkmarks(character: Character, amount: int) -> None:
    spare = character.checkmarks % CHECKMARKS_PER_PERK
    character.checkmarks, perks = earn_checkmarks(character.checkmarks, max(amount, -spare))
    character.perks_due += perks


def _checkmarks(camp: Company, amount: int) -> None:
    for each in present(camp).values():
        add_checkmarks(each, amount)
    what = "checkmark" if abs(amount) == 1 else "checkmarks"
    camp.tell(f"Everyone {_changed(amount, what)}{', but no perk' * (amount < 0)}.")


def _reputation(camp: Company, amount: int) -> None:
    party = camp.state.party
    party.reputation = max(-MAX_REPUTATION, min(MAX_REPUTATION, party.reputation + amount))
    camp.tell(f"The party {_changed(amount, 'reputation')}, and has {party.reputation}.")


def add_prosperity(camp: Company, amount: int) -> None:
    world, points = camp.state, scales.POINTS_FOR_PROSPERITY
    level = scales.prosperity_level(world.prosperity)
    world.prosperity = max(points[level - 1], min(points[-1], world.prosperity + amount))
    camp.tell(f"The city {_changed(amount, 'prosperity')}{', but no level' * (amount < 0)}.")
    if (reached := scales.prosperity_level(world.prosperity)) > level:
        camp.tell(f"Its prosperity is now level {reached}, and the shop has new wares.")


def _achievement(camp: Company, id: str, is_gained: bool) -> None:
    printed = camp.content.lore.achievements
    it = printed[id]
    held = camp.state.achievements if it.scope == GLOBAL else camp.state.party.achievements
    if (id in held) == is_gained:
        return
    if not is_gained:
        held.remove(id)
    elif it.scope == GLOBAL and it.type:
        held[:] = [each for each in held if printed[each].type.lower() != it.type.lower()]
    held += [id] * is_gained
    camp.tell(
        f"{it.scope.capitalize()} achievement {'gained' if is_gained else 'lost'}: {it.name}."
    )


def _item(camp: Company, id: str) -> None:
    camp.state.spoils.append(id)
    camp.tell(f"The party gains {camp.content.items[id].name}, for one of them to take.")


def _omen(camp: Company, reward: Phrase) -> None:
    omens = camp.state.omens
    if reward.kind == "condition":
        omens.conditions += reward.ids
    else:
        setattr(omens, reward.kind, min(_MOST_OMEN, getattr(omens, reward.kind) + reward.amount))
    camp.tell(f"Everyone starts the next scenario {reward.text.partition(' ')[2]}.")


_COUNTED: dict[str, Callable[[Company, int], None]] = {
    "gold": _gold,
    "collective gold": _collective_gold,
    "xp": _xp,
    "checkmarks": _checkmarks,
    "reputation": _reputation,
    "prosperity": add_prosperity,
}
_NAMED: dict[str, Callable[[Company, str], None]] = {
    "item": _item,
    "design": unlocks.design,
    "scenario": unlocks.scenario,
    "class": unlocks.hero_class,
    "envelope": _envelope,
    "event": unlocks.event,
}
