"""No test sees, or changes, the cards that the user has imported."""

import os
import tempfile

_EMPTY_DATA_FOLDER = tempfile.TemporaryDirectory(prefix="mtgsolve-tests-")
os.environ["MTGSOLVE_DATA"] = _EMPTY_DATA_FOLDER.name
