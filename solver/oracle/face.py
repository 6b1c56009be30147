"""The abilities of a face."""

import re

from solver.oracle.characteristics import PrintedFace
from solver.terms import Term

NOT_UNDERSTOOD: Term = ("static", 1, ("anywhere", ("unmodelled", "everything", "anything")))


def abilities(face: PrintedFace) -> list[Term]:
    return [("static", 1, ("unmodelled", "everything", "anything"))] if re.sub(r"\(.*?\)", "", face.oracle_text) else []
