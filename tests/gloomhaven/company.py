"""A campaign's rules with no database, and with fights that can be decided by decree."""

from tablewright.engine.result import Result
from tablewright.engine.rng import seeded
from tablewright.games.campaigns.contract import Outcome
from tablewright.games.campaigns.deeds import attend, deeds_of
from tablewright.games.campaigns.state import Refusal
from tablewright.games.gloomhaven.campaign import characters, rewards
from tablewright.games.gloomhaven.campaign.phrases import parse_gives
from tablewright.games.gloomhaven.definition import GLOOMHAVEN
from tablewright.games.gloomhaven.rules.rewards import pay_out
from tablewright.games.setup import prepare_from
from tablewright.tables.campaigns.campaign import Campaign, Member, Record
from tests.gloomhaven.arena import Fight
from tests.gloomhaven.hamlet import hamlet
from tests.gloomhaven.outset import until

RULES = GLOOMHAVEN.campaign
DEEDS = RULES.deeds | deeds_of("player", attend)


class Company:
    """`holders` say who plays members 1, 2 and so on: "host" or "bot"."""

    def __init__(self, *holders, packs=None, seed=1):
        members = {at: Member(name=f"P{at}", holder=it) for at, it in enumerate(holders, 1)}
        state = {"rng": seeded(seed).words(), "journal": [{"title": ""}]}
        record = Record(options={}, members=members, last_member=len(members), state=state)
        self._campaign = Campaign("", "gloomhaven", "", 0, packs or hamlet(), record)
        self.camp = self._campaign.camp()
        RULES.found(self.camp)
        self.tend()

    def __getitem__(self, member):
        return self.world.characters[member]

    @property
    def world(self):
        return self.camp.state

    @property
    def news(self):
        chapters = self.world.journal[self.world.news_from :]
        return [line for each in chapters for line in (each.title, *each.story, *each.lines)]

    def tend(self):
        self._campaign.tend(self.camp)
        return self

    def do(self, deed, *arguments, **named):
        before = self.world.model_dump()
        try:
            DEEDS[deed].function(self.camp, *arguments, **named)
        except Refusal:
            self.camp.state = RULES.state.model_validate(before)
            raise
        return self.tend()

    def make(self, member, hero_class, level=1):
        self.do("create", member, hero_class, "", level)
        return self.do("keep-quest", member, self[member].quests[0])

    def give(self, text):
        library = self.camp.content
        lore = library.lore
        kinds = {"item": library.items, "class": library.classes, "scenario": lore.locations}
        kinds |= {"achievement": lore.achievements, "envelope": lore.envelopes}
        names = {
            kind: {id: id for id in it} for kind, it in (kinds | {"event": lore.events}).items()
        }
        rewards.give(self.camp, parse_gives(text, names))
        return self.tend()

    def duty(self, member):
        return characters.duty_of(self.camp, member)

    def meet(self, event, option=0):
        """In the city, whatever has happened there already."""
        deck = self.world.events["city"]
        deck.insert(0, deck.pop(deck.index(event)))
        self.world.has_had_city_event = False
        return self.do("seek-city-event").do("decide", event, option)

    def go(self, scenario, is_casual=False):
        """Any road event is waited out."""
        self.do("set-out", scenario, is_casual)
        return self.do("decide", self.world.event, 1) if self.world.event else self

    def setup(self):
        fight = RULES.fight(self.camp)
        packs, size = self._campaign.packs, len(fight.members)
        return prepare_from(packs, "gloomhaven", fight.scenario, size, fight.options)

    def begin(self):
        return Fight(self.setup().begin(1))

    def play(self, fight=None):
        """By first options, to its end and its rewards."""
        match = until(fight or self.begin(), "never").match
        return self._settle(match.result, match.state)

    def decree(self, outcome, **tallies):
        """Everyone has these tallies as the fight ends."""
        game = self.setup().rules().start(1)
        for hero in game.board.heroes:
            hero.tallies.update(tallies)
        pay_out(game, outcome == "win")
        return self._settle(Result(outcome, "So decreed", 1), game)

    def win(self, scenario, is_casual=False, **tallies):
        return self.go(scenario, is_casual).decree("win", **tallies)

    def lose(self, scenario, is_casual=False, **tallies):
        return self.go(scenario, is_casual).decree("loss", **tallies)

    def _settle(self, result, game):
        fight = RULES.fight(self.camp)
        RULES.settle(self.camp, Outcome(fight.scenario, fight.members, result, game))
        return self.tend()


def company(more="", seed=1, **files):
    """In the hamlet, a Brute and a Cragheart who are ready to go."""
    party = Company("host", "host", packs=hamlet(more, **files), seed=seed)
    return party.make(1, "brute").make(2, "cragheart")
