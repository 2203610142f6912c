"""What is fuzzed. A target takes bytes, and may refuse them with BadInput. Any other exception is a finding."""

from fuzz.targets import configurations, echo, files, histories, logs, markup, reports, service  # noqa: F401
from fuzz.targets.base import TARGETS

__all__ = ["TARGETS"]
