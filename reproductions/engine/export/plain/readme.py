"""The README, for a provider's developer who has never heard of tfrepro. A report's text is only in code."""

import re
import textwrap

from reproductions.engine.export.plain import script
from reproductions.engine.export.plain.checks import checks_of
from reproductions.engine.export.plain.run import Gap, PlainRun, is_for_terraform_0_11
from reproductions.engine.model.assumptions import Assumed
from reproductions.engine.model.scenario import Fixture
from reproductions.engine.model.text import clean, one_line
from reproductions.engine.stand_ins import stand_in_for
from reproductions.engine.symptoms import SYMPTOMS
from reproductions.engine.verdicts.wording import headline

WIDTH, MOST_LINES = 110, 25
_GAPS: dict[Gap, str] = {
    "part": "It leaves out {}, which could run a command, load other code, use your files or connect somewhere.",
    "file": "It does not make or change {}, which Terraform would load, or which may be outside the scratch folder.",
    "chart": "The chart in {} is made up, and is now a folder. Put the report's `repository` and `chart` back "
    "if the bug depends on them.",
    "answer": "It cannot make the API answer wrongly, as our run did: {}.",
    "state": "It applies {} in place of the state that the report pastes.",
}
_FILE_VERBS = {"mode": "set the mode", "absent": "delete", "link": "link", "folder": "make"}


def text_of(run: PlainRun) -> str:
    sections = [_claim(run), _how_to_run(run), _steps(run), _gaps(run), _our_run(run), _with_tfrepro()]
    return "\n\n".join(part for section in sections for part in section) + "\n"


def _claim(run: PlainRun) -> list[str]:
    claim, reported = SYMPTOMS[run.symptom.kind].noun, run.result.reported
    of = " and ".join(map(_code, run.result.resources[:3])) or "this provider"
    title = f"# {run.profile.source} {run.version}".strip() + f": {claim}"
    return [title, f"A bug report on {of} claims {claim}{':' if reported else '.'}", *_block(reported)]


def _how_to_run(run: PlainRun) -> list[str]:
    command, program = f"./{script.NAME} {run.consent}".strip(), "OpenTofu" if run.program == "tofu" else "Terraform"
    files = ", ".join(map(_code, map(run.path_of, run.configurations)))
    examples = {
        "": f"on release {run.version}" if run.version else "on the newest release",
        " --provider-version VERSION": "on another release",
        " --provider-binary FILE": "on your own build, through dev_overrides",
    }
    lines = [f"{command}{options:<28} # {what}" for options, what in examples.items()]
    read = f"**Read {files} first:** anyone can write a bug report."
    if run.is_on_an_account:
        where = (
            f"{read} **The steps need a real account or server, and can create things that cost money.** Change the "
            f"values marked `# assumed:` that yours needs otherwise, and sign in to a test account as you do for "
            f"{program}. The script asks before each apply, and at the end offers to destroy what it created."
        )
    elif places := ", ".join(map(_code, run.written_outside)):
        where = f"{read} **The path in {places} may be outside the scratch folder, and is written to.**"
    else:
        where = f"{read} The script works in a scratch folder, with no account and none of your credentials."
    needed = "Terraform 0.11, which cannot run your own build" if is_for_terraform_0_11(run.result) else program
    ending = (
        f"It needs only {needed}; we used {run.result.terraform_version}. It ends by saying whether the symptom "
        "appeared, and exits with 1 if it did, 0 if not and 125 if it cannot tell, as `git bisect run` wants. "
        "`--keep` keeps the scratch folder, and `TERRAFORM` names the program."
    )
    log = (
        "It also writes `debug.log`, with sign-in headers, tokens and your environment's secrets overwritten. That "
        "still has your account's ids and the API's answers."
    )
    if run.symptom.can_be_replayed:
        log += " Upload it on the issue's page in tfrepro to get a verdict."
    parts = [_wrapped(where), "\n".join(["```sh", *lines, "```"]), _wrapped(ending)]
    return ["## Run it", *parts, *([_wrapped(log)] if run.is_on_an_account else [])]


