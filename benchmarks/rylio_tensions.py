"""Prints how Rylio's heuristic bot fares when it always takes one side of a recurring choice.

Every row plays the same seeds, with two players. Give a number to play that many games a cell.
"""

import sys
from collections import Counter

from tablewright.engine.bot import Bot, Playout
from tablewright.engine.terms import NO_LIMIT
from tablewright.games.rylio.bot import HeuristicBot
from tablewright.games.rylio.rules import moves, script
from tablewright.games.rylio.rules.board import LIGHT_TEST
from tablewright.games.rylio.rules.figure import LIGHT, NOBODY
from tablewright.games.rylio.rules.moves import Commitment
from tablewright.games.rylio.rules.odds import LightTest
from tablewright.games.rylio.rules.reckoning import stat
from tablewright.games.setup import catalogue_of, prepare

PLAIN = HeuristicBot()


class Stubborn(Bot):
    """Plays as the plain bot does, except where it insists."""

    def choose(self, question, seen):
        option = self.insist(question, seen)
        return PLAIN.choose(question, seen) if option is None else question.index_of(option.key)

    def insist(self, question, seen):
        return None


def best_among(options, question, seen):
    narrowed = type(question)(question.seat, question.kind, options, question.subject)
    return options[PLAIN.choose(narrowed, seen)] if options else None


def brightest(board, seat):
    able = [each for each in board.ready(seat) if stat(board, each, script.INFLUENCE)]
    return sorted(able, key=lambda each: -stat(board, each, script.INFLUENCE))


class AllToLight(Stubborn):
    """Everyone who has Influence, while the terrain is dark."""

    def insist(self, question, seen):
        if question.kind == moves.ASK_COMMIT and not seen.board.is_lit:
            able = brightest(seen.board, question.seat)
            plain = question.options[PLAIN.choose(question, seen)]
            return Commitment(able[0], LIGHT) if able and plain is moves.DONE else plain
        return None


class LeastLight(Stubborn):
    """Stops as soon as the test would pass."""

    def insist(self, question, seen):
        if question.kind == moves.ASK_COMMIT and LightTest(seen.board).tokens():
            plain = question.options[PLAIN.choose(question, seen)]
            is_scouting = isinstance(plain, Commitment) and plain.role != LIGHT
            return plain if is_scouting else moves.DONE
        return None


class LearnersFirst(Stubborn):
    def insist(self, question, seen):
        learners = [each for each in seen.board.enemies if each.can_learn()]
        if question.kind == moves.ASK_COMBAT and learners:
            return moves.EVERYONE
        return best_among(learners, question, seen) if question.kind == moves.ASK_TARGET else None


class LetSleepersLie(Stubborn):
    """The rules make a committed attacker strike, so one left over may still have to."""

    def insist(self, question, seen):
        engaged = seen.board.engaged()
        if question.kind == moves.ASK_COMBAT and not engaged:
            return moves.DONE
        return best_among(engaged, question, seen) if question.kind == moves.ASK_TARGET else None


class Stays(Stubborn):
    """So many rounds on each lit terrain."""

    def __init__(self, rounds):
        self.rounds = rounds

    def insist(self, question, seen):
        if question.kind != moves.ASK_ONWARD:
            return None
        is_rested = seen.board.stays >= self.rounds * (seen.board.place + 1)
        return moves.ADVANCE if is_rested else moves.STAY


class Always(Stubborn):
    def __init__(self, tactic):
        self.tactic = tactic

    def insist(self, question, seen):
        return self.tactic if question.kind == moves.ASK_TACTIC else None


VARIANTS = {
    "All to Light": AllToLight(),
    "Only enough Light to pass": LeastLight(),
    "Always attack learners first": LearnersFirst(),
    "Never attack the unengaged": LetSleepersLie(),
    "Always advance": Stays(0),
    "Always stay once": Stays(1),
    "Always stay three rounds": Stays(3),
    "Never advance": Stays(NO_LIMIT),
    "Always Group": Always(moves.GROUP),
    "Always Individual": Always(moves.INDIVIDUAL),
}


class Watched(Bot):
    """The plain bot, with a count of the sides that it takes."""

    def __init__(self):
        self.sides = {name: Counter() for name in ("Light", "Learn", "Onward", "Tactic")}

    def choose(self, question, seen):
        chosen = PLAIN.choose(question, seen)
        board, kind, option = seen.board, question.kind, question.options[chosen]
        sleepers = [each for each in board.unengaged() if each.can_learn()]
        if kind in (moves.ASK_ONWARD, moves.ASK_TACTIC):
            self.sides[kind.capitalize()][option.key] += 1
        elif sleepers and (kind == moves.ASK_TARGET or (kind, option) == COMBAT_DECLINED):
            is_woken = kind == moves.ASK_TARGET and option.seat == NOBODY
            self.sides["Learn"]["attack an unengaged enemy" if is_woken else "leave it"] += 1
        return chosen

    def note_the_test(self, board):
        seats = range(len(board.players))
        if not any(brightest(board, seat) for seat in seats):
            side = "all in"
        elif LightTest(board).tokens() > 1:
            side = "more than passes, with some kept back"
        else:
            side = "just enough or less"
        self.sides["Light"][side] += 1


COMBAT_DECLINED = (moves.ASK_COMBAT, moves.DONE)


def wins(rules, bot, games):
    won = 0
    for number in range(games):
        state = rules.start(1 + (number << 32))
        state.asker = Playout([bot, bot])
        while state.result is None:
            if (
                isinstance(bot, Watched)
                and state.board.step == LIGHT_TEST
                and not state.board.is_lit
            ):
                bot.note_the_test(state.board)
            state.run_segment()
        won += state.result.outcome == "win"
    return won


def main(games):
    quests = catalogue_of("rylio")["scenarios"]
    rulesets = [prepare("rylio", each["id"], 2).rules() for each in quests]
    watched = Watched()
    print("| Bot |", " | ".join(each["name"] for each in quests), "| All |")
    print("|---|" + "--:|" * (len(quests) + 1))
    for name, bot in ({"The bot as it is": watched} | VARIANTS).items():
        rates = [wins(rules, bot, games) / games for rules in rulesets]
        cells = " | ".join(f"{rate:.0%}" for rate in rates)
        print(f"| {name} | {cells} | {sum(rates) / len(rates):.1%} |", flush=True)
    print("\n| Choice | What the bot does |\n|---|---|")
    for name, sides in watched.sides.items():
        shares = [f"{side} {count / sides.total():.0%}" for side, count in sides.most_common()]
        print(f"| {name} | {'; '.join(shares)} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 500)
