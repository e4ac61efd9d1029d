"""Trying entries, manual cards, and packs written from the reference."""

import json
from pathlib import Path

import pytest

from tablewright.games.inspection import inspected
from tablewright.games.rite.bot import HeuristicBot
from tablewright.games.rite.definition import RITE
from tablewright.games.rite.options import RiteOptions
from tablewright.games.setup import (
    built_in_pack,
    content_of,
    example_pack,
    prepare,
    prepare_from,
    stack_packs,
)
from tablewright.packs import rewriting
from tablewright.packs.pack import read_pack
from tablewright.packs.text import slug
from tablewright.tables import workbench
from tests.conformance.correcting import correct
from tests.conformance.suite import check_playthrough

NEWCOMER = Path(__file__).parents[1] / "packs" / "newcomer" / "rite"
SWAP = "Swap Stress with an enemy, <if> they agree"
MANUAL = f'name,color,text,manual\nBargain,Blue,"{SWAP}",x\nTrick,Fiend,Juggle,x'


def tried(pack, kind, id, **options):
    """With everyone Engaged, at seat 0's first turn."""
    stack = stack_packs("rite", [pack])
    trial = RITE.trial(content_of("rite", stack), kind, id)
    match = prepare_from(stack, "rite", trial.scenario, trial.players, trial.options | options)
    match = match.begin(1)
    while (question := match.questions[0]).kind != "turn":
        match.choose(question.seat, question.options[0].key)
    return match


def offered(match):
    return [option.key for option in match.questions[0].options]


def test_every_built_in_entry_copied_under_a_new_name_is_sound_and_can_be_tried(write_pack):
    pack = read_pack(
        write_pack(pack_toml='format = 1\nname = "Copies"', cards_csv="name,color,text")
    )
    for source in workbench.originals("rite").sources:
        work = workbench.work_on(built_in_pack("rite"), source, {slug(source.name)})
        if work.toml:
            pack, _ = rewriting.with_table(pack, work.kind, work.toml, None)
        else:
            pack, _ = rewriting.with_row(pack, RITE.kinds, work.kind, work.cells, None)
    copies = inspected("rite", pack)
    assert (copies.problems, len(copies.sources)) == ([], len(workbench.originals("rite").sources))
    for source in copies.sources:
        kind, id = copies.listed_as(source.kind), slug(source.name)
        match = tried(pack, kind, id)
        board = match.state.board
        if kind == "cards" and source.fields["color"] == "Status":
            assert any(id in event.facts.get("cards", ()) for event in match.events([])) or (
                board.fighters[0].hand[0].id == id
            )
        elif kind == "cards":
            assert {f"card:{id}", f"fiend-1:{id}"} & set(offered(match)), id
        elif kind != "scenarios":
            assert id in [figure.sheet.id for figure in board.figures()]


@pytest.mark.parametrize(
    ("kind", "id"), [("cards", "flutter"), ("cards", "soot"), ("fiends", "wick-moth")]
)
def test_a_trial_conforms(kind, id):
    stack = stack_packs("rite", [example_pack("rite")])
    trial = RITE.trial(content_of("rite", stack), kind, id)
    check_playthrough(prepare_from(stack, "rite", None, trial.players, trial.options), 1, 0.1)


def test_a_manual_card_waits_for_a_correction_that_does_not_take_it_back(write_pack):
    pack = read_pack(write_pack(cards_csv=MANUAL))
    match = tried(pack, "cards", "bargain")
    face = match.view(0)["cards"]["bargain"]
    assert (face["text"], face["is_manual"]) == (SWAP, True)
    match.choose(0, "card:bargain")
    told = list(match.events([]))[-1].text
    assert told == f"Bargain says: “{SWAP}” The host resolves it with Menu → Correct the table."
    assert f"has played Bargain: “{SWAP}” The host" in match.pending()[0].prompt
    assert "starts again" not in correct("rite", match, "foe-1:stress", 5)
    hero, _, foe, _ = match.state.board.fighters
    assert ([card.id for card in hero.played], foe.stress) == (["bargain"], 5)
    assert offered(match) == ["done", "play-on"]
    match.choose(0, "done")
    assert "bargain" in match.view(0)["party"][0]["discard"]


