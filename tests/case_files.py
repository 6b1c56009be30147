"""The cases as plain data, for tests that put other questions to their boards."""

from pathlib import Path

import yaml

CASES = [
    case
    for path in sorted((Path(__file__).parent / "cases").rglob("*.yaml"))
    for case in yaml.load_all(path.read_text("utf-8"), yaml.CSafeLoader)
    if case
]
