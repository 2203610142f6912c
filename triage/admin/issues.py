import json
from typing import Any

from django import forms
from django.contrib import admin
from django.db import transaction
from django.db.models import Max, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.text import Truncator

from reproductions.admin import ReadOnly, as_json
from reproductions.engine.model.errors import BadInput
from triage import repositories
from triage.ingest import deliveries
from triage.ingest.payloads import masked_payload
from triage.issues import queueing
from triage.models import (
    Activity,
    Comment,
    Correction,
    Delivery,
    Document,
    Edit,
    Fingerprint,
    Issue,
    LabelRule,
    Membership,
    Repository,
    SearchEntry,
    Snippet,
    Suggestion,
    Tag,
)
from triage.pages.repository import show_secret_once
from triage.reading.labels import Rule, rules_in
from triage.reading.thread import LARGEST_REPORT, decoded
from triage.security.access import Access


class RepositoryForm(forms.ModelForm[Repository]):
    labeler = forms.FileField(required=False, help_text="A labeler file of the repository's, to take label rules from.")

    def clean_labeler(self) -> list[Rule]:
        file = self.cleaned_data["labeler"]
        try:
            return rules_in(decoded(file.read(LARGEST_REPORT + 1), "The labeler file")) if file else []
        except BadInput as error:
            raise forms.ValidationError(str(error)) from None


@admin.register(Repository)
class RepositoryAdmin(admin.ModelAdmin[Repository]):
    form = RepositoryForm
    list_display = ["full_name", "provider", "reply_mode", "github_id", "last_delivery"]
    search_fields = ["full_name", "provider"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Repository]:
        return super().get_queryset(request).annotate(last_delivery=Max("deliveries__received_at"))

    def response_add(self, request: HttpRequest, obj: Repository, post_url_continue: str | None = None) -> HttpResponse:
        return show_secret_once(request, obj)

    def save_model(self, request: HttpRequest, obj: Repository, form: Any, change: bool) -> None:
        repositories.save(obj, form.cleaned_data["labeler"])

    @admin.display(ordering="last_delivery")
    def last_delivery(self, repository: Any) -> Any:
        return repository.last_delivery


@admin.register(LabelRule)
class LabelRuleAdmin(admin.ModelAdmin[LabelRule]):
    list_display = ["label", "when", "short_pattern", "repository"]
    list_filter = ["repository", "when"]
    search_fields = ["label", "pattern"]

    @admin.display(description="Pattern")
    def short_pattern(self, rule: LabelRule) -> str:
        return Truncator(rule.pattern).chars(60)

    def save_model(self, request: HttpRequest, obj: LabelRule, form: Any, change: bool) -> None:
        obj.save()
        repositories.rules_changed(obj.repository)

    def delete_model(self, request: HttpRequest, obj: LabelRule) -> None:
        self.delete_queryset(request, LabelRule.objects.filter(pk=obj.pk))

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[LabelRule]) -> None:
        for repository in Repository.objects.filter(label_rules__in=queryset).distinct():
            repositories.rules_changed(repository)
        queryset.delete()


@admin.register(Delivery)
class DeliveryAdmin(ReadOnly, admin.ModelAdmin[Delivery]):
    list_display = ["guid", "event", "repository", "received_at", "processed_at", "fault"]
    list_filter = ["event", "repository", ("fault", admin.EmptyFieldListFilter)]
    search_fields = ["guid", "fault"]
    date_hierarchy = "received_at"
    exclude = ["payload"]
    readonly_fields = ["content"]
    actions = ["process_again"]

    @admin.display()
    def content(self, delivery: Delivery) -> str:
        if delivery.is_pruned:
            return "It was pruned for its age."
        return as_json(json.loads(masked_payload(delivery.payload)))

    @admin.action(description="Process selected deliveries again", permissions=["delete"])
    def process_again(self, request: HttpRequest, queryset: QuerySet[Delivery]) -> None:
        deliveries.queue(queryset)
        self.message_user(request, "They are queued, except any whose payload was pruned.")


class CommentInline(ReadOnly, admin.TabularInline[Comment, Issue]):
    model = Comment
    fields = ["author", "created_at", "deleted"]
    show_change_link = True
    can_delete = False


