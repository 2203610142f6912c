"""The search among commits, on made-up histories. A scripted build's "binary" is the state that it shows."""

import math
import random
from contextlib import contextmanager

import pytest

from reproductions.engine.bisecting.commits import Bisection, bisect_commits
from reproductions.engine.bisecting.probe import Probe
from reproductions.engine.model.building import Built
from reproductions.engine.model.commits import Between, Commit, Suspect, Suspects
from reproductions.engine.model.errors import Fault, TooLarge, UnusableModules
from reproductions.engine.reproduce.budget import UNFINISHED, Budget

STATES = {"o": "clean", "x": "seen", "?": "untestable", "!": None, "-": "lacks a module", "~": "flaky"}


class Repository:
    """The History, the Builder and the judge. A commit's mark is one of STATES, or "=" for its parent's inputs."""

    def __init__(self, marks=""):
        self.by_id, self.marks, self.built, self.flaky_runs = {}, {}, [], 0
        self.branch("c", None, marks)
        self.tags = {"old": "c0", "new": f"c{len(marks) - 1}"}

    def add(self, name, mark, *parents):
        self.by_id[name], self.marks[name] = Commit(name, f"Subject of {name}", parents=parents), mark

    def branch(self, prefix, start, marks):
        for at, mark in enumerate(marks):
            self.add(f"{prefix}{at}", mark, *filter(None, [f"{prefix}{at - 1}" if at else start]))

    def tag(self, version):
        return version

    def commit(self, revision):
        return self.by_id[self.tags.get(revision, revision)]

    def ancestors(self, name):
        found, reached = set(), [name]
        while reached:
            if (it := reached.pop()) not in found:
                found.add(it)
                reached += self.by_id[it].parents
        return found

    def commits(self, older, newer):
        wanted = self.ancestors(newer) - self.ancestors(older)
        return [it for it in self.by_id.values() if it.id in wanted]

    def inputs(self, commit):
        return self.inputs(self.by_id[commit].parents[0]) if self.marks[commit] == "=" else commit

    @contextmanager
    def build(self, commit):
        self.built.append(commit)
        state = STATES[self.marks[self.inputs(commit)]]
        if state == "lacks a module":
            raise UnusableModules("404 Not Found")
        yield Built(state, "" if state else "undefined: x")

    def judge(self, binary, name):
        if binary == "flaky":
            self.flaky_runs += 1
            return Probe("clean" if self.flaky_runs % 2 else "seen", "")
        return Probe(binary, f"It is {binary}.")

    def bisect(self, *suspects, fixed=False, builds=math.inf, so_far=lambda _: None):
        pair, ranked = Between("old", "new", True), tuple(Suspect(it, "", "") for it in suspects)
        found = Suspects("", fixed=pair, fixes=ranked) if fixed else Suspects("", pair, ranked)
        return Bisection(self, self, self.judge, BuildsBudget(self, builds), so_far).run(found)


class BuildsBudget(Budget):
    def __init__(self, repository, builds):
        super().__init__(2)
        self.repository, self.builds = repository, builds

    @property
    def is_spent(self):
        return len(self.repository.built) >= self.builds


def candidates(boundary):
    return [it.commit for it in boundary.candidates]


def merged(main, branch, start, merge):
    """The branch leaves main at `start` and is merged after its end. A last commit follows, with the same inputs."""
    repository = Repository(main)
    repository.branch("b", start, branch)
    repository.add("merge", merge, f"c{len(main) - 1}", f"b{len(branch) - 1}")
    repository.add("new", "=", "merge")
    del repository.tags["new"]
    return repository


@pytest.mark.parametrize("first", range(1, 33))
def test_the_first_bad_commit_is_found_by_halving(first):
    repository = Repository("o" * first + "x" * (33 - first))
    span = repository.bisect()
    assert (span.first_bad_commit, span.first_fixed_commit) == (f"c{first}", None)
    assert repository.built[:2] == ["c0", "c32"]
    assert span.builds == len(repository.built) == 2 + 5


def test_the_fix_is_found():
    span = Repository("xxxxooo").bisect(fixed=True)
    assert (span.first_bad_commit, span.first_fixed_commit) == (None, "c4")
    assert span.summary == "It was fixed in commit c4, which runs clean while its parent has the symptom."


