"""The lab's form: what it offers, and the request that it makes."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from tablewright.engine.events import Json
from tablewright.games.decks import lists
from tablewright.games.definition import Definition
from tablewright.games.setup import builder_of, catalogue_of, read_options, stack_packs
from tablewright.lab.asking import Request
from tablewright.lab.job import Kind, LabError, Side
from tablewright.lab.knobs import knobs_of
from tablewright.lab.players import player_of
from tablewright.packs.pack import Pack
from tablewright.web.pages import house_rules_of, offered_packs
from tablewright.web.requests import MAX_PACKS, Body, Site

_SAVED = "saved:"
_Number = Annotated[int | None, BeforeValidator(lambda typed: None if typed == "" else typed)]


class _SideForm(Body):
    packs: list[str] = Field([], max_length=MAX_PACKS)
    options: str = ""
    deck: str = ""
    bot: str = "heuristic"


class _Varied(Body):
    name: str = ""
    values: str = ""


class LabForm(Body):
    kind: Kind
    sides: list[_SideForm] = Field(min_length=1, max_length=2)
    scenario: str = ""
    players: str = ""
    games: _Number = None
    seed: _Number = None
    is_usual_party: bool = False
    swaps: _Number = None
    vary: list[_Varied] = Field([])
    target: str = "50%"
    trials: _Number = None


def request_of(site: Site, game: str, form: LabForm) -> Request:
    labels = "AB" if form.kind == "compare" else [""]
    if len(form.sides) != len(labels):
        raise LabError("A comparison has two sides, and the others one.")
    return Request(
        form.kind,
        game,
        [_side(site, game, *each) for each in zip(labels, form.sides, strict=True)],
        [form.scenario],
        [form.players],
        form.games,
        1 if form.seed is None else form.seed,
        form.is_usual_party,
        swaps=form.swaps or 0,
        vary=[f"{it.name}={it.values}" for it in form.vary if it.name or it.values],
        target=form.target,
        trials=1 if form.trials is None else form.trials,
    )


def _side(site: Site, game: str, label: str, form: _SideForm) -> Side:
    packs = site.packs.chosen(form.packs)
    options = read_options(each for each in form.options.split(";") if each.strip())
    if form.deck.startswith(_SAVED):
        deck = site.decks.get(form.deck.removeprefix(_SAVED))
        packs = list(dict.fromkeys([*site.decks.packs_of(deck), *packs]))
        options["decks"] = [lists.written(builder_of(game, packs), deck.draft)]
    elif form.deck:
        builder = builder_of(game, packs)
        if form.deck not in (made := builder.ready_made()):
            raise LabError("Those packs don't hold that ready-made deck.")
        options["decks"] = [lists.written(builder, made[form.deck])]
    player = player_of(game, form.bot)
    return Side(label=label, packs=stack_packs(game, packs), options=options, player=player)


def choices(site: Site, game: Definition[Any, Any], kind: Kind, chosen: Sequence[str]) -> Json:
    """Scenarios and numbers are offered from every sound pack, whichever are then ticked."""
    packs = offered_packs(site, game.id, chosen)
    stacks: list[list[Pack]] = [
        [],
        *(site.packs.chosen([it["id"]]) for it in packs if it["is_sound"]),
    ]
    listed = (catalogue_of(game.id, stack)["scenarios"] for stack in stacks)
    varied = stacks if kind in ("sweep", "tune") else []
    return {
        "packs": packs,
        "scenarios": {it["id"]: it["name"] for each in listed for it in each},
        "house_rules": house_rules_of(game, False),
        "knobs": {
            name: now
            for stack in varied
            for name, now in knobs_of(game.id, stack_packs(game.id, stack)).items()
        },
        "decks": _decks(site, game.id) if game.has_decks else {},
    }


def _decks(site: Site, game: str) -> Json:
    saved = {f"{_SAVED}{it.id}": it.draft.name for it in site.decks.of_game(game) if it.drafts}
    made = {id: draft.name for id, draft in builder_of(game).ready_made().items()}
    return {"Your decks": saved, "Ready-made": made}
