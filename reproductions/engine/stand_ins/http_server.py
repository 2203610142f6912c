"""A real server that one command starts, and that speaks HTTP. It needs no program of its own in the sandbox."""

import shlex
from typing import Any

from reproductions.engine.model.profile import Profile
from reproductions.engine.stand_ins.in_sandbox import http_server, recorder
from reproductions.engine.stand_ins.server import HTTP_MODULES, RealServer


class HttpServer(RealServer):
    command: str  # its program is in the package's bin folder
    port: int  # that the command listens on, at 127.0.0.1
    ready: str  # a path that answers 200 once it has started
    address_setting: str  # the provider's argument that takes the server's URL

    modules: tuple[str, ...] = (http_server.__name__, *HTTP_MODULES)
    packages = ("werkzeug",)

    def arguments(self, profile: Profile) -> dict[str, Any]:
        command = shlex.split(self.command)
        return {"server": http_server.Server(package=self.package, command=command, port=self.port, ready=self.ready)}

    def provider_settings(self, profile: Profile) -> dict[str, str]:
        return {self.address_setting: f'"http://127.0.0.1:{recorder.PORT}"'} | profile.emulator_settings
