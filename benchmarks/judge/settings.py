"""The shipped judge at each leniency, with a part taken out, or with its scales tipped."""

import contextlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from unittest import mock

from madgab_voice.cards.card import Card
from madgab_voice.judge.tolerance import SPOKEN, Leniency
from madgab_voice.judge.verdict import Verdict
from madgab_voice.session.listener import judge_blocks
from madgab_voice.speech.audio import Samples
from madgab_voice.speech.recognizer import Recognizer

_NORMAL = SPOKEN["normal"]
_LISTENER = "madgab_voice.session.card_listener."


@contextlib.contextmanager
def patching(patches: Mapping[str, object]) -> Iterator[None]:
    with contextlib.ExitStack() as patched:
        for name, value in patches.items():
            patched.enter_context(mock.patch(name, value))
        yield


@dataclass(frozen=True)
class Setting:
    leniency: Leniency = "normal"
    tolerance: Mapping[str, float] = field(default_factory=dict)
    patches: Mapping[str, object] = field(default_factory=dict)
    card: Callable[[Card], Card] = lambda card: card

    def judge(self, blocks: Iterable[Samples], card: Card, recognizer: Recognizer) -> Verdict:
        changed = replace(_NORMAL, **self.tolerance)  # type: ignore[arg-type]
        with mock.patch.dict(SPOKEN, normal=changed), patching(self.patches):
            return judge_blocks(blocks, self.card(card), recognizer, self.leniency)


LENIENCIES = {"ours": Setting(), "strict": Setting("strict"), "relaxed": Setting("relaxed")}

NO_METAPHONE = {
    "madgab_voice.judge.rivals.consonant_alikes": lambda word, sounds, most: [],
    "madgab_voice.judge.typed.share_a_metaphone_key": lambda first, second: False,
    "madgab_voice.judge.phrase.Phrase.likeness": lambda self, words, distance: 1 - distance / len(self.sound),
    "madgab_voice.judge.matcher.share_a_metaphone_key": lambda first, second: False,
}
_SPELLING_ONLY = {"madgab_voice.judge.phrase.Phrase.own_word": lambda self, heard: None}
ABLATIONS = {
    "no puzzle": Setting(card=lambda card: replace(card, puzzle="")),
    "no near misses": Setting(patches={_LISTENER + "near_misses": lambda phrase: []}),
    "no Metaphone": Setting(patches=NO_METAPHONE),
    "no keys": Setting(
        tolerance=dict.fromkeys(("light_word_edits", "stray_edits", "blur", "lead_over_rhyme"), 0)
        | {"worth_a_look": 1},
        patches={**NO_METAPHONE, **_SPELLING_ONLY, "madgab_voice.judge.matcher.CLOSE_SCORE": 1.0},
    ),
    "no hold": Setting(patches={_LISTENER + name: 0 for name in ("HOLD_SECONDS", "_TALKING_ON_SECONDS")}),
}

NO_MENDING = {"no mending": Setting("relaxed", patches={_LISTENER + "Mender": lambda *_: None})}

CURVE = {
    f"lead {extra:+}": Setting(
        tolerance={
            "lead_over_rival": _NORMAL.lead_over_rival + extra,
            "lead_over_puzzle": _NORMAL.lead_over_puzzle + extra / 2,
        }
    )
    for extra in (6, 4, 2, -2, -4)
}
