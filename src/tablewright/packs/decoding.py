"""A file's bytes as text, in any usual encoding."""

import codecs
import re

from tablewright.packs.problems import refusal

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f\ud800-\udfff]")


def decode(file: str, data: bytes) -> str:
    encodings = [name for bom, name in _BOMS if data.startswith(bom)][:1]
    if not encodings and b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        return checked_text(file, text.rstrip("\x1a"))
    raise refusal(file, "is not text in UTF-8, UTF-16 or Windows-1252")


def checked_text(file: str, text: str) -> str:
    """With one kind of line ending."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise refusal(file, f"is not text: line {line} has the control code {control[0]!r}")
    return text
