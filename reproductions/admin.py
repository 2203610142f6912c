import json
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join

from reproductions import runs
from reproductions.models import Attempt, AuditFinding, AuditPart, AuditRun, AuditSkip, Build, Run


def as_json(value: object) -> str:
    return format_html("<pre>{}</pre>", json.dumps(value, indent=2, ensure_ascii=False))


class ReadOnly:
    """For history, and for what mirrors GitHub."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class AttemptColumns:
    @admin.display()
    def ran_on(self, attempt: Attempt) -> str:
        toolchain = attempt.ran_on
        return f"{toolchain.provider} {toolchain.provider_version}, {toolchain.cli} {toolchain.cli_version}"

    @admin.display()
    def outcome(self, attempt: Attempt) -> str:
        return f"{attempt.saw.last.action} {'passed' if attempt.saw.clean else 'failed'}"


class AttemptInline(ReadOnly, AttemptColumns, admin.TabularInline[Attempt, Run]):
    model = Attempt
    fields = readonly_fields = ("created_at", "ran_on", "outcome")
    show_change_link = True
    can_delete = False


@admin.register(Run)
class RunAdmin(ReadOnly, admin.ModelAdmin[Run]):
    list_display = ["__str__", "kind", "state", "verdict", "tries", "worker", "created_at", "ended_at"]
    list_filter = ["kind", "state", "verdict", "is_tentative", "priority"]
    search_fields = ["fault", "worker"]
    date_hierarchy = "created_at"
    exclude = ["lease", "claim", "recording", "result", "finding"]
    readonly_fields = ["claimed", "found"]
    inlines = [AttemptInline]
    actions = ["cancel"]

    @admin.display()
    def claimed(self, run: Run) -> str:
        return as_json(run.claim)

    @admin.display()
    def found(self, run: Run) -> str:
        return as_json(run.finding or run.result)

    @admin.action(description="Cancel selected runs", permissions=["delete"])
    def cancel(self, request: HttpRequest, queryset: QuerySet[Run]) -> None:
        self.message_user(request, f"Cancelled: {runs.cancel(queryset)}.")


@admin.register(Build)
class BuildAdmin(ReadOnly, admin.ModelAdmin[Build]):
    list_display = ["name", "sha256", "size", "is_stored", "created_at"]
    search_fields = ["name", "sha256", "commit"]


@admin.register(Attempt)
class AttemptAdmin(ReadOnly, AttemptColumns, admin.ModelAdmin[Attempt]):
    list_display = ["__str__", "run", "ran_on", "outcome", "created_at"]
    list_select_related = ["run"]
    search_fields = ["=run__id", "toolchain__provider"]
    date_hierarchy = "created_at"
    ordering = ["-pk"]
    fields = ["run", "created_at", "ran_on", "outcome", "configuration", "log"]

    @admin.display()
    def configuration(self, attempt: Attempt) -> str:
        return format_html_join("", "<pre>{}</pre>", ([text] for text in attempt.ran.configurations.values()))

    @admin.display()
    def log(self, attempt: Attempt) -> str:
        if attempt.is_pruned:
            return attempt.pruning_note
        return format_html_join("", "<pre>$ {}\n{}</pre>", ([step.action, step.log] for step in attempt.saw.steps))


@admin.register(AuditRun)
class AuditRunAdmin(ReadOnly, admin.ModelAdmin[AuditRun]):
    list_display = ["__str__", "kind", "run", "done", "total"]
    search_fields = ["=run__id"]


@admin.register(AuditPart)
class AuditPartAdmin(ReadOnly, admin.ModelAdmin[AuditPart]):
    list_display = ["__str__", "audit"]
    search_fields = ["=audit__id"]


@admin.register(AuditFinding)
class AuditFindingAdmin(ReadOnly, admin.ModelAdmin[AuditFinding]):
    list_display = ["resource", "path", "sort", "audit"]
    list_filter = ["audit__kind", "sort"]
    search_fields = ["resource", "path"]
    fields = ["resource", "path", "sort", "audit", "found"]

    @admin.display()
    def found(self, row: AuditFinding) -> str:
        return as_json(row.data)


@admin.register(AuditSkip)
class AuditSkipAdmin(ReadOnly, admin.ModelAdmin[AuditSkip]):
    list_display = ["resource", "path", "reason", "count", "audit"]
    search_fields = ["resource", "path", "reason"]
