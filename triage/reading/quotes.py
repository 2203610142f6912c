"""Errors that are not pasted as Terraform prints them: inside a sentence, with no heading, or only in a log."""

import re
from collections.abc import Iterator

from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.terraform.consistency import inconsistency_in
from reproductions.engine.terraform.console_errors import errors_in, without_address
from reproductions.engine.terraform.console_margins import LOG_LINE, bare_lines
from reproductions.engine.terraform.messages import is_about_presence, refusal_in
from triage.reading.hangs import PROGRESS
from triage.reading.negation import affirmed, says
from triage.reading.passage import Passage
from triage.reading.snippets import Kind, Snippet

FEWEST_WORDS = 4
SIDE_EFFECT = re.compile(
    r"(?i)work.?around|instead(?! of)|also tried|tried (?:to )?(?:add|remov|sett?|us|chang|pass|omit)"
    r"|\bif (?:I|we|you) (?:then )?(?:remove|add|drop|take|leave|omit|comment|try|change)|^(?:and )?without"
)
WANTED = re.compile(
    r"(?i)\b(?:I|we)(?:['’]d| would)? expect|\bshould (?:stop|fail|give|say|get|be re)|\b(?:correctly|rightly)\b"
)
DISOWNED = re.compile(
    r"(?i)(?:\bnot|n['’]t|\bnever) (?:\w+ )?(?:fail|error|complain)\w* with [`\"“]"
    r"|\bwas my (?:own )?(?:typo|mistake|fault)"
)
_LEADS_IN = re.compile(
    r"(?i)(?<!no )(?<!without )(?<!without an )\b(?:errors?|errored|fail\w*|crash\w*|thr[eo]w\w*|complain\w*|exception"
    r"|reject\w*|refus\w*|(?:stops|dies|aborts|exits|ends) with)\b"
)
_SPAN = re.compile(
    r'(`{1,3})([^`\n]{12,1000})\1|(\*\*)([^*\n]{12,1000})\*\*|(?<!\w)(["“])([^"“”\n]{12,1000})["”](?!\w)'
)
_RIGHT_BEFORE = re.compile(
    rf"{_LEADS_IN.pattern}(?:\W{{1,4}}(?:with|like|saying|says|that|of|is|was|an?|the|this|following|message|below|out|as"
    r"|follows|such|occurs|occurred|appears|shown|returned|again|on|during|at|plan|apply|terraform)){0,6}\W{0,6}$"
)
_IN_A_SENTENCE = re.compile(
    r"""(?:(?<=[\w,)] )|^)(?P<mark>[*`"']{0,3})(?<!Original )"""
    r"(?:(?:Error(?: message)?|(?<=with )error|ERROR): +|^ERROR - )(?P<rest>\S.*)"
)
_WRAPPED = re.compile(r"(?<!\w)[Ee]rror \w+ing [^:]{1,100}: \S.*")
_OF_AN_SDK = re.compile(r"[a-z]+ing [^:]{1,100}\): \S|.{0,200}\boperation error [\w ]{1,60}: [A-Z]\w+, ")
_NOT_A_MESSAGE = re.compile(
    r'\s*(?:[$>{\[#]|(?:terraform|tofu|resource|data) |https?://|[\w."-]+ *=|[-+~] '
    r"|\w+ complete!|\S+@.{0,80}?[$%] |Success!|Warning: |Outputs:)"
)
_SPOKEN = re.compile(r"(?i)\b(?:I|we|my|our|see (?:above|below)|n/a|none)\b")
_FIELD = re.compile(r'\b(diagnostic_\w{1,10}|tf_resource_type|tf_data_source_type)=(?:"((?:[^"\\]|\\.)*+)"|(\S+))')
_OLD_LOGGED = re.compile(r"\[ERROR\] \S+ eval: \S+ err: (.+)")
_APPLY_LOGGED = re.compile(r"\] (\S+): apply errored, but [^:]{1,100}: (.+)")
_CALLED_AN_ERROR = re.compile(r"""(?<!\w)(['"`])(.{12,300}?)\1 (?:error|exception)\b""")
_OF_CI = re.compile(r"^Terraform command '\w+' failed with exit code '\d+'\.: *")


