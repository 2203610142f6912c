"""What the notifier tells, to a loopback webhook and a loopback mail server."""

import logging
import threading
from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.db import OperationalError
from django.utils import timezone

from reproductions import queues, runs
from reproductions.engine.model.errors import BadInput
from reproductions.models import Run
from tests import receivers
from tests.github.conftest import NO_CONFIGURATION, poll, settle
from tests.github.test_likely import end
from tests.github.test_releases import present_in, publish, reproduced  # noqa: F401
from tests.receivers import SECRET
from tests.reports import LOCAL_REPOSITORY, report
from tests.service.logged import PANIC
from tests.service.test_likely import REPRODUCED
from tfrepro import credentials
from tfrepro.notifying import addresses, news, notifier
from tfrepro.serving import children
from triage.ingest import imports
from triage.models import Issue

REGRESSION = report("local 2.2.2", title="local_file fails", actual="It fails now. It worked in 2.1.0.")
WORKERS = [queues.Worker(f"{it}@here-1") for it in queues.TASKS]


def crash(title="local_file crashes"):
    return report("local 2.2.2", error=PANIC.replace("google", "local"), title=title)


@pytest.fixture
def hook():
    with receivers.webhook() as it:
        yield it


class Served:
    """The notifier, by a clock that the test moves on."""

    def __init__(self, monkeypatch):
        self._monkeypatch, self._ahead, self.workers = monkeypatch, timedelta(), WORKERS
        monkeypatch.setattr(queues, "workers", lambda: self.workers)
        monkeypatch.setattr(queues, "hung", list)

    def start(self, *entries):
        if entries:
            self._monkeypatch.setenv("TFREPRO_NOTIFY", " ".join(entries))
        self.addresses = addresses.given()
        self.notifier = notifier.Notifier(self.addresses, lambda: timezone.now() + self._ahead)
        self.notifier.look()

    def wait(self, **time):
        self._ahead += timedelta(**time)
        self.notifier.look()


@pytest.fixture
def served(hub, monkeypatch, tmp_path):
    monkeypatch.setattr(notifier, "home", lambda: tmp_path)
    monkeypatch.setattr(notifier, "DATABASE_SECONDS", 60)
    # Or a test that ran just before one is due would get a digest too.
    monkeypatch.setattr(news, "DIGEST_HOUR", (timezone.now().hour + 12) % 24)
    return Served(monkeypatch)


def file(hub, *texts):
    for text in texts:
        hub.open_issue(text)
    settle(hub, run=False)


def test_a_crash_is_told_once_by_webhook_and_mail_and_an_ordinary_bug_is_not(hub, repository, served, hook, tmp_path):
    with receivers.mail_server() as box:
        served.start(hook.url, box.url)
        file(hub, crash(), NO_CONFIGURATION)
        served.wait(seconds=10)
        assert hook.taken == []  # its verdict is worth a short wait
        end(hub, REPRODUCED)
        served.wait(seconds=10)
        hub.edit_issue(1, crash() + "\nStill.")
        settle(hub, run=False)
        served.start()
        served.wait(hours=1)
    assert hook.titles() == [f"New crash: {LOCAL_REPOSITORY}#1"]
    assert f"Reproduced. {hub.url}/{LOCAL_REPOSITORY}/issues/1" in hook.taken[0]["message"]
    [(whom, mail)] = box.taken
    assert (whom, mail["Subject"]) == (["team@example.com"], hook.titles()[0])
    assert "local_file crashes" in mail.get_content() and mail.get_content_type() == "text/plain"
    kept = (tmp_path / "notices.json").read_text()
    assert SECRET not in kept and "local_file" not in kept


def test_a_regression_is_told_even_if_its_run_is_held_up(hub, repository, served, hook):
    served.start(hook.url)
    file(hub, REGRESSION)
    served.wait(minutes=11)
    assert hook.titles() == [f"New regression: {LOCAL_REPOSITORY}#1"] and "No verdict yet" in hook.taken[0]["message"]


