"""Rylio, as its entry point gives it."""

from collections.abc import Collection, Iterable
from pathlib import Path
from types import MappingProxyType

from tablewright.engine.bot import Bot
from tablewright.engine.events import Json
from tablewright.engine.guide import Guide
from tablewright.games.corrections import Correction
from tablewright.games.definition import Definition, Lesson, Trial
from tablewright.games.rylio.bot import HeuristicBot
from tablewright.games.rylio.building.builder import RylioBuilder
from tablewright.games.rylio.campaign.contract import RylioCampaign
from tablewright.games.rylio.cards.schema import KINDS, MAX_PARTY
from tablewright.games.rylio.catalogue import catalogue
from tablewright.games.rylio.corrections import corrections
from tablewright.games.rylio.guide import RylioGuide
from tablewright.games.rylio.library import Library, build_library
from tablewright.games.rylio.measures import RylioMeasures
from tablewright.games.rylio.options import RylioOptions
from tablewright.games.rylio.rules import moves
from tablewright.games.rylio.rules.table import Table
from tablewright.games.rylio.ruleset import RylioRules
from tablewright.games.rylio.trials import trial_of
from tablewright.games.rylio.view import with_hand
from tablewright.games.rylio.wording import describe
from tablewright.packs.entries import Entries


class _Rylio(Definition[Library, RylioOptions]):
    id = "rylio"
    name = "Rylio"
    tagline = "Carry the light from place to place, while the dark counts down and your foes learn."
    players = range(1, MAX_PARTY + 1)
    options = RylioOptions
    kinds = KINDS
    standing_orders = MappingProxyType(
        {
            moves.ASK_ASSIGN: "Always spread the enemies out",
            moves.ASK_ORDER: "Always take the hardest attack first",
            moves.ASK_COVER: "Never defend another's hero",
            moves.ASK_COMBAT: "Always attack with everyone",
            moves.ASK_STRIKER: "Always attack with the strongest first",
        }
    )
    usual_orders = (moves.ASK_ORDER, moves.ASK_STRIKER)
    folder = Path(__file__).parent
    campaign = RylioCampaign()
    lesson = Lesson(players=1, seed=1, options={"heroes": ["knight"]})
    measures = RylioMeasures()

    def build_content(self, entries: Entries) -> Library:
        return build_library(entries)

    def catalogue(self, content: Library) -> dict[str, list[Json]]:
        return catalogue(content)

    def ruleset(
        self, content: Library, scenario: str, players: int, options: RylioOptions
    ) -> RylioRules:
        return RylioRules(content, scenario, players, options)

    def builder(self, content: Library, options: RylioOptions) -> RylioBuilder:
        return RylioBuilder(content, options.limits)

    def trial(self, content: Library, kind: str, id: str) -> Trial | None:
        return trial_of(content, kind, id)

    def manual_cards(self, content: Library) -> list[str]:
        return [card.name for card in content.every.values() if card.is_manual]

    def own_view(self, rules: object, state: Table, seat: int, public: Json) -> Json:
        return with_hand(public, state, seat)

    def heuristic_bot(self) -> Bot:
        return HeuristicBot()

    def guide(self) -> Guide:
        return RylioGuide()

    def corrections(self, state: Table, seats: Collection[int]) -> Iterable[Correction]:
        return corrections(state, seats)

    def describe(self, view: Json) -> list[str]:
        return describe(view)


RYLIO = _Rylio()
