"""Runs schemathesis on the API of a throwaway install on loopback: python -m fuzz.api [--seconds N]

One pass puts the ids of real rows in the paths, and the other makes them up. Exits with 1 if either finds a fault.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.reports import LOCAL_REPOSITORY, comment_event, issue_event
from tests.system.install import Install, eventually

CHECKS = "not_a_server_error,response_schema_conformance,content_type_conformance,ignored_auth"
LOG = Path(__file__).parents[1] / "tests/reading/recorded/aws-6.log"
ISOLATED = {"TFREPRO_SOURCES": "conda-forge", "TFREPRO_GITHUB_API": "http://127.0.0.1:9"}


def rows_in(install):
    """An issue with a verdict, a comment and a log, a pull request, a release, an audit, and a token to revoke."""
    web, (owner, name), event = install.web, LOCAL_REPOSITORY.split("/"), issue_event()
    install.deliver(event)
    install.deliver(comment_event("The same here."), "issue_comment")
    install.deliver(issue_event("# A fix\nCloses #7", number=8, pull_request={"url": "a"}))
    release = {"tag_name": "v2.2.3", "published_at": "2024-04-01T10:00:00Z"}
    install.deliver({"action": "published", "release": release, "repository": event["repository"]}, "release")
    install.result(7)
    issue = install.issue(7)
    audit = web.post(f"/api/repositories/{LOCAL_REPOSITORY}/audits", json={"kind": "empty-values"}).raise_for_status()
    eventually(lambda: not web.get(f"/api/audits/{audit.json()['id']}").json()["is_busy"])
    install.ask("token", "create")
    rows = {"owner": owner, "name": name, "number": 7, "pk": issue["id"], "run_pk": issue["run"]["id"], "log_pk": 1}
    rows |= {"audit_pk": audit.json()["id"], "finding": 1}
    return rows | {"tag": "v2.2.3", "user": "admin", "token_id": web.get("/api/tokens").json()[-1]["id"]}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=120, help="for each pass")
    seconds = parser.parse_args().seconds
    os.environ["DJANGO_SETTINGS_MODULE"] = "tfrepro.settings"
    with tempfile.TemporaryDirectory() as folder, Install(Path(folder), **ISOLATED).serving() as install:
        rows, web = rows_in(install), install.web
        web.post(f"/api/reports/{rows['pk']}/logs", files={"log": LOG.read_bytes()}).raise_for_status()
        command = ["schemathesis", "run", str(web.base_url.join("/api/openapi.json")), f"--checks={CHECKS}"]
        command += ["--phases=coverage,fuzzing", "--max-examples=30", f"--max-time={seconds}", "--no-shrink"]
        command += ["--rate-limit=45/s", "--warnings=off", f"--header=Authorization:{web.headers['Authorization']}"]
        statuses = []
        for fixed in (rows, {"token_id": rows["token_id"]}):  # or it would revoke its own token
            lines = (f'"path.{name}" = {json.dumps(value)}\n' for name, value in fixed.items())
            Path(folder, "schemathesis.toml").write_text("".join(["[parameters]\n", *lines]))
            statuses.append(subprocess.call(command, cwd=folder))
    return any(statuses)


if __name__ == "__main__":
    sys.exit(main())
