"""Suspects, in small histories on real git."""

from dataclasses import replace

import pytest

from reproductions.engine import suspects
from reproductions.engine.host.clone import open_clone
from reproductions.engine.model import stored
from reproductions.engine.model.commits import Between, Frame, Suspects
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.findings import Span
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.suspects.resources import files_of
from reproductions.engine.suspects.tree import Tree
from tests.histories import Repository
from tests.reports import claim_of, report

MODULE = "example.com/terraform-provider-aws"
WEB = "https://github.com/hashicorp/terraform-provider-aws"
QUEUE, TOPIC, CHECKS = "internal/sqs/queue.go", "internal/sqs/topic.go", "internal/verify/checks.go"
FILES = {
    "go.mod": f"module {MODULE}\n\nrequire (\n\texample.com/api v1.0.0\n\texample.com/lint v1.0.0\n)\n",
    "CHANGELOG.md": "## Unreleased\n",
    QUEUE: f"""package sqs

import (
	"example.com/api/queues"
	"{MODULE}/internal/verify"
)

// @SDKResource("aws_sqs_queue")
func resourceQueue() *schema.Resource {{
	return map[string]*schema.Schema{{
		"delay_seconds": {{
			Type: schema.TypeInt,
		}},
		"max_size": {{
			Description: "How large",
			ValidateFunc: verify.Size(256),
		}},
	}}
}}

func queueRead(d *schema.ResourceData) {{
	out := queues.Get(d.Id())
	d.Set("policy", flattenPolicy(out))
}}

func flattenPolicy(out *queues.Queue) string {{
	text := out.Policy.Text
	return trim(text)
}}
""",
    TOPIC: 'package sqs\n\n// @SDKResource("aws_sqs_topic")\nfunc resourceTopic() {\n\tset("max_size", 1)\n}\n',
    CHECKS: """package verify

func Size(most int) error {
	return compare(most)
}

func compare(most int) error {
	limit := most
	return fmt.Errorf("%s is larger than a queue can hold", limit)
}

func Unused() {
	nothing()
}
""",
}
CONFIG = 'resource "aws_sqs_queue" "it" {\n  max_size      = 512\n  delay_seconds = 1\n}'
REFUSED = "Error: expected max_size to be in the range (1 - 128), got 512\n\n  with aws_sqs_queue.it,"
REPLACED = """  # aws_sqs_queue.it must be replaced
-/+ resource "aws_sqs_queue" "it" {
      ~ delay_seconds = 1 -> 2 # forces replacement
      ~ max_size      = 512 -> (known after apply)
    }"""
LIBRARY_FRAME = "example.com/api/queues.(*Queue).Text(0x0)\n\t/mod/queue.go:9 +0x1\n"
LIMIT, DELAY = {QUEUE: ("Size(256)", "Size(128)")}, {QUEUE: ("TypeInt,", "TypeInt,\n\t\t\tForceNew: true,")}


def crash(line=27, innermost=""):
    return (
        f"panic: runtime error: invalid memory address\n\ngoroutine 1 [running]:\n{innermost}"
        f"{MODULE}/internal/sqs.flattenPolicy(0x0)\n\t/src/{QUEUE}:{line} +0x1\n"
        f"{MODULE}/internal/sqs.queueRead.func1(0x0)\n\t/src/{QUEUE}:23 +0x1\n"
        "example.com/lint.Serve(0x0)\n\t/mod/serve.go:5 +0x1"
    )


def claim(output=REFUSED, config=CONFIG):
    return claim_of(report("aws 1.1.0", config, output, "It is replaced" if output == REPLACED else "It fails"))


@pytest.fixture
def source(tmp_path):
    made = Repository.at(tmp_path / "source")
    made.commit("Start", FILES, "v1.0.0")
    return made


def found_in(source, *arguments, **more):
    source.git("tag", "--force", "v1.1.0")
    with open_clone(source.path) as history:
        return suspects.in_given_releases(claim(*arguments, **more), history, None, "1.1.0", None)


def blamed(found):
    return [it.commit for it in found.suspects]


