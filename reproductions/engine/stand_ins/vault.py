"""A real Vault server."""

import re

from reproductions.engine.model.profile import Profile
from reproductions.engine.stand_ins.in_sandbox import recorder, spoiling
from reproductions.engine.stand_ins.server import HTTP_MODULES, RealServer


class Vault(RealServer):
    product, package, noun = "Vault", "vault", "Vault server"
    assumption = (
        "a real Vault server in dev mode, which started empty. It has a root token, no Enterprise features, "
        "and no other system to reach"
    )
    modules = ("reproductions.engine.stand_ins.in_sandbox.vault_server", *HTTP_MODULES, spoiling.__name__)
    packages = ("werkzeug",)
    lacks = re.compile(r"(?i)no handler for route")

    def provider_settings(self, profile: Profile) -> dict[str, str]:
        return {"address": f'"http://127.0.0.1:{recorder.PORT}"'} | profile.emulator_settings
