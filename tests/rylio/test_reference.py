"""The reference of the card language, and the workshop's phrasebook."""

import re

import tablewright
from tablewright.games.rylio.cards.names import Names
from tablewright.games.rylio.cards.parsing import GRAMMAR, parse, parse_loss, parse_objective
from tablewright.games.rylio.cards.schema import KINDS
from tablewright.games.rylio.cards.sense import flaws_of
from tablewright.games.rylio.definition import RYLIO
from tablewright.games.setup import prepare
from tests.conformance.suite import check_playthrough
from tests.rylio.arena import NAMES as BUILT_IN
from tests.test_docs import DOCS

MANUAL = (DOCS / "cards" / "rylio.md").read_text(encoding="utf-8")
NAMES = Names(BUILT_IN.encounters, {"the-miller": "The Miller"}, BUILT_IN.npcs, BUILT_IN.enemies)
# For a table's last heading: how its cells list words, and the part of the row's text they replace
SWAPS = {
    "Also": (r"[,;] ", r"(?:(?<=from )|(?<=Stun )|(?<=damage to ))[^.]+"),
    "Or if": ("; ", r"(?:(?<=^If )|(?<=^While ))[^,]+"),
    "Or": ("; ", r"^(Once per round, )?[^,]+"),
}


def examples():
    """Each whole text that a table gives or implies, with what it is written on."""
    tables = re.findall(r"^\| \w+ \| Text \| (.+?) \|\n.+\n((?:\|.+\n)+)", MANUAL, re.MULTILINE)
    for heading, rows in tables:
        for where, text, note in re.findall(r"^\| (\w+) \| `(.+?)` \|(.*)\|$", rows, re.MULTILINE):
            yield from ((where, each) for each in [text, *re.findall("`(.+?)`", note)])
            _, per, counted = note.strip().partition("Or per: ")
            between, part = (", ", "(?<=per )[^.]+") if per else SWAPS.get(heading, ("", ""))
            for words in re.split(between, counted or note.strip()) if part else ():
                if words:
                    kind = "Ally" if "other all" in words else where
                    yield kind, re.sub(part, words, text, count=1)


def check(where, text):
    if where in ("Objective", "Loss"):
        (parse_objective if where == "Objective" else parse_loss)(text, NAMES)
    else:
        assert not list(flaws_of(parse(text, NAMES), where.lower())), text


def test_every_example_makes_sense_on_its_kind_of_card():
    found = list(examples())
    assert len(found) > 150
    for where, text in found:
        check(where, text)


def test_every_word_of_the_grammar_is_in_an_example():
    used = set(re.findall(r"[a-z']+", " ".join(text for _, text in examples()).lower()))
    words = {each.pattern.value for each in GRAMMAR.lark.terminals if each.pattern.type == "str"}
    assert {word for word in words if word[0].isalpha()} - used == set()


def test_every_phrase_in_the_phrasebook_makes_sense():
    book = (RYLIO.folder / "templates" / "workshop" / "phrasebook.html").read_text("utf-8")
    phrases = re.findall(r'^  \("(\w+)", "(.+)"\),$', book, re.MULTILINE)
    assert len(phrases) == 36
    for where, text in phrases:
        check(where, text)


def test_the_manual_names_every_column_and_those_that_are_needed():
    rows = re.findall(r"^\| (`.+?) \| (`name`.+?) \|(.*)\|$", MANUAL, re.MULTILINE)
    listed = {kind: cells for kinds, *cells in rows for kind in re.findall("`(.+?)`", kinds)}
    for kind, schema in KINDS.items():
        needed, optional = (set(re.findall("`(.+?)`", cell)) for cell in listed[kind])
        fields = {name.replace("learn_", "learn "): it for name, it in schema.model_fields.items()}
        assert needed == {name for name, field in fields.items() if field.is_required()}
        assert fields.keys() <= needed | optional | {"flavor", "emblem"}


def test_the_manuals_dice_and_quest_play(write_pack):
    dice, quest = re.findall("```[a-z]+\n(.*?)```", MANUAL, re.DOTALL)
    pack = write_pack(dice_csv=dice, quests_toml=quest)
    assert tablewright.new_game("rylio", "the-dark-mill", packs=[pack]).view(0)
    check_playthrough(prepare("rylio", "the-dark-mill", packs=[pack]), 1, 0.0)
