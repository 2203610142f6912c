from datetime import date

import pytest

from reproductions.engine.model.claim import Claim
from reproductions.engine.model.toolchain import Release
from reproductions.engine.reproduce import guesses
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
        ({"cli_version": "0.15.3"}, ["3.1.0", "4.0.0"]),
        ({"cli_version": "1.0.3"}, ["4.0.0", "3.1.0"]),
        ({"cli_version": "0.15.3", "filed": date(2022, 6, 1)}, ["3.8.0"]),
        ({"cli_version": "1.9.0"}, ["4.0.0"]),
    ],
)
def test_another_version_is_chosen_and_said_to_be(facts, versions):
    chosen = choices(Claim("a/b", None, **facts), RELEASES)
    assert [choice.version for choice in chosen] == versions
    assert all(choice.version in str(choice.note) for choice in chosen)


def mixed(**dates):
    """A registry's releases, of which another source has dated some."""
    versions = ["2.8.0", "2.9.0", "3.0.0", "3.1.0", "4.0.0", "5.12.0"]
    return [Release(it, (year := dates.get(f"v{it[0]}{it[2]}")) and date(year, 1, 1)) for it in versions]


@pytest.mark.parametrize(
    ("releases", "facts", "version", "why"),
    [
        (mixed(v28=2020), {}, "5.12.0", "the newest on offer"),
        (mixed(v28=2020), {"provider_constraint": ">= 2.0"}, "5.12.0", "the newest on offer"),
        (mixed(v28=2020), {"provider_constraint": "< 4"}, "3.1.0", "the newest that fits < 4"),
        (mixed(v28=2020, v40=2024), {}, "3.1.0", "the newest that is not known to be later than the report"),
        (mixed(v29=2025, v30=2021, v40=2024), {}, "3.1.0", "the newest that is not known to be later than the report"),
        (mixed(v30=2021, v31=2024), {}, "3.0.0", "the newest on offer when the report was filed"),
        (mixed(v28=2024), {}, "2.8.0", "the oldest on offer, since all are later than the report"),
    ],
)
def test_a_date_rules_out_only_what_is_known_to_be_later(releases, facts, version, why):
    [choice] = choices(Claim("a/b", None, filed=date(2022, 6, 1), **facts), releases)
    assert (choice.version, str(choice.note).partition("was used: ")[2]) == (version, why)


def test_the_repositorys_dates_outweigh_those_of_a_sources_builds():
    tagged = (("3.0.0", date(2021, 1, 1)), ("3.0.7", date(2022, 7, 1)), ("3.1.0", date(2022, 8, 1)))
    [choice] = choices(Claim("a/b", None, filed=date(2022, 6, 1), release_dates=tagged), mixed(v28=2023, v30=2023))
    assert (choice.version, "when the report was filed" in str(choice.note)) == ("3.0.0", True)


def test_the_reported_version_is_the_only_one_tried_when_it_is_on_offer():
    [choice] = choices(Claim("a/b", None, provider_version="3.8"), RELEASES)
    assert (choice.version, choice.note) == ("3.8.0", None)


@pytest.mark.parametrize(
    ("fitting", "newest", "earlier"),
    [
        (("1.0", "4.9"), ["3.7"], ["3.0", "2.0", "1.0"]),
        (("2.1", "4.9"), ["3.7"], ["3.0", "2.1"]),
        (("1.7", "2.9"), ["2.7"], ["2.0", "1.7"]),
        (("4.0", "4.9"), [], []),
    ],
)
def test_with_no_version_or_date_the_schemas_that_take_the_configuration_tell(fitting, newest, earlier):
    releases = [Release(f"{major}.{minor}") for major in (1, 2, 3, 4) for minor in range(8)]
    asked = (Claim("a/b", None), releases, lambda version: fitting[0] <= version <= fitting[1])
    assert [it.version for it in guesses.newest_that_fits(*asked)] == newest
    assert [it.version for it in guesses.earlier_ones(*asked)] == earlier
