"""A served install beside a scripted language model."""

import pytest

from tests.engine.test_proposals import CRASH, ERROR
from tests.model_server import HIT, KEY, NEAR, SILENCE
from tests.processes import has_in_memory
from tests.reports import issue_event
from tests.system.install import Install, eventually

pytestmark = [pytest.mark.real, pytest.mark.full]
OTHER_KEY = "a-key-in-the-makers-variable-77"


def public(text, number):
    event = issue_event(text, number=number)
    return event | {"repository": event["repository"] | {"private": False}}


def test_only_its_own_worker_has_the_key_and_a_slow_model_holds_nothing_up(model, tmp_path, new_database):
    keys = {"OPENAI_API_KEY": OTHER_KEY, "ANTHROPIC_API_KEY": OTHER_KEY}
    install = Install(tmp_path, TFREPRO_MODEL_SECONDS="600", **keys, **new_database())
    model.answers = [NEAR, HIT, SILENCE]
    with install.serving("--provider", "hashicorp/random"):
        install.deliver(public(CRASH, 1))
        eventually(lambda: len(model.requests) > 2 or install.result(1)["origin"] == "proposal", 400)
        assert len(model.requests) == 2
        install.deliver(public(CRASH, 2))
        eventually(lambda: len(model.requests) == 3, 400)
        install.deliver(public(ERROR, 3))
        assert [install.result(it)["verdict"] for it in (1, 2, 3)] == ["reproduced", "needs_information", "reproduced"]
        assert install.web.get("/healthz").status_code == 200
        for key in (KEY, OTHER_KEY):
            holders = [it for it in install.processes() if has_in_memory(it, key.encode())]
            assert holders == install.processes("model worker") != []


def test_doctor_checks_it_without_calling_it(model, tmp_path):
    def check(**variables):
        printed = Install(tmp_path, **variables).run("doctor")[1]
        return next(it for it in printed.splitlines() if it[8:].startswith("model"))

    assert check().startswith("ok")
    assert "does not list other" in check(TFREPRO_MODEL="anthropic:other")
    model.shutdown()
    model.server_close()
    assert check().startswith("fault") and not model.requests
