"""Everything about a quest that all can see."""

from typing import Final

from tablewright.games.rylio.rules.at_work import AtWork
from tablewright.games.rylio.rules.figure import NOBODY, READY, Figure, Player
from tablewright.games.rylio.rules.pieces import Card, Die, Terms, Terrain

# The steps of a quest. Each segment plays one, or one player's or figure's part of one.
SETUP: Final = "setup"
MULLIGAN: Final = "mulligan"
CHOOSE_FIRST: Final = "choose_first"
RESOURCE: Final = "resource"
PLANNING: Final = "planning"
COMMIT_TO_LIGHT: Final = "commit_to_light"
LIGHT_TEST: Final = "light_test"
PULLS: Final = "pulls"
ENGAGEMENT: Final = "engagement"
ENEMY_ATTACKS: Final = "enemy_attacks"
COMMIT_TO_COMBAT: Final = "commit_to_combat"
PARTY_ATTACK: Final = "party_attack"
INDIVIDUAL_ATTACKS: Final = "individual_attacks"
LEARN: Final = "learn"
REFRESH: Final = "refresh"
ONWARD: Final = "onward"

PHASES: Final = {
    "Setup": (SETUP, MULLIGAN, CHOOSE_FIRST),
    "Resource": (RESOURCE,),
    "Planning": (PLANNING,),
    "Light": (COMMIT_TO_LIGHT, LIGHT_TEST),
    "Shadow": (
        PULLS,
        ENGAGEMENT,
        ENEMY_ATTACKS,
        COMMIT_TO_COMBAT,
        PARTY_ATTACK,
        INDIVIDUAL_ATTACKS,
        LEARN,
    ),
    "Refresh": (REFRESH, ONWARD),
}

_NO_FIGURES: Final[list[Figure]] = []


