"""The stand-in's route for a pull request, which gives its latest commit and its base branch."""

from tests.github.routes import rest


@rest("GET", "/repos/{owner}/{repo}/pulls/{pull_number}")
def get_pull(hub, number):
    base = {"ref": hub.bases.get(number, "main"), "repo": hub.repository | {"default_branch": "main"}}
    return {"number": number, "state": "open", "head": {"sha": hub.heads.get(number, "a" * 40)}, "base": base}
