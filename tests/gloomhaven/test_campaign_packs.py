"""Writing a campaign: its phrases, their errors, and the manual's account of them."""

import re

import pytest

from tablewright.games.campaigns.state import Refusal
from tablewright.games.gloomhaven.campaign.characters import progress
from tablewright.games.gloomhaven.campaign.phrases import parse_gives, parse_goal, parse_needs
from tests.cli import test_commands
from tests.gloomhaven.company import Company, company
from tests.gloomhaven.hamlet import DUNGEON, FILES, event, hamlet, quests
from tests.test_docs import DOCS, examples

run = test_commands.run
PAGE = "cards/gloomhaven-campaign.md"
NAMES = {
    "achievement": {"salt-and-ash": "Salt and Ash"},
    "class": {"brute": "Brute", "sage": "Sage"},
    "item": {"dr-plums-hat": "Dr. Plums Hat"},
    "monster": {"rat": "Rat", "bat": "Bat", "cat": "Cat"},
}
_EXAMPLE_NAMES = {
    "achievement": "Key",
    "item": "Crown",
    "design": "Wand",
    "scenario": "Tower",
    "class": "Sage",
    "envelope": "Purse",
    "event": "Sequel",
}


def meanings(phrases):
    return [(each.kind, each.amount, *each.ids) for each in phrases]


def forms(field):
    """Those in the manual's row for it, each with a name in the place of its dots."""
    rows = (DOCS / PAGE).read_text(encoding="utf-8").splitlines()
    (row,) = (each for each in rows if each.startswith(f"| {field}"))
    listed = re.findall("`(.+?)`", row.split("|")[2])
    assert listed
    return [re.sub(r"(\w+) …", lambda it: f"{it[1]} {_EXAMPLE_NAMES[it[1]]}", f) for f in listed]


def test_the_manuals_event_plays_as_it_reads():
    def keeping_the_purse(hero_class):
        party = Company("host", packs=hamlet(examples(PAGE, "toml")[0])).make(1, hero_class)
        world = party.meet("a-dropped-purse", 1).world
        is_kept = "a-dropped-purse" in world.events["city"]
        return party[1].gold, world.party.reputation, world.omens.conditions, is_kept

    assert keeping_the_purse("scoundrel") == (42, 0, [], False)
    assert keeping_the_purse("brute") == (30, -1, ["curse"], True)


def test_every_need_in_the_manual_can_be_tested():
    outcomes = {need: f'needs = "{need}", story = "Yes."' for need in forms("`needs`")}
    party = company("".join(event(f"e{n}", "city", it) for n, it in enumerate(outcomes.values())))
    holding = [need for n, need in enumerate(outcomes) if "Yes." in party.meet(f"e{n}").news]
    assert holding == [
        "no achievement Key",
        "class Brute or Cragheart",
        "10 collective gold",
        "otherwise",
    ]


def test_every_reward_in_the_manual_changes_the_world():
    listed = forms("`gives`, as")
    counted = [each for each in listed if not each[0].isupper()]
    sentences = [f"{verb} {each}" for verb in ("Gain", "Lose") for each in counted]
    sentences += [each for each in listed if each not in counted]
    sentences += [f"Start with {each}" for each in [*forms("`gives`, for"), "Wound"]]
    party = company()
    for sentence in sentences:
        before = party.world.model_dump(exclude={"journal"})
        assert party.give(sentence).world.model_dump(exclude={"journal"}) != before, sentence


def test_every_goal_in_the_manual_counts_up():
    goal = " and ".join(f"2 {measure}" for measure in forms("`goal`"))
    party = company(DUNGEON, quests_toml=quests(goal))
    (quest,) = party[1].quests
    parts = party.camp.content.lore.quests[quest].goal

    def unbegun():
        return [each.text for each in parts if not progress(party[1], each)]

    assert len(unbegun()) == len(parts) - 1
    party.do("donate", 1).do("buy", 1, "cap").win("random-dungeon")
    party.win("gate", checkmarks=3, **{"kills of poacher": 1})
    party.do("choose-for-me", 1).do("choose-for-me", 2)
    assert unbegun() == ["exhaustions"]
    party.give("Start with 9 damage. Start with Wound").go("ford").play()
    assert unbegun() == []


