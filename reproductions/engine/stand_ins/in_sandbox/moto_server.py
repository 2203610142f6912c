"""moto, on the sandbox's loopback."""

import os
from typing import Any

from reproductions.engine.stand_ins.in_sandbox.recorder import PORT, Recorder


def start(patience: float, setup: dict[str, str], folders: dict[str, str]) -> Recorder:
    os.environ |= {"HOME": "/tmp", "MOTO_IAM_LOAD_MANAGED_POLICIES": "true", "MOTO_ALLOW_NONEXISTENT_REGION": "true"}
    from moto.moto_api._internal.models import moto_api_backend
    from moto.moto_server.werkzeug_app import DomainDispatcherApplication, create_backend_app

    moto = DomainDispatcherApplication(create_backend_app)

    def application(environ: dict[str, Any], start_response: Any) -> Any:
        environ["HTTP_HOST"] = f"127.0.0.1:{PORT}"  # so that the URLs which moto gives out lead back to it
        return moto(environ, start_response)

    return Recorder(application, patience, moto_api_backend.reset).listen()
