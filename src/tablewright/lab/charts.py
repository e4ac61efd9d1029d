"""Charts, each as the address of an SVG image that holds itself."""

import base64
import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Lock
from typing import Any

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, PercentFormatter

from tablewright._memo import cached
from tablewright.engine.events import Json

_INK, _MUTED, _EDGE, _GOLD, _WARD = "#f1e8da", "#b7a9a4", "#4a3b42", "#e6bf6c", "#8fc6ff"
_WIDTH = 5.6  # inches
_LONGEST_LABEL = 30
_FEWEST_READINGS = 5
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "tablewright",
    "text.parse_math": False,  # a card's name may hold dollar signs
    "font.size": 11,
    "font.sans-serif": ["DejaVu Sans", "Verdana"],
    "text.color": _INK,
    "axes.labelcolor": _MUTED,
    "axes.edgecolor": _EDGE,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "#2f262d",
    "xtick.color": _MUTED,
    "ytick.color": _MUTED,
    "legend.frameon": False,
}
_DRAWING = Lock()  # matplotlib's style is global


class _Chart:
    def __init__(self, height: float) -> None:
        self._figure = Figure((_WIDTH, height), layout="constrained")
        self.axes: Any = self._figure.subplots()

    def address(self) -> str:
        image = io.BytesIO()
        plain = {"Date": None, "Creator": None}
        self._figure.savefig(image, format="svg", transparent=True, metadata=plain)
        return "data:image/svg+xml;base64," + base64.b64encode(image.getvalue()).decode()


@contextmanager
def _chart(height: float = 3.2) -> Iterator[_Chart]:
    with _DRAWING, matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # the browser's fonts draw the text
        yield _Chart(height)


@cached
def intervals(labels: Sequence[object], rows: list[Json], mark: float | None = None) -> str:
    """Win rates or differences, a row each. Differences that aren't clear are hollow."""
    is_rate = "win_rate" in rows[0]
    with _chart(0.75 + 0.29 * len(rows)) as chart:
        axes = chart.axes
        for at, row in enumerate(rows):
            is_clear = row.get("is_clear", True)
            colour = _GOLD if is_clear else _MUTED
            value = row["win_rate" if is_rate else "difference"]
            axes.plot([row["low"], row["high"]], [at, at], color=colour, linewidth=2)
            axes.plot(value, at, "o", color=colour, mfc=colour if is_clear else "#1d171d")
        axes.set_yticks(range(len(rows)), [_short(label) for label in labels], color=_INK)
        axes.set_ylim(len(rows) - 0.4, -0.6)
        axes.tick_params(axis="y", length=0)
        axes.grid(axis="x")
        if mark is not None:
            axes.axvline(mark, color=_MUTED, linestyle="--", linewidth=1)
        if is_rate:
            axes.set_xlim(0, 1)
            axes.xaxis.set_major_formatter(PercentFormatter(1))
        else:
            axes.xaxis.set_major_locator(MaxNLocator(6))
            axes.xaxis.set_major_formatter(FuncFormatter(lambda it, _: f"{100 * it:.3g}"))
        axes.set_xlabel("Games won" if is_rate else "Points of win rate")
        return chart.address()


@cached
def curve(name: str, xs: list[Any], rows: list[Json], target: float | None = None) -> str:
    """Win rates against a number. With a target they are trials, and aren't joined."""
    if not all(isinstance(x, int) for x in xs):
        return intervals(xs, rows, target)
    points = sorted(zip(xs, rows, strict=True), key=lambda point: point[0])
    xs = [x for x, _ in points]
    rates, lows, highs = ([row[key] for _, row in points] for key in ("win_rate", "low", "high"))
    with _chart() as chart:
        axes = chart.axes
        axes.vlines(xs, lows, highs, color=_GOLD, alpha=0.55, linewidth=2)
        axes.plot(xs, rates, "o-" if target is None else "o", color=_GOLD, markersize=5)
        if target is not None:
            axes.axhline(target, color=_WARD, linestyle="--", linewidth=1)
        axes.set_ylim(0, 1)
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        _label(axes, _short(name, 55), "Games won")
        return chart.address()


@cached
def lengths(rounds: list[Json]) -> str:
    xs, won, others = (
        [it[key] for it in rounds] for key in ("round", "ended_won", "ended_not_won")
    )
    with _chart() as chart:
        axes = chart.axes
        axes.bar(xs, won, color=_GOLD, label="Won")
        axes.bar(xs, others, bottom=won, color="#3f6288", label="Not won")
        axes.legend()
        _label(axes, "Last round", "Games")
        return chart.address()


@cached
def gauge(rounds: list[Json]) -> str:
    with _chart() as chart:
        for games, style, colour in (("won", "o-", _GOLD), ("not_won", "s--", _WARD)):
            fewest = min(_FEWEST_READINGS, rounds[0][f"playing_{games}"])
            shown = [row for row in rounds if row[f"playing_{games}"] >= max(1, fewest)]
            chart.axes.plot(
                [row["round"] for row in shown],
                [row[f"gauge_{games}"] for row in shown],
                style,
                color=colour,
                markersize=4,
                label=games.replace("_", " ").capitalize(),
            )
        chart.axes.set_ylim(bottom=0)
        chart.axes.legend()
        _label(chart.axes, "Start of round", "Mean")
        return chart.address()


def _label(axes: Any, across: str, up: str) -> None:
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set_xlabel(across)
    axes.set_ylabel(up)
    axes.grid(axis="y")


def _short(label: object, most: int = _LONGEST_LABEL) -> str:
    text = "".join(each for each in str(label) if each.isprintable())
    return text if len(text) <= most else f"{text[: most - 1]}…"
