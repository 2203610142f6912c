"""What a reporter is told, and when nothing is. The results are made up."""

import re
from dataclasses import replace

import pytest
from markdown_it import MarkdownIt

from reproductions.engine.model import findings
from reproductions.engine.model.assumptions import Assumed, Dropped, Supplied
from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.doubts import NeedsApi, NeedsReporter, Unproven
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.result import Origin, Result, Verdict
from reproductions.engine.model.scenario import Scenario, Step
from reproductions.engine.verdicts.accounts import Found, Limit
from tests.reports import LOCAL_FILE, fenced, report
from triage.reading.report import read
from triage.reading.thread import Post, Thread, parse_thread
from triage.replying import drafting
from triage.replying.drafting import reports

ERROR = "Invalid combination of arguments: " + "one of these must be given " * 5
CONFIGURATION = 'resource "local_file" "a" {\n  filename = "a" # assumed: required\n}\n\nprovider "local" {\n}\n'
HIT = Result(
    Verdict.REPRODUCED,
    Found.TWICE("error", "validate").sentence,
    "validate",
    "hashicorp/local",
    "2.2.2",
    "terraform",
    "1.5.7",
    evidence=ERROR,
    assumptions=(Assumed.REUSED().sentence,),
    scenario=Scenario({"step1": CONFIGURATION}),
    symptom=Symptom(SymptomKind.ERROR),
    origin=Origin.REPORTER,
)
PLANNED = replace(HIT, reason=Found.TWICE("error", "plan").sentence)
LACKING = Result(Verdict.NEEDS_INFORMATION, "")
CLOUD = Result(Verdict.NEEDS_CLOUD, NeedsApi.ANSWERS().sentence)
BROKEN = report("local 2.2.2", title="local_file fails", actual="It broke when I applied it.")


def draft(result, *others, text=LOCAL_FILE, comments=(), span=None):
    thread = parse_thread(text)
    posts = (replace(thread.posts[0], author="reporter"), *(Post(*it) for it in comments))
    return drafting.compose(reports.material_of(read(Thread(thread.title, posts)), result, others, span))


def on(version, has_it, baseline=HIT, reason=""):
    verdict = baseline.verdict if has_it else Verdict.NOT_REPRODUCED
    return replace(baseline, verdict=verdict, provider_version=version, established_on="2.2.2", reason=reason)


def span_of(**states):
    tested = (findings.Tested(version[1:].replace("_", "."), state) for version, state in states.items())
    return findings.Span(HIT, releases=tuple(tested))


def test_a_hit_is_told_first_and_its_evidence_is_folded_in_a_users_words():
    shown, _, folded = draft(HIT).body.partition("<details>")
    assert shown.startswith(
        "We can reproduce this on version 2.2.2 of the local provider: `terraform validate` fails with the same error."
    )
    assert "Run `terraform validate` with the configuration below." in folded
    assert f"Error: {ERROR}" in folded and 'filename = "a"\n' in folded
    assert not re.search(r'step1|\(test\)|assumed|Stored runs|provider "local"', folded)


@pytest.mark.parametrize(
    ("others", "span", "opening"),
    [
        ([on("2.2.3", False)], None, "This is fixed in 2.2.3. Please upgrade"),
        ([on("2.9.0", False)], None, "This no longer happens in 2.9.0. Please upgrade"),
        ([on("2.9.0", False)], span_of(v2_3_1="seen", v2_4_0="clean"), "This is fixed in 2.4.0."),
        ([], span_of(v2_3_1="seen", v2_4_0="untestable", v2_5_0="clean"), "This no longer happens in 2.5.0."),
        ([on("2.2.3", False), on("2.9.0", True)], None, "We can reproduce"),
        ([on("2.1.0", False)], None, "We can reproduce"),
        ([replace(on("2.9.0", False), verdict=Verdict.INCONCLUSIVE)], None, "We can reproduce"),
    ],
)
def test_a_release_is_named_as_the_fix_only_if_the_one_before_it_has_the_bug(others, span, opening):
    assert draft(HIT, *others, span=span).body.startswith(opening)


def test_where_it_began_and_that_it_lasts():
    body = draft(PLANNED, span=span_of(v2_1_0="clean", v2_2_0="seen", v2_2_2="seen", v2_5_0="seen")).body
    assert "It began in 2.2.0, and does not happen on 2.1.0. It still happens on 2.5.0" in body


