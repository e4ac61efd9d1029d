import json
import random
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import pytest

from tablewright.games.rylio.cards.names import Names, with_ids
from tablewright.games.rylio.cards.parsing import (
    GRAMMAR,
    parse,
    parse_face,
    parse_loss,
    parse_objective,
)
from tablewright.games.rylio.cards.printing import printed, printed_condition, printed_objective
from tablewright.games.rylio.cards.sense import flaws_of
from tablewright.packs.grammar import TextError
from tablewright.packs.text import plain, slug, tidy
from tests.rite.test_grammar import meaning
from tests.rylio import arena

CORPUS = Path(__file__).parents[1] / "released" / "rylio-texts.jsonl"
_ODD = ("Eye per Eye", "7 Sisters", "St. Elmo, the Dim", "Rag and Bone", "Miller's Ghost")
_PRINTED = ("Wolf", "Leech", "Harpy", "Wolf Pierce", "Summon Ring", "The Mayor", *_ODD)
NAMES = Names(*[{slug(name): name for name in _PRINTED}] * 4)
PREY = (
    "; write 'Targets the hero with the', then 'lowest HP' or 'highest HP' or 'highest Influence'"
    " or 'most AP' or 'fewest allies' or 'most allies'"
)
FORMS = {
    "start": (parse, printed),
    "objective": (parse_objective, printed_objective),
    "loss": (parse_loss, printed_condition),
}


class Writer:
    """Seeded texts from the grammar itself, so that a new form is tested as soon as it is added."""

    def __init__(self, seed, names=("Wolf",), numbers=(0, 1, 1, 2, 3, 12)):
        self.rng = rng = random.Random(seed)
        self._rules = defaultdict(lambda: defaultdict(list))
        for rule in GRAMMAR.lark.rules:
            self._rules[rule.origin.name][rule.alias].append(rule.expansion)
        self._rules["whom"].pop(None)  # so that no one form is half of all that are written
        self._rules["whom"] |= self._rules["figures"]
        self._words = {each.name: [each.pattern.value] for each in GRAMMAR.lark.terminals} | {
            "NUMBER": [str(each) for each in numbers],
            "SIGNED": [f"{sign}{each}" for sign in "++-−" for each in numbers],
            "SUMMON": [f"summon {rng.choice(['', '2 '])}{name}" for name in names * 4],
            "RESCUE_THIS": ["rescue this"],
            "RESCUE_NAME": [f"rescue {name}" for name in names],
            "DEFEAT_NAME": [f"defeat {count}{name}" for name in names for count in ("", "3 ")],
        }

    def write(self, symbol):
        if symbol in self._words:
            return self.rng.choice(self._words[symbol])
        form = self.rng.choice(list(self._rules[symbol].values()))
        return " ".join(self.write(each.name) for each in self.rng.choice(form))


def forms_in(text, start):
    tree = GRAMMAR.lark.parse(plain(with_ids(tidy(text), NAMES.encounters)), start)
    return {str(each.data) for each in tree.iter_subtrees()}


def every_form():
    rules = GRAMMAR.lark.rules
    return {str(rule.alias) for rule in rules if rule.alias} | {"action", "scale", "sentence"}


def test_released_texts_keep_their_meaning():
    met = set()
    lines = CORPUS.read_text("utf-8").splitlines()
    for line in lines:
        start, text, meant = json.loads(line)
        assert meaning(asdict(FORMS[start][0](text, NAMES))) == meant, text
        met |= forms_in(text, start)
    assert every_form() <= met, "add a text with the new form to the corpus"


def test_every_built_in_text_prints_as_it_reads():
    library = arena.LIBRARY
    cards = [*library.every.values(), *(each[0].card for each in library.quests.values())]
    sides = [side for each in library.terrains.values() for side in (each[0].dark, each[0].light)]
    for it in [*cards, *sides, *(lesson for card in cards for lesson in card.lessons)]:
        assert parse(it.text, arena.NAMES) == it.script, it.text
    for quest, *_ in library.quests.values():
        for goal in quest.goals:
            assert parse_objective(goal.text, arena.NAMES) == goal.objective
        assert not quest.loss or parse_loss(quest.loss_text, arena.NAMES) == quest.loss


