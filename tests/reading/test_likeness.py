import pytest

from tests.reports import report
from triage.reading.likeness import duplicates_among, likeness_of
from triage.reading.report import read
from triage.reading.thread import Post, Thread, parse_thread

TRACE = "panic: index out of range [%d]\n\ngoroutine 1 [running]:\nexample.com/terraform-provider-aws/%s(0x1)"
API = "Error: creating Queue (%s): StatusCode: 400, RequestID: %s, InvalidName: names may not end in a dot"


def likeness(error="", title="aws_sqs_queue", version="5.0.0", released_in=None, **sections):
    thread = parse_thread(report(f"aws {version}", "", error, title, **sections))
    comments = [Post("a[bot]", f"This has been released in v{released_in}")] if released_in else []
    return likeness_of(read(Thread(thread.title, (*thread.posts, *comments))))


def same(first, second):
    return bool(likeness(first).fingerprints.keys() & likeness(second).fingerprints.keys())


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (API % ("orders", "1a-2b"), API % ("billing", "9f-8e")),
        tuple(
            f"Error: Bad\n\nWhen applying changes to {it}, it produced .tags" for it in ("a_b.c", "module.m[0].a_b.d")
        ),
        (TRACE % (0, "aws.expandRule"), TRACE % (3, "internal/sqs.expandRule")),
        (
            "Error: expected a.0.size to be in the range (1 - 9), got 10",
            "Error: expected a.2.size to be in the range (1 - 20), got 99",
        ),
        ('Error: Missing\n\n"a": one of `a,b` must be specified', 'Error: "b": one of `a,b` must be specified'),
        ('~ name = "a" -> "b" # forces replacement', '~ name = "c" -> "d" # forces replacement'),
    ],
)
def test_two_peoples_copies_of_one_fault_have_one_fingerprint(first, second):
    assert same(first, second)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (TRACE % (0, "aws.expandRule"), TRACE % (0, "aws.expandTags")),
        tuple(
            f"Error: it is {it} by the server\nError: Process completed with exit code 1." for it in ("lost", "denied")
        ),
        ("panic: nil pointer dereference", "panic: nil pointer dereference"),
        ("Error: expected kind to be one of [a], got b", "Error: expected kind to be one of [a], got c"),
        ('Error: "f" ("") doesn\'t match regexp "."', 'Error: "f" ("a\\nb") doesn\'t match regexp "."'),
        (
            'Error: U\n\nAn argument named "tags" is not expected here.',
            'Error: U\n\nAn argument named "a_b" is not expected here.',
        ),
        (f"{API}\n with aws_sqs_queue.a,", f"{API}\n with aws_sns_topic.a,"),
        ("Error: Missing required argument", "Error: Missing required argument"),
    ],
)
def test_other_faults_have_other_fingerprints(first, second):
    assert not same(first, second)


def test_the_same_fingerprint_comes_before_the_same_words_and_strangers_not_at_all():
    words = {"actual": "The trailing dot in a fifo name is refused."}
    others = {
        "stranger": likeness(title="aws_vpc loses tags", actual="Tags vanish on refresh."),
        "words": likeness(title="aws_sqs_queue fifo dot", **words),
        "fingerprint": likeness(API % ("a", "1")),
    }
    found = duplicates_among(likeness(API % ("b", "2"), 'aws_sqs_queue "fifo" AND (dot* NEAR', **words), others)
    assert [(it.key, it.same_fingerprint) for it in found] == [("fingerprint", True), ("words", False)]
    assert found[1].reason.startswith("It is also about aws_sqs_queue, and shares the words fifo, dot")


@pytest.mark.parametrize(
    ("version", "advice", "regression"),
    [
        ("5.0.0", "Upgrade to 5.2.0, which fixed it.", False),
        ("5.2.0", "This is a regression: it was fixed in 5.2.0.", True),
    ],
)
def test_a_match_that_was_fixed_gives_advice(version, advice, regression):
    [found] = duplicates_among(likeness(API, version=version), {"old": likeness(API, released_in="5.2.0")})
    assert (found.advice, found.regression) == (advice, regression)


def test_a_name_in_words_finds_the_resource_type_and_the_function_that_panicked():
    others = {
        "type": likeness(title="aws_dead_letter_queue is never made"),
        "function": likeness(TRACE % (0, "aws.flattenDeadLetterTarget"), title="It blew up"),
        "letter": likeness(title="aws_vpc loses a letter"),
    }
    found = duplicates_among(likeness(title="Dead letter settings vanish"), others)
    assert {it.key: it.reason for it in found} == dict.fromkeys(
        ("type", "function"), "Its subject shares the words dead, letter."
    ) | {"letter": "It is only close by its words: letter."}


def test_one_resource_needs_a_word_in_both_titles_besides_its_name_and_links_are_no_words():
    link = {"actual": "See https://example.com/docs/queues/limits"}
    others = {
        "word": likeness(title="aws_sqs_queue has the wrong retention"),
        "name": likeness(title="The SQS queue aws_sqs_queue is slow", **link),
    }
    [found] = duplicates_among(likeness(title="Retention of an SQS queue, aws_sqs_queue", **link), others)
    assert (found.key, found.reason) == ("word", "It is also about aws_sqs_queue, and shares the word retention.")


def keys(mine, others):
    return [it.key for it in duplicates_among(mine, others)]


def test_the_words_of_a_post_do_not_drown_its_title():
    story = {"actual": "Our nightly pipeline runs inside Jenkins containers behind corporate proxies."}
    others = {f"other{n}": likeness(title="aws_vpc loses tags") for n in range(8)} | {
        "story": likeness(title="aws_sqs_queue is slow", **story),
        "title": likeness(title="aws_sqs_queue drops its retention"),
    }
    assert keys(likeness(title="aws_sqs_queue forgets retention", **story), others) == ["title", "story"]


@pytest.mark.parametrize(
    ("mine", "near", "far"),
    [("crash since 5.29", "crash after 5.29", "crash"), ("crash on redrive rules", "crash: redrive_rules", "crash")],
)
def test_a_title_is_found_by_its_numbers_and_by_the_parts_of_its_names(mine, near, far):
    others = {f"other{n}": likeness(title="aws_vpc loses tags") for n in range(8)}
    others |= {title: likeness(title=f"aws_sqs_queue {title}") for title in (far, near)}
    assert keys(likeness(title=f"aws_sqs_queue {mine}"), others) == [near, far]


def test_a_word_is_shared_with_its_plural():
    others = {
        "plural": likeness(title="aws_sqs_queue loses redrive_rules"),
        "name": likeness(title="aws_sqs_queue queues"),
    }
    assert keys(likeness(title="aws_sqs_queue queues refuse a redrive_rule"), others) == ["plural"]


def test_one_word_of_the_title_will_do_for_the_closest_few():
    others = {str(n): likeness(title="Retention is forgotten") for n in range(8)}
    found = duplicates_among(likeness(title="aws_sqs_queue drops its retention"), others)
    assert [it.reason for it in found] == ["It is only close by its words: retention."] * 5
    assert not any(it.same_fingerprint for it in found)
