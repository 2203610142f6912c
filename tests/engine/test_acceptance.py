"""Reproductions as Go tests, which gofmt must leave as they are. tests/go_provider compiles and runs them."""

import re
import subprocess
from dataclasses import replace

import pytest

from reproductions.engine.export.acceptance import go_test
from reproductions.engine.host import programs
from reproductions.engine.model.claim import Symptom, SymptomKind, WrongValue
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.printed import Change
from reproductions.engine.model.profile import known
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.scenario import FIRST, Fixture, Recorded, Scenario, Step
from reproductions.engine.stand_ins.charts import REPOSITORY
from tests.builders import FILE, KEEPERS, NO_CHANGES, PASSWORD, UPGRADE, replaced, resource
from tests.reports import LOCAL_ERROR

CREATE, PLAN = Step("apply", role="setup"), Step("plan")
IMPORT = Step("import", address="toy_note.it")
NOTE = resource("toy_note", 'text = "a"')


def formatted(test):
    done = subprocess.run([next(programs.copies("gofmt", "go-nocgo"))], input=test.text, text=True, capture_output=True)
    assert (done.stderr, done.stdout) == ("", test.text)
    return re.sub(" +", " ", test.text)


def result_of(*steps, text=NOTE, provider="example/toy", kind=SymptomKind.PERPETUAL_DIFF, **more):
    known = {"provider": provider, "provider_version": "1.0.0", "symptom": Symptom(kind)}
    return Result(Verdict.REPRODUCED, "", scenario=Scenario({FIRST: text}, steps), **known, **more)


@pytest.fixture
def exported(verdict):
    def export(*arguments, named="A problem", **sections):
        return formatted(go_test(verdict(*arguments, **{"title": "A problem"} | sections), named, 12))

    return export


def test_a_refusal_is_to_plan_cleanly_and_the_reporters_text_stays_text(exported):
    hostile = "` + os.Exit(1) + `"
    source = exported(
        "local 2.2.2",
        resource("local_file", f'filename = "{hostile}"'),
        LOCAL_ERROR,
        named='a\nfunc init() {} */ "\ufeff',
    )
    assert (
        "func TestAccFile_issue12(t *testing.T)" in source
        and "PlanOnly: true,\n\t\t\t\tExpectNonEmptyPlan: true" in source
    )
    assert '"` + "`" + ` + os.Exit(1) + ` + "`" + `"' in source
    assert "\nfunc init" not in source and "required_providers" not in source


def test_an_upgrade_starts_from_the_published_release_and_is_to_replace_nothing(exported):
    source = exported("random 3.4.1", PASSWORD, KEEPERS, steps=UPGRADE)
    assert re.search(
        r'(?s)"random": \{Source: "hashicorp/random", VersionConstraint: "3.1.0"\}.*PreApply.*NotReplaced', source
    )


def test_an_edit_is_to_replace_nothing(exported):
    plan = replaced("random_string", "~ length = 4 -> 8")
    source = exported(
        "random 3.6.0", resource("random_string", "length = 8"), plan, steps="1. Apply\n2. Change length from 4 to 8"
    )
    assert 'NotReplaced("random_string.it"),' in source


def test_an_import_is_kept_and_planned(exported):
    config, plan = (
        resource("random_string", "length = 4", "special = false"),
        replaced("random_string", "~ special = true -> false"),
    )
    source = exported("random 3.6.0", config, plan, steps="terraform import random_string.it abcd")
    assert re.search(r'(?s)ImportStateId: "abcd",\s+ImportStatePersist: true.*NotReplaced', source)


def test_a_change_outside_terraform_is_made_before_the_plan(exported):
    source = exported("local 2.1.0", FILE, NO_CHANGES, steps="$ terraform apply\n$ chmod 666 a.txt\n$ terraform plan")
    assert re.search(r'(?s)ExpectNonEmptyPlan: true,\s+PreConfig: .*os.Chmod\("a.txt", 0o666\)', source)


