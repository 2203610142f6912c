"""The queue of writes that make GitHub show a decision. `triage.github.write_job` does them."""
