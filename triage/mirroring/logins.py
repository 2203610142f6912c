"""Which account here is who on GitHub. A name that is merely the same is never taken for it."""

from allauth.socialaccount.models import SocialAccount
from django.contrib.auth.models import User

from triage.models import Connection, DecisionMapping


def by_account(mapping: DecisionMapping) -> dict[int, str]:
    """The GitHub login of each account, by its id. The mapping's word counts over a sign-in's."""
    signed_in = SocialAccount.objects.filter(provider="github", uid__startswith=f"{Connection.current().site.host}/")
    found = {pk: known.get("login", "") for pk, known in signed_in.values_list("user", "extra_data")}
    named = User.objects.filter(username__in=mapping.logins).values_list("pk", "username")
    return found | {pk: mapping.logins[name] for pk, name in named}
