"""Saved games: versioned JSON, checked in full as it is read."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from tablewright.engine.contract import Ruleset
from tablewright.engine.errors import TablewrightError
from tablewright.engine.events import Event, Json
from tablewright.engine.history import Answer, Interruption, Segment
from tablewright.engine.match import Match
from tablewright.games.setup import Setup
from tablewright.packs.problems import faults

# Older formats open as they are. 1 lacks corrections and the last three fields of an answer, and
# 2 lacks the options and the kinds of content that campaigns use.
FORMAT = 3
CAMPAIGN_KEY = "campaign_format"  # which tells a campaign's file from a game's
MAX_CHARACTERS = 100_000_000
_BESIDE_THE_GAME = ("format", "table", "fault")


class SaveError(TablewrightError):
    """The save can't be opened."""


class _Record(BaseModel):
    model_config = ConfigDict(extra="forbid", from_attributes=True)


class _Answer(_Record):
    decision: str
    seat: int
    kind: str
    option: str
    automatic: bool
    reason: str
    label: str = ""
    at: int = Field(0, ge=0, lt=2**32)
    is_joint: bool = False


class _Interruption(_Record):
    kind: Literal["concede", "redeal"]
    stop: int
    seat: int
    seed: int


class _Event(_Record):
    kind: str
    text: str
    facts: Json
    audience: int
    reveals: bool


class _Segment(_Record):
    checkpoint: Json
    answers: list[_Answer]
    interruptions: list[_Interruption]
    events: list[_Event]


class _Decisions(_Record):
    open: dict[int, str]
    issued: int = Field(ge=0)


class _Save(_Record):
    setup: Setup
    decisions: _Decisions
    segments: list[_Segment] = Field(min_length=1)


def dumps(setup: Setup, match: Match) -> str:
    return json.dumps(dump(setup, match), separators=(",", ":"))


def dump(setup: Setup, match: Match) -> Json:
    return dump_from(0, match) | {"setup": asdict(setup)}


def dump_from(first: int, match: Match) -> Json:
    """What changes in play, without the segments before the `first`."""
    return {
        "format": FORMAT,
        "decisions": {"open": match.decision_ids, "issued": match.issued},
        "segments": [_dump_segment(match.rules, each) for each in match.segments[first:]],
    }


def _dump_segment(rules: Ruleset[Any], segment: Segment) -> Json:
    return {
        "checkpoint": rules.dump(segment.checkpoint),
        "answers": [_Answer.model_validate(each).model_dump() for each in segment.answers],
        "interruptions": [
            _Interruption.model_validate(each).model_dump() for each in segment.interruptions
        ],
        "events": [event.to_json() for event in segment.events],
    }


def loads(text: str | bytes) -> tuple[Setup, Match]:
    return load(parse(text))


def parse(text: str | bytes) -> Json:
    if len(text) > MAX_CHARACTERS:
        raise SaveError(f"The save is larger than the limit of {MAX_CHARACTERS // 10**6} MB.")
    try:
        if not isinstance(text, str):
            text = text.decode(json.detect_encoding(text))
        return TypeAdapter(Json).validate_json(text.removeprefix("\ufeff"))
    except UnicodeDecodeError as error:
        raise SaveError("This is not a Tablewright save: it is not Unicode text.") from error
    except ValidationError as error:
        raise SaveError(f"This is not a Tablewright save: {error.errors()[0]['msg']}.") from error


def load(data: Json) -> tuple[Setup, Match]:
    if CAMPAIGN_KEY in data:
        raise SaveError("This is a campaign, not one game. Import it on the table's home page.")
    version = data.get("format")
    if type(version) is not int or version < 1:
        raise SaveError("This is not a Tablewright save: it has no whole number for its format.")
    if version > FORMAT:
        raise SaveError(f"This save has format {version}, which needs a newer Tablewright.")
    with blaming_the_save():
        save = _Save.model_validate(
            {key: each for key, each in data.items() if key not in _BESIDE_THE_GAME}
        )
        rules = save.setup.rules()
        segments = [_load_segment(rules, each) for each in save.segments]
        return save.setup, Match.resume(rules, segments, save.decisions.open, save.decisions.issued)


def _load_segment(rules: Ruleset[Any], segment: _Segment) -> Segment:
    return Segment(
        rules.load(segment.checkpoint),
        [Answer(**dict(each)) for each in segment.answers],
        [Interruption(**dict(each)) for each in segment.interruptions],
        [Event(**dict(each)) for each in segment.events],
    )


@contextmanager
def blaming_the_save() -> Iterator[None]:
    try:
        yield
    except SaveError:
        raise
    except ValidationError as error:
        field, why = faults(error)[0]
        raise SaveError(f"The save is damaged: {field}: {why}.") from error
    except LookupError as error:
        raise SaveError(f"The save is damaged: it refers to {error}, which it lacks.") from error
    except (TablewrightError, ValueError) as error:
        raise SaveError(f"The save can't be opened: {error}") from error
    except Exception as error:
        # Fields that are each sound can still make a position that the rules never meet.
        why = f"the rules raised {type(error).__name__} on it"
        raise SaveError(f"The save can't be opened: {why}.") from error