def _steps(run: PlainRun) -> list[str]:
    lines = []
    for number, (step, check) in enumerate(zip(run.steps, checks_of(run)[0], strict=True), 1):
        first = f"{_changes(step.fixtures)}, then " if step.fixtures else ""
        lines.append(f"{number}. {first}{_code(script.title_of(step))}. {check.expected}".strip())
    return [
        "## What to expect",
        "The steps share one state, and must succeed unless it says otherwise.",
        "\n".join(lines),
    ]


def _changes(fixtures: tuple[Fixture, ...]) -> str:
    changes = [f"{_FILE_VERBS.get(it.kind, 'write')} {_code(_operand(it))}" for it in fixtures]
    text = ", ".join(changes[:3]) + (f" and {len(changes) - 3} more" if changes[3:] else "")
    return text[0].upper() + text[1:]


def _operand(fixture: Fixture) -> str:
    forms = {"mode": f"{fixture.value} {fixture.path}", "link": f"{fixture.path} -> {fixture.value}"}
    return forms.get(fixture.kind, fixture.path)


def _gaps(run: PlainRun) -> list[str]:
    gaps = [_GAPS[kind].format(", ".join(map(_code, names))) for kind, names in run.gaps.items()]
    lead = "If the symptom does not appear, these could be why, so the script then says that it cannot tell."
    return ["## What the script cannot do", lead, "\n".join(f"- {it}" for it in gaps)] if gaps else []


def _our_run(run: PlainRun) -> list[str]:
    result = run.result
    parts = ["## What we saw", "tfrepro, which wrote this folder, ran the report in a sandbox with no network."]
    parts += _block(f"{headline(result)}\n{result.reason}")
    if result.evidence and one_line(result.evidence) != one_line(result.reported):
        parts += ["The provider sent:" if result.is_a_request else "The output:", *_block(result.evidence)]
    if stand_in := stand_in_for(run.scenario, run.profile):
        doubt = "So our run cannot prove that your API behaves alike, or that a fix works against it."
        parts.append(_wrapped(f"**We had no real account.** The API was {stand_in.assumption}. {doubt}"))
    elif run.is_on_an_account:
        parts.append("**We had no real account,** so we applied nothing. The script does.")
    elif run.is_synthetic:
        parts.append("The state is made up, and nothing is refreshed, so this cannot prove what the real API stores.")
    said = (Assumed.REUSED().sentence, *([Assumed.STAND_IN(stand_in.assumption).sentence] if stand_in else ()))
    if assumptions := [f"- {one_line(it)}" for it in result.assumptions if it not in said]:
        parts += ["What we assumed, where the report does not say:", *_block("\n".join(assumptions), len(assumptions))]
    return parts


def _with_tfrepro() -> list[str]:
    text = (
        "`steps.json` and `run.sh` are for tfrepro. `tfrepro repeat FOLDER` repeats our run in its sandbox, with no "
        "account and stricter checks. It takes `--provider-binary FILE`, and `--exit-code` for `git bisect run`."
    )
    return ["## If you have tfrepro", _wrapped(text)]


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, WIDTH, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False)


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(it) + 1 for it in re.findall("`+", text))])


def _code(text: str) -> str:
    """The text as inline code: short, and with no line break that could end it."""
    text = one_line(clean(text))[:200]
    return f"{_ticks(text, 1)} {text} {_ticks(text, 1)}" if "`" in text else f"`{text}`"


def _block(text: str, most: int = MOST_LINES) -> list[str]:
    if not (lines := clean(text).strip("\n").splitlines()):
        return []
    shown = "\n".join([*(_wrapped(it[:2000], "  ") for it in lines[:most]), *(["..."] if lines[most:] else [])])
    return [f"{_ticks(shown, 3)}text\n{shown}\n{_ticks(shown, 3)}"]
