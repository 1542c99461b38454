"""Finding the subject of a photo with a pretrained model, on this computer.

`model` fetches and locates the weights, `transformer` runs them, `maps` turns their output into
maps of the subject and of heads, `finder` makes a crop of those, and `framing` does
that for a whole deck.
"""
