from datetime import date

import pytest

from reproductions.engine.model.claim import Claim
from reproductions.engine.model.toolchain import Release
from reproductions.engine.reproduce.releases import choices

RELEASES = [Release(version, date(2020 + n, 1, 1)) for n, version in enumerate(["2.9.0", "3.1.0", "3.8.0", "4.0.0"])]


@pytest.mark.parametrize(
    ("facts", "versions"),
    [
        ({"provider_version": "3.7.0"}, ["3.8.0", "3.1.0"]),
        ({"provider_version": "3.96"}, ["3.8.0", "4.0.0"]),
        ({"provider_version": "3.7.0", "released_in": "3.8.0"}, ["3.1.0"]),
        ({"provider_version": "1.0.0"}, ["2.9.0"]),
        ({"released_in": "4.0.0", "filed": date(2020, 6, 1)}, ["3.8.0"]),
        ({"filed": date(2021, 6, 1)}, ["3.1.0"]),
        ({"provider_constraint": "~> 3.0"}, ["3.8.0"]),
        ({"provider_constraint": "~> 3.1.0"}, ["3.1.0"]),
        ({"provider_constraint": ">= 2.0, < 3.0"}, ["2.9.0"]),
        ({}, ["4.0.0"]),
    ],
)
def test_another_version_is_chosen_and_said_to_be(facts, versions):
    chosen = choices(Claim("a/b", None, **facts), RELEASES)
    assert [choice.version for choice in chosen] == versions
    assert all(choice.version in str(choice.note) for choice in chosen)


def test_the_reported_version_is_the_only_one_tried_when_it_is_on_offer():
    [choice] = choices(Claim("a/b", None, provider_version="3.8"), RELEASES)
    assert (choice.version, choice.note) == ("3.8.0", None)
