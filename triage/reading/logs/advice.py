"""How to record a log, and what to say of a file that is of no use."""

from collections.abc import Collection

from reproductions.engine.model.errors import BadInput


def how_to_record(action: str = "plan", cli: str = "terraform") -> str:
    """Returns how to record a debug log.

    One call at a time lets answers be paired, and a TF_LOG_PATH file would lack the ids and the plan.
    """
    program = "tofu" if cli in ("opentofu", "tofu") else "terraform"
    arguments = " ADDRESS ID" if action == "import" else ""
    # An apply asks before it acts, so its output has to reach the terminal too.
    output = "2>&1 | tee debug.log" if action in ("apply", "destroy") else "> debug.log 2>&1"
    return f"TF_LOG=DEBUG {program} {action} -parallelism=1 -no-color{arguments} {output}"


HOW_TO_RECORD = how_to_record()


def not_a_log() -> BadInput:
    return BadInput(f"This is not a Terraform debug log. Record one with `{HOW_TO_RECORD}`.")


def no_traffic(levels: Collection[str], providers: Collection[str]) -> BadInput:
    if not {"DEBUG", "TRACE"} & set(levels):
        level = next((it for it in ("INFO", "WARN") if it in levels), "ERROR")
        why = f"it was recorded at level {level}, and requests are logged at DEBUG"
    elif not providers:
        why = "no provider wrote to it"
    elif "linode" in providers:
        why = "the linode provider logs requests only with TF_LOG_PROVIDER_LINODE_REQUESTS=DEBUG"
    else:
        why = "the run ended before any API call, or the provider does not log its calls in a known format"
    return BadInput(f"The log holds no HTTP traffic: {why}. Record one with `{HOW_TO_RECORD}`.")
