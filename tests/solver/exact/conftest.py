from functools import cache

import pytest

from wordle_graph.rules import scoring

colour = cache(scoring.colour)


@pytest.fixture(autouse=True, scope="package")
def remembered_colours():
    """The plain search scores the same pairs millions of times."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scoring, "colour", colour)
        yield
    colour.cache_clear()
