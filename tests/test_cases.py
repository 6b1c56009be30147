from pathlib import Path

import pytest

from solver.research.cases import load_cases

CASES = load_cases(Path(__file__).parent / "cases")


@pytest.mark.parametrize("case", CASES, ids=[case.name for case in CASES])
def test_case(case):
    assert case.differences() == []
