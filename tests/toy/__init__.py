"""A tiny game with what Rite lacks: hidden hands, private events, and a choice of two steps.

Each round, every seat secretly picks a card and whether to double it. Together they must
reach a hidden target.
"""

from pathlib import Path

from tablewright.bots.random_bot import RandomBot
from tablewright.engine.events import Event
from tablewright.engine.questions import Choice
from tablewright.engine.result import Result
from tablewright.engine.rng import Rng, seeded
from tablewright.engine.state import State
from tablewright.games.definition import Definition, Options
from tablewright.packs.schema import Entry
from tests.toy.campaign import ToyCampaign


class Toy(State):
    def __init__(self, rng, hands, pile, played):
        super().__init__(rng, 3)
        self.hands = hands
        self.pile = pile
        self.played = played

    def advance(self):
        self.next_round()
        for seat, hand in enumerate(self.hands):
            hand.append(self.pile.pop())
            self.tell(Event("draw", f"You draw {hand[-1]}.", {}, seat, True))
        picks = self.ask_all(list(range(len(self.hands))), self._pick)
        for hand, (card, _) in zip(self.hands, picks, strict=True):
            hand.remove(card)
            self.played.append(card)
        total = sum(card * times for card, times in picks)
        self.tell(Event("total", f"The total is {total}.", {}))
        if total % 5 == self.rng.below(5):
            self.finish("win", "The target was hit")

    def _pick(self, seat):
        card = self.ask(seat, "card", [Choice(str(each)) for each in self.hands[seat]])
        return int(card.key), int(self.ask(seat, "times", [Choice("1"), Choice("2")]).key)

    def copy(self):
        hands = [list(hand) for hand in self.hands]
        twin = type(self)(self.rng.copy(), hands, list(self.pile), list(self.played))
        twin.round, twin.result = self.round, self.result
        return twin

    def observe(self, seat):
        return self.hands[seat]

    def redeal(self, seat):
        others = [hand for number, hand in enumerate(self.hands) if number != seat]
        unseen = sorted(self.pile + [card for hand in others for card in hand])
        self.rng.shuffle(unseen)
        for hand in others:
            hand[:] = [unseen.pop() for _ in hand]
        self.pile = unseen


class ToyRules:
    title = "Hit the Target"
    state = Toy

    def __init__(self, players):
        self.seats = [f"Player {seat + 1}" for seat in range(players)]

    def start(self, seed):
        rng, pile = seeded(seed), list(range(20))
        rng.shuffle(pile)
        return self.state(rng, [[pile.pop(), pile.pop()] for _ in self.seats], pile, [])

    def dump(self, state):
        result = state.result and [state.result.outcome, state.result.reason, state.result.rounds]
        cards = [state.hands, state.pile, state.played]
        return {"rng": state.rng.words(), "cards": cards, "round": state.round, "result": result}

    def load(self, saved):
        state = self.state(Rng(*saved["rng"]), *saved["cards"])
        state.round, state.result = saved["round"], saved["result"] and Result(*saved["result"])
        return state

    def view(self, state, seat):
        hand = list(state.hands[seat]) if seat >= 0 else []
        return {"hand": hand, "played": list(state.played), "pile": len(state.pile)}

    def prompt(self, state, question):
        return f"{self.seats[question.seat]}: which {question.kind}?"

    def label(self, state, question, choice):
        return choice.key

    def preview(self, state, question, choice):
        return {"text": "", "warning": ""}

    def census(self, state):
        cards = state.pile + state.played + [card for hand in state.hands for card in hand]
        return {str(card): cards.count(card) for card in cards}


class ToyGame(Definition):
    id = "toy"
    name = "Toy"
    tagline = "Hit the target together."
    players = range(2, 4)
    options = Options
    kinds = {"scenarios": Entry}  # noqa: RUF012
    folder = Path(__file__).parent
    rules = ToyRules
    campaign = ToyCampaign()

    def build_content(self, entries):
        return [{"id": id, "name": found.entry.name} for id, found in entries.of(Entry).items()]

    def catalogue(self, content):
        return {"scenarios": content}

    def ruleset(self, content, scenario, players, options):
        return self.rules(players)

    def heuristic_bot(self):
        return RandomBot(seeded(1))


TOY = ToyGame()
