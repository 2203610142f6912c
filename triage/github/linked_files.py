"""The files behind a link. A gist is asked for by its id, and a file only from GitHub's own hosts."""

from pydantic import BaseModel

from triage.github.client import GitHub
from triage.github.errors import Refused, Unavailable, Wait
from triage.ingest.payloads import parsed
from triage.reading import archives, linked

LARGEST_DOWNLOAD = 26_500_000  # GitHub takes files of 25 MiB
MOST_LARGE_FILES = 2  # of one gist


class _GistFile(BaseModel):
    content: str | None = None
    truncated: bool = False
    raw_url: str = ""
    encoding: str | None = None


class _Gist(BaseModel):
    files: dict[str, _GistFile | None]


def files_at(github: GitHub, url: str) -> list[archives.File]:
    if not (gist := github.site.gist_in(url)):
        return archives.unpacked(linked.name_of(url), github.download(url, LARGEST_DOWNLOAD))
    try:
        listed = {name: it for name, it in _gist(github, gist).files.items() if it and it.encoding != "base64"}
    except (Refused, Wait) as error:
        if isinstance(error, Refused) and error.status not in (401, 403):
            raise
        return _from_its_archive(github, gist, error)
    large = [name for name, it in listed.items() if it.truncated or it.content is None][:MOST_LARGE_FILES]
    files = [(name, github.download(listed[name].raw_url, LARGEST_DOWNLOAD)) for name in large]
    whole = ((name, it.content) for name, it in listed.items() if it.content and not it.truncated)
    return files + [(name, content.encode(errors="replace")) for name, content in whole]


def _gist(github: GitHub, gist: str) -> _Gist:
    try:
        return parsed(_Gist, github.get(f"/gists/{gist}").data)
    except Refused as refusal:
        if refusal.status in (404, 410):
            raise Refused("The gist is gone.", refusal.status) from None
        # An App may not read gists at all, but anyone may who has the link.
        if refusal.status in (401, 403) and not github.is_anonymous:
            return _gist(GitHub(github.site, limits=github.limits), gist)
        raise


def _from_its_archive(github: GitHub, gist: str, error: Refused | Wait) -> list[archives.File]:
    """A gist's files, from its archive. The API rations anonymous requests, and a download is not counted."""
    try:
        return archives.unpacked("gist.tar.gz", github.download(github.site.gist_archive(gist), LARGEST_DOWNLOAD))
    except Refused as refusal:
        if not refusal.status:  # it is too large, or leads elsewhere
            raise
        if isinstance(error, Wait):
            raise error from None
        raise Unavailable(f"GitHub refuses to give the gist for now ({error.status}).") from None
