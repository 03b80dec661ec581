"""How many examples the property tests try. Each profile tries the same ones on every run."""

from hypothesis import settings

settings.register_profile("thorough", derandomize=True, deadline=None, database=None)
settings.register_profile("quick", settings.get_profile("thorough"), max_examples=25)
settings.load_profile("quick")


def examples(when_thorough):
    """A test's own number, scaled as the usual hundred is."""
    return max(5, when_thorough * settings().max_examples // 100)
