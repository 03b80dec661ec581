"""The one exception type for failures that a user can mend."""


class WordleGraphError(Exception):
    """Its message is one line that says what went wrong and what to do about it."""
