"""One change to a deck, as a builder's page asks for it, and all that the page then shows."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from tablewright.engine.events import Json
from tablewright.games.decks import lists
from tablewright.games.decks.builder import MAX_DECK_NAME, Builder, DeckError, Draft
from tablewright.games.naming import checked_words
from tablewright.packs.problems import unknown


class Edit(BaseModel):
    """`text` is a card's id, a choice's words, a name, a list or a ready-made deck's id."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    do: Literal["add", "remove", "choose", "rename", "complete", "clear", "paste", "copy"]
    key: str = Field("", max_length=60)  # a pile, or a choice
    text: str = ""


def blank(builder: Builder) -> Draft:
    draft = Draft()
    builder.fill_in(draft)
    return draft


def edited(builder: Builder, before: Draft, edit: Edit) -> Draft:
    after = before.model_copy(deep=True)
    if edit.do in ("add", "remove"):
        _count(builder, after, edit)
    elif edit.do == "choose":
        if edit.key not in builder.keys:
            raise DeckError(unknown("choice", edit.key, builder.keys))
        try:
            builder.choose(after, edit.key, edit.text)
        except ValueError as error:
            raise DeckError(str(error)) from error
    elif edit.do == "rename":
        after.name = checked_words("A deck's name", edit.text, MAX_DECK_NAME)
    elif edit.do == "complete":
        builder.complete(after)
    elif edit.do == "clear":
        after.piles = {}
    else:
        after = lists.read(builder, edit.text) if edit.do == "paste" else _copy(builder, edit.text)
        after.name = after.name or before.name
    builder.fill_in(after)
    builder.admit(before, after)
    return after


def _count(builder: Builder, draft: Draft, edit: Edit) -> None:
    pile = edit.key or next(iter(builder.piles))
    if pile not in builder.piles:
        raise DeckError(unknown("pile", pile, builder.piles))
    if edit.do == "add" and edit.text not in builder.names():
        raise DeckError(unknown("card", edit.text, builder.names()))
    draft.add(pile, edit.text, 1 if edit.do == "add" else -1)


def _copy(builder: Builder, id: str) -> Draft:
    made = builder.ready_made()
    if id not in made:
        raise DeckError(unknown("ready-made deck", id, made))
    return made[id].model_copy(deep=True)


def shown(builder: Builder, draft: Draft) -> Json:
    return {
        "name": draft.name,
        "faults": builder.faults(draft),
        "list": lists.written(builder, draft),
        "ready_made": {id: each.name for id, each in builder.ready_made().items()},
        "view": builder.view(draft),
    }