def test_the_attribute_decides_among_changes_to_the_resource(source):
    limit, delay = source.commit("One", LIMIT), source.commit("Two", DELAY)
    source.commit("Another resource's max_size", {TOPIC: ("1)", "2)")})
    refused, replaced = found_in(source), found_in(source, REPLACED)
    assert (blamed(refused), blamed(replaced)) == ([limit, delay], [delay, limit])
    assert refused.suspects[0].reason.startswith("It changes code for max_size; ")
    assert "what forces a replacement" in replaced.suspects[0].reason
    assert refused.began == Between("1.0.0", "1.1.0", False, 3, refused.began.summary)
    assert suspects.NOT_CONFIRMED in refused.summary
    assert stored.load(Suspects, stored.dump(refused)) == refused


def test_an_attribute_is_known_by_its_name_in_go(source):
    source.commit("One", {QUEUE: ("trim(text)", "text")})
    named = source.commit("Two", {QUEUE: ("d.Id())", "d.Id())\n\tout.MaxSize = 0")})
    assert blamed(found_in(source))[0] == named


def test_a_name_of_one_word_must_be_a_whole_one(source):
    whole = source.commit("One", {QUEUE: ("trim(text)", "trim(text, names.AttrPolicy)")})
    source.commit("Two", {QUEUE: ("d.Id()", "policy, RetryPolicy")})
    found = found_in(source, REFUSED.replace("max_size", "policy"))
    assert [it.commit for it in found.suspects if "code for policy" in it.reason] == [whole]


def test_code_that_the_resource_calls_is_found_by_the_errors_words(source):
    source.commit("One", {QUEUE: ("trim(text)", "text")})
    helper = source.commit("Two", {CHECKS: (":= most", ":= most / 2")})
    found = found_in(source, "Error: 512 is larger than a queue can hold\n\n  with aws_sqs_queue.it,")
    assert blamed(found)[0] == helper
    assert "compare, which gives the error" in found.suspects[0].reason


def test_what_cannot_have_done_it_is_not_blamed(source):
    named = "aws_sqs_queue: change max_size"
    for path in ("internal/sqs/queue_test.go", "docs/sqs_queue.md", "vendor/x/sqs/queue.go", "CHANGELOG.md"):
        source.commit(named, {path: FILES[QUEUE]})
    source.commit(named, {QUEUE: ("How large", "The max_size")})
    source.commit(named, {QUEUE: ("\tout :=", "\t// max_size\n\tout :=")})
    source.commit(named, {CHECKS: ("nothing()", "maxSize()")})
    source.commit(named, {"go.mod": ("lint v1.0.0", "lint v1.1.0")})
    source.git("revert", "--no-edit", source.commit(named, LIMIT))
    found = found_in(source)
    assert found.suspects == ()
    assert "Of the 10 commits from 1.0.0 to 1.1.0, none touches" in found.summary


def test_a_change_that_the_good_release_has_too_is_not_blamed(source):
    source.git("checkout", "--detach")
    source.commit("Picked for the release", LIMIT, "v1.0.1")
    source.git("checkout", "main")
    source.commit("The same", LIMIT)
    assert found_in(source).suspects == ()


def test_a_move_is_followed_and_is_not_blamed(source):
    limit = source.commit("One", LIMIT)
    source.git("mv", "internal/sqs", "internal/queues")
    source.commit("Move aws_sqs_queue")
    assert blamed(found_in(source)) == [limit]


def test_a_panic_blames_its_line_before_its_callers_and_links_its_frames(source):
    caller = source.commit("One", {QUEUE: ("d.Id()", "d.Name()")})
    function = source.commit("Two", {QUEUE: ("trim(text)", "text")})
    line = source.commit("Three", {QUEUE: ("Policy.Text", "Policy.Document.Text")})
    found = found_in(source, crash())
    assert blamed(found) == [line, function, caller]
    assert found.frames == (
        Frame("flattenPolicy", QUEUE, 27, "v1.1.0", f"{WEB}/blob/v1.1.0/{QUEUE}#L27"),
        Frame("queueRead", QUEUE, 23, "v1.1.0", f"{WEB}/blob/v1.1.0/{QUEUE}#L23"),
    )


def test_a_line_of_another_release_is_not_linked(source):
    top = found_in(source, crash(line=12)).frames[0]
    assert (top.line, top.exact) == (26, False)


