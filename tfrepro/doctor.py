"""Checks each thing that an install needs, and gives the remedy for each fault."""

import os
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from django.db import DatabaseError, connection
from packaging.version import Version

from reproductions import queues
from reproductions.engine.host import config, go, programs
from reproductions.engine.host.catalogue import MALFORMED, configured_sources
from reproductions.engine.host.packages import PackageStore
from reproductions.engine.host.sandbox import Sandbox
from reproductions.engine.host.store import cache_usage
from reproductions.engine.model.errors import BadInput, Fault
from reproductions.engine.stand_ins import STAND_INS
from reproductions.engine.stand_ins.base import StandIn
from reproductions.engine.stand_ins.server import RealServer
from tfrepro import migration_state
from tfrepro.home import home, is_served
from triage.proposing.asking.answers import NoAnswer
from triage.proposing.asking.settings import chosen_endpoint, chosen_model


@dataclass(frozen=True)
class Check:
    name: str
    status: Literal["ok", "warning", "fault"]
    detail: str


def checks() -> Iterator[Check]:
    each: dict[str, Callable[[], str | Check]] = {
        "sandbox": _sandbox,
        "sources": _sources,
        "stand-ins": _stand_ins,
        "go": _go,
        "database": _database,
        "redis": _redis,
        "service": _service,
        "disk": cache_usage,
    }
    each |= {"model": _model} if chosen_model() else {}
    for name, check in each.items():
        try:
            outcome = check()
            yield outcome if isinstance(outcome, Check) else Check(name, "ok", outcome)
        except (Fault, BadInput, OSError) as error:
            yield Check(name, "fault", str(error))


def _sandbox() -> str:
    return f"It works, with {Sandbox.find().bwrap}."


def _sources() -> str | Check:
    cli = config.chosen_cli() or "terraform"
    down, versions = [], set()
    for source in configured_sources(cli):
        try:
            source.offers("hashicorp/null")
            versions |= {offer.version for offer in source.offers(cli)}
        except (Fault, *MALFORMED) as error:
            down.append(f"{source.name} does not answer ({error}).")
    remedy = "Check the network and HTTPS_PROXY, or set TFREPRO_SOURCES to sources that this machine reaches."
    if not versions:
        raise Fault(" ".join([f"No source offers {cli}.", *down, remedy]))
    offered = f"{len(versions)} releases of {cli} can be downloaded."
    return Check("sources", "warning", " ".join([offered, *down, remedy])) if down else offered


def _stand_ins() -> str | Check:
    """Checks that each stand-in's packages are on offer, and downloads none. A fault costs only some verdicts."""
    ready, faults = [], dict[str, list[str]]()
    for name, stand_in in STAND_INS.items():
        try:
            ready.append(_on_offer(name, stand_in))
        except Fault as error:
            faults.setdefault(str(error).rstrip("."), []).append(name)
    said = [f"Ready to answer in place of a real API: {', '.join(ready)}."]
    said += [f"Unavailable: {', '.join(names)}, because {why}." for why, names in faults.items()]
    return Check("stand-ins", "warning", " ".join(said)) if faults else said[0]


def _on_offer(name: str, stand_in: StandIn) -> str:
    setup = {}
    if isinstance(stand_in, RealServer):
        if not (versions := _versions_of(stand_in.package)):
            raise Fault(f"conda-forge has no {stand_in.package} for this machine")
        setup, name = {"version": versions[-1]}, f"{name} (up to {versions[-1]})"
    for package in stand_in.downloads(setup):
        if package.version not in _versions_of(package.name):
            raise Fault(f"conda-forge has no {package.name} {package.version} for this machine")
    return name


def _versions_of(package: str) -> list[str]:
    return sorted(PackageStore.of().catalogue.listing(package).offers, key=Version)


def _go() -> str | Check:
    """Checks that git is here and Go is on offer. Only builds from source need Go, so it is not downloaded."""
    if not shutil.which("git"):
        return Check("go", "warning", "Suspect commits and builds from source need git, which is not on PATH.")
    try:
        return f"Go {go.newest()} can be downloaded, to build providers from source."
    except Fault as error:
        return Check("go", "warning", str(error))


def _model() -> str | Check:
    """Checks the model's server by asking which models it has, which costs nothing."""
    from triage.proposing.asking import client

    endpoint = chosen_endpoint()
    assert endpoint
    try:
        names = client.names_on_offer(endpoint)
        name = endpoint.model.name or client.only_one_of(names)
    except NoAnswer as error:
        raise Fault(str(error)) from None
    if not any(it.startswith(name) for it in names):  # a name can be short for one with a date or a tag
        remedy = "Unless it takes other names too, check TFREPRO_MODEL and TFREPRO_MODEL_URL."
        return Check("model", "warning", f"{endpoint.url} answers, but does not list {name}. {remedy}")
    return f"{endpoint.url} answers. The service may call {endpoint.model} {endpoint.model.calls_a_day} times a day."


def _database() -> str:
    try:
        migration_state.refuse_a_newer_database()
        pending = migration_state.pending()
    except DatabaseError as error:
        cause = str(error).partition("\n")[0]
        raise Fault(f"{cause}. Check DATABASE_URL, or that you may write to {home()}.") from None
    return f"{connection.display_name} answers." + (
        " `tfrepro serve` will create or upgrade its tables." if pending else ""
    )


def _redis() -> str | Check:
    workers = queues.workers()
    if workers is None and os.environ.get("REDIS_URL"):
        raise Fault("The Redis at REDIS_URL does not answer. Start it, or unset REDIS_URL to use a private one.")
    if workers is None and is_served():
        raise Fault("The Redis of `tfrepro serve` does not answer. It is replaced within two minutes.")
    if workers is None:
        return f"`tfrepro serve` will start {next(programs.copies('redis-server', 'redis-server'))}."
    return f"It answers, and so do {len(workers)} workers."


def _service() -> str | Check:
    if hung := queues.about_the_hung():
        raise Fault(hung)
    workers = queues.workers()
    silent = " or ".join(it for it in queues.TASKS if it not in {worker.queue for worker in workers or []})
    if not silent:
        return "It is running, and no process hangs."
    if is_served():
        raise Fault(f"No {silent} worker answers. Unless `tfrepro serve` is still starting, see its log for why.")
    if workers is not None and not queues.all_served(workers):
        return Check("service", "warning", f"No {silent} worker answers. Start `tfrepro serve` or `tfrepro worker`.")
    return "`tfrepro serve` is not running here."
