"""The table of verdicts, and the seams that keep it the only one."""

import ast
from dataclasses import fields
from pathlib import Path
from typing import get_type_hints

import pytest

import reproductions.engine
from reproductions.engine import stand_ins, symptoms
from reproductions.engine.judges.base import Judge
from reproductions.engine.model import assumptions, doubts
from reproductions.engine.model.claim import Claim, SymptomKind
from reproductions.engine.model.doubts import NeedsApi, NeedsReporter, NoFault, NotOffered, Unproven
from reproductions.engine.model.profile import known
from reproductions.engine.model.result import Origin, Verdict
from reproductions.engine.model.statements import Wording
from reproductions.engine.verdicts import accounts
from reproductions.engine.verdicts.decide import decide
from reproductions.engine.verdicts.evidence import Evidence
from tests.corpus.test_corpus import CASES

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
    """Elsewhere a verdict may be compared with or looked up, and the one Result is built from decide's."""

    def makes_one(text):
        tree = ast.parse(text)
        read = {id(it) for node in ast.walk(tree) if isinstance(node, ast.Compare) for it in ast.walk(node)}
        read |= {id(key) for node in ast.walk(tree) if isinstance(node, ast.Dict) for key in node.keys}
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


@pytest.mark.parametrize("kind", SymptomKind)
def test_each_symptom_has_all_its_parts(kind):
    assert kind in symptoms.SYMPTOMS, f"Add symptoms/{kind}.py, with a subclass of Judge."
    judge = symptoms.SYMPTOMS[kind]
    parts = ("noun", "looked_for", "in_a_reply", "is_quoted", "test_steps", "judgement", "absence_doubt")
    lacking = [it for it in parts if getattr(judge, it, None) is getattr(Judge, it, None)]
    assert not lacking, f"Give {judge.__name__} its {', '.join(lacking)}."
    read = {it.claim.symptom for it in CASES.values() if it.claim and "symptom" not in it.claim.misread}
    assert kind in read, f"Add a corpus case with the symptom {kind}, which triage/reading/symptoms.py must find."


@pytest.mark.parametrize("name", stand_ins.STAND_INS)
def test_each_stand_in_has_all_its_parts(name):
    stand_in = stand_ins.STAND_INS[name]
    lacking = [it for it in get_type_hints(type(stand_in)) if not hasattr(stand_in, it)]
    assert not lacking, f"Give {type(stand_in).__name__} its {', '.join(lacking)}."
    assert all((ENGINE.parents[1] / f"{it.replace('.', '/')}.py").exists() for it in stand_in.modules)
    assert name in {"replay", *(it.stand_in for it in known().values())}, f'Add stand_in = "{name}" to a profile.'


def test_each_profile_names_a_stand_in_that_there_is():
    assert {it.stand_in for it in known().values()} <= {"", *stand_ins.STAND_INS}
