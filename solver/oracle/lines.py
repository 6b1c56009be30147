"""Splits rules text into numbered, normalised lines."""

import re
from typing import NamedTuple

from solver.oracle.characteristics import PrintedFace
from solver.oracle.normalise import normalise, strip_ability_word

_QUOTED = re.compile(r'"[^"]*"')
_CONTINUATION = re.compile(r"•|\+ \{|(?:\{P\})+ —|[0-9]+(?:[—–-][0-9]+|\+| or \w+)? \|")
_ANCHORED = re.compile(r"• (\w+) — (.*)")
_KEYWORD_BEFORE_DASH = re.compile(
    r"(?:Awaken|Suspend|Reinforce|Impending|Prototype|Equip|Ward|Partner|Tiered|Gift)\b(?! [a-z])"
)


class Line(NamedTuple):
    number: int  # of its first line, from 1
    text: str  # with its modes or die rolls on further lines
    anchor: str | None = None  # the word that must be chosen for the permanent to have it (614.12c)


def split_lines(face: PrintedFace) -> list[Line]:
    lines: list[Line] = []
    anchors: list[str] = []
    has_station = bool(re.search("^Station", face.oracle_text, re.MULTILINE))
    for number, printed in enumerate(face.oracle_text.splitlines(), 1):
        text = _normalised(printed, face)
        if not text:
            continue
        anchored = _ANCHORED.fullmatch(text)
        if anchored and anchored[1] in anchors:
            lines.append(Line(number, anchored[2], anchored[1]))
        elif lines and _CONTINUATION.match(text) and not (has_station and re.match(r"[0-9]+\+ \|", text)):
            lines[-1] = lines[-1]._replace(text=f"{lines[-1].text}\n{text}")
        else:
            if choice := re.fullmatch(r"As ~ enters, choose ([A-Z].*)\.", text):
                anchors = re.findall(r"[A-Z]\w+", choice[1])
            keeps_label = _KEYWORD_BEFORE_DASH.match(text) or _CONTINUATION.match(text)
            lines.append(Line(number, text if keeps_label else strip_ability_word(text)))
    return lines


def _normalised(printed: str, face: PrintedFace) -> str:
    legendary = "legendary" in face.type_words

    def guarded(quoted: re.Match[str]) -> str:
        """In a granted ability the card's name means the granter (201.5a), which no term can say."""
        names_granter = normalise(quoted[0], face.name, legendary=legendary) != normalise(quoted[0])
        return (
            quoted[0].replace(face.name.split(",")[0].split()[0], "granter") if names_granter else quoted[0]
        )

    printed = printed.replace(f"name is {face.name}", f"name is named {face.name}")  # which keeps it a name
    return normalise(_QUOTED.sub(guarded, printed), face.name, legendary=legendary)
