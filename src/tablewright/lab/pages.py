"""A run's results as HTML."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from tablewright.engine.events import Json
from tablewright.lab.knobs import is_in_pack
from tablewright.lab.outliers import Replay

TEMPLATES = Path(__file__).parent / "templates"
TITLES = {"report": "balance report", "compare": "comparison", "sweep": "sweep", "tune": "tuning"}


def whole_page(results: Json, replays: list[Replay]) -> str:
    """It needs no other file, and holds each replay's log."""
    title = TITLES[results["kind"]]
    return _render("report.html", it=results, title=title, replays=replays, opener="")


def findings(results: Json, opener: str) -> Markup:
    """To go within a page. A replay is opened by a post to `opener`/NUMBER."""
    return Markup(_render("findings.html", it=results, opener=opener))


def _render(name: str, **context: object) -> str:
    return _environment().get_template(name).render(context)


@cache
def _environment() -> Environment:
    from tablewright.lab import charts  # matplotlib is slow to load

    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["percent"] = lambda share, digits=0: f"{share:.{digits}%}"
    environment.filters["points"] = lambda share: f"{100 * share:+.1f}".replace("-", "−")
    environment.filters["count"] = lambda number: f"{number:,}"
    environment.filters["first_line"] = lambda text: text.partition("\n")[0]
    environment.tests["in_pack"] = is_in_pack
    environment.globals["charts"] = charts
    return environment
