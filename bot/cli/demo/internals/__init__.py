"""All that patches simcord or uses its private names, for the demo and for the tests.

That is why simcord is pinned. `tests/project/internals.toml` lists the parts of it that are relied
on here, and a test fails when one of them changes.
"""
