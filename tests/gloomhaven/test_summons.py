import pytest

from tablewright.games.gloomhaven.rules import modifiers
from tests.gloomhaven.arena import brawl, hero, monster

TERRIER = "Summon Tin Terrier"


def summoned(drawing, text=TERRIER, at=1, own=None, **figures):
    fight = brawl(drawing, A=hero(text, **own or {}), **figures)
    return fight.top().choose(fight.hex(at))


def place(fight, figure):
    return f"hex:{fight.board.name_of(figure.cell)}"


@pytest.mark.rule("GH-107")
def test_a_summon_waits_a_round_then_acts_just_before_its_summoner():
    fight = summoned("A . . g", g=monster(initiative=5)).finish_round()
    assert "Tin Terrier" not in fight.turns
    assert [name[0] for name in fight.finish_round().turns] == ["g", "A", "g", "T", "A"]


@pytest.mark.rule("GH-107")
def test_the_oldest_summon_acts_first():
    fight = brawl(". A .", A=hero(TERRIER, "Summon Straw Man"))
    fight.top().choose(fight.hex(2)).bottom().choose(fight.hex(0)).finish_round()
    assert fight.turns == ["A", "Tin Terrier", "Straw Man", "A"]


@pytest.mark.rule("GH-107")
def test_a_summon_acts_though_its_summoner_is_stunned():
    fight = summoned("g A .", at=2, g=monster("Stun")).finish_round().finish_round()
    assert fight.turns[-2:] == ["Tin Terrier", "A"]


@pytest.mark.rule("GH-084")
def test_a_wound_hurts_a_summon_as_its_turn_starts():
    fight = summoned("A . g", g=monster("Wound")).finish_round()
    assert fight.summons[0].missing() == 0
    assert fight.finish_round().summons[0].missing() == 1


@pytest.mark.rule("GH-108")
def test_a_summon_moves_and_attacks_by_its_statistics_with_its_summoners_deck():
    fight = summoned("A . . . g", own={"draws": ["+2"]}, g=monster(), draws=["-2"])
    terrier = fight.finish_round().finish_round().summons[0]
    assert (place(fight, terrier), fight.damage_on("g")) == (fight.hex(3), terrier.stats.attack + 2)


@pytest.mark.rule("GH-108")
def test_a_summon_has_its_traits_but_not_its_summoners_bonuses():
    text = "Persistent: your attacks gain +2 Attack. Summon Gutter Swarm"
    fight = summoned("A . g", text, g=monster()).finish_round().finish_round()
    assert (fight.damage_on("g"), fight.conditions("g")) == (
        fight.summons[0].stats.attack,
        ["poison"],
    )


@pytest.mark.rule("GH-108")
def test_a_summons_kill_is_its_summoners():
    fight = summoned("A . g", g=monster(hit_points=1)).finish_round().finish_round()
    assert (fight.g, fight.A.tally("kills")) == (None, 1)


@pytest.mark.rule("GH-076")
@pytest.mark.rule("GH-108")
def test_a_summon_takes_the_added_target_that_it_draws():
    own = {"draws": ["Rolling Add target"]}
    fight = summoned("A . . g h", "Summon Bolt Turret", own=own, g=monster(), h=monster())
    fight.finish_round().finish_round()
    assert fight.damage_on("g") == fight.damage_on("h") > 0


@pytest.mark.rule("GH-091")
def test_a_curse_on_a_summon_goes_into_its_summoners_deck():
    fight = summoned("A . g", g=monster("Curse")).finish_round()
    assert fight.game.decks[0].pile.count(modifiers.CURSE) == 1


@pytest.mark.rule("GH-125")
def test_a_new_summon_draws_focus_before_its_summoner_but_after_those_earlier():
    drawing = """
        A .
         g B
    """
    late = summoned(drawing, B=hero(initiative=20), g=monster("Attack +0")).finish_round()
    assert (late.summons[0].missing(), late.damage_on("A")) == (2, 0)
    fight = brawl(drawing, A=hero(TERRIER), B=hero(initiative=5), g=monster("Attack +0"))
    fight.top().bottom().top().choose(fight.hex(1)).finish_round()
    assert (fight.summons[0].missing(), fight.damage_on("B")) == (0, 2)
