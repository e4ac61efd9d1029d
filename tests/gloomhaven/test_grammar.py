import json
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from hypothesis.extra.lark import from_lark

from tablewright.games.gloomhaven.campaign import phrases
from tablewright.games.gloomhaven.cards import parsing, printing, sense
from tablewright.games.gloomhaven.cards.goals import parse_bounds, printed_goal
from tablewright.games.gloomhaven.cards.parsing import (
    Names,
    parse_harm,
    parse_modifier,
    parse_perk,
    parse_traits,
)
from tablewright.games.gloomhaven.cards.printing import printed
from tablewright.games.gloomhaven.cards.schema import ScenarioEntry
from tablewright.games.gloomhaven.faults import Faults
from tablewright.games.gloomhaven.maps import build_scenario
from tablewright.games.gloomhaven.rules.pieces import Goal, Stats
from tablewright.games.gloomhaven.survey import survey
from tablewright.packs.grammar import TextError
from tests.gloomhaven.arena import LIBRARY, action, item
from tests.gloomhaven.test_reference import WORDINGS

CORPUS = Path(__file__).parents[1] / "released" / "gloomhaven-texts.jsonl"
TEXTS = [printed(half) for card in LIBRARY.cards.values() for half in (card.top, card.bottom)]
TEXTS += [written for written, _ in WORDINGS]
WORDS = sorted({word for text in TEXTS for word in re.findall(r"[\w+-]+|\S", text)})
READERS = {
    "action": action,
    "traits": lambda text: parse_traits(text, Stats(1), Names(shapes=LIBRARY.shapes)),
    "harm": parse_harm,
    "perk": parse_perk,
    "goal": parse_bounds,
}
generated = settings(derandomize=True, max_examples=150, deadline=None, database=None)


def meaning(value):
    """As JSON without its empty fields, so that a new field leaves old ones alone."""
    if hasattr(value, "__dataclass_fields__"):
        value = asdict(value)
    if isinstance(value, dict):
        return {name: meaning(each) for name, each in value.items() if each}
    return [meaning(each) for each in value] if isinstance(value, tuple) else value


def test_released_texts_keep_their_meaning():
    corpus = [json.loads(line) for line in CORPUS.read_text(encoding="utf-8").splitlines()]
    assert len(corpus) > 300
    for kind, text, meant in corpus:
        assert meaning(READERS[kind](text)) == meant, text


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("attack 3", "Attack 3."),
        ("ATTACK 2 , RANGE 3", "Attack 2, Range 3."),
        ("Lost. XP 2. Infuse fire. Move 3", "Move 3. Infuse Fire. XP 2. Lost."),
        ("Heal 2, self, bless", "Heal 2, Bless, Self."),
        ("Attack 1, all enemies within 1", "Attack 1, all adjacent enemies."),
        ("Create 1 obstacles", "Create an obstacle."),
        ("Summon a tin terrier", "Summon Tin Terrier."),
        ("Attack 2, area ARC", "Attack 2, Area arc."),
        ("1 charges: shield 1", "1 charge: Shield 1."),
        ("Move −1. Attack +1", "Move -1. Attack +1."),
    ],
)
def test_loose_writing_prints_back_tidy(written, text):
    assert printed(action(written)) == text


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ("Atack 3", "unknown word 'Atack'; did you mean 'Attack'?"),
        ("Attack", "the text stops short; expected a number or a signed number"),
        ("Attack 21", "'21' is out of range here: use 0 to 20"),
        ("Move 1. XP 10. XP 11", "'21' is out of range here: use 0 to 20"),
        ("Attack 2, Range 0", "'0' is out of range here: use 1 to 20"),
        ("Attack 2 & Move 1", "'&' can't be used in a card's text"),
        ("Attack 2, Poisn", "unknown word 'Poisn'; did you mean 'Poison'?"),
        ("Summon Tin Terier", "unknown summon 'Tin Terier'; did you mean 'Tin Terrier'?"),
        ("Attack 2, Area wege", "unknown area 'wege'; did you mean 'wedge'?"),
        (
            "Poison an adjacent ally",
            "unexpected 'an'; expected the end or ',' or '.' or 'or' or ';'",
        ),
        ("Grant: Grant: Move 1", "unexpected 'Grant'"),
        ("Heal 1, Self, all adjacent allies", "an ability can say only once whom it falls on"),
        ("Heal 1, self and all adjacent enemies", "'self and all' goes only with 'allies'"),
    ],
)
def test_a_mistake_is_named(written, complaint):
    with pytest.raises(TextError) as refusal:
        action(written)
    assert str(refusal.value) == complaint


