"""What the database holds in clear, and a backup must not."""

from collections.abc import Iterable, Iterator
from typing import Any

from tfrepro.backups.file import Line, Table
from triage.ingest.deliveries import to_keep

_LEFT_OUT = {
    "django_session",  # each signs a browser in
    # Failed sign-ins, in which a password may have been typed as the name.
    "axes_accessattempt",
    "axes_accessattemptexpiration",
    "axes_accessfailurelog",
    # allauth's own places for OAuth's secrets. tfrepro reads neither, but the admin can fill them.
    "socialaccount_socialapp",
    "socialaccount_socialtoken",
}


def without_secrets(lines: Iterable[Line]) -> Iterator[Line]:
    for line in lines:
        if isinstance(line, Table):
            yield (table := line)
        elif table.table == "triage_delivery":
            yield list(_masked(dict(zip(table.columns, line, strict=True))).values())
        elif table.table not in _LEFT_OUT:
            yield line


def _masked(delivery: dict[str, Any]) -> dict[str, Any]:
    """The delivery with its payload masked. One that waits, or that failed, may still be as it came."""
    if delivery["processed_at"] and not delivery["fault"]:
        return delivery
    try:
        return delivery | {"payload": to_keep(delivery["payload"], delivery["event"], bool(delivery["repository_id"]))}
    except Exception:  # what a stranger sent must not stop every backup, and a poll makes up for it
        return delivery | {"payload": "{}"}
