import pytest

from tablewright.games.definition import SetupError
from tablewright.games.setup import prepare
from tablewright.tables.visitor import HOST
from tests.rylio.arena import begun, small_pack, small_quest


@pytest.fixture
def pack(write_pack):
    return lambda **changes: write_pack(**small_pack(**changes))


def darkened(*names):
    """The cards sheet, with these marked Dark."""
    rows = small_pack()["cards_csv"].splitlines()
    return "\n".join(it.replace(",,,", ",,x,", 1) if it.startswith(names) else it for it in rows)


@pytest.mark.rule("RY-001")
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_one_to_four_players_each_take_a_different_hero(pack, players):
    seats = begun(pack(), players, heroes=["Bea"]).match.rules.seats
    assert seats == ["Bea", "Ash", "Cy", "Dot"][:players]


@pytest.mark.rule("RY-001")
@pytest.mark.parametrize("players", [0, 5])
def test_no_other_party_size_is_allowed(pack, players):
    with pytest.raises(SetupError, match="1 to 4 players"):
        begun(pack(), players)


@pytest.mark.rule("RY-001")
def test_two_players_cannot_share_a_hero(pack):
    with pytest.raises(SetupError, match="two of one hero"):
        begun(pack(), heroes=["Ash", "Ash Deck"])


@pytest.mark.rule("RY-001")
def test_the_setup_text_is_shown_and_its_effects_resolve(pack):
    quest = begun(pack(quests_toml=small_quest('setup = "Night falls."\ntext = "Summon Rat."')))
    assert quest.log[0] == "Night falls."
    assert quest["Rat"]


@pytest.mark.rule("RY-002")
def test_the_first_terrain_starts_dark_and_bare(pack):
    board = begun(pack()).board
    assert (board.terrain().name, board.is_lit, board.light) == ("Moor", False, 0)


@pytest.mark.rule("RY-003")
def test_starting_allies_may_commit_in_the_first_round(pack):
    quest = begun(pack(), 1).idle_until("commit")
    friends = quest.board.players[0].allies
    assert (quest.board.round, [it.card.name for it in friends]) == (1, ["Ash Friend"] * 2)
    assert {f"light:{it.key}" for it in friends} <= set(quest.options)


@pytest.mark.rule("RY-004")
@pytest.mark.parametrize(("options", "size"), [({}, 30), ({"allies_in_deck": True}, 28)])
def test_the_shuffled_deck_leaves_out_the_starting_allies(pack, options, size):
    quest = begun(pack(), 1, **options)
    names = quest.hand() + [it.name for it in quest.match.state.decks[0]]
    assert len(names) == size
    assert "Ash Friend" not in names


@pytest.mark.rule("RY-004")
def test_decks_are_shuffled(pack):
    assert begun(pack(), seed=1).hand() != begun(pack(), seed=2).hand()


@pytest.mark.rule("RY-005")
@pytest.mark.parametrize("swapped", [0, 2, 6])
def test_a_mulligan_swaps_any_number_of_the_six_cards_once(pack, swapped):
    quest = begun(pack())
    dealt, deck = quest.hand(), quest.match.state.decks[0]
    assert (len(dealt), len(quest.hand(1))) == (6, 6)
    quest.choose(*[it.key for it in quest.match.state.hands[0][:swapped]])
    quest.choose(*["keep"] * len(quest.match.questions))
    assert quest.discards() == dealt[:swapped]
    assert sorted(quest.hand()) == sorted(
        dealt[swapped:] + [it.name for it in deck[::-1][:swapped]]
    )
    assert quest.asked[0] == "first"


@pytest.mark.rule("RY-006")
@pytest.mark.parametrize(("options", "ap"), [({}, 6), ({"starting_ap": 0}, 3)])
def test_starting_ap_adds_to_the_first_resource_phase(pack, options, ap):
    quest = begun(pack(), **options).idle_until("commit")
    assert [it.ap for it in quest.board.players] == [ap, ap]


@pytest.mark.rule("RY-007")
def test_darkness_starts_at_one_for_each_dark_card_and_starting_ally(pack):
    assert begun(pack()).board.darkness == 0
    cards = darkened("Ash Trick A", "Bea Friend", "Cy Trick A")
    assert begun(pack(cards_csv=cards)).board.darkness == 3 + 2


