"""The model's part in `tfrepro reproduce`."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace

from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import BadInput, Fault
from reproductions.engine.model.options import Options
from reproductions.engine.model.result import Result
from reproductions.engine.model.runner import Progress
from tfrepro.runner import new_runner
from triage.proposing.asking import dialogue, prompts
from triage.proposing.asking.dialogue import Turn
from triage.proposing.asking.settings import Endpoint
from triage.reading.thread import Thread


def with_the_model(
    endpoint: Endpoint,
    thread: Thread,
    claim: Claim,
    options: Options,
    own: Result,
    run: Callable[[Options], Result],
    progress: Progress,
) -> tuple[Result, list[str]]:
    """The better result, and what came of each call."""
    if not (dialogue.is_unsettled(own) and dialogue.can_be_helped(claim)):
        return own, []
    try:
        with closing(new_runner(progress)) as runner:
            opening = prompts.opening(thread, claim, own, runner, options.cli or claim.cli)
    except Fault as error:
        return own, [prompts.NO_SCHEMA.format(error)]
    turns: list[Turn] = []
    while not dialogue.is_over(turns) and all(it.is_answered for it in turns):
        if (turn := dialogue.next_turn(endpoint, opening, turns, progress)).scenario:
            try:
                turn = replace(turn, result=run(replace(options, proposal=turn.scenario)))
            except (BadInput, Fault) as error:
                turn = replace(turn, fault=f"Its proposal could not be run. {error}")
        turns.append(turn)
    return next((it.result for it in turns if it.result and it.hits), own), [it.summary for it in turns]
