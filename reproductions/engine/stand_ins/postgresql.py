"""A real PostgreSQL server."""

import re

from packaging.version import Version

from reproductions.engine.model.profile import Profile
from reproductions.engine.model.toolchain import Package
from reproductions.engine.stand_ins.furnished import FurnishedServer
from reproductions.engine.stand_ins.in_sandbox import postgresql_server, servers
from reproductions.engine.terraform.leanings import Leaning

_BUILT_IN = re.compile(r"(?i)public|postgres|template[01]|information_schema|pg_.*")


class Postgresql(FurnishedServer):
    name = "postgresql"
    product, package, noun = "PostgreSQL", "postgresql", "PostgreSQL server"
    assumption = (
        "a real PostgreSQL server, which started empty. The provider was its superuser, which it is not on a "
        "hosted database. It has only the extensions that come with PostgreSQL"
    )
    modules = (postgresql_server.__name__, servers.__name__)
    needs_a_user = True
    oldest = "11"
    lacks = re.compile(
        r"(?i)does not exist|is not available|control file|could not (?:access file|connect to|translate host)"
        r"|invalid (?:\w+ )?locale|too many (?:clients|connections)|not supported for this Postgres"
        r"|cannot drop schema"  # of one that we put a table in
    )

    def downloads(self, setup: dict[str, str]) -> list[Package]:
        return [Package(self.package, setup["version"], with_libraries=True)]

    def series(self, version: str) -> tuple[int, ...]:
        return Version(version).release[:1]

    def provider_settings(self, profile: Profile) -> dict[str, str]:
        return profile.emulator_settings

    def made_for(self, leaning: Leaning) -> Leaning | None:
        if leaning.kind == "object":
            return leaning if leaning.type in postgresql_server.OBJECTS and "(" not in str(leaning.name) else None
        return None if _BUILT_IN.fullmatch(str(leaning.name)) else leaning

    def described(self, kind: str, type_: str, name: str) -> str:
        if kind == "object":
            return f"a {type_} in each schema" if name == type_ else f"a {type_} named {name} in each schema"
        return f"the {kind} {name}"
