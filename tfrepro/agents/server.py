"""The MCP server: the tools, what they may change, and how their errors are told."""

import inspect
from collections.abc import Awaitable, Callable
from importlib.metadata import version
from typing import Any

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import ValidationError

from reproductions.engine.model import stored
from reproductions.engine.model.errors import BadInput, Fault
from reproductions.engine.model.text import clean
from tfrepro.agents import skill
from tfrepro.agents.tools import Tools
from triage.proposing.untrusted import shortened, untrusted

_READS = ToolAnnotations(read_only_hint=True, open_world_hint=False)
_READS_STRANGERS = ToolAnnotations(read_only_hint=True, open_world_hint=True)
_RUNS = ToolAnnotations(read_only_hint=False, destructive_hint=False, idempotent_hint=False, open_world_hint=True)


class Server(MCPServer[None]):
    def __init__(self, tools: Tools) -> None:
        super().__init__("tfrepro", instructions=skill.instructions(), version=version("tfrepro"), log_level="WARNING")
        self._add(_READS_STRANGERS, tools.list_reports, tools.read_report)
        self._add(_READS, tools.look_up_schema, tools.list_releases)
        self._add(_RUNS, tools.try_scenario, tools.bisect, tools.minimize)

    def _add(self, annotations: ToolAnnotations, *tools: Callable[..., Awaitable[str]]) -> None:
        for tool in tools:
            self.add_tool(tool, description=inspect.getdoc(tool), annotations=annotations, structured_output=False)

    async def call_tool(self, name: str, arguments: dict[str, Any], *rest: Any, **options: Any) -> Any:
        """The SDK would pass over a misspelt argument, and hide the cause of an error that is not its own."""
        for tool in await self.list_tools():
            if tool.name == name and (unknown := set(arguments) - set(taken := tool.input_schema["properties"])):
                raise ToolError(f"{name} has no argument {min(unknown)[:40]!r}. It takes: {', '.join(taken)}.")
        try:
            return await super().call_tool(name, arguments, *rest, **options)
        except ToolError as error:
            match error.__cause__:
                case BadInput() as cause:
                    raise ToolError(shortened(clean(str(cause)), 2_000)) from None
                case ValidationError() as cause if type(error) is ToolError:
                    raise ToolError(f"The arguments are wrong at {stored.first_fault(cause)}.") from None
                case Fault() | OSError() as cause:
                    raise ToolError(f"tfrepro failed, which is no verdict.\n{untrusted(str(cause), 2_000)}") from None
            raise
