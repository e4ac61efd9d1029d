"""The heuristic bot's sense, and the balance that it measures."""

import pytest

from tablewright.engine.bot import Bot, Playout
from tablewright.games.rylio import checkpoint
from tablewright.games.rylio.bot import HeuristicBot
from tablewright.games.rylio.rules import board as steps
from tablewright.games.rylio.rules import moves, pieces
from tablewright.games.setup import prepare
from tablewright.lab.simulation import simulate
from tests.rylio.arena import LIBRARY, Placed, ally, arena, card, enemy, event, player, terrain

TWO_FIELDS = [terrain("first"), terrain("second")]


def answer(moment):
    """The key of the bot's choice, and its reason."""
    question = moment.match.questions[0]
    seen = moment.match.state.observe(question.seat)
    chosen = HeuristicBot().choose(question, seen)
    return question.options[chosen].key, HeuristicBot().explain(question, seen, chosen)


def choice(moment):
    return answer(moment)[0]


def choices(moment, kind):
    """All that it chooses for as long as it is asked that."""
    made, round = [], moment.board.round
    while moment.asked[0] == kind and moment.board.round == round:
        made.append(choice(moment))
        moment.choose(made[-1])
    return made


def test_it_mulligans_for_allies():
    hand = [card(pieces.ALLY, "friend", cost=2, influence=2), event("Stun an enemy.", "trick")]
    assert choice(arena(player(hand=hand), at=steps.MULLIGAN)) == "card:trick"


def test_it_aims_damage_where_it_kills():
    bolt = event("Deal 3 damage to an enemy.", cost=1)
    zone = [enemy("big", hp=9, attack=2, engaged=0), enemy("small", hp=3, attack=2, engaged=0)]
    moment = arena(player(ap=1, hand=[bolt]), zone=zone)
    assert choice(moment) == "card:event"
    assert choice(moment.choose("card:event")) == "small"


def test_it_counts_the_damage_that_a_card_first_deals_to_its_hero():
    candle = event("Deal 2 damage to your hero. Place 2 Light per damage on your hero.")
    assert choice(arena(player(hand=[candle]))) == "card:event"
    assert choice(arena(player(hand=[candle], hp=2))) == "pass"


def test_it_discards_the_worst_enemy_that_is_weak_enough():
    sizes = {"meek": (2, 1), "fierce": (3, 4), "huge": (9, 9)}
    zone = [enemy(name, hp=hp, attack=attack, engaged=0) for name, (hp, attack) in sizes.items()]
    moment = arena(player(hand=[event("Discard an enemy with 3 or less HP.")]), zone=zone)
    assert choices(moment, moves.ASK_PLAN) == ["card:event"]
    assert choice(moment) == "fierce"


def test_it_saves_ap_for_a_better_card():
    cheap = card(pieces.ALLY, "cheap", cost=2, influence=1, hp=1)
    grand = card(pieces.ALLY, "grand", cost=5, influence=6, attack=4)
    assert choice(arena(player(ap=2, hand=[cheap]))) == "card:cheap"
    assert choice(arena(player(ap=2, hand=[cheap, grand]))) == "pass"


def test_it_rescues_whom_the_quest_needs_before_it_plays_cards():
    abbess = Placed(pieces.NPC, "Ferry Abbess", "Pay 3 AP: rescue this.")
    hand = [card(pieces.ALLY, "friend", cost=3, influence=3)]
    moment = arena(player(ap=3, hand=hand), zone=[abbess], goals=["Rescue Ferry Abbess"])
    assert answer(moment) == ("use:Ferry Abbess:1", "The quest needs Ferry Abbess.")


def test_it_pays_off_only_a_hazard_that_hurts():
    def facing(text):
        return choice(arena(player(ap=4), zone=[Placed(pieces.HAZARD, "woe", text)]))

    dusk = "At the end of each round, Darkness rises by 1. Pay 2 AP: discard this."
    assert facing(dusk) == "use:woe:1"
    assert facing("Your hero has -1 Scout. Pay 4 AP: discard this.") == "pass"


def test_it_lights_with_the_bright_and_keeps_a_guard_back():
    allies = [ally("lamp", influence=3), ally("guard", influence=1, defend=3)]
    zone = [enemy(attack=3, engaged=0)]
    moment = arena(player(allies=allies), at=steps.COMMIT_TO_LIGHT, zone=zone)
    assert choices(moment, moves.ASK_COMMIT) == ["light:lamp", "done"]


def test_it_leaves_the_light_to_a_partner_who_is_better_at_it():
    moment = arena(
        player("fighter", influence=1, attack=4),
        player("seer", influence=4),
        at=steps.COMMIT_TO_LIGHT,
        terrains=[terrain(threshold=2, flip=3)],
    )
    assert choices(moment, moves.ASK_COMMIT) == ["done", "light:seer"]


def test_it_scouts_away_dark_cards():
    party = player(influence=3, allies=[ally("owl", scout=2, hp=1), ally("guard", defend=2)])
    zone = [enemy("one", dark=True), enemy("two", dark=True)]
    moment = arena(party, at=steps.COMMIT_TO_LIGHT, zone=zone, terrains=[terrain(threshold=1)])
    assert "scout:owl" in choices(moment, moves.ASK_COMMIT)


