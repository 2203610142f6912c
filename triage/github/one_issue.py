"""Reads one issue, with its comments and what it links, by the service's rules and with no database."""

import io
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.recording import Recording
from triage.github.client import GitHub
from triage.github.errors import Refused
from triage.github.linked_files import files_at
from triage.github_hosts import Site
from triage.ingest.payloads import IssueData, parsed
from triage.reading import archives, foreign, linked
from triage.reading.logs import recording_in
from triage.reading.report import Given, provider_of
from triage.reading.thread import LARGEST_REPORT, Thread, checked_repository, from_github

_SHORT = re.compile(r"([\w.-]+/[\w.-]+)#([0-9]{1,9})", re.ASCII)
_ADDRESS = re.compile(r"(?is)(?:https?://)?(?:[^/]*@)?(?:www\.)?([^/?#]*)(.*)")
_PAGE = re.compile(r"/([\w.-]+/[\w.-]+)/(?:issues|pull)/([0-9]{1,9})(?:[/?#].*)?", re.ASCII)


@dataclass(frozen=True)
class _Log:
    recording: Recording
    lines: int
    began: str


def path_of(reference: str, site: Site) -> str:
    """The API's path for OWNER/NAME#N or an issue's address. Only the name and the number are taken from that."""
    if not (found := _SHORT.fullmatch(reference)):
        [(host, page), *_] = _ADDRESS.findall(reference)
        if not (found := _PAGE.fullmatch(page)):
            raise BadInput(f"That is not an issue. Write {site.web}/OWNER/NAME/issues/N or OWNER/NAME#N.")
        if host.lower() != site.host:
            raise BadInput(
                f"That issue is on {host[:100]}, and tfrepro reads only those on {site.host}. If it is on another "
                "GitHub, set TFREPRO_GITHUB_API to that one, and TFREPRO_GITHUB_TOKEN to a token for it or to nothing."
            )
    return f"/repos/{checked_repository(found[1])}/issues/{int(found[2])}"


def thread_at(github: GitHub, path: str) -> Thread:
    try:
        issue = github.get(path).record
        data = parsed(IssueData, issue)
        if home := data.repository_url.partition("/repos/")[2]:  # it may have been transferred
            path = f"/repos/{checked_repository(home)}/issues/{data.number}"
        thread = from_github(issue | {"comments": list(github.all(f"{path}/comments"))})
    except Refused as refusal:
        is_hidden = github.is_anonymous and refusal.status in (401, 403, 404)
        raise BadInput(f"{refusal}{' For a private repository, set TFREPRO_GITHUB_TOKEN.' * is_hidden}") from None
    if sum(len(it.body) for it in thread.posts) > LARGEST_REPORT:
        raise BadInput(f"The issue and its comments are larger than the limit of {LARGEST_REPORT // 10**6} MB.")
    return thread


def with_linked_files(github: GitHub, thread: Thread, given: Given, say: Callable[[str], None]) -> Thread:
    """The thread with the files that it links.

    A file that cannot be used is left out, with a word of why. If GitHub is down it raises: that is no verdict.
    """
    fetched, logs = dict[str, tuple[str, str]](), dict[str, list[_Log]]()
    for url in (wanted := linked.wanted_in(thread, github.site)):
        try:
            fetched[url] = archives.evidence_in(files := files_at(github, url))
        except (Refused, BadInput) as error:
            say(f"{url} is left out. {error}")
        else:
            logs[url] = _logs_among(files)
    whole, texts = linked.joined(thread, fetched)
    reporter = thread.posts[0].author
    if texts and (provider := provider_of(replace(whole, log=linked.log_text(reporter, texts)), given)):
        for url, (_, text) in fetched.items():
            logs[url] = [it for it in logs[url] if not foreign.why_anothers("", it.recording, provider)]
            if why := foreign.why_anothers(text, None, provider):
                say(f"The log at {url} is set aside: {why}.")
        texts = [it for it in texts if not foreign.why_anothers(it[1], None, provider)]
    lost = tuple(linked.name_of(it) for it in wanted if it not in fetched)
    return replace(whole, log=linked.log_text(reporter, texts), recording=_recording(thread, logs), lost_links=lost)


def _logs_among(files: list[archives.File]) -> list[_Log]:
    """The largest logs that have HTTP traffic. The ends of the others are still read."""
    found = dict[str, _Log]()
    for name, data in sorted(archives.logs_among(files), key=lambda file: -len(file[1])):
        if len(found) < linked.MOST_LOGS_TOGETHER:
            with suppress(BadInput):
                found[name] = _Log(recording_in(io.BytesIO(data)), data.count(b"\n") + 1, linked.began(data))
    return [found[name] for name in sorted(found)]


def _recording(thread: Thread, logs: dict[str, list[_Log]]) -> Recording | None:
    """The recording of the reporter's newest logs, or else of someone else's. None leaves it to a pasted log."""
    left, by_post = dict(logs), dict[int, list[_Log]]()
    for number, post in enumerate(thread.posts):
        for it in (it for url, _ in linked.links_in(post) for it in left.pop(url, [])):
            if it not in by_post.setdefault(number, []):
                by_post[number].append(it)
    own = [it for it in by_post if thread.posts[it].author == thread.posts[0].author]
    if not by_post or linked.is_a_log_pasted_after(thread, max(own, default=-1)):
        return None
    chosen = by_post[max(own or by_post)][-linked.MOST_LOGS_TOGETHER :]
    in_order = sorted(chosen, key=lambda it: it.began) if all(it.began for it in chosen) else chosen
    return linked.one_recording((it.recording, it.lines) for it in in_order)
