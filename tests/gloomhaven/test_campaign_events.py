"""Road and city events, and what they and other rewards give and take."""

import pytest

from tablewright.games.campaigns.state import Refusal
from tablewright.tables.visitor import HOST
from tests.campaigns.troupe import Troupe
from tests.gloomhaven.company import company
from tests.gloomhaven.hamlet import event, hamlet, quests
from tests.gloomhaven.outset import ids, until


def fair(*outcomes):
    return company(event("Fair", "city", *outcomes))


def each(party, name):
    return [getattr(character, name) for character in party.world.characters.values()]


def deck_has(party, id):
    return id in party.world.events[party.camp.content.lore.events[id].deck]


@pytest.mark.rule("GH-156")
def test_a_visit_allows_one_city_event_which_the_party_may_go_without():
    party = company().lose("gate")
    with pytest.raises(Refusal, match="only in the city"):
        party.do("seek-city-event")
    for _ in range(2):
        party.do("go-home").do("seek-city-event")
        assert party.world.event.startswith("city")
        party.do("decide", party.world.event, 0)
        with pytest.raises(Refusal, match="one city event"):
            party.do("seek-city-event")
        party.lose("gate")


@pytest.mark.rule("GH-156")
def test_neither_turning_back_nor_casual_play_nor_another_party_makes_a_new_visit():
    party = company().meet("city-0").go("gate").do("turn-back").lose("gate", is_casual=True)
    with pytest.raises(Refusal, match="in the city already"):
        party.do("go-home")
    with pytest.raises(Refusal, match="one city event"):
        party.do("form-party", "Rivals").do("seek-city-event")


@pytest.mark.rule("GH-157")
@pytest.mark.parametrize(("option", "read", "gold"), [(0, "You win.", 35), (1, "It passes.", 30)])
def test_the_party_commits_to_an_option_and_reads_only_its_outcome(option, read, gold):
    party = fair('story = "You win.", gives = "Gain 5 gold each"').meet("fair", option)
    assert ({"You win.", "It passes."} & set(party.news), party[1].gold) == ({read}, gold)
    with pytest.raises(Refusal, match="settled"):
        party.do("decide", "fair", 1 - option)


@pytest.mark.rule("GH-157")
def test_nothing_is_bought_and_nobody_leaves_while_an_event_waits():
    party = company().do("seek-city-event")
    for deed in (["buy", 1, "cap"], ["donate", 1], ["set-out", "gate"], ["start-over", 1]):
        with pytest.raises(Refusal, match="event to settle"):
            party.do(*deed)


@pytest.mark.rule("GH-157")
@pytest.mark.parametrize(
    ("needs", "applied"),
    [
        (["class Brute", "class Sage", "", "otherwise"], "02"),
        (["class Sage", "otherwise", "otherwise", "class Cragheart"], "13"),
    ],
)
def test_every_outcome_that_holds_applies_and_otherwise_only_if_none_has(needs, applied):
    party = fair(*[f'needs = "{it}", story = "{at}"' for at, it in enumerate(needs)])
    assert "".join(party.meet("fair").news[3:]) == applied


@pytest.mark.rule("GH-157")
def test_outcomes_apply_in_order_once_every_condition_has_been_tested():
    party = fair(
        'story = "Robbed.", gives = "Lose 50 gold each"',
        'needs = "60 collective gold", story = "Pitied.", gives = "Gain 5 gold each"',
    )
    assert each(party.meet("fair"), "gold") == [5, 5]


@pytest.mark.rule("GH-157")
def test_an_event_goes_under_its_deck_unless_an_outcome_that_applies_removes_it():
    party = fair('story = "A"', 'needs = "class Sage", story = "B", removes = true')
    rest = [id for id in party.world.events["city"] if id != "fair"]
    assert party.meet("fair").world.events["city"] == [*rest, "fair"]
    assert not deck_has(fair('story = "A", removes = true').meet("fair"), "fair")


def test_with_its_decks_empty_the_party_just_goes_on():
    party = company(events_toml="")
    with pytest.raises(Refusal, match="Nothing more happens"):
        party.do("seek-city-event")
    assert party.win("ford").world.completed == ["ford"]


