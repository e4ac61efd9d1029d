"""The manual's examples work."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import tablewright
from tests.engine.test_python_interface import play

DOCS = Path(__file__).parents[1] / "docs"
README = DOCS.parent / "README.md"


def examples(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(f"```{language}\n(.*?)```", text, re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", [README, *sorted(DOCS.rglob("*.md"))], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), (path, anchor)


def test_the_readmes_program_plays_a_game(capsys):
    (program,) = examples(README, "python")
    exec(program, {})
    assert re.fullmatch(r"(win|loss) in round \d+\n", capsys.readouterr().out)


def test_the_example_sheet_loads(write_pack):
    pack = write_pack(cards_csv=examples("packs.md", "csv")[0])
    assert (
        tablewright.new_game("rite", packs=[pack]).view(0)["cards"]["bash"]["text"] == "Strike 4."
    )


def test_the_example_scenario_plays(write_pack):
    pack = write_pack(scenarios_toml=examples("cards/gloomhaven.md", "toml")[0])
    assert play(tablewright.new_game("gloomhaven", "the-cellar", packs=[pack])).result


def test_the_example_position_gets_the_answer_shown():
    position, answer = examples("command-line.md", "json")
    command = [sys.executable, "-m", "tablewright", "monster-move", "-"]
    run = subprocess.run(command, input=position, capture_output=True, text=True, check=True)
    assert json.loads(run.stdout) == json.loads(answer)