def test_a_library_is_blamed_when_the_panic_is_in_it_or_nothing_else_fits(source):
    update = source.commit("Update", {"go.mod": ("api v1.0.0", "api v1.2.0")})
    source.commit("Update another", {"go.mod": ("lint v1.0.0", "lint v1.1.0")})
    alone = found_in(source)
    assert blamed(alone) == [update]
    assert "example.com/api to v1.2.0" in alone.suspects[0].reason
    own = source.commit("Own", {QUEUE: ("d.Id()", "d.Name()")})
    assert blamed(found_in(source, crash())) == [own]
    assert blamed(found_in(source, crash(innermost=LIBRARY_FRAME))) == [update, own]


def test_a_merged_pull_request_is_named_once_by_the_commit_that_fits(source):
    note = "```release-note:bug\naws_sqs_topic: Other\n```\n\n```release-note:bug\naws_sqs_queue: Lower max_size\n```"
    commits = ("Tidy", DELAY), ("Lower", LIMIT), ("Note", {".changelog/12.txt": note})
    _, limit, *_ = source.merge("Merge pull request #12 from a/b\n\nQueues", *commits)
    [it] = found_in(source).suspects
    assert (it.commit, it.pull_request, it.changelog) == (limit, 12, "aws_sqs_queue: Lower max_size")
    assert (it.url, it.pull_request_url) == (f"{WEB}/commit/{limit}", f"{WEB}/pull/12")


def test_a_pull_request_into_a_branch_keeps_its_own_number(source):
    source.git("checkout", "-b", "next")
    source.git("checkout", "-b", "topic")
    source.commit("Lower", LIMIT)
    for into, number, branch in (("next", 5, "topic"), ("main", 6, "next")):
        source.git("checkout", into)
        source.git("merge", "--no-ff", "-m", f"Merge pull request #{number} from a/{branch}", branch)
    assert [it.pull_request for it in found_in(source).suspects] == [5]


@pytest.mark.parametrize(
    ("subject", "own", "later", "expected"),
    [
        ("Lower (#3) (#12)", {}, "* Other (#123)\n* Lower ([#12](https://x/12))", (12, "Lower (#12)")),
        ("Lower (#12)", {}, "* Lower [GH-12]", (12, "Lower [GH-12]")),
        ("Lower (#12)", {".changes/unreleased/a.yaml": "kind: BUG\nbody: 'Lower it'\n"}, "", (12, "Lower it")),
        ("Lower", {"CHANGELOG.md": "* Lower it\n"}, "* Lower it\n* Other\n", (None, "Lower it")),
        ("Lower (#12)", {}, "* Lower it\n  a little (#12)\n", (12, "Lower it a little (#12)")),
        ("Many (#12)", {}, "* One (#12)\n* Another (#12)\n", (12, "")),
        ("Lower", {}, "* Other\n", (None, "")),
    ],
)
def test_a_commit_has_its_pull_request_and_its_changelog_line(subject, own, later, expected, source):
    source.commit(subject, LIMIT | own)
    source.commit("Release", {"CHANGELOG.md": later})
    [it] = found_in(source).suspects
    assert (it.pull_request, it.changelog) == expected


def test_a_number_inside_a_merge_is_not_taken_for_the_pull_requests(source):
    source.merge("Merge pull request #12 from a/b", ("Lower (#9)", LIMIT))
    assert [it.pull_request for it in found_in(source).suspects] == [12]


def test_a_description_of_several_lines_is_no_code_and_hides_none(source):
    text = 'Description: `How large.\nFor example:\n{\n}\nOne\nTwo\nThree\nFour` +\n\t\t\t\t"Five",'
    source.commit("Describe", {QUEUE: ('Description: "How large",', text)}, "v1.0.1")
    limit = source.commit("Lower", LIMIT)
    for word in ("Two", "Five"):
        source.commit("Reword", {QUEUE: (word, "max_size")})
    [it] = found_in(source).suspects
    assert it.commit == limit
    assert "code for max_size" in it.reason


def test_a_rewrite_comes_before_a_small_change(source):
    small = source.commit("One", {QUEUE: ("d.Id()", "d.Name()")})
    rewrite = source.commit("Two", {QUEUE: ("trim(text)", "join(\n" + "\t\ttext,\n" * 30 + "\t)")})
    assert blamed(found_in(source)) == [rewrite, small]


