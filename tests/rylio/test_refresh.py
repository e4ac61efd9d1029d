import pytest

from tablewright.games.rylio.rules import board as steps
from tests.rylio.arena import ally, arena, enemy, event, fallen, filler, player

OMENS = [(5, "Gain 10 AP."), (10, "Gain 20 AP."), (15, "Gain 40 AP.")]


def refresh(*players, **moment):
    return arena(*players, at=steps.REFRESH, **moment)


def fired(quest):
    return [int(each.split()[1].rstrip(":")) for each in quest.told("omen")]


@pytest.mark.rule("RY-057")
def test_all_characters_ready():
    roles = ["scout", "defense", "combat", "exhausted"]
    quest = refresh(player(role="light", allies=[ally(it, role=it) for it in roles]))
    assert quest.options[:5] == [f"light:{name}" for name in ("hero", *roles)]


@pytest.mark.rule("RY-057")
def test_what_was_given_for_the_round_ends():
    quest = arena(player(hand=[event("Your hero gets +2 Attack this round.")])).choose("card:event")
    assert quest.stat("hero", "attack") == 2
    assert quest.idle_until(round=2).stat("hero", "attack") == 0


@pytest.mark.rule("RY-058")
@pytest.mark.parametrize(
    ("is_lit", "options", "darkness"),
    [
        (False, {}, 1),
        (True, {}, 0),
        (False, {"darkness_per_dark_card": 2}, 5),
        (True, {"darkness_per_dark_card": 1}, 2),
    ],
)
def test_unlit_terrain_adds_darkness_and_dark_cards_only_by_house_rule(is_lit, options, darkness):
    quest = refresh(
        player(allies=[ally(dark=True)]), zone=[enemy(dark=True)], is_lit=is_lit, options=options
    )
    assert quest.board.darkness == darkness


@pytest.mark.rule("RY-059")
def test_each_standing_player_draws_one_card():
    quest = refresh(
        player("a", deck=filler(3)), fallen(deck=filler(3)), player("b", deck=filler(3))
    )
    assert [quest.hand(seat) for seat in range(3)] == [["filler 0"], [], ["filler 0"]]


@pytest.mark.rule("RY-059")
def test_after_drawing_any_player_over_eight_cards_discards_down_to_eight():
    top = filler(1, "top")
    party = [player("a", hand=filler(7), deck=top), player("b", hand=filler(8), deck=top)]
    quest = refresh(*party, fallen(hand=filler(10)))
    assert [(it.kind, it.seat) for it in quest.match.questions] == [("discard", 1), ("discard", 2)]
    quest.choose("card:top-0", "card:filler-3", "card:filler-5")
    assert [len(quest.hand(seat)) for seat in range(3)] == [8, 8, 8]
    assert (quest.discards(1), quest.discards(2)) == (["top 0"], ["filler 3", "filler 5"])


@pytest.mark.rule("RY-058", "RY-060")
@pytest.mark.parametrize(("darkness", "due"), [(3, []), (4, [5]), (13, [5, 10]), (14, [5, 10, 15])])
def test_each_threshold_reached_fires_lowest_first_counting_this_refreshs_darkness(darkness, due):
    quest = refresh(omens=OMENS, darkness=darkness)
    assert fired(quest) == due
    assert quest.board.players[0].ap == 3 + sum([10, 20, 40][: len(due)])


@pytest.mark.rule("RY-060")
def test_an_event_fires_once_a_quest_though_darkness_falls_and_rises_again():
    quest = refresh(player(hand=[event("Darkness falls by 2.")]), omens=OMENS, darkness=4)
    assert quest.choose("card:event").board.darkness == 3
    assert (quest.idle_until(round=5).board.darkness, fired(quest)) == (6, [5])


@pytest.mark.rule("RY-060")
def test_darkness_that_is_turned_back_before_the_refresh_fires_nothing():
    quest = arena(player(hand=[event("Darkness rises by 6. Darkness falls by 6.")]), omens=OMENS)
    assert fired(quest.choose("card:event").idle_until(round=2)) == []


@pytest.mark.rule("RY-060")
@pytest.mark.parametrize(("darkness", "first"), [(4, "rises by 5"), (9, "falls by 5")])
def test_an_event_can_set_off_the_next_but_cannot_call_it_off(darkness, first):
    quest = refresh(omens=[(5, f"Darkness {first}."), *OMENS[1:]], darkness=darkness)
    assert fired(quest) == [5, 10]


@pytest.mark.rule("RY-060")
def test_darkness_never_falls_below_nothing():
    quest = arena(player(hand=[event("Darkness falls by 5.")]), darkness=2)
    assert quest.choose("card:event").board.darkness == 0


@pytest.mark.rule("RY-057", "RY-059", "RY-060")
def test_events_come_after_the_readying_and_the_hand_limit():
    quest = refresh(
        player(hand=filler(8), deck=filler(3, "top"), allies=[ally()]),
        omens=[(1, "Exhaust each ally. Draw 1 card.")],
    )
    assert (quest.asked[0], fired(quest)) == ("discard", [])
    assert len(quest.choose("card:top-0").hand()) == 9
    assert quest.options == ["light:hero", "scout:hero", "done"]


@pytest.mark.rule("RY-061")
@pytest.mark.parametrize(("darkness", "outcome"), [(18, "win"), (19, "loss"), (25, "loss")])
def test_darkness_at_the_cap_loses_even_with_every_objective_met(darkness, outcome):
    assert refresh(darkness=darkness, goals=["Survive 1 round"]).result.outcome == outcome


@pytest.mark.rule("RY-061")
def test_the_cap_is_checked_only_in_refresh_and_after_the_events():
    quest = arena(player(hand=[event("Darkness falls by 9.")]), darkness=25)
    assert quest.choose("card:event").idle_until(round=2).result is None
    assert refresh(darkness=14, omens=[(15, "Darkness rises by 5.")]).result.rounds == 1


@pytest.mark.rule("RY-062")
@pytest.mark.parametrize(("first", "then"), [(0, 1), (1, 2), (2, 0)])
def test_the_first_player_token_passes_clockwise_even_to_the_fallen(first, then):
    assert refresh(player("a"), player("b"), fallen(), first=first).board.first == then
