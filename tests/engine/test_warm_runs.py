"""Minimizing probes on a warm provider, and plain Terraform has the last word even when that lies."""

from dataclasses import dataclass, field, replace

from reproductions.engine.minimizing import minimize
from tests.builders import AZUREAD, VISIBILITY, group
from tests.reports import claim_of, report
from tests.scripted.runner import ScriptedRunner


@dataclass
class Fussy(ScriptedRunner):
    """Plain Terraform loses the symptom with the theme, and the warm provider does not."""

    plain: list = field(default_factory=list)

    def run(self, scenario, toolchain):
        self.plain.append(scenario)
        text = scenario.configurations["step1"]
        text = text if "theme" in text else text.replace("Secret", "Private")
        return super().run(replace(scenario, configurations={"step1": text}), toolchain)

    def run_warm(self, scenario, toolchain):
        return replace(super().run(scenario, toolchain), is_warm=True)


def test_minimizing_gives_out_only_what_plain_terraform_has_shown():
    lines = ("display_name = var.name", "security_enabled = true", 'visibility = "Secret"', 'description = "d"')
    told, runner = [], Fussy()
    found = minimize(claim_of(report(AZUREAD, group(*lines, 'theme = "Blue"'), VISIBILITY)), runner, so_far=told.append)
    texts = [it.result.scenario.configurations["step1"] for it in [*told, found]]
    assert all("theme" in text for text in texts)
    assert all(it.result.scenario in runner.plain for it in told)
    assert "description" not in texts[-1]
