"""Filling the seats from the names that an option gives."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from tablewright.games.definition import SetupError
from tablewright.packs.problems import unknown
from tablewright.packs.text import slug

T = TypeVar("T")


def named(what: str, names: Sequence[str], known: Mapping[str, T]) -> list[T]:
    for name in names:
        if slug(name) not in known:
            raise SetupError(unknown(what, name, known))
    return [known[slug(name)] for name in names]


def seated(
    noun: tuple[str, str], known: Mapping[str, T], names: Sequence[str], players: int
) -> list[T]:
    """Those named for the first seats. `noun` is the singular, and the option's name."""
    if len(names) > players:
        raise SetupError(f"option {noun[1]}: names {len(names)}, but the party is {players}")
    return named(noun[0], names, known)


def party_of(
    noun: tuple[str, str], known: Mapping[str, T], names: Sequence[str], players: int
) -> list[T]:
    """No two alike: those named, and then the first of the others."""
    party = seated(noun, known, names, players)
    ids = [slug(name) for name in names]
    for name in names:
        if ids.count(slug(name)) > 1:
            raise SetupError(f"a party can't have two of one {noun[0]}: {slug(name).title()}")
    party += [each for id, each in known.items() if id not in ids]
    if len(party) < players:
        raise SetupError(f"the packs hold only {len(party)} {noun[1]}")
    return party[:players]
