from playwright.sync_api import expect

from tests.support.mirror import stalled_download
from tests.web.party import CARDS, PUZZLES

DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def test_a_dropped_deck_is_read_and_its_categories_chosen(tab):
    tab.sees("12 cards", "#deck-name")
    tab.page.evaluate(DROP, ["empty.txt", ""])
    tab.sees("empty.txt", "#deck-remarks")
    tab.sees("12 cards", "#deck-name")

    rows = [f"{p};{a};{'Late' if n > 5 else 'Early'}" for n, (p, a) in enumerate(CARDS.items())]
    tab.page.evaluate(DROP, ["ours.csv", "\r\n".join(["Puzzle;Answer;Category", *rows, "no answer;;Late"])])
    tab.sees("12 cards in ours.csv", "#deck-name")
    tab.sees("1 row left out", "#deck-remarks")
    tab.page.get_by_label("Late").check()
    tab.start()
    tab.press("Ready!")
    tab.sees(PUZZLES[6])
    tab.press("Save and leave")
    tab.press("Use the built-in deck")
    tab.sees("the built-in deck", "#deck-name")


def test_a_bad_choice_is_explained_and_saves_no_game(tab, home):
    tab.fill(players2="Ann")
    tab.press("Start")
    tab.sees('The name "Ann" is used twice', "#trouble")
    assert not list(home.glob("saves/*.jsonl"))
    tab.start(players1="", players2="")
    tab.sees("Stealer Blue")


def test_a_download_shows_its_progress_then_the_weaker_judge_stands_in(serve, visit):
    with stalled_download() as (env, break_off):
        tab = visit(serve("--mic", "browser", env=env))
        expect(tab("#download")).to_have_attribute("value", "25")
        tab.start()
        tab.press("Ready!")
        tab.solve(0)
        tab.scores(1, 0)
        break_off()
        tab.press("Settings")
        tab.sees("a weaker judge", "#microphone")


def test_with_no_model_and_no_microphone_the_page_says_so_and_takes_typing(serve, visit, tmp_path):
    tab = visit(serve("--mic", "browser", "--model", tmp_path / "missing"))
    tab.sees("there is no such folder or zip", "#microphone")
    tab.sees("then try again", "#microphone")
    tab.sees("type instead", "#ear")
    tab.start()
    tab.press("Ready!")
    tab.solve(0)
    tab.scores(1, 0)
