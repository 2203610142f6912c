from triage.admin import audits, github, issues, logs, users

__all__ = ["audits", "github", "issues", "logs", "users"]
