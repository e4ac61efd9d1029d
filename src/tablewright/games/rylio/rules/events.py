"""Every kind of event in a quest, with its wording. Each does nothing unless the table records."""

from tablewright.engine.events import Event, Json
from tablewright.engine.terms import signed
from tablewright.games.rylio.rules import script
from tablewright.games.rylio.rules.figure import Figure
from tablewright.games.rylio.rules.odds import LightTest, Strike
from tablewright.games.rylio.rules.pieces import Card
from tablewright.games.rylio.rules.reckoning import hp, max_hp, stat
from tablewright.games.rylio.rules.table import Table


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def names(figures: list[Figure]) -> str:
    listed = [each.name for each in figures]
    return listed[0] if len(listed) == 1 else f"{', '.join(listed[:-1])} and {listed[-1]}"


def _of_figure(
    table: Table, kind: str, figure: Figure, text: str, facts: Json, reveals: bool = False
) -> None:
    facts["figure"] = figure.key
    facts["hp"] = hp(table.board, figure)
    facts["max_hp"] = max_hp(table.board, figure)
    table.tell(Event(kind, text, facts, reveals=reveals))


def _of_terrain(table: Table, kind: str, text: str, facts: Json) -> None:
    facts["figure"] = "terrain"
    facts["light"] = table.board.light
    facts["flip"] = table.board.terrain().flip
    table.tell(Event(kind, text, facts))


def told(table: Table, kind: str, text: str) -> None:
    if table.recording and text:
        table.tell(Event(kind, text, {}))


def did(table: Table, kind: str, figure: Figure, deed: str, amount: int = 0) -> None:
    """`deed` may hold {}, for the amount."""
    if table.recording:
        _of_figure(table, kind, figure, f"{figure.name} {deed.format(amount)}.", {"amount": amount})


def phase_began(table: Table, phase: str) -> None:
    if table.recording:
        table.tell(Event("phase", f"{phase} phase", {"figure": f"phase-{phase.lower()}"}))


def round_began(table: Table) -> None:
    if table.recording:
        facts: Json = {"round": table.round, "figure": "phase-resource"}
        table.tell(Event("round", f"Round {table.round}", facts))


def shown(table: Table, kind: str, hero: Figure, deed: str, card: Card, is_news: bool) -> None:
    """Something is done with a card, which `is_news` if chance has only now turned it up."""
    if table.recording:
        _of_figure(
            table, kind, hero, f"{hero.name} {deed} {card.name}.", {"card": card.id}, is_news
        )


def shown_from_hand(table: Table, kind: str, hero: Figure, deed: str, card: Card) -> None:
    """News to all but the seat that chose it."""
    if table.recording:
        facts: Json = {"card": card.id, "shown_by": hero.seat}
        _of_figure(table, kind, hero, f"{hero.name} {deed} {card.name}.", facts, True)


def passed(table: Table, hero: Figure, betrays_hand: bool) -> None:
    facts: Json = {"amount": 0, "shown_by": hero.seat}
    _of_figure(table, "pass", hero, f"{hero.name} passes.", facts, betrays_hand)


def drew(table: Table, hero: Figure, cards: list[Card]) -> None:
    if table.recording and cards:
        text = f"{hero.name} draws {counted(len(cards), 'card')}."
        _of_figure(table, "draw", hero, text, {"amount": len(cards)}, True)
        listed = ", ".join(card.name for card in cards)
        table.tell(Event("drawn", f"({listed})", {"cards": [it.id for it in cards]}, hero.seat))


def foresaw(table: Table, cards: list[Card]) -> None:
    if table.recording:
        text = f"Next on the Encounter Deck: {', '.join(card.name for card in cards)}."
        table.tell(Event("foresee", text, {}, reveals=True))


def left_to_people(table: Table, card: Card) -> None:
    how = "The host should resolve it with Menu → Correct the table."
    told(table, "manual", f"{card.name} says: “{card.text}” {how}")


def triggered(table: Table, name: str, source: Figure) -> None:
    if table.recording:
        _of_figure(table, "trigger", source, f"{name} takes effect.", {"name": name})


def attached(table: Table, card: Card, bearer: Figure) -> None:
    if table.recording:
        _of_figure(table, "attach", bearer, f"{bearer.name} bears {card.name}.", {})


def entered(table: Table, figure: Figure) -> None:
    if table.recording:
        kind = "boss" if figure.is_boss else "enter"
        _of_figure(table, kind, figure, f"{figure.name} enters.", {"card": figure.card.id})


def committed(table: Table, characters: list[Figure], role: str) -> None:
    if table.recording:
        text = f"{names(characters)}: {role.capitalize()}."
        _of_figure(table, "commit", characters[0], text, {"role": role})


