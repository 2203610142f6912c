"""The admin for what is asked of GitHub and told to it."""

from typing import Any

from allauth.account.models import EmailAddress
from allauth.socialaccount import admin as _registered  # noqa: F401
from allauth.socialaccount.models import SocialApp, SocialToken
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from reproductions.admin import ReadOnly
from triage import github_jobs
from triage.deciding import mappings
from triage.models import (
    Attachment,
    Command,
    Connection,
    DecisionMapping,
    Feed,
    FixCheck,
    GitHubJob,
    Label,
    Quota,
    Recheck,
    Release,
    Reply,
    Write,
)
from triage.models.conversation import Remark

# Never used here, and two of them would keep a secret in the clear.
admin.site.unregister([it for it in (EmailAddress, SocialApp, SocialToken) if admin.site.is_registered(it)])


@admin.register(Connection)
class ConnectionAdmin(ReadOnly, admin.ModelAdmin[Connection]):
    """It is changed on the Connect page."""

    list_display = fields = ("api", "app_slug", "token_login", "allows_sign_in", "changed_at")
    search_fields = ["api"]


@admin.register(GitHubJob)
class GitHubJobAdmin(ReadOnly, admin.ModelAdmin[GitHubJob]):
    list_display = ["kind", "repository", "issue", "due_at", "tries", "fault"]
    list_filter = ["kind", "repository", ("fault", admin.EmptyFieldListFilter)]
    list_select_related = ["repository", "issue__repository"]
    search_fields = ["fault"]
    actions = ["retry"]

    @admin.action(description="Try selected jobs again", permissions=["delete"])
    def retry(self, request: HttpRequest, queryset: QuerySet[GitHubJob]) -> None:
        self.message_user(request, f"Queued: {github_jobs.retry(queryset)}.")


@admin.register(Feed)
class FeedAdmin(ReadOnly, admin.ModelAdmin[Feed]):
    """Deleting one has its list read again from the start."""

    list_display = ["kind", "repository", "is_due", "since", "ended_at", "skipped"]
    list_filter = ["kind", "repository"]
    search_fields = ["repository__full_name"]


@admin.register(Quota)
class QuotaAdmin(ReadOnly, admin.ModelAdmin[Quota]):
    list_display = ["identity", "paused_until", "reason", "writes"]
    search_fields = ["identity"]


@admin.register(Release)
class ReleaseAdmin(ReadOnly, admin.ModelAdmin[Release]):
    list_display = ["tag", "repository", "published_at", "is_prerelease"]
    list_filter = ["repository"]
    search_fields = ["tag"]


@admin.register(Recheck)
class RecheckAdmin(ReadOnly, admin.ModelAdmin[Recheck]):
    list_display = ["issue", "release", "outcome", "compared_with"]
    list_filter = ["outcome"]
    list_select_related = ["issue__repository", "release"]
    search_fields = ["release__tag"]


@admin.register(FixCheck)
class FixCheckAdmin(ReadOnly, admin.ModelAdmin[FixCheck]):
    list_display = ["__str__", "commit", "author", "made_at"]
    search_fields = ["commit"]


@admin.register(Reply)
class ReplyAdmin(ReadOnly, admin.ModelAdmin[Reply]):
    list_display = ["__str__", "state", "approved_by", "sent_at"]
    list_filter = ["state", "issue__repository"]
    list_select_related = ["issue__repository", "approved_by"]
    search_fields = ["sent_body"]


@admin.register(Remark)
class RemarkAdmin(ReadOnly, admin.ModelAdmin[Remark]):
    list_display = ["__str__", "reply", "state"]
    list_select_related = ["reply__issue__repository"]
    search_fields = ["text", "author_name"]


@admin.register(Label)
class LabelAdmin(ReadOnly, admin.ModelAdmin[Label]):
    list_display = ["name", "issue", "is_wanted", "state"]
    list_filter = ["state", "is_wanted"]
    list_select_related = ["issue__repository"]
    search_fields = ["name"]


@admin.register(DecisionMapping)
class DecisionMappingAdmin(admin.ModelAdmin[DecisionMapping]):
    list_display = ["repository", "mode", "accept_label", "decline_label", "duplicate_label", "ask_label"]
    search_fields = ["repository__full_name"]

    def save_model(self, request: HttpRequest, obj: DecisionMapping, form: Any, change: bool) -> None:
        mappings.save(obj)


@admin.register(Write)
class WriteAdmin(ReadOnly, admin.ModelAdmin[Write]):
    list_display = ["__str__", "issue", "state", "author", "made_at"]
    list_filter = ["state", "kind", "issue__repository"]
    list_select_related = ["issue__repository", "author", "original"]
    search_fields = ["value", "text"]


@admin.register(Command)
class CommandAdmin(ReadOnly, admin.ModelAdmin[Command]):
    list_display = ["__str__", "comment", "outcome", "created_at"]
    list_filter = ["outcome"]
    search_fields = ["text", "comment__author"]


@admin.register(Attachment)
class AttachmentAdmin(ReadOnly, admin.ModelAdmin[Attachment]):
    list_display = ["__str__", "issue", "is_due", "fault"]
    list_select_related = ["issue__repository"]
    search_fields = ["url", "fault"]
    exclude = ["log"]
