"""The reference of the card language, and the workshop's phrasebook, say only what parses."""

import re
from pathlib import Path

from tablewright.games.rite.cards.parsing import GRAMMAR, parse, parse_opening
from tablewright.games.rite.cards.printing import printed
from tablewright.games.rite.cards.schema import KINDS
from tablewright.games.rite.definition import RITE
from tablewright.games.setup import prepare
from tests.rite.arena import NAMES

REFERENCE = (Path(__file__).parents[2] / "docs" / "cards" / "rite.md").read_text(encoding="utf-8")


def rows(start, end):
    part = REFERENCE[REFERENCE.index(start) : REFERENCE.index(end)]
    return dict(re.findall(r"^\| `(.+?)` \| (.+) \|$", part, re.MULTILINE))


OPENINGS = rows("| Opening |", "## Card text")
TEXTS = rows("## Card text", "### Other wordings")
WORDINGS = rows("### Other wordings", "## Manual cards")


def test_every_example_parses():
    assert len(TEXTS) > 60
    for text in TEXTS:
        assert printed(parse(text, NAMES))
    assert [len(parse_opening(text, NAMES)) for text in OPENINGS] == [1, 2]


def test_other_wordings_print_as_the_reference_says():
    assert {text: printed(parse(text, NAMES)) for text in WORDINGS} == WORDINGS


def test_every_word_of_the_grammar_is_in_an_example():
    lark = GRAMMAR.lark
    used = {token.type for text in (*OPENINGS, *TEXTS, *WORDINGS) for token in lark.lex(text)}
    unused = {each.name for each in lark.terminals} - used - set(lark.ignore_tokens)
    assert unused == set()


def test_every_column_is_described():
    columns = {column for schema in KINDS.values() for column in schema.model_fields}
    assert [column for column in columns if f"`{column}`" not in REFERENCE] == []


def test_the_example_encounter_starts(write_pack):
    pack = write_pack(encounters_toml=re.search("```toml(.+?)```", REFERENCE, re.DOTALL)[1])
    view = prepare("rite", "hold-the-ford", packs=[pack]).begin(1).view(0)
    assert [each["defense"] for each in view["party"] + view["foes"]] == [2, 2, 0, 0, 3]


def test_the_phrasebook_is_written_as_cards_print():
    book = (RITE.folder / "templates" / "workshop" / "phrasebook.html").read_text(encoding="utf-8")
    texts = re.findall(r'^ +\("(.+?)", ', book, re.MULTILINE)
    assert len(texts) >= 12
    assert [printed(parse(text, NAMES)) for text in texts] == texts
