"""A filter matches whole names, so each figure of the overview is the length of its list."""

import html
import re

import pytest
from django.contrib.auth.models import User

from reproductions.models import Run
from triage import repositories
from triage.models import Issue

NAMES = ["acme/x", "my-acme/x", "acme/my-x", "acme/terraform-provider-google-beta", "acme/terraform-provider-a.b"]
pytestmark = pytest.mark.postgresql


@pytest.fixture
def issues(maintainer):
    """Numbered as NAMES are, from 1."""
    found = [repositories.register(name, "acme/x") for name in NAMES]
    return [Issue.objects.create(repository=it, number=number) for number, it in enumerate(found, 1)]


def listed(client, query):
    return sorted(issue.number for issue in client.get("/", {"q": query, "tab": "all"}).context["rows"])


@pytest.mark.parametrize(
    ("query", "numbers"),
    [
        ("repo:acme/x", [1]),
        ("repo:My-Acme/x", [2]),
        ("-repo:acme/x", [2, 3, 4, 5]),
        ("repo:me/x", []),
        ("repo:x", [1, 2]),
        ("repo:google-beta", [4]),
        ("repo:beta", [4]),
        ("repo:terraform-provider-a.b", [5]),
        ("repo:a_b", []),
    ],
)
def test_a_repository_is_matched_by_its_whole_name(maintainer, issues, query, numbers):
    assert listed(maintainer, query) == numbers


def test_a_value_is_matched_as_it_is_written(maintainer, issues):
    for issue, label in zip(issues, ["@team", "team", "sub-kind: bug", "sub-kind:bug"], strict=False):
        issue.tags.create(key="label", value=label)
    Issue.objects.filter(number=5).update(assignee=User.objects.create_user("me"))
    queries = ["label:@team", "label:team", 'label:"sub-kind: bug"', "label: sub-kind:bug", "assignee:@me"]
    assert [listed(maintainer, it) for it in queries] == [[1], [2], [3], [4], [5]]


def test_a_run_that_failed_is_found_beside_the_verdict_that_stands(maintainer, issues):
    finished, failed = (Run.objects.create(claim={}, state=it) for it in ("finished", "failed"))
    Issue.objects.filter(number=1).update(run=finished, stopped_run=failed)
    Issue.objects.filter(number=2).update(run=failed)
    assert [listed(maintainer, it) for it in ("run:failed", "-run:failed", "run:cancelled")] == [[1, 2], [3, 4, 5], []]


@pytest.mark.parametrize("repo", ["", *NAMES[:3]])
def test_each_figure_is_the_length_of_its_list(maintainer, issues, repo):
    for issue in issues:
        more = {"repository": issue.repository}
        Issue.objects.create(number=10, is_pull_request=True, **more)  # not read yet
        Issue.objects.create(number=11, state="closed", **more)
        Issue.objects.create(number=12, state="deleted", **more)
        run = Run.objects.create(claim={}, state="finished", verdict="reproduced")
        bug = Issue.objects.create(number=13, decision="asked", run=run, **more)
        bug.tags.create(key="kind", value="bug")
        bug.tags.create(key="resource", value="x_thing")
    Issue.objects.create().tags.create(key="kind", value="pull_request")
    page = maintainer.get("/overview/", {"repo": repo})
    figures = [(it.address, it.count) for chart in page.context["charts"] for it in chart.bars if it.address]
    figures += [(html.unescape(to), int(n)) for to, n in re.findall(r'href="([^"]+)"><strong>(\d+)', page.text)]
    assert sum(count > 0 for _, count in figures) == 6
    assert [(address, len(maintainer.get(address).context["rows"])) for address, _ in figures] == figures
