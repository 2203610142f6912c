"""A provider that stays up, behind a gRPC server that trims its schema. The guest imports this."""

import subprocess
import threading
from collections import deque
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

import grpc

if TYPE_CHECKING:
    from reproductions.engine.host import trimming
else:
    import trimming

SOCKET = "/tmp/pass-through"
# The plugin protocol's handshake. Given no client certificate, a provider serves without TLS.
_HANDSHAKE = {
    "TF_PLUGIN_MAGIC_COOKIE": "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
    "PLUGIN_PROTOCOL_VERSIONS": "5,6",
}
_ANY_SIZE = [("grpc.max_receive_message_length", -1), ("grpc.max_send_message_length", -1)]
# The answer depends on the request alone, and a provider with hundreds of settings takes seconds over it.
_ASKED_ONCE = ("PrepareProviderConfig", "ValidateProviderConfig")
_CALLS_AT_ONCE = 16  # Terraform makes up to 10


class PassThrough(grpc.GenericRpcHandler):
    def __init__(self, binary: str, environment: dict[str, str]) -> None:
        """Raises ValueError if the binary does not answer as a provider does."""
        nowhere = subprocess.DEVNULL
        self.provider = subprocess.Popen(
            [binary], env=environment | _HANDSHAKE, stdin=nowhere, stdout=subprocess.PIPE, stderr=nowhere, text=True
        )
        assert self.provider.stdout
        _, protocol, _, self.address, *_ = self.provider.stdout.readline().split("|")
        self.protocol = int(protocol)
        self.names: Collection[str] = ()  # of the types to keep
        self._schemas: dict[str, trimming.Reply] = {}
        self._answers: dict[bytes, bytes] = {}
        self._channel = grpc.insecure_channel(f"unix:{self.address}", _ANY_SIZE)
        self._server = grpc.server(ThreadPoolExecutor(_CALLS_AT_ONCE), [self], options=_ANY_SIZE)
        self._server.add_insecure_port(f"unix:{SOCKET}")
        self._server.start()
        threading.Thread(target=self._discard_output, daemon=True).start()

    @property
    def files(self) -> list[str]:
        return [SOCKET, self.address]

    @property
    def attachment(self) -> dict[str, Any]:
        """The provider's entry in TF_REATTACH_PROVIDERS. "Test" keeps Terraform from stopping it."""
        address = {"Network": "unix", "String": SOCKET}
        return {
            "Protocol": "grpc",
            "ProtocolVersion": self.protocol,
            "Pid": self.provider.pid,
            "Test": True,
            "Addr": address,
        }

    def service(self, handler_call_details: grpc.HandlerCallDetails) -> "grpc.RpcMethodHandler[bytes, bytes] | None":
        """The handler for a provider's method. Terraform does without the plugin system's own services."""
        method = handler_call_details.method
        is_the_providers = method.startswith("/tfplugin")
        return grpc.unary_unary_rpc_method_handler(partial(self._answer, method)) if is_the_providers else None

    def _answer(self, method: str, request: bytes, context: grpc.ServicerContext) -> bytes:
        name = method.rpartition("/")[2]
        call: grpc.UnaryUnaryMultiCallable[bytes, bytes] = self._channel.unary_unary(method, bytes, bytes)
        try:
            if name in _ASKED_ONCE:
                if request not in self._answers:
                    self._answers[request] = call(request)
                return self._answers[request]
            if name not in trimming.MAPS:
                return call(request)
            if name not in self._schemas:
                self._schemas[name] = trimming.Reply(name, call(request))
            return self._schemas[name].trimmed(self.names)
        except grpc.RpcError as error:
            context.abort(error.code(), error.details() or "")

    def _discard_output(self) -> None:
        """A provider that prints would block once nobody reads this stream."""
        stream: grpc.UnaryStreamMultiCallable[bytes, bytes]
        stream = self._channel.unary_stream("/plugin.GRPCStdio/StreamStdio", bytes, bytes)
        with suppress(grpc.RpcError):
            deque(stream(b""), maxlen=0)
