"""The one client for GitHub: headers, redirects, paging, size and time limits, and what each failure means."""

import json
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Protocol
from urllib.parse import urljoin

import httpx

from reproductions.engine.model.text import clean
from reproductions.engine.network.client import new_client
from triage.github import paging
from triage.github.errors import Refused, TooSlow, Unavailable
from triage.github_hosts import Site, origin_of

API_VERSION = "2022-11-28"
SILENCE_SECONDS, MOST_SECONDS = 20, 90
LARGEST_ANSWER = 50_000_000
MOST_REDIRECTS, MOST_PAGES = 5, 100
_REDIRECTS = (301, 302, 303, 307, 308)
_REMEDIES = {
    401: "The token or the App's key is wrong, revoked or expired.",
    403: "The token or the App may lack a permission, or the issue may be locked.",
    404: "It does not exist, or these credentials may not see it.",
}


@cache
def _http() -> httpx.Client:
    return new_client()


@dataclass(frozen=True)
class Answer:
    response: httpx.Response
    content: bytes

    @property
    def status(self) -> int:
        return self.response.status_code

    @property
    def data(self) -> Any:
        try:
            return json.loads(self.content)
        except (ValueError, RecursionError):
            raise Unavailable(f"GitHub's answer for {self.response.url.path} is not JSON.") from None

    @property
    def record(self) -> dict[str, Any]:
        if not isinstance(data := self.data, dict):
            raise Unavailable(f"GitHub's answer for {self.response.url.path} is not an object.")
        return data

    def items(self, key: str | None = None) -> list[Any]:
        if not isinstance(data := self.record.get(key) if key else self.data, list):
            raise Unavailable(f"GitHub's answer for {self.response.url.path} is not a list.")
        return data

    @property
    def next_url(self) -> str:
        link = self.response.links.get("next")
        return urljoin(str(self.response.url), link["url"]) if link else ""

    @property
    def message(self) -> str:
        """What GitHub said of a failure."""
        try:
            data = json.loads(self.content)
            details = [str(it.get("message", "") if isinstance(it, dict) else it) for it in data.get("errors") or []]
            return clean(" ".join([str(data.get("message", "")), *details])).strip()[:300]
        except (ValueError, RecursionError, AttributeError, TypeError):
            return ""


def _exchange(method: str, url: str, headers: dict[str, str], body: object, largest: int) -> Answer:
    deadline, content = time.monotonic() + MOST_SECONDS, bytearray()
    try:
        request = _http().build_request(method, url, headers=headers, json=body, timeout=SILENCE_SECONDS)
        request.headers.pop("Cookie", None)
        response = _http().send(request, stream=True)
        try:
            for chunk in response.iter_bytes():
                content += chunk
                if len(content) > largest:
                    raise Refused(f"It is larger than the limit of {largest // 10**6} MB.")
                if time.monotonic() > deadline:
                    raise httpx.ReadTimeout("")
        finally:
            response.close()
    except httpx.ReadTimeout:
        raise TooSlow(f"GitHub is too slow to answer at {origin_of(url)}.") from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        kind = TooSlow if isinstance(error, httpx.RemoteProtocolError | httpx.ReadError) else Unavailable
        raise kind(f"GitHub does not answer at {origin_of(url)} ({error}).") from None
    return Answer(response, bytes(content))


def _followed(url: str, is_allowed: Callable[[str], bool], exchange: Callable[[str], Answer], what: str) -> Answer:
    """The answer after any redirects. Each address is checked before it is asked, and the method never changes."""
    for _ in range(MOST_REDIRECTS + 1):
        if not is_allowed(url):
            raise Refused(f"It leads to {clean(origin_of(url))[:100]}, which is not {what}.")
        answer = exchange(url)
        if answer.status not in _REDIRECTS or "location" not in answer.response.headers:
            return answer
        try:
            url = urljoin(url, answer.response.headers["location"])
        except ValueError:
            raise Refused("It redirects to what is not an address.") from None
    raise Refused("It redirects too many times.")


class Limits(Protocol):
    """Obeys the rate limits. The service's are in the database, which a command on an issue does without."""

    def before(self, identity: str, is_a_write: bool) -> None: ...

    def after(self, identity: str, status: int, headers: httpx.Headers, message: str) -> None: ...


