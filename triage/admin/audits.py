"""The admin for audits. Their findings and skips are with the runs."""

from django.contrib import admin

from reproductions.admin import ReadOnly
from triage.models import Dismissal, RepositoryAudit


@admin.register(RepositoryAudit)
class RepositoryAuditAdmin(ReadOnly, admin.ModelAdmin[RepositoryAudit]):
    list_display = ["title", "repository", "run__state", "done", "total", "found", "checked", "skipped"]
    list_filter = ["kind", "run__state", "repository"]
    list_select_related = ["repository", "run__build"]
    search_fields = ["repository__full_name", "run__fault"]


@admin.register(Dismissal)
class DismissalAdmin(ReadOnly, admin.ModelAdmin[Dismissal]):
    """Deleting one restores its finding."""

    list_display = ["resource", "path", "kind", "sort", "repository", "author", "made_at"]
    list_filter = ["kind", "repository"]
    list_select_related = ["repository", "author"]
    search_fields = ["resource", "path", "note"]
