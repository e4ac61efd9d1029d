"""What one seat may see of a quest: all but the decks, and the other players' hands."""

from dataclasses import asdict

from tablewright.engine.events import EVERYONE, Json
from tablewright.games.rylio.faces import STAT_KEYS, card_face, die_face, quest_face
from tablewright.games.rylio.rules import goals, script
from tablewright.games.rylio.rules.board import PHASES, Board
from tablewright.games.rylio.rules.engagement import alarm, is_eager
from tablewright.games.rylio.rules.figure import NOBODY, Figure
from tablewright.games.rylio.rules.odds import LightTest
from tablewright.games.rylio.rules.pieces import Card
from tablewright.games.rylio.rules.reckoning import hp, max_hp, stat
from tablewright.games.rylio.rules.table import Table
from tablewright.games.rylio.wording import outcome_of


def view(table: Table, seat: int) -> Json:
    public = _Viewer(table).view()
    return public if seat == EVERYONE else with_hand(public, table, seat)


def with_hand(public: Json, table: Table, seat: int) -> Json:
    hand, players = table.hands[seat], list(public["players"])
    players[seat] = players[seat] | {"hand": [card.id for card in hand]}
    cards = public["cards"] | {card.id: card_face(card, len(players)) for card in hand}
    return public | {"players": players, "cards": dict(sorted(cards.items()))}


class _Viewer:
    """Gathers the face of each card that it names."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._board = table.board
        self._shown: dict[str, Card] = {}

    def view(self) -> Json:
        board, terms = self._board, self._board.terms
        seen = {
            "round": board.round,
            "phase": next(name for name, steps in PHASES.items() if board.step in steps),
            "step": board.step,
            "first_player": board.first,
            "quest": _quest(board),
            "darkness": board.darkness,
            "cap": terms.cap,
            "terrain": {"number": board.place, "light": board.light, "is_lit": board.is_lit},
            "total_light": board.total_light,
            "light_test": _light_test(board),
            "alarm": alarm(board),
            "dice": {"dark": die_face(terms.dark_die), "light": die_face(terms.light_die)},
            "house_rules": asdict(board.house),
            "players": [self._player(seat) for seat in range(len(board.players))],
            "enemies": [self._enemy(each) for each in board.enemies],
            "others": [self._figure(each) for each in board.others],
            "encounter_deck": len(self._table.encounters) + len(board.foreseen),
            "foreseen": self._ids(board.foreseen),
            "encounter_discard": self._ids(board.discard),
            "settled": self._ids(board.settled),
            "unresolved": self._ids(board.unresolved),
            "resolving": self._ids(self._table.in_the_air),
        }
        players = len(board.players)
        return seen | {
            "cards": {id: card_face(self._shown[id], players) for id in sorted(self._shown)}
        }

    def _ids(self, cards: list[Card]) -> list[str]:
        self._shown.update({card.id: card for card in cards})
        return [card.id for card in cards]

    def _player(self, seat: int) -> Json:
        player, hand = self._board.players[seat], self._table.hands[seat]
        return {
            "seat": seat,
            "ap": player.ap,
            "hero": self._character(player.hero),
            "allies": [self._character(each) for each in player.allies],
            "hand": None,
            "hand_size": len(hand),
            "deck": len(self._table.decks[seat]),
            "discard": self._ids(player.discard),
            "influence_given": player.influence_given,
            "attacks_defended": player.attacks_defended,
            "damage_dealt": player.damage_dealt,
        }

    def _figure(self, figure: Figure) -> Json:
        card, form = self._ids([figure.card, figure.form])
        return {
            "id": figure.key,
            "name": figure.name,
            "card": card,
            "form": form,
            "tokens": figure.tokens,
        }

    def _fighter(self, figure: Figure) -> Json:
        board = self._board
        return self._figure(figure) | {
            **{key: stat(board, figure, which) for which, key in enumerate(STAT_KEYS)},
            "pierce": stat(board, figure, script.PIERCE) > 0,
            "hp": hp(board, figure),
            "max_hp": max_hp(board, figure),
        }

    def _character(self, figure: Figure) -> Json:
        return self._fighter(figure) | {
            "role": figure.role,
            "is_new": figure.since > max(self._board.round, 1),
            "is_fallen": figure.is_out,
            "enhancements": self._ids([gear.card for gear in figure.gear]),
        }

    def _enemy(self, figure: Figure) -> Json:
        lessons = [lesson.text for lesson in figure.card.lessons]
        is_engaged = figure.seat != NOBODY
        return self._fighter(figure) | {
            "engaged_with": figure.seat if is_engaged else None,
            "will_engage": not is_engaged
            and bool(alarm(self._board) or is_eager(self._board, figure)),
            "learned": lessons[: figure.learned],
            "to_learn": lessons[figure.learned :],
            "flips_in_round": figure.since if figure.form.survival else None,
            "has_death_flip": figure.card.death not in (None, figure.form),
            "has_attacked": figure.has_attacked,
            "is_stunned": figure.is_stunned,
            "is_baffled": figure.is_baffled,
        }


def _quest(board: Board) -> Json:
    quest = board.terms.quest
    face = quest_face(quest)
    for shown, goal in zip(face["objectives"], quest.goals, strict=True):
        shown["is_open"] = goals.is_open(board, goal)
        shown["progress"] = goals.progress(board, goal)
        shown["needed"] = goals.needed(board, goal)
        shown["is_met"] = goals.is_met(board, goal)
    for number, event in enumerate(face["events"]):
        event["has_fired"] = number < board.quest.learned
    return face


def _light_test(board: Board) -> Json:
    test = LightTest(board)
    return {
        "influence": test.influence,
        "scout": test.scout,
        "dark_cards": test.dark_cards,
        "threshold": test.threshold(),
        "outcome": outcome_of(board, test),
    }
