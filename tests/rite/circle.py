"""A campaign of Rites, with short ways to the moments that tests care about."""

from tablewright.games.rite.building import drafts
from tablewright.tables.visitor import HOST
from tests.campaigns.troupe import Troupe


class Circle(Troupe):
    """People take Korvath, Ysolde and Tamsin, in that order, unless `are_made` is false."""

    def __init__(self, tables, *holders, master="host", are_made=True, **more):
        super().__init__(tables, "rite", *holders, master=master, **more)
        for member, holder in enumerate(holders, 1):
            if are_made and holder != "bot":
                ready_made = ("korvath", "ysolde", "tamsin")[member - 1]
                by = self.guest(member) if holder == "guest" else HOST
                self.do("take-ready-made", by=by, member=member, character=ready_made)

    def character(self, member=1):
        return self.state.characters[member]

    def held(self, member=1):
        return drafts.held(self.character(member).deck)

    def nature(self, member=1):
        return drafts.nature(self.character(member).deck)

    def edit(self, do, text="", key="", member=1, by=HOST):
        self.do("edit-deck", by=by, member=member, edit={"do": do, "key": key, "text": text})

    @property
    def lines(self):
        return self.state.journal[-1].lines

    def lose_with(self, *fallen):
        """Those in the `fallen` seats Engage and are defeated, and the others stay out."""
        usual = self.camp.options.engage_cost
        self.campaigns.set_house_rules(self.id, {"engage_cost": 99})
        table = self.begin()

        def engage(table):
            for seat in range(table.setup.players):
                table.match.choose(seat, "engage" if seat in fallen else "stay-out")
            return table

        self.settle(self.tables.keeper.change(table.id, engage))
        self.campaigns.set_house_rules(self.id, {"engage_cost": usual})
