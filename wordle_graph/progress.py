"""How long work reports back without printing."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with what is being done, the steps finished, and the steps in all."""

Notify = Callable[[str], None]
"""Called with a remark for the user that is not part of the result."""


def silent(*_: object) -> None:
    """The default for both callbacks."""
