"""Each file in cases/ is one report with its expected answers. README.md here describes them."""

import json
import tomllib
from pathlib import Path
from typing import Literal

import pytest
from packaging.version import Version
from pydantic import BaseModel

from reproductions.engine.model.result import Verdict

Fact = Literal["provider", "terraform_version", "provider_version", "symptom", "resources"]


class Facts(BaseModel, extra="forbid"):
    provider: str
    terraform_version: str | None = None
    provider_version: str | None = None
    symptom: str | None = None
    resources: list[str] = []
    misread: list[Fact] = []


class Verdicts(BaseModel, extra="forbid"):
    right: list[Verdict]
    given: Verdict | None = None
    xfail: str = ""


class Case(BaseModel, extra="forbid"):
    source: str = ""
    note: str = ""
    repository: str
    report: str
    comments: list[dict] = []
    log: str = ""
    claim: Facts | None = None
    verdict: Verdicts


class Misleading(AssertionError):
    pass


FILES = sorted(Path(__file__).with_name("cases").glob("*.toml"))
CASES = {it.stem: Case(**tomllib.loads(it.read_text(encoding="utf-8"))) for it in FILES}


@pytest.fixture
def ask(commands):
    def about(command, case):
        (commands.folder / "report.md").write_bytes(case.report.encode())
        arguments = ["report.md", "--repository", case.repository]
        for name, text in (("comments", case.comments and json.dumps(case.comments)), ("log", case.log)):
            if text:
                (commands.folder / name).write_bytes(text.encode())
                arguments += [f"--{name}", name]
        return commands.ask(command, *arguments)

    return about


def version(text):
    return text and Version(text)


@pytest.mark.parametrize("name", [name for name, it in CASES.items() if it.claim])
def test_the_claim(ask, name):
    read, expected = ask("read", CASES[name]), CASES[name].claim
    is_right = {
        "provider": read["provider"] == expected.provider,
        "terraform_version": version(read["terraform_version"]) == version(expected.terraform_version),
        "provider_version": version(read["provider_version"]) == version(expected.provider_version),
        "symptom": read["symptom"] == expected.symptom,
        "resources": set(read["resources"]) >= set(expected.resources),
    }
    misread = {fact for fact, right in is_right.items() if not right}
    assert misread == set(expected.misread), {fact: read[fact] for fact in is_right}


def misleads(verdict, right):
    """Any other wrong answer is a miss."""
    if verdict == Verdict.LIKELY:
        return not {Verdict.LIKELY, Verdict.REPRODUCED} & set(right)
    return verdict in (Verdict.REPRODUCED, Verdict.NOT_REPRODUCED) and verdict not in right


def marked(name):
    reason = CASES[name].verdict.xfail
    return pytest.param(name, marks=pytest.mark.xfail(bool(reason), reason=reason, raises=Misleading, strict=True))


@pytest.mark.parametrize("name", [marked(name) for name, it in CASES.items() if it.verdict.given])
def test_the_verdict(ask, name):
    result, expected = ask("reproduce", CASES[name]), CASES[name].verdict
    assert result["verdict"] == expected.given, result["reason"]
    if misleads(result["verdict"], expected.right):
        raise Misleading(f"{result['verdict']}, where {' or '.join(expected.right)} is right: {result['reason']}")
