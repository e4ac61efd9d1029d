"""Packs as wholes: making, uploading, browsing and downloading them."""

from dataclasses import replace
from pathlib import PureWindowsPath

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from pydantic import Base64Bytes, Field

from tablewright.engine.events import Json
from tablewright.games.inspection import Inspection
from tablewright.games.setup import example_pack
from tablewright.packs.entries import Source
from tablewright.packs.exporting import zipped
from tablewright.packs.pack import Pack, pack_of
from tablewright.packs.text import slug
from tablewright.tables.workbench import address_of, originals
from tablewright.web.downloads import download
from tablewright.web.guard import UPLOAD_PATH
from tablewright.web.pages import installed
from tablewright.web.rendering import page
from tablewright.web.requests import Body, HostsSite, Name

router = APIRouter()

_ENTRIES_SHOWN = 60
_PROBLEMS_SHOWN = 50


class _NewPack(Body):
    has_examples: bool = False


class _File(Name):
    data: Base64Bytes


class _Upload(Body):
    """Into the pack `into`, or else as a new one."""

    game: str
    into: str = ""
    files: list[_File] = Field(min_length=1)


@router.get("/games/{game}/workshop")
def workshop(site: HostsSite, game: str) -> HTMLResponse:
    return page("workshop/shelf.html", {"game": installed(game), "packs": site.packs.of_game(game)})


@router.post("/games/{game}/workshop")
def create(site: HostsSite, game: str, asked: _NewPack) -> Json:
    pack = example_pack(game) if asked.has_examples else Pack("My pack", game, False, ())
    shelved = site.packs.add(game, pack)
    return {"go": f"/packs/{shelved.id}{'' if asked.has_examples else '?copying=true'}"}


@router.post(UPLOAD_PATH)
def upload(site: HostsSite, asked: _Upload) -> Json:
    files = [(PureWindowsPath(each.name).name, each.data) for each in asked.files]
    pack = pack_of(PureWindowsPath(files[0][0]).stem if len(files) == 1 else "My pack", files)
    if asked.into:
        site.packs.merge(asked.into, pack)
    return {"go": f"/packs/{asked.into or site.packs.add(asked.game, pack).id}"}


@router.get("/packs/{id}")
def pack_page(
    site: HostsSite, id: str, copying: bool = False, kind: str = "", q: str = "", skip: int = 0
) -> HTMLResponse:
    """While `copying`, it shows the built-in entries in the place of the pack's own."""
    shelved = site.packs.get(id)
    own, skip = shelved.inspection, max(0, skip)
    shown = originals(shelved.game) if copying else own
    words = slug(q).split("-")
    found = [
        source
        for source in shown.sources
        if kind in ("", source.kind) and (not q or _mentions(source, words))
    ]
    order = list(installed(shelved.game).kinds)
    found.sort(key=lambda source: order.index(source.kind))
    by_place = {source.place: source for source in own.sources}
    context = {
        "game": installed(shelved.game),
        "shelved": shelved,
        "copying": copying,
        "catalogue": shown.catalogue,
        "kinds": [each for each in order if any(it.kind == each for it in shown.sources)],
        "query": {"copying": copying, "kind": kind, "q": q},
        "entries": [_entry(shown, each) for each in found[skip : skip + _ENTRIES_SHOWN]],
        "count": len(found),
        "skip": skip,
        "step": _ENTRIES_SHOWN,
        "problems": [
            (place, why, source and _entry(own, source))
            for place, why in own.problems[:_PROBLEMS_SHOWN]
            for source in [by_place.get(place.at(""))]
        ],
    }
    return page("workshop/pack.html", context)


def _mentions(source: Source, words: list[str]) -> bool:
    fields = source.fields.values() if isinstance(source.fields, dict) else ()
    text = slug(" ".join(map(str, fields)))
    return all(word in text for word in words)


def _entry(inspection: Inspection, source: Source) -> Json:
    return {
        "kind": source.kind,
        "name": source.name,
        "query": {"kind": source.kind} | address_of(source).model_dump(),
        "listed_as": inspection.listed_as(source.kind),
        "face": inspection.face_of(source),
    }


@router.get("/packs/{id}/download")
def download_pack(site: HostsSite, id: str) -> Response:
    shelved = site.packs.get(id)
    pack = replace(shelved.pack, game=shelved.game)
    return download(pack.name, ".zip", zipped(pack, installed(shelved.game).kinds))


@router.post("/packs/{id}/rename")
def rename(site: HostsSite, id: str, asked: Name) -> Json:
    site.packs.change(id, lambda shelved: replace(shelved.pack, name=asked.name))
    return {}


@router.post("/packs/{id}/undo")
def undo(site: HostsSite, id: str) -> Json:
    site.packs.undo(id)
    return {}


@router.post("/packs/{id}/delete")
def delete(site: HostsSite, id: str) -> Json:
    game = site.packs.get(id).game
    site.packs.delete(id)
    return {"go": f"/games/{game}/workshop"}
