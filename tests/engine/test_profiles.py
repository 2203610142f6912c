import re
from pathlib import Path

import pytest

import reproductions.engine
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.profile import Profile, known, own_profile, profile_for, source_of_repository
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.stand_ins import stand_in_for
from reproductions.engine.terraform.hcl.tree import parse
from reproductions.engine.terraform.values import filled


@pytest.mark.parametrize("profile", known().values(), ids=known())
def test_a_profiles_values_are_single_lines_of_hcl_and_its_patterns_compile(profile):
    for template in [*profile.placeholders.values(), *profile.remedies.values(), *profile.settings.values()]:
        [argument] = parse(f"a = {filled(template, 0, False)}\n")
        assert "\n" not in argument.value
    for pattern in [*profile.remedies, *profile.api_errors, *(answer["request"] for answer in profile.answers)]:
        assert not re.search(pattern, "")


def test_the_engines_code_names_no_cloud_outside_its_stand_ins():
    files = Path(reproductions.engine.__file__).parent.rglob("*.py")
    code = "".join(path.read_text() for path in files if "stand_ins" not in path.parts)
    assert re.findall(r"(?i)\b(?:aws|azure\w*|google|cloudflare|kubernetes|helm)(?:\b|_)", code) == []


def test_a_fork_gets_its_namesakes_profile_and_a_stranger_the_default():
    assert profile_for("acme/aws").settings == profile_for("hashicorp/aws").settings
    assert profile_for("acme/widget").settings == {}
    assert profile_for("acme/widget").is_api_error("StatusCode: 409")


def test_a_repositorys_name_tells_its_provider():
    names = ["Acme/terraform-provider-widget", "terraform-providers/terraform-provider-cloudflare", "acme/modules"]
    assert list(map(source_of_repository, names)) == ["acme/widget", "cloudflare/cloudflare", None]


def test_an_unknown_key_in_a_profile_is_named(tmp_path, monkeypatch):
    (tmp_path / "mine.toml").write_text('source = "acme/mine"\nemulator = true\n')
    monkeypatch.setattr("reproductions.engine.model.profile.FOLDER", tmp_path)
    with pytest.raises(BadInput, match=r"mine\.toml has an unknown key, emulator"):
        known.__wrapped__()


def test_an_unknown_stand_in_in_a_profile_is_named():
    with pytest.raises(BadInput, match=r"stand-in 'motto', and there is none\. Choose one of .*moto"):
        stand_in_for(Scenario(emulated=True), Profile("acme/mine", stand_in="motto"))


def test_a_users_own_profile_is_for_its_source_alone():
    assert (profile_for("example/toy").needs_api, profile_for("stranger/toy").needs_api) == (False, True)


@pytest.mark.parametrize(
    ("text", "said"),
    [("source = ", "mine.toml cannot be read"), ("keep = []", "needs a line source"), (None, "folder")],
)
def test_a_fault_in_a_users_own_profiles_is_named(tmp_path, monkeypatch, text, said):
    (tmp_path / "mine.toml").write_text(text or "")
    monkeypatch.setenv("TFREPRO_PROFILES", str(tmp_path if text else tmp_path / "missing"))
    with pytest.raises(BadInput, match=said):
        own_profile.__wrapped__("acme/mine")
