"""Cards that no ready-made deck holds, and texts that nobody has written, meet the suite here."""

import json
from contextlib import suppress

import pytest

from tablewright.engine.errors import RunawayRules
from tablewright.games.rylio import decks
from tablewright.games.rylio.cards.names import Names
from tablewright.games.rylio.cards.parsing import parse
from tablewright.games.rylio.cards.sense import flaws_of
from tablewright.games.rylio.rules import pieces
from tablewright.games.setup import prepare
from tablewright.packs.grammar import TextError
from tablewright.packs.problems import PackError
from tests.conformance.suite import check_playthrough
from tests.rylio.arena import LIBRARY
from tests.rylio.test_grammar import Writer

COSTLY_SHARE = 0.004


def as_toml(**kinds):
    def value(it):
        if isinstance(it, dict):
            return f"{{{', '.join(f'{key} = {value(each)}' for key, each in it.items())}}}"
        return f"[{', '.join(map(value, it))}]" if isinstance(it, list) else json.dumps(it)

    return "\n".join(f"{kind} = {value(entries)}" for kind, entries in kinds.items())


def random_decks(rng):
    """One for each hero, with two Trades. Cards that no deck has yet taken go in first."""
    unused = set(LIBRARY.cards.values())
    trades = rng.sample(pieces.TRADES, len(pieces.TRADES)) * len(LIBRARY.heroes)
    while unused:
        for hero in LIBRARY.heroes.values():
            own = (trades.pop(), trades.pop())
            trades = [*own, *trades]
            pool = [it for it in LIBRARY.cards.values() if decks.is_allowed(it, hero, own)]
            pool = sorted(rng.sample(pool, len(pool)), key=lambda it: it not in unused)
            cards = (pool * decks.MAX_COPIES)[: decks.DECK_SIZE]
            unused -= set(cards)
            allies = rng.sample([it for it in pool if it.kind == pieces.ALLY], 2)
            yield {
                "hero": hero.name,
                "trades": list(own),
                "allies": "; ".join(it.name for it in allies),
                "cards": "; ".join(it.name for it in cards),
            }


def test_decks_that_hold_every_card_between_them_conform(write_pack, thorough):
    rng = Writer(0).rng
    for _ in range(40 if thorough else 1):
        made = [each | {"name": f"Deck {n}"} for n, each in enumerate(random_decks(rng))]
        pack = write_pack(decks_toml=as_toml(decks=made))
        while made:
            players = min(rng.randint(1, 4), len(made))
            options = {"heroes": [made.pop()["name"] for _ in range(players)]}
            options |= {"deck_budget": 999, "ally_budget": 999, "darkness_caps": 60}
            setup = prepare("rylio", rng.choice(list(LIBRARY.quests)), players, options, [pack])
            check_playthrough(setup, rng.randrange(10**6), COSTLY_SHARE)


