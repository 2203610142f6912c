"""The list of commands. Importing them all takes a second, so only the one that is run is imported."""

import gc
import importlib
import sys
from types import ModuleType

import click

# By the module whose COMMANDS has them.
SUMMARIES = {
    "reports": {
        "read": "Print the facts in a report.",
        "duplicates": "List a report's likely duplicates among those in a folder.",
    },
    "logs": {
        "scrub": "Mask the secrets in a debug log, and keep it replayable.",
        "calls": "List the API calls in a debug log.",
    },
    "reproduce": {
        "reproduce": "Try a report on the real provider, and print the verdict.",
    },
    "export": {
        "export-test": "Print a saved folder as an acceptance test.",
    },
    "repeat": {
        "repeat": "Run a saved folder again, and print the verdict.",
    },
    "searches": {
        "bisect": "Find the releases in which a symptom began and ended.",
        "minimize": "Cut a report down to the least HCL that shows its symptom.",
    },
    "suspects": {
        "suspects": "Name the commits that may have caused or fixed a symptom.",
    },
    "reply": {
        "reply": "Try a report, and print the reply to its reporter.",
    },
    "closing": {
        "closable": "List the reasons to close a report, with their evidence.",
    },
    "agents": {
        "mcp": "Serve tools to a coding agent, by the Model Context Protocol.",
    },
    "audits": {
        "audit": "Look for a whole class of bug in a release.",
        "compare": "List what breaks between two releases.",
    },
    "service": {
        "serve": "Start the service: the dashboard, the API and the workers.",
        "worker": "Start more workers for a service on another machine.",
        "doctor": "Check the sandbox, the sources and the install.",
        "notify": "Send a test to each address that gets notifications.",
    },
    "repositories": {
        "repository": "Add a repository whose issues the service is to read.",
        "import": "Import a repository's issues, pull requests and comments.",
    },
    "accounts": {
        "token": "Create a token for the API.",
        "login-link": "Print the path of a one-time sign-in link.",
    },
    "backups": {
        "backup": "Write all the data to a file, also while serving.",
        "restore": "Load a backup of this release or an earlier one.",
        "unlock": "Decrypt what a restore without the key left encrypted.",
    },
}


class Listing(click.Group):
    """The command group. It holds only each command's summary, and imports the one that is run."""

    def __init__(self, help: str) -> None:
        listed = [click.Command(name, short_help=it) for each in SUMMARIES.values() for name, it in each.items()]
        super().__init__("tfrepro", listed, help=help, context_settings={"help_option_names": ["-h", "--help"]})

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, _, rest = super().resolve_command(ctx, args)
        modules = (_imported(module) for module, names in SUMMARIES.items() if name in names)
        return name, next((it for module in modules for it in module.COMMANDS if it.name == name), None), rest


def _imported(module: str) -> ModuleType:
    name = f"{__package__}.{module}"
    if name not in sys.modules:
        # httpx does without its own command line, which imports a terminal library and a syntax highlighter.
        sys.modules.setdefault("httpx._main", ModuleType("httpx._main"))
        gc.disable()  # imports make many objects and no garbage
        try:
            importlib.import_module(name)
        finally:
            gc.freeze()
            gc.enable()
    return sys.modules[name]
