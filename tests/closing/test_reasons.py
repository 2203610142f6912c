"""Which reasons follow from what is known. The results and the schemas are made up."""

from dataclasses import replace

import pytest

from reproductions.engine.model import findings
from reproductions.engine.model.outlines import Outline, Outlines
from reproductions.engine.model.result import Verdict
from tests.reports import LOCAL_FILE, report
from tests.service.test_likely import LIKELY, REPRODUCED, SPAN, gone_in, present_in
from triage.closing import reasons, removals, words
from triage.closing.reasons import Known, Pull, Runs
from triage.reading import endings
from triage.reading.report import read
from triage.reading.thread import Post, Thread, parse_thread

HOME = "terraform-provider-local"
PULL = f"https://github.com/hashicorp/{HOME}/pull/40"
RELEASED = "This functionality has been released in [v2.4.0 of the Terraform Local Provider](https://example.com/x)."
GONE, STILL = (Runs((it("2.5.0", REPRODUCED), REPRODUCED)) for it in (gone_in, present_in))


def known(*comments, text=LOCAL_FILE, **more):
    thread = parse_thread(text)
    posts = (Post("github-actions[bot]" if it == RELEASED else "someone", it) for it in comments)
    found = read(replace(thread, posts=(*thread.posts, *posts)))
    original = reasons.original_named(found.thread, found.claim.provider)
    return Known(found.thread, found.facts, found.claim, **{"original": original} | more)


def found(*comments, **more):
    return [(it.kind, it.version or it.number) for it in reasons.reasons_for(known(*comments, **more))]


def test_a_fix_is_placed_by_the_bisection():
    assert found(runs=GONE) == [("fixed", "2.5.0")]
    [reason] = reasons.reasons_for(known(runs=replace(GONE, spans=(replace(SPAN, result=REPRODUCED),))))
    assert (reason.source, reason.version) == ("run", "2.2.3")
    assert reason.evidence.startswith("It reproduces on 2.2.2, and not on 2.2.3 or on 2.5.0")


UNTESTED = replace(present_in("2.6.0", REPRODUCED), verdict=Verdict.INCONCLUSIVE)
FLAKY = findings.Span(REPRODUCED, untestable=("2.5.0",), releases=(findings.Tested("2.5.0", "untestable"),))


@pytest.mark.parametrize(
    "runs",
    [
        STILL,
        Runs((gone_in("2.5.0"), LIKELY)),
        Runs((gone_in("2.5.0"),)),
        Runs((*GONE.results, present_in("2.6.0", REPRODUCED))),
        Runs((*GONE.results, *STILL.results)),
        Runs((*GONE.results, UNTESTED)),
        Runs((replace(REPRODUCED, verdict=Verdict.NOT_REPRODUCED),)),
        Runs((replace(gone_in("2.5.0", REPRODUCED), is_cut_short=True), REPRODUCED)),
        Runs(GONE.results, (FLAKY,)),
        Runs(GONE.results, (findings.Span(UNTESTED),)),
    ],
    ids=["still", "likely", "supplied", "back", "both", "untested", "never", "cut short", "flaky", "unrepeatable"],
)
def test_what_is_no_fix(runs):
    assert found(runs=runs) == []


def test_a_clean_run_does_not_overrule_someone_who_has_it_there():
    assert found("It still fails on v2.5.0 for me.", runs=GONE) == []


@pytest.mark.parametrize(
    ("comment", "what"),
    [
        (RELEASED, "2.4.0"),
        ("This was fixed in v2.4.0.", "2.4.0"),
        ("Thanks! Fixed by #40, released in 2.4.0.", "2.4.0"),
        ("The fix for this shipped in version 2.4.0 of the provider.", "2.4.0"),
        (f"{PULL} was merged, which fixes this.", 40),
        ("The fix in #40 has been merged and will be released next week.", 40),
        ("Fixed by #40 (merged).", 40),
        ("The fix has been merged.", None),
    ],
)
def test_a_fix_that_the_thread_tells_of(comment, what):
    assert found("Same here.", comment, "Thanks, it works now.") == [("merged_fix", what)]
    assert found(comment, runs=STILL) == []


