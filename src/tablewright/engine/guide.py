"""What a game tells the search bot."""

from mypy_extensions import mypyc_attr

from tablewright.engine.bot import Bot
from tablewright.engine.questions import Question
from tablewright.engine.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Guide:
    """This one suits any short game: it has `bot` play each imagined game to the end."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.rollouts = 200
        """For one decision, unless a budget is given."""
        self.patience = 16
        """Deals that an option is tried on before it may be given up as no better."""
        self.caution = 1.0
        """Standard errors by which an option must lead the bot's own choice to replace it."""

    def ranked(self, question: Question, seen: object) -> list[int]:
        """The options' indexes, most promising first. The first is the bot's own choice."""
        own = self.bot.choose(question, seen)
        return [own] + [index for index in range(len(question.options)) if index != own]

    def breadth(self, question: Question) -> int:
        """How many of them are worth searching. With 1, the bot's own choice stands."""
        return 6

    def is_for_party(self, question: Question, seen: object) -> bool:
        return True

    def is_far_enough(self, state: State, first_round: int) -> bool:
        """Asked between the segments of an imagined game."""
        return False

    def chance(self, state: State) -> float:
        """That the party wins an imagined game that was left unfinished."""
        return 0.5
