import re

from tests.service.conftest import all_that_is_stored
from triage.models import Credential
from triage.security import accounts


def test_a_token_is_shown_once_on_a_page_that_can_be_reloaded(maintainer):
    made = maintainer.post("/account/", {"make-token": "", "token-name": "CI"})
    assert made.status_code == 302
    stored, session = all_that_is_stored(), str(maintainer.session.items())
    token = re.search(r"tfr_\w+", maintainer.get(made["Location"]).text)[0]
    assert accounts.user_of_token(token)
    assert token not in stored + session + maintainer.get(made["Location"]).text
    assert Credential.objects.count() == 1


def test_a_token_is_not_shown_to_whoever_signs_in_next(maintainer, django_user_model):
    maintainer.post("/account/", {"make-token": ""})
    maintainer.force_login(django_user_model.objects.create_user("next"))
    assert "tfr_" not in maintainer.get("/account/").text
