"""Bisections of whole reports."""

import time
from dataclasses import dataclass, replace
from types import SimpleNamespace

import pytest

from reproductions.engine.bisecting import bisect
from reproductions.engine.bisecting.probe import probe
from reproductions.engine.model import stored
from reproductions.engine.model.errors import Fault, LastingFault
from reproductions.engine.model.findings import Span
from reproductions.engine.model.options import Options
from reproductions.engine.model.scenario import Scenario, Step
from reproductions.engine.reproduce import budget, establish, reproduce
from tests.builders import AZUREAD, KEEPERS, KUBERNETES, NICKNAME, PASSWORD, SECRET, UPGRADE, group, resource
from tests.reports import LOCAL_FILE, claim_of, report
from tests.scripted.runner import ScriptedRunner

LOCAL = ("2.1.0", "2.2.2", "2.2.3")


@dataclass
class Offering(ScriptedRunner):
    """Only some of the provider's releases, so that the answers stay the same as more are published."""

    versions: tuple[str, ...] = LOCAL
    broken: tuple[str, ...] = ()

    def releases(self, program, cli):
        return [it for it in super().releases(program, cli) if program == cli or it.version in self.versions]

    def schema(self, toolchain):
        if toolchain.provider_version in self.broken:
            raise Fault("Could not fetch it.")
        return super().schema(toolchain)


def bounds(span):
    return span.last_good, span.first_bad, span.last_bad, span.first_fixed


def states(span):
    return {it.version: it.state for it in span.releases}


def test_a_regression_is_followed_through_a_rewording_and_each_probe_is_told():
    told = []
    span = bisect(claim_of(LOCAL_FILE), Offering(versions=(*LOCAL, "2.4.0")), so_far=told.append)
    assert (bounds(span), span.probes) == (("2.1.0", "2.2.2", "2.4.0", None), 3)
    assert "in other words" in span.releases[-1].reason
    assert span.summary == (
        "It began after 2.1.0 and by 2.2.2. No release between them is on offer. "
        "It is still in 2.4.0, the newest release on offer."
    )
    assert [it.probes for it in told] == [0, 1, 2, 3, 3]
    assert ["not finished" in it.summary for it in told] == [True] * 4 + [False]
    assert stored.load(Span, stored.dump(span)) == span == told[-1]


def test_other_words_are_not_the_symptom_when_the_report_is_about_the_words():
    claim = claim_of(LOCAL_FILE.replace("Docs for the local provider are out of date", "A misleading error"))
    span = bisect(claim, Offering(versions=("2.2.2", "2.4.0")))
    assert (bounds(span), span.untestable) == ((None, "2.2.2", "2.2.2", None), ("2.4.0",))


def test_an_upgrade_is_bisected_from_the_release_that_makes_its_state():
    claim = claim_of(report("random 3.4.1", PASSWORD, KEEPERS, "A problem", UPGRADE))
    span = bisect(claim, Offering(versions=("3.0.0", "3.1.0", "3.4.1", "3.4.2")))
    assert (bounds(span), states(span)["3.0.0"]) == (("3.1.0", "3.4.1", "3.4.1", "3.4.2"), "untested")


def test_a_fix_can_be_a_proper_error():
    config = resource(
        "random_string", "length = 8", *(f"{it} = false" for it in ("lower", "upper", "numeric", "special"))
    )
    claim = claim_of(
        report("random 3.6.0", config, "panic: crypto/rand: argument to Int is <= 0", steps="terraform apply")
    )
    span = bisect(claim, Offering(versions=("3.6.0", "3.6.1")))
    assert span.first_fixed == "3.6.1"
    assert "It was fixed in 3.6.1, the release after 3.6.0. What misbehaves on 3.6.0 is refused" in span.summary


BAD_MODE = "Error: bad mode permission: string length should be 3 or 4 digits: 77"


def test_the_birth_of_a_resource_is_not_a_regression():
    config = resource("local_sensitive_file", 'filename = "f"', 'content = "a"', 'file_permission = "77"')
    span = bisect(claim_of(report("local 2.2.3", config, BAD_MODE)), Offering())
    assert (bounds(span), span.untestable) == ((None, "2.2.2", "2.2.3", None), ("2.1.0",))
    assert span.summary.startswith("It is already in 2.2.2, the first release on offer that has local_sensitive_file.")