def tested(table: Table, test: LightTest) -> None:
    if not table.recording:
        return
    parts = [f"{test.printed} printed"]
    parts += [f"+{test.dark_cards} Dark"] if test.dark_cards else []
    parts += [f"−{test.scout} Scout"] if test.scout else []
    parts += [f"at least {test.floor}"] if test.scout > test.dark_cards and test.floor else []
    why = f" ({', '.join(parts)})" if len(parts) > 1 else ""
    verdict = "succeeds" if test.tokens() else "fails"
    text = f"The Light Test {verdict}: Influence {test.influence} against {test.threshold()}{why}."
    facts: Json = {"influence": test.influence, "threshold": test.threshold()}
    _of_terrain(table, "test", text, facts)


def light_changed(table: Table, amount: int) -> None:
    if table.recording:
        terrain = table.board.terrain()
        text = f"{signed(amount)} Light on {terrain.name}: {table.board.light} of {terrain.flip}."
        _of_terrain(table, "light", text, {"amount": amount})


def terrain_did(table: Table, kind: str, deed: str) -> None:
    """The first {} in `deed` is the terrain's name. A pack's words may hold other braces."""
    if table.recording:
        _of_terrain(table, kind, deed.replace("{}", table.board.terrain().name, 1), {})


def darkness_changed(table: Table, amount: int, why: str) -> None:
    if table.recording:
        board = table.board
        text = f"Darkness {signed(amount)} ({why}): {board.darkness} of {board.terms.cap}."
        facts: Json = {"amount": amount, "darkness": board.darkness, "cap": board.terms.cap}
        table.tell(Event("darkness", text, facts | {"figure": "darkness", "why": why}))


def omen_fired(table: Table, number: int) -> None:
    if table.recording:
        quest = table.board.terms.quest
        omen, does = quest.omens[number], quest.card.lessons[number].text
        parts = [f"Darkness {omen.at}: {omen.name}.", omen.story, does]
        table.tell(Event("omen", " ".join(part for part in parts if part), {"omen": number}))


def engaged(table: Table, enemy: Figure, why: str) -> None:
    if table.recording:
        hero = table.board.players[enemy.seat].hero
        text = f"{enemy.name} engages {hero.name} ({why})."
        _of_figure(table, "engage", enemy, text, {"hero": hero.name})


def enemy_attacked(table: Table, enemy: Figure, defender: Figure | None) -> None:
    if not table.recording:
        return
    board = table.board
    text = f"{enemy.name} attacks {board.players[enemy.seat].hero.name}"
    text += f" for {stat(board, enemy, script.ATTACK)}"
    if defender is None:
        text += ", undefended."
    elif stat(board, enemy, script.PIERCE):
        text += f". {defender.name} defends, but Pierce ignores Defend."
    else:
        text += f". {defender.name} defends, with Defend {stat(board, defender, script.DEFEND)}."
    _of_figure(table, "attack", enemy, text, {})


def rolled(table: Table, attackers: list[Figure], enemy: Figure, strike: Strike, side: int) -> None:
    if not table.recording:
        return
    die = table.board.die()
    face = die.faces[side]
    parts = [f"Attack {strike.attack}"]
    parts += [f"{signed(strike.bonus)} bonus"] if strike.bonus else []
    parts += ["Pierce" if strike.pierces else f"Defend {strike.defend}"] if strike.defend else []
    parts += ["but it is proof against this attack"] if strike.is_futile else []
    arithmetic = f"{', '.join(parts)}, die {face.text}: {strike.damage(face)}"
    verb = "attacks" if len(attackers) == 1 else "attack"
    facts: Json = {"is_lit": table.board.is_lit, "side": side, "arithmetic": arithmetic}
    text = f"{names(attackers)} {verb} {enemy.name}. {arithmetic}."
    _of_figure(table, "roll", enemy, text, facts, True)


def boosted(table: Table, figure: Figure, which: int, amount: int) -> None:
    if table.recording:
        gain = "Pierce" if which == script.PIERCE else f"{signed(amount)} {script.STATS[which]}"
        _of_figure(table, "boost", figure, f"{figure.name} gets {gain}.", {"gain": gain})


def learned(table: Table, enemy: Figure) -> None:
    if table.recording:
        lesson = enemy.card.lessons[enemy.learned - 1].text
        _of_figure(table, "learn", enemy, f"{enemy.name} learns: {lesson}", {})


def flipped(table: Table, boss: Figure, was: Card) -> None:
    if table.recording:
        how = "Death Flip" if boss.form is boss.card.death else "Survival Flip"
        text = f"{how}: {was.name} becomes {boss.name}, with {hp(table.board, boss)} HP."
        facts: Json = {"how": how, "was": was.id, "card": boss.form.id}
        _of_figure(table, "flip", boss, text, facts)
