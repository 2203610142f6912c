from dataclasses import replace
from pathlib import Path

import pytest

from reproductions.engine.model.errors import BadInput
from tests.reports import fenced, report
from triage.reading.report import Given, read
from triage.reading.sections import folded
from triage.reading.thread import Post, parse_thread

THREADS = Path(__file__).parents[3] / "shared/threads"
QUEUE = 'resource "aws_sqs_queue" "q" {\n  delay_seconds = %d\n}'
ERROR = "Error: expected delay_seconds to be in the range (0 - 900), got 901"
BUG = report("aws 5.30.0", QUEUE % 901, ERROR)


def reading(text=BUG, *comments, **given):
    thread = parse_thread(text)
    opening = replace(thread.posts[0], author="reporter")
    return read(replace(thread, posts=(opening, *(Post(*it) for it in comments))), Given(**given))


def kinds(found):
    return [f"{snippet.kind} {snippet.purpose}".strip() for snippet in found.snippets]


def test_each_fact_points_at_the_line_that_holds_it():
    text = report("aws 5.30.0", QUEUE % 901, ERROR, actual="<!-- a\nhint -->\nIt worked on 5.29.0. See #12.")
    comments = [("ann", "Hm.\n\nSame issue here on 5.31.0"), ("x[bot]", "This has been released in v5.32.0")]
    found = reading(text, *comments)
    posts = [text.split("\n", 2)[2], *(body for _, body in comments)]
    literal = {
        name: places for name, places in found.places.items() if name not in ("provider", "symptom", "confirmations")
    }
    lines = {name: posts[it.post].split("\n")[it.line - 1] for name, places in literal.items() for it in places}
    assert set(lines) == {
        *("provider_version", "terraform_version", "last_working", "also_failing", "released_in"),
        *("resources", "attributes", "references", "state_from", "unexplained"),
    }
    assert all(literal[name][0].value in line for name, line in lines.items())
    assert [(it.value, it.post, it.line) for it in found.places["confirmations"]] == [("ann", 1, 3)]
    assert all(it.text.partition("\n")[0] in posts[0].split("\n")[it.line - 1] for it in found.snippets)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (f"{fenced(QUEUE % 1)}\n{fenced(QUEUE % 2)}", ["before", "after"]),
        (f"After the edit:\n{fenced(QUEUE % 2)}\nOriginally:\n{fenced(QUEUE % 1)}", ["after", "before"]),
        (fenced(f"# updated\n{QUEUE % 2}\n\n# created\n{QUEUE % 1}"), ["after", "before"]),
        (f"{fenced(QUEUE % 1)}\nAs a workaround:\n{fenced(QUEUE % 2)}", ["only", "workaround"]),
        (f"{QUEUE % 1}\n\nThis works:\n\n{QUEUE % 2}", ["only", "workaround"]),
    ],
)
def test_what_each_configuration_is_for(body, expected):
    assert kinds(reading(f"# T\n\n{body}")) == [f"configuration {purpose}" for purpose in expected]


def test_a_workaround_is_not_run():
    found = reading(BUG, ("ann", f"We work around it:\n{fenced(QUEUE % 900)}"))
    assert ([it.text for it in found.claim.fragments], found.facts.workarounds) == ([QUEUE % 901], ("ann",))


@pytest.mark.parametrize("wrap", [fenced, str], ids=["fenced", "unfenced"])
@pytest.mark.parametrize(
    ("text", "kind", "details"),
    [
        ('{\n  "mode": "managed",\n  "type": "aws_vpc"\n}', "state", {}),
        ('"name": {\n\tType: schema.TypeString,\n},', "go", {}),
        ("2024-01-02T03:04:05.678Z [DEBUG] provider: started", "log", {}),
        ("# aws_vpc.a must be replaced", "plan", {}),
        ('resource "aws_vpc" "a" {\n  cidr_block = "${var.a}"\n}', "configuration", {"style": "0.11"}),
        ("panic: boom\n\ngoroutine 1 [running]:\nexample.com/a.b()", "panic", {"frames": ["example.com/a.b"]}),
        ("https://gist.github.com/ann/0a1b2c", "link", {"target": "gist"}),
        ("https://github.com/user-attachments/files/1/debug.log", "link", {"target": "attachment"}),
        (
            "--- PASS: TestA (1.50s)\n--- FAIL: TestB (2.00s)\n--- SKIP: TestC (0.00s)",
            "tests",
            {"passed": 1, "failed": 1},
        ),
    ],
)
def test_snippets_are_typed(wrap, text, kind, details):
    snippet = reading(f"# T\n\nLook:\n\n{wrap(text)}").typed_snippets()[-1]
    assert snippet["kind"] == kind
    assert snippet["details"].items() >= details.items()


def test_an_expected_plan_is_kept_apart_from_the_actual_one():
    expected = fenced("Plan: 0 to add, 1 to change")
    found = reading(f"# T\n\n### Expected output\n{expected}\n### Actual output\nNo changes. It matches.")
    assert (kinds(found), found.facts.symptom) == (["plan expected", "plan actual"], "missing_diff")


