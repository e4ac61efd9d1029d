"""Finding texts that set each other off for ever, without playing them."""

from collections.abc import Iterator, Mapping

from tablewright.engine.terms import NO_LIMIT
from tablewright.games.rylio.rules import pieces, script
from tablewright.games.rylio.rules.pieces import Card
from tablewright.games.rylio.rules.script import Effect, Sentence
from tablewright.packs.problems import Place, Problems

_Trigger = tuple[str, str]  # a card's id, and a moment
_Links = dict[_Trigger, list[_Trigger]]

# How surely one trigger leads to the next
_PLAINLY, _SURELY, _PERHAPS = range(3)
_LEARNING = "learning"
_ANY_DEFEAT = ("", script.ENEMY_DEFEATED)
_CROWD = (script.ENEMIES, script.HAZARDS, script.DARK_CARDS)
_ALL_NEWCOMERS = (script.EACH_ENEMY, script.EACH_UNENGAGED)
_HEROES = (script.EACH_HERO, script.EACH_CHARACTER, script.A_FALLEN)


def check_for_loops(
    cards: Mapping[str, Card], places: Mapping[str, Place], problems: Problems
) -> None:
    links = [link for card in cards.values() for link in _links_of(card, cards)]
    told = {""}
    for grade, report, how in (
        (_PLAINLY, problems.add, "would Summon itself"),
        (_SURELY, problems.object_to, "would set itself off"),
        (_PERHAPS, problems.warn, "may set itself off"),
    ):
        onward: _Links = {}
        for start, end, sureness in links:
            if sureness <= grade:
                onward.setdefault(start, []).append(end)
        for ring in _rings(onward):
            ids = [id for id in dict.fromkeys(id for id, _ in ring) if id]
            for id in (each for each in ids if each not in told):
                others = [cards[each].name for each in ids[:4] if each != id]
                through = f", through {' and '.join(others)}" if others else ""
                fix = "give it another moment, or 'if there are 3 or fewer enemies'"
                report(places[id].at("text"), f"{cards[id].name} {how} without end{through}; {fix}")
            told.update(ids)


def _links_of(card: Card, cards: Mapping[str, Card]) -> Iterator[tuple[_Trigger, _Trigger, int]]:
    sentences = [(each.moment, each, _PLAINLY) for each in card.script.sentences]
    for number, lesson in enumerate(card.lessons):
        for each in lesson.script.sentences:
            is_next = each.moment == script.NOW and not number
            moment = _LEARNING if each.moment == script.NOW else each.moment
            sentences.append((moment, each, _SURELY if is_next else _PERHAPS))
    for moment, sentence, sureness in sentences:
        condition = sentence.condition
        is_capped = condition and condition.measure in _CROWD and condition.most < NO_LIMIT
        if is_capped or sentence.is_once_a_round:
            continue
        if moment == script.ENEMY_DEFEATED:
            yield _ANY_DEFEAT, (card.id, moment), _PERHAPS
        for end, grade in _set_off_by(card, moment, sentence, cards):
            yield (card.id, moment), end, _PERHAPS if condition else max(sureness, grade)


def _set_off_by(
    card: Card, moment: str, sentence: Sentence, cards: Mapping[str, Card]
) -> Iterator[tuple[_Trigger, int]]:
    """Only what could happen again and again: to a newcomer, or by undoing it first."""
    newcomers = [card] if moment in (script.NOW, _LEARNING) and card.kind == pieces.ENEMY else []
    done: set[str] = set()
    for effect in sentence.effects:
        verb, who = effect.verb, effect.who
        summoned = cards.get(effect.names.id) if verb == script.SUMMON and effect.names else None
        # A Boss or an NPC comes only once, so it ends a chain.
        if summoned and summoned.kind in (pieces.ENEMY, pieces.HAZARD):
            yield (summoned.id, script.NOW), _sureness_of(effect)
            newcomers += [summoned] * (summoned.kind == pieces.ENEMY)
        if who == script.THIS and verb == script.ENGAGE and script.DISENGAGE in done:
            yield (card.id, script.ENGAGES), _SURELY
        if who == script.THIS and verb == script.LEARN and script.FORGET in done:
            yield (card.id, _LEARNING), _SURELY
        if who in _HEROES and verb == script.DEAL and script.REVIVE in done:
            yield (card.id, script.IS_DEFEATED), _PERHAPS
        for each in newcomers:
            if who in _ALL_NEWCOMERS or (who == script.THIS and each is card):
                yield from _befalling(each, effect, moment)
        done.add(verb)


def _befalling(enemy: Card, effect: Effect, moment: str) -> Iterator[tuple[_Trigger, int]]:
    if effect.verb == script.ENGAGE:
        yield (enemy.id, script.ENGAGES), _SURELY
    elif effect.verb == script.LEARN and moment != _LEARNING:
        yield (enemy.id, _LEARNING), _SURELY
    elif effect.verb == script.DEAL and effect.amount.base >= enemy.stats[script.HP]:
        yield (enemy.id, script.IS_DEFEATED), _PERHAPS if enemy.script.bonuses else _SURELY
        yield _ANY_DEFEAT, _PERHAPS


def _sureness_of(summon: Effect) -> int:
    amount = summon.amount
    if amount.base:
        return _PLAINLY
    return _SURELY if (amount.measure, amount.step) == (script.HEROES, 1) else _PERHAPS


def _rings(onward: _Links) -> Iterator[list[_Trigger]]:
    """The groups in which each leads to every other, by Kosaraju's method."""
    backward: _Links = {}
    for start, ends in onward.items():
        for end in ends:
            backward.setdefault(end, []).append(start)
    seen: set[_Trigger] = set()
    finished = [each for start in onward for each in _walk(start, onward, seen)]
    seen = set()
    for start in reversed(finished):
        ring = _walk(start, backward, seen)
        if len(ring) > 1 or (ring and start in onward.get(start, ())):
            yield ring[::-1]


def _walk(start: _Trigger, links: _Links, seen: set[_Trigger]) -> list[_Trigger]:
    """Those not yet seen, each after all that it leads to."""
    path = [] if start in seen else [(start, iter(links.get(start, ())))]
    seen.add(start)
    finished = []
    while path:
        following = next((each for each in path[-1][1] if each not in seen), None)
        if following is None:
            finished.append(path.pop()[0])
        else:
            seen.add(following)
            path.append((following, iter(links.get(following, ()))))
    return finished
