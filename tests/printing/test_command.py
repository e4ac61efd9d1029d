"""`tablewright print`, to files that need no browser."""

import re
from collections import Counter
from html import unescape

import pytest

from tablewright.games.decks.editing import Edit
from tablewright.games.setup import builder_of
from tablewright.packs.pack import read_pack
from tablewright.tables.decks import Decks
from tablewright.tables.packs import Packs
from tablewright.web.printing.sheets import MAX_PRINTED
from tests.cli.test_commands import run  # noqa: F401

SHEET = "name,color,text\n<b>Poke</b>,Red,Strike 1."


def names_in(html):
    return Counter(map(unescape, re.findall(r'class="card-name[^>]*>([^<]*)', html)))


@pytest.fixture
def command(run, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CHROMIUM", str(tmp_path / "no-browser"))
    return lambda *arguments: run("print", *arguments, "--data", tmp_path / "data")


@pytest.fixture
def printed(command, tmp_path):
    def printed(*arguments):
        assert command(*arguments, "-o", "out.html").stderr == ""
        html = (tmp_path / "out.html").read_text(encoding="utf-8")
        (tmp_path / "out.html").unlink()
        return html

    return printed


def test_a_list_prints_each_copy_in_the_form_that_it_names(printed, tmp_path):
    (tmp_path / "deck.txt").write_text("3x Bash\n2x Bash+\nBlock")
    names = names_in(printed("rite", "--deck", "deck.txt"))
    assert [names[it] for it in ("Bash", "Bash+", "Block", "Block+")] == [3, 2, 1, 0]
    assert names.total() == 6 + 10  # with its Aspect's cards


def test_a_ready_made_deck_brings_its_hero_and_starting_allies(printed):
    draft = builder_of("rylio").ready_made()["smoke-and-salve"]
    names = names_in(printed("rylio", "--deck", "Smoke and Salve"))
    assert names.total() == 1 + len(draft.pile("cards")) + len(draft.pile("allies"))
    assert (names["Shaman"], names["Spirit Bear"]) == (1, 3)


def test_a_class_says_its_name_and_level_on_each_card(printed):
    html = printed("gloomhaven", "--deck", "Brute", "--only", "cards", "--ink-saving")
    assert html.count("<span>Brute</span><b>Level") == names_in(html).total() > 20


def test_a_saved_deck_brings_its_packs(printed, open_tables, write_pack):
    database = open_tables().keeper.database
    pack = Packs(database).add("rite", read_pack(write_pack(cards_csv=SHEET)))
    Decks(database).create("rite", Edit(do="paste", text="Name: Mine\n2x <b>Poke</b>"), [pack.id])
    assert names_in(printed("rite", "--deck", "mine"))["<b>Poke</b>"] == 2


def test_a_pack_prints_its_own_cards_in_a_file_that_needs_nothing_else(printed, write_pack):
    html = printed(write_pack(cards_csv=SHEET), "--paper", "Letter")
    assert names_in(html) == {"<b>Poke</b>": 1}
    assert 'class="letter"' in html
    addresses = re.findall(r'(?:href=|src=|url\()"(data:|[^"]*)', html)
    assert set(addresses) == {"data:", "#strike"}
    assert '<symbol id="strike"' in html


def test_a_game_takes_in_packs_and_can_be_narrowed_to_a_colour(printed, write_pack):
    names = names_in(printed("rite", "--pack", write_pack(cards_csv=SHEET), "--only", "Red"))
    assert {"<b>Poke</b>", "Bash", "Bash+"} <= names.keys()
    assert "Block" not in names


def test_with_no_browser_the_default_is_html_and_no_file_is_overwritten(command, tmp_path):
    (tmp_path / "ysolde.html").write_text("mine")
    said = command("rite", "--deck", "ysolde")
    assert "neither was found" in said.stderr
    assert "25 cards on 3 sheets to ysolde-2.html" in said.stdout
    assert "already there" in command("rite", "--deck", "ysolde", "-o", "ysolde.html").stderr
    assert (tmp_path / "ysolde.html").read_text() == "mine"


def test_a_browser_that_fails_is_quoted_and_leaves_nothing_behind(command, tmp_path):
    browser = tmp_path / "no-browser"
    browser.write_text("#!/bin/sh\necho Out of toner >&2\nexit 1")
    browser.chmod(0o755)
    said = command("rite", "--only", "fiends", "-o", "x.pdf")
    assert (said.returncode, "It said: Out of toner" in said.stderr) == (2, True)
    assert list(tmp_path.iterdir()) == [browser]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("rit", "did you mean 'rite'"),
        ("rite --deck Ysold", "did you mean 'Ysolde'"),
        ("gloomhaven --deck Brut", "did you mean 'Brute'"),
        ("rite --only fiens", "did you mean 'fiends'"),
        ("rite --only fiend -o x.png", "must end in .pdf or .html"),
        ("rite --only fiend -o nowhere/x.html", "no folder nowhere"),
        ("rite --only fiend -o x.pdf", "neither was found"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(command, tmp_path, arguments, words):
    said = command(*arguments.split())
    assert (said.returncode, list(tmp_path.iterdir())) == (2, [])
    assert words in said.stderr


def test_too_many_cards_are_refused_counting_each_form(command, write_pack):
    rows = [f"Poke {n},Red,Strike 1.,Strike 2." for n in range(MAX_PRINTED // 2 + 1)]
    said = command(write_pack(cards_csv="\n".join(["name,color,text,glorified", *rows])))
    assert f"at most {MAX_PRINTED} are printed" in said.stderr
