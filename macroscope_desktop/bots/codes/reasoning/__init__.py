"""The reasoning behind a hint, with its wording. Use it through `hints`.

A `Page` holds every rack that a page of the pad allows, and a `Fact` is what answers say of that
rack. A rule takes both and yields `Idea`s: sentences, and the racks that they leave. Every sum
in a sentence is read off one of the page's racks, so none is named that cannot exist.
"""
