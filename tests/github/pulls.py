"""The stand-in's route for a pull request, which gives its latest commit."""

from tests.github.routes import rest


@rest("GET", "/repos/{owner}/{repo}/pulls/{pull_number}")
def get_pull(hub, number):
    return {"number": number, "state": "open", "head": {"sha": hub.heads.get(number, "a" * 40)}}
