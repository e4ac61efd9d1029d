import json
import random
import subprocess
import sys
from collections import Counter

import pytest

import tablewright
from tablewright.games.decks import editing, lists
from tablewright.games.decks.builder import DeckError, Draft
from tablewright.games.decks.editing import Edit
from tablewright.games.rite import decks
from tablewright.games.rite.building import drafts
from tablewright.games.rite.building.builder import DeckBuilder
from tablewright.games.rite.options import RiteOptions
from tablewright.games.rite.rules.pieces import ASPECTS, COLORS
from tablewright.games.setup import builder_of, prepare
from tablewright.lab.simulation import simulate
from tests.conformance.suite import check_playthrough
from tests.rite.arena import LIBRARY

BUILDER = builder_of("rite")
FIFTEEN = "3 Bash\n3 Wind Up\n3 Wild Swing\n3 Block\n3 Leech\n"
CLAW = "2 Quick Slash\n2 Flurry\n2 Sidestep\n2 Pounce\n2 Fan of Claws\n"
SIX_EXTRAS = "2 Grace of Rain\n2 Grace of Stone\nSanctuary\nThe Dragon Wakes\n"
GLORIOUS = f"Name: Ada\nAspect: Claw\nFlurry+\n{FIFTEEN}{SIX_EXTRAS}".replace("3 Bash", "3 Bash+")


def read(text):
    return lists.read(BUILDER, text)


def edited(draft, do, text="", key=""):
    return editing.edited(BUILDER, draft, Edit(do=do, key=key, text=text))


def any_draft(rng):
    draft = Draft(name=rng.choice(["", "Ada", "Aspect: Fang"]))
    families = rng.sample([*COLORS, *ASPECTS, "grace", "sacred"], rng.randint(1, 8))
    pool = [id for id in BUILDER.names() if LIBRARY.cards[id].family in families]
    for id in rng.choices(pool, k=rng.randint(0, 18)):
        draft.add("cards", id, rng.choice([1, 1, 2, 4]))
    if rng.random() < 0.5:
        drafts.set_mana(draft, rng.choices([0, 0, 1, 3, 7, 15], k=5))
    BUILDER.fill_in(draft)
    return draft


def test_a_bare_list_of_fifteen_takes_its_mana_from_its_colours():
    draft = read(FIFTEEN)
    assert drafts.nature(draft) == ("fang", (3, 0, 9, 3, 0))
    assert BUILDER.faults(draft) == []


@pytest.mark.parametrize("listed", [CLAW, "Pounce\n", "Aspect: claw\n", "Aspect: Claw\n" + CLAW])
def test_the_aspects_cards_are_counted_once_however_many_are_listed(listed):
    draft = read(FIFTEEN + listed)
    assert draft.choices["aspect"] == "claw"
    assert (len(draft.pile("cards")), drafts.held(draft)["pounce"]) == (25, 2)
    assert BUILDER.faults(draft) == []


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_list_is_read_as_people_write_it(ending):
    draft = read(ending.join(["Sore Knuckles", "", "2x Bash", "1 bash+", "", "2 wind up", "Block"]))
    assert draft.name == "Sore Knuckles"
    assert drafts.held(draft) >= Counter({"bash": 2, "bash+": 1, "wind-up": 2, "block": 1})


@pytest.mark.parametrize("words", ["10 Red, 5 White", "white 5 and RED 10", "5/0/10/0/0"])
def test_mana_may_be_stated_in_several_ways(words):
    assert drafts.mana_of(read(f"Mana: {words}")) == (5, 0, 10, 0, 0)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("2x Bsah", "line 2: unknown card 'Bsah'; did you mean 'Bash'"),
        ("Sanctuary+", "Sanctuary has no Glorified form"),
        ("2 Poison", "unknown card 'Poison'"),
        ("Aspect: Fnag", "did you mean 'Fang'"),
        ("Mana: 15 Purple", "unknown colour 'purple'"),
        ("Mana: 16 Red", "from 0 to 15, not '16'"),
        ("Mana: -1 Red", "from 0 to 15, not '-1'"),
        ("Mana: 5 Red, 5 Red", "each colour's Mana once"),
    ],
)
def test_an_unclear_line_is_named(line, complaint):
    with pytest.raises(DeckError, match=complaint):
        read(f"Block\n{line}")


@pytest.mark.parametrize(
    ("more", "fault"),
    [
        ("Mana: 9 Red, 3 White, 2 Black", "add up to 14, not 15"),
        ("Mana: 10 Red, 3 White, 2 Black", "Red has a Mana Value of 10: add 1"),
        ("Bash+", "4 copies of Bash, and the limit is 3"),
        ("3 Rend", "3 copies of Rend, and the limit is 2"),
        ("Aspect: Fang\nPounce", "Pounce belongs to Claw"),
    ],
)
def test_each_fault_is_told(more, fault):
    assert fault in " ".join(BUILDER.faults(read(FIFTEEN + more)))


def test_a_new_aspect_takes_the_place_of_the_old_ones_cards():
    draft = edited(read(GLORIOUS), "choose", "Scale", "aspect")
    assert BUILDER.faults(draft) == []
    assert drafts.held(draft)["interpose"] == 2


def test_a_card_brings_its_own_mana_only_while_points_are_unspent():
    assert drafts.mana_of(edited(editing.blank(BUILDER), "add", "bash")) == (0, 0, 1, 0, 0)
    assert drafts.mana_of(edited(read(FIFTEEN), "add", "echo")) == (3, 0, 9, 3, 0)


