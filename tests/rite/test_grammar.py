import json
from dataclasses import asdict
from pathlib import Path

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from hypothesis.extra.lark import from_lark

from tablewright.games.rite.cards import parsing
from tablewright.games.rite.cards.parsing import parse, parse_opening
from tablewright.games.rite.cards.printing import printed, printed_opening
from tablewright.games.rite.cards.reader import Names
from tablewright.packs.grammar import TextError
from tablewright.packs.text import slug
from tests.rite.arena import NAMES

CORPUS = Path(__file__).parents[1] / "released" / "rite-texts.jsonl"
WORDS = [it.pattern.value for it in parsing.GRAMMAR.lark.terminals] + ["1", "d6", "Poison", '"']


def meaning(value):
    """A script as JSON without its empty fields, so that a new field leaves old ones alone."""
    if isinstance(value, dict):
        return {name: meaning(each) for name, each in value.items() if each}
    return [meaning(each) for each in value] if isinstance(value, tuple) else value


def test_released_texts_keep_their_meaning():
    corpus = [json.loads(line) for line in CORPUS.read_text(encoding="utf-8").splitlines()]
    assert len(corpus) > 150
    for text, meant in corpus:
        assert meaning(asdict(parse(text, NAMES))) == meant, text


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("strike 3", "Strike 3."),
        ("RECOVER 2 and DRAW 1", "Recover 2, Draw 1."),
        ("Strike 1. This doesn’t end your turn", "Strike 1. This doesn't end your turn."),
        ("Strike 1, next attack deals +2", "Strike 1, next attack +2."),
        ("Add 2 wounds to each enemy", "Add 2 Wound to each enemy."),
        ("Strike d6 3 times", "Strike 1d6 three times."),
        ("Summon a briar wolf", "Summon Briar Wolf."),
        ("Take 1 Stress", "Pay 1 Stress."),
        ("Defend 2, a friend Draws 1", "Defend 2, that friend Draws 1."),
    ],
)
def test_loose_writing_prints_back_tidy(written, text):
    assert printed(parse(written, NAMES)) == text


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ("Strke 3", "unknown word 'Strke'; did you mean 'Strike'?"),
        ("Strike", "the text stops short; expected dice or a number"),
        ("Strike 100", "'100' is out of range here: use 0 to 99"),
        ("Strike -1", "'-' can't be used in a card's text"),
        ("Add 1 Poisn", "unknown status card 'Poisn'; did you mean 'Poison'?"),
        ("Summon Brier Wolf", "unknown Fiend 'Brier Wolf'; did you mean 'Briar Wolf'?"),
        (
            "Enchantment. Strike 1",
            "an Enchantment needs a moment, such as 'At the start of your turn,'",
        ),
        ("Strike 1 per 0 Stress", "'0' is out of range here: use 1 to 99"),
    ],
)
def test_a_mistake_is_named(written, complaint):
    with pytest.raises(TextError) as refusal:
        parse(written, NAMES)
    assert str(refusal.value) == complaint


def sentences(start):
    """Texts from the grammar itself. Its words come unspaced, so each is given a space."""
    parser = parsing.GRAMMAR.lark
    words = {each.name: st.just(f" {each.pattern.value}") for each in parser.terminals}
    words |= {
        "NUMBER": st.integers(0, 12).map(" {}".format),
        "DICE": st.just(" 2d6"),
        "SPELLED": st.just(" four"),
        "WORD": st.just(" Poison"),
        "SUMMON": st.just(" Summon Wyrmling"),
        "QUOTED": st.just(' "Wound"'),
        "_CHOOSE": st.just(" Choose one"),
        "__IGNORE_0": st.just(" "),
    }
    used = {each.name for each in parser.grammar.compile([start], ())[0]}
    return from_lark(parser, start=start, explicit={name: words[name] for name in used})


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(sentences("start"))
def test_printing_then_parsing_gives_the_same_effects(written):
    try:
        does = parse(written, NAMES)
    except TextError:
        reject()  # such as a number out of range
    assert parse(printed(does), NAMES) == does


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text() | st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join))
def test_any_text_gives_a_card_or_a_complaint(written):
    for read, show in ((parse, printed), (parse_opening, printed_opening)):
        try:
            said = show(read(written, NAMES))
        except TextError as error:
            said = str(error)
        assert said


@settings(derandomize=True, max_examples=30, deadline=None, database=None)
@given(sentences("opening"))
def test_printing_then_parsing_gives_the_same_opening(written):
    try:
        starts = parse_opening(written, NAMES)
    except TextError:
        reject()
    assert parse_opening(printed_opening(starts), NAMES) == starts


@pytest.mark.parametrize("name", ["Last Word", "Steal", "Ten Stings", "Enemy's Mark"])
def test_a_status_card_may_be_named_with_words_of_the_grammar(name):
    text = f"Add 2 {name} to each enemy. If you have any {name}, Draw 1."
    assert printed(parse(text, Names({slug(name): name}, {}))) == text
