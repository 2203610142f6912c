"""The inbox's full-text index, and what the issues and people that are already there need to go on as they were.

On SQLite, a later migration that alters Document's table drops the triggers, and must make them again.
"""

from django.db import migrations

_ADD = "INSERT INTO triage_words (rowid, text) VALUES (new.issue_id, new.text);"
_REMOVE = "INSERT INTO triage_words (triage_words, rowid, text) VALUES ('delete', old.issue_id, old.text);"
STATEMENTS = {
    "sqlite": [
        """CREATE VIRTUAL TABLE triage_words USING fts5(
            text, tokenize="porter unicode61", content=triage_document, content_rowid=issue_id
        )""",
        f"CREATE TRIGGER triage_words_add AFTER INSERT ON triage_document BEGIN {_ADD} END",
        f"CREATE TRIGGER triage_words_remove AFTER DELETE ON triage_document BEGIN {_REMOVE} END",
        f"CREATE TRIGGER triage_words_change AFTER UPDATE ON triage_document BEGIN {_REMOVE} {_ADD} END",
    ],
    "postgresql": [
        """ALTER TABLE triage_document ADD COLUMN words tsvector GENERATED ALWAYS AS (
            to_tsvector('english', regexp_replace(text, '[^[:alnum:]]+', ' ', 'g'))
        ) STORED""",
        "CREATE INDEX triage_words ON triage_document USING gin (words)",
    ],
}
REVERSE = {
    "sqlite": [*(f"DROP TRIGGER triage_words_{it}" for it in ("add", "remove", "change")), "DROP TABLE triage_words"],
    "postgresql": ["ALTER TABLE triage_document DROP COLUMN words"],
}


def create(apps, editor):
    for statement in STATEMENTS[editor.connection.vendor]:
        editor.execute(statement, params=None)
    issues = apps.get_model("triage", "Issue").objects.exclude(state="deleted")
    issues.update(tab="decide", needs_reading=True)
    issues.filter(state="closed").update(tab="done")
    issues.filter(is_pull_request=True).exclude(repository=None).update(tab="pulls")
    for user in apps.get_model("auth", "User").objects.filter(is_superuser=False, is_active=True):
        for repository in apps.get_model("triage", "Repository").objects.all():
            repository.memberships.create(user=user, role=2)


def drop(_, editor):
    for statement in REVERSE[editor.connection.vendor]:
        editor.execute(statement, params=None)


class Migration(migrations.Migration):
    dependencies = [("triage", "0005_dashboard")]
    operations = [migrations.RunPython(create, drop)]