def test_an_argument_that_an_older_release_lacks_is_left_out_if_it_is_beside_the_point():
    config = group(
        'display_name = "g"', "mail_enabled = true", 'mail_nickname = "a.b"', "hide_from_address_lists = true"
    )
    span = bisect(claim_of(report(AZUREAD, config, NICKNAME)), Offering(versions=("2.12.0", "2.32.0", "2.33.0")))
    assert bounds(span) == (None, "2.12.0", "2.32.0", "2.33.0")
    assert "changed to suit this release" in span.releases[0].reason
    result = reproduce(
        claim_of(report(AZUREAD, config, NICKNAME)),
        Offering(versions=("2.12.0", "2.32.0")),
        Options(provider_version="2.12.0"),
    )
    assert result.verdict == "reproduced"
    assert "changed to suit this release" in result.reason
    assert "hide_from" not in result.scenario.configurations["step1"].split("#")[0]


def test_a_maintainers_own_steps_are_bisected():
    own = Scenario({"step1": resource("local_file", 'filename = "f"')}, (Step("plan"),))
    span = bisect(claim_of(LOCAL_FILE), Offering(), Options(written=own))
    assert (bounds(span), span.result.method) == (("2.1.0", "2.2.2", "2.2.3", None), "plan")


class CleanOnce(Offering):
    """2.1.0 is clean in its first plan and apply, and then has the symptom."""

    runs = 0

    def run(self, scenario, toolchain):
        self.runs += toolchain.provider_version == "2.1.0"
        if toolchain.provider_version != "2.1.0" or self.runs <= 2:
            return super().run(scenario, toolchain)
        texts = {name: it.replace("2.1.0", "2.2.2") for name, it in scenario.configurations.items()}
        return super().run(replace(scenario, configurations=texts), replace(toolchain, provider_version="2.2.2"))


def test_no_release_is_a_boundary_once_the_symptom_is_seen_to_come_and_go():
    span = bisect(claim_of(LOCAL_FILE), CleanOnce(versions=("2.0.0", *LOCAL[:2])))
    assert (span.last_good, span.untestable) == (None, ("2.0.0", "2.1.0"))
    assert "comes and goes on 2.1.0" in span.summary


def test_a_release_that_is_clean_only_once_is_not_fixed():
    result = reproduce(claim_of(LOCAL_FILE), CleanOnce(), Options(provider_version="2.1.0"))
    assert (result.verdict, "may come and go" in result.reason) == ("inconclusive", True)


def test_a_probe_says_when_the_symptom_did_not_repeat():
    class Flaky(Offering):
        runs = 0

        def run(self, scenario, toolchain):
            self.runs += toolchain.provider_version == "2.2.3"
            if self.runs < 2:
                return super().run(scenario, toolchain)
            texts = {name: it.replace("2.2.3", "2.1.0") for name, it in scenario.configurations.items()}
            return super().run(replace(scenario, configurations=texts), replace(toolchain, provider_version="2.1.0"))

    found = probe(establish(claim_of(LOCAL_FILE), Flaky(), Options()), "2.2.3")
    assert (found.state, found.did_not_repeat) == ("untestable", True)


def test_a_release_that_cannot_be_fetched_is_stepped_over_but_an_outage_fails_the_search():
    span = bisect(claim_of(LOCAL_FILE), Offering(broken=("2.2.3",)))
    assert (bounds(span), span.untestable) == (("2.1.0", "2.2.2", "2.2.2", None), ("2.2.3",))
    others = ("2.1.0", "2.2.3", "2.4.0")
    with pytest.raises(Fault, match="Could not fetch"):
        bisect(claim_of(LOCAL_FILE), Offering(versions=("2.2.2", *others), broken=others))


