"""The tutorial, followed to the letter, and the bench."""

import re
import shlex

import pytest
from playwright.sync_api import expect

from tests.keeping.program import Program
from tests.test_docs import DOCS

pytestmark = pytest.mark.browser

STEP = re.compile(r"(?:`([^`\n]+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)


def play_the_card(player, name, words):
    player.press("Engage")
    card = player.page.locator(f'.pick[data-name="{name}"]').first
    card.click()
    for _ in range(2):
        player.figure("foe-1").click()
    expect(player.page.locator("#log")).to_contain_text(words)


def test_the_tutorial_leads_from_an_empty_folder_to_a_played_card(player, server, tmp_path):
    page, pack, said = player.page, tmp_path / "my-pack", []
    pack.mkdir()
    for file, language, text in STEP.findall((DOCS / "tutorial.md").read_text(encoding="utf-8")):
        if file:
            (tmp_path / file).write_text(text, encoding="utf-8")
            continue
        command, *expected = text.replace("my-pack", shlex.quote(str(pack))).splitlines()
        _, *arguments = shlex.split(command.removeprefix("$ "))
        said.append(arguments[0])
        if arguments[0] != "serve":
            program = Program(*arguments)
            program.wait()
            assert all(line in program.said for line in expected), program.said
            assert language == "console" or "Error" not in program.said
            continue
        server.kill()
        server.flags = arguments[1:]
        server.start()
        page.goto("/")
        page.locator(".game-rite").get_by_role("link", name="Workshop").click()
        for name in ("my-pack", "Second Spark"):
            page.get_by_role("link", name=name).click()
        player.press("Try it")
        play_the_card(player, "Second Spark", "plays Second Spark")
    assert said == ["pack", "pack", "serve", "sim", "print"]
    assert "Damp Log" in pack.with_suffix(".html").read_text(encoding="utf-8")


def test_a_copied_card_is_drawn_and_checked_as_it_is_typed_then_tried(player, tmp_path):
    page = player.page
    text, preview = page.locator("[name=text]"), page.locator("#preview")
    page.goto("/games/rite/workshop")
    (sheet := tmp_path / "ideas.csv").write_text("Name;Colour;Text\r\nJab;red;strike 1", "utf-16")
    page.get_by_label("Upload").set_input_files(sheet)
    expect(page.get_by_label("Edit Jab")).to_contain_text("Strike 1.")
    page.get_by_role("link", name="Add a copy of").click()
    page.get_by_label("Copy Rend").click()
    page.locator("[name=name]").fill("Big Bite")
    text.fill("Strke 6")
    expect(preview).to_contain_text("did you mean 'Strike'?")
    expect(text).to_have_attribute("aria-invalid", "true")
    text.fill("strike 6")
    expect(preview.locator(".card").first).to_contain_text(
        re.compile("Big Bite.*Strike 6", re.DOTALL)
    )
    assert player.serious_faults() == []
    player.press("Try it")
    play_the_card(player, "Big Bite", "plays Big Bite")
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Big Bite")
