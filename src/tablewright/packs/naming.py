"""What each of a pack's files holds, going by its name."""

import re

from tablewright.packs.pack import Pack
from tablewright.packs.sheet import Kinds, likeliest_kind
from tablewright.packs.text import slug

NOTES = "(notes)"


def is_toml(file: str) -> bool:
    return file.lower().endswith(".toml")


def kind_in_name(file: str, kinds: Kinds) -> str:
    """The last word of its name that is a kind, if any is."""
    return next((word for word in reversed(slug(file).split("-")) if word in kinds), "")


def own_name(file: str) -> str:
    """Of a tab, without its workbook's."""
    return re.split(r"(?i)\.xls[xm]:", file)[-1]


def kinds_of_sheets(pack: Pack, kinds: Kinds) -> dict[str, str]:
    """Empty for a sheet that doesn't say, unless it is alone: then it is of the first kind.

    Beside other files, one with no header and no kind in its own name is only `NOTES`.
    """
    found = {file: kind_in_name(file, kinds) for file, _ in pack.files if not is_toml(file)}
    notes = [
        file
        for file, text in pack.files
        if len(pack.files) > 1
        and file in found
        and not kind_in_name(own_name(file), kinds)
        and not likeliest_kind(text, kinds)
    ]
    if len(notes) == len(pack.files):
        return found
    if len(pack.files) - len(notes) == 1:
        found = {file: kind or next(iter(kinds)) for file, kind in found.items()}
    return found | dict.fromkeys(notes, NOTES)
