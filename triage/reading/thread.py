"""A thread, from any of the forms that it arrives in."""

import json
import re
from collections import deque
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import IO, Any

from reproductions.engine.model.decoding import text_of
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.recording import Recording
from reproductions.engine.model.text import clean, one_line, unfenced, without_remarks
from triage.reading.logs.lines import lines_in
from triage.reading.secrets import masked

# GitHub allows 65,536 characters in one post.
LARGEST_REPORT = 2_000_000
LARGEST_LOG = 64_000_000  # GitHub takes attachments of 25 MB
LOG_HEAD, LOG_TAIL = 100_000, 1_000_000
LONGEST_REMARK = 300
OUR_MARK = "<!-- tfrepro "  # how a comment of tfrepro's own starts
_COMMAND = re.compile(r"(?im)^/tfrepro(?![^ \t\n])(.*)")
_UNSPOKEN = re.compile(r"(?ms)^ {0,3}((`|~)\2{2,}+).*?(?:^ {0,3}\1\2*+[ \t\r]*$|\Z)|<!--.*?(?:-->|\Z)")
_BOTS = {"github-actions", "hashicorp-cla", "modular-magician", "stale", "codecov", "dependabot"}
_CONTROL = re.compile(r"[\x01-\x07\x0e-\x1a]")
_AUTHOR_LINE = re.compile(r"(?m)^\[([A-Za-z0-9][\w-]{0,38}(?:\[bot\])?)\][ \t]*\n(?=[ \t]*\n)")


@dataclass(frozen=True)
class Post:
    author: str
    body: str

    @property
    def is_bot(self) -> bool:
        return self.author.endswith(("[bot]", "-bot", "hashibot")) or self.author in _BOTS or is_our_comment(self.body)


@dataclass(frozen=True)
class Thread:
    title: str
    posts: tuple[Post, ...]  # the opening post, then the comments
    is_pull_request: bool | None = None  # None when the source does not say
    filed: date | None = None
    repository: str | None = None
    votes: int = 0
    log: str = ""  # the ends of one that the report links to
    recording: Recording | None = None  # of all of that log, and already masked
    log_fault: str = ""  # why it gave none
    lost_links: tuple[str, ...] = ()  # the names of linked files that could not be had
    number: int | None = None  # in that repository

    def masked(self) -> "Thread":
        title, log, *bodies = masked([self.title, self.log, *(post.body for post in self.posts)])
        posts = tuple(replace(post, body=body) for post, body in zip(self.posts, bodies, strict=True))
        return replace(self, title=title, log=log, posts=posts)

    def with_comments(self, text: str) -> "Thread":
        if not text.strip():
            raise BadInput("The comments file is empty.")
        comments = _json(without_remarks(unfenced(text)), "The comments are")
        if isinstance(comments, dict):  # as the gh command gives them
            comments = comments.get("comments")
        if not isinstance(comments, list):
            raise BadInput('The comments must be a JSON list, such as [{"author": "...", "body": "..."}].')
        return replace(self, posts=(*self.posts, *map(_post, comments)))


def is_our_comment(body: str) -> bool:
    """Whether it starts with tfrepro's mark. Anyone can write that, and all they gain is to be ignored."""
    return body.startswith(OUR_MARK)


def commands_in(body: str) -> list[str]:
    """What follows /tfrepro on each line that starts with it, outside code and hidden text."""
    shown = _UNSPOKEN.sub("", body) if _COMMAND.search(body) else ""
    return [one_line(text) for text in _COMMAND.findall(shown)]


def as_evidence(comment: str) -> str:
    """Returns a comment without its commands, whose versions are not the reporter's, and "" for tfrepro's own."""
    return "" if is_our_comment(comment) else _COMMAND.sub("", comment)


def log_ends(text: str) -> str:
    """Returns a log's start, which has the versions, and its end, which has the error or panic."""
    if len(text) > LOG_HEAD + LOG_TAIL:
        # Whole lines only, since half of a secret would not be recognised.
        text = text[:LOG_HEAD].rpartition("\n")[0] + "\n" + text[-LOG_TAIL:].partition("\n")[2]
    return clean(text)


def ends_of(stream: IO[bytes]) -> str:
    """As `log_ends`, without holding what lies between them."""
    head: list[str] = []
    tail: deque[str] = deque()
    read = held = 0
    for line in map(str.rstrip, lines_in(stream)):
        read += len(line) + 1
        if read <= LOG_HEAD:
            head.append(line)
            continue
        tail.append(line)
        held += len(line) + 1
        while held > LOG_TAIL:
            held -= len(tail.popleft()) + 1
    return clean("\n".join([*head, *tail]))


def checked_repository(name: str) -> str:
    if not re.fullmatch(r"[\w-]{1,39}/(?!\.\.?$|.*\.git$)[\w.-]{1,100}", name, re.ASCII):
        raise BadInput(f"{name!r} is not a repository. Write OWNER/NAME, such as hashicorp/terraform-provider-aws.")
    return name