def test_after_a_manual_card_one_may_play_on_or_keep_it_in_play(write_pack):
    match = tried(read_pack(write_pack(cards_csv=MANUAL)), "cards", "bargain")
    match.choose(0, "card:bargain")
    correct("rite", match, "hero-1-cards:manual-card-stays-in-play", "bargain")
    match.choose(0, "play-on")
    assert match.view(0)["party"][0]["enchantments"] == ["bargain"]
    assert offered(match)[0].startswith("card:")
    assert "refresh" not in offered(match)


def test_a_turn_paused_by_a_fiends_manual_card_is_saved_whole(write_pack):
    match = tried(read_pack(write_pack(cards_csv=MANUAL)), "cards", "trick")
    match.choose(0, "fiend-1:trick")
    saved = json.loads(json.dumps(match.rules.dump(match.segments[-1].checkpoint)))
    loaded = match.rules.load(saved)
    assert (loaded.board.by_hand, loaded.board.may_refresh) == ("fiend-1", True)
    assert match.rules.view(loaded, 0) == match.rules.view(match.state, 0)


def test_bots_leave_manual_cards_alone_and_the_lab_is_told(write_pack):
    pack = read_pack(write_pack(cards_csv=MANUAL))
    assert RITE.manual_cards(inspected("rite", pack).content) == ["Bargain", "Trick"]
    assert "bargain" not in played_by_bots(tried(pack, "cards", "bargain"))


def test_manual_cards_played_at_random_conform(write_pack):
    pack = write_pack(cards_csv=MANUAL, foes_csv="name,tolerance,deck\nHaggler,9,4 Bargain; Snap")
    options = {"try_card": "trick", "foes": ["Haggler"], "dragon": True}
    check_playthrough(prepare("rite", None, 1, options, [pack]), 1, 0.3)


def played_by_bots(match):
    while match.result is None:
        match.let_bot_choose(match.questions[0].seat, HeuristicBot())
    return {event.facts["card"] for event in match.events([]) if event.kind == "play"}


def test_the_example_and_the_newcomers_pack_check_clean():
    for pack in (example_pack("rite"), read_pack(NEWCOMER)):
        inspection = inspected("rite", pack)
        assert (inspection.problems, inspection.warnings) == ([], [])
        assert {source.kind for source in inspection.sources} >= RITE.kinds.keys() - {"fiends"}


def test_each_of_the_newcomers_cards_is_played_by_bots():
    sources = inspected("rite", read_pack(NEWCOMER)).sources
    unplayed = {slug(each.name) for each in sources if each.kind == "cards"}
    for seed in range(40):
        slower = {"tolerance": 20, "refresh_cost": 2} if seed % 2 else {}
        options = {"characters": ["Wren Oddments"] * 3} | slower
        setup = prepare("rite", "the-long-stair", 3, options, [NEWCOMER])
        unplayed -= played_by_bots(setup.begin(seed))
        if not unplayed:
            break
    assert unplayed == set()


def test_the_newcomers_cards_played_at_random_conform(thorough):
    options = {"characters": ["Wren Oddments"] * 2, "tolerance": 20, "dragon": True}
    for seed in range(100 if thorough else 2):
        check_playthrough(prepare("rite", "the-long-stair", 2, options, [NEWCOMER]), seed, 0.05)


def test_an_encounter_has_its_opening_and_passives_and_is_won_by_lasting():
    options = {"dragon": True, "stakes": "The stair."}
    match = prepare("rite", "the-long-stair", 1, options, [NEWCOMER]).begin(1)
    view = match.view(0)
    assert [each["statuses"] for each in view["party"] + view["foes"]] == [["wound"]] * 4
    while match.result is None:
        keys = offered(match)
        asked = match.questions[0]
        is_first_turn = match.state.round == 1 and asked.seat == 0
        is_early = asked.kind == "engage" and asked.subject.joins > match.state.round
        wanted = ["refresh"] * is_first_turn + ["stay-out"] * is_early + ["pass", keys[0]]
        match.choose(asked.seat, next(key for key in wanted if key in keys))
    log = [event.text for event in match.events([])]
    assert sum(line.endswith("Passive takes effect.") for line in log) == 2, "one has yet to join"
    assert (match.result.outcome, match.result.rounds) == ("win", 6)


def test_every_house_rule_is_offered_and_explained():
    choices = {"lead", "decks", "characters", "foes", "dragon", "stakes", "title"}
    fields = RiteOptions.model_fields
    untitled = {name for name, field in fields.items() if not (field.title and field.description)}
    assert untitled == choices | {"try_card", "try_fiend"}
