"""An issue from its reading to a maintainer's decision."""
