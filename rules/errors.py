"""The one error that means a user's mistake rather than a bug."""


class RefusalError(Exception):
    """Says what is wrong and what to do, in plain text that is escaped before it is shown."""


class AmbiguousError(RefusalError):
    """A name that fits several things."""
