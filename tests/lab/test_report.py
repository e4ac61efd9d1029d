import csv
import json
import re

import pytest

import tablewright
from tablewright.engine.rng import seeded
from tablewright.games.registry import definition_of
from tablewright.games.setup import prepare
from tablewright.lab.conducting import conduct
from tablewright.lab.crew import hired
from tests.lab.jobs import job_of, pack, side
from tests.toy import Toy

DOOMSDAY = pack(cards_csv="name,color,text\nPowder Keg,Red,Deal 99 damage to each enemy.")


@pytest.mark.parametrize(
    ("game", "games", "first_reading", "cause"),
    [
        ("rite", 12, 1, "Damage from"),
        ("rylio", 4, 0, "Darkness"),
        ("gloomhaven", 2, 9, "Every character"),
    ],
)
def test_a_report_accounts_for_every_game_and_each_outlier_replays(
    ask, game, games, first_reading, cause
):
    hard = {"rite": {"tolerance": 6}, "rylio": {"darkness_caps": "4"}, "gloomhaven": {"level": 6}}
    it = ask("report", game, side(game, **hard[game]), games=games, swaps=1, is_usual_party=True)
    total, rounds = it["total"], it["rounds"]
    assert total["games"] == total["wins"] + total["losses"] + total["draws"] == games
    assert sum(row["ended_won"] + row["ended_not_won"] for row in rounds) == games
    assert sum(row["games"] for row in it["causes"]) == total["losses"] > 0
    assert any(cause in row["name"] for row in it["causes"])
    assert rounds[0]["gauge_not_won"] == pytest.approx(first_reading, abs=1)
    assert rounds[1]["gauge_not_won"] != rounds[-1]["gauge_not_won"]
    assert {row["games"] for row in it["characters"]} == {games}
    assert sum(card.get("pairs", 0) for card in it["cards"]) == it["swapped"]["games"] == games
    assert 0 < sum(card["played"] > 0 for card in it["cards"]) <= len(it["cards"])
    assert all(card["drawn"] for card in it["cards"] if card["played"])
    outliers = {each["why"]: each for each in it["outliers"]}
    assert outliers["The longest game"]["rounds"] == len(rounds)
    for each in outliers.values():
        result = tablewright.loads((ask.folder.path / each["replay"]).read_bytes()).result
        assert (result.outcome, result.rounds) == (each["outcome"], each["rounds"])


def test_a_mixed_party_seats_everyone_and_a_cell_plays_alike_in_any_company(ask):
    both = ask("report", players=["1,2"], games=30)
    assert len(both["characters"]) == 8
    assert {row["name"] for row in both["families"]} == {"Fang", "Scale", "Claw", "Breath"}
    assert sum(row["games"] for row in both["characters_by_size"] if row["players"] == 2) == 60
    assert ask("report", players=["2"], games=30)["cells"] == both["cells"][1:]


def test_a_report_covers_every_scenario_and_each_size_that_the_party_fits():
    job = job_of("report", "rite", side(characters="hask,oriel,vesper"), scenarios=[], players=[])
    assert (len(job.cells), {cell.players for cell in job.cells}) == (9 * 4, {3, 4, 5, 6})
    assert job.roster == []


def test_swapping_finds_the_broken_card_and_not_its_neighbour(ask):
    korvath = side("rite", DOOMSDAY, characters="korvath")
    it = ask(
        "report", "rite", korvath, scenarios=["the-cinder-throne"], games=150, swaps=2,
        cards=["Powder Keg", "take-root"],
    )  # fmt: skip
    cards = {card["id"]: card for card in it["cards"]}
    assert (cards["powder-keg"]["is_clear"], cards["take-root"]["is_clear"]) == (True, False)
    assert cards["powder-keg"]["low"] > 0
    assert "pairs" not in cards["bash"]
    assert any("with Powder Keg" in each["why"] for each in it["outliers"])


@pytest.mark.parametrize("game", ["rite", "rylio", "gloomhaven"])
def test_a_card_that_is_swapped_out_is_gone_and_the_party_has_as_many(game):
    measures, rules = definition_of(game).measures, prepare(game).rules()
    state = rules.start(1)
    held = {
        "rite": lambda: state.piles["hero-1"],
        "rylio": lambda: state.decks[0],
        "gloomhaven": lambda: state.hands[0].cards,
    }[game]
    before = [card.id for card in held()]
    measures.swap_out(state, before[2], seeded(1))
    changed = [old for old, new in zip(before, held(), strict=True) if old != new.id]
    assert changed == [before[2]] * before.count(before[2])


def test_games_cut_off_by_the_round_limit_are_counted_and_shown(ask):
    it = ask("report", "rite", side(round_limit=1), players=["2"])
    assert (it["total"]["games"], it["total"]["cut_off"], it["total"]["draws"]) == (10, 10, 0)
    assert it["outliers"][-1]["outcome"] == "cut_off"


def test_crashes_are_counted_and_shown_with_the_game_up_to_the_fault(ask, toy, monkeypatch):
    sound = Toy.advance
    monkeypatch.setattr(Toy, "advance", lambda it: 1 / 0 if it.round == 2 else sound(it))
    it = ask("report", "toy", games=20)
    assert it["total"]["crashed"] == 20 - it["total"]["wins"] > 0
    assert it["total"]["win_rate"] == it["total"]["wins"] / 20
    assert it["crashes"][0]["name"] == "ZeroDivisionError: division by zero"
    crashed = it["outliers"][-1]
    game = tablewright.loads((ask.folder.path / crashed["replay"]).read_bytes())
    assert (crashed["outcome"], crashed["rounds"], game.result) == ("crashed", 2, None)


def test_the_files_stand_alone_name_the_bot_and_keep_a_users_text_as_text(begin):
    sly = "=<b>$x_$&</b>"
    own = pack(
        cards_csv="name,color,text,manual\nOdd Prayer,White,Sing.,yes",
        encounters_toml=f'[[encounters]]\nname = "{sly}"\nfoes = [{{ name = "Ash Hound" }}]',
    )
    scenarios = ["hounds-at-the-gate", sly]
    folder = begin(job_of("report", "rite", side("rite", own), scenarios=scenarios, swaps=1))
    with hired(0) as crew:
        results = conduct(folder, crew)
    page = (folder.path / "report.html").read_text(encoding="utf-8")
    assert all(
        it in page for it in ("heuristic bot", "bots are not people", "Odd Prayer", "Engages")
    )
    assert (sly in page, "=&lt;b&gt;$x_$&amp;&lt;/b&gt;" in page) == (False, True)
    addresses = re.findall(r'(?:src|href)="(.{5})', page)
    assert (len(addresses) > 5, set(addresses), "<script" in page) == (True, {"data:"}, False)
    assert json.loads((folder.path / "results.json").read_bytes()) == results
    assert results["unsupported"] == ["Odd Prayer"]

    def rows(name):
        return list(csv.DictReader((folder.path / name).read_text("utf-8-sig").splitlines()))

    assert [(row["name"], row["bot"]) for row in rows("results.csv")][1] == (
        f"'{sly}",
        "heuristic bot",
    )
    assert min(float(row["low"]) for row in rows("cards.csv") if row["low"]) < 0
