"""The map editor's scenarios: opened, painted, checked, saved, tried and downloaded."""

import html
import json
import re
import tomllib
from dataclasses import fields

import pytest
from fastapi.testclient import TestClient

from tablewright.games.gloomhaven.editor.draft import Draft, draft_of, entry_in
from tablewright.games.gloomhaven.editor.writing import written
from tablewright.games.inspection import inspected
from tablewright.games.setup import built_in_pack
from tablewright.packs.pack import Pack, read_pack
from tablewright.tables import workbench
from tablewright.web.app import create_app

EDITOR = "/games/gloomhaven/map-editor"
CELLAR = """\
[[scenarios]]
name = "The Cellar"  # for now
locked = [1]
walls = [[[3, 1], [4, 1]]]
map = '''

   @ @ . .   . .
  @ @ P . . 1 . b
   . . . .   . .
'''

[scenarios.key]
b = { monster = "Poacher", ranks = ["normal", "normal", "elite"] }  # the lookout
P = { plate = "Lever" }

[[scenarios.events]]
when = "plate P"  # the only way in
opens = [1]
"""


@pytest.fixture
def client(open_tables, write_pack):
    folder = write_pack(pack_toml='name = "On disk"\ngame = "gloomhaven"', scenarios_toml=CELLAR)
    with TestClient(create_app(open_tables(), linked=[folder]), base_url="http://localhost") as it:
        yield it


def opened(client, query=""):
    page = client.get(EDITOR + query).text
    return json.loads(html.unescape(re.search("data-opened='(.*?)'", page)[1]))


def cellar(**changes):
    return {"draft": draft_of(CELLAR).model_dump() | changes}


def loaded(text):
    inspection = inspected("gloomhaven", Pack("Mine", "", False, (("scenarios.toml", text),)))
    inspection.require_sound()
    return inspection.content.scenarios


def meaning(scenario):
    """Hexes and walls by cell, since their coordinates depend on the map's margins."""
    layout = scenario.layout
    printed = {each.name: getattr(scenario, each.name) for each in fields(scenario)}
    return printed | {"layout": (layout.marks, layout.whole.neighbors)}


def moved(draft, dq, dr):
    hexes = {f"{q + dq},{r + dr}": mark for (q, r), mark in reversed(draft.marks().items())}
    walls = [tuple((q + dq, r + dr) for q, r in wall) for wall in draft.walls]
    return draft.model_copy(update={"hexes": hexes, "walls": walls})


def test_every_built_in_scenario_comes_through_the_editor_unchanged():
    originals, pack = workbench.originals("gloomhaven"), built_in_pack("gloomhaven")
    sources = [each for each in originals.sources if each.kind == "scenarios"]
    document = dict(pack.files)["scenarios.toml"].split("[[scenarios]]\n")[1:]
    drafts = [draft_of(f"[[scenarios]]\n{each}") for each in document]
    assert [entry_in(written(each)) for each in drafts] == [each.fields for each in sources]

    # Painted from nothing, elsewhere on the grid, so that every part is written afresh.
    afresh = [moved(each, -7, 3).model_copy(update={"written": Draft().written}) for each in drafts]
    repainted = loaded("\n".join(map(written, afresh)))
    for id, scenario in originals.content.scenarios.items():
        assert repainted[id] is not scenario
        assert meaning(repainted[id]) == meaning(scenario)


@pytest.mark.parametrize("by", [(1, 0), (0, 1), (-4, -3)])
def test_a_thin_wall_stays_between_its_hexes_when_the_margins_change(by):
    text = written(moved(draft_of(CELLAR), *by))
    assert "'''\n @ @ . .   . .\n@ @ P . . 1 . b\n" in text
    assert meaning(loaded(text)["the-cellar"]) == meaning(loaded(CELLAR)["the-cellar"])


def test_what_is_not_edited_keeps_its_letters_its_comments_and_its_unknown_fields():
    draft = draft_of(CELLAR.replace("locked", 'weather = "damp"\nlocked'))
    draft.hexes["2,3"] = "a"
    draft.key["a"] = {"monster": "Toll Thug", "ranks": "none normal elite"}
    draft.events.insert(0, {"when": "round 2", "spawns": [{"at": "P", "monster": "Poacher"}]})
    text = written(draft)
    assert set(CELLAR.splitlines()) - set(text.splitlines()) == {
        line for line in CELLAR.splitlines() if line.startswith((" ", "walls"))
    }
    assert '\na = { monster = "Toll Thug", ranks = "none normal elite" }\n' in text
    assert (entry_in(text)["weather"], entry_in(text)["events"]) == ("damp", draft.events)