def test_a_bug_that_came_back_is_told_once(hub, reproduced, served, hook):  # noqa: F811
    served.start(hook.url)
    publish(hub, "2.4.0")
    for version in ("2.5.0", "2.6.0"):
        publish(hub, version, present_in)
        served.wait(minutes=6)
    assert hook.titles() == [f"Back in 2.5.0: {LOCAL_REPOSITORY}#1"]


def test_the_backlog_is_not_told_and_a_burst_is_one_notice(hub, repository, served, hook):
    served.start(hook.url)
    for number in range(1, 4):
        hub.add_old_issue(number, crash())
    imports.ask_for_import(repository)
    poll(hub)
    hub.comment(1, "It still does.")
    settle(hub, run=False)
    served.wait(minutes=11)
    assert Issue.objects.filter(facts__symptom="crash").count() == 3 and hook.taken == []
    file(hub, *[crash()] * 12)
    served.wait(seconds=10)
    file(hub, crash())
    served.wait(minutes=1)
    assert hook.titles() == ["12 crashes and regressions"] and hook.taken[0]["message"].endswith("And 2 more.")
    served.wait(minutes=5)
    assert hook.titles()[1:] == [f"New crash: {LOCAL_REPOSITORY}#16"]


def test_a_receiver_that_is_down_is_told_later_and_holds_up_no_other(hub, repository, served, hook, caplog):
    caplog.set_level(logging.DEBUG)
    with receivers.webhook() as other:
        served.start(hook.url, other.url)
        hook.status = 503
        file(hub, crash())
        served.wait(minutes=11)
        served.wait(seconds=1)
        assert (hook.tries, len(other.taken)) == (1, 1)
        hook.status = 200
        served.start()
        served.wait(minutes=11)
    assert hook.taken == other.taken and len(hook.taken) == 1
    assert "Address 1 of TFREPRO_NOTIFY answered 503" in caplog.text and SECRET not in caplog.text


def test_status_shows_an_address_that_fails_until_it_works(hub, repository, served, hook, maintainer, monkeypatch):
    told = {}
    redis = Mock(wraps=queues._client(), get=told.get, set=lambda key, value, ex: told.update({key: value}))
    monkeypatch.setattr(queues, "_client", lambda: redis)

    def check():
        return [it for it in maintainer.get("/status/").context["checks"] if it.name == "Notifications"]

    assert not check()
    served.start(hook.url)
    hook.status = 503
    file(hub, crash())
    served.wait(minutes=11)
    [failing] = check()
    assert failing.detail == "Address 1 of TFREPRO_NOTIFY answered 503." and "tfrepro notify" in failing.remedy
    hook.status = 200
    served.wait(minutes=11)
    assert [it.remedy for it in check()] == [""]


def test_a_private_repository_is_told_only_where_it_is_named(hub, repository, served, hook):
    hub.is_private = True
    with receivers.webhook() as own, receivers.webhook() as anothers:
        served.start(hook.url, f"a/b,{LOCAL_REPOSITORY.upper()}={own.url}", f"a/b={anothers.url}")
        file(hub, crash())
        served.wait(minutes=11)
        served.wait(days=7)
    assert (hook.taken, anothers.taken, len(own.taken)) == ([], [], 2)


def test_the_digest_comes_once_a_week(hub, repository, served, hook):
    served.start(hook.url)
    file(hub, NO_CONFIGURATION, NO_CONFIGURATION)
    runs.cancel(Run.objects.all())
    for _ in range(14):
        served.wait(days=1)
    first, second = (it["message"] for it in hook.taken)
    assert first.startswith(f"{LOCAL_REPOSITORY}\nNew issues: 2\nTo decide: 2\n") and "#2 “local_file fails”" in first
    assert second.startswith(f"{LOCAL_REPOSITORY}\nTo decide: 2\n")


