"""Measuring a PDF, in millimetres from the top left corner of each page."""

import re
import unicodedata
from contextlib import closing
from dataclasses import dataclass
from html import unescape

import pypdfium2
import pytest

MM = 25.4 / 72
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
PRINTERS_MARGIN = 4.95
FRAME = 2.5


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    def holds(self, it, inset=0):
        gaps = it.left - self.left, it.top - self.top, self.right - it.right
        return min(*gaps, self.bottom - it.bottom) >= inset

    def meets(self, it):
        is_level = self.top < it.bottom and it.top < self.bottom
        return is_level and self.left < it.right and it.left < self.right


class Page:
    def __init__(self, page):
        self.box = Box(0, 0, *(each * MM for each in page.get_size()))
        shapes = [
            self._box(each.get_bounds())
            for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=0)
        ]
        sized = [it for it in shapes if it.size == pytest.approx((63, 88), abs=0.05)]
        by_place = {(round(it.top / 10), round(it.left / 10)): it for it in sized}
        self.cards = [by_place[place] for place in sorted(by_place)]
        self.marks = [
            it
            for it in shapes
            if max(it.size) < 10 and not any(card.holds(it, -0.1) for card in self.cards)
        ]
        text = page.get_textpage()
        self.letters = [
            (letter, self._box(text.get_charbox(at)))
            for at in range(text.count_chars())
            if (letter := chr(pypdfium2.raw.FPDFText_GetUnicode(text, at))).isalnum()
        ]

    def _box(self, bounds):
        left, bottom, right, top = (each * MM for each in bounds)
        return Box(left, self.box.bottom - top, right, self.box.bottom - bottom)

    def text_in(self, card):
        return squashed("".join(it for it, box in self.letters if card.holds(box, FRAME)))


def pages_of(pdf):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [Page(page) for page in document]


def squashed(text):
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).upper()))


def words_of(card):
    """Those of its HTML that are meant to be seen."""
    seen = re.sub(r'<span class="unseen">.*?</span>', " ", card)
    return [squashed(word) for word in unescape(re.sub("<[^>]*>", " ", str(seen))).split()]


def check(pdf, layout):
    """All that must hold of any print."""
    pages = pages_of(pdf)
    assert [len(page.cards) for page in pages] == [len(sheet) for sheet in layout.sheets]
    width, height = PAPERS[layout.paper]
    left, top = (width - 3 * 63) / 2, (height - 3 * 88) / 2
    for page, sheet in zip(pages, layout.sheets, strict=True):
        assert page.box.size == pytest.approx((width, height), abs=0.2)
        for at, (box, card) in enumerate(zip(page.cards, sheet, strict=True)):
            place = left + 63 * (at % 3), top + 88 * (at // 3)
            assert (box.left, box.top) == pytest.approx(place, abs=0.1)
            text = page.text_in(box)
            assert [word for word in words_of(card) if word not in text] == [], text
        astray = [
            it for it, box in page.letters if not any(card.holds(box, FRAME) for card in page.cards)
        ]
        assert astray == []
        _check_marks(page, left, top)


def _check_marks(page, left, top):
    upright = [it for it in page.marks if it.size[0] < it.size[1]]
    level = [it for it in page.marks if it.size[0] > it.size[1]]
    across = sorted((it.left + it.right) / 2 for it in upright)
    down = sorted((it.top + it.bottom) / 2 for it in level)
    assert across == pytest.approx(sorted([left + 63 * n for n in range(4)] * 2), abs=0.1)
    assert down == pytest.approx(sorted([top + 88 * n for n in range(4)] * 2), abs=0.1)
    for mark in page.marks:
        assert page.box.holds(mark, PRINTERS_MARGIN)
        assert not any(mark.meets(card) for card in page.cards)