def is_a_limit(status: int, headers: httpx.Headers, message: str) -> bool:
    """Whether the answer is a rate limit's.

    A 403 can also be a plain lack of permission, and making content too fast is answered with a 422.
    """
    is_spent = headers.get("x-ratelimit-remaining") == "0"
    is_told = is_spent or "retry-after" in headers or any(it in message.lower() for it in ("rate limit", "abuse"))
    return status == 429 or (status == 403 and is_told) or (status == 422 and "too quickly" in message)


def _anonymous(_: bool) -> str:
    return ""


@dataclass(frozen=True)
class GitHub:
    site: Site
    identity: str = "anonymous requests"  # whose rate limit it uses
    token: Callable[[bool], str] = _anonymous  # told whether the last one was refused
    login: str = ""  # whom its comments are by, if that is known
    limits: Limits = field(kw_only=True)

    @property
    def is_anonymous(self) -> bool:
        return self.token is _anonymous

    def get(self, path: str, etag: str = "") -> Answer:
        return self._request("GET", path, None, etag)

    def write(self, method: str, path: str, body: object = None) -> Answer:
        if self.is_anonymous:
            raise Refused("tfrepro has no token or App with which to write to this repository. Connect one.")
        return self._request(method, path, body, is_a_write=True)

    def exchange_for(self, path: str) -> dict[str, Any]:
        """A POST that only yields credentials, and so is not paced like a write."""
        return self._request("POST", path, None).record

    def all(self, path: str, key: str | None = None) -> Iterator[Any]:
        url, sizes, pages = f"{path}?per_page={paging.SIZES[0]}", iter(paging.SIZES[1:-1]), 0
        while url:
            if (pages := pages + 1) > MOST_PAGES:
                raise Refused(f"{path} has more than {MOST_PAGES} pages.")
            try:
                answer = self.get(url)
            except TooSlow:
                if not (size := next(sizes, None)):
                    raise
                url = paging.resized(url, size)
            else:
                yield from answer.items(key)
                url = answer.next_url

    def _request(self, method: str, path: str, body: object, etag: str = "", is_a_write: bool = False) -> Answer:
        """Sends a request to a path, or to an address that GitHub gave."""
        headers = {"Accept": "application/vnd.github+json", "X-GitHub-Api-Version": API_VERSION}
        headers |= {"If-None-Match": etag} if etag else {}

        def ask(token: str) -> Answer:
            def exchange(url: str) -> Answer:
                self.limits.before(self.identity, is_a_write)
                signed = headers | ({"Authorization": f"Bearer {token}"} if token else {})
                answer = _exchange(method, url, signed, body, LARGEST_ANSWER)
                failure = answer.message if answer.status >= 400 else ""
                self.limits.after(self.identity, answer.status, answer.response.headers, failure)
                return answer

            url = self.site.api + path if path.startswith("/") else path
            return _followed(url, lambda it: origin_of(it) == origin_of(self.site.api), exchange, "GitHub's API")

        answer = ask(token := self.token(False))
        if answer.status == 401 and (renewed := self.token(True)) != token:
            answer = ask(renewed)
        return _checked(answer, f"{method} {answer.response.url.path}")

    def download(self, url: str, largest: int) -> bytes:
        """Fetches a file with no credentials, so that a stranger's link cannot borrow what they may see."""

        def exchange(url: str) -> Answer:
            return _exchange("GET", url, {"Accept-Encoding": "identity"}, None, largest)

        answer = _followed(url, self.site.serves_files_at, exchange, "one of GitHub's own hosts")
        is_a_page = answer.status == 200 and answer.response.headers.get("content-type", "").startswith("text/html")
        if is_a_page or answer.status in (401, 403, 404):
            raise Refused("It is gone, or needs a sign-in, as those in private repositories do.", answer.status)
        return _checked(answer, "a download").content


def _checked(answer: Answer, request: str) -> Answer:
    if answer.status < 300 or answer.status == 304:
        return answer
    said = f"GitHub answered {answer.status} to {request}" + (
        f": “{answer.message.rstrip('.')}”." if answer.message else "."
    )
    if answer.status >= 500 or answer.status in (408, 429):
        raise (Unavailable if answer.status in (429, 503) else TooSlow)(said)
    raise Refused(f"{said} {_REMEDIES.get(answer.status, '')}".strip(), answer.status)
