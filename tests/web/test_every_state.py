"""Each state, light and dark: axe finds nothing, and it fits a TV, a laptop and a narrow window."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.web.party import LAPTOP, NARROW, PUZZLES, TV

AUDIT = """async () => {
    for (const animation of document.getAnimations()) animation.cancel();
    const rules = { "target-size": { enabled: true } };
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, rules });
    return violations.flatMap(({ nodes }) => nodes.map((node) => `${node.failureSummary} ${node.html}`));
}"""
OVERFLOW = """() => [
    document.documentElement.scrollWidth > innerWidth && "sideways",
    !document.querySelector("#play").hidden && innerWidth > 1000
        && document.documentElement.scrollHeight > innerHeight && "downwards",
].filter(Boolean)"""


@pytest.fixture
def check(tab):
    tab.page.evaluate(Axe().axe_script)
    found = {}

    def state(text, where="#stage"):
        tab.sees(text, where)
        for (width, height), scheme in ((NARROW, "dark"), (TV, None), (LAPTOP, "light")):
            tab.page.set_viewport_size({"width": width, "height": height})
            if scheme:
                tab.page.emulate_media(color_scheme=scheme)
                tab(f"html[data-theme={scheme}]").wait_for()
            tab.page.evaluate("() => new Promise(requestAnimationFrame)")
            if faults := tab.page.evaluate(OVERFLOW) + (tab.page.evaluate(AUDIT) if scheme else []):
                found[text, width] = faults

    yield state
    assert found == {}


def test_set_up_and_a_classic_game(tab, check):
    tab.press("How to play")
    check("Who does what", "#help")
    tab.press("Close")
    tab("#sample-guess").fill("hide and seek")
    tab.press("Try")
    tab.fill(players2="Ann")
    tab.press("Start")
    check("used twice", "#trouble")
    tab.start(points=1, seconds=600)
    check("Turn 1")
    tab.press("Ready!")
    tab.type(PUZZLES[0])
    tab.sees(PUZZLES[0])
    tab.page.keyboard.press("Escape")
    tab.page.keyboard.down("k")
    check("The answer is", "#peeked")
    tab.page.keyboard.up("k")
    tab.press("Settings")
    check("Microphone check", "#settings")
    tab.press("Close")
    check("Paused")
    tab.press("Resume")
    tab.solve(0)
    tab.type("pass")
    tab.type("pass")
    check("your steal")
    for line in ("pass", "ready"):
        tab.type(line)
    tab.solve(3)
    for line in ("pass", "pass", "pass", "ready"):
        tab.type(line)
    check("Buzz for Red")
    tab.solve(6)
    check("Who got it first?")
    tab.press("Blue")
    check("Blue wins!")


def test_a_board_game_and_practice(tab, check):
    tab.start("board", seconds=600)
    for hand in ((0, 1, 2), (3, 4, 5), (6, 7, 8), (9, 10, 11)):
        tab.type("ready")
        tab.solve(*hand)
    tab.type("ready")
    check("Card 4: To come")
    tab.solve(0, 1, 2, 3)
    check("Play four cards")
    tab.press("Save and leave")
    tab("[name=game][value=practice]").check()
    check("is unfinished", "#unfinished")
    tab.start("practice")
    for line in ("show me", "hint", "hint", PUZZLES[1]):
        tab.type(line)
    check("The first word")
    tab.press("Quit")
    check("Round over")
