"""What to do where the sandbox will not start: in a container, and on each Ubuntu."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from reproductions.engine.host import remedies

ROOT = Path(__file__).parents[2]
RESTRICTED = {"proc/sys/kernel/apparmor_restrict_unprivileged_userns": "1\n"}
UBUNTUS_PROFILE = {"etc/apparmor.d/bwrap-userns-restrict": "profile bwrap /usr/bin/bwrap flags=(a) {\n}\n"}
ANOTHER_PROFILE = {"etc/apparmor.d/another": "abi <abi/4.0>,\n/usr/bin/bwrap flags=(unconfined) {\n}\n"}


def remedy_with(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return remedies.for_the_sandbox(root)


def ubuntu(version):
    return RESTRICTED | {"etc/os-release": f'NAME="Ubuntu"\nVERSION_ID="{version}"\nID=ubuntu\n'}


def options_in(text):
    return set(re.findall(r"--security-opt (\w+=unconfined)", text))


@pytest.mark.real
@pytest.mark.skipif(not shutil.which("unshare"), reason="unshare is not installed")
def test_with_proc_sys_read_only_as_in_docker_the_remedy_is_what_makes_it_writable(sandbox):
    def start(first):
        code = "from reproductions.engine.host.sandbox import Sandbox; Sandbox.find()"
        command = ["unshare", "-Urm", "sh", "-c", f'{first} && exec "$0" -c "$1"', sys.executable, code]
        return subprocess.run(command, capture_output=True, text=True, cwd=ROOT)

    assert start("true").returncode == 0
    refusal = start("mount --rbind /proc/sys /proc/sys && mount -o remount,bind,ro /proc/sys").stderr
    assert "max_user_namespaces: Read-only file system" in refusal
    assert "/proc/sys is read-only" in refusal
    assert "systempaths=unconfined" in options_in(refusal)


def test_the_remedy_the_docs_and_the_compose_file_give_docker_the_same_options(tmp_path):
    wanted = {"seccomp=unconfined", "apparmor=unconfined", "systempaths=unconfined"}
    assert options_in(remedy_with(tmp_path, {".dockerenv": ""})) == wanted
    assert options_in((ROOT / "docs/operating.md").read_text()) == wanted
    services = yaml.safe_load(re.sub(r"\$\{\w+:-(\w+)}", r"\1", (ROOT / "compose.yaml").read_text()))["services"]
    assert all(wanted <= set(services[it]["security_opt"]) for it in ("serve", "worker"))


def test_ubuntu_24_04_is_given_its_own_profile_in_the_one_line_that_the_docs_have(tmp_path):
    [line] = re.findall(r"`(sudo [^`]+)`", remedy_with(tmp_path, ubuntu("24.04")))
    assert "extra-profiles/bwrap-userns-restrict" in line
    assert line in re.sub(r"\s+", " ", (ROOT / "docs/operating.md").read_text())


@pytest.mark.parametrize(
    "files",
    [ubuntu("25.04"), ubuntu("26.04") | UBUNTUS_PROFILE, ubuntu("24.04") | ANOTHER_PROFILE],
    ids=["25.04", "26.04", "24.04 with a profile"],
)
def test_where_bubblewrap_has_a_profile_no_second_one_is_added(tmp_path, files):
    remedy = remedy_with(tmp_path, files)
    assert ("apt-get install bubblewrap" in remedy, "extra-profiles" in remedy) == (True, False)


def test_two_profiles_for_bubblewrap_are_named(tmp_path):
    remedy = remedy_with(tmp_path, ubuntu("25.04") | UBUNTUS_PROFILE | ANOTHER_PROFILE)
    assert "another and bwrap-userns-restrict" in remedy


def test_a_container_on_a_host_that_restricts_is_not_told_to_install_anything(tmp_path):
    remedy = remedy_with(tmp_path, RESTRICTED | {".dockerenv": ""})
    assert ("apparmor=tfrepro" in remedy, "apt-get" in remedy) == (True, False)
    assert "profile tfrepro flags=" in (ROOT / "deploy/apparmor-profile").read_text()  # attached to no program
