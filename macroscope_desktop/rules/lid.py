"""Where the windows are, with the card's side as 1."""

PITCH = 0.225
RADIUS = 0.107
PICTURE_FILL = 0.82  # a drawing is cropped to its ink and fills this much of the card
FIT_WINDOWS = 8  # a card is fit to play if ink shows in at least this many

# A grid of 4 by 4 without its corners, row by row from the top left.
CENTRES = tuple(
    (0.5 + (column - 1.5) * PITCH, 0.5 + (row - 1.5) * PITCH)
    for row in range(4)
    for column in range(4)
    if row in (1, 2) or column in (1, 2)
)
WINDOWS = len(CENTRES)
