"""A game's rules page, from the Markdown that the manual has too."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from tablewright.games.registry import definition_of
from tablewright.packs.text import slug

_MANUAL = Path(__file__).parents[3] / "docs" / "rules"
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    is_minor: bool
    html: Markup


@cache
def sections_of(game: str) -> list[Section]:
    """A wheel has the page in the game's folder, where setup.py copies it. A checkout doesn't."""
    places = (definition_of(game).folder / "rules.md", _MANUAL / f"{game}.md")
    text = next((each.read_text(encoding="utf-8") for each in places if each.is_file()), "")
    tokens = _MARKDOWN.parse(text)
    starts = [at for at, token in enumerate(tokens) if token.type == "heading_open"]
    return [_section(tokens[start:stop]) for start, stop in pairwise([*starts, len(tokens)])]


def _section(tokens: list[Token]) -> Section:
    heading, words, _, *body = tokens
    title = "In short" if heading.tag == "h1" else words.content
    is_in_head = False
    for token in body:
        is_in_head = token.type == "thead_open" or (is_in_head and token.type != "thead_close")
        is_row = token.type == "tr_open" and not is_in_head
        is_block = token.level == 0 and token.type in ("paragraph_open", "fence")
        if is_row or is_block or token.type == "list_item_open":
            token.attrs |= {"data-entry": "", "data-topic": title}  # what a search shows or hides
        if token.type == "table_open":
            token.attrs |= {"data-group": "", "tabindex": "0"}
        token.attrs.pop("style", None)  # the content security policy forbids it
        _unlink_other_pages(token.children or [])
    html = _MARKDOWN.renderer.render(body, _MARKDOWN.options, {})
    return Section(slug(title), title, heading.tag == "h3", Markup(html))


def _unlink_other_pages(tokens: list[Token]) -> None:
    """The rest of the manual is not served."""
    is_dead = False
    for token in tokens:
        if token.type == "link_open":
            is_dead = not str(token.attrs["href"]).startswith("#")
        token.hidden = is_dead and token.type in ("link_open", "link_close")