def test_a_release_that_both_searches_share_is_built_once():
    repository = Repository("ooxxxoo")
    span = Bisection(repository, repository, repository.judge, Budget(math.inf)).run(
        Suspects("", began=Between("c0", "c3", True), fixed=Between("c3", "c6", True))
    )
    assert (span.first_bad_commit, span.first_fixed_commit) == ("c2", "c5")
    assert repository.built.count("c3") == 1


@pytest.mark.parametrize(
    ("marks", "said"),
    [
        ("xxx", "old, built from its source, has the symptom, where the release runs clean."),
        ("oo", "new, built from its source, runs clean, where the release has the symptom."),
        ("o==", "new, built from its source, runs clean"),
        ("!ox", "old, built from its source, does not build, where the release runs clean. undefined: x"),
        ("ox?", "new, built from its source, cannot be tested"),
    ],
)
def test_ends_that_are_unlike_their_releases_name_no_commit(marks, said):
    repository = Repository(marks)
    span = repository.bisect()
    assert (span.first_bad_commit, span.began.candidates) == (None, ())
    assert said in span.summary
    assert len(repository.built) <= 2


@pytest.mark.parametrize(
    ("marks", "among", "said"),
    [
        ("ooo!xxx", ["c3", "c4"], "It began in one of 2 commits, from c3 to c4. 1 of them could not be built."),
        ("oo?!?xx", ["c2", "c3", "c4", "c5"], "1 of them could not be built. 2 of them could not be tested."),
        ("oo!==xx", ["c2", "c5"], "one of 2 commits"),
        ("oo-xx", ["c2", "c3"], "1 of them could not be built."),
    ],
)
def test_skipped_commits_at_the_change_give_a_range(marks, among, said):
    span = Repository(marks).bisect()
    assert (span.first_bad_commit, candidates(span.began)) == (None, among)
    assert said in span.summary


@pytest.mark.parametrize("marks", ["oo!!!oxx", "oo---oxx", "oox!?!xx", "o!!!!!!!ox!!!!!x"])
def test_skipped_commits_elsewhere_leave_it_exact(marks):
    assert Repository(marks).bisect().first_bad_commit == f"c{marks.index('x')}"


@pytest.mark.parametrize("marks", ["o~~~~~ox", "ooox~xxxx"])
def test_a_symptom_that_comes_and_goes_blames_nobody(marks):
    span = Repository(marks).bisect()
    assert (span.first_bad_commit, span.began.candidates) == (None, ())
    assert "The symptom came and went on c4" in span.summary


def test_what_was_found_before_it_came_and_went_is_taken_back():
    began, fixed = Between("c0", "c1", True), Between("c1", "c3", True)
    repository = Repository("ox~o")
    span = Bisection(repository, repository, repository.judge, Budget(2)).run(Suspects("", began, fixed=fixed))
    assert (span.first_bad_commit, span.first_fixed_commit) == (None, None)


def test_commits_with_the_same_inputs_are_built_once():
    repository = Repository("o=========x=========")
    span = repository.bisect()
    assert span.first_bad_commit == "c10"
    assert span.began.candidates[0].reason == "Its build reads the same files as that of c19. It is seen."
    assert repository.built == ["c0", "c19"]


def test_a_right_suspect_takes_two_builds():
    repository = Repository("o" * 37 + "x" * 63)
    assert repository.bisect("c37", "c5").first_bad_commit == "c37"
    assert repository.built[2:] == ["c37", "c36"]


@pytest.mark.parametrize("wrong", [["c99", "c97", "c95", "c93", "c91"], ["c1", "c2", "c3"], ["elsewhere"]])
def test_wrong_suspects_cost_a_few_builds_and_get_no_blame(wrong):
    repository = Repository("o" * 37 + "x" * 63)
    assert repository.bisect(*wrong).first_bad_commit == "c37"
    assert len(repository.built) <= 2 + 7 + 6


def test_a_commit_in_a_merged_branch_is_named():
    repository = merged("oooooo", "ooxx", "c1", "x")
    assert repository.bisect("b2").first_bad_commit == "b2"


def test_a_merge_of_two_clean_parents_is_named():
    span = merged("ooo", "oo", "c1", "x").bisect()
    assert span.first_bad_commit == "merge"
    assert "the merge" in span.summary