@pytest.mark.parametrize(
    ("written", "flaw"),
    [
        ("XP 1. Lost", "needs at least one ability"),
        ("Attack +1", "only a monster has"),
        ("Special 1", "only a monster has"),
        ("Summon elite Tin Terrier", "only a monster has"),
        ("During your attack: Advantage", "only an item says"),
        ("Attack 2, all adjacent allies", "an attack falls only on enemies"),
        ("Control, all adjacent allies: Move 1", "only enemies can be controlled"),
        ("Shield 1", "say who gains the Shield"),
        ("Grant, Range 2: Retaliate 1", "say who gains the Retaliate"),
        ("Grant: Summon Tin Terrier", "a Summon needs a line of its own"),
        ("Attack 1; consume Fire and Fire: Wound", "can't name an element twice"),
        ("Focus on the enemy with the most hit points. Move 1", "only a monster has a focus"),
        ("If the target dies: Move 1", "needs an ability before it"),
        ("Kill, all adjacent allies", "Kill falls only on enemies"),
        ("Swap places with an ally, Self", "can't say whom it falls on"),
        ("Move 2; only if you are hurt", "this ability has none"),
        ("Remove Curse", "is a modifier card"),
        ("Persistent: when it dies, Move 1", "say who is to die"),
        ("Round: when you kill, Poison, the attacker", "'the attacker' needs a bonus such as"),
    ],
)
def test_a_half_that_could_not_work_is_refused(written, flaw):
    assert flaw in "; ".join(sense.flaws_of_half(action(written)))


@pytest.mark.parametrize(
    ("written", "flaw"),
    [
        ("Attack +0. XP 1", "a monster earns no XP"),
        ("Attack +0. Lost", "loses no cards"),
        ("Special 3", "there is no Special 3 here"),
        ("Remove a trap", "a monster can't remove a trap"),
        ("Teleport 2", "a monster can't teleport 2"),
        ("Attack +0 or Move +1", "a monster makes no choices"),
        ("Attack +0; only if the target is hurt", "attacks its focus"),
        ("Persistent: Flying", "a monster's bonus lasts for the round"),
        ("Round: when you kill, Move 1", "sets nothing off"),
        ("Move +0. Attack +0, all enemies moved through", "doesn't plan whom it moves through"),
    ],
)
def test_a_monsters_card_that_could_not_work_is_refused(written, flaw):
    assert flaw in "; ".join(sense.flaws_of_tactic(action(written), 2))


@pytest.mark.parametrize(
    ("written", "use", "flaw"),
    [
        ("Heal 2, Self", "spent", "one line that says when it works"),
        (
            "During your turn: Heal 1, Self. Shield 1, Self.",
            "spent",
            "with 'then', as in 'During your turn: Heal 1, Self then Shield 1, Self'",
        ),
        ("Persistent: Flying. Persistent: Shield 1", "", "make an item of each"),
        ("Round: Shield 1", "spent", "an item's bonus is Persistent, or has charges"),
        ("During your turn: Heal 1, Self", "", "needs to be spent or consumed"),
        ("2 charges: Shield 1", "", "needs to be spent or consumed"),
        ("During your turn: Refresh 1 spent item, Self", "spent", "must be Unrecoverable"),
    ],
)
def test_an_item_that_could_not_work_is_refused(written, use, flaw):
    assert flaw in "; ".join(sense.flaws_of_item(item(written, use)))


def test_a_modifier_card_takes_only_an_attacks_effects():
    assert not list(sense.flaws_of_modifier(parse_modifier("Rolling Stun")))
    assert list(sense.flaws_of_modifier(parse_modifier("+1 Jump"))) == [
        "a modifier card can't be '+1 Jump'"
    ]