def test_nobody_is_told_to_upgrade_to_a_release_that_they_have():
    assert "upgrade" not in draft(HIT, on("2.2.3", False), text=LOCAL_FILE.replace("v2.2.2", "v2.3.0")).body


def test_a_replay_that_could_not_show_a_fix_does_not_advise_against_upgrading():
    body = draft(PLANNED, on("2.5.0", True, reason=Limit.STORED_BY_THE_OLD().sentence)).body
    assert "would miss a fix" in body and "still happens" not in body


def test_a_fix_after_which_the_apply_failed_says_so():
    failed = f"{Found.GONE('2.2.2', '2.2.3').sentence} {Found.APPLY_FAILED('Disk full').sentence}"
    assert "could not check it to the end" in draft(HIT, on("2.2.3", False, reason=failed)).body


def test_a_fix_that_refuses_the_configuration_says_so():
    refused = Found.REFUSED("2.2.2", "2.2.3", "Bad length. It must be above 0").sentence
    body = draft(HIT, on("2.2.3", False, reason=refused)).body
    assert "you will have to change it" in body and "`Bad length. It must be above 0.`" in body


def test_what_is_only_likely_is_never_reproduced_or_fixed():
    likely = replace(HIT, verdict=Verdict.LIKELY, supplied=Supplied.VALUES("file_permission").sentence)
    body = draft(likely, on("2.2.3", False, likely)).body
    assert "We had to choose the value of `file_permission` ourselves, so this is not confirmed." in body
    assert "Could you try that version" in body and not re.search("reproduc|fixed|upgrade", body)


def test_steps_leave_out_controls_and_what_follows_the_failure():
    steps = (Step("apply", role="setup"), Step("plan", role="control"))
    steps += (Step("plan", "step2"), Step("apply", "step2"), Step("plan", "step2"))
    scenario = Scenario({"step1": "locals {}", "step2": CONFIGURATION}, steps)
    body = draft(replace(HIT, scenario=scenario, reason=Found.TWICE("error", "apply").sentence)).body
    assert re.findall(r"(?m)^\d\. .*", body) == [
        "1. Run `terraform apply` with configuration 1 below.",
        "2. Run `terraform apply` with configuration 2 below.",
    ]


@pytest.mark.parametrize(
    "result",
    [
        None,
        CLOUD,
        replace(HIT, verdict=Verdict.INCONCLUSIVE, reason=Unproven.NEEDS_STATE().sentence),
        Result(Verdict.UNAVAILABLE, ""),
        Result(Verdict.NOT_APPLICABLE, ""),
    ],
)
def test_our_own_limits_are_not_told(result):
    assert draft(result) == drafting.Draft()


@pytest.mark.parametrize("doubt", [Unproven.OTHER_CRASH, Unproven.NOT_COMPARED_CRASH])
def test_a_crash_that_could_not_be_matched_is_still_told_unless_a_stand_in_may_have_caused_it(doubt):
    reason, crash = doubt("out of range").sentence, Symptom(SymptomKind.CRASH)
    result = replace(HIT, verdict=Verdict.INCONCLUSIVE, reason=reason, evidence="panic: out of range", symptom=crash)
    assert "`panic: out of range`" in draft(result).body and "not confirm" in draft(result).body
    assert draft(replace(result, emulated=True)).body == ""


def clean_on(version, doubt, **more):
    return replace(HIT, verdict=Verdict.INCONCLUSIVE, provider_version=version, evidence="", caveat=str(doubt), **more)


@pytest.mark.parametrize("doubt", [Unproven.SUBSTITUTED(), NeedsApi.THEIR_CLUSTER()])
def test_a_clean_run_on_a_later_release_is_told_and_is_not_called_a_fix(doubt):
    body = draft(clean_on("2.4.0", doubt)).body
    assert body.startswith("We tried your configuration on version 2.4.0 of the local provider, and did not see this")
    assert "Could you try 2.4.0 or a later version" in body and not re.search("is fixed|Please upgrade", body)


@pytest.mark.parametrize(
    "result",
    [
        clean_on("2.1.0", Unproven.SUBSTITUTED()),
        clean_on("2.4.0", Unproven.SUBSTITUTED(), origin=Origin.RULE),
        clean_on("2.4.0", Unproven.NEEDS_STATE()),
        clean_on("2.4.0", NeedsApi.THEIR_SERVER(), assumptions=(Dropped.REPLACED("a", "b.c", "Wrong type").sentence,)),
        clean_on("2.4.0", NeedsApi.ANSWERS()),
    ],
)
def test_a_clean_run_that_could_not_have_shown_it_is_not_told(result):
    assert draft(result).body == ""


