"""What GitHub sends, in a delivery or in an answer, as far as tfrepro uses it."""

import json
from copy import copy
from datetime import UTC, datetime
from typing import Annotated, Any, TypeVar

from pydantic import AliasChoices, AwareDatetime, BaseModel, BeforeValidator, Field, ValidationError

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.stored import what_is_wrong
from reproductions.engine.model.text import clean
from triage.security.masking import masked_together

Moment = Annotated[AwareDatetime, Field(gt=datetime(2000, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC))]
Text = Annotated[str, BeforeValidator(lambda value: clean(value) if isinstance(value, str) else value or "")]
Id = Annotated[int, Field(gt=0, lt=2**63)]
Model = TypeVar("Model", bound=BaseModel)
GHOST = "ghost"  # every deleted account


class UserData(BaseModel):
    login: Text = ""


class LabelData(BaseModel):
    name: Text = ""


class HeadData(BaseModel):
    sha: Text = ""


class PostData(BaseModel):
    body: Text = ""
    user: UserData | None = None
    created_at: Moment | None = None
    updated_at: Moment | None = None

    @property
    def author(self) -> str:
        return self.user.login[:100] if self.user else GHOST


class IssueData(PostData):
    id: Id | None = None
    number: int = Field(gt=0, lt=2**31)
    title: Text
    state: str | None = None
    state_reason: Text = ""
    closed_at: Moment | None = None
    assignees: list[UserData | None] | None = None
    html_url: Text = ""
    repository_url: Text = ""
    labels: list[LabelData | Text] | None = None
    comments: Any = None  # their number
    pull_request: Any = None
    reactions: Any = None
    merged_at: Any = None
    head: HeadData | None = None

    @property
    def label_names(self) -> list[str]:
        return [it if isinstance(it, str) else it.name for it in self.labels or []]

    @property
    def is_merged(self) -> bool:
        return bool(self.merged_at or (isinstance(self.pull_request, dict) and self.pull_request.get("merged_at")))


class CommentData(PostData):
    id: Id
    issue_url: Text = ""


class RepositoryData(BaseModel):
    id: Id | None = None
    full_name: Text = ""
    private: bool | None = None
    has_issues: bool | None = None
    default_branch: Text = ""


class BaseData(BaseModel):
    ref: str = Field(min_length=1)
    repo: RepositoryData


class PullData(BaseModel):
    head: HeadData
    base: BaseData


class ReleaseData(BaseModel):
    tag_name: Text
    body: Text = ""
    draft: bool = False
    prerelease: bool = False
    published_at: Moment | None = None


class Transfer(BaseModel):
    old_issue: Any = None
    new_issue: IssueData | None = None
    new_repository: RepositoryData | None = None

    @property
    def destination(self) -> str:
        repository, issue = self.new_repository, self.new_issue
        return f"{repository.full_name}#{issue.number}" if repository and issue else ""


class IssueEvent(BaseModel):
    action: str = ""
    issue: IssueData = Field(validation_alias=AliasChoices("issue", "pull_request"))
    comment: CommentData | None = None
    label: LabelData | None = None
    changes: Transfer | None = None
    sender: UserData | None = None


class ReleaseEvent(BaseModel):
    action: str = ""
    release: ReleaseData


def parsed(model: type[Model], document: object) -> Model:
    try:
        return model.model_validate(document)
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise BadInput(f"The payload's {place} is wrong: {what_is_wrong(error)}.") from None


def masked_payload(payload: str) -> str:
    """The payload with the secrets in its titles and bodies masked.

    What is known to be secret in the issue is masked in a comment too, but a comment never changes the issue.
    """
    document = json.loads(payload)
    issues = [document.get("issue"), document.get("pull_request")]
    changes = document["changes"].values() if isinstance(document.get("changes"), dict) else ()
    for change in (it for it in changes if isinstance(it, dict)):
        change.pop("from", None)  # the text before the edit
    for other in filter(None, [document.get("comment"), *changes]):
        mask_texts(*map(copy, issues), other)
    mask_texts(*issues)
    return json.dumps(document)


def mask_texts(*holders: Any) -> None:
    places = [
        (holder, key)
        for holder in holders
        for key in ("title", "body")
        if isinstance(holder, dict) and isinstance(holder.get(key), str)
    ]
    for (holder, key), text in zip(places, masked_together([clean(it[key]) for it, key in places]), strict=True):
        holder[key] = text