def test_what_was_not_reproduced_is_not_exported(exported):
    with pytest.raises(BadInput, match="Only what was reproduced"):
        exported("local 2.1.0", resource("local_file", 'filename = "a"'), LOCAL_ERROR)


@pytest.mark.parametrize("profile", [it for it in known().values() if it.tests], ids=lambda it: it.name)
def test_a_profile_says_where_the_file_goes_and_imports_what_it_names(profile):
    test = go_test(
        result_of(CREATE, PLAN, text=resource(f"{profile.local_name}_note"), provider=profile.source), number=3
    )
    source = formatted(test)
    imported = set(re.findall(r'(?m)^\t"(?:.*/)?(\w+)"$', source))
    code = re.sub(r'(?m)^//.*|".*"|`[^`]*`', "", source)
    assert imported == set(re.findall(r"(?<![\w.])(\w+)\.[A-Z]", code))
    assert f"{profile.tests['field']}: {profile.tests['factories']}," in source and "guesses" not in source
    assert test.path.endswith("/issue_3_test.go") and test.path in source


def test_with_nothing_known_the_names_are_the_scaffoldings_and_are_called_guesses():
    source = formatted(go_test(result_of(CREATE, PLAN)))
    assert "ProtoV6ProviderFactories: testAccProtoV6ProviderFactories," in source and "are guesses" in source


@pytest.mark.parametrize("given", ["", 'provider "azurerm" {\n  client_id = "x" # assumed: offline\n}\n'])
def test_the_provider_block_has_what_it_needs_and_no_offline_setting(given):
    source = formatted(go_test(result_of(PLAN, text=resource("azurerm_note") + given, provider="hashicorp/azurerm")))
    assert 'provider "azurerm" {\n features {}\n}' in source and "client_id" not in source


def test_an_import_takes_its_id_from_what_was_made_and_forgets_that_first():
    source = formatted(go_test(result_of(CREATE, replace(IMPORT, import_id="{a},{b}"), PLAN)))
    assert re.search(r'(?s)importID = made\["a"\] \+ "," \+ made\["b"\].*forget\("toy_note", "it"\)', source)


def test_a_configuration_is_kept_to_the_letter():
    source = go_test(result_of(PLAN, text=resource("toy_note", 'text = "%s\u00a0\u202e[0m os.Exit"'))).text
    assert '"%s` + "\\u00a0\\u202e" + `[0m os.Exit"' in source and '"os"' not in source


def test_a_value_is_checked_again_once_it_has_been_read_back():
    symptom = Symptom(SymptomKind.WRONG_VALUE, attributes=("text",), values=(WrongValue("text", "b"),))
    result = result_of(PLAN, Step("apply"), PLAN, evidence="At plan, toy_note.it.text is b")
    assert formatted(go_test(replace(result, symptom=symptom))).count("Check: func(state") == 2


def laying(*fixtures):
    return result_of(replace(CREATE, fixtures=fixtures), PLAN)


USED = NOTE + resource("toy_label", "name = toy_note.it.text")
REFUSED = {
    "the state in the report": result_of(Step("synthesise", role="setup", recorded=(Recorded({}),)), PLAN),
    "must fail first": result_of(Step("apply", role="failing"), PLAN),
    "only toy_note.it, which": result_of(CREATE, Step("destroy", address="toy_note.it"), PLAN, text=USED),
    "which no step creates": result_of(
        Step("import", address="aws_note.it", import_id="theirs"),
        PLAN,
        text=resource("aws_note"),
        provider="hashicorp/aws",
    ),
    "several instances": result_of(CREATE, IMPORT, PLAN, text=resource("toy_note", "count = 2")),
    "a second import": result_of(CREATE, IMPORT, IMPORT, PLAN),
    "a value after an import": result_of(CREATE, IMPORT, kind=SymptomKind.WRONG_VALUE),
    "a plan which has others": result_of(CREATE, PLAN, kind=SymptomKind.MISSING_DIFF, changes=(Change("a.b"),)),
    "none is a test": result_of(CREATE),
    "line 1 is not HCL": result_of(PLAN, text="}"),
}


