"""Solo practice in the live view: the last card's answer, the puzzle, then hints and coaching."""

from madgab_voice.session.practice.views import DEFAULT_PLAYER, LinedUp, PracticeView
from madgab_voice.ui.terminal.scene import Scene
from madgab_voice.ui.terminal.text import (
    BOLD,
    FAINT,
    GOOD,
    INFO,
    NEAR,
    Line,
    countdown,
    headline,
    middle,
    paragraph,
    table,
)

_MODES = {"untimed": "Practice", "sprint": "Sprint", "daily": "Daily set"}


def practice_title(view: PracticeView) -> str:
    parts = [
        _MODES[view.mode],
        f"card {view.number}" + (f" of {view.total}" if view.total else ""),
        f"solved {view.solved}",
        view.player if view.player != DEFAULT_PLAYER else "",
    ]
    return " · ".join(filter(None, parts))


def draw_practice(view: PracticeView, scene: Scene, width: int, height: int) -> list[Line]:
    above = _last_card(scene, width)
    below = [*_advice(view, width), *countdown(view.seconds_left, view.seconds, width)]
    room = height - 1 - len(above) - len(below)
    return [[], *above, *middle(_stage(view, width, room), room), *below]


def _stage(view: PracticeView, width: int, height: int) -> list[Line]:
    if view.summary:
        title, style, told = f"{view.solved} solved", GOOD, paragraph(view.summary.message, "", width)
    elif view.puzzle is None:
        title, style, told = "Paused", NEAR, paragraph('Say "resume" to go on.', "", width)
    else:
        tags = [
            view.difficulty,
            "missed before" if view.returning else "",
            f"{view.streak} in a row" if view.streak > 1 else "",
            f"hints left: {view.hints_left}" if view.hints else "",
        ]
        title, style, told = view.puzzle, "", paragraph(" · ".join(filter(None, tags)), FAINT, width)
    return [*headline(title, style, width, height - len(told)), *told]


def _advice(view: PracticeView, width: int) -> list[Line]:
    if view.puzzle is None:
        return []
    return [*paragraph(" ".join(view.hints), INFO, width), *paragraph(view.coaching or "", NEAR, width)]


def _last_card(scene: Scene, width: int) -> list[Line]:
    if (last := scene.last_answer) is None:
        return []
    told = paragraph(f'"{last.puzzle}" is "{last.answer}"', GOOD if last.solved else "", width)
    return told + (_lined_up(scene.lined_up, width) if scene.lined_up else [])


def _lined_up(lined_up: LinedUp, width: int) -> list[Line]:
    rows = (
        ("You read", INFO, [column.puzzle_sounds for column in lined_up.columns]),
        ("Listen for", INFO, [column.answer_sounds for column in lined_up.columns]),
        ("The answer", BOLD, [column.word for column in lined_up.columns]),
    )
    cells = [[[(FAINT, label)], *([(style, text)] for text in texts)] for label, style, texts in rows]
    return table(cells, width) or paragraph(lined_up.message, INFO, width)
