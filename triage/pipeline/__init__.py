"""The steps that every report goes through: `intake`, then its run, `after_run` and `assessment`."""
