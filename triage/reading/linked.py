"""What a thread links, and how that joins it. Plain Python, for the service and the command line alike."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from urllib.parse import unquote

from reproductions.engine.model.recording import Command, Exchange, Recording
from triage.github_hosts import Site
from triage.reading.logs import pasted_recording
from triage.reading.sections import without_hints
from triage.reading.thread import LOG_HEAD, Post, Thread, ends_of, log_ends

Texts = list[tuple[str, str]]  # the ends of linked logs, each after who linked it
MOST_IN_A_THREAD = 10
MOST_LOGS_TOGETHER = 4
_TIME = re.compile(r"(\d{4})[-/](\d\d)[-/](\d\d)[T ](\d\d):(\d\d):(\d\d)", re.ASCII)
_URL = re.compile(r"https?://[\w.:-]{1,100}/[\w./%+~-]{1,400}\w", re.ASCII)
_PICTURE = re.compile(r"(?i)\.(?:png|jpe?g|gif|svg|pdf|mp4|mov|docx|xlsx|pptx)$")


def links_in(post: Post) -> Iterator[tuple[str, str]]:
    """Yields each address in a post, with its line."""
    lines = without_hints(post.body).split("\n") if not post.is_bot else []
    return ((url, line) for line in lines if not line.startswith(">") for url in _URL.findall(line))


def name_of(url: str) -> str:
    return ("gist " if "/files/" not in url else "") + unquote(url.rpartition("/")[2])


def wanted_in(thread: Thread, site: Site) -> dict[str, str]:
    """The gists and attached files, each with who first linked it."""
    wanted = dict[str, str]()
    for post in thread.posts:
        for url, _ in links_in(post):
            if (site.gist_in(url) or site.is_attachment(url)) and not _PICTURE.search(url):
                wanted.setdefault(url, post.author)
    return dict(list(wanted.items())[:MOST_IN_A_THREAD])


def joined(thread: Thread, fetched: Mapping[str, tuple[str, str]]) -> tuple[Thread, Texts]:
    """Returns the thread with each linked configuration at the end of its post, and the linked logs."""
    if not (left := dict(fetched)):
        return thread, []
    posts, texts = [], Texts()
    for post in thread.posts:
        body = post.body
        for url, line in links_in(post):
            configuration, log = left.pop(url, ("", ""))
            if configuration:
                lead = _URL.sub("", line)[-300:].replace("```", "")
                body += f"\n\n### Terraform Configuration\n\n{lead}\n\n```hcl\n{configuration}\n```\n"
            texts += [(post.author, log)] if log else []
        posts.append(replace(post, body=body))
    return replace(thread, posts=tuple(posts)), texts


def log_text(reporter: str, texts: Texts) -> str:
    """Returns the ends of the reporter's logs. Someone else's may be of another fault, so it comes second."""
    own = [text for author, text in texts if author == reporter]
    return log_ends("\n".join(own or [text for _, text in texts[:1]]))


def is_a_log_pasted_after(thread: Thread, number: int) -> bool:
    reporter = thread.posts[0].author
    return bool(
        pasted_recording(it.body for it in thread.posts[number + 1 :] if it.author == reporter and not it.is_bot)
    )


def began(log: bytes) -> str:
    """Returns the log's first time, as digits that sort."""
    found = _TIME.search(ends_of(io.BytesIO(log[:LOG_HEAD])))
    return "".join(found.groups()) if found else ""


def one_recording(parts: Iterable[tuple[Recording, int]]) -> Recording:
    """Joins several recordings into one.

    Each comes with its number of lines. Those are counted on, since a line tells one exchange from another.
    """
    exchanges, commands, releases, left_out, lines = list[Exchange](), list[Command](), dict[str, str](), 0, 0
    for part, length in parts:
        exchanges += [replace(it, line=it.line + lines, command=it.command + len(commands)) for it in part.exchanges]
        commands += part.commands
        releases, left_out, lines = releases | part.releases, left_out + part.left_out, lines + length
    return Recording(tuple(exchanges), tuple(commands), releases, left_out)
