import pytest

from reproductions.engine.model.errors import LastingFault
from reproductions.engine.reproduce import reproduce
from reproductions.engine.terraform import fan_out
from tests.engine.expanding import TOO_LARGE, WITHIN, resource
from tests.reports import LOCAL_ERROR, claim_of, report
from tests.scripted.runner import ScriptedRunner


@pytest.mark.parametrize(("limit", "text"), [(limit, it) for limit, texts in TOO_LARGE.items() for it in texts])
def test_what_expands_too_far_is_refused_with_its_limit(limit, text):
    with pytest.raises(LastingFault, match=f"At (local_file.[ab]|locals), .* the limit of {limit},"):
        fan_out.check(text)


def test_what_is_within_the_limits_or_not_known_is_left_to_terraform():
    assert [fan_out.check(text) for text in WITHIN] == [None] * len(WITHIN)


def test_a_count_of_a_million_fails_the_run_before_terraform_sees_it():
    attempts = []
    runner = ScriptedRunner(on_attempt=lambda *it: attempts.append(it))
    text = 'variable "n" {\ndefault = 1000000\n}\n' + resource("count = var.n", 'filename = "a"')
    with pytest.raises(LastingFault, match="2,000 instances"):
        reproduce(claim_of(report("local 2.2.2", text, LOCAL_ERROR.replace("```", ""))), runner)
    assert attempts == []
