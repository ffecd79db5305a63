"""A player's mistakes. Each carries one plain message, fit to show as it is."""


class SeasError(ValueError):
    """Something a player asked for cannot be done, and nothing has changed."""


class UnknownNameError(SeasError):
    """A name matches nothing."""


class AmbiguousNameError(SeasError):
    """A name, or an order, could mean several things."""


class MalformedActionError(SeasError):
    """A text is not an order at all."""


class IllegalActionError(SeasError):
    """The rules do not allow an action now."""


class DataError(SeasError):
    """A data file, or a set of options, is not valid. The message is its first mistake."""

    @property
    def mistakes(self) -> list[str]:
        return list(self.args)

    def __str__(self) -> str:
        more = len(self.args) - 1
        return f"{self.args[0]} (And {more:,} more.)" if more else str(self.args[0])


class SaveError(SeasError):
    """A save cannot be made, read or written."""
