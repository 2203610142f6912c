"""What an agent or a model is told about a report. Plain Python.

Outside the untrusted blocks there are only our own fixed words: any name, version or reason can quote the report.
"""

import re
from collections.abc import Mapping

from reproductions import tentative
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.findings import Minimal, Span
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.result import Result
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.symptoms import SYMPTOMS
from reproductions.engine.verdicts.wording import headline
from triage.proposing.untrusted import WARNING, shortened, untrusted
from triage.reading.thread import Thread

SHORTEST, LONGEST = 5_000, 24_000  # characters. The second is about 7,000 tokens
LONGER = 70_000  # for an agent that asks for more
MOST_TRIES = 8
_QUOTED = (
    "The report's own output identifies it, so a scenario that shows that output is `reproduced`, unless a value or "
    "an edit that is not the reporter's could rightly cause it."
)
_TOLD = "The report has no output that identifies it, so a scenario with a step of your own is at most `likely`."
_FIX = (
    "Save the run as a folder DIR (**Download** on the issue's page, or `--out DIR`), build the provider for Linux, "
    "and run this. The fix is verified when the verdict is `not_reproduced`.\n\n"
    "    tfrepro repeat DIR --provider-binary PATH_OF_THE_BUILD"
)
_CODE = re.compile(r"(?ms)(^ {0,3}```.*?(?:^ {0,3}```|\Z))")
_HIDDEN = re.compile(r"(?s)<!--.*?(?:-->|\Z)")


