"""Random dungeons."""

import json
from itertools import pairwise

import pytest

from tablewright.engine.rng import seeded
from tablewright.games import saves
from tablewright.games.campaigns.state import Refusal
from tablewright.games.gloomhaven import dungeons
from tablewright.games.gloomhaven.bot import HeuristicBot
from tablewright.games.gloomhaven.rules import happenings, rooms
from tablewright.games.gloomhaven.rules.scenario import OBSTACLE, START
from tablewright.games.setup import content_of, prepare, prepare_from
from tablewright.packs.problems import PackError
from tests.gloomhaven.arena import LIBRARY, Fight
from tests.gloomhaven.company import company
from tests.gloomhaven.hamlet import DUNGEON, EASTWARD, band, hamlet, room
from tests.gloomhaven.outset import told, until

SOUTHWARD = """
   B
  . . . . .
 a b c d e f
  g h i j k l
   V
"""
HALLS = "".join(room(f"Hall {each}") for each in "xyz")


def bands(*spots):
    return "".join(band(f"Band {each}", *spots) for each in "xyz")


def dungeon(cards=DUNGEON, players=2, seed=1, **options):
    setup = prepare_from(hamlet(cards), "gloomhaven", "random-dungeon", players, options)
    return until(Fight(setup.begin(seed)), "lead")


def open_door(game, number):
    rooms.open_door(game, *game.board.layout.cells_marked(str(number)))
    happenings.run_due(game)
    return game


def off_the_record(fight):
    """Its position, to be changed by hand."""
    return fight.game.copy()


def can_all_be_walked(layout):
    reached = layout.cells_marked(START)[:1]
    for cell in reached:
        nearby = [each for each in layout.whole.neighbors[cell] if each not in reached]
        reached += [each for each in nearby if layout.marks[each] != OBSTACLE]
    return len(reached) == len(layout.marks) - layout.marks.count(OBSTACLE)


@pytest.mark.rule("GH-169")
@pytest.mark.rule("GH-170")
def test_every_deal_is_three_rooms_in_a_row_that_can_be_walked_through(thorough):
    cards, seen = LIBRARY.dungeon, set()
    for seed in range(3000 if thorough else 100):
        dealt = dungeons.deal(cards, seeded(seed))
        layout = dungeons.build(cards, dealt, dungeons.PENALTIES).layout
        drawn = [cards.rooms[id] for id in dealt[:3]]
        assert len(set(dealt)) == 6
        assert all(one.exit_type in other.entrances for one, other in pairwise(drawn))
        assert [len(each) for each in layout.rooms] == [len(each.marks) for each in drawn]
        assert [layout.rooms_beside(door) for door in layout.doors] == [[0, 1], [1, 2]]
        assert can_all_be_walked(layout)
        seen.update(dealt)
    assert seen == {*cards.rooms, *cards.bands}


@pytest.mark.rule("GH-170")
def test_room_cards_are_discarded_until_one_has_the_right_entrance():
    cards = content_of("gloomhaven", hamlet(room("East") + room("South", SOUTHWARD))).dungeon
    east, south = cards.rooms.values()
    assert dungeons.drawn_from([east, south, south, east, east, east]) == [0, 3, 4]
    assert dungeons.drawn_from([south, east, south, east, south]) == [0, 2, 4]


def test_a_room_card_that_would_overlap_the_last_is_discarded():
    hooked = ". . . . . a b c d e f\n       A g h i j k l >"
    cards = content_of("gloomhaven", hamlet(room("East") + room("Hook", hooked))).dungeon
    east, hook = cards.rooms.values()
    assert dungeons.drawn_from([east, hook, east, east]) == [0, 2, 3]


@pytest.mark.rule("GH-169")
@pytest.mark.parametrize(("players", "ranks"), [(2, []), (3, ["normal"]), (4, ["elite"])])
def test_a_monster_card_fills_the_spots_for_the_size_of_the_party(players, ranks):
    spots = "Poacher: none normal elite", "trap", "money", "treasure: 5 gold"
    board = dungeon(HALLS + bands(*spots), players).board
    assert [each.rank for each in board.others] == ranks
    assert [*board.traps, *board.money, *board.treasures] == [3, 4, 5]


def test_each_room_has_its_own_monster_cards_traps():
    cards = HALLS + "".join(band(f"Band {n}", "trap", trap=f"Damage {n}") for n in (1, 2, 3))
    game = open_door(open_door(off_the_record(dungeon(cards)), 1), 2)
    dealt = game.board.terms.scenario.dealt
    assert [f"band-{each.damage}" for each in game.board.traps.values()] == list(dealt[3:])