def test_in_slack_a_title_mentions_nobody_links_nowhere_and_is_masked(hub, repository, served, hook):
    served.start("slack://T0AAAAAAA/B0AAAAAAA/aaaaaaaaaaaaaaaaaaaaaaaa")
    served.addresses[0]._apprise[0].webhook_url = f"http://{hook.host}"
    file(hub, crash("@channel <!here> <@U1> <https://a.example|b> [c](//d.example) ghp_" + "a1B2c3" * 6))
    served.wait(minutes=11)
    title = hook.taken[0]["attachments"][0]["text"].split("“")[1].split("”")[0]
    assert title.startswith("(at)channel ‹!here› ‹(at)U1› ‹https∶//a․example|b› (c)(//d․example) ‹masked")


def test_versions_and_plain_words_stay_as_they_are():
    assert news.inert("panic: local_file fails in 2.5.1. Again") == "panic: local_file fails in 2.5.1. Again"
    assert news.inert("&lt;!here&gt;\r\nBcc: \u202ea") == "＆lt;!here＆gt; Bcc: a"


def test_a_stopped_worker_is_told_once_and_a_replaced_one_not_at_all(served, hook):
    served.start(hook.url)
    for workers, seconds in [(WORKERS[1:], 10), (WORKERS[1:], 80), (WORKERS, 10), (WORKERS, 80)]:
        served.workers = workers
        served.wait(seconds=seconds)
    assert hook.taken == []
    for workers in [WORKERS[1:], WORKERS, WORKERS[1:]] * 4:
        served.workers = workers
        served.wait(seconds=50)
    assert hook.titles() == ["tfrepro has stopped"] and "No control worker answers." in hook.taken[0]["message"]
    served.workers = WORKERS
    for _ in range(3):
        served.wait(seconds=80)
    assert hook.titles()[1:] == ["tfrepro is running again"]


@pytest.mark.parametrize("how", ["refuses", "hangs"])
def test_a_stopped_database_is_told(served, hook, monkeypatch, how):
    def ask():
        if how == "hangs":
            released.wait()
        raise OperationalError("connection refused")

    released = threading.Event()
    served.start(hook.url)
    monkeypatch.setattr(notifier, "database_works", ask)
    monkeypatch.setattr(notifier, "DATABASE_SECONDS", 0.1)
    try:
        for _ in range(3):
            served.wait(seconds=150)
    finally:
        released.set()
    assert hook.titles() == ["tfrepro has stopped"] and "The database does not answer" in hook.taken[0]["message"]


def test_a_stop_that_could_not_be_told_is_told_afterwards(served, hook):
    served.start(hook.url)
    served._ahead += timedelta(hours=2)
    hook.status = 500
    served.start()
    served.wait(seconds=80)
    hook.status = 200
    served.wait(minutes=1)
    assert hook.titles() == ["tfrepro is running again"] and "its machine was off" in hook.taken[0]["message"]


def test_it_is_off_without_an_address_and_no_other_process_gets_one(monkeypatch, hook):
    assert children.notifier() == []
    monkeypatch.setenv("TFREPRO_NOTIFY", hook.url)
    assert [it.has_the_addresses for it in children.notifier()] == [True]
    assert "TFREPRO_NOTIFY" not in credentials.environment_without_them() | credentials.given()


@pytest.mark.parametrize("wrong", [SECRET, f"nosuch://{SECRET}", f"a/b={SECRET}", f"json://a/{SECRET},json://b"])
def test_a_wrong_address_is_refused_without_quoting_it(monkeypatch, hook, caplog, wrong):
    monkeypatch.setenv("TFREPRO_NOTIFY", f"{hook.url} {wrong}")
    with pytest.raises(BadInput, match="Address 2 of TFREPRO_NOTIFY") as refusal:
        addresses.given()
    assert SECRET not in f"{refusal.value}{caplog.text}"


def test_the_command_tries_each_address(monkeypatch, hook, commands):
    assert commands.run("notify")[0] == 2
    with receivers.webhook() as down:
        down.status = 404
        monkeypatch.setenv("TFREPRO_NOTIFY", f"{down.url} a/b={hook.url}")
        status, printed, _ = commands.run("notify")
    assert status == 1 and len(hook.taken) == 1
    assert "Address 1 of TFREPRO_NOTIFY answered 404." in printed and SECRET not in printed
