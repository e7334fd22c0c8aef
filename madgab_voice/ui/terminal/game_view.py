"""A game in the live view: scores, roles, the board, and a stage for whatever the phase needs."""

import itertools

from madgab_voice.rules import View
from madgab_voice.rules.effects import Reveal, RevealedCard
from madgab_voice.rules.layout import SPACE_NAMES
from madgab_voice.rules.views import TeamView
from madgab_voice.ui.terminal.board import draw_board, legend, team_style
from madgab_voice.ui.terminal.text import (
    BAD,
    BOLD,
    FAINT,
    GOOD,
    NEAR,
    Line,
    centred,
    countdown,
    flowed,
    headline,
    middle,
    paragraph,
    shortened,
    table,
    wrapped,
)
from madgab_voice.ui.wording import SPACE_MEANINGS

_RESULT_MARKS = {
    "open": (FAINT, "○"),
    "solved": (GOOD, "✓"),
    "stolen": (NEAR, "✓"),
    "passed": (FAINT, "»"),
    "missed": (BAD, "✗"),
    "discarded": (BAD, "✗"),
    "void": (FAINT, "-"),
}
_ROOMY = 17  # lines in which the board's legend leaves enough for the stage
_LEAST_FOR_BOARD = 11
_SMALL_TITLE = 4


def game_title(view: View) -> str:
    goal = {"board": "Board game", "three_players": f"Turns each: {view.target}"}
    turn = "tie-break" if view.tie_break else "last turn" if view.last_turn else f"turn {view.turn}"
    return f"{goal.get(view.format, f'Playing to {view.target}')} · {'over' if view.outcome else turn}"


def draw_game(view: View, width: int, height: int) -> list[Line]:
    above = (
        [[], _scores(view, width)] if height >= _ROOMY and view.format != "board" else [_scores(view, width)]
    )
    if view.format == "board" and height >= _LEAST_FOR_BOARD:
        above += draw_board(view, width)
        above += legend(view, width) if view.phase == "ready" and height >= _ROOMY else []
    below = [] if view.outcome else _roles(view, width)
    if view.phase in ("solving", "which_team", "stealing"):
        below += countdown(view.seconds_left, view.seconds, width)
    room = height - len(above) - len(below)
    return [*above, *middle(_stage(view, width, room), room), *below]


def _scores(view: View, width: int) -> Line:
    share = width // len(view.teams)
    line = [part for team in view.teams for part in [*_score(view, team, share), ("", "   ")]]
    return centred(line[:-1], width)


def _score(view: View, team: TeamView, width: int) -> Line:
    style, playing = team_style(view, team.name), team.name in view.playing
    score = f" {team.score}" + (f" +{team.won}" if view.format == "board" and team.won else "")
    name = shortened(team.name, max(3, width - len(score) - 7))
    return [(style, "▶" if playing else " "), (f"{style} reverse" if playing else style, f" {name}{score} ")]


def _roles(view: View, width: int) -> list[Line]:
    roles = view.roles
    named = {
        "Coach": roles.coach,
        "Reader": "the program" if view.program_reads else roles.reader,
        "Cards": roles.dealer,
    }
    items: list[Line] = [[_RESULT_MARKS[card.result] for card in view.hand]] if view.hand else []
    if view.space and view.phase == "solving":
        items.append([(NEAR, SPACE_NAMES[view.space])])
    if view.phase in ("ready", "solving"):
        items += [[(FAINT, f"{role}: "), (BOLD, shortened(who, 20))] for role, who in named.items() if who]
    if roles.stealer:
        look_away = [("", " "), (f"{NEAR} reverse", " look away! ")] if view.look_away else []
        items.append([(FAINT, "Stealer: "), (BOLD, shortened(roles.stealer, 20)), *look_away])
    if view.buzzed:
        items.append([(f"{team_style(view, view.buzzed)} reverse", f" {shortened(view.buzzed, 20)} buzzed ")])
    return [centred(line, width) for line in flowed(items, width - 2, "   ")]


