"""Terraform's working folder in an open sandbox, and how each action is done with each age of Terraform."""

import errno
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from packaging.version import Version

from reproductions.engine.host.config import PLATFORM
from reproductions.engine.host.session import Finished, Session
from reproductions.engine.host.sources.base import binary_name
from reproductions.engine.host.sources.registry import REGISTRY_HOSTS
from reproductions.engine.model.errors import Fault, Incompatible, LastingFault, LostProvider
from reproductions.engine.model.observation import StepResult
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.runner import Batch, BatchResult
from reproductions.engine.model.scenario import FIRST, Action, Fixture, Scenario, Step
from reproductions.engine.model.text import one_line, without_error_numbers
from reproductions.engine.model.toolchain import Schema, Toolchain
from reproductions.engine.stand_ins import stand_in_for
from reproductions.engine.terraform import changes, held, json_output, offline, state
from reproductions.engine.terraform.console_plans import changes_in

CLI = "/programs/cli"
_STATE, _PLAN, _CLI_CONFIG = "terraform.tfstate", "/tmp/saved.tfplan", "/tmp/cli.tfrc"
_MOST_LAYERS = 8
# The first versions with each.
_SHOWS_JSON, _HAS_MIRRORS, _HAS_OVERRIDES, _STREAMS_JSON = map(Version, ("0.12", "0.13", "0.14", "0.15.3"))


def provider_path(source: str, version: str) -> str:
    """The provider's path in the sandbox. It is laid out as a mirror, which every Terraform can be pointed at."""
    folder = f"/programs/{version}/{REGISTRY_HOSTS['terraform']}/{source}/{version}/{PLATFORM}"
    return f"{folder}/{binary_name(source)}_v{version}"


def links_for(toolchain: Toolchain) -> dict[str, str]:
    """The sandbox's symbolic links. Before 1.1, Terraform finds itself through /proc, to catch its own panics."""
    return {"/proc/self/exe": CLI} if Version(toolchain.cli_version) < Version("1.1") else {}


