"""A job laid out nine cards to the sheet, as a page of the site or as one self-contained file."""

import re
from base64 import b64encode
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from markupsafe import Markup

from tablewright.engine.events import Json
from tablewright.games.registry import definition_of
from tablewright.web import assets
from tablewright.web.printing.jobs import Job, PrintError
from tablewright.web.rendering import page

MAX_PRINTED = 900
CARDS_TO_A_SHEET = 9
Paper = Literal["a4", "letter"]

_STATIC = Path(assets.__file__).with_name("static")
_SPRITE = "/static/icons.svg"
_CARD = re.compile(r'(?=<span class="card[ "])')  # a pack's text can't hold this: it is escaped
_STYLE_LINK = re.compile(r'<link rel="stylesheet" href="/(?:static|games/([^/]+))/([^"/]+)">')
_FONT = re.compile(r'url\("/fonts/([a-z-]+)\.ttf"\)')


@dataclass(frozen=True)
class Layout:
    job: Job
    cards: list[Markup]
    paper: Paper
    saves_ink: bool

    @property
    def sheets(self) -> list[list[Markup]]:
        step = CARDS_TO_A_SHEET
        return [self.cards[at : at + step] for at in range(0, len(self.cards), step)]

    @property
    def summary(self) -> str:
        cards, sheets = len(self.cards), len(self.sheets)
        return f"{cards} card{'s' * (cards != 1)} on {sheets} sheet{'s' * (sheets != 1)}"

    def html(self, choices: Json | None = None) -> str:
        """With `choices`, the page offers them, and is for the site to serve."""
        game = definition_of(self.job.game)
        has_own_style = (game.folder / "templates" / "print.css").is_file()
        context = {"game": game, "layout": self, "choices": choices, "has_own_style": has_own_style}
        return _drawn("print/sheets.html", context)

    def self_contained(self) -> str:
        head, _, body = self.html().partition("</head>")
        script = (_STATIC / "print.js").read_text(encoding="utf-8")
        sprite = (_STATIC / "icons.svg").read_text(encoding="utf-8")
        body = body.replace(f'href="{_SPRITE}#', 'href="#')
        extras = f'<div class="sprite">{sprite}</div><script type="module">{script}</script>'
        head = _STYLE_LINK.sub(_embedded_style, head)
        return f"{head}</head>{body.replace('</body>', f'{extras}</body>')}"


def laid_out(job: Job, paper: Paper, saves_ink: bool) -> Layout:
    _require_within_limit(len(job.entries))
    if not job.entries:
        raise PrintError(f"{job.title} has no cards to print.")
    drawn = _drawn("print/faces.html", {"job": job})
    cards = [Markup(each) for each in _CARD.split(drawn)[1:]]
    _require_within_limit(len(cards))
    return Layout(job, cards, paper, saves_ink)


def _require_within_limit(cards: int) -> None:
    if cards > MAX_PRINTED:
        raise PrintError(
            f"That is {cards:,} cards or more, and at most {MAX_PRINTED} are printed at once. "
            "Print only one kind, class or colour, or a deck."
        )


def _drawn(template: str, context: Json) -> str:
    return bytes(page(template, context).body).decode()


def _embedded_style(link: re.Match[str]) -> str:
    game, name = link.groups()
    folder = definition_of(game).folder / "templates" if game else _STATIC
    return f"<style>{_FONT.sub(_embedded_font, (folder / name).read_text('utf-8'))}</style>"


def _embedded_font(address: re.Match[str]) -> str:
    data = Path(assets.font(address[1]).path).read_bytes()
    return f'url("data:font/ttf;base64,{b64encode(data).decode()}")'