def test_terraforms_advice_on_the_reported_name_is_passed_on():
    lacks = 'The provider does not support resource type "local_thing".'
    symptom = Symptom(SymptomKind.ERROR, (Diagnostic("Invalid resource type", lacks),))
    evidence = f'Invalid resource type: {lacks}\n\nDid you intend to use the data source "local_thing"?'
    result = replace(HIT, verdict=Verdict.INCONCLUSIVE, symptom=symptom, evidence=evidence)
    assert draft(result).body.startswith("This looks like a mistake in the configuration. Terraform suggests: `Did you")
    assert draft(replace(result, evidence=evidence.replace("local_thing", "local_other", 1))).body == ""
    assert draft(replace(result, substituted=True)).body == ""


def test_a_configuration_is_asked_for_whenever_the_lack_of_one_kept_it_from_running():
    assert draft(CLOUD, text=BROKEN).body.startswith("Could you paste the `local_file` block")
    assert "`local_file` block" not in draft(replace(CLOUD, scenario=HIT.scenario), text=BROKEN).body


def test_a_linked_log_does_for_the_configuration_only_if_nothing_fails():
    log = "\n\n### Debug Output\n\nhttps://gist.github.com/someone/0123456789abcdef"
    told = report("local 2.2.2", title="local_file is replaced", actual="Each change of the mode recreates it.")
    assert draft(LACKING, text=told).asks and not draft(LACKING, text=told + log).asks
    assert draft(LACKING, text=report("local 2.2.2", "", f"Error: {ERROR}") + log).asks


def test_a_rejection_by_a_validator_is_not_called_a_bug():
    body = draft(HIT, span=span_of(v2_1_0="seen", v2_2_2="seen", v2_5_0="seen")).body
    assert "Each version that we could try from 2.1.0 to 2.5.0 rejects it. This check may be intended." in body
    assert "may be intended" not in draft(PLANNED).body + draft(HIT, on("2.2.3", False)).body


def test_a_failure_that_the_report_does_not_quote_is_asked_for_and_told_if_it_is_the_providers_defect():
    text = report("local 2.2.2", CONFIGURATION, actual="It should create the file, and it fails.")
    failed = replace(HIT, verdict=Verdict.INCONCLUSIVE, method="apply")
    defect = Unproven.NOT_COMPARED_ERROR("Provider produced inconsistent result after apply: It is gone").sentence
    body = draft(replace(failed, reason=defect), text=text).body
    assert "fails for us with `Provider produced inconsistent result after apply`." in body and "full error" in body
    other = draft(replace(failed, reason=Unproven.NOT_COMPARED_ERROR("No such file").sentence), text=text).body
    assert other.startswith("Could you paste the full error message")


def test_what_goes_wrong_is_asked_for_only_if_no_section_tells_it():
    bare = f"# local_file failed\n\n### Terraform Version\n\nTerraform v1.5.7, local 2.2.2\n\n{fenced(CONFIGURATION)}\n"
    assert draft(CLOUD, text=bare).body.startswith("Could you paste the full error message")
    told = "I use it to write the settings of my servers to the disk of the machine that runs it. All of the "
    told += "steps go well, and yet when I look in the folder later on I see nothing at all there."
    assert draft(CLOUD, text=bare.replace("local 2.2.2\n", f"local 2.2.2\n\n{told}\n")).body == ""


def test_the_question_comes_first():
    asked = draft(LACKING, text=BROKEN)
    assert asked.asks and asked.body.startswith("Could you paste the `local_file` block")
    assert "Which version" not in asked.body
    assert "Which version of the local" in draft(LACKING, text=BROKEN.replace("v2.2.2", "")).body


@pytest.mark.parametrize(
    "section",
    [
        "It is in https://gist.github.com/someone/0123456789abcdef",
        "https://example.com/someone/modules/main.tf",
        "![my files](https://example.com/a.png)",
        "TestAccFile_basic",
        fenced('~ resource "local_file" "a" {\n    ~ content = "a" -> "b"\n  }'),
        "Not needed, as it is plain from the source.",
        fenced('new File(this, "a", {\n  filename: "a",\n});'),
    ],
)
def test_a_configuration_that_is_there_in_another_form_is_not_asked_for(section):
    text = BROKEN.replace("### Terraform Configuration\n", f"### Terraform Configuration\n\n{section}\n")
    assert "Could you paste the `local_file`" not in draft(LACKING, text=text).body


