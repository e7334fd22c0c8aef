import signal

from playwright.sync_api import expect

from tests.web.party import ANSWERS, PUZZLES, write_deck

MARKUP = '<img src=x onerror="alert(1)">'


def answers_sent(tab):
    return [answer for answer in ANSWERS if any(answer in message.lower() for message in tab.received)]


def test_an_answer_is_sent_only_when_peeked_at_or_revealed(serve, visit):
    served = serve("--typed")
    room, coach = visit(served), visit(served)
    room.start(seconds=0)
    room.press("Ready!")
    room.type("polar beer")
    room.sees("Close", "#flash")
    room.solve(0)
    coach.sees(PUZZLES[1])
    assert answers_sent(coach) == []

    coach("#peek").hover()
    coach.page.mouse.down()
    coach.sees(ANSWERS[1], "#peeked")
    coach.page.mouse.up()
    expect(coach("#peeked")).to_be_empty()
    coach.press("Pass")
    coach.sees(PUZZLES[2])
    coach.press("Pass")
    room.press("Steal!")
    room.sees("say the answers")
    assert answers_sent(room) == []
    assert answers_sent(coach) == [ANSWERS[1]]

    room.press("Pass")
    expect(room(".answer")).to_have_text(ANSWERS[:3])
    assert answers_sent(room) == ANSWERS[:3]


def test_each_revealed_card_can_be_overruled_and_that_undone(tab):
    tab.start(seconds=0)
    tab.press("Ready!")
    tab.solve(0, 1, 2)
    tab.scores(3, 0)
    tab.press(f"Take back: {ANSWERS[0]}")
    tab.scores(2, 0)
    tab.press(f"Give to Blue: {ANSWERS[1]}")
    tab.scores(1, 1)
    tab.press(f"Void: {ANSWERS[2]}")
    expect(tab(".result")).to_have_text(["Missed", "Stolen by Blue", "Void"])
    tab.press("Undo")
    tab.scores(1, 1)


def test_time_runs_out_with_a_sound_and_its_visible_twin(tab):
    tab.page.evaluate(
        """() => {
            window.tones = [];
            OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
                apply: (start, tone, at) => (tones.push(tone.frequency.value), start.apply(tone, at)),
            });
        }"""
    )
    tab.start(seconds=4)
    tab.press("Ready!")
    tab.sees("hurry!", "#clock")
    tab.sees("Time is up!", "#flash")
    expect(tab("#stage .puzzle")).to_have_text(PUZZLES[:3])
    assert tab.page.evaluate("tones")[-4:] == [1568, 1397, 1175, 988]  # a tick, then time up
    assert tab("#said p").count() <= 4  # events, and not every tick


def test_the_clock_stops_while_no_page_watches(serve, visit):
    served = serve("--typed")
    first, second = visit(served), visit(served)
    first.start(seconds=300)
    first.press("Ready!")
    first.solve(0)
    first.scores(1, 0)
    first.page.close()
    second.solve(1)
    second.scores(2, 0)
    assert not any(frame["view"].get("paused") for frame in second.frames)
    second.page.close()

    third = visit(served)
    third.sees(PUZZLES[2])
    third.scores(2, 0)
    assert "unpaused" in [told["what"]["event"] for frame in third.frames for told in frame["told"]]


def test_a_stopped_game_is_offered_and_resumed_with_its_time(serve, visit):
    served = serve("--typed")
    tab = visit(served)
    tab.start(seconds=300)
    tab.press("Ready!")
    tab.solve(0)
    tab.scores(1, 0)
    served.stop(signal.SIGINT)
    tab.sees("The game has stopped", "#offline")

    serve("--typed", "--port", served.port)
    tab.sees("Red 1 · Blue 0", "#unfinished")
    tab.press("Resume it")
    tab.press("Resume")
    tab.sees(PUZZLES[1])
    assert 200 < tab.frames[-1]["view"]["seconds_left"] < 300


def test_markup_in_names_and_cards_stays_text(tab, tmp_path):
    cards = {
        f"{MARKUP} {puzzle}": f"<b>{answer}</b>" for puzzle, answer in zip(PUZZLES, ANSWERS, strict=True)
    }
    tab.sees("12 cards", "#deck-name")
    tab("#deck-file").set_input_files(write_deck(tmp_path / "<img>.tsv", cards))
    tab.sees("<img>.tsv", "#deck-name")
    tab.start(team1=MARKUP, players1="<script>alert(1)</script>, Bo", seconds=0)
    tab.sees(MARKUP, "#plates")
    tab.sees("<script>alert(1)</script>")
    tab.press("Ready!")
    tab.sees(MARKUP, "#stage .puzzle")
    for _ in range(4):
        tab.type("pass")
    tab.sees(f"<b>{ANSWERS[0]}</b>")
    tab.press("Save and leave")
    tab.sees(MARKUP, "#unfinished")
    expect(tab("body img, body script, .answer b")).to_have_count(0)


def test_three_players_by_keyboard_alone_and_shortcuts_turned_off(tab):
    keys = tab.page.keyboard
    tab("[name=game]:checked").focus()
    for key in ("ArrowRight", "ArrowRight", "Tab", "Tab", "Tab", "C", "y", "Enter"):
        keys.press(key)
    tab.scores(0, 0, 0)
    keys.press("Space")
    tab.sees("Card 1: Up now")
    keys.down("k")
    tab.sees("The answer is", "#peeked")
    answer = tab("#peeked").text_content().removeprefix("The answer is ")
    keys.up("k")
    keys.press("t")
    keys.type(answer)
    keys.press("Enter")
    tab.scores(1, 0, 0)
    keys.press("Escape")
    keys.press("n")
    tab.sees("Card 2: Passed")

    tab.button("Settings").press("Enter")
    tab.sees("Paused")
    tab("[name=shortcuts]").press("Space")
    tab.reload()
    tab.button("Resume").press("Enter")
    tab.sees("Card 3: Up now")
    keys.press("n")
    tab.button("Pause").press("Enter")
    tab.button("Resume").press("Enter")
    tab.sees("Card 3: Up now")


def test_practice_gives_hints_and_lines_up_a_card(tab):
    tab.start("practice", player="Ann")
    tab.sees("Ann", "#plates")
    tab.press("Hint")
    tab.sees("2 words")
    tab.type(PUZZLES[0])
    tab.sees("reading it", "#flash")
    assert answers_sent(tab) == []
    tab.press("Show me")
    expect(tab(".lined-up tr:last-child td")).to_have_text(["polar", "bear"])
    tab.solve(1)
    tab.sees(ANSWERS[1], ".last-card")
    tab.press("Quit")
    tab.sees("1 of 2 solved")
    tab.press("New round")
    expect(tab("#setup")).to_be_visible()
