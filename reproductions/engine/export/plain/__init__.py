"""The part of a folder of steps that needs only Terraform: a README, a script, and the script's files."""

from reproductions.engine.export.plain import readme, script
from reproductions.engine.export.plain.run import plain_run_of
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.result import Result, Verdict

README = "README.md"


def files_of(result: Result) -> dict[str, str]:
    """The README, the script and the script's files, by their paths in the folder."""
    run = plain_run_of(result)
    return {README: readme.text_of(run)} | script.files_of(run)


def is_settled_by_an_account(result: Result) -> bool:
    is_run = result.verdict == Verdict.NEEDS_CLOUD and result.scenario
    return bool(is_run and result.provider and profile_for(result.provider).needs_api)