def test_it_defends_with_whoever_comes_off_best():
    allies = [ally("frail", influence=2, hp=1), ally("wall", defend=3)]
    zone = [enemy(attack=3, engaged=0)]
    assert choice(arena(player(allies=allies), at=steps.ENEMY_ATTACKS, zone=zone)) == "wall"


def test_it_covers_a_partner_who_would_fall():
    party = player("hurt", damage=8, role="light"), player("fresh", defend=1)
    moment = arena(*party, at=steps.ENEMY_ATTACKS, zone=[enemy(attack=3, engaged=0)])
    assert (moment.asked, choice(moment)) == ((moves.ASK_COVER, 1), "fresh")


@pytest.mark.parametrize(
    ("foes", "tactic"),
    [([{"hp": 4, "defend": 3}], "group"), ([{"hp": 3}, {"hp": 3}], "individual")],
)
def test_it_groups_against_armour_and_spreads_out_against_a_crowd(foes, tactic):
    party = player(attack=4, role="combat", allies=[ally(attack=4, role="combat")])
    zone = [enemy(f"foe {n}", attack=2, engaged=0, **each) for n, each in enumerate(foes)]
    assert choice(arena(party, at=steps.PARTY_ATTACK, zone=zone)) == tactic


def test_it_kills_an_enemy_before_it_learns():
    zone = [
        enemy("dunce", hp=2, attack=2, engaged=0),
        enemy("pupil", hp=2, attack=2, engaged=0, learns=["+2 Attack."]),
    ]
    moment = arena(player(attack=3, role="combat"), at=steps.INDIVIDUAL_ATTACKS, zone=zone)
    assert answer(moment) == ("pupil", "pupil learns unless it falls this round.")


def test_it_does_not_wake_an_enemy_that_it_can_leave_behind():
    moment = arena(
        player(attack=3),
        at=steps.COMMIT_TO_COMBAT,
        zone=[enemy(attack=3)],
        terrains=TWO_FIELDS,
        is_lit=True,
    )
    assert answer(moment) == ("done", "Those enemies can be left behind.")


@pytest.mark.parametrize(
    ("lesson", "is_attacked"),
    [
        ("This engages. +2 Attack.", True),
        ("Darkness rises by 2.", True),
        ("At the end of each round, each player loses 1 AP.", True),
        ("Engages on sight. +2 Attack.", False),
        ("At the end of each round, heal 2 damage from this.", False),
    ],
)
def test_before_advancing_it_attacks_only_a_learner_that_would_follow_or_hurt(lesson, is_attacked):
    moment = arena(
        player(attack=3),
        at=steps.COMMIT_TO_COMBAT,
        zone=[enemy(hp=3, attack=2, learns=[lesson])],
        terrains=TWO_FIELDS,
        is_lit=True,
    )
    assert (choice(moment) != "done") == is_attacked


def test_it_stays_to_finish_a_fight_and_advances_from_sleepers():
    def onward(**seat):
        zone = [enemy(name, attack=4, **seat) for name in ("one", "two")]
        fields = {"terrains": TWO_FIELDS, "is_lit": True}
        return choice(arena(player(attack=9), at=steps.ONWARD, zone=zone, **fields))

    assert (onward(engaged=0), onward()) == ("stay", "advance")


class Checked(Bot):
    """Sees that choosing and explaining change nothing, and that reasons name no hidden card."""

    def __init__(self, state):
        self.state = state

    def choose(self, question, seen):
        before = checkpoint.dump(self.state)
        chosen = HeuristicBot().choose(question, seen)
        reason = HeuristicBot().explain(question, seen, chosen)
        assert checkpoint.dump(self.state) == before
        assert HeuristicBot().choose(question, seen) == chosen
        in_play = {figure.card for figure in seen.board.figures()}
        assert not [each for each in seen.hand if each not in in_play and each.name in reason]
        return chosen


@pytest.mark.parametrize("deck", LIBRARY.decks)
def test_it_plays_every_deck_without_touching_the_board(deck):
    state = prepare("rylio", players=1, options={"heroes": [deck]}).rules().start(1)
    assert Playout([Checked(state)]).run(state).rounds > 1


def test_it_wins_the_starter_with_two_players():
    tally = simulate(prepare("rylio", players=2), "heuristic", 40, seed=1, workers=1)
    assert tally.outcomes["win"] >= 0.6 * tally.games


class Camper(Bot):
    def choose(self, question, seen):
        if question.kind == moves.ASK_ONWARD:
            return question.index_of(moves.STAY.key)
        return HeuristicBot().choose(question, seen)


@pytest.mark.parametrize("quest", LIBRARY.quests)
def test_never_advancing_loses_the_quest(quest):
    rules = prepare("rylio", quest, 2).rules()
    for seed in range(2):
        result = Playout([Camper()] * 2).run(rules.start(seed))
        assert result.outcome == "loss"
        assert result.rounds < 20