@pytest.mark.parametrize(
    "key",
    [
        'key = { b = { monster = "Poacher" }, P = { plate = "Lever" } }',
        'key.b.monster = "Poacher"\nkey.P = { plate = "Lever" }',
        '[scenarios.key.b]\nmonster = "Poacher"\n[scenarios.key.P]\nplate = "Lever"',
    ],
)
def test_a_key_can_be_edited_however_it_was_written(key):
    events = 'events = [{ when = "start" }]'
    draft = draft_of(f'[[scenarios]]\nname = "X"\nmap = "b P ."\n{events}\n{key}')
    draft.hexes |= {"1,0": ".", "2,0": "T"}
    draft.key |= {"b": {"monster": "Toll Thug"}, "T": {"treasure": "goal"}}
    draft.events.append({"when": "round 2"})
    draft.words["reward"] = 4
    assert entry_in(written(draft)) == {
        "name": "X",
        "map": "b . T\n",
        "reward": 4,
        "events": draft.events,
        "key": {"b": {"monster": "Toll Thug"}, "T": {"treasure": "goal"}},
    }


@pytest.mark.parametrize("times", [1, 9])
def test_a_story_stays_text_whatever_it_holds(times):
    story = " ".join(['"""', "'''", "\\", "[[scenarios.key]]", "<b>é\x07", 'end"'] * times)
    draft = draft_of(CELLAR)
    draft.words["introduction"] = story
    assert draft_of(written(draft)).words["introduction"] == story


def test_saving_with_no_pack_starts_one_and_saving_again_changes_the_same_entry(client):
    blank = opened(client)
    assert (blank["pack"], blank["at"], blank["draft"]["hexes"]) == ("", None, {})
    painted = opened(client, client.post(f"{EDITOR}/save", json=cellar()).json()["here"])
    painted["draft"]["words"]["name"] = "The Attic"
    kept = client.post(f"{EDITOR}/save", json=painted).json()
    [(file, text)] = client.app.state.site.packs.get(kept["pack"]).pack.files
    assert (file, text.strip()) == ("scenarios.toml", CELLAR.replace("Cellar", "Attic").strip())
    assert client.post(f"{EDITOR}/save", json=painted).status_code == 409


def test_a_built_in_scenario_opens_as_a_copy_and_the_bench_links_to_the_editor(client):
    query = "?file=scenarios.toml&number=1&name=The+Toll+House&copying=true"
    copy = opened(client, query)
    assert (copy["at"], copy["draft"]["words"]["name"]) == (None, "The Toll House 2")
    pack = client.post("/games/gloomhaven/workshop", json={}).json()["go"].partition("?")[0]
    assert EDITOR in client.get(f"{pack}/entry{query}&kind=scenarios").text
    assert EDITOR in client.get("/games/gloomhaven/workshop").text


def test_a_packs_own_monsters_can_be_painted(client):
    sheet = "name,hit points,elite hit points\nCross <Goose>,3,5"
    pack = Pack("Mine", "gloomhaven", False, (("monsters.csv", sheet),))
    page = client.get(f"{EDITOR}?pack={client.app.state.site.packs.add('gloomhaven', pack).id}")
    assert ">Cross &lt;Goose&gt;</option>" in page.text
    assert ">Toll Thug</option>" in page.text


def test_the_check_gives_a_maps_problem_with_the_hexes_that_it_means(client):
    astray = cellar(hexes=draft_of(CELLAR).hexes | {"-3,-2": "."})
    [problem] = client.post(f"{EDITOR}/check", json=astray).json()["problems"]
    assert ("reached" in problem["text"], problem["hexes"]) == (True, [[-3, -2]])
    packs = client.app.state.site.packs
    assert client.post(f"{EDITOR}/try", json=astray).status_code == 422
    assert len(packs.of_game("gloomhaven")) == 1
    assert client.post(f"{EDITOR}/save", json=astray).status_code == 200


def test_a_scenario_on_disk_can_be_tried_and_downloaded_but_not_saved(client, tmp_path):
    [linked] = client.app.state.site.packs.of_game("gloomhaven")
    painted = opened(client, f"?pack={linked.id}&file=scenarios.toml&number=1&name=The+Cellar")
    painted["draft"]["words"]["name"] = "The Attic"
    assert "on disk" in client.post(f"{EDITOR}/save", json=painted).json()["detail"]
    tried = client.post(f"{EDITOR}/try", json=painted).json()
    assert (list(tried), "The Attic" in client.get(tried["go"]).text) == (["go"], True)

    file = client.post(f"{EDITOR}/download", json=painted)
    assert 'filename="scenarios.toml"' in file.headers["content-disposition"]
    (tmp_path / "scenarios.toml").write_bytes(file.content)
    checked = inspected("gloomhaven", read_pack(tmp_path / "scenarios.toml"))
    assert (checked.problems, "the-attic" in checked.content.scenarios) == ([], True)
    assert tomllib.loads(file.text)["scenarios"][0]["locked"] == [1]


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"hexes": {f"{q},0": "." for q in range(601)}}, "at most 600"),
        ({"hexes": {"9999999,0": "."}}, "hexes"),
        ({"written": "name = 3"}, "must be one entry"),
        ({"written": "[[scenarios]]\nmap = '..'"}, "out of step"),
        ({"written": "[[scenarios]]\nkey = 3"}, "key should be"),
        ({"events": [{"when": None}]}, "TOML can't"),
    ],
)
def test_what_cannot_be_a_scenario_is_refused_with_its_cause(client, changes, why):
    refused = client.post(f"{EDITOR}/save", json=cellar(**changes))
    assert (refused.status_code, why in refused.json()["detail"]) == (422, True)
