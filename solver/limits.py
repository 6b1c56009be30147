"""The stated limits. Passing one is a `limit` refusal."""

# Files
MAX_FILE_BYTES = 8 * 1024 * 1024  # of one scenario or decklist
MAX_NESTING = 32  # lists and mappings inside each other
MAX_VALUES = 250_000  # in a scenario, counting all that each YAML alias stands for
MAX_DIGITS = 4000  # of a number

# Scenarios
MAX_PLAYERS = 32
MAX_OBJECTS = 5000  # alike tokens and unknown cards with a count are one object
MAX_ACTIONS = 1000
MAX_OWN_CARDS = 500
MAX_TEXT_LENGTH = 5000  # of a name, a sentence or a card's rules text
MAX_SAVED_FACTS = 50_000
MAX_FACT_LENGTH = 50_000
MAX_TERM_NESTING = 150

# Decklists
MAX_DECK_CARDS = 10_000  # with sideboard and maybeboard

# Searching
MAX_STATES = 100_000  # positions explored for one question; the default of --limit
ORDERING_STATES_PER_STATE = 100  # (event, effects used) pairs on one event, for each state of the limit
STATES_PER_COMBINATION = 100  # independent choices are multiplied out up to the limit divided by this
MAX_OPTIONS = 20_000  # of one choice
MAX_RESOLUTIONS = 1000  # spells and abilities in one line of play, for one action
MAX_STEPS_IN_A_LINE = 50_000  # tasks, likewise
LINES_IN_ONE_GROUNDING = 256
