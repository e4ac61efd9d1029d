"""A small campaign that owes nothing to the built-in story.

Every scenario is won by lasting a round, and every card's top loots the whole map.
"""

from tablewright.packs.pack import Pack

_CLASSES = ("Brute", "Cragheart", "Scoundrel", "Tinkerer", "Sage")
_CARDS = {"One": 1, "Two": 1, "Three": 1, "Four": 1, "Extra": "X"} | {
    f"{level}{letter}": level for level in (2, 3, 4) for letter in "ab"
}
_PERKS = (
    "Steady,{},1,Remove two -1.",
    "Strong,{},3,Add one +2.",
    "Stoic,{},1,Ignore negative scenario effects.",
)
_ITEMS = """name,slot,use,cost,text,prosperity,copies,random design
Cap,Head,,10,During your move: Jump,1,2,
Coat,Body,,21,During your move: Jump,1,1,
Tonic,Small,Consumed,4,"During your turn: Shield 1, self",1,4,
Boots,Legs,,20,During your move: Jump,2,2,
Crown,Head,,30,During your move: Jump,0,2,
Wand,One-hand,,12,During your move: Jump,0,3,
Club,One-hand,,12,During your move: Jump,0,2,yes
Fan,One-hand,,12,During your move: Jump,0,2,yes
"""
_ACHIEVEMENTS = """name,scope,type
Key,Party,
Peace,Global,
Plenty,Global,
King,Global,Rule
Mob,Global,Rule
"""
_SCENARIO = """
[[scenarios]]
name = "{}"
goal = "survive 1"
introduction = "It begins."
conclusion = "It is over."
reward = 7
events = [{{ when = "start", story = "A bell rings." }}]
"""
_PLACES = ("Gate", "Ford", "Tower", "Well", "Cave")
_PLAIN = 'map = "@ @ @ @ ."\n'
_VAULT = '''
map = """
@ @ G I D
 @ @ R S P
"""
key.G = { treasure = "goal" }
key.I = { treasure = "item Crown" }
key.D = { treasure = "design Wand" }
key.R = { treasure = "random design" }
key.S = { treasure = "random scenario" }
key.P = { treasure = "9 gold" }
'''
EASTWARD = """
 . . a b c d e f
A . . . g h i j k l >
"""
_LORE = """
locations = [
  { name = "Gate", at = [1, 1], unlocked = true, links = ["City", "Ford"], gives = "Unlock scenario Tower. Gain 1 reputation." },
  { name = "Ford", at = [2, 2], unlocked = true, gives = "Gain achievement Key." },
  { name = "Vault", at = [3, 3], unlocked = true, links = ["City"] },
  { name = "Tower", at = [4, 4], needs = "achievement Key", ending = "All is well." },
  { name = "Well", at = [5, 5], random = true },
  { name = "Cave", at = [6, 6], random = true },
]
envelopes = [
  { name = "Purse", story = "It clinks.", gives = "Gain 3 reputation." },
  { name = "Thanks", needs = "30 gold donated", story = "Bless you.", gives = "Gain achievement Peace." },
]
records = [{ name = "Calm", needs = "achievement Peace", story = "Nothing happened." }]
"""  # noqa: E501


def event(name, deck, *outcomes, more=""):
    """Its first option has these outcomes, and its second does nothing."""
    listed = ", ".join(f"{{ {each} }}" for each in outcomes or ['story = "You do."'])
    return f"""
[[events]]
name = "{name}"
deck = "{deck}"
story = "Something happens."
{more}
options = [
  {{ text = "Act", outcomes = [{listed}] }},
  {{ text = "Wait", outcomes = [{{ story = "It passes." }}] }},
]
"""


def quests(goal="2 scenarios won", gives="Unlock class Sage", count=12):
    entry = '[[quests]]\nname = "Quest {}"\ngoal = "{}"\ngives = "{}"\n'
    return "".join(entry.format(number, goal, gives) for number in range(count))


def room(name, drawing=EASTWARD):
    return f"""
[[rooms]]
name = "{name}"
story = "It is damp."
minor = {{ penalty = 1 }}
major = {{ harm = "Curse" }}
map = '''{drawing}'''
"""


def band(name, *spots, trap="Damage"):
    listed = [*spots, *[""] * (12 - len(spots))]
    return f'[[bands]]\nname = "{name}"\ntrap = "{trap}"\nspots = {listed}\n'


def _sheet(heading, rows):
    return "\n".join([heading, *rows])


_EVENTS = "".join(
    [
        *[event(f"{deck} {number}", deck) for deck in ("road", "city") for number in range(8)],
        *[event(f"Sage {it}", it, more='unlocked_with = "Sage"') for it in ("road", "city")],
        *[event(f"Brute {it}", it, more='retired_with = "Brute"') for it in ("road", "city")],
        event("Sequel", "city", more="sealed = true"),
    ]
)
DUNGEON = "".join(room(f"Hall {it}") + band(f"Band {it}", "Poacher") for it in "xyz")
FILES = {
    "classes.csv": _sheet(
        "name,hand size,hit points,sealed",
        [f"{each},4,10 11 12 13 14 15 16 17 18,{'yes' * (each == 'Sage')}" for each in _CLASSES],
    ),
    "cards.csv": _sheet(
        "name,class,level,initiative,top,bottom",
        [
            f"{owner} {name},{owner},{level},{10 * at + 10},Loot 5. XP 2,Move 2"
            for at, owner in enumerate(_CLASSES)
            for name, level in _CARDS.items()
        ],
    ),
    "perks.csv": _sheet(
        "name,class,boxes,text", [f"{it} {row.format(it)}" for it in _CLASSES for row in _PERKS]
    ),
    "items.csv": _ITEMS,
    "monsters.csv": "name,hit points,elite hit points\nPoacher,3,5\nToll Thug,3,5",
    "tactics.csv": "name,deck,initiative,text\nLurk,Poacher,90,Move +0\nLoom,Toll Thug,90,Move +0",
    "achievements.csv": _ACHIEVEMENTS,
    "scenarios.toml": "".join(_SCENARIO.format(each) + _PLAIN for each in _PLACES)
    + _SCENARIO.format("Vault")
    + _VAULT,
    "lore.toml": _LORE,
    "events.toml": _EVENTS,
    "quests.toml": quests(),
}


def hamlet(more="", **files):
    """As a stack of packs. `more` is TOML that goes on top; quests_toml="" replaces a file."""
    files = FILES | {".".join(name.rsplit("_", 1)): text for name, text in files.items()}
    top = [Pack("More", "gloomhaven", False, (("more.toml", more),))] * bool(more)
    return Pack("Hamlet", "gloomhaven", True, tuple(files.items())), *top
