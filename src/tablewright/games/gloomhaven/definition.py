"""Gloomhaven, as its entry point gives it."""

from collections.abc import Collection, Iterable
from pathlib import Path
from types import MappingProxyType

from tablewright.engine.bot import Bot
from tablewright.engine.events import Json
from tablewright.engine.guide import Guide
from tablewright.games.corrections import Correction
from tablewright.games.definition import Definition, Lesson, Trial
from tablewright.games.gloomhaven.bot import HeuristicBot
from tablewright.games.gloomhaven.campaign.contract import GloomhavenCampaign
from tablewright.games.gloomhaven.cards.schema import KINDS
from tablewright.games.gloomhaven.catalogue import catalogue
from tablewright.games.gloomhaven.corrections import corrections
from tablewright.games.gloomhaven.guide import GloomhavenGuide
from tablewright.games.gloomhaven.library import Library, build_library
from tablewright.games.gloomhaven.measures import GloomhavenMeasures
from tablewright.games.gloomhaven.options import MAX_PARTY, MIN_PARTY, GloomhavenOptions
from tablewright.games.gloomhaven.plain_map import describe
from tablewright.games.gloomhaven.rules import moves
from tablewright.games.gloomhaven.rules.table import Table
from tablewright.games.gloomhaven.ruleset import GloomhavenRules
from tablewright.games.gloomhaven.trials import trial
from tablewright.games.gloomhaven.view import with_secrets
from tablewright.packs.entries import Entries


class _Gloomhaven(Definition[Library, GloomhavenOptions]):
    id = "gloomhaven"
    name = "Gloomhaven"
    tagline = "Two cards a turn, and monsters that move exactly by the book."
    players = range(MIN_PARTY, MAX_PARTY + 1)
    options = GloomhavenOptions
    kinds = KINDS
    standing_orders = MappingProxyType(
        {
            moves.ASK_TIE: "Decide for us",
            moves.ASK_ROUTINE: "Do the obvious without asking",
            moves.ASK_SCRATCH: "Take small damage without asking",
        }
    )
    usual_orders = (moves.ASK_ROUTINE, moves.ASK_SCRATCH)
    folder = Path(__file__).parent
    campaign = GloomhavenCampaign()
    lesson = Lesson(players=2, seed=1, options={"classes": ["brute", "tinkerer"], "level": 0})
    measures = GloomhavenMeasures()

    def build_content(self, entries: Entries) -> Library:
        return build_library(entries)

    def catalogue(self, content: Library) -> dict[str, list[Json]]:
        return catalogue(content)

    def ruleset(
        self, content: Library, scenario: str, players: int, options: GloomhavenOptions
    ) -> GloomhavenRules:
        return GloomhavenRules(content, scenario, players, options)

    def trial(self, content: Library, kind: str, id: str) -> Trial | None:
        return trial(content, kind, id)

    def manual_cards(self, content: Library) -> list[str]:
        texts = [(it.name, [it.top, it.bottom]) for it in content.cards.values()]
        texts += [(it.name, [it.action]) for it in content.items.values()]
        texts += [(it.name, [it.action]) for it in content.tactics.values()]
        texts += [(it.name, list(it.specials)) for it in content.breeds.values()]
        return [name for name, actions in texts if any(each.manual for each in actions)]

    def own_view(self, rules: object, state: Table, seat: int, public: Json) -> Json:
        return with_secrets(public, state, seat)

    def heuristic_bot(self) -> Bot:
        return HeuristicBot()

    def guide(self) -> Guide:
        return GloomhavenGuide()

    def corrections(self, state: Table, seats: Collection[int]) -> Iterable[Correction]:
        return corrections(state, seats)

    def describe(self, view: Json) -> list[str]:
        return describe(view)


GLOOMHAVEN = _Gloomhaven()