@pytest.mark.parametrize("named", REFUSED)
def test_what_the_library_cannot_express_is_named(named):
    with pytest.raises(BadInput, match=f"cannot express .*{named}"):
        go_test(REFUSED[named])


def test_the_reporters_endpoint_is_left_out():
    text = 'provider "aws" {\n  endpoints {\n    sqs = "https://example.com"\n  }\n}\n' + resource("aws_sqs_queue")
    test = go_test(result_of(CREATE, PLAN, text=text, provider="hashicorp/aws")).text
    assert "aws_sqs_queue" in test and "example.com" not in test


def applying(text, provider="local"):
    return result_of(CREATE, PLAN, text=text, provider=f"hashicorp/{provider}")


UNSAFE = {
    "change /tmp/a": laying(Fixture("/tmp/a")),
    "change a/../../b": laying(Fixture("a/../../b", "absent")),
    "change up": laying(Fixture("up", "link", ".."), Fixture("./up/a")),
    "change a/b/link/../../c": laying(Fixture("a/b/link", "link", "../../d"), Fixture("a/b/link/../../c")),
    "change more.tf": laying(Fixture("more.tf")),
    "run .*program": applying('data "external" "it" {\n  program = ["true"]\n}\n', "external"),
    "run .*provisioner": applying(resource("null_resource", 'provisioner "local-exec" {\n  }'), "null"),
    "run .*module": applying('module "it" {\n  source = "a/b/c"\n}\n'),
    "write .*filename": applying(resource("local_file", 'filename = "../a"')),
    "read .*source": applying(resource("local_file", 'filename = "a"', 'source = "/srv/a"')),
    "read .*content": applying(resource("local_file", 'filename = "a"', 'content = try(file("~/a"), "")')),
}


@pytest.mark.parametrize("named", UNSAFE)
def test_what_would_be_unsafe_with_no_sandbox_is_refused(named):
    with pytest.raises(BadInput, match=f"no sandbox, and this one could {named}"):
        go_test(UNSAFE[named])


def test_a_plan_may_name_any_file_to_write_but_not_for_a_data_source():
    def planning(text, provider):
        return result_of(PLAN, text=text, provider=f"hashicorp/{provider}", kind=SymptomKind.ERROR)

    assert "PlanOnly: true" in formatted(go_test(planning(resource("local_file", 'filename = "/srv/a"'), "local")))
    with pytest.raises(BadInput, match=r"could write .*output_path"):
        go_test(planning('data "archive_file" "it" {\n  output_path = "/srv/a"\n}\n', "archive"))


def test_a_provider_writes_in_terraforms_folder_and_not_among_its_own_source():
    test = formatted(go_test(applying(resource("local_file", 'filename = "provider.go"', 'content = file("a")'))))
    assert "PreConfig: func() {\n\t\t\t\t\tenterWorkingFolder()" in test


def test_files_and_links_in_terraforms_folder_are_made():
    steps = replace(CREATE, fixtures=(Fixture("lib/a.txt"), Fixture("src/lib", "link", "../lib"))), PLAN
    test = go_test(result_of(*steps, text=resource("toy_note", 'text = "${file("src/lib/a.txt")}"')))
    assert 'os.Symlink("../lib", "src/lib")' in test.text


def test_a_symptom_that_has_no_check_is_refused(monkeypatch):
    monkeypatch.setattr("reproductions.engine.export.acceptance.steps._OF_A_COMMAND", ())
    with pytest.raises(BadInput, match="cannot express a check for a crash"):
        go_test(result_of(CREATE, PLAN, kind=SymptomKind.CRASH))


def test_a_chart_that_only_the_sandbox_serves_is_refused():
    release = resource("helm_release", f'repository = "{REPOSITORY}/example/1"', 'chart = "redis"')
    with pytest.raises(BadInput, match="made-up chart"):
        go_test(applying(release, "helm"))