@pytest.mark.parametrize("start", FORMS)
def test_printing_then_parsing_gives_the_same_meaning(start, thorough):
    read, show = FORMS[start]
    writer = Writer(1, _PRINTED)
    for _ in range((400 if start == "start" else 60) * (50 if thorough else 1)):
        written = writer.rng.choice([str.lower, str.upper, str.title])(writer.write(start))
        try:
            meant = read(written, NAMES)
        except TextError as error:
            expected = "out of range|nothing earlier|only once|only one|only 'per hero'|needs a"
            if re.search(expected, str(error)):
                continue
            raise AssertionError(written) from error
        kinds = [writer.rng.choice(["ally", "enhancement", "event"])] if start == "start" else []
        assert read(show(meant, *kinds), NAMES) == meant, written


def test_any_jumble_of_words_gives_a_card_or_a_complaint():
    writer = Writer(2, _PRINTED)
    for _ in range(150):
        words = writer.write("line").split()
        words[writer.rng.randrange(len(words))] = writer.rng.choice(
            [*words, "", "ſ", "٣", "9" * 30]
        )
        with suppress(TextError):
            printed(parse(" ".join(words), NAMES))


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("DRAW 2 CARD AND GAIN 1 AP", "Draw 2 cards, gain 1 AP."),
        ("You draw 1 cards, then you lose 1 ap", "Draw 1 card, lose 1 AP."),
        (
            "a player draw 1 card, a player gain 1 AP",
            "A player draws 1 card, that player gains 1 AP.",
        ),
        ("Exhaust a hero. That player gains 2 AP", "Exhaust a hero. That player gains 2 AP."),
        ("Stun an enemy. Baffle an enemy", "Stun an enemy. Baffle that enemy."),
        ("Exhaust an ally, exhaust that character", "Exhaust an ally, exhaust that ally."),
        (
            "Stun an enemy with 3 hp or fewer, Baffle it",
            "Stun an enemy with 3 or less HP, Baffle that enemy.",
        ),
        ("-1 defense. +1 defence", "−1 Defend and +1 Defend."),
        ("–1 Attack and —1 Scout and −1 Defend", "−1 Attack and −1 Scout and −1 Defend."),
        ("-1 Attack plus 2 per 3 enemy", "−1 Attack plus 2 per 3 enemies."),
        ("-0 Attack plus 1 per 1 heroes", "−1 Attack per hero."),
        ("+1 İNFLUENCE", "+1 Influence."),
        ("Draw\u00a01\u200b\n card", "Draw 1 card."),
        ("If there are 0 or fewer enemy, Foresee 1", "If there are no enemies, Foresee 1."),
        ("Summon 2 wolves per hero", "Summon 2 Wolf per hero."),
        ("Summon 2 Leeches and Summon 3 harpies", "Summon 2 Leech, Summon 3 Harpy."),
        ("Summon a wolf and draw 1 card", "Summon Wolf, draw 1 card."),
        ("Summon Wolf plus 1 per 2 heroes", "Summon 1 Wolf plus 1 per 2 heroes."),
        ("Summon Mayor", "Summon The Mayor."),
        ("Summon Miller’s Ghost", "Summon Miller's Ghost."),
        ("Summon eye per eye per hero", "Summon 1 Eye per Eye per hero."),
        ("Summon 7 Sisters, Summon 2 7 Sisters", "Summon 7 Sisters, Summon 2 7 Sisters."),
        ("Summon St. Elmo, the Dim, Foresee 1", "Summon St. Elmo, the Dim, Foresee 1."),
        ("Summon Rag and Bone and Summon Summon Ring", "Summon Rag and Bone, Summon Summon Ring."),
        ("Summon Wolf. Pierce", "Pierce. Summon Wolf."),
    ],
)
def test_loose_writing_prints_back_tidy(written, text):
    assert printed(parse(written, NAMES)) == text


