"""The kinds of reasoning behind a hint, each with its own wording. Use them through `hints`.

A rule is a function that takes a `Case` and yields `Reason`s. `rules.RULES` lists them all,
the simplest first. A rule crosses out only what its sentence explains.
"""
