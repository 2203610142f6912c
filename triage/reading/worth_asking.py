"""Which gaps to put to a reporter. What was not read may still be in the thread, in a form that people can use."""

import re
from dataclasses import dataclass
from functools import cached_property

from packaging.version import Version

from reproductions.engine.model.claim import Claim
from triage.reading.passage import Passage
from triage.reading.questions import Gap, gaps_in
from triage.reading.snippets import Kind
from triage.reading.text import Text, cut_up
from triage.reading.thread import Thread

FEWEST_WORDS = 4  # in which somebody can say what goes wrong
A_PARAGRAPH = 30  # words
_FIRST_WITH_PLUGINS = Version("0.10")  # before it, providers had no versions of their own
_PICTURE = re.compile(r"!\[[^\]\n]{0,300}\]\(|<img\b|/user-attachments/assets/|user-images\.githubusercontent")
_ADDRESS = re.compile(r"https?://(?!keybase\.io)\S")
_POINTS_AWAY = re.compile(
    r"\bTestAcc\w|(?i:\b(?:in|see) (?:the |this |my )?(?:gist|repo\b|repository|attach|zip\b)"
    r"|\bnot (?:needed|relevant))"
)
# A title about the provider's own text or tests, which nobody's configuration has a part in
_NOT_OF_A_RUN = re.compile(
    r"\bTestAcc\w|(?i:\b(?:docs?|documentation|documented|readme|typo|(?:mis)?spell\w*|changelog|website)\b)"
)
_ATTACHED = re.compile(r"(?im)^(?=.{0,300}\battach)(?=.{0,300}\b(?:logs?|crash|output|trace)\b)")
_CODE = re.compile(r"(?m)[{(]\s*$|^\s*[\w\"-]+ += +\S")
_QUOTES = re.compile(r"(?i)\berrors?\b[^.\n]{0,80}[`\"'“:]|[`\"'”] error")
_NO_ERROR = re.compile(r"(?i)(?:\b(?:no|not|without|never|should)|n['’]t)\b[^.,\n]{0,30}\berror")
_NUMBER = re.compile(r"\d+\.\d+(?:\.\d+)?")
_REQUEST = re.compile(r"(?i)\b(?:(?:can|could|would) you|please)\b[^.?\n]{0,200}")
_SUBJECTS = {
    Gap.CONFIGURATION: r"config|\bhcl\b|\bcode\b|example|reproduc",
    Gap.VERSION: "version",
    Gap.SYMPTOM: "error|output",
    Gap.ERROR: "error|output",
    Gap.TRACE: r"trace|panic|crash|\blog",
}
_OUTPUT = (Kind.ERROR, Kind.PANIC, Kind.PLAN, Kind.LOG, Kind.TESTS)