@pytest.mark.rule("RY-007")
def test_a_party_that_would_start_at_the_cap_is_refused(pack):
    dark = pack(cards_csv=darkened("Ash Trick A"))
    assert begun(dark, darkness_caps=[4] * 4).board.darkness == 3
    with pytest.raises(SetupError, match="start the Darkness at 3"):
        begun(dark, darkness_caps=[3] * 4)


@pytest.mark.rule("RY-007")
def test_a_threshold_met_at_setup_fires_in_the_first_refresh(pack):
    omen = small_quest('events = [{ at = 3, name = "Early" }]')
    quest = begun(pack(cards_csv=darkened("Ash Trick A"), quests_toml=omen), 1)
    assert not quest.idle_until("combat").told("omen")
    assert quest.idle_until(round=2).told("omen") == ["Darkness 3: Early."]


@pytest.mark.rule("RY-008")
@pytest.mark.parametrize(
    ("options", "caps"), [({}, [20, 20, 30, 40]), ({"darkness_caps": [5, 6, 7, 8]}, [5, 6, 7, 8])]
)
def test_the_cap_depends_on_the_size_of_the_party(pack, options, caps):
    assert [begun(pack(), size, **options).board.terms.cap for size in (1, 2, 3, 4)] == caps


@pytest.mark.rule("RY-008")
@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_a_quest_may_print_numbers_for_each_size_of_party(pack, size):
    text = small_quest(
        'events = [{ at = [31, 32, 33, 34], name = "Gloom" }]',
        terrains='[{ name = "Moor", threshold = [1, 2, 3, 4], flip = [11, 12, 13, 14] }, "Peak"]',
        engage_at="[21, 22, 23, 24]",
    )
    quest = begun(pack(quests_toml=text), size).board.terms.quest
    numbers = [(it.threshold, it.flip) for it in quest.terrains]
    assert numbers == [(size, 10 + size), (2, 6)]
    assert (quest.engage_at, quest.omens[0].at) == (20 + size, 30 + size)


@pytest.mark.rule("RY-008")
def test_one_person_may_run_several_heroes(pack, open_tables):
    tables = open_tables()
    table = tables.create(prepare("rylio", packs=[pack()]), seed=1)
    for decision in table.match.pending():
        table = tables.choose(table.id, HOST, decision.id, "keep")
    assert table.match.questions[0].kind == "first"


@pytest.mark.rule("RY-009")
def test_the_players_choose_the_first_player(pack):
    quest = begun(pack(), 3).idle_until("first")
    assert quest.options == ["hero-1", "hero-2", "hero-3"]
    assert quest.choose("hero-3").asked == ("commit", 2)


@pytest.mark.rule("RY-010")
def test_a_round_is_resource_planning_light_shadow_refresh(pack):
    quest = begun(pack(), 1).idle_until(round=2)
    headings = [it.text for it in quest.match.events([]) if it.kind in ("round", "ap", "phase")]
    phases = [f"{name} phase" for name in ("Planning", "Light", "Shadow", "Refresh")]
    assert headings[:7] == ["Round 1", "Ash gains 3 AP.", *phases, "Round 2"]


@pytest.mark.rule("RY-046", "RY-047")
def test_a_pack_may_replace_the_faces_of_a_die(write_pack):
    pack = write_pack(dice_csv='name,faces\nDarkness Die,"+7, x3"')
    terms = begun(pack).board.terms
    assert [it.text for it in terms.dark_die.faces] == ["+7", "×3"]
    assert len(terms.light_die.faces) == 6


@pytest.mark.rule("RY-046")
def test_attacks_roll_the_faces_that_the_pack_gives(pack):
    dice = 'name,faces\nDarkness Die,"-2, -2"\nLight Die,"+0, +0"'
    quest = begun(pack(dice_csv=dice), 1).idle_until("combat").choose("combat:hero-1", "done")
    assert quest["Rat"].damage == 3 - 2


@pytest.mark.rule("RY-070")
def test_a_lost_quest_may_be_retried_at_once_with_no_penalty(pack, open_tables):
    tables = open_tables()
    setup = prepare("rylio", None, 1, {"darkness_caps": [1] * 4}, [pack()])
    table = tables.create(setup, seed=1)
    fresh = table.match.view(0)
    while not table.match.result:
        decision = table.match.pending()[0]
        idle = "keep" if decision.kind == "mulligan" else "done"
        table = tables.choose(table.id, HOST, decision.id, idle)
    assert table.match.result.outcome == "loss"
    again = tables.rematch(table.id).match.view(0)
    for view in (fresh, again):
        del view["players"][0]["hand"], view["cards"]
    assert again == fresh