class Inventor:
    """A standalone pack in which every text comes from the grammar, and makes sense."""

    def __init__(self, seed):
        summoned = ("Foe 0", "Foe 1", "Woe 0", "Woe 1", "Stray 0", "Chief 0")
        self._writer = Writer(seed, summoned, (1, 1, 1, 2, 2, 3, 9, *[99] * (seed % 5 == 4)))
        self._names = Names({it.lower().replace(" ", "-"): it for it in summoned}, {}, {})
        self._lines = []
        self.rng = self._writer.rng
        while len(self._lines) < 150:
            line = self._writer.write(self.rng.choice(["line", "sentence", "effect"]))
            with suppress(TextError):
                self._lines.append((line, parse(line, self._names)))

    def text(self, kind, needed=""):
        """A line or two, after any that the kind can't do without."""
        base = set(flaws_of(parse("Pay 1 AP: Foresee 1", self._names), kind)) if needed else set()
        while True:
            lines = self.rng.sample(self._lines, self.rng.randint(1, 2))
            if any(set(flaws_of(does, kind)) - base for _, does in lines):
                continue
            text = ". ".join(filter(None, [needed, *(line for line, _ in lines)]))
            with suppress(TextError):
                if len(text) <= 500 and not any(flaws_of(parse(text, self._names), kind)):
                    return text

    def stats(self, *names):
        return {name: self.rng.randint(0, 3) for name in names} | {"dark": self.rng.random() < 0.1}

    def character(self, name, kind):
        stats = self.stats("influence", "attack", "defend", "scout")
        del stats["dark"]
        hp = 25 if kind == "hero" else 3
        return stats | {"name": name, "tag": "Order", "hp": hp, "text": self.text(kind)}

    def foe(self, name, kind):
        stats = self.stats("attack", "defend")
        return stats | {"name": name, "hp": self.rng.randint(1, 6), "text": self.text(kind)}

    def pack(self):
        text = self.text
        cards = [self.character(f"Card {n}", "ally") | {"type": "ally"} for n in range(3)]
        for n, kind in enumerate(["enhancement"] * 3 + ["event"] * 4, 3):
            cards.append({"name": f"Card {n}", "tag": "Order", "type": kind, "text": text(kind)})
        deck = {"trades": "Healer", "allies": "Card 0, Card 1"}
        deck["cards"] = ", ".join(f"3 {each['name']}" for each in cards)
        lessons = ("learn", "learn_2")
        forms = {flip: self.foe(f"Chief at {flip}", "boss") for flip in ("survival", "death")}
        sides = ("dark", "light")
        return as_toml(
            cards=[each | self.stats("cost") for each in cards],
            heroes=[self.character(f"Hero {n}", "hero") for n in range(3)],
            decks=[deck | {"name": f"Deck {n}", "hero": f"Hero {n}"} for n in range(3)],
            enemies=[
                self.foe(f"Foe {n}", "enemy") | {"tier": 3} | {it: text("enemy") for it in lessons}
                for n in range(3)
            ],
            bosses=[self.foe("Chief 0", "boss") | forms],
            hazards=[
                {"name": "Woe 0", "text": text("hazard")},
                {"name": "Woe 1", "text": text("hazard", "Pay 2 AP: discard this")},
            ],
            npcs=[{"name": "Stray 0", "text": text("npc", "Pay 1 AP: rescue this")}],
            terrains=[
                {"name": f"Land {n}", "threshold": 1, "flip": 3, "encounters": f"2 Foe {n}"}
                | {side: text("terrain") for side in sides}
                for n in range(2)
            ],
            dice=[{"name": f"{it} Die", "faces": "+1, Terrain"} for it in ("Darkness", "Light")],
            quests=[
                {
                    "name": "Quest",
                    "text": text("quest", "When the party advances, Summon Chief 0"),
                    "terrains": ["Land 0", "Land 1"],
                    "encounters": "Foe 2, Woe 0, Woe 1, Stray 0",
                    "engage_at": 8,
                    "events": [{"at": at, "name": "Omen", "text": text("quest")} for at in (2, 9)],
                    "objectives": ["Defeat Chief 0", "Rescue Stray 0", "Survive 6 rounds"],
                }
            ],
        )


def play_an_invented_pack(write_pack, seed):
    """Says whether the game was played to its end."""
    files = {"pack_toml": "standalone = true", "all_toml": Inventor(seed).pack()}
    options = {"darkness_caps": 60, "round_limit": 7}
    try:
        setup = prepare("rylio", None, seed % 3 + 1, options, [write_pack(**files)])
        check_playthrough(setup, seed, COSTLY_SHARE)
    except RunawayRules:
        return False
    except PackError as error:
        # Mistakes that no one text shows
        if not all("without end" in it or "is no defeat" in it for it in error.problems):
            raise
        return False
    return True


@pytest.mark.parametrize("batch", range(2))
def test_packs_of_invented_texts_conform(write_pack, batch, thorough):
    seeds = range(batch, 400 if thorough else 8, 2)
    assert sum(play_an_invented_pack(write_pack, seed) for seed in seeds) > len(seeds) / 2
