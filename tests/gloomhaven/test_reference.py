"""The reference of the card language, and the workshop's phrasebook."""

import re

import pytest

from tablewright.games.gloomhaven.cards import parsing, printing, schema, sense
from tablewright.games.gloomhaven.cards.goals import TALLIES, parse_bounds
from tablewright.games.gloomhaven.definition import GLOOMHAVEN
from tablewright.games.gloomhaven.rules.pieces import Stats
from tests.gloomhaven.arena import action, item
from tests.test_docs import DOCS

PAGE = (DOCS / "cards/gloomhaven.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^\| ([A-Z]\w+) \| `(.+?)` \|", PAGE, re.MULTILINE)
WORDINGS = re.findall(r"^\| `([A-Z].+?\.)` \| `(.+?)` \|$", PAGE, re.MULTILINE)
FLAWS = {
    "Card": lambda text: [*sense.flaws_of_half(action(text)), *sense.doubts_of_half(action(text))],
    "Item": lambda text: [*sense.flaws_of_item(item(text))],
    "Tactic": lambda text: [*sense.flaws_of_tactic(action(text), 2)],
    "Traits": lambda text: parsing.parse_traits(text, Stats(1), parsing.Names()) == Stats(1),
    "Harm": lambda text: not parsing.parse_harm(text),
    "Perk": lambda text: not parsing.parse_perk(text),
    "Goal": lambda text: not parse_bounds(text),
}


def test_every_example_works_where_it_is_said_to():
    assert len(EXAMPLES) > 70
    assert [text for where, text in EXAMPLES if FLAWS[where](text)] == []


def test_every_word_of_the_grammar_is_in_an_example():
    used = set(re.findall("[a-z]+", " ".join(text for _, text in EXAMPLES).lower()))
    words = {each.pattern.value for each in parsing.GRAMMAR.lark.terminals}
    assert {word for word in words if word.isalpha()} - used == set()


@pytest.mark.parametrize(("written", "shown"), WORDINGS)
def test_another_wording_is_shown_as_the_page_says(written, shown):
    assert printing.printed(action(written)) == shown


def test_every_column_field_and_tally_is_described():
    named = {each.replace(" ", "_") for each in re.findall("`(.+?)`", PAGE)} | {"owner"}
    kinds = list(schema.KINDS.values())
    parts = [schema.SpotEntry, schema.SpawnEntry, schema.EventEntry]
    for kind in kinds[: kinds.index(schema.RoomEntry)] + parts:
        assert set(kind.model_fields) - named == set()
    assert [words for words in TALLIES.values() if words not in " ".join(PAGE.split())] == []


def test_every_phrase_of_the_phrasebook_works():
    book = (GLOOMHAVEN.folder / "templates/workshop/phrasebook.html").read_text(encoding="utf-8")
    _, *parts = re.split(r'(?:set |")(\w+)(?: =|":) \[', book)
    assert len(parts) == 12
    for kind, listed in zip(parts[::2], parts[1::2], strict=True):
        flaws = FLAWS["Traits" if kind == "monsters" else kind.capitalize().removesuffix("s")]
        texts = re.findall(r'\("(.+?)", ', listed)
        assert texts
        assert [text for text in texts if flaws(text)] == []
