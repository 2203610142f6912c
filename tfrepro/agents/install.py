"""Reports in an install, through its API. The runs are the install's."""

import re
from time import monotonic, sleep
from typing import Any, TypeVar

import httpx

from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import BadInput, Fault
from reproductions.engine.model.findings import Minimal, Span
from reproductions.engine.model.profile import known, source_of_repository
from reproductions.engine.model.result import Result
from reproductions.engine.model.runner import Progress
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.model.text import one_line
from reproductions.engine.network.client import new_client
from tfrepro.agents.desk import PAGE
from triage.reading.thread import checked_repository

T = TypeVar("T")
LONGEST_PAUSE = 2  # seconds between two looks at a run
PATIENCE = 60  # seconds for which an install may be away during a run, as it is when it restarts


class Away(Fault):
    """The install does not answer, or asks us to slow down."""


class Install:
    def __init__(self, url: str, token: str) -> None:
        if not re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#]*)?", url):
            raise BadInput(f"{url!r} is not an install's address. Write it as https://tfrepro.example.com.")
        if not re.fullmatch(r"[!-~]+", token):
            raise BadInput("Set TFREPRO_TOKEN to a token of that install's. Make one on your account's page.")
        self.url, self._client = url.rstrip("/").removesuffix("/api"), new_client(timeout=60)
        self._client.headers["Authorization"] = f"Bearer {token}"

    def listing(self, words: str, page: int) -> tuple[list[str], bool]:
        found = self._ask("GET", "/reports", params={"q": f"verdict:unsettled {words}", "page": page})
        return [_line(it) for it in found["items"]], found["count"] > page * PAGE

    def brief(self, report: str, most: int, progress: Progress | None) -> str:
        return str(self._ask("GET", f"{self._path(report)}/brief", params={"most": most})["text"])

    def claim(self, report: str) -> Claim:
        issue = self._ask("GET", self._path(report))
        facts, result = issue["facts"] or {}, issue["result"] or {}
        provider = facts.get("provider")
        vouched = [source_of_repository(issue["repository"] or ""), *(it.source for it in known().values())]
        version = result.get("established_on") or result.get("provider_version") or facts.get("provider_version")
        is_trusted = provider in vouched or bool(result.get("method") and result["provider"] == provider)
        return Claim(
            provider, None, provider_trusted=is_trusted, provider_version=version, cli=facts.get("cli", "terraform")
        )

    def attempt(self, report: str, proposal: Scenario, progress: Progress) -> Result:
        body = {name: stored.plain(proposal)[name] for name in ("configurations", "steps")}
        return _loaded(Result, self._run(report, "proposals", body, progress)["result"])

    def bisect(self, report: str, proposal: Scenario | None, progress: Progress) -> Span:
        if proposal and not (result := self.attempt(report, proposal, progress)).verdict.is_a_hit:
            return Span(result)
        return _loaded(Span, self._run(report, "follow-ups", {"kind": "bisect"}, progress)["span"])

    def minimize(self, report: str, proposal: Scenario | None, progress: Progress) -> Minimal:
        if proposal and not (result := self.attempt(report, proposal, progress)).verdict.is_a_hit:
            return Minimal(result)
        return _loaded(Minimal, self._run(report, "follow-ups", {"kind": "minimize"}, progress)["minimal"])

    def _path(self, report: str) -> str:
        if re.fullmatch(r"\d{1,18}", report, re.ASCII):
            return f"/reports/{report}"
        if not (named := re.fullmatch(r"(.+)#(\d{1,18})", report, re.ASCII)):
            raise BadInput("Name a report by its id from list_reports, or as OWNER/NAME#NUMBER.")
        issue = self._ask("GET", f"/repositories/{checked_repository(named[1])}/issues/{named[2]}")
        return f"/reports/{issue['id']}"

    def _run(self, report: str, route: str, body: dict[str, Any], progress: Progress) -> dict[str, Any]:
        """Starts one, and gives it when it has finished. If we stop waiting, it goes on."""
        path = self._path(report)
        run, pause, heard = self._ask("POST", f"{path}/{route}", json=body), 0.1, monotonic()
        while run["state"] in ("queued", "running"):
            progress(run["stage"] or run["held_because"] or "Waiting for a worker")
            sleep(pause := min(pause * 1.5, LONGEST_PAUSE))
            try:
                run, heard = self._ask("GET", f"{path}/runs/{run['id']}"), monotonic()
            except Away:
                if monotonic() > heard + PATIENCE:
                    raise
        if run["state"] != "finished":
            raise Fault(run["fault"] or f"The run was {run['state']}.")
        return run

    def _ask(self, method: str, path: str, **request: Any) -> dict[str, Any]:
        """A redirect is not followed, so the token goes to this address alone."""
        try:
            response = self._client.request(method, f"{self.url}/api{path}", **request)
        except httpx.InvalidURL as error:
            raise BadInput(f"{self.url} is not an install's address: {error}.") from None
        except httpx.HTTPError as error:
            raise Away(f"{self.url} does not answer: {error}.") from None
        status = response.status_code
        try:
            answer = dict(response.json())
        except (ValueError, TypeError):
            answer = {}
        if response.is_success and answer:
            return answer
        if status == 401:
            raise BadInput(f"{self.url} does not know the token in TFREPRO_TOKEN. It may have been revoked.")
        if status == 429 and method == "GET":
            raise Away(str(answer.get("detail", "There were too many requests.")))
        if response.is_client_error and "detail" in answer:
            raise BadInput(str(answer["detail"]))
        if response.is_server_error:
            raise Away(f"{self.url} answered with status {status}.")
        raise BadInput(f"{self.url} answered with status {status}, and not as tfrepro's API does. Check --server.")


def _line(issue: dict[str, Any]) -> str:
    facts, name = issue["facts"] or {}, f"{issue['repository']}#{issue['number']}" if issue["number"] else issue["id"]
    about = ", ".join(filter(None, [(issue["result"] or {}).get("verdict"), facts.get("symptom")]))
    title = one_line(issue["title"])
    return f"{name} ({about}): {title[:99] + '…' if title[100:] else title}"


def _loaded(kind: type[T], document: dict[str, Any]) -> T:
    return stored.load(kind, {"format": stored.FORMAT} | document)
