"""Every rule that is cited exists."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RULES = ROOT.parent / "shared" / "data" / "comprehensive-rules.txt"
CITATION = re.compile(r"(?<![\w.,])[1-9]\d\d\.\d+[a-z]*(?!\w)")


@pytest.mark.skipif(not RULES.exists(), reason="the Comprehensive Rules are not here")
def test_every_cited_number_is_in_the_comprehensive_rules():
    known = set(re.findall(r"^(\d{3}\.\d+[a-z]*)\.? ", RULES.read_text("utf-8-sig"), re.MULTILINE))
    sources = [*ROOT.glob("rules_asp/**/*.lp"), *ROOT.glob("solver/**/*.py"), *ROOT.glob("solver/**/*.html")]
    cited = [
        (number, f"{path.relative_to(ROOT)}:{at}")
        for path in sources
        for at, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        for number in CITATION.findall(line)
    ]
    assert len({number for number, _ in cited}) > 300
    assert [(number, place) for number, place in cited if number not in known] == []
