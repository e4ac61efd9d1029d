"""A moment of a quest, set up by hand, in which the test plays every seat."""

from dataclasses import replace
from functools import cache

from tablewright.engine.history import Segment
from tablewright.engine.match import Match
from tablewright.engine.rng import seeded
from tablewright.games.rylio.cards import parsing
from tablewright.games.rylio.cards.printing import printed, printed_objective
from tablewright.games.rylio.rules import board as steps
from tablewright.games.rylio.rules import pieces, reckoning, script
from tablewright.games.rylio.rules.board import Board
from tablewright.games.rylio.rules.figure import NOBODY, Figure, Gear, Player
from tablewright.games.rylio.rules.pieces import Ability, Card, Die, Goal, Omen, Terrain
from tablewright.games.rylio.rules.rounds import Rylio
from tablewright.games.setup import content_of, prepare, stack_packs
from tablewright.packs.text import slug

LIBRARY = content_of("rylio", stack_packs("rylio"))
_STAND_INS = {name: name for name in ("imp", "tyrant", "pilgrim")}
_NAMED = {id: it.name for id, it in LIBRARY.encounters.items()} | _STAND_INS
NAMES = parsing.Names(_NAMED, _NAMED, _NAMED, _NAMED)
_STATS = ("influence", "attack", "defend", "scout", "hp", "pierce")
_IDLE = ("pass", "done", "no-defender", "keep")


@cache
def ability(text, kind=""):
    does = parsing.parse(text, NAMES)
    return Ability(does, printed(does, kind))


def card(kind, name, text="", cost=0, dark=False, learns=(), **stats):
    """Its id is its name's, so it is played with `card:<name>`. Any figure has 5 HP unless told."""
    made = Card(slug(name), name, kind, ability(text, kind))
    made.cost, made.is_dark = cost, dark
    made.lessons = [ability(each) for each in learns]
    made.survival, made.death = stats.pop("survival", None), stats.pop("death", None)
    made.stats = [stats.pop(each, 5 if each == "hp" else 0) for each in _STATS]
    made.party_hp = [made.stats[script.HP]] * 4
    assert not stats, stats
    return made


def event(text, name="event", **traits):
    return card(pieces.EVENT, name, text, **traits)


class Placed:
    """A card in play. Its figure's key is its name."""

    def __init__(self, kind, name, text="", damage=0, gear=(), engaged=NOBODY, **traits):
        self.standing = {key: traits.pop(key) for key in ("is_out", "role") if key in traits}
        self.card = card(kind, name, text, **traits)
        self.damage, self.gear, self.engaged = damage, gear, engaged

    def figure(self, seat):
        figure = Figure(self.card.name, self.card.name, self.card, seat, 1)
        figure.damage = self.damage
        figure.gear = [Gear(each, seat) for each in self.gear]
        for key, value in self.standing.items():
            setattr(figure, key, value)
        figure.read_texts()
        return figure


def ally(name="ally", text="", **traits):
    return Placed(pieces.ALLY, name, text, **traits)


def enemy(name="enemy", text="", **traits):
    """`engaged` is a seat."""
    return Placed(pieces.ENEMY, name, text, **traits)


def boss(name="boss", text="", engaged=0, **traits):
    return Placed(pieces.BOSS, name, text, engaged=engaged, **traits)


def player(name="hero", text="", allies=(), ap=0, hand=(), deck=(), discard=(), **traits):
    """The traits are the hero's. A `deck` lists its top card first."""
    hero = Placed(pieces.HERO, name, text, **({"hp": 10} | traits))
    return hero, allies, ap, hand, deck, discard


def terrain(name="field", threshold=0, flip=50, dark="", light="", encounters=()):
    return Terrain(name, name, "", "", threshold, flip, ability(dark), ability(light), encounters)


def arena(
    *players,
    at=steps.PLANNING,
    zone=(),
    encounters=(),
    terrains=None,
    die=None,
    light_die=None,
    summons=(),
    rules="",
    omens=(),
    goals=("Survive 99 rounds",),
    final="",
    loss="",
    engage_at=99,
    options=None,
    seed=1,
    **progress,
):
    """Round 1, as the step `at` begins.

    `zone` is enemies, hazards and NPCs. `encounters` lists the top card first. `die` is one face,
    which both dice then always show. `omens` are (Darkness, text). `progress` sets the Board.
    `light_die` loads that die differently. `summons` are the test's own cards for a text to name:
    an imp, a tyrant or a pilgrim.
    """
    players = players or (player(),)
    ruleset = prepare("rylio", players=len(players), options=options).rules()
    usual = ruleset.start(seed)
    terms = usual.board.terms
    quest = replace(
        terms.quest,
        card=card(pieces.QUEST, "quest", rules, learns=[text for _, text in omens]),
        terrains=tuple(terrains or [terrain()]),
        engage_at=engage_at,
        omens=tuple(Omen(darkness, f"omen {darkness}", "") for darkness, _ in omens),
        goals=(*[_goal(each, False) for each in goals], *([_goal(final, True)] if final else [])),
        loss=parsing.parse_loss(loss, NAMES) if loss else None,
        loss_text=loss,
    )
    terms = replace(terms, quest=quest, encounters=terms.encounters | {it.id: it for it in summons})
    if die:
        loaded = Die("loaded", (parsing.parse_face(die),))
        terms = replace(terms, dark_die=loaded, light_die=loaded)
    if light_die:
        terms = replace(terms, light_die=Die("loaded", (parsing.parse_face(light_die),)))
    sides = []
    for seat, (hero, allies, ap, _, _, discard) in enumerate(players):
        sides.append(Player(hero.figure(seat), [each.figure(seat) for each in allies], ap))
        sides[-1].discard = list(discard)
    figures = [each.figure(each.engaged) for each in zone]
    enemies = [each for each in figures if each.is_enemy]
    others = [each for each in figures if not each.is_enemy]
    board = Board(terms, Figure("quest", "quest", quest.card, NOBODY, 0), sides, enemies, others)
    board.round, board.step = 1, at
    for name, value in progress.items():
        getattr(board, name)  # a misspelt name fails here
        setattr(board, name, value)
    state = Rylio(seeded(seed), usual.round_limit, board)
    state.round = board.round
    state.hands = [list(each[3]) for each in players]
    state.decks = [list(reversed(each[4])) for each in players]
    state.encounters = list(reversed(encounters))
    return Moment(Match.resume(ruleset, [Segment(state, [], [], [])], {}, 0))


