"""Finding the subject of a photo with a pretrained model, on this computer.

`model` fetches and locates the weights, `transformer` runs them, `maps` turns their output into
maps of the subject and of heads, `choosing` picks the subject, `placing` lays the card over it,
`finder` does all that for a picture, and `framing` for a whole deck.
"""
