"""Callers, uploads and the passing of time."""

from datetime import timedelta

from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from reproductions import runs
from reproductions.models import Run
from triage.security import accounts

PAST = timezone.now() - timedelta(hours=1)


class Api(Client):
    def __init__(self, user, **scope):
        token = accounts.create_token(user, **scope)
        super().__init__(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {token}"})

    def send(self, method, path, body=None, expect=None):
        response = getattr(self, method)(
            f"/api{path}", body, **{"content_type": "application/json"} if method != "get" else {}
        )
        assert response.status_code == expect if expect else response.status_code < 300, response.content
        return response.json() if response.content else None


def person(repository, role):
    user = User.objects.create_user(f"user{User.objects.count()}", is_staff=True)
    repository.memberships.create(user=user, role=role)
    client = Client(headers={"Authorization": f"Bearer {accounts.create_token(user)}"})
    client.force_login(user)
    client.user = user
    return client


def file(text, name="debug.log"):
    return SimpleUploadedFile(name, text if isinstance(text, bytes) else text.encode())


def expire():
    Run.objects.update(lease_expires_at=PAST)
    runs.sweep()
