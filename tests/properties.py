"""Settings for the property-based tests."""

from hypothesis import settings

QUICK = settings(derandomize=True, database=None, deadline=None, max_examples=100)
