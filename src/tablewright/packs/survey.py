"""A look through a workbook's XML, for what its reader would choke on or leave blank.

The reader sets aside memory for every cell between a tab's corners, copies a shared text into each
cell that uses it, and reads an error, or a formula with no result, as an empty cell.
"""

import re
from collections import Counter
from pathlib import PurePosixPath
from xml.parsers import expat

from tablewright.packs.cells import UNCALCULATED

_REFERENCE = re.compile(r"([A-Z]{1,3})([1-9][0-9]{0,6})")


class Survey:
    """Of one part of the workbook. Rows and columns count from 1."""

    def __init__(self, xml: bytes) -> None:
        self.height = self.width = 0
        self.unreadable: dict[tuple[int, int], str] = {}
        self.uses: Counter[int] = Counter()  # of each shared text
        self.lengths: list[int] = []  # of the shared texts
        self.tabs: dict[str, str] = {}  # the id of each, by its name
        self.parts: dict[str, str] = {}  # the file's name for each id
        self._row = self._column = 0
        self._type = self._tag = ""
        self._cell: dict[str, str] = {}
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.Parse(xml, True)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = self._tag = name.rpartition(":")[2]
        if tag == "c":
            self._type, self._cell = attributes.get("t", ""), {}
            self._column += 1
            if "r" in attributes:
                self._row, self._column = _position(attributes["r"])
        elif tag in ("v", "f", "is"):
            self._cell[tag] = ""
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif tag == "si":
            self.lengths.append(0)
        elif tag == "sheet":
            ids = (value for key, value in attributes.items() if key.endswith(":id"))
            self.tabs[attributes.get("name", "")] = next(ids, "")
        elif tag == "Relationship":
            self.parts[attributes.get("Id", "")] = PurePosixPath(attributes.get("Target", "")).name

    def _text(self, text: str) -> None:
        if self._tag == "v":
            self._cell["v"] += text
        elif self._tag == "t" and self.lengths:
            self.lengths[-1] += len(text)

    def _end(self, name: str) -> None:
        self._tag = ""
        if not self._cell or name.rpartition(":")[2] != "c":
            return
        self.height, self.width = max(self.height, self._row), max(self.width, self._column)
        value = self._cell.get("v", "")
        if self._type == "e":
            self.unreadable[self._row, self._column] = value or "#N/A"
        elif self._type == "s" and value:
            self.uses[int(value)] += 1
        elif "f" in self._cell and not value and self._type not in ("str", "inlineStr"):
            self.unreadable[self._row, self._column] = UNCALCULATED


def _position(reference: str) -> tuple[int, int]:
    if not (found := _REFERENCE.fullmatch(reference.upper())):
        raise ValueError("not a cell")
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column


def _refuse_doctype(*_: object) -> None:
    raise ValueError("entities could expand without limit")
