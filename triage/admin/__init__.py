from triage.admin import github, issues, logs

__all__ = ["github", "issues", "logs"]