def test_a_phrase_may_be_in_any_case_and_a_name_may_hold_and_or_a_stop():
    needs = parse_needs("NO achievement salt and ash and class Brute or Sage", NAMES)
    assert meanings(needs) == [("no achievement", 1, "salt-and-ash"), ("class", 1, "brute", "sage")]
    gives = parse_gives("gain item Dr. Plums Hat; lose 1 checkmark each. Gain 2 xp each.", NAMES)
    assert meanings(gives) == [("item", 1, "dr-plums-hat"), ("checkmarks", -1), ("xp", 2)]
    goal = parse_goal("3 kills of Rat, Bat or Cat and 2 Elite Kills.", NAMES)
    assert [each.ids for each in goal] == [
        ("kills of rat", "kills of bat", "kills of cat"),
        ("elite_kills",),
    ]


def location(name="Gate", more=""):
    return f'[[locations]]\nname = "{name}"\nat = [1, 1]\n{more}\n'


def outcome(fields):
    return event("Fair", "city", f'story = "So.", {fields}')


@pytest.fixture
def check(run, write_pack):
    def check(more):
        files = {name.replace(".", "_"): text for name, text in FILES.items()}
        files |= {"lore_toml": more, "events_toml": "", "quests_toml": ""}
        manifest = 'game = "gloomhaven"\nstandalone = true'
        return run("pack", "check", write_pack(pack_toml=manifest, **files))

    return check


def test_pack_check_passes_a_sound_campaign(check):
    assert check(location() + examples(PAGE, "toml")[0] + quests()).returncode == 0


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (outcome('gives = "Gain 5 gold"'), "option 1 gives: unknown phrase 'Gain 5 gold'; did you"),
        (outcome('gives = "Gain 0 gold each"'), "needs a number from 1, or one name"),
        (outcome('gives = "Lose -2 reputation"'), "needs a number from 1, or one name"),
        (outcome('gives = "Gain item Cap or Coat"'), "needs a number from 1, or one name"),
        (outcome('gives = "Lose item Cap"'), "unknown phrase 'Lose item Cap'"),
        (outcome('gives = "Gain item Crwn"'), "unknown item 'Crwn'; did you mean 'Crown'"),
        (outcome('gives = "Start with Poisn"'), "did you mean 'Poison'"),
        (outcome('gives = "Unlock scenario Ford"'), "that scenario has no location"),
        (outcome('gives = "Open envelope Z"'), "unknown envelope 'Z'"),
        (outcome('needs = "reputation 5"'), "option 1 needs: unknown phrase 'reputation 5'"),
        (outcome('needs = "class Brut"'), "did you mean 'Brute'"),
        (event("Fair", "sea"), "unknown deck 'sea'"),
        (event("Fair", "city", more='retired_with = "Bard"'), "retired_with: unknown class"),
        (location("City"), "is kept for the campaign's own use"),
        (location(more='links = ["Cty"]'), "links: unknown place 'Cty'; did you mean 'City'"),
        (location(more='needs = "achievement Kee"'), "needs: unknown achievement 'Kee'"),
        (quests("many kills", count=1), "goal: 'many kills' should read like '12 elite kills'"),
        (quests("5 hit points", count=1), "unknown measure 'hit points'"),
        (quests("5 kills of Pocher", count=1), "did you mean 'Poacher'"),
        (quests("", count=1), "goal: is missing"),
        (quests(gives="Gain 1 prosperity", count=1), "needs exactly one 'Unlock class X'"),
    ],
    ids=lambda given: "" if "\n" in given else given,
)
def test_pack_check_names_what_is_wrong_with_a_campaign(check, text, complaint):
    checked = check(text)
    assert checked.returncode
    assert complaint in " ".join(checked.stderr.split())


def test_a_campaign_needs_somewhere_to_go():
    with pytest.raises(Refusal, match="no location that is unlocked"):
        company(lore_toml=location())
