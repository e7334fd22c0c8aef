"""From the judge's decision to the verdict drawn in Chromium: `python -m benchmarks.page`.

The browser's microphone plays the demo recording over and over to a real game. A verdict's time starts when
the session is handed the judged guess, takes in saving the move, and ends once the browser has rendered the
frame that shows it. The display's own delay is not in it.
"""

import argparse
import os
import shutil
import statistics
import sys
import tempfile
import threading
import time
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import numpy as np
from playwright.sync_api import Page, sync_playwright

from madgab_voice.cards.decks import Deck
from madgab_voice.rules.effects import Judged
from madgab_voice.session.activity import Announcements
from madgab_voice.session.game import GameActivity
from madgab_voice.session.hearing import Guess
from madgab_voice.speech.demo import DEMO_CARD, demo_blocks
from madgab_voice.speech.files import write_wav
from madgab_voice.ui.web.party import Options, Party
from madgab_voice.ui.web.server import listen, make_server

TARGET_MS = 50

# A message posted from an animation frame arrives once that frame has been rendered.
_WATCH = """() => {
    window.shown = [];
    new MutationObserver(() => {
        const changed = Date.now();
        requestAnimationFrame(() => {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => shown.push([changed, Date.now()]);
            port2.postMessage(0);
        });
    }).observe(document.querySelector("#flash"), { childList: true });
}"""


def _play(page: Page, decided: list[int], verdicts: int) -> list[tuple[int, int]]:
    """Milliseconds from each decision to the change in the page, and to its rendering."""
    page.locator("body[data-ear=listening]").wait_for()
    page.locator("summary").click()
    page.locator("[name=in_order]").check()
    page.locator("[name=seconds]").fill("3600")
    page.get_by_role("button", name="Start", exact=True).click()
    page.evaluate(_WATCH)
    give_up = time.monotonic() + 30 * verdicts
    while len(decided) < verdicts:
        if time.monotonic() > give_up:
            sys.exit(f"Only {len(decided)} verdicts came.")
        page.evaluate("""() => document.querySelector("[data-key=main]")?.click()""")
        page.wait_for_timeout(1000)
    shown = page.evaluate("shown")
    return [
        next((changed - at, drawn - at) for changed, drawn in shown if changed >= at)
        for at in decided[:verdicts]
    ]


def _measure(folder: Path, verdicts: int) -> list[tuple[int, int]]:
    write_wav(folder / "demo.wav", np.concatenate(list(demo_blocks())))
    flags = [
        "--disable-background-networking",
        "--disable-gpu",
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={folder / 'demo.wav'}",
    ]
    cards = tuple(replace(DEMO_CARD, hint=str(n)) for n in range(300))
    party = Party(Options(deck=Deck("the demo", cards, ()), route="browser"), print)
    decided: list[int] = []
    take_guess = GameActivity.guess

    def timed(game: GameActivity, guess: Guess, now: float) -> Announcements:
        at = int(time.time() * 1000)
        announcements = take_guess(game, guess, now)
        if any(isinstance(each, Judged) for each in announcements):
            decided.append(at)
        return announcements

    with listen(0) as listener, patch.object(GameActivity, "guess", timed), sync_playwright() as playwright:
        port = listener.getsockname()[1]
        server = make_server(party, port)
        serving = threading.Thread(target=server.run, args=([listener],))
        party.open()
        serving.start()
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
            page = browser.new_page(viewport={"width": 1920, "height": 1080})
            page.goto(f"http://127.0.0.1:{port}/")
            return _play(page, decided, verdicts)
        finally:
            server.should_exit = True
            serving.join()
            party.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--verdicts", type=int, default=40)
    verdicts = parser.parse_args().verdicts
    if not os.environ.get("MADGAB_MODEL"):
        sys.exit("Set MADGAB_MODEL to a Vosk model's folder.")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MADGAB_HOME"] = folder
        changed, drawn = zip(*_measure(Path(folder), verdicts), strict=True)
    for name, times in (("in the page", changed), ("rendered", drawn)):
        median, high = statistics.median(times), np.percentile(times, 95)
        print(f"{name:12} median {median:.0f} ms, 95th percentile {high:.0f} ms, worst {max(times)} ms")
    print(f"{sum(each <= TARGET_MS for each in drawn)} of {verdicts} were rendered within {TARGET_MS} ms.")


if __name__ == "__main__":
    main()
