"""How soon a provider is stopped that retries a call which can never succeed. Exits with 1 if a target is missed.

Each side is one apply against the emulator. It takes about two minutes, most of them on the side that waits.
"""

import os
import sys
import time

from reproductions.engine.host.config import Limits
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.model.scenario import FIRST, Scenario, Step
from reproductions.engine.model.toolchain import Toolchain

os.environ.update(TFREPRO_SOURCES="conda-forge", TFREPRO_GITHUB_API="http://127.0.0.1:9")
MOST_RATIO = 0.5
HOPELESS = """
resource "aws_lambda_permission" "it" {
  function_name = "absent"
  action        = "lambda:InvokeFunction"
  principal     = "sns.amazonaws.com"
}
"""
# The provider asks for its attributes again and again, until they have stayed the same for long enough.
SLOW = 'resource "aws_sqs_queue" "it" {\n  name = "jobs"\n}\n'


def applied(configuration, limits):
    with TerraformRunner(limits=limits, cache=None) as runner:
        newest = runner.releases("terraform", "terraform")[-1].version
        toolchain = Toolchain("terraform", newest, "hashicorp/aws", "3.74.1")
        runner.schema(toolchain)
        started = time.monotonic()
        step = runner.run(Scenario({FIRST: configuration}, (Step("apply"),), emulated=True), toolchain).last
        return step, time.monotonic() - started


def main():
    noticed, soon = applied(HOPELESS, Limits())
    _, late = applied(HOPELESS, Limits(tries=sys.maxsize))
    slow, seconds = applied(SLOW, Limits())
    print(f"Noticed from its calls: {soon:.0f} s, at {noticed.stall}")
    print(f"Waited out: {late:.0f} s")
    print(f"Ratio: {soon / late:.2f} (at most {MOST_RATIO})")
    print(f"A slow, healthy creation: {'stopped' if slow.stalled else 'left alone'}, {seconds:.0f} s")
    return int(not noticed.stall or soon / late > MOST_RATIO or slow.exit_status != 0)


if __name__ == "__main__":
    sys.exit(main())
