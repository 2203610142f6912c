"""The admin for debug logs. It shows nothing of what is in them."""

from django.contrib import admin

from reproductions.admin import ReadOnly
from triage.models import Log, Traffic


@admin.register(Log)
class LogAdmin(ReadOnly, admin.ModelAdmin[Log]):
    list_display = fields = ("name", "issue", "size", "uploaded_by", "created_at")
    list_select_related = ["issue__repository", "uploaded_by"]
    search_fields = ["name"]


@admin.register(Traffic)
class TrafficAdmin(ReadOnly, admin.ModelAdmin[Traffic]):
    list_display = fields = ("issue", "source", "fault")
    list_select_related = ["issue__repository"]
    search_fields = ["source", "fault"]
