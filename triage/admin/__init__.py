from triage.admin import audits, github, issues, logs, proposals, tokens, users, wording

__all__ = ["audits", "github", "issues", "logs", "proposals", "tokens", "users", "wording"]
