"""Whatever is marked as a term is explained, and its link leads to a section of the rules."""

import re
from html import unescape

import pytest

from tablewright.games.registry import definition_of

pytestmark = pytest.mark.parametrize("game", ["gloomhaven", "rite", "rylio"])


def values_of(attribute, html):
    return {unescape(each) for each in re.findall(f' {attribute}="([^"{{]+)"', html)}


def test_every_term_on_a_card_or_at_the_table_is_explained(client, game):
    defined = values_of("data-defines", client.get(f"/games/{game}/rules").text)
    shown = client.get(f"/games/{game}/cards").text
    for template in (definition_of(game).folder / "templates").rglob("*.html"):
        shown += template.read_text(encoding="utf-8")
    table = client.post("/tables", json={"game": game, "seed": 1, "bots": [0, 1]}).json()["go"]
    with client.websocket_connect(f"ws://localhost{table}/live") as socket:
        while "Play again" not in (regions := socket.receive_json()["regions"]).get("result", ""):
            shown += "".join(regions.values())
    assert len(defined) > 15
    assert values_of("data-term", shown) - defined == set()


def test_every_link_to_the_rules_leads_to_a_section(client, game):
    page = client.get(f"/games/{game}/rules").text
    linked = set(re.findall(f'href="(?:/games/{game}/rules)?#([^"]+)"', page))
    assert len(linked) > 5
    assert linked - values_of("id", page) == set()
