"""Issues that are alike by what their runs found."""

from dataclasses import replace

import pytest

from reproductions.engine.model.findings import Minimal, Span
from reproductions.engine.model.scenario import Scenario
from reproductions.models import Run
from tests.reports import LOCAL_FILE, issue_event, report
from tests.service.conftest import take_in, work
from tests.service.test_likely import LIKELY, REPRODUCED, finish
from triage.checks import follow_ups
from triage.models import Issue
from triage.pipeline.run_findings import outline

FILE = 'resource "local_file" "%s" {\n  filename = "%s"\n}\n'
REFUSED = report("local 2.2.2", FILE % ("a", "a"), "Error: the folder of this path could not be made at all", "Refused")
LOST = report("local 2.2.2", FILE % ("b", "b"), "Error: whatever was written has vanished since yesterday", "Lost")
SMALLEST = "Both were cut down to the same smallest configuration, but for names and strings."
FIRST_BAD = "Both have 2.2.0 as the first bad release of local_file."
UNSURE = "It may still be another bug: compare the symptoms."
SPAN = Span(replace(REPRODUCED, resources=("local_file",)), last_good="2.1.0", first_bad="2.2.0")


def searched(deliver, number, text, finding, result=REPRODUCED):
    deliver(issue_event(text, number=number))
    finish(result)
    Run.objects.filter(state=Run.State.QUEUED).delete()
    follow_ups.start(Issue.objects.get(number=number), "bisect" if isinstance(finding, Span) else "minimize")
    finish(result, finding)
    take_in()


def suggested(number):
    found = Issue.objects.get(number=number).suggestions.all()
    return [(it.other.number, it.same_fingerprint, it.reason) for it in found]


def cut_to(text):
    return Minimal(replace(REPRODUCED, scenario=Scenario({"step1": text})))


def test_two_reports_that_are_minimized_and_bisected_alike_say_so(deliver, transactional_db):
    deliver(issue_event(number=1))
    deliver(issue_event(LOCAL_FILE.replace("```terraform\n", '```terraform\nlocals {\n  unrelated = "padding"\n}\n')))
    work()
    for issue in Issue.objects.all():
        follow_ups.start(issue, "minimize")
        follow_ups.start(issue, "bisect")
    work()
    for number, other in ((1, 7), (7, 1)):
        [(found, is_the_same, reason)] = suggested(number)
        assert (found, is_the_same) == (other, True)
        assert reason.startswith("It has the same error on local_file. ")
        assert SMALLEST in reason and FIRST_BAD in reason  # in either order, since PostgreSQL sorts JSON's keys


@pytest.mark.postgresql
@pytest.mark.parametrize(
    ("first", "second", "sentence"),
    [(cut_to(FILE % ("a", "a.txt")), cut_to(FILE % ("b", "b.txt")), SMALLEST), (SPAN, SPAN, FIRST_BAD)],
)
def test_a_finding_with_another_symptom_is_only_a_suggestion(deliver, first, second, sentence):
    searched(deliver, 1, REFUSED, first)
    searched(deliver, 2, LOST, second)
    assert [suggested(1), suggested(2)] == [[(other, False, f"{sentence} {UNSURE}")] for other in (2, 1)]
    assert Issue.objects.get(number=2).assessment["points"] == {"Reproduced": 20}


@pytest.mark.parametrize(
    ("finding", "result"),
    [
        (replace(SPAN, first_bad="2.2.1"), REPRODUCED),
        (replace(SPAN, last_good=None), REPRODUCED),
        (replace(SPAN, result=replace(REPRODUCED, resources=("local_sensitive_file",))), REPRODUCED),
        (SPAN, LIKELY),
    ],
)
def test_another_release_or_resource_an_open_span_and_a_likely_verdict_match_nothing(deliver, finding, result):
    searched(deliver, 1, REFUSED, SPAN)
    searched(deliver, 2, LOST, finding, result)
    assert "Both" not in str([suggested(1), suggested(2)])


def test_a_finding_comes_before_words_outlasts_a_reading_and_goes_with_its_verdict(deliver):
    searched(deliver, 1, REFUSED, SPAN)
    searched(deliver, 2, LOST, SPAN)
    deliver(issue_event(REFUSED.replace("at all", "in this place, or any other"), number=3))
    assert [it[0] for it in suggested(1)] == [2, 3]
    deliver(issue_event(LOST + "\n\nThank you.", "edited", number=2, at="2025-01-01T00:00:00Z"))
    assert FIRST_BAD in suggested(1)[0][2]
    deliver(issue_event(LOST.replace("2.2.2", "2.5.2"), "edited", number=2, at="2025-02-01T00:00:00Z"))
    Run.objects.filter(state=Run.State.QUEUED).exclude(issues__number=2).delete()
    finish(replace(REPRODUCED, provider_version="2.5.2"))
    assert FIRST_BAD not in str(suggested(1))


def outlined(*texts):
    return outline(Scenario({f"step{at}": text for at, text in enumerate(texts, 1)}))


def test_an_outline_leaves_out_names_order_comments_and_the_words_in_strings():
    one = 'resource "a_b" "x" {\n  n = "p" # ours\n  m = 1\n}\ndata "a_c" "y" {\n  of = a_b.x.id\n}\n'
    other = 'terraform {}\ndata "a_c" "v" {\n  of = a_b.w.id\n}\nresource "a_b" "w" {\n  m = 1\n  n = "q"\n}\n'
    assert outlined(one) == outlined(other)


@pytest.mark.parametrize("change", [("1", "2"), ('"p"', '""'), ("m =", "k ="), ("a_b", "a_c"), ("resource", "data")])
def test_an_outline_keeps_types_arguments_numbers_and_empty_strings(change):
    text = 'resource "a_b" "x" {\n  n = "p"\n  m = 1\n}\n'
    assert outlined(text) != outlined(text.replace(*change))


def test_an_outline_shows_which_string_a_step_changes():
    text = 'resource "a_b" "x" {\n  m = "p"\n  n = "q"\n}\n'
    assert outlined(text, text.replace('"p"', '"r"')) != outlined(text, text.replace('"q"', '"r"'))
