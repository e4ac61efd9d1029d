"""What `pack check` says of a Rite pack."""

import pytest

from tablewright.games.inspection import inspected
from tablewright.games.setup import prepare
from tablewright.packs.pack import read_pack
from tablewright.tables.workbench import originals


@pytest.fixture
def check(write_pack):
    def check(**files):
        inspection = inspected("rite", read_pack(write_pack(**files)))
        problems = [f"{place}: {why}" for place, why in inspection.problems]
        return [[line.split("pack/")[-1] for line in it] for it in (problems, inspection.warnings)]

    return check


def cards(*texts):
    rows = [f'{"ABC"[at]},Red,"{text}"' for at, text in enumerate(texts)]
    return "\n".join(["name,color,text", *rows])


def test_the_built_in_pack_draws_no_remark():
    assert (originals("rite").problems, originals("rite").warnings) == ([], [])


def test_a_mistake_in_every_kind_is_reported_once_with_no_echo(check):
    problems, warnings = check(
        cards_csv="name,color,text\nBash,Red,Strke 3\nRend,Fang,Add 1 Poisn\nOoze,Stats,Draw 1\n"
        "Spit,Foe,Add 1 Ooze\nCall,Red,Summon Imp",
        fiends_csv="name,tolerance,hand\nImp,0,Nip\nElf,2,Nipp",
        foes_csv="name,tolerance,deck,passive\nOgre,9,2 Bash; Snapp; Ooze,Strike 1",
        characters_csv="name,aspect,red,deck\nAda,Fang,15,3 Bash; 12 Wind Upp",
        encounters_toml='[[encounters]]\nname = "Raid"\nfoes = [{ name = "Oger", joins = 2 }]\n'
        'opening = "Everyone starts with 1 Wond"',
    )
    assert sorted(problems) == [
        "cards.csv, row 2, text: unknown word 'Strke'; did you mean 'Strike'?",
        "cards.csv, row 3, text: unknown status card 'Poisn'; did you mean 'Poison'?",
        "cards.csv, row 4, color: unknown color 'Stats'; did you mean 'Status'?",
        "characters.csv, row 2, deck: unknown card 'Wind Upp'; did you mean 'Wind Up'?",
        "encounters.toml, 'Raid', foes: no foe meets a party of 1 or 2 or 3 or 4 or 5 or 6 in "
        "round 1; give one a count of 1 and no 'joins'",
        "encounters.toml, 'Raid', foes: unknown foe 'Oger'; did you mean 'Ogre'?",
        "encounters.toml, 'Raid', opening: unknown status card 'Wond'; did you mean 'Wound'?",
        "fiends.csv, row 2, tolerance: should be greater than or equal to 1, not '0'",
        "fiends.csv, row 3, hand: unknown card 'Nipp'; did you mean 'Nip'?",
        "foes.csv, row 2, deck: unknown card 'Snapp'; did you mean 'Snap'?",
        "foes.csv, row 2, passive: a passive is never played, so each sentence needs a moment: "
        "'Whenever you Strike,'",
    ]
    assert warnings == []


@pytest.mark.parametrize(
    ("texts", "warning"),
    [
        (["Whenever you Strike, Strike 1"], "row 2, text: this would set itself off for ever"),
        (["Whenever you are Struck, Strike 1 at the attacker"], "two enemies with this would"),
        (
            ["Whenever you Strike, Defend 1", "Whenever you Defend, Strike 1"],
            "row 3, text: this and A would set each other off for ever",
        ),
        (
            ["Whenever you Recover, pay 1 Stress. Whenever a card costs you Stress, Recover 1"],
            "itself",
        ),
    ],
)
def test_a_loop_is_named_with_what_the_rules_do_about_it(check, texts, warning):
    problems, (said,) = check(cards_csv=cards(*texts))
    assert problems == []
    assert warning in said
    assert "never answers its own doing" in said


def test_what_cannot_come_round_again_is_no_loop(check):
    texts = ("The next time you Strike, Strike 1", "Whenever you Strike, deal 1 damage")
    assert check(cards_csv=cards(*texts)) == [[], []]


def test_what_can_never_happen_fails_the_check_but_still_plays(check, write_pack):
    problems, _ = check(
        cards_csv=cards("If the target is defeated, Draw 1", "Strike 1 per card discarded"),
        encounters_toml='[[encounters]]\nname = "Raid"\nsurvive = 2\n'
        'opening = "Everyone starts with 9 Stress"\n'
        'foes = [{ name = "Ash Hound" }, { name = "Fen Adder", joins = 3 }]',
    )
    assert [line.split(": ")[0] for line in problems] == [
        "cards.csv, row 2, text",
        "cards.csv, row 3, text",
        "encounters.toml, 'Raid', foes",
        "encounters.toml, 'Raid', opening",
    ]
    assert prepare("rite", "raid", packs=[write_pack()]).begin(1).questions


def test_what_nothing_brings_into_play_is_warned_of(check):
    problems, warnings = check(
        cards_csv="name,color,text\nGnaw,Fang,Strike 2\nOoze,Status,This does nothing\n"
        "Spit,Foe,Strike 1",
        fiends_csv="name,tolerance,hand\nImp,2,Nip",
        foes_csv="name,tolerance,deck\nGnat,1,Grim Offering",
    )
    assert problems == []
    assert [line.split(";")[0].split(", so")[0] for line in warnings] == [
        "cards.csv, row 2, color: Fang has its 5 cards already",
        "foes.csv, row 2, tolerance: the cost to Engage defeats it",
        "foes.csv, row 2, deck: Grim Offering needs a Fiend to sacrifice",
        "cards.csv, row 3, name: no card adds it",
        "cards.csv, row 4, color: nobody holds it",
        "fiends.csv, row 2, name: no card summons it",
    ]
