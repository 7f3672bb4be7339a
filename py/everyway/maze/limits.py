"""The largest inputs accepted. Each is checked before anything of that size is allocated."""

MAX_GENERATED_CELLS = 250_000
MAX_CELLS = 1_100_000
MAX_FILE_BYTES = 10_000_000
MAX_ANSWER_BYTES = 100_000_000  # of the routes that `check` reads
MAX_IMAGE_PIXELS = 25_000_000
MAX_PHOTO_PIXELS = 120_000_000  # of a JPEG or the like, which is scaled down as it is decoded
MAX_PICTURE_BYTES = 60_000_000
MAX_LINK_LENGTH = 32_000  # characters; longer addresses do not survive mail and chat programs
MAX_UNPACKED_LINK_BYTES = 2_000_000
MAX_PACK_MAZES = 50
MAX_PACK_TITLE = 100  # characters
MAX_NAME_LENGTH = 60  # characters, of a pupil's name
MAX_PASTED_LINKS = 1000
MAX_MARKED_MAZES = 500  # different ones, among the hand-ins that are marked together
MAX_MARKED_CELLS = 1_100_000  # of those mazes
MAX_MARKED_STEPS = 10_000_000  # of all the routes
