"""How much a family deck and an import may hold. docs/deck-format.md states the same."""

MEGABYTE = 2**20

CARDS = 10_000  # in a deck
ANSWERS = 20  # on a card
LETTERS = 100  # in an answer or a deck's name
STORED_SIDE = 1600  # pixels along a stored picture

FILES = 100_000  # in one import
FOLDER_DEPTH = 32
ARCHIVE_DEPTH = 3
ARCHIVE_BYTES = 32 * 1024 * MEGABYTE  # unpacked, with the archives inside it
INNER_ARCHIVE_BYTES = 2048 * MEGABYTE  # an archive inside another
FILE_BYTES = 256 * MEGABYTE
TEXT_BYTES = 16 * MEGABYTE  # an SVG, an answers.csv or an archive's table of contents

PIXELS = 260_000_000
SIDE = 100_000
DECODING_BYTES = 865 * MEGABYTE  # which lowers PIXELS for the kinds that need more memory
PAGES = 1000  # in a PDF or a TIFF
PAGE_PIXELS = 150_000_000  # in the pictures on one page of a PDF
DRAWING_SECONDS = 30  # for an SVG, a JPEG XL picture or a page of a PDF
SVG_SHAPES = 200_000  # with every reference followed