def errors_told(title: str, snippets: list[Snippet], prose: list[Passage]) -> tuple[Diagnostic, ...]:
    """Returns the errors that the words quote, by the surest sign that finds any."""
    bare = [it for it in snippets if it.kind in (Kind.OTHER, Kind.LOG)]
    texts = [*(it.text for it in bare), *(it.text for it in prose), title]
    lines = [line for passage in prose for line in _with_leads(passage)]
    found = (
        (error for text in texts for error in _of_a_validator(text)),
        (error for _, line in lines for error in _headed(line)),
        (error for lead, line in lines for error in _marked(lead, line)),
        (error for it in bare if it.kind == Kind.OTHER and _is_led_in(it) for error in _whole(it.text)),
        (error for it in prose if _stands_for_output(it) for error in _whole(it.text)),
    )
    return next(((without_address(error),) for errors in found for error in errors), ())


def errors_logged(snippets: list[Snippet]) -> tuple[Diagnostic, ...]:
    """The last error that a pasted log tells of. A run can recover from earlier ones."""
    logs = (it.text[-200_000:] for it in snippets if it.kind == Kind.LOG and it.post == 0)
    lines = [
        line[:5000] for log in logs for line in log.split("\n") if "error" in line.lower() and LOG_LINE.search(line)
    ]
    return next(((error,) for line in reversed(lines) for error in _logged(line)), ())


def errors_in_place_of_a_log(snippets: list[Snippet]) -> tuple[Diagnostic, ...]:
    """Reads a few lines under "Debug Output" that are no log as what Terraform printed."""
    bare = (it.text for it in snippets if (it.kind, it.role) == (Kind.OTHER, "log") and not _SPOKEN.search(it.text))
    return next(((error,) for text in bare for error in _whole(text)), ())


def inconsistency_told(texts: list[str]) -> tuple[Diagnostic, ...]:
    """Finds an inconsistent result by Terraform's words, even if the copy starts in mid-sentence."""
    parts = (part.strip(" \n*`") for text in texts for part in re.split(r"\n\n|\*\*|```", text[:20_000]))
    errors = [Diagnostic("\n".join(bare_lines(part))) for part in parts if " value" in part]
    return tuple(it for it in errors if (found := inconsistency_in(it)) and found.how)[:1]


def errors_titled(title: str) -> tuple[Diagnostic, ...]:
    """Returns the error in a title. People shorten it there, so it counts only if the thread has no other."""
    wrapped = _WRAPPED.search(title)
    quoted = (error for span in _SPAN.finditer(title) if _LEADS_IN.search(title) for error in _message(_text(span)))
    single = re.search(r"(?<!\w)'(.{12,})'(?!\w)", title) if _LEADS_IN.search(title) else None
    found = (
        *errors_in(title),
        *_headed(title),
        *(_message(wrapped[0]) if wrapped else ()),
        *quoted,
        *(_message(single[1]) if single else ()),
    )
    return tuple(it for it in found if len(it.message.split()) >= FEWEST_WORDS)[:1]


def tells_of_an_error(paragraph: str) -> bool:
    """Whether it says that something failed, or is itself a program's output, and is about the reporter's problem."""
    is_beside_the_point = any(it.search(paragraph) for it in (SIDE_EFFECT, WANTED, DISOWNED))
    return not is_beside_the_point and (says(_LEADS_IN, paragraph) or _is_printed(paragraph))


def _with_leads(passage: Passage) -> Iterator[tuple[str, str]]:
    """Each line of what the reporter got, with the one before it if that leads into it."""
    lines = [line[:2000] for line in passage.text[:20_000].split("\n") if line.strip()]
    for before, line in zip(["", *lines], lines, strict=False):
        lead = before if before.rstrip().endswith((":", "with")) else ""
        if not any(pattern.search(f"{lead} {line}".strip()) for pattern in (SIDE_EFFECT, WANTED, DISOWNED)):
            yield lead, line