def test_a_branch_that_cannot_be_built_leaves_the_merge_in_doubt():
    span = merged("ooo", "o!", "c1", "x").bisect()
    assert (span.first_bad_commit, candidates(span.began)) == (None, ["b0", "b1", "merge"])


def test_a_branch_from_before_the_bug_is_not_taken_for_its_fix():
    repository = merged("oxxx", "oooooooo", "c0", "x")
    repository.add("fix", "o", "new")
    repository.tags = {"old": "c1", "new": "fix"}
    assert repository.bisect(fixed=True).first_fixed_commit == "fix"
    assert not any(it.startswith("b") for it in repository.built)


def test_a_merge_that_brings_an_old_bug_back_is_named():
    repository = merged("xooo", "xx", "c0", "x")
    repository.tags["old"] = "c1"
    assert repository.bisect().first_bad_commit == "merge"


def test_the_good_release_can_be_behind_a_second_parent():
    repository = Repository("?ooxx")
    repository.branch("b", "c0", "??")
    repository.add("merge", "x", "b1", "c4")
    repository.tags = {"old": "c1", "new": "merge"}
    assert repository.bisect().first_bad_commit == "c3"


@pytest.mark.parametrize(("main", "first"), [("ooxx", "c2"), ("!oxx", "c2"), ("xxxx", None), ("!xxx", None)])
def test_a_good_release_on_a_branch_of_its_own(main, first):
    repository = Repository(main)
    repository.branch("b", "c0", "oo")
    repository.tags["old"] = "b1"
    span = repository.bisect()
    assert span.first_bad_commit == first
    assert ("old is not an ancestor of new" in span.summary) == (not first)


def test_the_budget_gives_the_range_so_far():
    repository = Repository("o" * 11 + "x" * 6)
    span = repository.bisect(builds=4)
    assert (span.first_bad_commit, candidates(span.began)) == (None, ["c9", "c10", "c11", "c12"])
    assert span.summary.endswith("The search stopped at its time limit of 2 minutes.")


def test_a_budget_that_ends_before_the_ends_are_confirmed_names_nobody():
    span = Repository("ox").bisect(builds=1)
    assert (span.first_bad_commit, span.began.candidates) == (None, ())


def test_a_fault_is_raised_and_is_never_a_skipped_commit():
    repository, seen = Repository("oooooooox"), []
    build = repository.build

    def failing(commit):
        if len(repository.built) == 3:
            raise Fault("The proxy is down.")
        return build(commit)

    repository.build = failing
    with pytest.raises(Fault, match="proxy"):
        repository.bisect(so_far=seen.append)
    assert [(it.commit, it.state) for it in seen[-1].began.tested] == [("c0", "clean"), ("c8", "seen"), ("c4", "clean")]
    assert candidates(seen[-1].began) == ["c5", "c6", "c7", "c8"]
    assert seen[-1].summary.endswith(UNFINISHED)


def test_a_provider_that_is_too_large_is_refused_before_anything_is_run():
    def refuse(commit):
        raise TooLarge(commit)

    repository = Repository("ox")
    repository.check_size = refuse
    with pytest.raises(TooLarge, match="c1"):
        bisect_commits(None, None, repository, repository, Suspects("", Between("old", "new", True)))


@pytest.mark.parametrize("seed", range(300))
def test_in_any_history_the_culprit_is_among_the_candidates_and_no_other_is_named(seed):
    chance, repository = random.Random(seed), Repository("o")
    size, skipped = chance.randint(2, 40), chance.choice([0, 0.3])
    for at in range(1, size):
        recent = [f"c{it}" for it in range(max(0, at - 5), at)]
        repository.add(f"c{at}", "o", *chance.sample(recent, min(len(recent), chance.choice([1, 1, 2, 3]))))
    repository.tags["new"] = newest = f"c{size - 1}"
    between = [it.id for it in repository.commits("c0", newest)]
    culprit = chance.choice(between)
    for it in between:
        is_skipped = it != newest and chance.random() < skipped
        repository.marks[it] = "!" if is_skipped else "x" if culprit in repository.ancestors(it) else "o"
    span = repository.bisect(*chance.sample(between, 1), builds=chance.choice([4, math.inf]) if skipped else math.inf)
    assert culprit in candidates(span.began)
    assert span.first_bad_commit in ((culprit, None) if skipped else (culprit,))