class Board:
    def __init__(
        self,
        terms: Terms,
        quest: Figure,
        players: list[Player],
        enemies: list[Figure],
        others: list[Figure],
    ) -> None:
        self.terms = terms
        self.house = terms.house
        self.quest = quest  # it has "learned" each event that has fired
        self.players = players
        self.enemies = enemies
        self.others = others  # lasting hazards and NPCs
        self.foreseen: list[Card] = []  # face up on the Encounter Deck, the top one first
        self.discard: list[Card] = []
        self.settled: list[Card] = []  # defeated Bosses and rescued NPCs
        self.summoned: list[Card] = []  # brought in from outside the Encounter Deck
        self.slain: list[Card] = []  # a record of the enemies defeated
        self.unresolved: list[Card] = []  # manual cards, for which the game waits
        self.entered = 0  # numbers the figures
        self.round = 0
        self.step = SETUP
        self.turn = 0  # how many players have had their part of this step
        self.passes = 0
        self.first = terms.lead
        self.darkness = 0
        self.place = 0
        self.light = 0
        self.is_lit = False
        self.total_light = 0
        self.opened_round = 0  # in which the last terrain was lit
        self.opened_light = 0  # and the total then
        self.stays = 0
        self.is_lingering = False
        self.lost_allies = 0
        self.lost_npcs = 0
        # This round's
        self.light_was_placed = False
        self.light_has_drawn = False
        self.dark_was_played = False
        self.influenced = 0
        self.scouted = 0
        self.influence_left = 0  # in the test, by Allies who have gone back to hand
        self.scout_left = 0
        # Kept up by `came_or_went` and `texts_changed`
        self._figures: list[Figure] | None = None
        self._characters: list[Figure] | None = None
        self.at_work = AtWork()
        for figure in self.figures():
            self.at_work.add(figure)

    def copy(self) -> "Board":
        twin = Board(
            self.terms,
            self.quest.copy(),
            [each.copy() for each in self.players],
            [each.copy() for each in self.enemies],
            [each.copy() for each in self.others],
        )
        twin.foreseen = self.foreseen.copy()
        twin.discard = self.discard.copy()
        twin.settled = self.settled.copy()
        twin.summoned = self.summoned.copy()
        twin.slain = self.slain.copy()
        twin.unresolved = self.unresolved.copy()
        twin.entered = self.entered
        twin.round = self.round
        twin.step = self.step
        twin.turn = self.turn
        twin.passes = self.passes
        twin.first = self.first
        twin.darkness = self.darkness
        twin.place = self.place
        twin.light = self.light
        twin.is_lit = self.is_lit
        twin.total_light = self.total_light
        twin.opened_round = self.opened_round
        twin.opened_light = self.opened_light
        twin.stays = self.stays
        twin.is_lingering = self.is_lingering
        twin.lost_allies = self.lost_allies
        twin.lost_npcs = self.lost_npcs
        twin.light_was_placed = self.light_was_placed
        twin.light_has_drawn = self.light_has_drawn
        twin.dark_was_played = self.dark_was_played
        twin.influenced = self.influenced
        twin.scouted = self.scouted
        twin.influence_left = self.influence_left
        twin.scout_left = self.scout_left
        return twin

    def go_to(self, step: str) -> None:
        self.step = step
        self.turn = 0
        self.passes = 0

    # Seats

    def seat_in_turn(self) -> int:
        return (self.first + self.turn) % len(self.players)

    def next_turn(self) -> bool:
        """Says whether a player has yet to have theirs."""
        self.turn += 1
        return self.turn < len(self.players)

    def seats_from(self, seat: int) -> list[int]:
        """Clockwise."""
        count = len(self.players)
        return [(seat + offset) % count for offset in range(count)]

    def decider(self) -> int:
        """Who settles what the rules leave to the party."""
        return self.terms.lead if self.house.lead_decides else self.first

    # The terrain

    def terrain(self) -> Terrain:
        return self.terms.quest.terrains[self.place]

    def is_last_terrain(self) -> bool:
        return self.place == len(self.terms.quest.terrains) - 1

    def is_all_lit(self) -> bool:
        return self.is_lit and self.is_last_terrain()

    def die(self) -> Die:
        return self.terms.light_die if self.is_lit else self.terms.dark_die

    # Figures

    def standing_heroes(self) -> list[Figure]:
        return [each.hero for each in self.players if not each.hero.is_out]

    def characters(self) -> list[Figure]:
        """Without Fallen heroes. The list is the board's own, so don't change it."""
        characters = self._characters
        if characters is None:
            characters = []
            for player in self.players:
                if not player.hero.is_out:
                    characters.append(player.hero)
                characters += player.allies
            self._characters = characters
        return characters

    def ready(self, seat: int) -> list[Figure]:
        """Those of a player's characters who may commit."""
        player = self.players[seat]
        hero, round = player.hero, self.round
        ready = [hero] if hero.role == READY and not hero.is_out and hero.since <= round else []
        for ally in player.allies:
            if ally.role == READY and ally.since <= round:
                ready.append(ally)
        return ready

    def engaged(self) -> list[Figure]:
        return [each for each in self.enemies if each.seat != NOBODY]

    def unengaged(self) -> list[Figure]:
        return [each for each in self.enemies if each.seat == NOBODY]

    def figures(self) -> list[Figure]:
        """All that is in play, Fallen heroes and the quest too. Again, don't change the list."""
        figures = self._figures
        if figures is None:
            figures = [self.quest]
            for player in self.players:
                figures.append(player.hero)
                figures += player.allies
            figures += self.enemies
            figures += self.others
            self._figures = figures
        return figures

    def figure(self, key: str) -> Figure:
        for figure in self.figures():
            if figure.key == key:
                return figure
        raise KeyError(key)

    def enter(self, card: Card, seat: int) -> Figure:
        """It is named apart from its like, and an enemy is not yet engaged."""
        name, number = card.name, 1
        while self._named(name) is not None:
            number += 1
            name = f"{card.name} {number}"
        self.entered += 1
        since = self.round if self.step == RESOURCE else self.round + 1
        figure = Figure(f"{card.kind}-{self.entered}", name, card, seat, since)
        if figure.is_enemy:
            figure.seat = NOBODY
        self.place_of(figure).append(figure)
        self.came_or_went(figure)
        return figure

    def _named(self, name: str) -> Figure | None:
        for figure in self.figures():
            if figure.name == name:
                return figure
        return None

    def place_of(self, figure: Figure) -> list[Figure]:
        if figure.is_character:
            return self.players[figure.seat].allies
        return self.enemies if figure.is_enemy else self.others

    def leave_to_people(self, card: Card) -> None:
        """As it is played or enters."""
        if card.is_manual:
            self.unresolved.append(card)

    def came_or_went(self, figure: Figure) -> None:
        """It has entered or left play, Fallen or been revived."""
        self._figures = None
        if figure.is_character:
            self._characters = None
        if figure.is_out:
            self.at_work.drop(figure)
        else:
            self.at_work.add(figure)

    def texts_changed(self, figure: Figure) -> None:
        self.at_work.drop(figure)
        figure.read_texts()
        self.at_work.add(figure)

    def waiting_for(self, moment: str) -> list[Figure]:
        """Those with a sentence for it at work, in the order of `figures`."""
        waiting = self.at_work.waiting.get(moment, _NO_FIGURES)
        if len(waiting) < 2:
            return waiting
        return [each for each in self.figures() if each in waiting]

    def dark_cards(self) -> int:
        """Dark-tagged cards in play. A Fallen hero's Enhancements are inactive, but still there."""
        count = 0
        for figure in self.figures():
            if figure.form.is_dark:
                count += 1
            for gear in figure.gear:
                if gear.card.is_dark:
                    count += 1
        return count