@pytest.mark.parametrize(
    ("needs", "before"),
    [
        ("achievement Key", "Gain achievement Key"),
        ("no achievement King", "Gain achievement Mob"),
        ("reputation 2 or more", "Gain 2 reputation"),
        ("reputation -2 or less", "Lose 2 reputation"),
        ("61 collective gold", "Gain 1 collective gold"),
        ("prosperity level 2", "Gain 4 prosperity"),
        ("achievement King and reputation 1 or more", "Gain 1 reputation"),
    ],
)
def test_an_outcome_waits_for_what_it_needs(needs, before):
    party = fair(f'needs = "{needs}", story = "Yes."').give("Gain achievement King")
    assert "Yes." not in party.meet("fair").news
    assert "Yes." in party.give(before).meet("fair").news


def test_one_who_sits_out_neither_counts_nor_shares():
    party = fair('needs = "class Cragheart", story = "A"', 'story = "B", gives = "Gain 5 XP each"')
    party.do("attend", 2, False).meet("fair")
    assert ("A" in party.news, each(party, "xp")) == (False, [5, 0])


@pytest.mark.rule("GH-158")
def test_unlocking_a_class_shuffles_its_events_into_both_decks():
    party = company()
    before = {deck: cards.copy() for deck, cards in party.world.events.items()}
    assert [len(cards) for cards in before.values()] == [8, 8]
    for deck, cards in party.give("Unlock class Sage").world.events.items():
        assert sorted(cards) == [*sorted(before[deck]), f"sage-{deck}"]
        assert [id for id in cards if id in before[deck]] != before[deck]


@pytest.mark.rule("GH-158")
def test_only_a_classs_first_retirement_adds_its_events():
    party = company(quests_toml=quests("31 gold held")).give("Gain 1 gold each").do("retire", 2)
    assert not deck_has(party, "brute-city")
    assert deck_has(party.do("retire", 1), "brute-city")
    assert deck_has(party, "brute-road")
    party.world.events["city"].remove("brute-city")
    party.make(1, "brute").give("Gain 1 gold each").do("retire", 1)
    assert not deck_has(party, "brute-city")


def test_a_reward_adds_a_sealed_event_once():
    party = company()
    assert not deck_has(party, "sequel")
    assert (
        party.give("Add event Sequel. Add event Sequel").world.events["city"].count("sequel") == 1
    )


@pytest.mark.rule("GH-159")
def test_a_loss_takes_no_more_gold_than_there_is():
    party = company().do("buy", 1, "coat")
    assert each(party.give("Lose 12 gold each"), "gold") == [0, 18]
    assert each(party.give("Lose 25 collective gold"), "gold") == [0, 0]
    assert party.news[-1] == "The party loses 18 gold between them."


def test_collective_gold_comes_from_the_richest_and_goes_to_the_poorest():
    party = company().do("buy", 1, "cap")
    assert each(party.give("Lose 14 collective gold"), "gold") == [18, 18]
    assert each(party.do("buy", 2, "cap").give("Gain 12 collective gold"), "gold") == [19, 19]


@pytest.mark.rule("GH-159")
def test_a_loss_takes_no_level_of_experience_or_prosperity():
    party = company().give("Gain 50 XP each. Gain 6 prosperity.")
    party.give("Lose 2 XP each. Lose 1 prosperity.")
    assert (party[1].xp, party.world.prosperity) == (48, 5)
    party.give("Lose 20 XP each. Lose 3 prosperity.")
    assert (party[1].xp, party.world.prosperity) == (45, 4)


@pytest.mark.rule("GH-159")
def test_a_loss_takes_no_checkmark_that_completed_a_perk():
    party = company().give("Gain 5 checkmarks each")
    assert party.give("Lose 1 checkmark each")[1].checkmarks == 4
    assert (party.give("Lose 3 checkmarks each")[1].checkmarks, party[1].perks_due) == (3, 1)


