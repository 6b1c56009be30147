"""A Magic: The Gathering rules solver."""
