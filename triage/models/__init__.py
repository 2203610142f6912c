from triage.models.indexes import Document, Fingerprint, SearchEntry, Suggestion, Tag
from triage.models.issues import Comment, Issue, Snippet
from triage.models.people import Credential, Membership, Role
from triage.models.repositories import Delivery, LabelRule, Repository, new_secret
from triage.models.work import Activity, Correction, Edit

__all__ = [
    "Activity",
    "Comment",
    "Correction",
    "Credential",
    "Delivery",
    "Document",
    "Edit",
    "Fingerprint",
    "Issue",
    "LabelRule",
    "Membership",
    "Repository",
    "Role",
    "SearchEntry",
    "Snippet",
    "Suggestion",
    "Tag",
    "new_secret",
]
