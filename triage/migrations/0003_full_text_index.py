"""The full-text index over SearchEntry, which Django cannot declare.

On SQLite, a later migration that alters that table rebuilds it and so drops the triggers. It must make them again.
"""

from django.db import migrations

_ADD = "INSERT INTO triage_search (rowid, title, text) VALUES (new.issue_id, new.title, new.text);"
_REMOVE = (
    "INSERT INTO triage_search (triage_search, rowid, title, text) VALUES ('delete', old.issue_id, old.title, old.text);"
)
STATEMENTS = {
    "sqlite": [
        """CREATE VIRTUAL TABLE triage_search USING fts5(
            title, text, tokenize="porter unicode61 tokenchars '_'", content=triage_searchentry, content_rowid=issue_id
        )""",
        f"CREATE TRIGGER triage_search_add AFTER INSERT ON triage_searchentry BEGIN {_ADD} END",
        f"CREATE TRIGGER triage_search_remove AFTER DELETE ON triage_searchentry BEGIN {_REMOVE} END",
        f"CREATE TRIGGER triage_search_change AFTER UPDATE ON triage_searchentry BEGIN {_REMOVE} {_ADD} END",
    ],
    "postgresql": [
        """ALTER TABLE triage_searchentry ADD COLUMN words tsvector GENERATED ALWAYS AS (
            setweight(to_tsvector('english', title), 'A') || setweight(to_tsvector('english', text), 'C')
        ) STORED""",
        "CREATE INDEX triage_search ON triage_searchentry USING gin (words)",
    ],
}


def create(apps, editor):
    for statement in STATEMENTS[editor.connection.vendor]:
        editor.execute(statement, params=None)
    apps.get_model("triage", "Issue").objects.exclude(state="deleted").update(needs_reading=True, facts=None)


class Migration(migrations.Migration):
    dependencies = [("triage", "0002_triage")]
    operations = [migrations.RunPython(create)]
