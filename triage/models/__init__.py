from triage.models.audits import Dismissal, RepositoryAudit
from triage.models.checks import FixCheck, Recheck
from triage.models.closing import ChangelogEntry, Closable
from triage.models.consultations import Consultation, ModelCall
from triage.models.conversation import Attachment, Command, Label, Remark, Reply
from triage.models.erasing import Compaction, ErasedValue
from triage.models.github import Connection, Feed, GitHubJob, Quota, Release
from triage.models.indexes import Document, Fingerprint, SearchEntry, Suggestion, Tag
from triage.models.issues import Comment, Issue, Snippet
from triage.models.logs import Log, Traffic
from triage.models.mirroring import DecisionMapping, Write
from triage.models.people import AccessChange, Credential, Membership, Role
from triage.models.proposals import Charge, Proposal
from triage.models.repositories import Delivery, LabelRule, Repository, new_secret
from triage.models.wording import ReplyTemplate, SavedReply
from triage.models.work import Activity, Correction, Edit

__all__ = [
    "AccessChange",
    "Activity",
    "Attachment",
    "ChangelogEntry",
    "Charge",
    "Closable",
    "Command",
    "Comment",
    "Compaction",
    "Connection",
    "Consultation",
    "Correction",
    "Credential",
    "DecisionMapping",
    "Delivery",
    "Dismissal",
    "Document",
    "Edit",
    "ErasedValue",
    "Feed",
    "Fingerprint",
    "FixCheck",
    "GitHubJob",
    "Issue",
    "Label",
    "LabelRule",
    "Log",
    "Membership",
    "ModelCall",
    "Proposal",
    "Quota",
    "Recheck",
    "Release",
    "Remark",
    "Reply",
    "ReplyTemplate",
    "Repository",
    "RepositoryAudit",
    "Role",
    "SavedReply",
    "SearchEntry",
    "Snippet",
    "Suggestion",
    "Tag",
    "Traffic",
    "Write",
    "new_secret",
]
