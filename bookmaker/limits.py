"""The most that Bookmaker takes. Input past one of these is refused quickly, naming the limit."""

MOST_CELLS_A_SIDE = 250
MOST_COLOURS = 32
MOST_PUZZLES = 5_000
MOST_TILES = 100
MOST_MEGAPIXELS = 120
MOST_MEGABYTES = 10
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
MOST_PICTURE_MEGABYTES = 1000  # holds the most megapixels uncompressed, at 16 bits
MOST_OWN_PAGES = 50  # at the front, and again at the back
MOST_OWN_MEGABYTES = 100  # of each of their files
MOST_OWN_PAGE_INCHES = 48
