"""The suite passes a sound game from outside the package, and catches each kind of flaw."""

import pytest

from tablewright.engine.questions import Choice
from tests.conformance.suite import check_playthrough, varied_setup
from tests.toy import Toy, ToyRules


def check_toy():
    for seed in range(6):
        check_playthrough(varied_setup("toy", seed), seed)


def test_a_sound_game_passes(toy):
    check_toy()


class ShowsThePile(ToyRules):
    def view(self, state, seat):
        return super().view(state, seat) | {"top": state.pile[-1]}


class PreviewsTheDice(ToyRules):
    def preview(self, state, question, choice):
        return {"text": str(state.rng.copy().below(1000)), "warning": ""}


class LosesCards(ToyRules):
    class state(Toy):  # noqa: N801
        def advance(self):
            super().advance()
            self.played.clear()


class SavesTooLittle(ToyRules):
    def dump(self, state):
        return super().dump(state) | {"rng": [1, 2, 3, 4]}


class SharesItsPile(ToyRules):
    class state(Toy):  # noqa: N801
        def copy(self):
            twin = super().copy()
            twin.pile = self.pile
            return twin


class DrawsUnannounced(ToyRules):
    class state(Toy):  # noqa: N801
        def advance(self):
            self.ask(0, "moment", [Choice("now"), Choice("soon")])
            super().advance()

        def tell(self, event):
            event.reveals = False
            super().tell(event)


@pytest.mark.parametrize(
    ("rules", "complaint"),
    [
        (ShowsThePile, "shows a secret"),
        (PreviewsTheDice, "shows a secret"),
        (LosesCards, "vanished"),
        (SavesTooLittle, "differently|round-trip"),
        (SharesItsPile, "vanished"),
        (DrawsUnannounced, "no event reveals"),
    ],
)
def test_a_flawed_game_fails(toy, monkeypatch, rules, complaint):
    monkeypatch.setattr(toy, "rules", rules)
    with pytest.raises(AssertionError, match=complaint):
        check_toy()
