import json
import os
import shutil
import subprocess
import sys
import tempfile
import uuid
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from reproductions.engine import reproduce
from reproductions.engine.host import programs, remedies, seccomp
from reproductions.engine.host.config import ARCH, MB, PLATFORM, Limits
from reproductions.engine.host.mounts import PYTHON
from reproductions.engine.host.sandbox import Job, Sandbox
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.model.errors import Fault, LastingFault
from reproductions.engine.model.scenario import Scenario, Step
from reproductions.engine.model.toolchain import Toolchain
from tests.processes import descendants, kill
from tests.reports import LOCAL_FILE, claim_of

pytestmark = pytest.mark.real


def python(sandbox, code, on_tick=lambda: None, answers=(), **limits):
    with sandbox.open(Job(answers=list(answers)), Limits(**limits), on_tick) as session:
        return session.run([PYTHON, "-S", "-c", code], {"PYTHONHOME": "/python"}), list(session.refused_calls)


def plan(runner, terraform_version, config):
    toolchain = Toolchain("terraform", terraform_version, "hashicorp/local", "2.2.2")
    return runner.run(Scenario({"step1": config}, (Step("plan"),)), toolchain).last


def test_a_configuration_reads_its_own_files_but_not_the_hosts(runner, terraform_version, tmp_path):
    canary = tmp_path / "canary"
    canary.write_text("secret")
    paths = {"main.tf": True, str(canary): False, __file__: False, "/etc/passwd": False, "/proc/1/environ": False}
    checks = ", ".join(f'can(filebase64("{path}")) == {json.dumps(readable)}' for path, readable in paths.items())
    step = plan(runner, terraform_version, f'locals {{\n  ok = regex("true", alltrue([{checks}]))\n}}\n')
    assert (step.exit_status, step.errors) == (0, ())


def test_no_process_of_the_sandbox_has_the_hosts_environment(sandbox, monkeypatch):
    monkeypatch.setenv("CANARY", "secret")
    environments = []

    def look():
        with suppress(psutil.Error):
            environments.extend(child.environ() for child in descendants("--unshare-all"))

    done, _ = python(sandbox, "import os, time; print(os.environ); time.sleep(0.5)", look)
    assert "HOME" in done.stdout
    assert "secret" not in done.stdout
    assert environments
    assert not any(environments)


def test_a_listener_on_the_hosts_loopback_is_out_of_reach(sandbox, site):
    done, _ = python(sandbox, f"import socket; socket.create_connection(('127.0.0.1', {site.server_port}))")
    assert "ConnectionRefusedError" in done.stderr


def test_loopback_is_the_only_interface(sandbox):
    done, _ = python(sandbox, "import socket; print(*[name for _, name in socket.if_nameindex()])")
    # Some kernels put idle tunnel devices in every namespace.
    assert [name for name in done.stdout.split() if not name.endswith("0") or name.startswith("e")] == ["lo"]


def test_calls_and_socket_families_that_no_provider_needs_are_refused(sandbox):
    # With these arguments the kernel itself would do nothing, and give another error.
    numbers = [it[ARCH == "arm64"] for it in seccomp.REFUSED.values()]
    code = f"""
import ctypes, errno
libc = ctypes.CDLL(None, use_errno=True)
def error(status):
    return errno.errorcode[ctypes.get_errno()] if status < 0 else "none"
print(*{{error(libc.syscall(it, *[ctypes.c_long(-1)] * 5)) for it in {numbers}}})
print(*(error(libc.socket(family, 2, 0)) for family in (0, 1, 2, 16)))
"""
    assert python(sandbox, code)[0].stdout == "EPERM\nEPERM none none none\n"


def test_only_the_scratch_disk_is_writable(sandbox):
    code = "import os; print([p for p in ('/', '/dev', '/dev/shm', '/python/lib', '/tmp') if os.access(p, os.W_OK)])"
    assert python(sandbox, code)[0].stdout.strip() == "['/tmp']"


def test_the_stand_in_gives_the_profiles_answers_and_refuses_the_rest(sandbox):
    code = """
import http.client
for path in ("/sign-in", "/buckets?key=1"):
    connection = http.client.HTTPSConnection("127.0.0.1", 8443)
    connection.request("GET", path)
    print(connection.getresponse().status)
"""
    done, refused = python(sandbox, code, answers=[{"request": "sign-in", "body": "{}"}])
    assert done.stdout.split() == ["200", "400"]
    assert refused == ["GET /buckets"]


@pytest.mark.parametrize(
    ("name", "code", "limits"),
    [
        ("time", "import time; time.sleep(60)", {"seconds": 1}),
        ("memory", "import time; a = b'x' * 300_000_000; time.sleep(60)", {"memory": 200 * MB}),
        ("processes", "import os, time; [os.fork() for _ in range(4)]; time.sleep(60)", {"processes": 8}),
        ("disk", "open('big', 'wb').write(bytes(9_000_000))", {"disk": 4 * MB}),
        ("output", "print('x' * 2_000_000)", {"output": 1 * MB}),
    ],
)
def test_each_limit_stops_the_run_and_is_named(sandbox, name, code, limits):
    with pytest.raises(LastingFault, match=f"limit on {name}"):
        python(sandbox, code, **limits)


