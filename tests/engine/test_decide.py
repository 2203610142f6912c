"""The table of verdicts, and the seams that keep it the only one."""

import ast
from dataclasses import fields
from pathlib import Path

import pytest

import reproductions.engine
from reproductions.engine.model import assumptions, doubts
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.doubts import NeedsApi, NeedsReporter, NoFault, NotOffered, Unproven
from reproductions.engine.model.result import Origin, Verdict
from reproductions.engine.model.statements import Wording
from reproductions.engine.verdicts import accounts
from reproductions.engine.verdicts.decide import decide
from reproductions.engine.verdicts.evidence import Evidence

ENGINE = Path(reproductions.engine.__file__).parent
SOURCES = {str(path.relative_to(ENGINE)): path.read_text() for path in ENGINE.rglob("*.py")}
WORDINGS = [
    it for module in (doubts, assumptions, accounts) for it in vars(module).values() if it in Wording.__subclasses__()
]


@pytest.mark.parametrize(
    ("origin", "told", "quoted", "absent"),
    [
        (Origin.REPORTER, "reproduced", "reproduced", "not_reproduced"),
        (Origin.MAINTAINER, "reproduced", "reproduced", "not_reproduced"),
        (Origin.RULE, "likely", "reproduced", "inconclusive"),
        (Origin.PROPOSAL, "likely", "reproduced", "inconclusive"),
    ],
)
def test_the_rule_of_evidence(origin, told, quoted, absent):
    assert decide(Evidence(is_shown=True, origin=origin)) == told
    assert decide(Evidence(is_shown=True, is_quoted=True, origin=origin)) == quoted
    assert decide(Evidence(is_absent=True, is_quoted=True, origin=origin)) == absent
    assert decide(Evidence(is_absent=True, has_a_baseline=True, origin=origin)) == "not_reproduced"
    assert decide(Evidence(origin=origin, has_a_baseline=True)) == "inconclusive"


@pytest.mark.parametrize(
    ("kinds", "expected"),
    [
        (NoFault, "not_applicable"),
        (NotOffered, "unavailable"),
        (NeedsReporter, "needs_information"),
        (NeedsApi, "needs_cloud"),
        (Unproven, "inconclusive"),
    ],
)
@pytest.mark.parametrize("seen", ["is_shown", "is_absent"])
def test_a_doubt_outweighs_whatever_was_seen(kinds, expected, seen):
    evidence = {seen: True, "is_quoted": True, "origin": Origin.REPORTER, "has_a_baseline": True}
    assert {decide(Evidence(kind(), **evidence)) for kind in kinds} == {expected}


def test_only_decide_makes_a_verdict():
    """Elsewhere a verdict may be compared, looked up or grouped, and the one Result is built from decide's."""

    def makes_one(text):
        tree = ast.parse(text)
        read = {id(it) for node in ast.walk(tree) if isinstance(node, ast.Compare) for it in ast.walk(node)}
        read |= {id(key) for node in ast.walk(tree) if isinstance(node, ast.Dict) for key in node.keys}
        groups = (it.value for it in tree.body if isinstance(it, ast.Assign) and isinstance(it.value, ast.Tuple))
        read |= {id(it) for group in groups for it in group.elts}
        members = (it for it in ast.walk(tree) if isinstance(it, ast.Attribute) and it.attr in Verdict.__members__)
        return any(ast.unparse(it.value) == "Verdict" and id(it) not in read for it in members)

    assert [name for name, text in SOURCES.items() if makes_one(text)] == ["verdicts/decide.py"]
    assert [name for name, text in SOURCES.items() if " Result(" in text] == ["verdicts/results.py"]


def test_a_claim_has_no_prose():
    plain = [it.name for it in fields(Claim) if it.type in (str, str | None)]
    assert plain == [
        "provider",
        "provider_version",
        "provider_constraint",
        "released_in",
        "cli_version",
        "server_version",
        "upgraded_from",
    ]


@pytest.mark.parametrize("wording", WORDINGS)
def test_each_statement_is_used_and_has_a_text_of_its_own(wording):
    code = "".join(SOURCES.values())
    assert [name for name in wording.__members__ if f"{wording.__name__}.{name}" not in code] == []
    assert list(wording.__members__) == [it.name for it in wording]  # equal texts would make one an alias
