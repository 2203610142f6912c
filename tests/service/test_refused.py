"""A request that the API refused, on the issue's page and in the reply. The result is made up."""

from dataclasses import replace

from reproductions.engine.model.result import REFUSED_MARK
from tests.reports import issue_event
from tests.service.test_likely import LIKELY, finish
from triage.models import Issue

SENT = f'PUT /boxes/a\n{{\n  "note": "<script>alert(1)</script>",\n  "lid": "<b>"{REFUSED_MARK}\n}}'


def test_the_request_is_beside_the_error_as_text_with_its_refused_line_marked(deliver, maintainer):
    deliver(issue_event())
    finish(replace(LIKELY, reported="BadRequest: lid is not supported.", evidence=SENT, is_a_request=True))
    page = maintainer.get(Issue.objects.get().get_absolute_url()).text
    assert "it sends what the API refused" in page
    assert "<h3>Sent by the provider</h3>" in page and "<h3>Observed</h3>" not in page
    assert "<mark>&quot;lid&quot;: &quot;&lt;b&gt;&quot;</mark>" in page
    assert "<script>alert" not in page
