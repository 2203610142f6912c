from typing import Any

from django.contrib import admin
from django.db.models import Max, QuerySet
from django.http import HttpRequest

from reproductions.admin import ReadOnly
from triage import intake
from triage.models import Comment, Credential, Delivery, Issue, Repository, Snippet


@admin.register(Repository)
class RepositoryAdmin(admin.ModelAdmin[Repository]):
    list_display = ["full_name", "provider", "github_id", "last_delivery"]
    search_fields = ["full_name", "provider"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Repository]:
        return super().get_queryset(request).annotate(last_delivery=Max("deliveries__received_at"))

    def get_exclude(self, request: HttpRequest, obj: Repository | None = None) -> list[str]:
        """The secret is shown when it is made, and never again."""
        return ["webhook_secret"] if obj else ["github_id"]

    def save_model(self, request: HttpRequest, obj: Repository, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if change and "provider" in form.changed_data:
            intake.queue_reading(obj.issues.filter(state=Issue.State.OPEN))

    @admin.display(ordering="last_delivery")
    def last_delivery(self, repository: Any) -> Any:
        return repository.last_delivery


@admin.register(Delivery)
class DeliveryAdmin(ReadOnly, admin.ModelAdmin[Delivery]):
    list_display = ["guid", "event", "repository", "received_at", "processed_at", "fault"]
    list_filter = ["event", "repository", ("fault", admin.EmptyFieldListFilter)]
    search_fields = ["guid", "fault"]
    date_hierarchy = "received_at"
    actions = ["replay"]

    @admin.action(description="Process selected deliveries again", permissions=["delete"])
    def replay(self, request: HttpRequest, queryset: QuerySet[Delivery]) -> None:
        intake.queue_deliveries(queryset)
        self.message_user(request, "They are queued.")


class CommentInline(ReadOnly, admin.TabularInline[Comment, Issue]):
    model = Comment
    fields = ["author", "created_at", "deleted"]
    show_change_link = True
    can_delete = False


@admin.register(Issue)
class IssueAdmin(ReadOnly, admin.ModelAdmin[Issue]):
    list_display = ["__str__", "title", "state", "run__state", "run__verdict", "received_at"]
    list_filter = ["repository", "state", "run__verdict", "run__state"]
    list_select_related = ["repository", "run"]
    search_fields = ["title", "body", "author", "=number"]
    date_hierarchy = "received_at"
    inlines = [CommentInline]
    actions = ["read_again", "run_again"]

    @admin.action(description="Read selected issues again", permissions=["delete"])
    def read_again(self, request: HttpRequest, queryset: QuerySet[Issue]) -> None:
        intake.queue_reading(queryset)
        self.message_user(request, "They are queued. Those that read differently will be run again.")

    @admin.action(description="Run selected issues again", permissions=["delete"])
    def run_again(self, request: HttpRequest, queryset: QuerySet[Issue]) -> None:
        for pk in list(queryset.values_list("pk", flat=True)):
            intake.run_again(pk)
        self.message_user(request, "They are queued.")


@admin.register(Comment)
class CommentAdmin(ReadOnly, admin.ModelAdmin[Comment]):
    list_display = ["__str__", "issue", "created_at", "deleted"]
    list_filter = ["issue__repository", "deleted"]
    list_select_related = ["issue__repository"]
    search_fields = ["author", "body"]


@admin.register(Snippet)
class SnippetAdmin(ReadOnly, admin.ModelAdmin[Snippet]):
    list_display = ["__str__", "issue", "first_line"]
    list_filter = ["kind", "issue__repository"]
    list_select_related = ["issue__repository"]
    search_fields = ["text"]

    @admin.display()
    def first_line(self, snippet: Snippet) -> str:
        return snippet.text.strip("╷\n").partition("\n")[0][:100]


@admin.register(Credential)
class CredentialAdmin(ReadOnly, admin.ModelAdmin[Credential]):
    """Deleting one revokes it."""

    list_display = ["__str__", "user", "created_at"]
    list_filter = ["purpose"]
    search_fields = ["user__username"]
    exclude = ["digest"]