@dataclass(frozen=True)
class Asking:
    claim: Claim
    thread: Thread
    links_are_lost: bool = False  # so they hold nothing for a person either

    @cached_property
    def _text(self) -> Text:
        return cut_up(self.thread)

    def gaps(self) -> list[Gap]:
        found = gaps_in(self.claim, self.thread.title, self._text.snippets)
        if not found or self.claim.released_in or _NOT_OF_A_RUN.search(self.thread.title):
            return []
        return [it for it in found if not (self._may_have(it) or self._was_asked(_SUBJECTS.get(it)))]

    def lacks_a_block_of(self, resource: str) -> bool:
        """Whether the thread lacks this resource's configuration, and nobody has asked for it."""
        name = resource.removeprefix("data.")
        is_there = any(f'"{name}"' in it.body for it in self.thread.posts)
        return not (is_there or self._may_have(Gap.CONFIGURATION) or self._was_asked(_SUBJECTS[Gap.CONFIGURATION]))

    def lacks_a_log(self) -> bool:
        has_one = any(it.kind == Kind.LOG for it in self._text.snippets) or self._links("log", "error") or self._files
        return not (has_one or self.claim.released_in or self._was_asked(r"\blogs?\b|TF_LOG"))

    def _may_have(self, gap: Gap) -> bool:
        if gap == Gap.CONFIGURATION:
            return self._may_have_a_configuration()
        if gap == Gap.VERSION:
            return self._may_have_a_version()
        if gap == Gap.PROVIDER:
            return False
        if gap == Gap.SYMPTOM:
            return self.may_have_the_output or self._is_told
        has_no_error = gap == Gap.ERROR and self._is_told and not self._tells_of_an_unquoted_error()
        return self.may_have_the_output or has_no_error

    @property
    def may_have_the_output(self) -> bool:
        is_attached = any(_ATTACHED.search(_spoken(it)) for it in self._text.opening())
        is_linked = bool(self._files) or self._links("log", "error", "actual")
        return self._has_output or self._has_a_picture or is_linked or is_attached

    @property
    def _is_told(self) -> bool:
        """Whether the thread says in words what goes wrong. Some write on under the heading that came last."""
        counts = [(it.role, len(re.findall(r"[A-Za-z]{2,}", it.text))) for it in self._text.prose]
        listing = ("versions", "resources", "references")
        return sum(count for role, count in counts if role not in listing or count >= A_PARAGRAPH) >= FEWEST_WORDS

    def _tells_of_an_unquoted_error(self) -> bool:
        """Whether the thread tells of an error, and does not quote it.

        What merely fails may print nothing, and a few of an error's words are enough for a person.
        """
        told = [self._text.title, *(it for it in self._text.prose if it.role in ("description", "actual"))]
        lines = [line for it in told for line in it.text.split("\n") if re.search(r"(?i)\berrors?\b", line)]
        is_quoted = (self.claim.symptom and self.claim.symptom.errors) or any(map(_QUOTES.search, lines))
        return bool(lines) and not is_quoted and not any(map(_NO_ERROR.search, lines))

    def _may_have_a_configuration(self) -> bool:
        """Whether one may be behind a link, in a picture or a test, in another language, or in a plan."""
        is_failure = self.claim.symptom and self.claim.symptom.is_failure
        if any(it.kind == Kind.PLAN and (is_failure or it.role == "configuration") for it in self._text.snippets):
            return True
        if not is_failure and "log" in self._files:
            return True  # with no error to match, the log is what a person would read, and it shows what was sent
        section = self._text.opening("configuration")
        is_linked = self._links("configuration", "steps") or any(role not in ("log", "error") for role in self._files)
        is_only_the_log = self.thread.log and len(_ADDRESS.findall(self.thread.posts[0].body)) == len(self._files) == 1
        others = (it for it in self._text.snippets if it.kind in (Kind.OTHER, Kind.GO) and it.role != "versions")
        return (
            (is_linked and not is_only_the_log)
            or any(_PICTURE.search(it.text) for it in section)
            or any(_POINTS_AWAY.search(_spoken(it)) for it in [*section, *self._text.opening("steps")])
            or any(_CODE.search(it.text) for it in others if it.role not in ("log", "error", "actual"))
        )

    def _may_have_a_version(self) -> bool:
        """Whether the thread may give it: in a log, or as a number that is not Terraform's or the server's."""
        claim = self.claim
        if claim.cli_version and Version(claim.cli_version) < _FIRST_WITH_PLUGINS:
            return True
        fields = [self._text.title, *self._text.opening("resources")]
        fields += self._text.opening("versions") or self._text.prose
        numbers = {number for it in fields for number in _NUMBER.findall(it.text)}
        known = (claim.cli_version or "", claim.server_version or "")
        is_named = any(not any(it.startswith(number) for it in known) for number in numbers)
        return is_named or bool(claim.provider_constraint or self._files or self.thread.log)

    def _was_asked(self, subject: str | None) -> bool:
        """Whether someone else asked for it, and the reporter has yet to answer."""
        posts = self.thread.posts
        last = max(at for at, it in enumerate(posts) if not at or (it.author and it.author == posts[0].author))
        requests = (found for it in self._text.prose if it.post > last for found in _REQUEST.findall(it.text))
        return bool(subject) and any(re.search(f"(?i){subject}", it) for it in requests)

    @property
    def _has_output(self) -> bool:
        shown = ("actual", "error", "log")
        pasted = (
            it for it in self._text.snippets if it.kind in _OUTPUT or (it.kind == Kind.OTHER and it.role in shown)
        )
        return any(len(it.text.split()) >= FEWEST_WORDS for it in pasted)

    @property
    def _has_a_picture(self) -> bool:
        return any(_PICTURE.search(it.body) for it in self.thread.posts if not it.is_bot)

    @property
    def _files(self) -> list[str]:
        """The section of each gist and attachment."""
        return [] if self.links_are_lost else [it.role for it in self._text.snippets if it.kind == Kind.LINK]

    def _links(self, *roles: str) -> bool:
        sections = (it for it in self._text.opening() if it.role in roles and not (it.fenced and it.role != roles[0]))
        return not self.links_are_lost and any(_ADDRESS.search(_spoken(it)) for it in sections)


def _spoken(passage: Passage) -> str:
    """Returns its text without the comments in a code block, where a form leaves its own advice."""
    return re.sub(r"(?m)^[ \t]{0,40}#.*", "", passage.text) if passage.fenced else passage.text
