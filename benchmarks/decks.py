"""CPU seconds to read decks of growing size, and awkward files: `python -m benchmarks.decks`."""

import argparse
import io
import json
import os
import random
from collections.abc import Callable, Sequence

from madgab_voice.cards.decks import builtin_deck, parse_deck
from madgab_voice.errors import InputError

Pairs = Sequence[tuple[str, str]]

_PARTS = (
    ("high dance seek", "hide and seek"),
    ("thee earl leap heard", "the early bird"),
    ("up ease off kay ache", "a piece of cake"),
    ("mow tore buy kit", "motorbike it"),
    ("sand which is", "sandwiches"),
    ("hap pea birth hay", "happy birthday"),
    ("paw keep pine", "porcupine"),
    ("wall cup ark", "walk a park"),
    ("goo dove tern noon", "good afternoon"),
    ("lie broom airy", "library"),
)


def _pairs(count: int) -> Pairs:
    """Long cards of four parts each, so that few repeat and no cache flatters the result."""
    chance = random.Random(0)
    chosen = (chance.sample(_PARTS, 4) for _ in range(count))
    return [(" ".join(p for p, _ in parts), " ".join(a for _, a in parts)) for parts in chosen]


def _lines(form: str, pairs: Pairs) -> bytes:
    return "".join(form.format(p=p, a=a, n=n) for n, (p, a) in enumerate(pairs, 1)).encode()


def _xlsx(pairs: Pairs) -> bytes:
    import openpyxl  # type: ignore[import-untyped, unused-ignore]

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in (("puzzle", "answer"), *pairs):
        sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


FORMATS: dict[str, Callable[[Pairs], bytes]] = {
    "CSV": lambda pairs: b"puzzle,answer\n" + _lines('"{p}","{a}"\n', pairs),
    "TSV, no header": lambda pairs: _lines("{a}\t{p}\n", pairs),
    "xlsx": _xlsx,
    "JSON": lambda pairs: json.dumps([{"front": p, "back": a} for p, a in pairs]).encode(),
    "numbered list": lambda pairs: _lines("{n}. {p} - {a}\n", pairs),
    "alternating lines": lambda pairs: _lines("{p}\n{a}\n", pairs),
    "answer key": lambda pairs: _lines("{n}. {p}\n", pairs) + b"Answers\n" + _lines("{n}. {a}\n", pairs),
    "one line": lambda pairs: _lines("{p},{a};", pairs),
}
# Each is repeated to fill a file: the shapes that make patterns and searches quadratic.
AWKWARD = (
    "a", " ", '"', "'", "(", "a,", "a - ", "1. ", "*", "_", "\\", '"a\n', "1. a\n", "# a\n", "Hint: a\n",
    "a, b - c: d (e) / f = g; h\n", "puzzle,answer\n", '{"a":"b"}', "/*",
)  # fmt: skip


def _cpu_seconds() -> float:
    return sum(os.times()[:4])  # with the process that opens workbooks


def _read(data: bytes) -> tuple[float, int]:
    start = _cpu_seconds()
    try:
        count = len(parse_deck(data, "deck").cards)
    except InputError:
        count = 0
    return _cpu_seconds() - start, count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=100_000, help="cards in the larger deck")
    parser.add_argument("--bytes", type=int, default=400_000, help="bytes in the larger awkward file")
    options = parser.parse_args()
    start = _cpu_seconds()
    print(f"built-in deck: {len(builtin_deck().cards)} cards in {_cpu_seconds() - start:.2f} s")
    _read(FORMATS["TSV, no header"](_pairs(10)))  # loads the dictionary and the language model
    print(f"\n{'cards':20}{options.cards // 10:>10,}{options.cards:>10,}")
    for name, write in FORMATS.items():
        (small, _), (large, count) = (_read(write(_pairs(n))) for n in (options.cards // 10, options.cards))
        missing = f"  read only {count}" if count != options.cards else ""
        print(f"{name:20}{small:10.2f}{large:10.2f}{missing}", flush=True)
    print(f"\n{'bytes of':34}{options.bytes // 4:>10,}{options.bytes:>10,}")
    for piece in AWKWARD:
        files = (f"{piece * (size // len(piece))}x".encode() for size in (options.bytes // 4, options.bytes))
        print(f"{piece!r:34}" + "".join(f"{_read(data)[0]:10.2f}" for data in files), flush=True)


if __name__ == "__main__":
    main()