def decoded(data: bytes, what: str = "The report") -> str:
    if len(data) > LARGEST_REPORT:
        raise BadInput(f"{what} is larger than the limit of {LARGEST_REPORT // 10**6} MB.")
    text = text_of(data)
    if "\0" in text or len(_CONTROL.findall(text)) > len(text) / 10:
        raise BadInput(f"{what} is binary, not text.")
    return text


def parse_thread(text: str) -> Thread:
    """GitHub's issue JSON, Markdown under a "# title" line, or plain text with an "[author]" line over each post."""
    if len(text) > LARGEST_REPORT:
        raise BadInput(f"The report is larger than the limit of {LARGEST_REPORT // 10**6} MB.")
    if "\0" in text:
        raise BadInput("The report is binary, not text.")
    if not (text := clean(text).strip()):
        raise BadInput("The report is empty.")
    text = inside if _is_a_report(inside := unfenced(text)) else _fenced_issue(text) or text
    document = without_remarks(text)
    if re.match(r'\s*\{\s*"', document) or (re.match(r'\s*\[\s*\{\s*"', document) and _has_an_issues_keys(document)):
        return from_github(_only(_json(document, "The report starts as JSON but is")))
    title, _, body = text.partition("\n")
    if re.match(r"#{2,} |```|<|.*\{$", title):  # a body that was pasted without its title
        title, body = "", text
    before, *parts = _AUTHOR_LINE.split(body)
    if parts and not before.strip():
        posts = tuple(Post(author, _trimmed(said)) for author, said in zip(parts[::2], parts[1::2], strict=True))
    else:
        posts = (Post("", _trimmed(body)),)
    return Thread(title.removeprefix("# ").strip(), posts)


def _trimmed(body: str) -> str:
    """Drops the empty lines around a post. The first line keeps its indent."""
    return re.sub(r"\A(?:[ \t]*+\n)++", "", body).rstrip()


def _is_a_report(fenced: str) -> bool:
    """Whether the text is a whole report, and not a state or a configuration under a comment."""
    if fenced.startswith(("{", "//")):
        return _has_an_issues_keys(fenced)
    return fenced.startswith("# ") and bool(re.search(r"(?m)^(?:#{2,4} \w|```)", fenced))


def _has_an_issues_keys(text: str) -> bool:
    return bool(re.search(r'"title"\s*:', text) and re.search(r'"body"\s*:', text))


def _fenced_issue(text: str) -> str:
    """An issue's JSON in a fence that may be left open, with at most a remark around it."""
    before, *parts = re.split(r"(?m)^ {0,3}(?:`{3,}+|~{3,}+)[^\n`]{0,40}$", text, maxsplit=3)
    if len(parts) not in (1, 2):
        return ""
    inside, around = parts[0].strip(), "\n".join([before, *parts[1:]])
    is_a_remark = len(around) <= LONGEST_REMARK and not re.search(r"(?m)^#{1,4} ", around)
    return inside if is_a_remark and inside.startswith(("{", "[")) and _has_an_issues_keys(inside) else ""


def _only(data: Any) -> Any:
    """Returns the one issue. A search gives a list, even of one."""
    if isinstance(data, list) and len(data) > 1:
        raise BadInput(f"The JSON is a list of {len(data)} issues. Give one at a time.")
    return data[0] if isinstance(data, list) else data


def _json(text: str, subject: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{subject} not valid JSON: {error}.") from None


def from_github(data: dict[str, Any]) -> Thread:
    issue = data["issue"] if isinstance(data.get("issue"), dict) else data
    if not isinstance(issue.get("title"), str):
        raise BadInput('The JSON is not a GitHub issue: it has no "title".')
    try:
        filed = datetime.fromisoformat(issue.get("created_at") or issue["createdAt"]).date()
    except (KeyError, TypeError, ValueError):
        filed = None
    comments = issue["comments"] if isinstance(issue.get("comments"), list) else []
    home = re.search(
        r"/([\w.-]+/[\w.-]+)/(?:issues|pull)/([0-9]{1,9})$", str(issue.get("html_url") or issue.get("url"))
    )
    posts = (_post(issue), *map(_post, comments))
    thread = Thread(clean(issue["title"]), posts, "pull_request" in issue, filed, votes=votes_in(issue))
    return replace(thread, repository=home[1], number=int(home[2])) if home else thread


def votes_in(issue: dict[str, Any]) -> int:
    match issue:
        case {"reactions": {"+1": count}}:
            return _count(count)
        case {"reactionGroups": list(groups)}:  # as the gh command gives them
            for group in groups:
                match group:
                    case {"content": "THUMBS_UP", "users": {"totalCount": count}}:
                        return _count(count)
    return 0


def _count(value: Any) -> int:
    """Reads a number of votes, which a spreadsheet or a script may have made text or a fraction."""
    try:
        return max(0, min(int(value), 10**9))
    except (TypeError, ValueError, OverflowError):
        return 0


def _post(data: Any) -> Post:
    if not isinstance(data, dict) or not isinstance(data.get("body") or "", str):
        raise BadInput('Each post in the JSON must be an object whose "body" is text.')
    author = data.get("user") or data.get("author") or ""
    return Post(
        clean(str(author.get("login", "") if isinstance(author, dict) else author)), clean(data.get("body") or "")
    )
