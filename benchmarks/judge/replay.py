"""A recogniser that decodes the same audio once, however many settings of the judge ask for it."""

import functools
from collections.abc import Callable, Hashable, Sequence
from typing import Any, cast

from madgab_voice.phonetics.text import Words
from madgab_voice.speech.recognizer import Decoder, Recognizer


class Replaying:
    """Decoding is repeatable, so a call's result depends only on the calls before it."""

    def __init__(self, real: Recognizer) -> None:
        self._real = real
        self._calls: dict[Hashable, Any] = {}

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def spot(self, phrases: Sequence[Words], asides: Sequence[Words] = ()) -> Decoder:
        return self._decoder("spot", tuple(phrases), tuple(asides))

    def examine(self, phrases: Sequence[Words], rivals: Sequence[Words]) -> Decoder:
        return self._decoder("examine", tuple(phrases), tuple(rivals))

    def _decoder(self, kind: str, *grammar: tuple[Words, ...]) -> Decoder:
        calls = self._calls.setdefault((kind, grammar), {})
        return cast(Decoder, _Replay(lambda: getattr(self._real, kind)(*grammar), calls))


class _Replay:
    def __init__(self, make: Callable[[], Decoder], calls: dict[Hashable, Any]) -> None:
        self._real = functools.cache(make)
        self._next = calls  # a tree: each call leads to its result and to the calls made after it
        self._skipped: list[tuple[str, tuple[bytes, ...]]] = []

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return functools.partial(self._call, name)

    def _call(self, name: str, *arguments: bytes) -> Any:
        self._skipped.append(call := (name, arguments))
        if call not in self._next:
            results = [getattr(self._real(), each)(*given) for each, given in self._skipped]
            self._skipped.clear()
            self._next[call] = (results[-1], {})
        result, self._next = self._next[call]
        return result
