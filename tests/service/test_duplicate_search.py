import pytest

from tests.reading.test_likeness import likeness
from triage.issues import duplicate_search
from triage.models import Issue
from triage.reading.likeness import duplicates_among


@pytest.mark.postgresql
def test_the_service_and_the_command_line_find_a_title_by_the_parts_of_its_names(db):
    titles = ["aws_sqs_queue crash", "aws_sqs_queue crash: redrive_rules", *["aws_vpc loses tags"] * 8]
    others = {}
    for title in titles:
        issue = Issue.objects.create()
        others[str(issue.pk)] = likeness(title=title)
        duplicate_search.index(issue, "hashicorp/aws", others[str(issue.pk)])
    mine = likeness(title="aws_sqs_queue crash on redrive rules")
    found = duplicate_search.candidates(duplicate_search.index(Issue.objects.create(), "hashicorp/aws", mine))
    assert [others[it.key].title for it in found] == [titles[1], titles[0]]
    assert found == duplicates_among(mine, others)
