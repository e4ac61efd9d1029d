"""Cards that no ready-made character holds meet the conformance suite here."""

import random

import pytest

from tablewright.games.setup import prepare
from tests.conformance.suite import check_playthrough
from tests.rite.arena import LIBRARY


@pytest.mark.parametrize("batch", range(2))
def test_foes_with_decks_of_any_cards_conform(write_pack, batch, thorough):
    rng = random.Random(batch)
    pool = [card.name for card in LIBRARY.cards.values() if not card.is_status]
    rows = [f"Stray {n},25,{';'.join(rng.sample(pool, 12))}" for n in range(60)]
    pack = write_pack(foes_csv="\n".join(["name,tolerance,deck", *rows]))
    for seed in range(150 if thorough else 8):
        options = {
            "foes": [f"Stray {n}" for n in rng.sample(range(60), 3)],
            "characters": rng.sample(list(LIBRARY.characters), 3),
            "dragon": seed % 2 == 0,
            "tolerance": 25,
        }
        check_playthrough(prepare("rite", None, 3, options, [pack]), seed, 0.03)
