"""Deeds between fights, and taking them back."""

from collections.abc import Sequence

from tablewright.engine.errors import TablewrightError
from tablewright.engine.events import Json
from tablewright.games.campaigns.deeds import Deed, attend, deeds_of
from tablewright.games.campaigns.state import Refusal
from tablewright.packs.problems import unknown
from tablewright.tables.campaigns.campaign import AnyCamp, Campaign, Step
from tablewright.tables.campaigns.ledger import Ledger
from tablewright.tables.errors import NotAllowed
from tablewright.tables.visitor import Visitor

STEPS_KEPT = 40
_EVERY_GAMES = deeds_of("player", attend)


class Doing(Ledger):
    def do(self, id: str, visitor: Visitor, name: str, arguments: Json) -> Campaign:
        with self._changed(id) as campaign:
            step = Step(actor=campaign.actor(visitor), deed=name, arguments=arguments)
            _require_right(campaign, visitor, step)
            campaign.require_downtime()
            camp, record = _after(campaign, campaign.record.state, [step]), campaign.record
            record.base = record.base if record.steps else record.state
            record.steps.append(step)
            record.state = camp.state.model_dump(mode="json")
            if camp.has_revealed:
                record.base, record.steps = {}, []
            elif len(record.steps) > STEPS_KEPT:
                _forget_oldest(campaign)
        return campaign

    def undo(self, id: str, visitor: Visitor) -> None:
        """The visitor's own last deed. What others have done since is done again without it."""
        with self._changed(id) as campaign:
            record, at = campaign.record, own_last_step(campaign, visitor)
            if at is None:
                raise Refusal("There is nothing of yours to take back.")
            steps = record.steps[:at] + record.steps[at + 1 :]
            # After an upgrade, the same deeds might come out otherwise.
            is_faithful = _state_after(campaign, record.steps) == record.state
            if not is_faithful or (state := _state_after(campaign, steps)) is None:
                raise Refusal("That can't be taken back: something since then depends on it.")
            record.state, record.steps = state, steps


def own_last_step(campaign: Campaign, visitor: Visitor) -> int | None:
    actor, steps = campaign.actor(visitor), campaign.record.steps
    return max((at for at, step in enumerate(steps) if step.actor == actor), default=None)


def _deed(campaign: Campaign, name: str) -> Deed:
    deeds = {**_EVERY_GAMES, **campaign.rules.deeds}
    if name not in deeds:
        raise Refusal(unknown("deed", name, deeds))
    return deeds[name]


def _require_right(campaign: Campaign, visitor: Visitor, step: Step) -> None:
    deed, viewer = _deed(campaign, step.deed), campaign.viewer(visitor)
    if deed.doer == "leader":
        campaign.require_leader(visitor)
    elif deed.doer == "master":
        if not viewer.is_master:
            raise NotAllowed(f"Only {campaign.rules.master} can do that.")
    else:
        member = deed.checked(step.arguments)["member"]
        # Or a friend who stays away could keep the party from setting out.
        is_roll_call = deed.function is attend and viewer.leads
        if member not in (campaign.camp().players if is_roll_call else viewer.mine):
            raise NotAllowed("That character is another player's to manage.")


def _after(campaign: Campaign, state: Json, steps: Sequence[Step]) -> AnyCamp:
    camp = campaign.camp(state)
    for step in steps:
        deed = _deed(campaign, step.deed)
        deed.function(camp, **deed.checked(step.arguments))
        campaign.tend(camp)
    return camp


def _state_after(campaign: Campaign, steps: Sequence[Step]) -> Json | None:
    """From the base. None if the steps no longer hold, or would now show something hidden."""
    try:
        camp = _after(campaign, campaign.record.base, steps)
    except TablewrightError:
        return None
    return None if camp.has_revealed else camp.state.model_dump(mode="json")


def _forget_oldest(campaign: Campaign) -> None:
    record = campaign.record
    base = _state_after(campaign, record.steps[:1])
    record.base, record.steps = (base, record.steps[1:]) if base else ({}, [])