@pytest.mark.parametrize(
    ("start", "written", "complaint"),
    [
        ("start", "Drow 1 card", "unknown word 'Drow'; did you mean 'Draw'?"),
        ("start", "Deal 2 damage to an enemey", "unknown word 'enemey'; did you mean 'enemy'?"),
        ("start", "Deal 2 to an enemy", "unexpected 'to'; expected 'damage'"),
        ("start", "Draw", "the text stops short; expected 'cards' or a number"),
        ("start", "Draw -1 cards", "unexpected '-1'; expected 'cards' or a number"),
        ("start", "Draw 1 card!", "'!' can't be used in a card's text"),
        ("start", "Draw 100 cards", "'100' is out of range here: use 0 to 99"),
        ("start", "Place 1 Light per 0 enemies", "'0' is out of range here: use 1 to 99"),
        ("start", "Summon 10 Wolves", "'10' is out of range here: use 1 to 9"),
        ("start", "Summon Wolff and Foresee 1", "or Boss 'Wolff'; did you mean 'Wolf'?"),
        ("start", "Stun that enemy", "nothing earlier chooses 'that enemy'"),
        ("start", "Stun an enemy. Pay 1 AP: Baffle that enemy", "chooses 'that enemy'"),
        ("start", "Stun an enemy. That enemy has +1 Attack", "chooses 'that enemy'"),
        ("start", "Attach to that hero", "chooses 'that character'"),
        ("start", "Exhaust an ally, that player gains 1 AP", "chooses 'that player'"),
        ("start", "Stun an enemy, Baffle an engaged enemy", "only one enemy and one character"),
        ("start", "Stun an enemy with 0 or less HP", "'0' is out of range here: use 1 to 99"),
        ("start", "Targets the hero with the most cards", PREY),
        ("start", "Pierce. Targets the hero with the least HP.", PREY),
        ("start", "Targets the hero with the most AP. Draw", "expected 'cards' or a number"),
        ("start", "Engages on sight. Engages if this is damaged", "only once each"),
        ("start", "Whenever an ally is defeated, ready it", "nothing earlier chooses 'it'"),
        ("start", "Once per round, draw 1 card", "needs a moment, such as 'when this attacks'"),
        ("start", "Draw 1 card and put it into your hand", "needs a search before it"),
        ("objective", "Defeat The Mayer", "or enemy 'The Mayer'; did you mean 'The Mayor'?"),
        ("objective", "Survive 0 rounds", "'0' is out of range here: use 1 to 99"),
        ("objective", "Place 0 Light", "'0' is out of range here: use 1 to 99"),
        ("objective", "Place 2 Light per Darkness", "only 'per hero', or it would shift in play"),
        ("loss", "there is a hazzard", "unknown word 'hazzard'; did you mean 'hazard'?"),
    ],
)
def test_a_mistake_is_named(start, written, complaint):
    with pytest.raises(TextError) as refusal:
        FORMS[start][0](written, NAMES)
    assert str(refusal.value).endswith(complaint)


def test_a_face_is_read_however_it_is_written():
    written = ["MISS", " terrain", "Multiplier", "×3", "x 2", "2", "+0", "−1"]
    shown = ["Miss", "Terrain", "×2", "×3", "×2", "+2", "+0", "−1"]
    assert [parse_face(each).text for each in written] == shown
    assert [parse_face(each).text for each in shown] == shown