def _of_a_validator(text: str) -> Iterator[Diagnostic]:
    text = "\n".join(it for it in text[:20_000].split("\n") if not DISOWNED.search(it))
    quotes = [*re.findall(r"`([^`\n]{20,})`", text), *re.findall(r'["“]([^"“”\n]{20,})["”]', text), *text.split("\n")]
    errors = (
        Diagnostic(re.sub(r"^(?:.*?\b(?:[Ee]rror|fails|with|says): |\* )", "", quote.strip("│ "))) for quote in quotes
    )
    return (error for error in errors if refusal_in(error) or is_about_presence(error))


def _headed(line: str) -> list[Diagnostic]:
    """Returns the error that follows an "Error:" in the middle of a sentence."""
    if not (found := _IN_A_SENTENCE.search(line)):
        return []
    if found["mark"] == "'":
        return errors_in(f"Error: {found['rest'].rpartition(chr(39))[0] or found['rest']}")[:1]
    return errors_in(f"{found['mark']}Error: {found['rest']}")[:1]


def _marked(lead: str, line: str) -> Iterator[Diagnostic]:
    """What is set off as code, in bold or in quotes, right after words of a failure. Or all of the next line."""
    for span in _SPAN.finditer(line):
        before = re.split(r"[.!?] ", f"{lead} {line[: span.start()]}")[-1][-60:]
        if says(_RIGHT_BEFORE, before):
            yield from _message(_text(span))
    for span in affirmed(_CALLED_AN_ERROR, line):
        yield from _message(span[2])
    is_a_providers = any(it.match(line.lstrip("*_`> ")) for it in (_WRAPPED, _OF_AN_SDK))
    if (says(_LEADS_IN, lead[-60:]) or is_a_providers) and _is_printed(line):
        yield from _message(line.strip("*_` "))


def _text(span: re.Match[str]) -> str:
    return span[2] or span[4] or span[6]


def _is_led_in(snippet: Snippet) -> bool:
    lead = re.split(r"[.!?] ", snippet.lead)[-1]
    return snippet.role in ("actual", "error") or (says(_LEADS_IN, lead) and not SIDE_EFFECT.search(lead))


def _stands_for_output(prose: Passage) -> bool:
    is_a_quotation = prose.role == "actual" and all(it.startswith(">") for it in prose.text.split("\n") if it)
    return (prose.role == "error" or is_a_quotation) and _is_printed(prose.text)


def _is_printed(text: str) -> bool:
    """Whether unfenced text is a program's and not the reporter's: Go joins an error's causes with colons."""
    return bool(re.search(r"\S: \S", text[:2000]) or text.lstrip().startswith(">")) and not _SPOKEN.search(text[:2000])


def _whole(text: str) -> list[Diagnostic]:
    lines = [line.strip() for line in bare_lines(text[:20_000]) if line.strip() and not PROGRESS.search(line)]
    return _message("\n".join(lines)) if len(lines) <= 3 else []


def _message(text: str) -> list[Diagnostic]:
    text = _OF_CI.sub("", "\n".join(bare_lines(text)).strip().removeprefix("* "))
    error = without_address(Diagnostic(re.sub(r"^(?:error|ERROR|Error):\s*", "", text)))
    is_enough = error.resource or len(error.summary.split()) >= FEWEST_WORDS
    return [error] if is_enough and not _NOT_A_MESSAGE.match(error.summary) else []


def _logged(line: str) -> list[Diagnostic]:
    if applied := _APPLY_LOGGED.search(line):
        return _message(f"{applied[1]}: {applied[2]}")
    if "[ERROR]" not in line:
        return []
    fields = {name: re.sub(r'\\(["\\])', r"\1", quoted) or bare for name, quoted, bare in _FIELD.findall(line)}
    if summary := fields.get("diagnostic_summary"):
        read = fields.get("tf_data_source_type")
        resource = f"data.{read}" if read else fields.get("tf_resource_type")
        return [Diagnostic(summary, fields.get("diagnostic_detail", ""), resource)]
    return _message(old[1]) if (old := _OLD_LOGGED.search(line)) else []