def test_the_budget_ends_it_with_what_is_known():
    span = bisect(claim_of(LOCAL_FILE), Offering(), Options(minutes=0))
    assert (bounds(span), span.probes) == ((None, "2.2.2", "2.2.2", None), 0)
    assert span.summary.endswith("after that was not tested: 2.2.3. The search stopped at its time limit of 0 minutes.")


def test_the_limit_on_one_report_does_not_end_it():
    class Limited(Offering):
        is_spent = False

        def renew(self):
            self.is_spent = False

        def run(self, scenario, toolchain):
            if self.is_spent:
                raise LastingFault("The run went over its limit on time.")
            return super().run(scenario, toolchain)

    runner = Limited()
    span = bisect(claim_of(LOCAL_FILE), runner, so_far=lambda _: setattr(runner, "is_spent", True))
    assert (span.probes, span.untestable) == (2, ())


def test_time_spent_in_the_callback_is_not_the_searchs(monkeypatch):
    now = [time.monotonic()]
    monkeypatch.setattr(budget, "time", SimpleNamespace(monotonic=lambda: now[-1]))
    span = bisect(claim_of(LOCAL_FILE), Offering(), so_far=lambda _: now.append(now[-1] + 3600))
    assert span.probes == 2
    assert "budget" not in span.summary


def test_latest_is_the_newest_release_on_offer():
    claim, latest = claim_of(LOCAL_FILE), Options(provider_version="latest")
    later = reproduce(claim, Offering(), latest)
    assert (later.provider_version, later.established_on) == ("2.2.3", "2.2.2")
    same = reproduce(claim, Offering(versions=LOCAL[:2]), latest)
    assert same == reproduce(claim, Offering())


def test_what_does_not_reproduce_is_not_bisected():
    span = bisect(claim_of(LOCAL_FILE.replace("v2.2.2", "v2.1.0")), Offering())
    assert (span.result.verdict, bounds(span), span.probes) == ("not_reproduced", (None,) * 4, 0)
    assert span.summary.startswith("There is nothing to bisect. Not reproduced by plan on local 2.1.0.")


def test_a_release_that_ignores_the_provider_setting_at_fault_is_not_clean():
    config = 'provider "kubernetes" {\n  ignore_labels = "a"\n}\n' + SECRET
    error = 'Error: Incorrect attribute value type\n\nInappropriate value for attribute "ignore_labels": list of string required.'  # noqa: E501
    claim, own = claim_of(report(KUBERNETES, config, error)), Options(written=Scenario({"step1": config}))
    span = bisect(claim, Offering(versions=("1.11.0", "2.27.0")), own)
    assert (span.last_good, span.untestable) == (None, ("1.11.0",))
    assert "the first release on offer that has ignore_labels" in span.summary


@pytest.mark.parametrize(
    ("provider", "config", "error"),
    [
        (
            "tls 4.0.5",
            resource("tls_private_key", 'algorithm = "rsa"'),
            'Invalid Attribute Value Match\n\nAttribute algorithm value must be one of: ["RSA" "ECDSA" "ED25519"], got: "rsa"',  # noqa: E501
        ),
        (
            "random 3.4.2",
            resource("random_password", "length = 4", "min_upper = 3", "min_numeric = 3"),
            "Invalid Attribute Value\n\nAttribute length value must be at least sum of min_upper + min_lower + min_numeric + min_special, got: 4",  # noqa: E501
        ),
    ],
    ids=["refused", "crashes"],
)
def test_a_release_without_the_validator_is_not_clean_if_the_value_fails_at_apply(verdict, provider, config, error):
    result = verdict(provider, config, f"Error: {error}", options=Options(provider_version="3.1.0"))
    assert result.verdict == "inconclusive"
    assert "but the apply fails" in result.reason


def test_a_release_that_a_mirror_cannot_give_does_not_name_its_folder(tmp_path):
    class Damaged(Offering):
        def schema(self, toolchain):
            if toolchain.provider_version == "2.2.3":
                raise Fault(f"Could not fetch it. {tmp_path}/mirror: The archive is damaged")
            return super().schema(toolchain)

    said = str(stored.dump(bisect(claim_of(LOCAL_FILE), Damaged())))
    assert "…/mirror: The archive is damaged" in said and tmp_path.name not in said
