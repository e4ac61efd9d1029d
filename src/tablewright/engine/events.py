"""What happened, as told to the log, the animations and the lab. Rules never read it."""

from typing import Any, Final

Json = dict[str, Any]

EVERYONE: Final = -1
"""As an audience, every seat. As a viewpoint, someone who holds no seat."""

REASON: Final = "reason"
"""The kind of event that explains the program's or a bot's next move."""


class Event:
    def __init__(
        self, kind: str, text: str, facts: Json, audience: int = EVERYONE, reveals: bool = False
    ) -> None:
        self.kind = kind
        self.text = text
        self.facts = facts
        self.audience = audience
        self.reveals = reveals

    def is_for(self, seats: list[int]) -> bool:
        return self.audience == EVERYONE or self.audience in seats

    def to_json(self) -> Json:
        return {
            "kind": self.kind,
            "text": self.text,
            "facts": dict(self.facts),
            "audience": self.audience,
            "reveals": self.reveals,
        }