def test_an_obstacle_that_would_bar_the_way_is_left_out():
    layout = dungeon(HALLS + bands(*["obstacle"] * 12)).board.layout
    assert (OBSTACLE in layout.marks, can_all_be_walked(layout)) == (True, True)


@pytest.mark.rule("GH-169")
def test_a_dungeon_is_won_by_clearing_all_three_rooms():
    def verdict():
        happenings.judge(game, True)
        return game.board.verdict

    game = off_the_record(dungeon())
    for door in (1, 2):
        game.board.others.clear()
        assert not verdict()
        assert len(open_door(game, door).board.others) == 1
    assert not verdict()
    game.board.others.clear()
    assert verdict() == "win"


@pytest.mark.rule("GH-169")
def test_nothing_of_a_room_shows_until_its_door_opens():
    cards = HALLS + band("X", "Poacher") + band("Y", "Toll Thug", "trap") + band("Z", "money")
    alike = {}
    for seed in range(12):
        fight = dungeon(cards, seed=seed)
        dealt, view = fight.board.terms.scenario.dealt, fight.match.view(0)
        assert not any(id in told(fight, 0).lower().replace(" ", "-") for id in dealt[1:3])
        shown = view["hexes"], view["monsters"], [each["at"] for each in view["others"]]
        assert (len(view["hexes"]), alike.setdefault(dealt[3], shown)) == (18, shown)
    assert len(alike) == 3


@pytest.mark.rule("GH-170")
@pytest.mark.parametrize(
    ("options", "added"),
    [
        ({}, [[], ["-1 (added)"], ["-1 (added)", "Curse"]]),
        ({"penalties": "major none none"}, [["Curse"]] * 3),
        ({"perks": "Brute Stoic"}, [[]] * 3),
    ],
)
def test_the_rooms_have_no_penalty_then_a_minor_and_then_a_major(options, added):
    def extras():
        return sorted({card.name for card in game.decks[0].pile} & {"-1 (added)", "Curse"})

    game = off_the_record(dungeon(**options))
    assert [extras(), open_door(game, 1) and extras(), open_door(game, 2) and extras()] == added


@pytest.mark.rule("GH-169")
def test_a_dungeon_pays_the_characters_but_does_not_advance_the_campaign():
    party = company(DUNGEON).do("set-out", "random-dungeon")
    world = party.decree("win", xp=5, money=3, checkmarks=2).world
    assert (party[1].xp, party[1].gold, party[1].checkmarks) == (11, 36, 2)
    assert (party[1].career["dungeons_won"], "scenarios_won" in party[1].career) == (1, False)
    assert (world.completed, world.looted, world.is_in_city) == ([], {}, True)


def test_without_its_cards_there_is_no_dungeon():
    with pytest.raises(Refusal, match="not on the map"):
        company().go("random-dungeon")


def test_a_game_in_a_dungeon_is_saved_and_goes_on_alike():
    def play(match, until):
        while match.result is None and not until(match.state.board):
            match.let_bot_choose(match.questions[0].seat, HeuristicBot())
        return match

    setup = prepare("gloomhaven", "random-dungeon", options={"level": 0})
    match = play(setup.begin(3), lambda board: board.open_doors)
    _, loaded = saves.load(json.loads(json.dumps(saves.dump(setup, match))))
    assert (loaded.result, loaded.view(0)) == (None, match.view(0))
    last = match.round + 1
    ahead = [play(each, lambda board: board.round > last).view(0) for each in (match, loaded)]
    assert ahead[0] == ahead[1]


@pytest.mark.parametrize(
    ("cards", "complaint"),
    [
        (room("R", EASTWARD.replace("l", ".")), "each of the spots a to l exactly once"),
        (room("R", EASTWARD.replace("A", ".")), "needs an entrance"),
        (room("R", EASTWARD.replace(">", ".")), "one exit"),
        (room("R", EASTWARD.replace("l >", "# l >")), "cut off"),
        (room("R", EASTWARD.replace("l >", "l # >")), "no floor beside it"),
        (room("R", EASTWARD.replace(".", "%", 1)), "needs 5 plain hexes"),
        (room("R", EASTWARD.replace(".", "@", 1)), "'@' is not in the key"),
        (band("B", "Pocher"), "did you mean 'Poacher'"),
        (band("B", "Poacher: big"), "spots 1: 'Poacher: big'"),
        (band("B", "treasure: item Cap"), "should read like 'treasure: 10 gold'"),
        (bands() + "".join(room(it, SOUTHWARD.replace("V", ">")) for it in "pqr"), "fit together"),
    ],
    ids=lambda given: "" if "\n" in given else given,
)
def test_a_dungeon_card_that_could_not_work_is_refused(cards, complaint):
    with pytest.raises(PackError, match=complaint):
        content_of("gloomhaven", hamlet(cards))
