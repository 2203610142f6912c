import logging
import sys

import pytest

from tfrepro import service_log
from triage.security import accounts


@pytest.mark.parametrize("as_json", [True, False])
def test_a_secret_that_an_error_quotes_is_masked(db, as_json):
    user = accounts.user_named(None)
    link, token, theirs = accounts.login_path(user), accounts.create_token(user), "ghs_" + "a1B2c3" * 6
    try:
        raise OSError(f"no answer from postgres://tfrepro:{'x9' * 5}@database, or to {theirs} or {token}")
    except OSError:
        record = logging.LogRecord("django.request", logging.ERROR, "", 0, "Failed: %s", (link,), sys.exc_info())
    line = service_log.formatter(as_json).format(record)
    assert "OSError: no answer from postgres://tfrepro:" in line
    assert [it for it in (link, token, theirs, "x9" * 5) if it in line] == []
