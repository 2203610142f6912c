import os

import pytest

from tfrepro.cli.service import serve


@pytest.mark.parametrize(
    ("is_the_journal", "options", "prints_a_link"),
    [(True, [], False), (True, ["--link"], True), (False, [], True), (False, ["--no-link"], False)],
)
def test_serve_keeps_its_link_out_of_a_journal(monkeypatch, is_the_journal, options, prints_a_link):
    # A terminal that systemd started inherits the variable too, with another stream's numbers.
    output = os.fstat(1)
    monkeypatch.setenv("JOURNAL_STREAM", f"{output.st_dev}:{output.st_ino + (not is_the_journal)}")
    assert serve.make_context("serve", options.copy()).params["link"] is prints_a_link