def test_an_error_is_lifted_out_of_a_log():
    noise = "2024-01-02T03:04:05.678Z [TRACE] walking"
    found = reading(f"# T\n\n{fenced(chr(10).join([noise, ERROR, noise]))}")
    assert (kinds(found), found.snippets[1].text) == (["log", "error"], ERROR)


@pytest.mark.parametrize(
    ("said", "working", "failing"),
    [
        ("It worked with 5.28.0 and 5.29.0.", "5.29.0", ()),
        ("We upgraded from v5.1.0 to v5.30.0.", "5.1.0", ()),
        ("Downgrading to 4.67.0 helps, but 5.0.1 fails too.", "4.67.0", ("5.0.1",)),
        ("It does not work on 5.29.0 either, same error.", None, ("5.29.0",)),
        ("5.29.0 doesn’t work either", None, ("5.29.0",)),
        ("Downgrading to 5.29.0 did not help.", None, ("5.29.0",)),
        ("Rolled back to 5.29.0, same error", None, ("5.29.0",)),
        ("Updating to v5.30.0 from v5.2.0 broke it", "5.2.0", ()),
        ("Terraform 1.5.0 works fine. Engine 6.0.5 also fails.", None, ()),
        ("Still happens on 5.40.0", None, ("5.40.0",)),
    ],
)
def test_versions_that_work_and_that_also_fail(said, working, failing):
    facts = reading(BUG, ("ann", said)).facts
    assert (facts.provider_version, facts.last_working, facts.also_failing) == ("5.30.0", working, failing)


@pytest.mark.parametrize(
    ("said", "version"),
    [
        ("Fixed in v5.31.0", "5.31.0"),
        ("This was released in version 5.31.0 of the provider.", "5.31.0"),
        ("Are you sure this is fixed in 5.31.0?", None),
        ("It is not fixed in 5.31.0", None),
        ("This will be fixed in 5.31.0", None),
        ("That was fixed in 1.6.0 of Terraform core", None),
    ],
)
def test_a_release_counts_only_if_it_is_stated(said, version):
    assert reading(BUG, ("ann", said)).facts.released_in == version


@pytest.mark.parametrize(
    ("title", "body", "symptom"),
    [
        ("The queue always has a diff", "", "perpetual_diff"),
        ("Odd plan", "It plans changes when no changes are necessary:\n\n  ~ delay = 1 -> 2", "perpetual_diff"),
        ("Odd plan", "### Expected Behavior\nNo changes.\n### Actual Behavior\nSee the picture.", "perpetual_diff"),
        ("Renaming does not force replacement", "", "missing_diff"),
        ("Removing tags does not cause a diff", "", "missing_diff"),
        ('Permadiff since "support for tags"', "", "perpetual_diff"),
        ("Odd plan", "### Expected Behavior\nThe edit is not detected.", "missing_diff"),
        ("Unable to create a queue", "", "error"),
        ("Renaming triggers a replacement", "", "forced_replacement"),
        ("Crash: Root resource was present, but now absent", "", "inconsistent_result"),
    ],
)
def test_symptoms_in_words(title, body, symptom):
    assert reading(f"# {title}\n\n{body}").facts.symptom == symptom


def test_a_lock_file_gives_the_version_and_is_no_configuration():
    lock = 'provider "registry.terraform.io/hashicorp/aws" {\n  version     = "5.1.0"\n  constraints = "~> 5.0"\n}'
    claim = reading(f"# T\n\n{fenced(lock)}", provider="hashicorp/aws").claim
    assert (claim.provider_version, claim.version_stated, claim.fragments) == ("5.1.0", True, ())


def test_references_and_votes():
    body = "Closes #1. See #2, #0000, https://github.com/hashicorp/terraform-provider-aws/pull/3 and acme/tool#4."
    issue = f'{{"title": "T", "body": "{body}", "reactions": {{"+1": 7}}, "pull_request": {{}}}}'
    facts = reading(issue, provider="hashicorp/aws").facts
    assert (facts.closes, facts.references, facts.other_references, facts.votes) == ((1,), (2, 3), ("acme/tool#4",), 7)


def test_only_other_people_confirm_and_each_once():
    comments = [
        ("ann", "+1"),
        ("ann", "Me too"),
        ("reporter", "Still seeing this"),
        ("bob", "I can't reproduce it. Any workaround?"),
        ("cat", "> same issue here\n\nThanks."),
        ("github-actions", "We see the same problem"),
        ("eve", "I'm no longer seeing this. I can confirm that it works."),
        ("dan", "Hitting this as well"),
    ]
    facts = reading(BUG, *comments).facts
    assert (facts.confirmations, facts.workarounds) == (("ann", "dan"), ())


def test_boilerplate_is_folded_and_what_follows_it_is_not():
    body = f"### Community Note\n\n* Vote\n* No noise\n\nMy queue fails.\n\n{fenced(QUEUE % 1)}<!-- hint -->"
    assert [(is_folded, text.strip()[:15]) for is_folded, text in folded(body)] == [
        (True, "### Community N"),
        (False, "My queue fails."),
    ]
    assert len(reading(f"# T\n\n{body}").claim.fragments) == 1


