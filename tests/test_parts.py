"""Names what a new provider, symptom or stand-in still lacks. See docs/contributing.md."""

from importlib.util import find_spec
from typing import get_type_hints

import pytest

from reproductions.engine.judges.base import Judge
from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.profile import FOLDER, known
from reproductions.engine.stand_ins import STAND_INS
from reproductions.engine.symptoms import SYMPTOMS
from tests.corpus.test_corpus import CASES


@pytest.mark.parametrize("profile", known().values(), ids=known())
def test_each_provider_has_all_its_parts(profile):
    is_listed = f"\n# {profile.source} " in (FOLDER / "sensitive.txt").read_text()
    assert is_listed, f"Run .venv/bin/python scripts/sensitive_attributes.py {profile.name}"
    assert profile.stand_in in {"", *STAND_INS}, f'No class in stand_ins/ has name = "{profile.stand_in}".'


@pytest.mark.parametrize("kind", SymptomKind)
def test_each_symptom_has_all_its_parts(kind):
    assert kind in SYMPTOMS, f"Add symptoms/{kind}.py, with a subclass of Judge."
    judge = SYMPTOMS[kind]
    parts = ("noun", "looked_for", "in_a_reply", "is_quoted", "test_steps", "judgement", "absence_doubt")
    lacking = [it for it in parts if getattr(judge, it, None) is getattr(Judge, it, None)]
    assert not lacking, f"Give {judge.__name__} its {', '.join(lacking)}."
    read = {it.claim.symptom for it in CASES.values() if it.claim and "symptom" not in it.claim.misread}
    assert kind in read, f"Add a corpus case with the symptom {kind}, which triage/reading/symptoms.py must find."


@pytest.mark.parametrize("name", STAND_INS)
def test_each_stand_in_has_all_its_parts(name):
    stand_in = STAND_INS[name]
    lacking = [it for it in get_type_hints(type(stand_in)) if not hasattr(stand_in, it)]
    assert not lacking, f"Give {type(stand_in).__name__} its {', '.join(lacking)}."
    assert all(map(find_spec, stand_in.modules))
    assert name in {"replay", *(it.stand_in for it in known().values())}, f'Add stand_in = "{name}" to a profile.'
