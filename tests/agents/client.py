"""The SDK's own client, for tests that are not asynchronous, and a report that the rules cannot settle."""

from contextlib import contextmanager

from anyio.from_thread import start_blocking_portal
from mcp import Client

from tests.builders import resource
from tests.engine.test_proposals import CRASH, NO_CLASSES

UNSETTLED = CRASH  # it has no configuration, and no one argument sets it off
HIT = resource("random_string", *NO_CLASSES, 'keepers = { a = "b" }')
MISS = resource("random_string", "length = 8")


class Agent:
    def __init__(self, portal, client):
        self.portal, self.client, self.stages = portal, client, []

    def start(self, tool, **arguments):
        async def note(progress, total, message):
            self.stages.append(message)

        return self.portal.start_task_soon(lambda: self.client.call_tool(tool, arguments, progress_callback=note))

    def call(self, tool, **arguments):
        return self._text(tool, arguments, is_error=False)

    def refusal(self, tool, **arguments):
        return self._text(tool, arguments, is_error=True)

    def _text(self, tool, arguments, is_error):
        answer = self.start(tool, **arguments).result()
        [content] = answer.content
        assert answer.is_error == is_error, content.text
        return content.text


@contextmanager
def connected(server, **options):
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server, **options)) as client:
        yield Agent(portal, client)