def brief(
    thread: Thread,
    claim: Claim,
    result: Result | None = None,
    span: Span | None = None,
    minimal: Minimal | None = None,
    most: int = LONGEST,
) -> str:
    """Markdown of at most `most` characters, which should be SHORTEST or more. The thread gets what the rest leaves."""
    room = most - 2_500  # our own words
    parts = ["# A bug report about a Terraform provider", WARNING, "## The claim", _claim(claim, room // 8)]
    if result and result.verdict.is_a_hit:
        smallest = minimal if minimal and minimal.result.verdict.is_a_hit else None
        parts += [f"## The verdict is `{result.verdict}`", account(result, room // 8)]
        if scenario := (smallest.result if smallest else result).scenario:
            what = "smallest scenario" if smallest else "scenario"
            parts += [f"## The {what} that shows it", untrusted(written(scenario), room // 4)]
        if span and span.summary:
            parts += ["## The releases", untrusted(tentative.summary(span), room // 16)]
        parts += ["## Checking a fix", _FIX]
    elif result:
        parts += [f"## What was tried: the verdict is `{result.verdict}`", account(result, room // 6)]
        if result.scenario:
            parts += ["It ran this:", untrusted(written(result.scenario), room // 6)]
    before = "\n\n".join([*parts, "## The thread", ""])
    left = most - len(before) - len(untrusted("", 0))
    return before + untrusted(_thread(thread.masked(), left), left)


def account(result: Result, most: int = 5_000, with_steps: bool = False) -> str:
    """Why a run ended as it did, as an untrusted block."""
    is_a_miss = not result.verdict.is_a_hit
    tries = [f"{it.what} {it.saw}" for it in result.tried] if is_a_miss else []
    more = [f"and {len(tries) - MOST_TRIES} more"] if len(tries) > MOST_TRIES else []
    # Feedback has the steps and the errors, but only the start of a plan.
    steps = result.scenario.steps if with_steps and result.scenario and not result.feedback else ()
    evidence = result.evidence if result.changes or not result.feedback else ""
    fields = {
        "Reason": result.reason,
        "Feedback": result.feedback,
        "Hint": result.hint,
        "Steps": "; ".join(map(str, steps)),
        "Sent" if result.is_a_request else "Observed": shortened(evidence, most // 4),
        "Assumed": shortened(_listed(list(result.assumptions)), most // 5),
        "A search tried": _listed([shortened(it, 300) for it in tries[:MOST_TRIES]] + more),
    }
    return untrusted(f"{headline(result)}\n{_fields(fields)}", most)


def written(scenario: Scenario) -> str:
    """Its steps and configurations. They can hold the report's text."""
    steps = "".join(f"\n{number}. {step}" for number, step in enumerate(scenario.steps, 1))
    files = (f"# {name}/main.tf\n{text.strip()}" for name, text in scenario.configurations.items())
    return "\n\n".join([f"Steps:{steps}", *files])


def _claim(claim: Claim, most: int) -> str:
    symptom = claim.symptom
    guessed = " (a guess)" if claim.provider_version and not claim.version_stated else ""
    fields = {
        "Provider": claim.provider or "not known",
        "Version": f"{claim.provider_version or claim.provider_constraint or 'not given'}{guessed}",
        "Upgraded from": claim.upgraded_from,
        "Run with": claim.cli_version and f"{claim.cli} {claim.cli_version}",
        "Resources": ", ".join(claim.resources[:12]),
        "Attributes": ", ".join(symptom.attributes[:12]) if symptom else None,
        "Fails in": symptom.stage if symptom and symptom.is_failure else None,
        "Symptom": symptom.text if symptom else None,
    }
    return "\n\n".join(filter(None, [_looked_for(claim), _api(claim), untrusted(_fields(fields), most)]))


def _looked_for(claim: Claim) -> str:
    if not claim.claims_fault:
        return "The thread claims no fault, so no scenario can reproduce it."
    if not (symptom := claim.symptom):
        return "No symptom was found in the thread, so a scenario has nothing to be judged by."
    worth = _QUOTED if SYMPTOMS[symptom.kind].is_quoted(symptom) else _TOLD
    return f"The symptom is `{symptom.kind}`: the judge looks for {SYMPTOMS[symptom.kind].looked_for}. {worth}"


def _api(claim: Claim) -> str:
    if not claim.provider:
        return ""
    if not (profile := profile_for(claim.provider)).needs_api:
        return "Runs have no network. This provider needs none, so it is really applied."
    if profile.stand_in:
        return f"Runs have no network. A stand-in (`{profile.stand_in}`) answers for the API, and starts empty."
    return "Runs have no network, and nothing stands in for this API: plans work, on a synthesised state too."


def _thread(thread: Thread, most: int) -> str:
    """The thread in that many characters. The opening post gets room first, and then the earliest comments."""
    title = f"Title: {shortened(thread.title, 300)}"
    opening, *comments = thread.posts
    said = [(it, body) for it in comments if not it.is_bot and (body := _shown(it.body))]
    room = most - len(title) - 60
    for_comments = min(sum(len(body) + 60 for _, body in said), room // 3)
    parts = [title, _fitted(_shown(opening.body), room - for_comments)]
    room -= len(parts[1])
    for number, (post, body) in enumerate(said):
        if room < 300:
            parts.append(f"[{len(said) - number} more comments left out]")
            break
        who = "the reporter" if post.author and post.author == opening.author else "someone else"
        share = min(max(room // (len(said) - number), 1_000), room - 40)
        parts.append(f"[Comment by {who if opening.author else 'someone'}]\n{_fitted(body, share)}")
        room -= len(parts[-1]) + 2
    return "\n\n".join(parts)


def _shown(body: str) -> str:
    """The body without what GitHub hides, which is a template's advice or else meant for no person."""
    parts = _CODE.split(body)
    parts[::2] = [re.sub(r"\n{3,}", "\n\n", _HIDDEN.sub("", it)) for it in parts[::2]]
    return "".join(parts).strip()


def _fitted(body: str, most: int) -> str:
    """The body in that many characters. The longest pieces are cut first, so a log does not push out the steps."""
    parts, each = _CODE.split(body), most
    while each > 400 and sum(min(len(it), each) for it in parts) > most:
        each = each * 9 // 10
    return shortened("".join(shortened(it, each) for it in parts), most)


def _fields(fields: Mapping[str, str | None]) -> str:
    return "\n".join(f"{name}: {value}" for name, value in fields.items() if value)


def _listed(lines: list[str]) -> str:
    return "".join(f"\n- {it}" for it in lines)