@pytest.mark.parametrize(
    "comment",
    [
        "Fixed by #40.",
        "I opened #40, which fixes this.",
        "This will be fixed in 2.4.0.",
        "This should be fixed in 2.4.0.",
        "Is this fixed in 2.4.0?",
        "This is not fixed in 2.4.0.",
        "Once #40 is merged this is fixed.",
        "The fix in #40 was not merged.",
        "I fixed the typo in my example, and it is merged into the description.",
        "The fix in #40 was closed without being merged.",
        "This was partially fixed in 2.4.0.",
        "A similar bug was fixed in 2.4.0.",
        "This was fixed in 2.1.0.",
        "This was fixed in Terraform 2.4.0.",
        "That was fixed in v2.4.0 of the SDK.",
        "The regression was released in 2.4.0.",
        "> This was fixed in 2.4.0.\n\nWho says so?",
        "~~This was fixed in 2.4.0.~~",
        "```\nfixed in 2.4.0\n```",
        "It was fixed in 2.4.0. That was reverted in 2.4.1.",
    ],
)
def test_what_is_no_merged_fix(comment):
    assert found(comment) == []


@pytest.mark.parametrize(
    "later",
    [
        "We had to revert that.",
        "Still happening.",
        "Same here.",
        "That didn't fix it for me.",
        "It is back.",
        "Reopening.",
    ],
)
def test_a_fix_that_is_gainsaid(later):
    assert found(RELEASED, later) == []
    assert found(later, pulls=(Pull(40, False, 0),)) == []
    assert found(later, pulls=(Pull(40, False, 1),)) == [("merged_fix", 40)]


def test_a_run_outweighs_the_release_that_is_named():
    runs = Runs((REPRODUCED, present_in("2.4.0", REPRODUCED), gone_in("2.5.0", REPRODUCED)))
    assert found(RELEASED, runs=runs, pulls=(Pull(40, False, 5),)) == [("fixed", "2.5.0")]


def test_a_pull_request_that_is_known_to_be_undone_outweighs_the_thread():
    assert found("Fixed by #40 in 2.4.0.", undone=frozenset({40})) == []
    assert found(RELEASED, was_reopened=True) == []


@pytest.mark.parametrize(
    ("body", "numbers"),
    [
        (f"Closes #7, fixes https://github.com/hashicorp/{HOME}/issues/8", {7, 8}),
        ("Partially fixes #7", set()),
        ("This does not fix #7", set()),
        ("Relates to #7. <!-- Closes #7 -->", set()),
        ("Fixes hashicorp/terraform#7 and fixes https://github.com/a/b/issues/7", set()),
    ],
)
def test_what_a_pull_request_fixes(body, numbers):
    assert endings.fixed_by(Thread("A change", (Post("", body),)), f"hashicorp/{HOME}") == numbers


def test_a_changelog():
    changelog = f"""
## 2.6.0 (Unreleased)
BUG FIXES:
* Fixed an empty file (#1)
## 2.5.0 (May 1, 2024)
NOTES:
* A known issue remains (#2)
* Reverted the change to modes (#4)
BUG FIXES:
* resource/local_file: Kept the mode, broken since #3 ([#40]({PULL}))
* resource/local_file: Partly mended paths (#5)
## 2.4.0
ENHANCEMENTS:
* Added `owner` (#6)
BUG FIXES:
* Changed modes [GH-4]
"""
    entries = endings.entries_in(changelog, HOME)
    assert [(it.number, it.version, it.is_a_revert) for it in entries] == [
        (4, "2.5.0", True),
        (40, "2.5.0", False),
        (4, "2.4.0", False),
    ]
    assert found(entries=(entries[1],)) == [("merged_fix", "2.5.0")]
    assert found(entries=(entries[0], entries[2])) == found("Still broken.", entries=(entries[1],)) == []