def test_a_stopped_run_leaves_no_process(sandbox):
    mark, seen = uuid.uuid4().hex, set()

    def look():
        seen.update(descendants(mark))

    with pytest.raises(LastingFault):
        python(sandbox, f"import os, time; os.fork() or os.setsid(); time.sleep(60) # {mark}", look, seconds=2)
    assert len(seen) == 2
    assert psutil.wait_procs(seen, timeout=10)[1] == []


def test_a_memory_hungry_configuration_fails_the_run_and_gives_no_observation(terraform_version):
    runner = TerraformRunner(limits=Limits(memory=300 * MB))
    with pytest.raises(LastingFault, match="memory"):
        plan(runner, terraform_version, 'locals {\n  big = length(indent(400000000, "a\\nb"))\n}\n')


def test_a_killed_terraform_is_a_fault_and_no_observation(terraform_version):
    busy = 'locals {\n  a = [for a in range(999) : length([for b in range(999) : sha1("${a}-${b}")])]\n}\n'
    with pytest.raises(Fault, match="cut short"):
        plan(TerraformRunner(lambda *_: kill(descendants("/programs/cli plan"))), terraform_version, busy)


def test_a_configuration_cannot_pass_for_a_limit(runner, terraform_version):
    config = 'locals {\n  a = file("fatal error: runtime: out of memory")\n}\n'
    assert "no file exists" in plan(runner, terraform_version, config).log


def test_one_report_has_a_limit_on_all_its_time(terraform_version):
    with pytest.raises(LastingFault, match="in all"):
        plan(TerraformRunner(seconds_used=10**6), terraform_version, "")


def test_without_a_sandbox_nothing_is_run_and_the_remedy_is_given(monkeypatch, tmp_path):
    broken = tmp_path / "bwrap"
    broken.write_text("#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2\nexit 1\n")
    broken.chmod(0o755)
    monkeypatch.setattr(programs, "copies", lambda *_: iter([broken]))
    with pytest.raises(LastingFault, match=r"uid map: Permission denied.*docs/operating.md#allowing-the-sandbox"):
        reproduce.reproduce(claim_of(LOCAL_FILE), TerraformRunner())
    request = claim_of("# Add support for tags\n\nIt would be nice.", "hashicorp/local")
    assert reproduce.reproduce(request, TerraformRunner()).verdict == "not_applicable"


@pytest.mark.parametrize(
    ("platform", "file", "content", "remedy"),
    [
        ("linux", "proc/sys/kernel/apparmor_restrict_unprivileged_userns", "1\n", "This system restricts"),
        ("linux", "proc/sys/kernel/apparmor_restrict_unprivileged_userns", "0\n", "It needs unprivileged"),
        ("linux", "proc/sys/user/max_user_namespaces", "0\n", "User namespaces are off"),
        ("linux", ".dockerenv", "", "This is a container"),
        ("darwin", "other", "", "It needs Linux"),
    ],
)
def test_the_remedy_is_for_the_machine_at_hand(monkeypatch, tmp_path, platform, file, content, remedy):
    (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / file).write_text(content)
    monkeypatch.setattr(sys, "platform", platform)
    assert remedies.for_the_sandbox(tmp_path).startswith(remedy)


def test_a_broken_bubblewrap_on_the_path_gives_way_to_conda_forges(monkeypatch, tmp_path):
    (tmp_path / "bwrap").symlink_to(shutil.which("false"))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert Sandbox.find().bwrap.parts[-3:] == ("bubblewrap", "bin", "bwrap")


def test_an_unprivileged_user_gets_a_verdict(sandbox, terraform_binary, terraform_version, local_binary):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o777)
        homes = {
            terraform_binary: f"terraform/{terraform_version}",
            local_binary: "registry.terraform.io/hashicorp/local/2.2.2",
        }
        for binary, home in homes.items():
            (folder / "mirror" / home / PLATFORM).mkdir(parents=True)
            shutil.copy(binary, folder / "mirror" / home / PLATFORM)
        environment = {"PATH": str(sandbox.bwrap.parent), "HOME": name, "TFREPRO_SOURCES": f"{name}/mirror"}
        command = [sys.executable, "-m", "tfrepro", "reproduce", "-", "--json"]
        done = subprocess.run(
            as_nobody(sandbox, command), env=environment, input=LOCAL_FILE, capture_output=True, text=True, cwd=name
        )
        assert json.loads(done.stdout or "{}").get("verdict") == "reproduced", done.stderr
        assert (folder / ".cache/tfrepro").stat().st_uid != 0


def as_nobody(sandbox, command):
    """Python and the checkout can be in root's own folders, so a private view of the disk lets nobody reach them."""
    if os.geteuid():
        return command
    needed = [Path(sys.base_prefix), Path(sys.prefix), Path(__file__).parents[2], sandbox.bwrap.parents[1]]
    hidden = {path: [it for it in [path, *path.parents] if not it.stat().st_mode & 0o001] for path in needed}
    view = [part for closed in {it[-1] for it in hidden.values() if it} for part in ("--tmpfs", closed)]
    for path in (path for path, closed in hidden.items() if closed):
        view += ["--perms", "0755", "--dir", path, "--ro-bind", path, path]
    drop = "import os, sys; os.setgroups([]); os.setgid(65534); os.setuid(65534); os.execv(sys.argv[1], sys.argv[1:])"
    return [sandbox.bwrap, "--dev-bind", "/", "/", *view, "--cap-add", "ALL", sys.executable, "-c", drop, *command]
