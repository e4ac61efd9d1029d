"""The toy game's campaign: each game pays a coin, and coins can be spent, given or gambled."""

from pydantic import Field

from tablewright.games.campaigns.contract import CampaignRules, Fight, Page
from tablewright.games.campaigns.deeds import deeds_of
from tablewright.games.campaigns.state import Progress, Refusal


class Purses(Progress):
    coins: dict[int, int] = Field(default={})


def spend(camp, member: int, coins: int = 1):
    if camp.state.coins.get(member, 0) < coins:
        raise Refusal("Too few coins.")
    camp.state.coins[member] -= coins


def gamble(camp, member: int):
    camp.has_revealed = True


def say(camp, words: str):
    camp.tell(words)


def award(camp, to: int, coins: int = 1):
    camp.state.coins[to] = camp.state.coins.get(to, 0) + coins


class ToyCampaign(CampaignRules):
    state = Purses
    deeds = deeds_of("player", spend, gamble) | deeds_of("leader", say) | deeds_of("master", award)
    pages = (Page("journal", "Journal"),)
    master = "the Umpire"
    pitch = "Earn coins."

    def found(self, camp):
        camp.state.journal[0].title = "The start"

    def has_character(self, camp, member):
        return True

    def tend(self, camp, member):
        pass

    def dismiss(self, camp, member):
        camp.state.coins.pop(member, None)

    def fight(self, camp):
        return Fight(None, camp.present)

    def settle(self, camp, outcome):
        camp.begin_chapter(outcome.result.reason)
        for member in outcome.members:
            award(camp, member)

    def standing(self, camp):
        return f"{sum(camp.state.coins.values())} coins"

    def view(self, camp, page, viewer):
        return {}

    def check(self, camp):
        if camp.state.coins.keys() - camp.players.keys():
            raise ValueError("a purse is nobody's")
