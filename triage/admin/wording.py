from django.contrib import admin

from reproductions.admin import ReadOnly
from triage.models import ReplyTemplate, SavedReply


@admin.register(ReplyTemplate)
class ReplyTemplateAdmin(ReadOnly, admin.ModelAdmin[ReplyTemplate]):
    list_display = ["situation", "repository"]
    search_fields = ["text", "repository__full_name"]


@admin.register(SavedReply)
class SavedReplyAdmin(ReadOnly, admin.ModelAdmin[SavedReply]):
    list_display = ["title", "repository"]
    search_fields = ["title", "text", "repository__full_name"]