@pytest.mark.parametrize(
    ("kind", "text", "flaw"),
    [
        ("event", "Pay 1 AP: draw 1 card", "resolves once"),
        ("terrain", "Each enemy has +1 Attack", "resolves once"),
        ("terrain", "Each enemy has Pierce", "an attack rolls Terrain with that side up"),
        ("terrain", "Pay 1 AP: Foresee 1", "put a lasting rule in the quest's text"),
        ("event", "", "needs a text"),
        ("hazard", "Each enemy has Pierce", "must say how it is removed"),
        ("npc", "Draw 1 card", "must say how it is rescued"),
        ("ally", "Pay 1 AP: rescue this", "only an NPC can be rescued"),
        ("enhancement", "Pay 1 AP: discard this", "can say 'discard this'"),
        ("ally", "Engages on sight", "can say 'Engages' or 'Targets'"),
        ("boss", "Engages on sight", "a Boss enters engaged"),
        ("boss", "Pay 1 AP: disengage this", "a Boss is always engaged"),
        ("ally", "Attach to a hero", "only an Enhancement"),
        ("enhancement", "Attach to an enemy. +1 Attack", "attach to a hero, an ally"),
        ("hero", "Draw 1 card", "needs a moment"),
        ("ally", "When this engages, draw 1 card", "'when this engages' never happens"),
        ("quest", "Whenever you play an Ally, draw 1 card", "never happens"),
        ("ally", "An enemy has -1 Attack", "a lasting bonus is for this card or a group"),
        ("quest", "+1 Attack", "say who has the bonus"),
        ("ally", "Each hero has +1 HP", "must be a plain one"),
        ("enemy", "-1 HP", "must be a plain one"),
        ("ally", "+0 Attack", "a bonus of 0 does nothing"),
        ("event", "Draw 0 cards", "an amount of 0 does nothing"),
        ("enemy", "+1 Scout", "an enemy has no Influence or Scout"),
        ("event", "An enemy gets -1 Influence this round", "an enemy has no Influence or Scout"),
        ("event", "A hero gets +1 HP this round", "HP can't be changed for a round"),
        ("event", "Revive an ally with 1 HP", "only 'revive' can name a Fallen hero"),
        ("event", "Heal 1 damage from a Fallen hero", "only 'revive' can name a Fallen hero"),
        ("event", "Stun the target", "'the target' needs a moment in an attack"),
        ("event", "Heal 1 damage from this", "'this' is no figure here"),
        ("event", "Stun each other enemy", "write 'each enemy'"),
        ("event", "Stun an ally", "'stun' is for enemies"),
        ("ally", "After this attacks, Baffle the attacker", "'baffle' is for enemies"),
        ("enemy", "After this attacks, the target learns", "'learn' is for enemies"),
        ("event", "Put a token on this", "only a card that stays in play can hold tokens"),
        ("event", "Place Light equal to its Attack", "'its' is no figure here"),
        ("event", "Return a hero to your hand", "only an Ally can return to a hand"),
        ("event", "Discard your hero", "a hero can't be discarded"),
        ("event", "Ready an enemy", "'ready' is for characters"),
        ("ally", "When this commits to Light, ready it", "would undo the commitment"),
        ("ally", "+1 Attack per point of its Attack", "can't count a statistic"),
        ("ally", "Cannot be damaged by Group Attacks", "only an enemy or a Boss can say"),
        ("quest", "When the terrain is lit, flip the terrain to its Dark side", "never stay lit"),
        ("event", "Exhaust an enemy", "'exhaust' is for characters"),
        ("ally", "After this defends, exhaust the attacker", "'exhaust' is for characters"),
        ("terrain", "Exhaust the target", "'exhaust' is for characters"),
        ("ally", "When this is defeated, heal 1 damage from this", "'this' has left play"),
        ("ally", "When this defeats an enemy, Baffle the target", "'the target' has left play"),
        ("ally", "At the end of each round, Stun an enemy", "wears off as the round ends"),
        ("event", "Draw 1 card per damage on this", "has damage on it"),
        ("ally", "While this has learned, +1 Attack", "only an enemy that is no Boss learns"),
        ("event", "Draw 1 card per Scout committed", "counted after the Light Test"),
        ("ally", "+1 Influence per Scout committed", "counted after the Light Test"),
    ],
)
def test_a_text_that_could_never_work_is_refused(kind, text, flaw):
    (found,) = flaws_of(parse(text, NAMES), kind)
    assert flaw in found


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("event", "Revive a Fallen hero with 2 HP, that hero gets +1 Defend this round"),
        ("event", "Revive a Fallen hero with 2 HP. That player draws 1 card"),
        ("enemy", "After this is attacked, exhaust the attacker, the target learns"),
        ("ally", "After this is attacked, Baffle the attacker. +1 Attack per Scout committed"),
        ("terrain", "Baffle the target, draw 1 card per Scout committed"),
    ],
)
def test_its_near_neighbour_is_allowed(kind, text):
    assert not list(flaws_of(parse(text, NAMES), kind))
