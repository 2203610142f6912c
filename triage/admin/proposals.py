from django.contrib import admin

from reproductions.admin import ReadOnly
from triage.models import Proposal


@admin.register(Proposal)
class ProposalAdmin(ReadOnly, admin.ModelAdmin[Proposal]):
    list_display = ["__str__", "issue", "by", "run__verdict", "made_at"]
    list_select_related = ["issue__repository", "author", "token", "run"]
    search_fields = ["issue__title", "author__username", "model"]
