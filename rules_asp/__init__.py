"""The rules of Magic, as answer-set programs."""

from pathlib import Path

FOLDER = Path(__file__).parent