def _goal(text, is_final):
    objective = parsing.parse_objective(text, NAMES)
    return Goal(objective, printed_objective(objective), is_final)


class Moment:
    """The game runs on by itself until someone has a real choice, perhaps rounds later."""

    def __init__(self, match):
        self.match = match

    @property
    def board(self):
        return self.match.state.board

    @property
    def result(self):
        return self.match.result

    @property
    def asked(self):
        """The kind of question, and the seat."""
        question = self.match.questions[0]
        return question.kind, question.seat

    @property
    def options(self):
        return [each.key for each in self.match.questions[0].options]

    @property
    def log(self):
        return [each.text for each in self.match.events([])]

    def told(self, kind):
        """The log's lines of one kind."""
        return [each.text for each in self.match.events([]) if each.kind == kind]

    def discards(self, seat=0):
        return [each.name for each in self.board.players[seat].discard]

    def engaged(self):
        """The seat of each engaged enemy, by its name."""
        return {each.name: each.seat for each in self.board.engaged()}

    def __getitem__(self, name):
        """The figure in play with this name, or None."""
        return next((each for each in self.board.figures() if each.name == name), None)

    def hp(self, name):
        return reckoning.hp(self.board, self[name])

    def stat(self, name, which):
        return reckoning.stat(self.board, self[name], _STATS.index(which))

    def hand(self, seat=0):
        return [each.name for each in self.match.state.hands[seat]]

    def preview(self, option):
        return next(each for each in self.match.pending()[0].options if each.id == option).preview

    def choose(self, *options):
        for option in options:
            self.match.choose(self.asked[1], option)
        return self

    def idle_until(self, kind=None, round=None):
        """Pass, commit nobody and take first options, until that question or that round."""
        while not self.result and self.asked[0] != kind and self.board.round < (round or 999):
            self.choose(next((each for each in _IDLE if each in self.options), self.options[0]))
        return self


def hazard(name="hazard", text="Pay 99 AP: discard this.", **traits):
    return Placed(pieces.HAZARD, name, text, **traits)


def npc(name="pilgrim", text="Pay 1 AP: rescue this.", **traits):
    return Placed(pieces.NPC, name, text, **traits)


def fallen(name="fallen", **traits):
    """A player whose hero has Fallen."""
    return player(name, is_out=True, damage=traits.get("hp", 10), **traits)


def filler(count, name="filler"):
    """Cards that nobody can afford."""
    return [event("Gain 1 AP.", f"{name} {number}", cost=99) for number in range(count)]


def small_pack(**changes):
    """The files of a whole standalone pack, for `write_pack`. Each hero has ten cards, thrice."""
    tags = {"Ash": "Nature", "Bea": "Order", "Cy": "Spirit", "Dot": "Arcane"}
    cards = ["name,type,tag,secondary,dark,cost,points,influence,hp,text"]
    decks = ["name,hero,trade,allies,cards"]
    for hero, tag in tags.items():
        cards += [f"{hero} Friend,Ally,{tag},,,1,3,1,2,"]
        cards += [f"{hero} Trick {each},Event,{tag},,,9,1,,,Gain 1 AP." for each in "ABCDEFGHIJ"]
        listed = ", ".join(f"3 {hero} Trick {each}" for each in "ABCDEFGHIJ")
        decks += [f'{hero} Deck,{hero},Healer,"2 {hero} Friend","{listed}"']
    return {
        "pack_toml": 'format = 1\nname = "Small"\ngame = "rylio"\nstandalone = true',
        "heroes_csv": "name,tag,attack,hp\n" + "\n".join(f"{a},{b},3,10" for a, b in tags.items()),
        "cards_csv": "\n".join(cards),
        "decks_csv": "\n".join(decks),
        "enemies_csv": "name,tier,hp,attack,learn\nRat,1,4,1,+1 Attack.",
        "dice_csv": 'name,faces\nDarkness Die,"+0, +0"\nLight Die,"+0, +0"',
        "terrains_csv": "name,threshold,flip,dark,light,encounters\n"
        "Moor,1,5,Remove 1 Light.,Place 1 Light.,4 Rat\n"
        "Peak,2,6,Remove 1 Light.,Place 1 Light.,",
        "quests_toml": small_quest(),
    } | changes


def small_quest(more="", terrains='["Moor", "Peak"]', engage_at="99"):
    return (
        f'[[quests]]\nname = "Errand"\nterrains = {terrains}\nengage_at = {engage_at}\n'
        f'objectives = ["Light every terrain"]\n{more}'
    )


def begun(pack, players=2, seed=1, **options):
    """A quest from its real beginning."""
    return Moment(prepare("rylio", None, players, options, [pack]).begin(seed))
