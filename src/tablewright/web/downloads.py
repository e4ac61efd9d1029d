"""Handing a file to the browser."""

from fastapi import Response

from tablewright.packs.text import slug


def download(name: str, suffix: str, text: str | bytes) -> Response:
    """Only letters, digits and hyphens of the name reach the header."""
    stem = slug(name).encode("ascii", "ignore").decode().strip("-") or "game"
    kind = {"json": "application/json", "zip": "application/zip"}.get(
        suffix.rpartition(".")[2], "text/plain"
    )
    return Response(
        text, 200, {"Content-Disposition": f'attachment; filename="{stem}{suffix}"'}, kind
    )
