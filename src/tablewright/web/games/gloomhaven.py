"""Gloomhaven's map editor, for a pack's scenarios and for one monster's turn."""

from itertools import count
from urllib.parse import urlencode

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from tablewright.engine.events import Json
from tablewright.games.gloomhaven.editor import answers
from tablewright.games.gloomhaven.editor.draft import KIND, Draft, draft_of, hexes_meant
from tablewright.games.gloomhaven.editor.writing import written
from tablewright.games.gloomhaven.maps import MAX_HEXES
from tablewright.games.gloomhaven.positions import position_of
from tablewright.packs.entries import Source
from tablewright.packs.pack import Pack
from tablewright.packs.text import slug
from tablewright.tables import workbench
from tablewright.tables.errors import NoSuchTable
from tablewright.tables.packs import ShelvedPack
from tablewright.tables.workbench import Address, Result, Work, address_of
from tablewright.web.assets import emblems
from tablewright.web.downloads import download
from tablewright.web.pages import installed
from tablewright.web.rendering import page
from tablewright.web.requests import Body, HostsSite, Site
from tablewright.web.workshop import bench

_GAME = "gloomhaven"
_NO_PACK = ShelvedPack("", _GAME, [Pack("My scenarios", _GAME, False, ())])

router = APIRouter(prefix=f"/games/{_GAME}")


class _Painted(Body):
    """With no `pack`, saving it starts one. With no `at`, it is a new entry."""

    pack: str = ""
    at: Address | None = None
    draft: Draft

    def work(self) -> Work:
        return Work(kind=KIND, at=self.at, toml=written(self.draft))


def _shelved(site: Site, id: str) -> ShelvedPack:
    shelved = site.packs.get(id) if id else _NO_PACK
    if shelved.game != _GAME:
        raise NoSuchTable("Gloomhaven pack")
    return shelved


@router.get("/map-editor")
def editor_page(
    site: HostsSite,
    pack: str = "",
    file: str = "",
    number: int = 0,
    name: str = "",
    copying: bool = False,
    is_own: bool = False,
) -> HTMLResponse:
    """An entry is named as on the bench. With none, the map is blank."""
    shelved = _shelved(site, pack)
    own, originals = shelved.inspection.sources, workbench.originals(_GAME).sources
    if file:
        at = Address(file=file, number=number, name=name)
        work = bench.opened(shelved, KIND, at, copying, is_own)
    else:
        work = Work(kind=KIND, toml=_blank({slug(each.name) for each in own}))
    known = {(it.kind, slug(it.name)): it for it in (*originals, *own) if it.name}
    context = {
        "game": installed(_GAME),
        "shelved": shelved,
        "packs": [each for each in site.packs.of_game(_GAME) if each.versions],
        "opened": {
            "pack": pack,
            "at": work.at and work.at.model_dump(),
            "draft": draft_of(work.toml).model_dump(),
        },
        "own": _addresses(own),
        "originals": _addresses(originals),
        "monsters": [
            {"name": it.name, "kind": it.kind, "emblem": slug(str(it.fields.get("emblem", "")))}
            for _, it in sorted(known.items())
            if it.kind in ("monsters", "bosses")
        ],
        "items": [it.name for it in known.values() if it.kind == "items"],
        "emblems": emblems(),
        "most_hexes": MAX_HEXES,
    }
    return page(f"{_GAME}/workshop/scenario.html", context)


def _blank(taken: set[str]) -> str:
    names = (f"Scenario {number}" for number in count(1))
    name = next(each for each in names if slug(each) not in taken)
    return f'[[{KIND}]]\nname = "{name}"\ngoal = "kill all"\n'


def _addresses(sources: list[Source]) -> list[Json]:
    return [address_of(it).model_dump() for it in sources if it.kind == KIND and it.is_toml]


@router.post("/map-editor/check")
def check(site: HostsSite, painted: _Painted) -> Json:
    work = painted.work()
    result = workbench.applied(_GAME, _shelved(site, painted.pack).pack, work)
    inspection, place = result.inspection, result.source.place
    problems = [f"{at.column}: {why}" for at, why in inspection.problems if at.at("") == place]
    warnings = [
        each.removeprefix(str(place))
        for each in inspection.warnings
        if each.startswith((f"{place}, ", f"{place}: "))
    ]

    def located(findings: list[str]) -> list[Json]:
        return [
            {"text": each.lstrip(",: "), "hexes": hexes_meant(painted.draft, work.toml, each)}
            for each in findings
        ]

    return {
        "problems": located(problems),
        "warnings": located(warnings),
        "elsewhere": [f"{at}: {why}" for at, why in inspection.problems if at.at("") != place][:5],
    }


@router.post("/map-editor/save")
def save(site: HostsSite, painted: _Painted) -> Json:
    shelved, work = _shelved(site, painted.pack), painted.work()
    if shelved.id:
        return _kept(shelved.id, bench.saved(site, shelved.id, work))
    result = workbench.applied(_GAME, shelved.pack, work)
    return _kept(site.packs.add(_GAME, result.pack).id, result)


@router.post("/map-editor/try")
def try_out(site: HostsSite, painted: _Painted) -> Json:
    """Saves it too, unless its pack is on disk."""
    shelved, work = _shelved(site, painted.pack), painted.work()
    result = workbench.applied(_GAME, shelved.pack, work)
    result.inspection.require_sound()
    id = shelved.id or site.packs.add(_GAME, shelved.pack).id
    table = {"go": bench.try_out(site, id, work)["go"]}
    return table if shelved.path else table | _kept(id, result)


def _kept(pack: str, result: Result) -> Json:
    """`here` is the query that opens it again."""
    at = address_of(result.source).model_dump()
    return {"pack": pack, "at": at, "here": f"?{urlencode({'pack': pack} | at)}"}


@router.post("/map-editor/download")
def download_scenario(site: HostsSite, painted: _Painted) -> Response:
    return download(KIND, ".toml", written(painted.draft))


@router.get("/monster-move")
def monster_page(site: HostsSite) -> HTMLResponse:
    context = {"game": installed(_GAME), "most_hexes": MAX_HEXES}
    return page(f"{_GAME}/workshop/monster-move.html", context)


@router.post("/monster-move")
def monster_move(site: HostsSite, position: Json) -> Json:
    return answers.answer(position_of("The position", position))
