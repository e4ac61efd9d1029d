"""Why a table refused."""

from tablewright.engine.errors import TablewrightError


class NoSuchTable(TablewrightError):
    def __init__(self, what: str = "game") -> None:
        super().__init__(f"There is no such {what}. It may have been deleted.")


class Stale(TablewrightError):
    def __init__(
        self, why: str = "The game had already moved on, so that was not applied."
    ) -> None:
        super().__init__(why)


class WrongSeat(TablewrightError):
    """The decision or the token is another seat's."""


class NotAllowed(TablewrightError):
    """Only the host may do that."""


class Busy(TablewrightError):
    """It may be asked for again in a moment."""


class RulesCrashed(TablewrightError):
    """Says nothing of the cause, which might name a secret."""

    def __init__(self) -> None:
        super().__init__(
            "The rules ran into a fault, so the game stays as it was. Try another choice, or undo."
        )
