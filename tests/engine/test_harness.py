"""How a repository runs its acceptance tests, as found in its source."""

import pytest

from reproductions.engine.export.acceptance.harness import Harness, of_source
from reproductions.engine.host.clone import open_clone
from tests.go_provider.history import ToyHistory

TESTING, SDK = "github.com/hashicorp/terraform-plugin-testing", "github.com/hashicorp/terraform-plugin-sdk/v2"
SHARED = "example.com/p/internal/shared"


def go_file(package, *lines, library=TESTING, shared=f'"{SHARED}"'):
    body = "".join(f"\t{it}\n" for it in lines)
    return f'package {package}\n\nimport (\n\t"{library}/helper/resource"\n\t{shared}\n)\n\nfunc f() {{\n{body}}}\n'


@pytest.fixture
def found(tmp_path):
    def find(files):
        for path, text in files.items():
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_text(text)
        for command in (["init"], ["add", "--all"], ["commit", "--message", "All"]):
            ToyHistory(tmp_path, {}).git(*command)
        with open_clone(tmp_path) as clone:
            return of_source(clone, "p_disk")

    return find


def test_the_toy_provider_is_laid_out_as_the_scaffolding_is(toy_history):
    with open_clone(toy_history.folder) as clone:
        assert of_source(clone, "toy_note") == Harness(pre_check="testAccPreCheck(t)")


def test_the_sdks_library_has_no_plan_checks_and_a_comment_is_no_pre_check(found):
    text = go_file("p", "// PreCheck: func() { testAccPreCheck(t) },", "ProviderFactories: all,", library=SDK)
    assert found({"p/a_test.go": text}) == Harness("ProviderFactories", "all", "", "p", "p", (), SDK, False)


def test_an_early_testing_library_has_none_either(found):
    files = {"p/a_test.go": go_file("p", "ProviderFactories: all,"), "go.mod": f"require {TESTING} v1.1.0\n"}
    assert not found(files).checks_plans


def test_the_resources_own_package_wins_over_one_that_uses_it_more(found):
    lines = ["acc.PreCheck(ctx, t); testAccPreCheck(ctx, t)", "acc.PreCheck(ctx, t)"]
    own = go_file("disk_test", *lines, "ProtoV5ProviderFactories: acc.All(t),", '"p_disk"', shared=f'acc "{SHARED}"')
    other = go_file("vm_test", *["ProtoV6ProviderFactories: others,", '"p_disk"'] * 3)
    harness = found({"s/disk/disk_test.go": own, "s/vm/vm_test.go": other})
    assert (harness.folder, harness.package, harness.factories) == ("s/disk", "disk_test", "acc.All(t)")
    assert (harness.pre_check, set(harness.imports)) == ("acc.PreCheck(context.Background(), t)", {f"acc {SHARED}"})


@pytest.mark.parametrize(("value", "folder"), [("shared.All", "disk"), ("all", "vm")])
def test_another_packages_factories_are_used_beside_the_resource_if_they_can_be_imported(found, value, folder):
    files = {"disk/disk_test.go": go_file("disk_test", '"p_disk"')}
    harness = found(files | {"vm/vm_test.go": go_file("vm_test", f"ProviderFactories: {value},")})
    assert (harness.folder, harness.package) == (folder, f"{folder}_test")


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("p/a_test.go", go_file("p", "mine := f()", "ProviderFactories: mine,")),
        ("p/a_test.go", go_file("p", "ProviderFactories: suite.factories,")),
        ("p/a_test.go", go_file("p", "ProviderFactories: all(clock),")),
        ("p/a_test.go", go_file("p", 'ProviderFactories: all(os.Remove("a")),')),
        ("p/a_test.go", "//go:build slow\n\n" + go_file("p", "ProviderFactories: all,")),
        ("p; ls/a_test.go", go_file("p", "ProviderFactories: all,")),
        ("vendor/p/a_test.go", go_file("p", "ProviderFactories: all,")),
    ],
)
def test_what_another_file_could_not_use_is_not_taken(found, path, text):
    assert found({path: text}) is None
