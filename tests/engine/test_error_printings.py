"""One error is printed with other ids and hosts in each run, and people copy only a part of it."""

import pytest

from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.terraform.error_match import same_error

CALL = "creating Widget Store ({}) Policy: operation error Widget: PutPolicy, https response error StatusCode: 400"
CAUSE = "api error Malformed: the policy names no known principal"
OBSERVED = Diagnostic(f"{CALL.format('ours')}, RequestID: , HostID: , {CAUSE}")


@pytest.mark.parametrize(
    "reported",
    [
        f"{CALL.format('theirs')}, RequestID: 7QX2M0B1ZK, HostID: aB3/x+9Zq==, {CAUSE}",
        f"{CALL.format('****')}, RequestID: <hidden>, HostID: xxx, {CAUSE}",
        "Malformed: the policy names no known principal",
        "the policy names no known principal\nDoes anybody know why?",
    ],
)
def test_the_same_error(reported):
    assert same_error(Diagnostic(reported), OBSERVED)


@pytest.mark.parametrize(
    "reported",
    [
        f"{CALL.format('theirs')}, RequestID: 7QX2M0B1ZK, HostID: aB3, api error Malformed: the policy is too long",
        f"{CALL.format('')}, RequestID: 7QX2M0B1ZK, HostID: aB3, {CAUSE}",
        "deleting Widget Store: the policy names no known principal",
        "no known principal",
    ],
)
def test_another_error_or_too_little_of_it(reported):
    assert not same_error(Diagnostic(reported), OBSERVED)


def test_a_stock_last_sentence_of_a_detail_is_not_enough():
    ending = "Please tell the developers of the provider about this."
    detail = f"The widget store could not be read, since its policy has a shape that nobody foresaw here: {ending}"
    assert not same_error(Diagnostic(ending), Diagnostic("Conversion Error", detail))


def test_the_servers_address_is_no_part_of_an_error():
    text = "writing the secret: URL: PUT {}\nCode: 400. Errors: a version is required"
    observed = Diagnostic(text.format("http://127.0.0.1:8200/v1/a"))
    assert same_error(Diagnostic(text.format("https://secrets.example.com/v1/a")), observed)
    assert not same_error(Diagnostic(text.format("https://secrets.example.com/v1/b")), observed)


def test_a_vanished_resource_in_the_words_of_old_and_new_terraform():
    text = "When applying changes to a_b.c, provider a produced an unexpected new value{} was present, but now absent."
    assert same_error(Diagnostic(text.format(" for")), Diagnostic("Inconsistent", text.format(": Root object")))


def test_a_kind_in_brackets_and_an_empty_value_tell_errors_apart():
    text = "reading the file: unsupported Key ({}) for this format, with the names [{}]"
    observed = Diagnostic(text.format("RSA", '"a"'))
    assert not same_error(Diagnostic(text.format("ECDSA", '"a"')), observed)
    assert not same_error(Diagnostic(text.format("RSA", '""')), observed)
    assert same_error(Diagnostic(text.format("XXXX", '"a"')), Diagnostic(text.format("ours", '"a"')))


@pytest.mark.parametrize(
    ("name", "is_the_same"),
    [("provider.widget", True), ('"registry.terraform.io/acme/widget"', True), ("provider.gadget", False)],
)
def test_each_age_of_terraform_names_a_provider_otherwise(name, is_the_same):
    detail = 'The provider {} does not support resource type "widget_store".'
    reported, observed = (Diagnostic("Invalid resource type", detail.format(it)) for it in (name, "acme/widget"))
    assert same_error(reported, observed) == is_the_same