@pytest.mark.rule("GH-168")
@pytest.mark.parametrize(
    ("kind", "unlocked", "deck"),
    [("scenario", "unlocked", {"well", "cave"}), ("design", "designs", {"club", "fan"})],
)
def test_a_random_reward_draws_each_card_once_and_then_nothing(kind, unlocked, deck):
    def drawn(party):
        before = set(getattr(party.world, unlocked))
        return set(getattr(party.give(f"Unlock a random {kind}").world, unlocked)) - before

    party = company()
    first, second, third = drawn(party), drawn(party), drawn(party)
    assert (len(first), first | second, third) == (1, deck, set())
    assert {drawn(company(seed=seed)).pop() for seed in range(8)} == deck


@pytest.mark.rule("GH-168")
def test_a_random_draw_is_never_of_what_was_unlocked_another_way():
    party = company('locations = [{ name = "Well", at = [1, 1], random = true, unlocked = true }]')
    world = party.give("Unlock design Club").world
    assert (world.scenario_deck, world.design_deck) == (["cave"], ["fan"])


def test_an_envelope_opens_once_when_it_is_due_and_may_bring_on_a_record():
    party = company().do("donate", 1).do("donate", 2).lose("gate").do("go-home")
    assert party.world.envelopes == []
    party.do("donate", 1).do("donate", 2)
    titles = [chapter.title for chapter in party.world.journal[-3:]]
    assert titles == ["Back in the city", "An envelope: Thanks", "Town records: Calm"]


def test_an_item_for_the_party_goes_to_whoever_claims_it():
    party = company().give("Gain item Crown").do("claim", 2, "crown")
    with pytest.raises(Refusal, match="already taken"):
        party.do("claim", 1, "crown")
    assert each(party, "items") == [[], ["crown"]]


@pytest.mark.rule("GH-002")
def test_an_events_effects_come_after_items_and_hands_are_chosen():
    omens = "Start with 3 damage. Start with Poison. Start with 2 penalty cards."
    party = company().give(f"{omens} Start with 1 card discarded.").go("gate")
    fight = until(party.begin(), "hand").choose("leave:brute-one", "take:brute-extra")
    brute = fight.board.heroes[0]
    assert (brute.hit_points, brute.conditions, len(fight.game.decks[0].pile)) == (10, 0, 20)
    until(until(fight, "discard").choose("card:brute-extra"), "lead")
    assert (fight.board.heroes[0].hit_points, len(fight.game.decks[0].pile)) == (7, 22)
    assert fight.match.view(0)["party"][1]["conditions"] == ["poison"]
    assert ids(fight.board.heroes[0].discard) == ["brute-extra"]


def test_an_events_effects_kill_nobody_and_last_one_scenario():
    party = company().give("Start with 30 damage").go("gate")
    assert until(party.begin(), "lead").board.heroes[0].hit_points == 1
    assert until(party.play().go("ford").begin(), "lead").board.heroes[0].hit_points == 10


@pytest.mark.rule("GH-158")
def test_the_decks_start_shuffled():
    one, other = (company(seed=seed).world.events for seed in (1, 2))
    assert [one[deck] == other[deck] for deck in ("road", "city")] == [False, False]


@pytest.mark.rule("GH-157")
@pytest.mark.rule("GH-166")
def test_a_purchase_can_be_taken_back_but_not_the_sight_of_quests_or_an_event(open_tables):
    troupe = Troupe(open_tables(), "gloomhaven", "host", packs=hamlet())

    def take_back():
        troupe.campaigns.undo(troupe.id, HOST)

    troupe.do("create", member=1, hero_class="brute")
    troupe.do("buy", member=1, item="cap")
    take_back()
    assert troupe.state.characters[1].gold == 30
    with pytest.raises(Refusal, match="nothing of yours"):
        take_back()
    troupe.do("seek-city-event")
    with pytest.raises(Refusal, match="nothing of yours"):
        take_back()
    troupe.do("decide", event=troupe.state.event, option=0)
    with pytest.raises(Refusal, match="nothing of yours"):
        take_back()


def test_a_record_may_wait_for_scenarios_and_retirements():
    record = 'records = [{ name = "Late", story = "So.", needs = "%s" }]'
    party = company(record % "2 scenarios completed").win("gate")
    assert (party.world.records.copy(), party.win("ford").world.records) == ([], ["late"])
    party = company(record % "1 retirement").win("gate").win("ford").do("go-home")
    assert (party.world.records.copy(), party.do("retire", 1).world.records) == ([], ["late"])
