"""A campaign, driven through the service that its pages use."""

from tablewright.games.registry import definition_of
from tablewright.tables.campaigns.service import Campaigns
from tablewright.tables.visitor import HOST, Visitor


class Troupe:
    """`holders` say who plays members 1, 2 and so on: "host", "guest" or "bot"."""

    def __init__(self, tables, game, *holders, seed=1, **more):
        self.tables = tables
        self.campaigns = Campaigns(tables)
        players = [("", holder) for holder in holders]
        self.id = self.campaigns.found(game, "Tuesdays", players, seed=seed, **more).id

    @property
    def campaign(self):
        return self.campaigns.get(self.id)

    @property
    def camp(self):
        return self.campaign.camp()

    @property
    def state(self):
        return self.camp.state

    def guest(self, member):
        return Visitor(self.campaign.record.members[member].token)

    def do(self, deed, /, by=HOST, **arguments):
        self.campaigns.do(self.id, by, deed, arguments)

    def view(self, page, by=HOST, member=None):
        campaign = self.campaign
        return campaign.rules.view(campaign.camp(), page, campaign.viewer(by, member))

    def begin(self, seed=1):
        return self.campaigns.begin(self.id, HOST, seed)

    def settle(self, table):
        self.campaigns.settle(self.id, HOST, table.id)

    def fight(self, seed=1):
        """The next one, from its start to its rewards. Returns its finished table."""
        table = play_out(self.tables, self.begin(seed))
        self.settle(table)
        return table

    def lose(self):
        table = self.tables.concede(self.begin().id, HOST, 0)
        self.settle(table)
        return table


def play_out(tables, table):
    """The game's bot answers for every seat, and the whole game is stored as one change."""
    bot = definition_of(table.setup.game).heuristic_bot()

    def play(table):
        while table.match.result is None:
            table.match.let_bot_choose(table.match.questions[0].seat, bot)
        return table

    return tables.keeper.change(table.id, play)