def _stage(view: View, width: int, height: int) -> list[Line]:
    if view.phase in ("ready", "over"):
        return _between_turns(view, width, height)
    if view.phase == "which_team":
        asked = paragraph(f"Who got it? Say {', '.join(view.playing)} or both.", BOLD, width)
        return [*headline("Which team?", NEAR, width, height - len(asked)), *asked]
    if view.paused and view.phase != "steal_ready":
        told = paragraph('Say "resume" or "ready" to go on.', "", width)
        return [*headline("Paused", NEAR, width, height - len(told)), *told]
    if view.phase == "solving":
        claim = view.claim == "always"
        told = paragraph('Spoken guesses begin "the answer is"', FAINT, width) if claim and height > 4 else []
        return [*headline(view.puzzles[0], "", width, height - len(told)), *told]
    return _steal(view, width, height)


def _between_turns(view: View, width: int, height: int) -> list[Line]:
    told: list[Line] = []
    if view.outcome:
        title, style = f"{view.outcome.winner} wins!", team_style(view, view.outcome.winner)
    else:
        title = "Tie-break!" if view.tie_break else f"{view.team} to play"
        style = NEAR if view.tie_break else team_style(view, view.team)
        if view.space:
            told += paragraph(f"{SPACE_NAMES[view.space]}! {SPACE_MEANINGS[view.space]}", NEAR, width)
        if view.tie_break:
            told += paragraph(
                f"One card for {' and '.join(view.playing)}. First to solve it wins.", "", width
            )
        told += paragraph(f'{"Paused. " if view.paused else ""}Say "ready".', BOLD, width)
    reveal = _reveal(view.reveal, width) if view.reveal else []
    gap: list[Line] = [[]] if reveal and height > len(reveal) + len(told) + 1 else []
    return [*reveal, *gap, *headline(title, style, width, height - len(reveal + gap + told)), *told]


def _reveal(reveal: Reveal, width: int) -> list[Line]:
    rows = [_revealed(card) for card in reveal.cards]
    return table(rows, width) or [[("", " "), *line] for row in rows for line in _run_on(row, width - 2)]


def _run_on(cells: list[Line], width: int) -> list[Line]:
    return flowed(
        (line for cell in cells for style, text in cell for line in wrapped(text, style, width)), width
    )


def _revealed(card: RevealedCard) -> list[Line]:
    style, mark = _RESULT_MARKS[card.result]
    teams = " and ".join(shortened(team, 12) for team in card.teams)
    result = {"solved": teams, "stolen": f"stolen by {teams}"}.get(card.result, card.result)
    return [[(style, f"{mark} "), ("", card.puzzle)], [(FAINT, "= "), (BOLD, card.answer)], [(style, result)]]


def _steal(view: View, width: int, height: int) -> list[Line]:
    team = view.playing[0]
    told = paragraph(f"{view.hidden} to steal from memory", NEAR, width) if view.hidden else []
    if view.phase == "steal_ready":
        timer = f" for {view.seconds:g} seconds" if view.seconds else ""
        told += paragraph(
            f'{view.roles.stealer or team}: say "ready" to steal{timer}, or "pass".', BOLD, width
        )
    elif len(view.puzzles) + view.hidden > 1:
        told += paragraph("Answer in any order.", "", width)
    if not view.puzzles:
        return [*headline("Steal!", team_style(view, team), width, height - len(told)), *told]
    each = (height - len(told) - 1) // len(view.puzzles)
    plain = [paragraph(puzzle, BOLD, width) for puzzle in view.puzzles]
    large = [headline(puzzle, "", width, each) for puzzle in view.puzzles]
    if all(len(lines) > len(least) for lines, least in zip(large, plain, strict=True)):
        return [*itertools.chain(*large), [], *told]
    below = [[], *itertools.chain(*plain), [], *told]
    return [
        *headline("Steal!", team_style(view, team), width, min(_SMALL_TITLE, height - len(below))),
        *below,
    ]