@admin.register(Issue)
class IssueAdmin(ReadOnly, admin.ModelAdmin[Issue]):
    list_display = ["__str__", "title", "run__verdict", "decision", "priority", "state", "received_at"]
    list_filter = ["repository", "state", "decision", "run__verdict", "run__state"]
    list_select_related = ["repository", "run"]
    search_fields = ["title", "body", "author", "=number"]
    date_hierarchy = "received_at"
    inlines = [CommentInline]
    actions = ["read_again", "run_again"]

    @admin.action(description="Read selected issues again", permissions=["delete"])
    def read_again(self, request: HttpRequest, queryset: QuerySet[Issue]) -> None:
        queueing.for_reading(queryset)
        self.message_user(request, "They are queued. Those that read differently will be run again.")

    @admin.action(description="Run selected issues again", permissions=["delete"])
    def run_again(self, request: HttpRequest, queryset: QuerySet[Issue]) -> None:
        queueing.run_again(queryset, Access.of(request).user)
        self.message_user(request, "They are queued.")


@admin.register(Comment)
class CommentAdmin(ReadOnly, admin.ModelAdmin[Comment]):
    list_display = ["__str__", "issue", "created_at", "deleted"]
    list_filter = ["issue__repository", "deleted"]
    list_select_related = ["issue__repository"]
    search_fields = ["author", "body"]


@admin.register(Snippet)
class SnippetAdmin(ReadOnly, admin.ModelAdmin[Snippet]):
    list_display = ["__str__", "purpose", "issue", "first_line"]
    list_filter = ["kind", "issue__repository"]
    list_select_related = ["issue__repository"]
    search_fields = ["text"]

    @admin.display()
    def first_line(self, snippet: Snippet) -> str:
        return snippet.text.strip("╷\n").partition("\n")[0][:100]


@admin.register(Correction)
class CorrectionAdmin(ReadOnly, admin.ModelAdmin[Correction]):
    """They are made on the issue's page. One that is deleted here lapses at the issue's next reading."""

    list_display = ["fact", "issue", "author", "made_at"]
    list_filter = ["fact"]
    search_fields = ["issue__title"]


@admin.register(Suggestion)
class SuggestionAdmin(ReadOnly, admin.ModelAdmin[Suggestion]):
    list_display = ["issue", "other", "reason", "same_fingerprint", "regression"]
    list_filter = ["same_fingerprint", "regression"]
    search_fields = ["reason", "issue__title"]


@admin.register(SearchEntry)
class SearchEntryAdmin(ReadOnly, admin.ModelAdmin[SearchEntry]):
    list_display = ["title", "issue", "provider"]
    search_fields = ["title"]


@admin.register(Fingerprint)
class FingerprintAdmin(ReadOnly, admin.ModelAdmin[Fingerprint]):
    list_display = ["digest", "entry"]
    search_fields = ["=digest"]


@admin.register(Edit)
class EditAdmin(ReadOnly, admin.ModelAdmin[Edit]):
    list_display = ["__str__", "author", "made_at"]
    list_select_related = ["issue__repository", "author"]
    search_fields = ["issue__title", "author__username"]
    ordering = ["-pk"]
    fields = ["issue", "number", "author", "made_at", "run", "chose"]

    @admin.display()
    def chose(self, edit: Edit) -> str:
        return as_json(edit.options)


@admin.register(Membership)
class MembershipAdmin(admin.ModelAdmin[Membership]):
    list_display = ["user", "repository", "role"]
    list_filter = ["role", "repository"]
    search_fields = ["user__username", "repository__full_name"]
    autocomplete_fields = ["user", "repository"]


@admin.register(Activity)
class ActivityAdmin(ReadOnly, admin.ModelAdmin[Activity]):
    list_display = ["made_at", "author", "text", "issue"]
    list_filter = ["issue__repository", "author"]
    list_select_related = ["issue__repository", "author"]
    search_fields = ["text", "note", "issue__title"]
    date_hierarchy = "made_at"
    ordering = ["-pk"]


@admin.register(Tag)
class TagAdmin(ReadOnly, admin.ModelAdmin[Tag]):
    list_display = ["key", "value", "issue"]
    list_filter = ["key"]
    list_select_related = ["issue__repository"]
    search_fields = ["value"]


@admin.register(Document)
class DocumentAdmin(ReadOnly, admin.ModelAdmin[Document]):
    list_display = ["__str__", "issue"]
    list_select_related = ["issue__repository"]
    search_fields = ["text"]
