import gzip
import io
import tarfile
import zipfile

import pytest

from reproductions.engine.model.errors import BadInput
from tests.github.conftest import NO_CONFIGURATION, issue, let_time_pass, settle
from tests.reports import LOCAL_ERROR, LOCAL_FILE, claim_of, report
from triage.github import linked_files
from triage.issues import attachments
from triage.models import Attachment
from triage.reading import archives

CONFIGURATION, ERROR = claim_of(LOCAL_FILE).fragments[0].text, LOCAL_ERROR
NOISE = "2024-03-01T10:00:00.000Z [DEBUG] provider: nothing to see here\n"
GIST = "0123456789abcdef0123456789abcdef"


def linking(*urls):
    return report("local 2.2.2", title="local_file fails", actual="It fails with an error: " + " ".join(urls))


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(files):
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w:gz") as archive:
        for name, text in files.items():
            (entry := tarfile.TarInfo(name)).size = len(text.encode())
            archive.addfile(entry, io.BytesIO(text.encode()))
    return buffer.getvalue()


def test_a_gist_gives_the_configuration_and_the_end_of_its_long_log(hub, automatic, maintainer):
    secret = "Authorization: Bearer aB3dE5fG7hI9jK1lM3nO5pQ7\n"
    hub.gists[GIST] = {"gistfile1.txt": CONFIGURATION, "debug.log": secret + NOISE * 30_000 + ERROR}
    hub.open_issue(linking(f"https://gist.github.com/reporter/{GIST}#file-debug-log"))
    settle(hub)
    assert issue().run.verdict == "reproduced"
    assert "aB3dE5" not in Attachment.objects.get().log
    assert [b"We can reproduce" in it.body for it in hub.asked("POST .*/comments")] == [True]  # and no question before
    assert "Read as part of the report" in maintainer.get(issue().get_absolute_url()).text
    hub.comment(1, "+1", "someone")
    settle(hub)
    assert len(hub.asked("/gists/")) == 1
    hub.edit_issue(1, NO_CONFIGURATION)
    settle(hub)
    assert (issue().run.verdict, Attachment.objects.get().log) == ("needs_information", "")


def test_attached_archives_are_followed_to_storage_and_unpacked(hub, repository):
    folder = {
        "x/main.tf": CONFIGURATION,
        "x/modules/a/main.tf": 'resource "local_file" "b" {}',
        "__MACOSX/x/._main.tf": "\0",
    }
    log = gzip.compress((NOISE + ERROR).replace("\n", "\r\n").encode("utf-16"))
    hub.open_issue(linking(f"[x.zip]({hub.attach('x.zip', zipped(folder))})", hub.attach("log.gz", log) + "."))
    settle(hub)
    assert issue().run.verdict == "reproduced"
    assert [it["text"] for it in issue().run.claim["fragments"]] == [CONFIGURATION]


def test_no_other_address_is_fetched_not_even_by_redirect(hub, automatic, site):
    (site.folder / "main.tf").write_text(CONFIGURATION)
    hub.files["/storage/hop"] = f"{site.url}/main.tf"
    sly = hub.attach("main.txt", f"{hub.url}/storage/hop")
    hub.open_issue(linking(sly, f"{site.url}/main.tf", f"{site.url}/user-attachments/files/1/a.txt", f"{hub.url}/user"))
    settle(hub)
    assert (site.requests, hub.asked("/user[?]"), Attachment.objects.get().url) == ([], [], sly)
    assert "not one of GitHub's own hosts" in Attachment.objects.get().fault
    assert "We could not read the linked `main.txt`." in hub.comments_on(1)[0]["body"]


def test_when_github_is_down_the_verdict_still_comes_and_the_file_is_fetched_later(hub, repository):
    hub.gists[GIST] = {"main.tf": CONFIGURATION, "error.txt": ERROR}
    hub.trouble("/gists/", 503)
    hub.open_issue(linking(f"https://gist.github.com/{GIST}"))
    settle(hub)
    assert (issue().run.verdict, issue().reply.state) == ("needs_information", "none")  # the link may have it all
    let_time_pass(hub)
    assert (issue().run.verdict, issue().run.charged_to) == ("reproduced", "reporter")


def test_what_cannot_be_used_says_why(hub, repository, monkeypatch):
    monkeypatch.setattr(linked_files, "LARGEST_DOWNLOAD", 1_000_000)
    files = {"big.log": b"x" * 1_000_001, "gone.log": None, "empty.zip": zipped({"a.bin": b"\0"})}
    hub.open_issue(linking(*(hub.attach(*it) for it in files.items()), f"https://gist.github.com/a/{GIST}"))
    settle(hub)
    causes = ["larger than the limit of 1 MB", "needs a sign-in", "no configuration and no log", "The gist is gone"]
    assert all(cause in it.fault for cause, it in zip(causes, Attachment.objects.all(), strict=True))


def test_changing_the_links_does_not_get_round_the_budget(hub, repository, maintainer, monkeypatch):
    monkeypatch.setattr(attachments, "MOST_BY_AN_AUTHOR", 3)
    hub.open_issue(NO_CONFIGURATION)
    for number in range(5):
        hub.edit_issue(1, linking(hub.attach(f"{number}.log", NOISE.encode())))
        settle(hub, run=False)
    assert len(hub.asked("/storage/")) == 3
    settle(hub)
    maintainer.post(f"/reports/{issue().pk}/run/")
    settle(hub)
    assert hub.asked("/storage/")[-1].path == "/storage/4.log"


def test_a_tar_keeps_a_modules_files_and_values_together():
    files = {
        "a/main.tf": "locals {}",
        "a/variables.tf": 'variable "x" {}',
        "a/terraform.tfvars": "x = 1",
        "crash.log": "panic: no",
    }
    found = archives.evidence_in(archives.unpacked("a.tgz", tarred(files)))
    assert found == ('locals {}\n\nvariable "x" {}\n\nx = 1', "panic: no")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: gzip.compress(bytes(70_000_000), 1), "unpacks to more than"),
        (lambda: zipped({f"{n}.log": bytes(10_000_000) for n in range(7)}), "unpacks to more than"),
        (lambda: zipped({f"{n}.log": "a" for n in range(301)}), "more than 300 files"),
        (lambda: zipped({"a.log": "a" * 100})[:-30], "damaged"),
        (lambda: gzip.compress(b"a" * 100)[:-9], "damaged"),
    ],
    ids=["gzip bomb", "zip bomb", "many files", "cut zip", "cut gzip"],
)
def test_a_hostile_or_damaged_archive_is_refused(data, cause):
    with pytest.raises(BadInput, match=cause):
        archives.unpacked("a", data())
