"""A view in plain text, for the terminal."""

from tablewright.engine.events import Json

_TERRAIN = {"obstacle": "#", "trap": "^", "hazard": "~", "difficult": "%"}
_FEATURES = {"treasure": "T", "money": "$", "plate": "_"}
_LEGEND = "# obstacle  ^ trap  ~ hazard  % difficult  + door  T treasure  $ money  _ plate"
_HEX_WIDTH = 6


def describe(view: Json) -> list[str]:
    figures = [each for each in view["party"] + view["others"] if each["at"]]
    lines = [f"Goal: {view['goal']}", *_map(view["hexes"], figures), _LEGEND]
    lines += [_figure(each) for each in figures]
    for slot in view["order"]:
        does = slot["card"]["text"] if slot["card"] else ""
        lines.append(f"{slot['initiative']:>3} {slot['name']} {does}")
    infused = [f"{name} {how}" for name, how in view["elements"].items() if how != "inert"]
    return lines + ([f"Elements: {', '.join(infused)}"] if infused else [])


def _map(hexes: list[Json], figures: list[Json]) -> list[str]:
    """A free hex shows its own coordinates, which are how options name it."""
    marks = {tuple(each["at"]): _mark(each) for each in hexes}
    marks |= {tuple(each["at"]): f"[{_tag(each)}]" for each in figures}
    left = min((2 * q + r for q, r in marks), default=0)
    rows: dict[int, str] = {}
    for (q, r), mark in sorted(marks.items()):
        column = (2 * q + r - left) * _HEX_WIDTH // 2
        rows[r] = rows.get(r, "").ljust(column) + mark.center(_HEX_WIDTH - 1)
    return [row for _, row in sorted(rows.items())]


def _mark(hex: Json) -> str:
    if hex["terrain"] == "obstacle":
        return "###"
    signs = [sign for field, sign in _FEATURES.items() if field in hex]
    signs += ["+"] if hex.get("door") in ("closed", "locked") else []
    return "{}{},{}".format(_TERRAIN.get(hex["terrain"], "".join(signs[:1])), *hex["at"])


def _tag(figure: Json) -> str:
    name: str = figure["name"].removeprefix("The ")
    return f"{name[:2]}{figure['number']}"[-3:] if figure["number"] else name[:3]


def _figure(figure: Json) -> str:
    facts = [f"{figure['hit_points']}/{figure['max_hit_points']} hit points"]
    facts += [f"{n.capitalize()} {figure[n]}" for n in ("move", "attack", "range") if figure[n]]
    facts += [*filter(None, [figure["traits"]]), *figure["conditions"]]
    rank = "elite " if figure["rank"] == "elite" else ""
    q, r = figure["at"]
    return f"[{_tag(figure)}] {rank}{figure['name']} at {q},{r}: {', '.join(facts)}"
