"""The words by which a script knows the reported error or panic. They are only letters, digits and underscores."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby

from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.printed import Diagnostic, Panic
from reproductions.engine.model.result import Result
from reproductions.engine.terraform.consistency import inconsistency_in

MOST_PHRASES, LONGEST_PHRASE, MOST_WORDS = 6, 14, 400
_WORD = re.compile(r"\w+", re.ASCII)
# Ids, numbers, paths and addresses differ from one run to the next, and so does what a report hid.
_VARIES = re.compile(r"\S*(?:\d|/|\w\.\w|<|\*\*|(?i:redacted|xxx))\S*")
_BREAK = "\n"


def phrases_of(result: Result) -> list[str]:
    """The phrases that the error or panic must have. None if the report quotes nothing and nothing was seen."""
    assert result.symptom
    seen = result.evidence if result.verdict.is_a_hit and not result.is_a_request else ""
    # What both the reporter and an offline run got does not vary. A stand-in's answers do, on an account.
    is_quoted = result.symptom.errors or result.symptom.panic
    words = _Words(seen, is_exact=bool(seen and is_quoted) and not (result.emulated or result.replayed))
    if result.symptom.panic:
        return words.of_panic(result.symptom.panic)
    if result.symptom.kind == SymptomKind.CRASH:
        return words.of_text(seen.partition("\n")[0])
    # Where Terraform prints an error's place, between its summary and its detail, the evidence has a colon.
    errors = result.symptom.errors or (Diagnostic(seen.replace(": ", _BREAK)),)
    return max(map(words.of_error, errors), key=lambda phrases: len(" ".join(phrases)))


@dataclass(frozen=True)
class _Words:
    seen: str  # by our run
    is_exact: bool

    def of_error(self, error: Diagnostic) -> list[str]:
        """An error's phrases. Those of an inconsistency are its title and attribute, since the rest never differs."""
        if broken := inconsistency_in(error):
            what = self.of_text(error.summary.partition(":")[0])[:1]
            return [*what, *(broken.path or self.of_text(broken.how.replace("resource", _BREAK)))]
        return self.of_text(f"{error.summary}{_BREAK}{error.detail}")

    def of_panic(self, panic: Panic) -> list[str]:
        """A panic's message and innermost functions. A message such as a nil pointer's fits many crashes."""
        names = (re.sub(r"(?:\.func\d+|\.\d+)+$", "", it).rpartition(".")[2] for it in panic.frames[:6])
        functions = [it for it in names if _WORD.fullmatch(it) and it != "panic" and (it in self.seen or not self.seen)]
        return list(dict.fromkeys(["panic", *self.of_text(panic.message), *functions[:2]]))

    def of_text(self, text: str) -> list[str]:
        """The runs of words that do not vary and, if it was seen, that our run printed too."""
        # A report that has an error on one line has a colon where Terraform prints the error's place.
        text = (text if self.is_exact else _VARIES.sub(_BREAK, text[:5000])).replace(": ", _BREAK, 1)
        words = re.findall(rf"\w+|{_BREAK}", text, re.ASCII)[:MOST_WORDS]
        stretches = [words]
        if self.seen:
            printed = _WORD.findall(self.seen)[: 5 * MOST_WORDS]
            blocks = SequenceMatcher(None, words, printed, autojunk=False).get_matching_blocks()
            stretches = [words[it.a : it.a + it.size] for it in blocks]
        runs = (list(run) for it in stretches for is_break, run in groupby(it, _BREAK.__eq__) if not is_break)
        phrases = (" ".join(it[:LONGEST_PHRASE]) for it in runs if len(it) > 1 or "_" in it[0])
        return list(dict.fromkeys(phrases))[:MOST_PHRASES]