def test_a_duplicate():
    assert found("Duplicate of #12") == found("Closing this as a duplicate of GH-12.") == [("duplicate", 12)]
    for comment in ("Is this a duplicate of #12?", "Possible duplicate of #12", "This is not a duplicate of #12."):
        assert found(comment) == []
    assert found("Duplicate of #12", "No, this is not the same.") == []


@pytest.mark.parametrize("runs", [STILL, Runs((REPRODUCED, UNTESTED))], ids=["still", "not known to be gone"])
def test_a_bug_that_a_run_shows_is_not_listed_as_a_duplicate(runs):
    assert found("Duplicate of #12", runs=runs) == []


def test_a_release_that_the_repository_does_not_have_is_not_recommended():
    assert found("This was fixed in 2.4.0.", published="2.3.0") == []
    assert found("This was fixed in 2.4.", published="2.4.0") == [("merged_fix", "2.4")]


def test_a_release_is_named_as_the_fix_only_if_the_one_before_has_the_bug():
    [wide] = reasons.reasons_for(known(runs=GONE))
    [exact] = reasons.reasons_for(known(runs=replace(GONE, spans=(replace(SPAN, result=REPRODUCED),))))
    assert [words.headline(it) for it in (exact, wide)] == ["Fixed in 2.2.3", "Fixed after 2.2.2, in 2.5.0 or earlier"]
    assert words.comment(wide).startswith("This no longer happens in 2.5.0.")


FILE = Outline(("content", "filename", "mode", "owner", "secret_text"), ("id",))
OUTLINES = Outlines(
    "2.2.2",
    "3.0.0",
    {"local_file": FILE, "local_folder": FILE, "data.local_file": FILE},
    {"local_file": Outline(("content", "filename"), ("id", "owner")), "data.local_folder": FILE},
)


def removed(title, config="", error="", **more):
    text = report("local 2.2.2", config, error, title, actual="It goes wrong.")
    return [it.names for it in reasons.reasons_for(known(text=text, **{"outlines": OUTLINES} | more))]


def block(kind, *lines):
    return "\n".join([f'resource "{kind}" "a" {{', *(f'  {it} = "a"' for it in lines), "}\n"])


def test_a_removed_resource_must_be_all_that_the_report_is_about():
    both = block("local_folder", "filename") + block("local_file", "filename")
    assert removed("local_folder fails", both) == removed("It fails", block("local_folder")) == [("local_folder",)]
    assert removed("The local_file data source fails", 'data "local_file" "a" {}') == [("data.local_file",)]
    for title in ("local_file fails", "It fails", "local_folder and local_file fail", "local_foldr_x fails"):
        assert removed(title, both) == []
    assert removed("The local_folder data source fails", 'data "local_folder" "a" {}') == []
    assert removed("It fails", block("local_nonesuch")) == []


def test_a_removal_needs_the_newest_release_and_no_run_against_it():
    title = "local_folder fails"
    assert removed(title, published="3.0.0")
    assert removed(title, published="3.1.0") == []
    assert removed(title, runs=Runs((present_in("3.0.0", REPRODUCED),))) == []
    assert removals.question_about(replace(known().claim, provider_version=None)) is None


def test_a_removed_argument_must_be_all_that_the_report_is_about():
    config = block("local_file", "filename", "secret_text", "owner")
    assert removed("local_file: secret_text is printed", config) == [("local_file.secret_text",)]
    assert removed("local_file ignores `owner`", config) == [("local_file.owner",)]
    assert removed("local_file gives no `owner`", block("local_file", "filename")) == []  # it can still be read
    for title in ("local_file fails", "local_file: secret_text changes the filename", "local_file: secret_txt fails"):
        assert removed(title, config) == []


def test_the_reporter_is_told_what_was_removed():
    reason = reasons.Reason(reasons.Kind.REMOVED_ARGUMENT, "schema", "", "3.0.0", ("data.local_file.mode",))
    assert words.comment(reason).startswith("The `mode` argument of the `local_file` data source has been removed")
