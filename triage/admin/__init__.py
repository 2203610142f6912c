from triage.admin import github, issues

__all__ = ["github", "issues"]
