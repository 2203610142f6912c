"""What the reporter corrects later, in a comment or under "Edit:"."""

import re
from dataclasses import dataclass, field, replace

from triage.reading import versions
from triage.reading.passage import Found, Passage
from triage.reading.snippets import Kind, Snippet
from triage.reading.thread import Thread

_CORRECTS = re.compile(
    r"(?i)\bcorrection|\bsorry\b|\bmy (?:bad|mistake)|\bI meant?\b|\btypo\b|\bmisspoke|\boops\b|\bforgot|\bthe real\b"
    r"|\b(?:the|a|was) wrong\b|\bto (?:clarify|be clear)|\bignore\b|\bdisregard|scratch that|never ?mind|turns out"
    r"|\bshould have (?:said|been)|\bsteps? \d|^\W*(?:actually\b|in fact\b|(?:edit|update)\W{0,3}:)"
)
_IN_THE_POST = re.compile(r"(?i)^\W*(?:edit|update|correction)\W{0,3}:")


@dataclass
class Afterthoughts:
    lines: list[Passage] = field(default_factory=list)  # of the reporter's comments
    provider_version: Found | None = None
    terraform_version: Found | None = None
    configuration: list[Snippet] = field(default_factory=list)  # in place of the opening post's
    steps: list[Passage] = field(default_factory=list)  # likewise
    unread: list[Passage] = field(default_factory=list)  # corrections that gave none of those


def may_be_the_reporter(thread: Thread, post: int) -> bool:
    """Whether the reporter may have written the post.

    A report in a file has no author, and then any comment may be theirs.
    """
    return thread.posts[0].author in ("", thread.posts[post].author)


def afterthoughts_in(
    thread: Thread, lines: list[Passage], snippets: list[Snippet], reported: str | None
) -> Afterthoughts:
    """Returns what the reporter added or corrected later.

    The lines are those of the whole thread. A later correction stands over an earlier one.
    """
    found = Afterthoughts([line for line in lines if line.post > 0 and may_be_the_reporter(thread, line.post)])
    posts: dict[int, list[Passage]] = {0: [line for line in lines if line.post == 0 and _IN_THE_POST.match(line.text)]}
    for line in found.lines:
        posts.setdefault(line.post, []).append(line)
    for post, own in posts.items():
        code = [it for it in snippets if it.post == post > 0 and it.kind == Kind.CONFIGURATION]
        if not (lead := next((line for line in own if _CORRECTS.search(line.text)), None)):
            continue
        version, cli = versions.corrected(own, reported), versions.cli_version([], own)
        configuration = [it for it in code if it.purpose != "workaround"]
        runs = [
            line for line in own if re.match(r"(?i)\W*(?:run )?`?(?:(?:terraform|tofu) )?(?:apply|plan)\b", line.text)
        ]
        found.provider_version = version or found.provider_version
        found.terraform_version = cli or found.terraform_version
        found.configuration = configuration or found.configuration
        if runs[1:]:
            listed = own[own.index(runs[0]) : own.index(runs[-1]) + 1]
            found.steps = [replace(line, post=0, role="steps") for line in listed]
            found.lines = [line for line in found.lines if line not in listed]
        elif not (version or cli or configuration):
            found.unread.append(lead)
    return found
