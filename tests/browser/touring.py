"""Visits one of each kind of page, by following links."""

import re

_LINKS = """(all) => all.filter((it) => it.origin === location.origin)
  .map((it) => it.pathname + it.search)"""
_FILES = re.compile(r"/(export|download|fault|log\.txt)\b|\.(pdf|csv|json|html)\b")


def _kind_of(address):
    """Ids are dropped, and so is all of a query but the tab that it names."""
    path, _, query = address.partition("?")
    steps = ["*" if re.search(r"\d", step) else step for step in path.split("/")]
    return *steps, *re.findall(r"(?:page=|kind=(?!\w+&file))(\w+)", query)


def tour(page, first, within):
    """Yields at each page whose address matches `within`."""
    waiting, seen = list(first), set(map(_kind_of, first))
    while waiting:
        assert page.goto(waiting.pop(0)).ok, page.url
        for link in page.locator("a[href]:not([download])").evaluate_all(_LINKS):
            if _kind_of(link) not in seen and re.match(within, link) and not _FILES.search(link):
                seen.add(_kind_of(link))
                waiting.append(link)
        yield page.url
