"""What the engine and the reading of files raise. Every message is one line, fit to show to a player."""

from game.i18n import _


class IllegalMove(ValueError):
    """A move that the rules refuse. `rule` is a stable name for the rule; the message states it."""

    def __init__(self, rule: str, message: str) -> None:
        super().__init__(rule, message)
        self.rule = rule
        self.message = message

    def __str__(self) -> str:
        return self.message


class RecordError(ValueError):
    """A record, deal or deal code that cannot be used."""


class NewerFormat(RecordError):
    """A file written by a later version of the game. It is not damaged, so leave it alone."""


def game_is_over() -> IllegalMove:
    return IllegalMove("game-over", _("The game is over, so no more moves are made."))


def quoted(value: object) -> str:
    """Someone's text, made short and printable enough for a one-line message."""
    text = "".join(letter if letter.isprintable() else " " for letter in str(value)[:61])
    return f'"{text[:60]}..."' if len(text) > 60 else f'"{text}"'
