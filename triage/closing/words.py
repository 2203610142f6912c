"""A reason in a few words for a maintainer, and as a comment for the reporter."""

from triage.closing.reasons import Kind, Reason
from triage.replying.drafting.releases import fixed_sentence, follows
from triage.replying.drafting.templates import IF_IT_LASTS

KINDS = {
    Kind.FIXED: "Fixed",
    Kind.REMOVED_RESOURCE: "Resource removed",
    Kind.REMOVED_ARGUMENT: "Argument removed",
    Kind.MERGED_FIX: "Said to be fixed",
    Kind.DUPLICATE: "Duplicate",
}
SOURCES = {"run": "Seen in a run", "schema": "Seen in the schema", "text": "From text, not run"}
_THANKS = "Thanks for the report!"


def headline(reason: Reason) -> str:
    match reason.kind:
        case Kind.FIXED if reason.version and reason.last_bad and not follows(reason.last_bad, reason.version):
            return f"Fixed after {reason.last_bad}, in {reason.version} or earlier"
        case Kind.FIXED:
            return f"Fixed in {reason.version}"
        case Kind.MERGED_FIX if reason.version:
            return f"Said to be fixed in {reason.version}"
        case Kind.MERGED_FIX:
            return "A fix was merged"
        case Kind.DUPLICATE if reason.number:
            return f"Duplicate of #{reason.number}"
    return KINDS[reason.kind]


def comment(reason: Reason) -> str:
    """The closing comment. It quotes nothing from a thread, and the names in it are a schema's own."""
    match reason.kind:
        case Kind.REMOVED_RESOURCE | Kind.REMOVED_ARGUMENT:
            subject = " and ".join(map(_named if reason.kind == Kind.REMOVED_RESOURCE else _argument, reason.names))
            verb = "have" if reason.names[1:] else "has"
            return (
                f"{subject[0].upper()}{subject[1:]} {verb} been removed from the provider, and cannot be used in the "
                f"current version, {reason.version}. So we are closing this issue.\n\n"
                f"If you have the same problem on the current version, please open a new issue. {_THANKS}"
            )
        case Kind.DUPLICATE:
            return f"This is a duplicate of #{reason.number}, so please follow that issue for updates. {_THANKS}"
    if reason.version:
        first = fixed_sentence(reason.version, reason.last_bad)
    else:
        merged = f"A fix for this was merged in #{reason.number}." if reason.number else "A fix for this was merged."
        first = f"{merged} Please upgrade to a version that was released after that."
    return f"{first}\n\n{IF_IT_LASTS} {_THANKS}"


def _named(resource: str) -> str:
    mode, _, name = resource.rpartition(".")
    return f"the `{name}` {'data source' if mode else 'resource'}"


def _argument(place: str) -> str:
    resource, _, name = place.rpartition(".")
    return f"the `{name}` argument of {_named(resource)}"
