"""GitHub's API refuses gists to an App, and has refused or rationed them to anonymous requests."""

import pytest

from tests.github.conftest import issue, let_time_pass, settle
from tests.github.test_links import CONFIGURATION, ERROR, GIST, linking, tarred
from triage import github_jobs

FILES = {"main.tf": CONFIGURATION, "error.txt": ERROR}


@pytest.mark.parametrize(("status", "message"), [(401, "Requires authentication"), (403, "API rate limit exceeded")])
def test_a_gist_that_the_api_refuses_is_read_from_its_archive(hub, repository, settings, status, message):
    settings.GITHUB_TOKEN = ""
    hub.trouble("/gists/", status, times=9, message=message)
    hub.files[f"/codeload/gist/{GIST}/tar.gz/HEAD"] = tarred({f"{GIST}-HEAD/{name}": it for name, it in FILES.items()})
    hub.open_issue(linking(f"https://gist.github.com/{GIST}"))
    settle(hub)
    assert issue().run.verdict == "reproduced"


def test_a_refused_gist_is_not_called_gone_and_is_tried_again(hub, repository):
    hub.gists[GIST] = FILES
    hub.trouble("/gists/", 401, times=2)
    hub.open_issue(linking(f"https://gist.github.com/{GIST}"))
    settle(hub)
    assert "gone" not in issue().attachments.get().fault
    let_time_pass(hub)
    assert issue().run.verdict == "reproduced"


def test_an_erased_value_does_not_come_back_with_the_gist(hub, repository, maintainer):
    hub.gists[GIST] = {"main.tf": 'resource "local_file" "a" {\n  content = "marzipanotter"\n}'}
    hub.open_issue(linking(f"https://gist.github.com/{GIST}"))
    settle(hub, run=False)
    assert "marzipanotter" in issue().attachments.get().configuration
    maintainer.post("/erase/", {"value": "marzipanotter", "confirm": ""})
    issue().attachments.update(is_due=True)
    github_jobs.ask(github_jobs.Kind.LINKS, issue())
    settle(hub, run=False)
    assert len(hub.asked("/gists/")) == 2
    kept = issue().attachments.get().configuration
    assert "local_file" in kept and "marzipanotter" not in kept
