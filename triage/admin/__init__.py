from triage.admin import audits, github, issues, logs

__all__ = ["audits", "github", "issues", "logs"]