def test_a_battle_goal_prints_back_tidy_or_names_its_mistake():
    goal = Goal("", "", 1, parse_bounds("2 or less kills AND no long rests"))
    assert printed_goal(goal) == "Finish with 2 or fewer kills and no long rests."
    with pytest.raises(TextError, match="should read like '5 or more kills'"):
        parse_bounds("Finish with many kills.")
    with pytest.raises(TextError, match="did you mean 'kills'"):
        parse_bounds("Finish with no kils.")


def sentences(start):
    """Texts from the grammar itself. Its words come unspaced, so each is given a space."""
    parser = parsing.GRAMMAR.lark
    words = {each.name: st.just(f" {each.pattern.value}") for each in parser.terminals}
    words |= {
        "NUMBER": st.integers(1, 12).map(" {}".format),
        "SIGNED": st.integers(-3, 3).map(" {:+}".format),
        "SUMMON": st.just(" Summon Tin Terrier"),
        "AREA": st.just(" Area wedge"),
    }
    words |= dict.fromkeys(parser.ignore_tokens, st.just(" "))
    used = parser.grammar.compile([start], parser.ignore_tokens)[0]
    return from_lark(parser, start=start, explicit={each.name: words[each.name] for each in used})


def read(kind, written):
    try:
        return READERS[kind](written)
    except TextError:
        reject()  # such as two scopes


@generated
@given(sentences("action"))
def test_printing_then_parsing_gives_the_same_action(written):
    does = read("action", written)
    assert action(printed(does)) == does


@generated
@given(sentences("traits"))
def test_printing_then_parsing_gives_the_same_traits(written):
    stats = read("traits", written)
    assert READERS["traits"](printing.traits(stats)) == stats


@generated
@given(sentences("perk"))
def test_a_printed_perk_prints_the_same_again(written):
    text = printing.perk(read("perk", written))
    assert printing.perk(parse_perk(text)) == text


@generated
@given(
    st.sampled_from(list(READERS)),
    st.text() | st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join),
)
def test_any_text_gives_a_meaning_or_a_complaint(kind, written):
    try:
        said = READERS[kind](written)
    except TextError as error:
        said = str(error)
    assert said


def soup(words):
    return st.text(max_size=20) | st.lists(st.sampled_from(words.split()), max_size=6).map(" ".join)


@generated
@given(st.lists(st.sampled_from([written for written, _ in WORDINGS]), min_size=1, max_size=4))
def test_other_wordings_mean_the_same_in_any_company_or_complain(texts):
    with suppress(TextError):
        does = action(" ".join(texts))
        assert action(printed(does)) == does
        assert len(does.abilities) == sum(len(action(each).abilities) for each in texts)


@settings(generated, max_examples=100)
@given(
    st.sampled_from([phrases.parse_needs, phrases.parse_gives, phrases.parse_goal]),
    soup("Gain Lose Unlock Start with 5 -1 gold each class Rat or and kills of achievement . ²"),
)
def test_any_campaign_phrase_gives_a_meaning_or_a_complaint(parse, written):
    with suppress(TextError):
        read = parse(written, defaultdict(lambda: {"rat": "Rat"}))
        assert all(isinstance(each, phrases.Phrase) for each in read)


@settings(generated, max_examples=100)
@given(
    st.lists(st.sampled_from([*".#1aP", "\n", " "]), max_size=12).map(" ".join),
    st.sampled_from(["kill all", "kill a", "kill 2 Rats"]) | soup("kill loot escort survive a P 2"),
    st.sampled_from(["plate P", "death a", "door 1"]) | soup("plate death door round a P 1"),
)
def test_any_scenario_is_built_and_surveyed_or_has_its_faults_named(drawing, goal, when):
    key = {"a": {"monster": "Rat"}, "P": {"plate": "Plate"}}
    events = [{"when": when, "opens": [1]}]
    fields = {"map": f"@ @ @ @ a 1 P {drawing}", "goal": goal, "key": key, "events": events}
    try:
        built = build_scenario(
            "a", ScenarioEntry(name="A", locked=[1], **fields), {"rat": "Rat"}, {}
        )
        found = list(survey(built, {}))
    except Faults as faults:
        found = faults.found
    assert all(field and why for field, why, *_ in found)