@pytest.mark.parametrize(
    ("text", "supplied", "asked"),
    [
        (report("aws 5.30.0", "", "panic: boom"), fenced(QUEUE % 1), "paste the configuration"),
        (report("aws", QUEUE % 901, ERROR), "I use aws provider v5.30.0", "Which version of the aws provider"),
        (report("aws 5.30.0", QUEUE % 1, actual="It fails."), fenced(ERROR), "word for word"),
        (report("aws 5.30.0", QUEUE % 1, "Error: Plugin did not respond"), fenced("panic: boom"), "stack trace"),
    ],
    ids=["configuration", "version", "error", "trace"],
)
def test_a_question_clears_itself_when_it_is_answered(text, supplied, asked):
    [question] = reading(text, provider="hashicorp/aws").missing
    assert asked in question
    assert reading(text, ("reporter", supplied), provider="hashicorp/aws").missing == []


def test_a_log_is_asked_for_only_by_policy_and_only_of_bugs():
    assert reading().missing == []
    assert ["TF_LOG=DEBUG" in question for question in reading(requires_log=True).missing] == [True]
    assert reading(BUG, ("reporter", "Debug output: https://gist.github.com/a/1f"), requires_log=True).missing == []
    for title in ("Add support for tags", "How do I tag it?", "Refactor the tests"):
        assert reading(f"# {title}\n\nPlease.", requires_log=True).missing == []


def test_corrections_reach_the_claim():
    corrections = {
        "provider_version": "5.1.0",
        "symptom": "perpetual_diff",
        "resources": ["aws_vpc"],
        "cli": "opentofu",
    }
    claim = reading(corrections=corrections).claim
    assert (claim.provider_version, claim.symptom.kind, claim.symptom.errors) == ("5.1.0", "perpetual_diff", ())
    assert (claim.resources, claim.cli) == (("aws_vpc",), "opentofu")
    assert not reading(corrections={"kind": "request"}).claim.claims_fault
    with pytest.raises(BadInput, match=r"Write it as 5\.31\.0"):
        reading(corrections={"released_in": "soon"})


def boxed(text):
    return text.replace(ERROR, f"╷\n│ {ERROR}\n╵")


@pytest.mark.parametrize(
    "dirty",
    [
        BUG.replace("\n", "\r\n"),
        "\ufeff" + BUG,
        BUG.replace(" ", "\u00a0"),
        boxed(BUG),
        boxed(BUG).replace("│ Error:", "\x1b[31m│\x1b[0m \x1b[1;31mError:\x1b[0m"),
        BUG.replace("Actual Behavior", "ACTUAL BEHAVIOUR").replace(
            "Terraform CLI and Provider", "terraform cli and provider"
        ),
        BUG.replace("### ", ""),
        BUG.replace("### ", "**").replace("Versions\n", "Versions**\n"),
        BUG.replace("```\n", ""),
        BUG.replace("```\nresource", "<details><summary>Config</summary>\n```\nresource"),
    ],
    ids=["crlf", "bom", "nbsp", "box", "ansi", "case", "bare", "bold", "unfenced", "details"],
)
def test_dirty_text_gives_the_facts_of_the_clean_text(dirty):
    found, clean = reading(dirty), reading()
    assert (found.facts, found.claim.symptom, found.claim.fragments) == (
        clean.facts,
        clean.claim.symptom,
        clean.claim.fragments,
    )


@pytest.mark.skipif(not THREADS.is_dir(), reason="the founding threads are not beside the checkout")
def test_the_founding_threads():
    zero, one, two, three, four = (read(parse_thread(path.read_text())) for path in sorted(THREADS.glob("*.txt")))
    assert [it for it in kinds(zero) if " " in it] == [
        "configuration after",
        "configuration before",
        "plan expected",
        "plan actual",
    ]
    assert zero.facts.released_in == "4.12.0"
    assert (one.facts.kind, len(one.facts.references), one.facts.released_in) == ("task", 4, "4.0.0")
    assert "go" in kinds(one)
    assert {"style": "0.11"} in [snippet["details"] for snippet in one.typed_snippets()]
    assert (two.facts.provider_version, len(two.facts.confirmations)) == ("3.96.0", 1)
    assert two.facts.workarounds == two.facts.confirmations
    assert kinds(two) == ["configuration only", "log", "error", "configuration workaround", "configuration workaround"]
    assert (three.facts.last_working, three.facts.also_failing, three.facts.provider_version) == (
        "1.13.4",
        ("1.14.3",),
        "1.18.0",
    )
    assert "state" in kinds(three)
    assert (four.facts.kind, four.facts.closes, four.facts.released_in) == ("pull_request", (17281, 33814), "5.31.0")
    results = four.typed_snippets()[-1]["details"]
    assert results["passed"] > 30
    assert (results["failed"], results["skipped"]) == (0, 1)
