"""Does errands, one request after another as GitHub advises, and decides what a failure means for each."""

import logging
from collections.abc import Callable
from datetime import timedelta

from django.utils import timezone

from reproductions.engine.errors import BadInput, Fault
from triage import errands
from triage.github import app, links, outbox, people, rounds, threads
from triage.github.client import GitHub
from triage.github.credentials import client_for
from triage.github.errors import Refused, Wait
from triage.models import Errand, Issue, Repository
from triage.vault import WrongKey

logger = logging.getLogger(__name__)
Kind = Errand.Kind
# What was refused is not asked again until a person says so, except for these, which find out when things are mended.
_RECURRING, REST_AFTER_REFUSAL = (Kind.POLL, Kind.MEMBERS, Kind.INSTALLATIONS), timedelta(minutes=30)


def do_next() -> bool:
    """Whether there was anything to do."""
    if not (errand := errands.take()):
        return False
    try:
        errands.finish(errand, has_more=bool(_do(errand)))
    except Wait as wait:
        errands.put_off(errand, str(wait), wait.until)
    except (Refused, WrongKey) as refusal:
        if errand.kind in _RECURRING:
            errands.put_off(errand, str(refusal), timezone.now() + REST_AFTER_REFUSAL)
        else:
            errands.give_up(errand, str(refusal))
    except (Fault, BadInput) as error:
        errands.put_off(errand, str(error))
    except Exception as error:
        logger.exception("%s failed", errand)
        errands.put_off(errand, f"Internal error: {error!r}")
    return True


# Each gives True if it has more to do.
_ON_A_REPOSITORY: dict[str, Callable[[Repository], bool | None]] = {
    Kind.POLL: rounds.poll,
    Kind.IMPORT: rounds.import_a_page,
    Kind.MEMBERS: people.check_members,
}
_ON_AN_ISSUE: dict[str, Callable[[GitHub, Issue], bool | None]] = {
    Kind.COMMANDS: people.take_commands,
    Kind.REPLY: outbox.deliver,
    Kind.LINKS: links.fetch_next,
    Kind.THREAD: threads.refresh,
}


def _do(errand: Errand) -> bool | None:
    if errand.repository and errand.issue:
        return _ON_AN_ISSUE[errand.kind](client_for(errand.repository), errand.issue)
    if errand.repository:
        return _ON_A_REPOSITORY[errand.kind](errand.repository)
    app.check_installations()
    return False
