"""`tablewright print`."""

import os
import sys
from pathlib import Path

from tablewright.cli.decks import deck_named
from tablewright.games.inspection import likeliest_game
from tablewright.games.registry import definition_of, game_ids
from tablewright.packs.pack import Pack, read_pack
from tablewright.packs.problems import quoted, unknown
from tablewright.packs.text import slug
from tablewright.web.printing import jobs
from tablewright.web.printing.jobs import Job, PrintError
from tablewright.web.printing.pdf import pdf_of
from tablewright.web.printing.sheets import Layout

_OTHERWISE = "An .html file can be printed from any browser."
_LONGEST_STEM = 60


def job_from(what: str, paths: list[Path], deck: str | None, data: Path | None) -> Job:
    """`what` is a game's id, or else a pack's path."""
    if what in game_ids():
        game, packs = what, [read_pack(path) for path in paths]
    elif Path(what).exists():
        packs = [read_pack(path) for path in (*paths, Path(what))]
        game = likeliest_game(packs[-1])
    else:
        raise PrintError(unknown("game or pack", what, game_ids()))
    if deck is not None:
        return _deck_job(game, packs, deck, data)
    if what == game:
        return jobs.whole_game(game, packs)
    return jobs.one_pack(game, packs[-1], packs[:-1])


def write_sheets(layout: Layout, to: Path | None) -> None:
    """Into a folder, it writes a PDF if it can, under a name that is free."""
    html = layout.self_contained()
    if to is None or to.is_dir():
        folder = to or Path()
        try:
            suffix, data = ".pdf", pdf_of(html, folder)
        except PrintError as error:
            print(f"{error} {_OTHERWISE}", file=sys.stderr)
            suffix, data = ".html", html.encode()
        to = _free_path(folder, slug(layout.job.title)[:_LONGEST_STEM] or "cards", suffix)
    else:
        data = _contents_for(to, html)
    file = to.open("xb")
    try:
        with file:
            file.write(data)
    except OSError as error:
        to.unlink()
        raise PrintError(f"Can't write {to}: {error.strerror}.") from error
    print(f"Wrote {layout.summary} to {to}. Print it at actual size (100%).")


def _contents_for(path: Path, html: str) -> bytes:
    if path.suffix.lower() not in (".pdf", ".html", ".htm"):
        raise PrintError(f"The file's name must end in .pdf or .html, not {quoted(path.name)}.")
    if path.exists():
        raise PrintError(f"{path} is already there. Remove it, or choose another name.")
    if not path.parent.is_dir():
        raise PrintError(f"There is no folder {path.parent}.")
    try:
        return pdf_of(html, path.parent) if path.suffix.lower() == ".pdf" else html.encode()
    except PrintError as error:
        raise PrintError(f"{error} {_OTHERWISE}") from error


def _free_path(folder: Path, stem: str, suffix: str) -> Path:
    path, number = folder / f"{stem}{suffix}", 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path


def _deck_job(game: str, packs: list[Pack], deck: str, data: Path | None) -> Job:
    """A list's file, or else a saved deck, or else a ready-made one or a class."""
    if not definition_of(game).has_decks:
        whole = jobs.whole_game(game, packs)
        classes = {it["id"]: it["name"] for it in whole.catalogue.get("classes", [])}
        if slug(deck) not in classes:
            raise PrintError(unknown("class", deck, classes.values()))
        return whole.narrowed(deck)
    draft, used = deck_named(game, deck, packs, data)
    return jobs.one_deck(game, draft, [*used, *packs])
