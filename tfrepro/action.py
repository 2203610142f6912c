"""The steps of .github/workflows/triage.yml that are no command of tfrepro's."""

import hashlib
import sys
from pathlib import Path

import click
from pydantic import BaseModel, Field, ValidationError

from reproductions.engine.host.config import chosen_cli
from reproductions.engine.host.store import Store
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.model.errors import BadInput, Fault
from reproductions.engine.model.profile import checked_source, source_of_repository
from reproductions.engine.model.text import one_line
from tfrepro.cli.github import client
from tfrepro.cli.inputs import FILE
from tfrepro.input_files import text_in
from triage.github.errors import Refused
from triage.github.one_issue import path_of
from triage.ingest.payloads import CommentData, parsed
from triage.reading.thread import OUR_MARK
from triage.replying.drafting.templates import DEFAULTS, Situation
from triage.replying.quoting import inline

AUTHOR = "github-actions[bot]"  # of what a workflow's token writes
MARK = f"{OUR_MARK}action"
LONGEST_DRAFT = 65_000  # with its mark, that is under GitHub's limit
RELEASES_CACHED = 3


class Draft(BaseModel, strict=True):
    """What `tfrepro reply --json` printed. That job ran a stranger's code, so it has no say in where this goes."""

    post: bool
    body: str = Field(max_length=LONGEST_DRAFT)
    labels: list[str]
    why_not: str = ""

    @classmethod
    def at(cls, path: Path) -> "Draft":
        try:
            return cls.model_validate_json(text_in(path, "The draft"))
        except ValidationError:
            raise BadInput("The draft is not what `tfrepro reply --json` prints, or is too long to post.") from None


def _marked(text: str) -> str:
    """The text under our mark, whose digest tells a later run whether a person has edited it."""
    digest = hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:16]
    return f"{MARK} {digest} -->\n{text}"


def _is_edited(comment: CommentData) -> bool:
    return _marked(comment.body.partition("\n")[2]).split() != comment.body.split()


@click.group()
def steps() -> None:
    pass


@steps.command()
@click.argument("file", type=FILE)
def summary(file: Path) -> None:
    draft = Draft.at(file)
    click.echo(f"## Draft reply\n\n{draft.body}" if draft.post else f"## No reply\n\n{inline(draft.why_not)}")
    if draft.labels:
        click.echo(f"\n---\n\nSuggested labels: {', '.join(map(inline, draft.labels))}")


@steps.command()
@click.argument("issue")
@click.argument("file", type=FILE)
def post(issue: str, file: Path) -> None:
    draft = Draft.at(file)
    # An earlier comment may ask what has been answered, or quote what the reporter has taken out.
    github, body = client(), _marked(draft.body if draft.post else DEFAULTS[Situation.NOTHING_MORE].text)
    path = path_of(issue, github.site)
    comments = (parsed(CommentData, it) for it in github.all(f"{path}/comments"))
    # Anyone can write the mark.
    ours = next((it for it in comments if it.author == AUTHOR and it.body.startswith(MARK)), None)
    if not (ours or draft.post):
        click.echo("There is nothing to post.")
        return
    if ours and _is_edited(ours):
        click.echo("Someone has edited the comment, so it stays. The new draft is in this run's summary.")
        return
    if ours and ours.body.strip() == body.strip():
        click.echo("The comment already says this.")
        return
    try:
        if ours:
            github.write("PATCH", f"{path.rpartition('/')[0]}/comments/{ours.id}", {"body": body})
        else:
            github.write("POST", f"{path}/comments", {"body": body})
    except Refused as refusal:
        raise Fault(f"{refusal}{' Posting takes `issues: write`.' * (refusal.status == 403)}") from None
    click.echo("Updated the comment." if ours else "Posted the comment.")


@steps.command()
@click.argument("repository")
@click.argument("provider")
def fetch(repository: str, provider: str) -> None:
    """Downloads what most reports need: the newest Terraform, and the provider's newest releases."""
    if not (source := checked_source(provider) if provider else source_of_repository(repository)):
        raise BadInput(f"The name {repository} does not tell the provider. Give the workflow's `provider` input.")
    cli = chosen_cli() or "terraform"
    for program, count in ((cli, 1), (source, RELEASES_CACHED)):
        for release in TerraformRunner().releases(program, cli)[-count:]:
            with Store.from_environment(cli).binary(program, release.version):
                click.echo(f"Fetched {program} {release.version}.")


if __name__ == "__main__":
    try:
        steps()
    except (BadInput, Fault) as error:
        sys.exit(f"tfrepro: {one_line(str(error))}")
