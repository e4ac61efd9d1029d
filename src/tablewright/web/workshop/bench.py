"""One entry of a pack: its form, its face as it is typed, saving it and trying it."""

from dataclasses import replace
from urllib.parse import urlencode

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from tablewright.engine.errors import TablewrightError
from tablewright.engine.events import Json
from tablewright.games.definition import SetupError, Trial
from tablewright.games.setup import built_in_pack, prepare_from, stack_packs
from tablewright.packs import rewriting
from tablewright.packs.entries import Source
from tablewright.packs.pack import Pack
from tablewright.packs.text import slug
from tablewright.tables import workbench
from tablewright.tables.packs import ShelvedPack
from tablewright.tables.workbench import Address, Result, Work
from tablewright.web.assets import emblems
from tablewright.web.pages import installed
from tablewright.web.rendering import page
from tablewright.web.requests import HostsSite, Site

router = APIRouter()


@router.get("/packs/{id}/entry")
def entry_page(
    site: HostsSite,
    id: str,
    kind: str,
    file: str,
    number: int,
    name: str = "",
    copying: bool = False,
    is_own: bool = False,
) -> HTMLResponse:
    """While `copying`, the entry is a built-in one, unless it `is_own`."""
    shelved = site.packs.get(id)
    work = opened(shelved, kind, Address(file=file, number=number, name=name), copying, is_own)
    context = {
        "shelved": shelved,
        "work": work,
        "columns": [] if work.toml else workbench.columns_of(shelved.game, work),
        "emblems": emblems(),
    }
    return page("workshop/entry.html", context | _previewed(shelved, work))


def opened(shelved: ShelvedPack, kind: str, at: Address, copying: bool, is_own: bool) -> Work:
    own, built_in = shelved.inspection, workbench.originals(shelved.game)
    is_original = copying and not is_own
    source = workbench.source_at(built_in if is_original else own, kind, at)
    taken = {slug(each.name) for each in (*own.sources, *built_in.sources)} if copying else None
    pack = built_in_pack(shelved.game) if is_original else shelved.pack
    return workbench.work_on(pack, source, taken)


@router.post("/packs/{id}/preview")
def preview(site: HostsSite, id: str, work: Work) -> HTMLResponse:
    return page("workshop/preview.html", _previewed(site.packs.get(id), work))


def _previewed(shelved: ShelvedPack, work: Work) -> Json:
    game = installed(shelved.game)
    blank: Json = {"game": game, "face": None, "warnings": [], "elsewhere": [], "can_try": False}
    try:
        result = workbench.applied(game.id, shelved.pack, work)
    except TablewrightError as error:
        return blank | {"problems": [("", str(error))]}
    inspection, source = result.inspection, result.source
    problems = inspection.problems_of(source)
    elsewhere = [f"{at}: {why}" for at, why in inspection.problems if at.at("") != source.place]
    can_try = not inspection.problems and _trial(game.id, result) is not None
    if elsewhere and not problems:  # it may still be drawn on its own
        alone = replace(shelved.pack, files=(), standalone=False)
        inspection = workbench.applied(
            game.id, alone, work.model_copy(update={"at": None})
        ).inspection
    prefixes = (f"{source.place}, ", f"{source.place}: ")
    return blank | {
        "problems": problems,
        "elsewhere": elsewhere,
        "warnings": [it for it in result.inspection.warnings if it.startswith(prefixes)],
        "face": inspection.face_of(source),
        "listed_as": inspection.listed_as(source.kind),
        "catalogue": inspection.catalogue,
        "can_try": can_try,
        "replaces": any(
            (it.kind, slug(it.name)) == (source.kind, slug(source.name))
            for it in workbench.originals(game.id).sources
        ),
    }


def _trial(game: str, result: Result) -> Trial | None:
    inspection, source = result.inspection, result.source
    kind = inspection.listed_as(source.kind)
    return installed(game).trial(inspection.content, kind, slug(source.name))


def saved(site: Site, id: str, work: Work) -> Result:
    """Even with problems, so that no typing is lost."""
    results = []

    def edit(shelved: ShelvedPack) -> Pack:
        results.append(workbench.applied(shelved.game, shelved.pack, work))
        return results[0].pack

    site.packs.change(id, edit)
    return results[0]


def query_for(source: Source) -> str:
    return urlencode({"kind": source.kind} | workbench.address_of(source).model_dump())


@router.post("/packs/{id}/save")
def save(site: HostsSite, id: str, work: Work) -> Json:
    saved(site, id, work)
    return {"go": f"/packs/{id}"}


@router.post("/packs/{id}/try")
def try_out(site: HostsSite, id: str, work: Work) -> Json:
    """Saves it too, unless its pack is on disk. `here` is where the entry can now be edited."""
    shelved = site.packs.get(id)
    game, result = installed(shelved.game), workbench.applied(shelved.game, shelved.pack, work)
    result.inspection.require_sound()
    if (trial := _trial(game.id, result)) is None:
        raise SetupError("That can't be tried on its own. Play with the whole pack.")
    stack = stack_packs(game.id, [result.pack])
    setup = prepare_from(stack, game.id, trial.scenario, trial.players, trial.options)
    source = result.source if shelved.path else saved(site, id, work).source
    table = site.tables.create(setup, None, range(1, trial.players), game.usual_orders)
    site.tables.rename(table.id, f"Trying {source.name}")
    here = "" if shelved.path else f"?{query_for(source)}"
    return {"go": f"/tables/{table.id}", "here": here}


@router.post("/packs/{id}/remove")
def remove(site: HostsSite, id: str, work: Work) -> Json:
    def edit(shelved: ShelvedPack) -> Pack:
        at = work.at or Address(file="", number=0)
        source = workbench.source_at(shelved.inspection, work.kind, at)
        return rewriting.without(shelved.pack, installed(shelved.game).kinds, source)

    site.packs.change(id, edit)
    return {"go": f"/packs/{id}"}
