"""Solo practice in the live view."""

from madgab_voice.session.practice import PracticeView
from madgab_voice.ui.terminal.scene import Scene
from madgab_voice.ui.terminal.text import FAINT, GOOD, NEAR, Line, countdown, headline, middle, paragraph


def practice_title(view: PracticeView) -> str:
    return f"Practice · card {view.number} · solved {view.solved}"


def draw_practice(view: PracticeView, scene: Scene, width: int, height: int) -> list[Line]:
    if last := scene.last_answer:
        above = paragraph(f'"{last.puzzle}" is "{last.answer}"', GOOD if last.solved else "", width)
    else:
        above = paragraph("Say it aloud until you hear a phrase. Then say the phrase.", FAINT, width)
    below = countdown(view.seconds_left, view.seconds, width)
    room = height - 1 - len(above) - len(below)
    if view.puzzle is None:
        stage = headline("Paused" if view.paused else "Done", NEAR, width, room)
    else:
        stage = headline(view.puzzle, "", width, room)
    return [[], *above, *middle(stage, room), *below]
