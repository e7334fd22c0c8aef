"""The page for those who play with one switch, by voice alone, or with a screen reader."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from madgab_voice.session.settings import change_settings, everyones_settings
from tests.support.loudspeaker import Overheard, wait_until
from tests.support.speech import save, script
from tests.web.party import CARDS, LAPTOP, NARROW, PUZZLES, write_deck
from tests.web.test_every_state import AUDIT, OVERFLOW

# In the page, so that a busy machine cannot make the press late.
PRESS_AT = """(wanted) => new Promise((done) => {
    const press = () => document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));
    const look = () => document.querySelector("[aria-current=true]")?.textContent === wanted
        ? done(press()) : setTimeout(look, 10);
    look();
})"""


def audit(tab):
    tab.page.evaluate(Axe().axe_script)
    for (width, height), scheme in ((NARROW, "dark"), (LAPTOP, "light")):
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.page.emulate_media(color_scheme=scheme)
        tab(f"html[data-theme={scheme}]").wait_for()
        tab.page.evaluate("() => new Promise(requestAnimationFrame)")
        assert tab.page.evaluate(OVERFLOW) + tab.page.evaluate(AUDIT) == []


def test_settings_are_saved_and_apply_to_that_player(tab):
    tab.press("Settings")
    tab("[name=whose]").fill("Player 1")
    tab("[name=own_time]").fill("0.5")
    tab.press("Save")
    tab.sees("1 to 10 times", "#needs-result")
    tab("[name=own_time]").fill("3")
    tab("[name=own_push_to_talk]").check()
    tab.press("Save")
    tab.sees("Saved for Player 1", "#needs-result")
    audit(tab)
    assert [(each.player, each.time) for each in everyones_settings()] == [("Player 1", 3)]
    tab.press("Close")
    expect(tab.button("Talk")).to_be_visible()
    tab.start("players")
    tab.sees("180 seconds")
    tab.press("Ready!")
    tab.press("Spell")
    tab.sees("bowl: B O W L.", "#access-note")
    tab.press("Talk")
    expect(tab.button("Talk")).to_have_attribute("aria-pressed", "true")
    audit(tab)
    for line in ("pass", "pass", "pass"):
        tab.type(line)
    tab.sees("60 seconds")
    expect(tab.button("Talk")).to_be_visible()
    audit(tab)


def test_one_switch_starts_a_round_and_writes_a_guess(serve, visit):
    change_settings("You", {"scan": True, "pace": 0.5})
    tab = visit(serve("--typed"))

    def choose(*choices):
        tab.sees("Press Enter", "#scan")
        tab.page.keyboard.press("Enter")
        for choice in choices:
            tab.page.evaluate(PRESS_AT, choice)

    choose("practice")
    expect(tab("#play")).to_be_visible()
    choose("guess", "E T A O I", "T")
    tab.sees("t_", "#scan")
    tab.page.evaluate(PRESS_AT, "send")
    tab.sees("Not that", "#flash")
    tab.page.keyboard.press("Space")
    tab.sees("play it back", "#scan")
    audit(tab)


def test_by_voice_from_the_set_up_to_quitting(serve, visit, microphone, with_model, tmp_path):
    change_settings("You", {"speed": 2.5})
    served = serve("--accessible", env=microphone.env)
    tab = visit(served)

    def say(words):
        def is_heard():
            tab.page.evaluate("0")  # so that frames are taken in
            return len(tab.frames) > 10 and not any(f["sounding"] or f["told"] for f in tab.frames[-10:])

        wait_until(is_heard)
        microphone.play(save(tmp_path / f"{len(tab.frames)}.wav", script(0.2, words, voice="rms")))

    expect(tab("#ear-text")).to_have_text("Listening")
    audit(tab)
    say("two players")
    with Overheard(microphone) as overheard:
        overheard.wait_for_sound()
    tab.sees("Turn 1")
    for farewell in ("#setup", "#offline p"):
        say("quit")
        tab.sees("Quit?", "#access-note")
        say("yes")
        expect(tab(farewell)).to_be_visible()
    assert served.process.wait(60) == 0


def test_the_reader_and_progress_are_offered(serve, visit, no_sound_card):
    tab = visit(serve("--typed", env=no_sound_card))
    tab.start("practice")
    tab.solve(0)
    tab.type("show me")
    tab.sees(PUZZLES[2])
    tab.press("Save and leave")
    tab.press("See progress")
    tab.sees("1 of 2 cards solved", "#progress")
    audit(tab)
    tab.press("Close")
    tab.fill("board")
    tab("[name=reader]").check()
    tab.press("Start")
    tab.sees("The computer reads")


def test_options_from_the_menu_fill_the_form_and_the_switch_stays_in_the_game(serve, visit, home):
    change_settings("You", {"scan": True, "pace": 0.5})
    (home / "decks").mkdir()
    write_deck(home / "decks" / "ours.tsv", dict(list(CARDS.items())[:7]))
    tab = visit(serve("--typed"))
    tab.sees("Press Enter", "#scan")
    tab.page.keyboard.press("Enter")
    tab.page.evaluate(PRESS_AT, "options")
    tab.sees("Options. Say players", "#access-note")
    audit(tab)
    tab.press("Switch")
    tab.page.evaluate(PRESS_AT, "category")
    tab.sees("This deck has no categories. Options.", "#access-note")
    names = ("players", "new name", "ann", "new name", "bo", "finished")
    for line in (*names, "timers", "ann", "double time", "length", "five points", "deck", "ours", "go back"):
        tab("#sample-guess").fill(line)
        tab("#sample-guess").press("Enter")
    tab.sees("7 cards", "#deck-name")
    expect(tab("[name=players2]")).to_have_value("Bo")
    expect(tab("[name=points]")).to_have_value("5")
    tab.press("Switch")
    tab.page.evaluate(PRESS_AT, "two players")
    tab.sees("120 seconds")
    tab.sees("Press Enter", "#scan")


def test_a_game_chosen_with_a_switch_keeps_its_players_settings(serve, visit):
    change_settings("You", {"scan": True, "pace": 0.5, "time": 3})
    tab = visit(serve("--typed"))
    tab.sees("Press Enter", "#scan")
    tab.press("Switch")
    tab.page.evaluate(PRESS_AT, "classic game")
    tab.sees("180 seconds")
    tab.press("Switch")
    tab.page.evaluate(PRESS_AT, "ready")
    expect(tab.button("Pass")).to_be_visible()
