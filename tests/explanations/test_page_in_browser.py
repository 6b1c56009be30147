"""The HTML page, opened from a file in Chromium."""

import shutil

import pytest
from explained_boards import BOLT, HOSTILE, TORBRAN, board, hostile_board

import solver

pytest.importorskip("pygraphviz")
playwright = pytest.importorskip("playwright.sync_api")
BROWSER = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not BROWSER, reason="no Chromium is installed")


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=BROWSER)


@pytest.fixture
def opened(browser, tmp_path):
    """Opens an answer's page, which must load nothing else and raise no error."""
    tab, problems = browser.new_page(offline=True), []
    path = tmp_path / "page.html"
    tab.on("pageerror", lambda error: problems.append(error))
    tab.on("console", lambda message: problems.append(message.text))
    tab.on("request", lambda request: request.url == path.as_uri() or problems.append(request.url))

    def open_page(answer):
        path.write_text(solver.page(answer), "utf-8")
        tab.goto(path.as_uri())
        return tab

    yield open_page
    tab.close()
    assert problems == []


def test_clicking_an_outcome_lights_up_all_its_orders(opened):
    outcomes = board([TORBRAN, "Furnace of Rath", "Ghosts of the Innocent"], [], BOLT).outcomes()
    tab = opened(outcomes)
    for at, outcome in enumerate(outcomes):
        tab.locator("button").nth(at).click()
        lit = [tuple(edge.get_attribute("id").split("-")) for edge in tab.locator(".edge.lit").all()]

        def orders(node, lit=lit):
            return sum(orders(source) for source, target in lit if target == node) or 1

        assert orders(tab.locator("button").nth(at).get_attribute("data-node")) == outcome.orderings
        assert 3 <= len(lit) <= 3 * outcome.orderings
        assert (
            f"Bob loses {400 - outcome.state.players['Bob'].life} life"
            in tab.locator("article:visible").inner_text()
        )
    tab.locator(".node.lit.end").click()
    assert (tab.locator(".lit").count(), tab.locator("article:visible").count()) == (0, len(outcomes))


def test_names_stay_text(opened):
    for answer in (hostile_board().outcomes(), hostile_board().mana()):
        tab = opened(answer)
        assert HOSTILE in tab.locator(".board").inner_text()
        assert HOSTILE in tab.locator("article").first.inner_text()
        assert (tab.locator("img").count(), tab.evaluate("window.hacked")) == (0, None)


def test_the_mana_page_fits_a_phone(opened):
    tab = opened(board(["Fellwar Stone"], ["Forest", "Contamination"]).mana())
    tab.set_viewport_size({"width": 375, "height": 700})
    assert tab.evaluate("document.documentElement.scrollWidth") <= 375
    assert tab.locator(".production .mana.B").count() == 2
    assert tab.locator("svg .edge").count() == 1
