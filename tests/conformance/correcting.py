"""Correcting a match as a table does."""

from tablewright.games.registry import definition_of


def offered(game, state, seats):
    return list(definition_of(game).corrections(state, seats))


def choices(game, match, seats=(0,)):
    """What may be chosen for each correction, by its key."""
    return {it.key: it.choices for it in offered(game, match.segments[-1].checkpoint, seats)}


def correct(game, match, key, value, seats=(0,)):
    """Returns the words for the log."""

    def wanted(state):
        return {each.key: each for each in offered(game, state, seats)}[key]

    words = wanted(match.segments[-1].checkpoint).told(str(value))
    match.correct(key, words, lambda state: wanted(state).apply(str(value)))
    return words
