"""The exported test, from the page and the API."""

from dataclasses import replace

import pytest

from reproductions.engine.model.scenario import Step
from tests.reports import issue_event
from tests.service.test_likely import REPRODUCED, api, finish  # noqa: F401 - api is a fixture
from triage.models import Issue


@pytest.fixture
def route(deliver):
    def with_steps(*steps):
        deliver(issue_event())
        run = finish(replace(REPRODUCED, scenario=replace(REPRODUCED.scenario, steps=steps)))
        return f"/reports/{Issue.objects.get().pk}/runs/{run.pk}"

    return with_steps


def test_the_file_is_named_as_its_comment_says_and_uses_the_profiles_factories(route, maintainer, api):  # noqa: F811
    path = route(Step("plan"))
    for answer in (maintainer.get(f"{path}/test.go", follow=True), api(f"{path}/acceptance-test")):
        assert answer["Content-Disposition"] == 'attachment; filename="issue_7_test.go"'
        assert "internal/provider/issue_7_test.go" in answer.text and "protoV5ProviderFactories()" in answer.text


def test_a_step_that_cannot_be_expressed_is_named(route, maintainer, api):  # noqa: F811
    path, named = route(Step("apply", role="failing"), Step("plan")), "cannot express an apply that must fail first"
    page, answer = maintainer.get(f"{path}/test.go", follow=True), api(f"{path}/acceptance-test")
    assert page.redirect_chain[-1][0] == Issue.objects.get().get_absolute_url() and named in page.text
    assert answer.status_code == 400 and named in answer.text