def test_a_saved_deck_uses_glory_freely_and_shows_the_cost():
    draft = edited(read(GLORIOUS), "choose", "block", "glorify")
    assert BUILDER.faults(draft) == []
    assert BUILDER.view(draft)["glory"] == 5 + 4 * 1 + 2 * 2


def test_any_draft_comes_back_from_its_list_the_same():
    for seed in range(60):
        draft = any_draft(random.Random(seed))
        assert read(lists.written(BUILDER, draft)) == draft, seed


@pytest.mark.parametrize("most", [1, 3])
def test_completing_any_draft_gives_a_legal_deck_that_keeps_what_it_can(most):
    builder = DeckBuilder(LIBRARY, RiteOptions(max_copies=most))
    for seed in range(100):
        before = any_draft(random.Random(seed))
        after = before.model_copy(deep=True)
        builder.complete(after)
        assert builder.faults(after) == [], seed
        if not list(builder.faults_of_nature(*drafts.nature(before))):
            assert after.choices == before.choices, seed
        had, has = (drafts.cards_of(each, LIBRARY) for each in (before, after))
        kept = list((Counter(had) & Counter(has)).elements())
        assert len(decks.extras(kept)) == min(6, len(decks.extras(had))), seed
        allowed = [
            LIBRARY.cards[id] for id, n in decks.copies(had).items() for _ in range(n)[:most]
        ]
        could = tuple(map(min, drafts.by_color(allowed), drafts.mana_of(after)))
        assert drafts.by_color(kept) == could, seed


def test_completing_half_a_list_keeps_to_its_colours():
    draft = edited(read("2 Bash\n2 Wind Up\n2 Leech"), "complete")
    assert drafts.mana_of(draft) == (0, 0, 10, 5, 0)


def test_completing_adds_no_card_that_the_deck_gives_nothing_to_work_with():
    held = drafts.held(edited(read("Aspect: Scale\nMana: 14 White, 1 Black"), "complete"))
    assert not held.keys() & {"grim-offering", "grave-toll", "plaguebearer"}


def test_completed_decks_beat_those_of_each_colours_first_cards():
    def wins(text):
        setup = prepare("rite", "the-hall-of-mirrors", 1, {"decks": text})
        return simulate(setup, "heuristic", 20, workers=1).outcomes["win"]

    lead = 0
    for color in COLORS:
        bare = f"Aspect: Breath\nMana: 15 {color}\n"
        first = decks.plain_cards(LIBRARY.cards.values(), color)[:5]
        lead += wins(lists.written(BUILDER, edited(read(bare), "complete")))
        lead -= wins(bare + "".join(f"3 {card.name}\n" for card in first))
    assert lead > 0


def test_a_deck_takes_its_seat_and_the_named_characters_fill_the_rest():
    options = {"decks": ["", GLORIOUS], "characters": ["Hask"]}
    party = tablewright.new_game("rite", players=3, options=options).view(0)["party"]
    assert [each["name"] for each in party] == ["Hask", "Ada", "Korvath"]
    assert party[1]["undrawn"] == drafts.held(read(GLORIOUS))


def test_an_illegal_deck_is_refused_by_name():
    with pytest.raises(tablewright.TablewrightError, match=r"'Ada' is not legal.*add up to 1,"):
        tablewright.new_game("rite", options={"decks": ["Name: Ada\nBash"]})


def test_a_stricter_limit_on_copies_trims_a_built_deck_too():
    game = tablewright.new_game("rite", options={"decks": [FIFTEEN], "max_copies": 2})
    assert game.view(0)["party"][0]["undrawn"]["bash"] == 2


@pytest.mark.rule("RD-048")
def test_a_seventh_extra_card_is_not_legal():
    assert len(read(GLORIOUS).pile("cards")) == 31
    assert BUILDER.faults(read(GLORIOUS + "Grace of Kin")) == [
        "There are 7 Graces and Sacred Rites, and the limit is 6."
    ]


@pytest.mark.rule("RD-048")
@pytest.mark.parametrize(("in_hand", "hand"), [(False, 4), (True, 10)])
def test_extra_cards_are_shuffled_in_unless_the_house_rule_deals_them(in_hand, hand):
    options = {"decks": [GLORIOUS]} | ({"extras_start_in_hand": True} if in_hand else {})
    match = prepare("rite", players=1, options=options).begin(1)
    match.choose(0, "engage")
    ada = match.state.board.fighters[0]
    assert (len(ada.hand), len(match.state.piles[ada.key])) == (hand, 31 - hand)
    assert (len(decks.extras(ada.hand)) == 6) == in_hand


@pytest.mark.parametrize("in_hand", [False, True])
def test_a_rite_with_built_decks_conforms(in_hand):
    options = {"decks": [GLORIOUS, FIFTEEN], "extras_start_in_hand": in_hand}
    check_playthrough(prepare("rite", options=options), 1, 0.2)


def test_sim_plays_the_deck_in_a_file(tmp_path):
    path = tmp_path / "ada.txt"
    path.write_bytes(GLORIOUS.replace("\n", "\r\n").encode())
    flags = ["--deck", path, "--games", "10", "--workers", "1", "--json"]
    command = [sys.executable, "-m", "tablewright", "sim", "rite", *flags]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    with_deck, without = (
        simulate(prepare("rite", options=options), "heuristic", 10, workers=1).decisions
        for options in ({"decks": [GLORIOUS]}, {})
    )
    assert report["decisions"] == with_deck != without
