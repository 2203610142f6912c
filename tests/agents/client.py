"""The SDK's own client, for tests that are not asynchronous, and a report that the rules cannot settle."""

from contextlib import contextmanager

from anyio.from_thread import start_blocking_portal
from mcp import Client

from tests.builders import CONFLICT, local_file
from tests.reports import report

# Its configuration is not the one that failed.
UNSETTLED = report("local 2.2.2", local_file('content = "a"'), CONFLICT)
HIT = local_file('content = "a"', 'source = "b"', 'file_permission = "0600"')
MISS = local_file('content = "b"')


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
