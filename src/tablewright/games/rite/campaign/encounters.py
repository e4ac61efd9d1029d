"""The pack's encounters and the Dragon's own: building them, and which comes next."""

from dataclasses import dataclass

from tablewright.engine.events import Json
from tablewright.games.campaigns.state import Refusal
from tablewright.games.naming import checked_words
from tablewright.games.rite.campaign.characters import any_words
from tablewright.games.rite.campaign.state import MAX_KEPT, Encounter, RiteCamp
from tablewright.games.rite.cards.schema import MAX_FOES
from tablewright.games.rite.options import MAX_STAKES, MAX_TITLE
from tablewright.packs.problems import unknown

_RANKS = {"gentle": 0, "fair": 1, "hard": 2, "dire": 3}
_OWN = "own:"  # no pack's id has a colon


@dataclass(frozen=True)
class Billing:
    """An encounter of either kind. The Dragon's own has `foes`, in place of its scenario's."""

    id: str
    name: str
    story: str
    scenario: str
    stakes: str = ""
    difficulty: str = ""
    foes: tuple[str, ...] = ()

    @property
    def options(self) -> Json:
        return {"foes": list(self.foes), "title": self.name} if self.foes else {}


def saga(camp: RiteCamp) -> list[str]:
    """The pack's encounters from easy to hard. One with a rating of its own counts as Fair."""
    entries = camp.content.encounters
    return sorted(entries, key=lambda id: _RANKS.get(entries[id].difficulty.casefold(), 1))


def billing(camp: RiteCamp, id: str) -> Billing:
    if id in camp.state.kept:
        return own_billing(camp, id, camp.state.kept[id])
    entry = camp.content.encounters[id]
    return Billing(id, entry.name, entry.story, id, entry.stakes, entry.difficulty)


def own_billing(camp: RiteCamp, id: str, own: Encounter) -> Billing:
    return Billing(id, own.name, own.story, saga(camp)[0], foes=tuple(own.foes))


def upcoming(camp: RiteCamp) -> Billing:
    """The Dragon's pick, or else the saga's first that has been won least often."""
    state = camp.state
    return billing(camp, state.chosen or min(saga(camp), key=lambda id: state.won.get(id, 0)))


def choose_encounter(camp: RiteCamp, encounter: str) -> None:
    known = [*saga(camp), *camp.state.kept]
    if encounter not in known:
        raise Refusal(unknown("encounter", encounter, known))
    camp.state.chosen = encounter


def set_stakes(camp: RiteCamp, stakes: str) -> None:
    camp.state.stakes = any_words("The stakes' text", stakes, MAX_STAKES)


def run_foes(camp: RiteCamp, by_hand: bool) -> None:
    camp.state.dragon_runs_foes = by_hand


def add_foe(camp: RiteCamp, foe: str) -> None:
    if foe not in camp.content.foes:
        raise Refusal(unknown("foe", foe, camp.content.foes))
    if len(camp.state.bench) >= MAX_FOES:
        raise Refusal(f"An encounter has at most {MAX_FOES} foes.")
    camp.state.bench.append(foe)


def remove_foe(camp: RiteCamp, foe: str) -> None:
    if foe not in camp.state.bench:
        raise Refusal("That foe is not in the encounter being built.")
    camp.state.bench.remove(foe)


def keep_encounter(camp: RiteCamp, name: str, story: str = "") -> None:
    state, name = camp.state, checked_words("An encounter's name", name, MAX_TITLE)
    id = _OWN + name.casefold()
    if not state.bench:
        raise Refusal("Add at least one foe first.")
    if id in state.kept:
        raise Refusal(f"An encounter called {name} is kept already. Rename this, or forget that.")
    if len(state.kept) >= MAX_KEPT:
        raise Refusal(f"At most {MAX_KEPT} encounters can be kept. Forget one first.")
    state.kept[id] = Encounter(name=name, story=any_words("A story", story), foes=state.bench)
    state.bench = []


def copy_encounter(camp: RiteCamp, encounter: str) -> None:
    """Its foes begin a new one."""
    camp.state.bench = list(_kept(camp, encounter).foes)


def forget_encounter(camp: RiteCamp, encounter: str) -> None:
    _kept(camp, encounter)
    del camp.state.kept[encounter]
    camp.state.won.pop(encounter, None)
    if camp.state.chosen == encounter:
        camp.state.chosen = ""


def _kept(camp: RiteCamp, id: str) -> Encounter:
    if id not in camp.state.kept:
        raise Refusal("The Dragon keeps no such encounter.")
    return camp.state.kept[id]
