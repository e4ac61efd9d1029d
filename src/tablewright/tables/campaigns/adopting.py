"""Moving a campaign, between fights, from the content that it has to the content as it is now."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tablewright.engine.events import Json
from tablewright.games.campaigns.state import Refusal
from tablewright.games.registry import definition_of
from tablewright.games.setup import content_of, stack_packs
from tablewright.packs.pack import Pack
from tablewright.tables.campaigns.campaign import Campaign
from tablewright.tables.campaigns.ledger import Ledger, updating
from tablewright.tables.visitor import HOST

_MOST_NAMED = 20


class Adopting(Ledger):
    def adopt(self, id: str, packs: Sequence[Pack], shelved: Sequence[str] = ()) -> None:
        with self._opened(id) as campaign:
            campaign.require_downtime()
            after = adopted(campaign, packs)
            after.record.shelved = list(shelved)
            camp = after.camp()
            for name, faults in illegal_decks(after).items():
                camp.tell(f"{name}'s deck is no longer legal. {' '.join(faults)}")
            after.keep(camp)
            self._store.database.write(updating(after, with_packs=True))


def adopted(campaign: Campaign, packs: Sequence[Pack]) -> Campaign:
    """As it would be with these on today's built-in pack. Its last chapter tells what changed."""
    stack = stack_packs(campaign.game, packs)
    after = replace(campaign, packs=stack, record=campaign.record.model_copy(deep=True))
    camp = after.camp()
    camp.begin_chapter("The cards have changed")
    for line in _changes(campaign, after):
        camp.tell(line)
    try:
        after.rules.adopt(camp, content_of(campaign.game, campaign.packs))
        after.rules.check(camp)
    except LookupError as error:
        raise Refusal(f"The campaign uses {error}, which those packs lack.") from error
    except ValueError as error:
        raise Refusal(f"Those packs don't fit the campaign: {error}.") from error
    after.record.state = camp.state.model_dump(mode="json")
    return after


def _changes(before: Campaign, after: Campaign) -> Iterator[str]:
    old, new = _entries_of(before), _entries_of(after)
    for word, entries in (
        ("New", [it for key, it in new.items() if key not in old]),
        ("Changed", [it for key, it in new.items() if old.get(key, it) != it]),
        ("Gone", [it for key, it in old.items() if key not in new]),
    ):
        if names := [each["name"] for each in entries]:
            more = f", and {len(names) - _MOST_NAMED:,} more" * (len(names) > _MOST_NAMED)
            yield f"{word}: {', '.join(names[:_MOST_NAMED])}{more}."


def _entries_of(campaign: Campaign) -> dict[tuple[str, str], Json]:
    catalogue = definition_of(campaign.game).catalogue(content_of(campaign.game, campaign.packs))
    return {(kind, it["id"]): it for kind, listed in catalogue.items() for it in listed}


def illegal_decks(campaign: Campaign) -> dict[str, list[str]]:
    """What is wrong with each, by its player's name."""
    camp, rules = campaign.camp(), campaign.rules
    if all(page.id != "deck" for page in rules.pages):
        return {}
    views = {at: rules.view(camp, "deck", campaign.viewer(HOST, at)) for at in camp.players}
    return {camp.players[at].name: it["faults"] for at, it in views.items() if it.get("faults")}