@dataclass
class Workspace:
    session: Session
    toolchain: Toolchain
    scenario: Scenario
    schema_of: Callable[[str], Schema | None]  # by release
    environment: dict[str, str] = field(default_factory=dict)  # more of it, for Terraform
    release: str = ""

    @property
    def _age(self) -> Version:
        return Version(self.toolchain.cli_version)

    def take(self, step: Step) -> StepResult:
        if not (step.spoil and self.scenario.emulated):
            return self._take(step)
        self.session.ask(do="spoil", fault=vars(step.spoil))
        result = self._take(step)
        self.session.ask(do="spoil", fault=None)
        return result

    def _take(self, step: Step) -> StepResult:
        for fixture in step.fixtures:
            if cause := self.session.lay(fixture):
                return _failure(step.action, _not_laid(fixture, cause))
        if failed := self._enter(step):
            return failed
        if not step.elsewhere:
            return self._act(step)
        own_state = self.session.read(_STATE) or ""
        result = self._act(step)
        if step.action == "apply" and not result.exit_status:
            # What is left to do shows whether the change really took.
            result = replace(result, changes=self._plan("plan").changes)
        self.session.lay(Fixture(_STATE, value=own_state))
        return result

    def probe(self, batch: Batch) -> BatchResult:
        """The scenario's first configuration is the provider block. The batch is too long to be parsed in Python."""
        self._enter(Step(batch.command))
        files = {
            "provider.tf": self.scenario.configurations[FIRST],
            "main.tf": batch.configuration,
            _STATE: batch.state,
        }
        for name, text in files.items():
            self.session.lay(Fixture(name, value=text))
        flags = ["-input=false", "-lock=false", "-refresh=false", f"-out={_PLAN}"] if batch.command == "plan" else []
        done = self._run(batch.command, "-json", *flags)
        if done.stall:
            raise LastingFault(f"The provider kept retrying {done.stall.call}, and was stopped.")
        if panic := self._result(batch.command, done).panic:
            return BatchResult(failure=str(panic), cause="crash")
        of_provider, errors = json_output.errors_by_place(done.stdout)
        if any(map(json_output.is_lost_provider, errors)) or (done.status and not (errors or of_provider)):
            raise LostProvider(f"The run ended with status {done.status}. {done.stderr[-400:]}".strip())
        if of_provider:
            return BatchResult(failure=of_provider[0].message, cause="provider")
        if errors or batch.command == "validate":
            return BatchResult(tuple(errors))
        if (shown := self._run("show", "-json", _PLAN)).status:
            raise LostProvider(f"The plan could not be read. {shown.stderr[-400:]}".strip())
        return BatchResult(planned=tuple(json_output.document(shown.stdout).get("resource_changes", ())))

    def schema(self) -> Finished:
        self._use(self.toolchain.provider_version)
        self.session.lay(
            Fixture("main.tf", value=offline.required_providers(profile_for(self.toolchain.provider), None))
        )
        return self._run("providers", "schema", "-json", "-no-color")

    def formatted(self, configuration: str) -> str:
        self.session.lay(Fixture("main.tf", value=configuration))
        self._run("fmt")
        return self.session.read("main.tf") or configuration

    def _enter(self, step: Step) -> StepResult | None:
        release, text = (
            step.release or self.toolchain.provider_version,
            self.scenario.configurations[step.configuration],
        )
        profile, schema = profile_for(self.toolchain.provider), self.schema_of(release)
        stand_in = stand_in_for(self.scenario, profile)
        settings = stand_in.provider_settings(profile) if stand_in and schema else {}
        overrides = offline.overrides(text, profile, release, schema, settings)
        if self._age >= _SHOWS_JSON:
            overrides += offline.required_providers(profile, release)
        else:
            text = offline.for_terraform_0_11(text)
        self.session.lay(Fixture("main.tf", value=text))
        self.session.lay(Fixture("offline_override.tf", value=overrides))
        done = self._use(release) if release != self.release else None
        return self._result(step.action, done) if done and done.status else None

    def _use(self, release: str) -> Finished | None:
        """An override needs no init and ignores version constraints, so one scenario runs on any binary."""
        self.release, source = release, self.toolchain.provider
        folder = provider_path(source, release).rpartition("/")[0]
        overrides = "".join(f'    "{host}/{source}" = "{folder}"\n' for host in REGISTRY_HOSTS.values())
        installation = f"provider_installation {{\n  dev_overrides {{\n{overrides}  }}\n}}\n"
        self.session.lay(Fixture(_CLI_CONFIG, value=installation if self._age >= _HAS_OVERRIDES else ""))
        if self._age >= _HAS_OVERRIDES:
            return None
        self.session.lay(Fixture(".terraform", "absent"))
        plugins = f"/programs/{release}" if self._age >= _HAS_MIRRORS else folder
        return self._run("init", "-input=false", "-no-color", f"-plugin-dir={plugins}")

    def _act(self, step: Step) -> StepResult:
        match step.action:
            case "validate":
                style = "-json" if self._age >= _SHOWS_JSON else "-no-color"
                return self._result("validate", self._run("validate", style))
            case "plan":
                return self._plan("plan")
            case "synthesise":
                return self._synthesise(step)
            case "import":
                return self._with_values(self._import(step))
        before = state.attributes_in(self.session.read(_STATE))
        target = [f"-target={step.address}"] if step.address else []
        result = self._result(step.action, self._run(step.action, "-auto-approve", *self._flags(step.action), *target))
        after = state.attributes_in(self.session.read(_STATE))
        return self._with_values(replace(result, changes=changes.in_states(before, after)))

    def _with_values(self, result: StepResult) -> StepResult:
        if not (self.scenario.shows and (schema := self.schema_of(self.release))):
            return result
        return replace(result, values=held.in_state(self.session.read(_STATE), self.scenario.shows, schema))

    def _flags(self, action: Action) -> list[str]:
        flags = ["-input=false", "-lock=false", "-json" if self._age >= _STREAMS_JSON else "-no-color"]
        has_no_api = action == "synthesise" or (self.scenario.is_synthetic and not self.scenario.replayed)
        # One resource at a time, so that a crash is blamed on the resource that caused it.
        is_in_turn = action in ("plan", "synthesise") or self.scenario.replayed
        return flags + (["-refresh=false"] if has_no_api else []) + (["-parallelism=1"] if is_in_turn else [])

    def _plan(self, action: Action, use: Callable[[dict[str, Any]], None] = lambda _: None) -> StepResult:
        done = self._run("plan", *self._flags(action), "-detailed-exitcode", f"-out={_PLAN}")
        has_changes = done.status == 2 and "panic: " not in done.stderr
        result = self._result(action, replace(done, status=0) if has_changes else done)
        schema = self.schema_of(self.release) if self.scenario.shows and not result.exit_status else None
        if not schema and (not has_changes or (self._age >= _STREAMS_JSON and not self.scenario.has_state)):
            return result
        if self._age >= _SHOWS_JSON:
            shown = self._run("show", "-json", _PLAN)
            if shown.status:
                return self._result(action, shown)
            use(plan := json_output.document(shown.stdout))
            found, seconds = changes.in_plan(plan), shown.seconds
            result = replace(result, values=held.in_plan(plan, self.scenario.shows, schema) if schema else ())
        else:
            found, seconds = changes_in(done.stdout), 0
        planned = result.planned or tuple(dict.fromkeys(change.resource or "" for change in found))
        return replace(result, changes=found, planned=planned, seconds=result.seconds + seconds)

    def _synthesise(self, step: Step) -> StepResult:
        if self._age < _SHOWS_JSON or not (schema := self.schema_of(self.release)):
            return _failure("synthesise", "A state cannot be synthesised with Terraform 0.11.")
        text = self.scenario.configurations[step.configuration]
        synthesis, seconds = state.Synthesis(step, text, schema, profile_for(self.toolchain.provider)), 0.0
        self.session.lay(Fixture(_STATE, "absent"))
        for _ in range(_MOST_LAYERS):
            plans: list[dict[str, Any]] = []
            result = self._plan("synthesise", plans.append)
            seconds += result.seconds
            is_waiting = bool(plans) and synthesis.add_layer(plans[0])
            self.session.lay(Fixture(_STATE, value=synthesis.text()))
            if not is_waiting:
                break
        return replace(result, changes=(), invented=tuple(synthesis.invented), seconds=seconds, state=synthesis.text())

    def _import(self, step: Step) -> StepResult:
        """Imports the resource, after removing it from the state, so that it exists and is not managed."""
        known = state.attributes_in(self.session.read(_STATE))
        address = next((it for it in known if it.partition("[")[0] == step.address), step.address or "")
        attributes = known.get(address, {})
        identifier = re.sub(r"\{(\w+)\}", lambda it: str(attributes.get(it[1], it[0])), step.import_id or "{id}")
        if attributes or self._age < _SHOWS_JSON:
            self._run("state", "rm", "-lock=false", "--", address)
        return self._result("import", self._run("import", "-input=false", "-no-color", "--", address, identifier))

    def _run(self, *arguments: str) -> Finished:
        # Most of a command's time goes on decoding the schema, and collecting garbage less often saves a quarter.
        environment = {"TF_CLI_CONFIG_FILE": _CLI_CONFIG, "CHECKPOINT_DISABLE": "1", "GOGC": "300"}
        watch = self.session.watch(profile_for(self.toolchain.provider).needs_api) if self.scenario.may_hang else None
        return self.session.run([CLI, *arguments], environment | self.environment, watch)

    def _result(self, action: Action, done: Finished) -> StepResult:
        # Running out of a resource must not pass for the provider's own crash.
        if cause := json_output.exhaustion(done.stderr):
            raise LastingFault(f"The run was stopped by a limit of the sandbox: {cause}.")
        if done.status and re.search(r"(?i)incompatible API version with plugin", one_line(done.stdout + done.stderr)):
            raise Incompatible(f"Terraform {self.toolchain.cli_version} cannot speak to release {self.release}.")
        result = json_output.step_result(action, done.status, done.stdout, done.stderr, done.seconds)
        if json_output.was_cut_short(result) and not done.stalled:
            fault = Fault if done.status < 0 else LostProvider
            raise fault(f"{action} was cut short, with status {done.status}. {result.log[-400:]}".strip())
        if done.stalled:  # what Terraform says of a provider that was killed is not the provider's error
            stall = done.stall and replace(done.stall, addresses=json_output.unfinished(done.stdout))
            result = replace(result, exit_status=result.exit_status or 1, errors=(), stalled=True, stall=stall)
        return replace(result, calls=done.calls)


def _not_laid(fixture: Fixture, cause: str) -> str:
    if fixture.kind in ("mode", "absent") and cause.startswith(f"[Errno {errno.ENOENT}]"):
        change = "deleted" if fixture.kind == "absent" else "given a mode"
        return f"The file {fixture.path} cannot be {change}, because it is not there. Write or apply it first."
    return f"The file {fixture.path} could not be laid down: {without_error_numbers(cause)}"


def _failure(action: Action, cause: str) -> StepResult:
    return StepResult(action, 1, (Diagnostic(cause),), log=cause)
