"""What comes out of the printer, measured from the PDF."""

from dataclasses import replace
from itertools import product

import pypdfium2
import pytest

from tablewright.web.printing import jobs
from tablewright.web.printing.pdf import find_browser, pdf_of
from tablewright.web.printing.sheets import laid_out
from tests.printing import ruler
from tests.printing.extremes import WIDE, longest

pytestmark = [
    pytest.mark.browser,
    pytest.mark.skipif(not find_browser(), reason="no Chromium was found"),
]

USUAL = {"rite": ("letter", False), "rylio": ("a4", False), "gloomhaven": ("letter", True)}


def checked(job, paper, saves_ink, folder):
    layout = laid_out(job, paper, saves_ink)
    pdf = pdf_of(layout.self_contained(), folder)
    ruler.check(pdf, layout)
    return pdf


def darkness(pdf):
    document = pypdfium2.PdfDocument(pdf)
    pixels = bytes(document[0].render(scale=0.3, grayscale=True).buffer)
    document.close()
    return 1 - sum(pixels) / len(pixels) / 255


@pytest.mark.parametrize("game", USUAL)
def test_cards_are_their_true_size_and_hold_every_word(game, tmp_path, thorough):
    job = longest(game)
    if thorough:
        entries = jobs.whole_game(game).entries + job.entries + longest(game, WIDE).entries
        job = replace(job, entries=entries)
    for paper, saves_ink in product(ruler.PAPERS, (False, True)) if thorough else [USUAL[game]]:
        assert (darkness(checked(job, paper, saves_ink, tmp_path)) < 0.2) == saves_ink
    assert list(tmp_path.iterdir()) == []
