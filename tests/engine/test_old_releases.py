"""Reports from before the releases on offer, and those that name no version."""

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.judges.assumed_values import doubt_about
from reproductions.engine.model.claim import Claim, Symptom, SymptomKind
from reproductions.engine.model.observation import StepResult
from reproductions.engine.model.printed import Panic
from reproductions.engine.model.profile import profile_for
from reproductions.engine.reproduce import reproduce
from reproductions.engine.terraform.error_match import Hit, hits
from tests.reports import claim_of, fenced


def test_a_crash_in_configuring_the_provider_is_not_that_of_a_resource():
    draft = Draft(
        'resource "widget_box" "a" {\n}\n', profile_for("acme/widget"), frozenset({"widget_box"}), frozenset()
    )
    claim = Claim("acme/widget", Symptom(SymptomKind.CRASH, panic=Panic("nil map")))
    frames = ("schema.(*Provider).Configure", "schema.(*Provider).Diff")
    early, own = (doubt_about(Hit(str(Panic("nil map", (it,)))), draft, claim) for it in frames)
    assert ("not as reported" in str(early), own) == (True, None)


def test_a_crash_with_no_version_or_date_is_looked_for_in_older_major_versions(runner):
    config = 'data "tls_public_key" "k" {\n  private_key_pem = "corrupt"\n}'
    trace = "panic: runtime error: invalid memory address or nil pointer dereference\n\ngoroutine 1 [running]:\n"
    frame = "github.com/terraform-providers/terraform-provider-tls/tls.dataSourcePublicKeyRead(0x1)"
    result = reproduce(claim_of(f"# It crashes\n\n{fenced(config)}\n\n{fenced(trace + frame)}"), runner)
    assert (result.verdict, result.provider_version, result.substituted) == ("reproduced", "2.0.0", True)


def test_a_crash_with_no_frames_in_an_apply_can_be_that_of_a_plan_only_for_a_data_source():
    symptom = Symptom(SymptomKind.CRASH, panic=Panic("nil map"), stage="apply")
    plan = StepResult("plan", 1, panic=Panic("nil map", ("widget.read",)))
    assert [bool(hits(symptom, plan, {it})) for it in ("data.widget_box", "widget_box")] == [True, False]
