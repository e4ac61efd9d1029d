"""What the rules ask. Nothing here is worded for people, so a simulation pays for no text."""

from mypy_extensions import mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)
class Choice:
    """Anything that can be picked. `key` is its id in saves, so it names a thing, not a place."""

    def __init__(self, key: str) -> None:
        self.key = key


@mypyc_attr(free_list_len=1)
class Question:
    """`subject` is what the question is about. Like the options, it holds no other's secret."""

    def __init__(self, seat: int, kind: str, options: list[Choice], subject: object) -> None:
        self.seat = seat
        self.kind = kind
        self.options = options
        self.subject = subject

    def index_of(self, key: str) -> int:
        """Where the option with this key is, or -1."""
        for index, option in enumerate(self.options):
            if option.key == key:
                return index
        return -1
