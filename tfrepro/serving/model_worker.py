"""The one process that has the model's key. It runs no report, and nothing else waits while the model thinks."""

import logging
import time

from django.db import close_old_connections
from setproctitle import setproctitle

from reproductions.engine.host.config import chosen_cli
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.outages import is_outage
from reproductions.pulse import Pulse
from triage.proposing.asking.settings import chosen_endpoint
from triage.proposing.consulting import work

logger = logging.getLogger("tfrepro.serving.model_worker")  # its __name__ is __main__
LOOK_SECONDS = 3


def main() -> None:
    setproctitle("tfrepro: model worker")
    endpoint, pulse, last_fault = chosen_endpoint(), Pulse(), ""
    assert endpoint

    def beat(stage: str = "", done: int = 0, total: int = 0) -> None:
        pulse.beat()

    while True:
        try:
            beat()
            while work.do_next(endpoint, TerraformRunner(beat), chosen_cli()):
                beat()
            last_fault = ""
        except Exception as error:
            if repr(error) != last_fault:
                logger.warning("The model worker failed: %s", error, exc_info=not is_outage(error))
            last_fault = repr(error)
        close_old_connections()
        time.sleep(LOOK_SECONDS)


if __name__ == "__main__":
    main()