def test_a_forms_own_link_is_no_configuration():
    advice = fenced("# Paste it here, or encrypt it with https://example.com/key")
    text = BROKEN.replace("### Terraform Configuration\n", f"### Terraform Configuration\n\n{advice}\n")
    assert draft(LACKING, text=text).asks


def test_nothing_is_asked_twice_or_of_a_fault_in_the_documentation():
    asked = ("maintainer", "Could you share your configuration?")
    assert draft(LACKING, text=BROKEN, comments=[asked]).body == ""
    assert draft(LACKING, text=BROKEN, comments=[asked, ("reporter", "Soon.")]).asks
    assert draft(LACKING, text=BROKEN.replace("local_file fails", "Typo in the docs of local_file")).body == ""
    assert draft(LACKING, text=BROKEN.replace("local_file fails", "TestAccFile_basic fails")).body == ""


def test_the_version_alone_is_asked_for_only_if_it_stands_in_the_way():
    text = report("local ", CONFIGURATION, f"Error: {ERROR}")
    assert draft(CLOUD, text=text).body == ""
    guessed = Result(Verdict.INCONCLUSIVE, Found.CLEAN_PLAN_BUT(Unproven.GUESSED_VERSION()).sentence)
    assert draft(guessed, text=text).body.startswith("Which version")
    assert draft(clean_on("2.4.0", NeedsApi.ANSWERS()), text=text).body.startswith("Which version")
    assert draft(guessed, text=f"{text}\n\n### Affected Resource(s)\n\n* local_2.2\n").body == ""
    unrun = Result(Verdict.INCONCLUSIVE, Unproven.ONLY_ITS_VERSION().sentence)
    assert "`terraform version` prints it" in draft(unrun, text=text).body
    assert (
        "`terraform init` prints it" in draft(unrun, text=re.sub(r"Terraform v[\d.]+", "Terraform v0.10.2", text)).body
    )


@pytest.mark.parametrize(
    ("actual", "is_asked"),
    [
        ("The apply ends with an error.", True),
        ("It exits with no error, and nothing is made.", False),
        ("The apply gives an error about `content`.", False),
        ("The apply ends with an error. I have attached the log.", False),
        ("The apply ends with an error when the policy is attached.", True),
        ("The apply ends with an error. ![it](https://example.com/a.png)", False),
    ],
)
def test_an_error_is_asked_for_only_if_there_is_one_and_the_thread_shows_none_of_it(actual, is_asked):
    assert draft(CLOUD, text=report("local 2.2.2", CONFIGURATION, actual=actual)).asks == is_asked


def test_a_validators_refusal_names_the_value_that_it_would_take():
    body = draft(replace(HIT, evidence='expected tier to be one of ["Basic" "Premium"], got basic')).body
    assert "rejects `basic` for `tier`" in body and "accepts `Basic`" in body


def test_the_state_is_asked_for_when_the_error_is_about_it():
    assert "state pull" in draft(Result(Verdict.NEEDS_INFORMATION, NeedsReporter.STATE().sentence)).body


def test_a_log_is_asked_for_only_where_the_apis_answer_would_explain_it():
    config = 'resource "google_storage_bucket" "a" {\n  name = "a"\n}'
    drift = report(
        "google 4.42.0", config, title="A perpetual diff", actual="Every plan shows a diff on labels, even after apply."
    )
    asked = draft(CLOUD, text=drift)
    assert "TF_LOG=DEBUG terraform plan" in asked.body and "tfrepro scrub" not in asked.body and not asked.asks
    assert draft(CLOUD, text=f"{drift}\n\n### Debug Output\n\nhttps://example.com/my.log").body == ""
    refused = report("google 4.42.0", config, "Error: googleapi: Error 409: The bucket is being deleted, conflict")
    assert draft(CLOUD, text=refused).body == ""


def test_text_from_a_run_mentions_nobody_and_is_no_template():
    hostile = "@everyone ``` #12 </details> {questions} `"
    steps = (Step("import", address=hostile),)
    result = replace(HIT, evidence=hostile, scenario=Scenario({"step1": hostile}, steps), hint=hostile)
    body = draft(result, on("2.2.3", False, reason=Found.REFUSED("2.2.2", "2.2.3", hostile).sentence)).body
    inlines = (child for token in MarkdownIt().parse(body) for child in token.children or ())
    assert not re.search("@|#12", "".join(it.content for it in inlines if it.type == "text"))
    assert body.count("{questions}") == 5
