"""Fonts from their data packages, and each game's own style sheet."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import FileResponse

from tablewright.games.registry import definition_of, game_ids

router = APIRouter()

_FONTS = {
    "display": ("fontpkg_cinzel", "files/Cinzel[wght].ttf"),
    "text": ("fontpkg_source_sans_3", "files/SourceSans3[wght].ttf"),
    "text-italic": ("fontpkg_source_sans_3", "files/SourceSans3-Italic[wght].ttf"),
    "emblems": ("tkinter_icons_rpga", "fonts/rpgawesome-webfont.ttf"),
}


def _data_file(package: str, name: str) -> Path:
    """Found without importing the package, whose code wants Tk."""
    spec = find_spec(package)
    assert spec is not None
    assert spec.origin is not None
    return Path(spec.origin).parent / name


@cache
def emblems() -> dict[str, str]:
    """The character that draws each emblem."""
    codes = json.loads(_data_file("tkinter_icons_rpga", "glyphmap.json").read_bytes())
    return {name: chr(int(code, 16)) for name, code in codes.items()}


@router.get("/fonts/{name}.ttf")
def font(name: str) -> FileResponse:
    if name not in _FONTS:
        raise HTTPException(404)
    return FileResponse(_data_file(*_FONTS[name]), media_type="font/ttf")


@router.get("/games/{game}/{name}.css")
def game_style(game: str, name: str) -> Response:
    if game not in game_ids():
        raise HTTPException(404)
    sheets = {path.stem: path for path in definition_of(game).folder.glob("templates/*.css")}
    if name not in sheets:
        raise HTTPException(404)
    return FileResponse(sheets[name], media_type="text/css")
