"""SQLite keeps a deleted word in a full-text index until that is merged, and in its log until that is reset."""

from django.db import connection, transaction

from triage.models import Compaction

INDEXES = ("triage_words", "triage_search")  # as migrations 0003 and 0006 name them
PAGES = 500  # in one sweep, so that no writer waits long
WAIT_MILLISECONDS = 200


def ask_to_compact() -> None:
    if connection.vendor == "sqlite":
        Compaction.objects.update_or_create(pk=1, defaults={"is_begun": False})


def compact_some() -> None:
    if not Compaction.objects.exists():
        return
    with transaction.atomic(), connection.cursor() as cursor:
        before = connection.connection.total_changes
        # A negative number begins a merge of everything, and a positive one goes on with it.
        pages = PAGES if Compaction.objects.filter(is_begun=True).exists() else -PAGES
        for name in INDEXES:
            cursor.execute(f"INSERT INTO {name} ({name}, rank) VALUES ('merge', %s)", [pages])
        is_merged = connection.connection.total_changes - before <= len(INDEXES)
        Compaction.objects.filter(is_begun=False).update(is_begun=True)
    if is_merged and _reset_the_log():
        Compaction.objects.filter(is_begun=True).delete()  # unless it has been asked for again


def _reset_the_log() -> bool:
    """Empties SQLite's log, or returns False while someone reads. It hardly waits, since writers wait with it."""
    with connection.cursor() as cursor:
        [usual] = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute(f"PRAGMA busy_timeout = {WAIT_MILLISECONDS}")
        try:
            return not cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual}")
