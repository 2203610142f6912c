from pathlib import Path

import pytest

from reproductions.engine.model.errors import BadInput
from triage.reading.facts import Facts
from triage.reading.labels import DEFAULT_RULES, Rule, When, rules_in, suggest
from triage.reading.priority import conditions, points

FORMS = Path(__file__).parents[3] / "shared/forms"
LABELER = r"""
service/queues:
  - '### Affected((.|\n)*)acme_queue(?!_policy)((.|\n)*)###'
both:
  - 'first'
  - '/SECOND/i'
service/nets:
  resources:
  - acme_net_.*
  - acme_route
"""


@pytest.mark.parametrize(
    ("text", "resources", "labels"),
    [
        ("### Affected\n\nacme_queue\n\n### Next", [], ["service/queues"]),
        ("### Affected\n\nacme_queue_policy\n\n### Next", [], []),
        ("first", ["acme_route_table"], []),
        ("second, first", ["acme_route"], ["both", "service/nets"]),
    ],
)
def test_a_labeler_file_gives_rules(text, resources, labels):
    assert list(suggest(rules_in(LABELER), [], resources, text)) == labels


@pytest.mark.parametrize(
    ("labeler", "cause"),
    [("a: [", "not valid YAML"), ("- name: bug", "no rules"), ("a: [1]", "entry for 'a'"), ("a: '('", "not a regular")],
)
def test_a_bad_labeler_file_names_the_cause(labeler, cause):
    with pytest.raises(BadInput, match=cause):
        rules_in(labeler)


def test_a_pattern_that_blows_up_is_given_up_and_the_others_still_apply():
    rules = [Rule("slow", When.TEXT, r"^(a|aa)+\1(a|a?)+b$"), Rule("bug", When.BUG)]
    assert list(suggest(rules, [When.BUG], [], "a" * 5000 + "cb")) == ["bug"]


def test_default_labels_and_the_prioritys_reasons():
    facts = Facts("bug", "crash", last_working="1.0.0", confirmations=("ann",), votes=400)
    holds = conditions(facts, has_questions=True, came_back=False, reproduced=True)
    labels = suggest(DEFAULT_RULES, holds, ["acme_queue_policy"], "")
    assert list(labels) == ["bug", "crash", "regression", "waiting-response", "service/queue"]
    assert points(facts, holds, duplicates=2) == {
        "Crash": 40,
        "Regression": 30,
        "Reproduced": 20,
        "400 votes": 25,
        "1 confirmation": 3,
        "2 duplicates": 10,
    }


@pytest.mark.skipif(not FORMS.is_dir(), reason="the providers' own files are not beside the checkout")
def test_the_providers_own_labeler_files():
    def labels(name, text="", resources=()):
        return list(suggest(rules_in((FORMS / name).read_text()), [], resources, text))

    assert all(rules_in(path.read_text()) for path in FORMS.glob("*/labeler*.yml"))
    assert labels("aws/labeler-issue-triage.2023.yml", "[Bug]: x\n* aws_route53_record") == ["bug", "service/route53"]
    form = "### Affected Resource(s)/Data Source(s)\n\nazurerm_key_vault\n\n### Next\n" + "text " * 13_000
    assert labels("azurerm/labeler-issue-triage-generated.yml", form) == ["service/key-vault"]
    assert labels("google/enrolled_teams.yml", resources=["google_pubsub_topic"]) == ["service/pubsub"]
