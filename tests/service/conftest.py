import re
import uuid

import pytest
from django.db import connection
from django.urls import URLResolver

from reproductions import runs, tasks
from tests.reports import LOCAL_REPOSITORY, signed
from triage import repositories
from triage.operations import control_worker
from triage.security import accounts


@pytest.fixture
def repository(db):
    return repositories.register(LOCAL_REPOSITORY)


@pytest.fixture
def deliver(client, repository):
    """Posts a signed delivery, then does the control worker's part."""

    def post(payload, content_type="application/json", secret=None, **details):
        body, headers = signed(payload, secret or repository.webhook_secret, **details)
        response = client.generic("POST", "/webhooks/github/", body, content_type, headers=headers)
        take_in()
        return response

    return post


@pytest.fixture
def maintainer(client, db):
    client.force_login(accounts.user_named(None))
    return client


def take_in():
    while control_worker.take_next():
        pass


def work():
    """Both workers' parts, in this process. The lease's thread needs the transactional database."""
    take_in()
    while run := runs.lease_next("verdicts@test"):
        tasks.execute(run)
    take_in()


def all_that_is_stored():
    """As text, with the full-text indexes."""
    rows = []
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names(cursor):
            cursor.execute(f"SELECT * FROM {table}")
            rows += cursor.fetchall()
    return "\n".join(str(value) for row in rows for value in row)


def routes(patterns, prefix="/"):
    for pattern in patterns:
        path = prefix + str(pattern.pattern)
        yield from routes(pattern.url_patterns, path) if isinstance(pattern, URLResolver) else [path]


def filled(route, **values):
    values = {"batch": uuid.UUID(int=1)} | values
    return re.sub(r"<(?:\w+:)?(\w+)>", lambda it: str(values.get(it[1], 1)), route)
