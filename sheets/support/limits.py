"""The stated limits. Each is far above real use, and input beyond one is refused at once."""

MAP_SIDE = 999
SYSTEMS = 10_000
PHENOMENA = 2_000
ROUTES = 50_000
STARS_IN_A_SYSTEM = 40
ORBITS_IN_A_SYSTEM = 100
MOONS = 999
FEATURES = 1_000  # of one system or world
RUMOURS = 10_000
WAYPOINTS = 20  # of one route
LABELS = 2_000
REGIONS = 1_000
FACTIONS = 2_000
FEWEST_FACTIONS, FACTIONS_IN_A_REGION = 2, 8  # that can be asked for
STANCES = 100  # of one faction
EVENTS = 5_000
THREADS = 2_000
PEOPLE = 60_000
JOBS = 20_000
CHAPTERS = 100
LOG_ENTRIES = 50_000
LINES = 100  # in a short list, such as a thread's steps or a port's goods

NAME_LENGTH = 120
LINE_LENGTH = 2_000
TEXT_LENGTH = 100_000
FILE_BYTES = 64 * 1024 * 1024
PICTURE_BYTES, ALL_PICTURE_BYTES = 32 * 1024 * 1024, 512 * 1024 * 1024
PICTURE_PIXELS, ALL_PICTURE_PIXELS = 64_000_000, 1_000_000_000
NESTING = 20
UNDO_STEPS = 300

HOUSE_ROWS = 100_000
DICE_THROWN = 100
DICE_SIDES = 10_000
DAYS = 3_650
STAR_DAYS = 4_000_000  # systems times days, in one advance
LAST_DAY = 1_000_000
DISTANCE = 2_000  # around a place, in cells
SIGHT = 20  # from the party's ship, in cells
PACE = 100  # days to a cell, or to a jump
JUMP = 20  # in cells
CARDS, CARDS_IN_IMAGE = 100, 12  # in a PDF, and in a PNG or SVG
CELL_PIXELS = 2_000
IMAGE_PIXELS = 150_000_000
