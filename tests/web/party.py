"""A running `madgab party`, and a browser's tab on it."""

import json
import os
import re
import shutil
import signal
import subprocess
import tempfile

from playwright.sync_api import expect

from tests.support.command import MADGAB

WAIT_MS = 60_000
TV, LAPTOP, NARROW = (1920, 1080), (1366, 768), (360, 740)
FLAGS = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
]

CARDS = {
    "Bowl Herb Hair": "polar bear",
    "Thug Ran Can Yawn": "the grand canyon",
    "Grey Twitch Ark": "great white shark",
    "Mack A Row Knee Inch Ease": "macaroni and cheese",
    "Nigh Hag Ruff Halls": "niagara falls",
    "Bed Hurl Eight Then Ever": "better late than never",
    "Goal Den Writ Reefer": "golden retriever",
    "Pea Nub Utter Angel Lee": "peanut butter and jelly",
    "Prank Dismay Expert Fact": "practice makes perfect",
    "Chalk Let Ship Could Keys": "chocolate chip cookies",
    "Ever Reek Loud Hazel Silk Fur Lie Ning": "every cloud has a silver lining",
    "Thus That Chew Awful Liver Tea": "the statue of liberty",
}
PUZZLES, ANSWERS = list(CARDS), list(CARDS.values())

expect.set_options(timeout=WAIT_MS)


def write_deck(path, cards=CARDS):
    path.write_text("puzzle\tanswer\n" + "".join(f"{p}\t{a}\n" for p, a in cards.items()), encoding="utf-8")
    return path


def launch(playwright, *flags, env=None):
    """With the `env` of a virtual microphone, the browser hears it and plays into it."""
    return playwright.chromium.launch(
        ignore_default_args=["--mute-audio"] if env else [],
        executable_path=shutil.which("chromium"),
        args=[*FLAGS, *flags],
        env={**os.environ, **(env or {})},
    )


class Served:
    def __init__(self, *arguments, env=None):
        self._errors = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115
        self.process = subprocess.Popen(
            [MADGAB, *map(str, arguments)],
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
        )
        self.address = self.process.stdout.readline().strip()
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/", self.address), self.errors
        self.port = int(self.address.rstrip("/").rsplit(":", 1)[1])

    @property
    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        try:
            assert self.process.wait(WAIT_MS / 1000) == 0, self.errors
        finally:
            self.process.kill()
        assert "Traceback" not in self.errors and "this is a bug" not in self.errors, self.errors


class Tab:
    """`received` is every message from the socket, and `faults` every error in the page."""

    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.set_default_timeout(WAIT_MS)
        self.received, self.faults, self.fetched = [], [], []
        self.page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda m: self.received.append(m))
        )
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._logged)
        self.page.on("request", lambda request: self.fetched.append(request.url))
        self.page.goto(address)
        self._wait_for_a_screen()

    def reload(self):
        self.page.reload()
        self._wait_for_a_screen()

    def _wait_for_a_screen(self):
        """Keys and files that come before the first frame are lost, as there is nothing to take them."""
        expect(self("#setup:visible, #play:visible")).to_have_count(1)

    def _logged(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def __call__(self, selector, **filters):
        return self.page.locator(selector, **filters)

    @property
    def frames(self):
        return [message for message in map(json.loads, self.received) if message["type"] == "frame"]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def sees(self, text, where="#stage"):
        """On the screen: the page fills some parts before it shows them, and takes no input until then."""
        expect(self(where).filter(visible=True)).to_contain_text(text)

    def scores(self, *scores):
        expect(self(".score b")).to_have_text([str(score) for score in scores])

    def fill(self, game="classic", **fields):
        self(f"[name=game][value={game}]").check()
        if self("details").get_attribute("open") is None:
            self("summary").click()
        self("[name=in_order]").check()
        if game in ("classic", "board"):
            fields = {"players1": "Ann, Bo", "players2": "Cy, Di", **fields}
        for name, value in fields.items():
            self(f"[name={name}]").fill(str(value))

    def start(self, game="classic", **fields):
        self.fill(game, **fields)
        self.press("Start")
        expect(self("#play")).to_be_visible()

    def type(self, line):
        self("#guess").fill(line)
        self("#guess").press("Enter")

    def solve(self, *places):
        for place in places:
            self.sees(PUZZLES[place], "#stage .puzzles")
            self.type(ANSWERS[place])

    def solve_hidden(self, place):
        self.sees("say the answers")
        self.type(ANSWERS[place])
