"""Rite of the Dragon, as its entry point gives it."""

from collections.abc import Collection, Iterable
from pathlib import Path
from types import MappingProxyType

from tablewright.engine.bot import Bot
from tablewright.engine.events import Json
from tablewright.games.corrections import Correction
from tablewright.games.definition import Definition, Lesson, Trial
from tablewright.games.rite.bot import HeuristicBot
from tablewright.games.rite.building.builder import DeckBuilder
from tablewright.games.rite.campaign.contract import RiteCampaign
from tablewright.games.rite.cards.schema import KINDS, MAX_PARTY
from tablewright.games.rite.catalogue import catalogue
from tablewright.games.rite.corrections import corrections
from tablewright.games.rite.decks import is_glorified
from tablewright.games.rite.guide import RiteGuide
from tablewright.games.rite.library import Library
from tablewright.games.rite.loading import build_library
from tablewright.games.rite.measures import RiteMeasures
from tablewright.games.rite.options import RiteOptions
from tablewright.games.rite.rules.moves import ASK_ENGAGE, ASK_NEXT
from tablewright.games.rite.rules.table import Table
from tablewright.games.rite.ruleset import RiteRules
from tablewright.games.rite.trials import trial
from tablewright.games.rite.wording import describe
from tablewright.packs.entries import Entries


class _RiteOfTheDragon(Definition[Library, RiteOptions]):
    id = "rite"
    name = "Rite of the Dragon"
    tagline = "A ritual duel with every hand face up. Spend your Stress before it spends you."
    players = range(1, MAX_PARTY + 1)
    options = RiteOptions
    kinds = KINDS
    standing_orders = MappingProxyType(
        {ASK_ENGAGE: "Always Engage", ASK_NEXT: "Always go in order"}
    )
    usual_orders = (ASK_NEXT,)
    folder = Path(__file__).parent
    campaign = RiteCampaign()
    lesson = Lesson(players=1, seed=1085, options={"characters": ["Duŝkomira"]})
    measures = RiteMeasures()

    def build_content(self, entries: Entries) -> Library:
        return build_library(entries)

    def catalogue(self, content: Library) -> dict[str, list[Json]]:
        return catalogue(content)

    def ruleset(
        self, content: Library, scenario: str, players: int, options: RiteOptions
    ) -> RiteRules:
        return RiteRules(content, scenario, players, options)

    def builder(self, content: Library, options: RiteOptions) -> DeckBuilder:
        return DeckBuilder(content, options)

    def trial(self, content: Library, kind: str, id: str) -> Trial | None:
        return trial(content, kind, id)

    def manual_cards(self, content: Library) -> list[str]:
        cards = [it for it in content.cards.values() if not is_glorified(it)]
        foes = [it for it in content.foes.values() if it.passive and it.passive.script.is_manual]
        return [it.name for it in cards if it.script.is_manual] + [it.name for it in foes]

    def own_view(self, rules: object, state: object, seat: int, public: Json) -> Json:
        return public

    def heuristic_bot(self) -> Bot:
        return HeuristicBot()

    def guide(self) -> RiteGuide:
        return RiteGuide()

    def corrections(self, state: Table, seats: Collection[int]) -> Iterable[Correction]:
        return corrections(state)

    def describe(self, view: Json) -> list[str]:
        return describe(view)


RITE = _RiteOfTheDragon()
