"""Deck lists as people write them. Rite's cards stand for any game's."""

import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablewright.games.decks import lists
from tablewright.games.decks.builder import MAX_LIST_CHARACTERS, DeckError
from tablewright.games.setup import builder_of
from tests.test_docs import examples


def read(text, game="rite"):
    return lists.read(builder_of(game), text)


def cards(text):
    """Besides the Aspect's own."""
    return Counter(read(text).pile("cards")) - Counter(read("Aspect: Fang").pile("cards"))


@pytest.mark.parametrize(
    "line",
    [
        *("2x Wind Up", "2 wind up", "2 x WIND  UP", "2×Wind Up", "x2 Wind Up", "2\tWind Up"),
        *("Wind Up x2", "Wind Up ×2", "Wind Up (2)", "Wind Up 2", "Wind Up,2", "2,Wind Up"),
        *("- 2x Wind Up", "• 2 Wind Up", "\ufeff2x\u00a0Wind-Up ", "Wind Up\nwind up"),
    ],
)
def test_a_count_is_read_however_it_is_written(line):
    assert cards(line) == cards(f"A title\n{line}") == {"wind-up": 2}


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\u2028"])
def test_any_line_ending_blank_lines_headings_and_comments_give_the_same_deck(ending):
    lines = ["", "Red Dawn", "====", "", "Red (3):", "2x Bash", "# for later", "1 wind up", ""]
    draft = read(ending.join(lines))
    assert (draft.name, cards(ending.join(lines))) == ("Red Dawn", {"bash": 2, "wind-up": 1})


@pytest.mark.parametrize(
    ("first", "name"),
    [
        ("Bash Brothers", "Bash Brothers"),
        ("# Blocks", "Blocks"),
        ("Name: 3 Bash (2)", "3 Bash (2)"),
    ],
)
def test_a_title_is_no_card(first, name):
    assert (read(f"{first}\nBlock").name, cards(f"{first}\nBlock")) == (name, {"block": 1})


@pytest.mark.parametrize("first", ["2x Bassh", "Bassh", "Bassh x2"])
def test_a_misspelt_first_card_is_not_taken_for_a_title(first):
    with pytest.raises(DeckError, match=r"line 1: unknown card 'Bassh'; did you mean 'Bash'\?"):
        read(f"{first}\nBlock")


def test_every_unknown_card_is_named_with_its_line_and_nearest_match():
    with pytest.raises(DeckError) as refusal:
        read("Mine\n2 Bash\n\n2x Secnd Wind\nBlok\nAspect: Fnag")
    found = re.findall(r"line (\d): .*did you mean '(.*)'", str(refusal.value))
    assert found == [("4", "Second Wind"), ("5", "Block"), ("6", "Fang")]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "names no card"),
        ("Only a title", "names no card"),
        ("101 Bash", "at most 100 cards"),
        (f"{'9' * 5000} Bash", "too many copies"),
        ("Mine\n-1 Bash", "below zero"),
        ("Mine\n1.5 Bash", "unknown card"),
        ("Bash\n" * MAX_LIST_CHARACTERS, "at most 20,000 characters"),
    ],
    ids=lambda it: it[:20],
)
def test_what_is_no_deck_is_refused(text, why):
    with pytest.raises(DeckError, match=why):
        read(text)


@pytest.mark.parametrize("game", ["rite", "rylio"])
def test_each_ready_made_deck_is_legal_and_survives_being_written_and_read(game):
    builder = builder_of(game)
    for draft in builder.ready_made().values():
        assert (builder.faults(draft), read(lists.written(builder, draft), game)) == ([], draft)


_WORDS = ["Bash", "Bash+", "Page", "Hero", "Mana", "Trade", "Aspect", "Red", "Name", "Cards", "2"]
_PIECES = st.sampled_from([*_WORDS, "Starting Allies", *"x:,#()- \n\n"]) | st.text(max_size=3)


@pytest.mark.parametrize("game", ["rite", "rylio"])
@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(_PIECES, max_size=12).map("".join))
def test_any_text_is_refused_clearly_or_reads_the_same_once_written(game, text):
    try:
        draft = read(text, game)
    except DeckError:
        return
    assert read(lists.written(builder_of(game), draft), game) == draft


def test_the_manuals_list_is_a_legal_deck():
    draft = read(examples("campaigns.md", "text")[0])
    assert (draft.name, builder_of("rite").faults(draft)) == ("Red Dawn", [])
