"""Runs a workflow's jobs here, as far as GitHub's runner can be stood in for."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

FILE = Path(__file__).parents[2] / ".github/workflows/triage.yml"
WORKFLOW = yaml.safe_load(FILE.read_text())
_OF_THE_MACHINE = ("Install tfrepro", "Set up the sandbox")


def value_of(expression, contexts):
    """Of the little of GitHub's language that the workflow uses."""

    def looked_up(name):
        value = contexts
        for part in name[0].split("."):
            value = (value or {}).get(part)
        return repr(value)

    expression = expression.strip().removeprefix("${{").removesuffix("}}")
    expression = expression.replace("&&", " and ").replace("||", " or ").replace("!", " not ")
    return eval(re.sub(r"\b(?:github|inputs|runner)\.[\w.]+", looked_up, expression).strip())


class Run:
    def __init__(self, hub, folder, event_name, event, **inputs):
        self.hub, self.folder, self.jobs, self.log = hub, folder, {}, ""
        defaults = {name: it["default"] for name, it in WORKFLOW[True]["workflow_call"]["inputs"].items()}
        github = {"event_name": event_name, "event": event, "repository": hub.name, "api_url": hub.url}
        self.contexts = {"inputs": defaults | {"sources": "conda-forge"} | inputs, "github": github}
        for name, job in WORKFLOW["jobs"].items():
            if self.jobs.get(job.get("needs"), "needs" not in job) and value_of(job["if"], self.contexts):
                self.jobs[name] = self._passes(name, job)

    @property
    def summary(self):
        return (self.folder / "summary.md").read_text()

    def _filled(self, text):
        return re.sub(r"\$\{\{.*?\}\}", lambda it: str(value_of(it[0], self.contexts) or ""), text)

    def _passes(self, name, job):
        (workspace := self.folder / name).mkdir(parents=True)
        (workspace / ".venv").symlink_to(sys.prefix)
        self.hub.logins[token := f"token-of-{name}"] = "github-actions[bot]"
        self.contexts["github"]["token"], self.contexts["runner"] = token, {"temp": str(workspace / "temp")}
        own = {"GITHUB_REPOSITORY": self.hub.name, "GITHUB_STEP_SUMMARY": str(self.folder / "summary.md")}
        own |= {"RUNNER_TEMP": str(workspace / "temp"), "TFREPRO_HOME": str(self.folder / "home")}
        for step in (it for it in job["steps"] if value_of(it.get("if", "True"), self.contexts)):
            action, given = step.get("uses", "").partition("@")[0], step.get("with", {})
            if action == "actions/upload-artifact":
                (artifact := self.folder / given["name"]).mkdir()
                shutil.copy(workspace / given["path"], artifact)
            elif action == "actions/download-artifact":
                shutil.copytree(self.folder / given["name"], self._filled(given["path"]))
            elif "run" in step and step["name"] not in _OF_THE_MACHINE:
                variables = {key: self._filled(it) for key, it in (WORKFLOW["env"] | step.get("env", {})).items()}
                command, environment = ["bash", "-eo", "pipefail", "-c", step["run"]], os.environ | own | variables
                done = subprocess.run(command, cwd=workspace, env=environment, text=True, capture_output=True)
                self.log += done.stdout + done.stderr
                if done.returncode:
                    return False
        return True
