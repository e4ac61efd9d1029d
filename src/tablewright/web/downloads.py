"""Handing a file to the browser."""

from fastapi import Response

from tablewright.packs.text import slug


def download(name: str, suffix: str, text: str) -> Response:
    """Only letters, digits and hyphens of the name reach the header."""
    stem = slug(name).encode("ascii", "ignore").decode().strip("-") or "game"
    kind = "application/json" if suffix.endswith(".json") else "text/plain"
    return Response(
        text, 200, {"Content-Disposition": f'attachment; filename="{stem}{suffix}"'}, kind
    )