def test_a_distant_function_needs_another_sign(source):
    source.commit("aws_sqs_queue: tidy", {CHECKS: (":= most", ":= most / 2")})
    assert found_in(source).suspects == ()


def test_at_most_five_are_named(source):
    for size in range(256, 249, -1):
        source.commit("Lower", {QUEUE: (f"Size({size})", f"Size({size - 1})")})
    assert len(found_in(source).suspects) == 5


def test_a_new_resource_blames_nobody(source):
    source.commit("Add", {"internal/sqs/pipe.go": "package sqs"})
    pipe = REFUSED.replace("queue", "pipe"), CONFIG.replace("queue", "pipe")
    given = found_in(source, *pipe)
    with open_clone(source.path) as history:
        run = suspects.after_bisecting(claim(*pipe), Span(Result(Verdict.REPRODUCED, ""), first_bad="1.1.0"), history)
    for found in (given, run):
        assert found.suspects == ()
        assert "aws_sqs_pipe was only added in 1.1.0" in found.summary


def test_a_bisection_gives_both_ends_and_nothing_beyond_what_it_saw(source):
    limit = source.commit("Lower", LIMIT, "v1.1.0")
    fix = source.commit("Raise", {QUEUE: ("Size(128)", "Size(512)")}, "v1.2.0")
    span = Span(Result(Verdict.REPRODUCED, ""), "1.0.0", "1.1.0", "1.1.0", "1.2.0")
    open_ended = replace(span, result=Result(Verdict.LIKELY, ""), last_good=None, first_fixed=None)
    missed = Span(Result(Verdict.NEEDS_CLOUD, ""), summary="There is nothing to bisect.")
    with open_clone(source.path) as history:
        whole, unbounded, none = (suspects.after_bisecting(claim(), it, history) for it in (span, open_ended, missed))
    assert (blamed(whole), [it.commit for it in whole.fixes]) == ([limit], [fix])
    assert whole.began.confirmed and whole.fixed.confirmed
    assert unbounded == Suspects(unbounded.summary)
    assert suspects.ONLY_LIKELY in unbounded.summary and "No release before 1.1.0 is known" in unbounded.summary
    assert none == Suspects(missed.summary)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (("1.0.0", "1.0.0", None), "must come before"),
        ((None, "1.0.0", None), "no release before 1.0.0"),
        ((None, None, "2.0.0"), "no tag v2.0.0"),
    ],
)
def test_releases_that_make_no_range_are_refused(given, cause, source):
    with open_clone(source.path) as history, pytest.raises(BadInput, match=cause):
        suspects.in_given_releases(claim(), history, *given)


MAP = 'func all() {{\n\tm := M{{\n\t\t"x_big_box": {}\n\t}}\n}}\n'


@pytest.mark.parametrize(
    "files",
    [
        {"p/a.go": '// @FrameworkResource("x_big_box", name="Box")', "p/b.go": '// @SDKDataSource("x_big_box")'},
        {"p/a.go": '\tresp.TypeName = req.ProviderTypeName + "_big_box"', "p/data_source_a.go": '\treturn "x_big_box"'},
        {"p/a.go": '\treturn "x_big_box"', "p/b.go": '\tlock("x_big_box")'},
        {"p/a.go": '\t\tName: "x_big_box",', "p/a_sweeper.go": '\t\tName: "x_big_box",'},
        {"p/all.go": MAP.format("resourceBoxV1(),"), "p/a.go": "func resourceBoxV1() {\n}\n"},
        {
            "p/all.go": MAP.format("{\nResource: wrap(box()),"),
            "p/a.go": "func box() {\n}",
            "p/b.go": "func wrap() {\n}",
        },
        {"p/resource_x_big_box.go": "", "p/data_source_x_big_box.go": "", "p/resource_x_big_box_lid.go": ""},
        {"big/box.go": "", "small/box.go": ""},
        {"big_box/server/plan.go": MAP.format("{"), "p/b.go": ""},
    ],
)
def test_a_resources_file_is_found_in_each_layout(files, source):
    source.commit("Add", files)
    with open_clone(source.path) as history:
        assert files_of("x_big_box", Tree(history, "main")) == ["p/a.go" if "p/a.go" in files else next(iter(files))]
