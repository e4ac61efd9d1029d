"""Asking the lab a question, following the run, and reading its answer."""

import io
import zipfile
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import FileResponse, HTMLResponse
from markupsafe import Markup

from tablewright.engine.events import Json
from tablewright.games import saves
from tablewright.lab import pages
from tablewright.lab.asking import job_for
from tablewright.lab.folder import JOB, PAGE, RESULTS, TUNED, Folder
from tablewright.lab.job import Job, Kind, LabError
from tablewright.lab.publishing import tables_of
from tablewright.lab.runs import Runs
from tablewright.packs.pack import read_pack
from tablewright.tables.hosting import MAX_NAME
from tablewright.web.downloads import download
from tablewright.web.lab.forms import LabForm, choices, request_of
from tablewright.web.pages import installed
from tablewright.web.rendering import page
from tablewright.web.requests import ChosenPacks, HostsSite

router = APIRouter()


@router.get("/games/{game}/lab")
def lab(site: HostsSite, game: str, chosen: ChosenPacks, kind: Kind = "report") -> HTMLResponse:
    definition, runs = installed(game), []
    for id in site.runs.ids():
        with suppress(LabError, OSError):  # a damaged run says why on its own page
            if (run := _standing(site.runs, id))["game"] == game:
                runs.append(run)
    context = {"game": definition, "kind": kind, "runs": runs, "chosen": chosen}
    return page("lab/ask.html", context | choices(site, definition, kind, chosen))


@router.post("/games/{game}/lab")
def start(site: HostsSite, game: str, form: LabForm) -> Json:
    job = job_for(request_of(site, installed(game).id, form))
    return {"go": f"/runs/{site.runs.start(job)}"}


@router.get("/runs/{id}")
def run_page(site: HostsSite, id: str) -> HTMLResponse:
    run = _standing(site.runs, id)
    folder = site.runs.folder(id)
    context = {"game": installed(run["game"]), "run": run, "findings": None}
    if run["state"] == "finished":
        context |= {"findings": _findings(folder.path), "has_pack": (folder.path / TUNED).is_dir()}
    return page("lab/run.html", context)


@router.get("/runs/{id}/progress")
def progress(site: HostsSite, id: str) -> Json:
    return _standing(site.runs, id)


def _standing(runs: Runs, id: str) -> Json:
    folder, attempt = runs.folder(id), runs.attempt(id)
    state = ("waiting" if attempt.is_waiting else "running") if attempt.is_going else "stopped"
    results = folder.results()  # read last, or a run that ends just now would seem stopped
    return _heading(folder.path) | {
        "id": id,
        "state": "finished" if results else state,
        "verdict": results["verdict"] if results else "",
        "share": attempt.done / attempt.total if attempt.total else None,
        "seconds_left": attempt.seconds_left(),
        "notice": attempt.notice,
        "trouble": attempt.trouble,
    }


@lru_cache(maxsize=256)
def _heading(path: Path) -> Json:
    job = Folder(path).job()
    return {
        "game": job.game,
        "kind": job.kind,
        "title": pages.TITLES[job.kind].capitalize(),
        "about": _about(job),
        "began": (path / JOB).stat().st_mtime,
    }


def _about(job: Job) -> str:
    scenarios = {cell.scenario for cell in job.cells}
    where = f"{len(scenarios)} scenarios" if len(scenarios) > 1 else job.cells[0].scenario
    packs = (pack.name for side in job.sides for pack in side.packs[1:])
    words = [where, *dict.fromkeys(packs), *(knob.name for knob in job.knobs)]
    return " · ".join([*words, *dict.fromkeys(str(side.player) for side in job.sides)])


@lru_cache(maxsize=8)
def _findings(path: Path) -> Markup:
    """Its charts are slow to draw, and a finished run never changes."""
    return pages.findings(_results(Folder(path)), f"/runs/{path.name}/replays")


def _results(folder: Folder) -> Json:
    if (results := folder.results()) is None:
        raise LabError("That run is not finished.")
    return results


@router.post("/runs/{id}/cancel")
def cancel(site: HostsSite, id: str) -> Json:
    site.runs.folder(id)
    site.runs.cancel(id)
    return {}


@router.post("/runs/{id}/resume")
def resume(site: HostsSite, id: str) -> Json:
    site.runs.resume(id)
    return {}


@router.post("/runs/{id}/delete")
def delete(site: HostsSite, id: str) -> Json:
    game = _standing(site.runs, id)["game"]
    site.runs.delete(id)
    return {"go": f"/games/{game}/lab"}


@router.get("/runs/{id}/download/{name}")
def download_results(site: HostsSite, id: str, name: str) -> Response:
    folder = site.runs.folder(id)
    results = _results(folder)
    stem = f"{results['game']}-{results['kind']}"
    if file := {"html": PAGE, "json": RESULTS}.get(name):
        return download(stem, f".{name}", (folder.path / file).read_bytes())
    if name != "csv":
        raise HTTPException(404)
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in tables_of(results).values():
            archive.write(folder.path / file, file)
    return download(stem, ".csv.zip", data.getvalue())


@router.post("/runs/{id}/replays/{number}")
def open_replay(site: HostsSite, id: str, number: int) -> Json:
    """As a table of its own. A game that crashed opens where it stopped."""
    folder = site.runs.folder(id)
    for outlier in _results(folder)["outliers"]:
        if outlier["number"] == number and outlier["replay"]:
            data = saves.parse((folder.path / outlier["replay"]).read_bytes())
            name = f"From the lab: {outlier['why']}"[:MAX_NAME]
            table = site.tables.import_file(data | {"table": {"name": name}})
            return {"go": f"/tables/{table.id}{'/replay' if table.match.result else ''}"}
    raise HTTPException(404)


@router.post("/runs/{id}/keep")
def keep_tuned_pack(site: HostsSite, id: str) -> Json:
    folder = site.runs.folder(id)
    game = _results(folder)["game"]
    if not (folder.path / TUNED).is_dir():
        raise HTTPException(404)
    return {"go": f"/packs/{site.packs.add(game, read_pack(folder.path / TUNED)).id}"}


@router.get("/lab/results.css")
def results_style(site: HostsSite) -> FileResponse:
    return FileResponse(pages.TEMPLATES / "report.css", media_type="text/css")
