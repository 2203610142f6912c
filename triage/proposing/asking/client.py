"""One request to the model. Its libraries take seconds to import, so nothing imports this until a model is asked."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import urlsplit

import httpx2
from pydantic_ai import ModelMessage, ModelRequest, ModelResponse, TextPart, UserPromptPart
from pydantic_ai.direct import model_request
from pydantic_ai.exceptions import ModelContextWindowExceededError

from reproductions.engine.model.runner import Progress, silent
from reproductions.engine.network.client import explained, trust
from reproductions.engine.network.proxies import UnusableProxy, proxy_for
from triage.proposing.asking.answers import Answer, NoAnswer
from triage.proposing.asking.prompts import INSTRUCTIONS
from triage.proposing.asking.settings import Endpoint

if TYPE_CHECKING:
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.models.openai import OpenAIChatModel

T = TypeVar("T")
MOST_TOKENS = 8_000  # with those of its reasoning
_REMEDIES = {
    401: "Check TFREPRO_MODEL_KEY.",
    403: "Check TFREPRO_MODEL_KEY.",
    404: "Check the name in TFREPRO_MODEL, and TFREPRO_MODEL_URL.",
    429: "Its own rate limit or quota is used up.",
}


def ask(endpoint: Endpoint, turns: list[str], progress: Progress = silent) -> Answer:
    """Asks the model, which is offered no tool. The turns are alternately ours and its own. Raises NoAnswer."""
    messages: list[ModelMessage] = [
        ModelResponse([TextPart(text)])
        if number % 2
        else ModelRequest([UserPromptPart(text)], instructions=INSTRUCTIONS)
        for number, text in enumerate(turns)
    ]

    async def request(http: httpx2.AsyncClient) -> Answer:
        model = _model(endpoint, endpoint.model.name or only_one_of(await _names(endpoint, http)), http)
        response = await model_request(model, messages, model_settings={"max_tokens": MOST_TOKENS}, instrument=False)
        return Answer(response.text or "", response.usage.total_tokens)

    return _done(request, endpoint, progress)


def names_on_offer(endpoint: Endpoint) -> list[str]:
    """The models that the server offers, which costs nothing to ask. Raises NoAnswer."""
    return _done(lambda http: _names(endpoint, http), endpoint, silent)


def _done(work: Callable[[httpx2.AsyncClient], Awaitable[T]], endpoint: Endpoint, progress: Progress) -> T:
    """Does the work within one time limit for the whole, since a server can also answer a byte at a time."""

    async def within_the_limit() -> T:
        address = proxy_for(endpoint.url)
        proxy = address and httpx2.Proxy(address, ssl_context=trust() if address.startswith("https:") else None)
        async with httpx2.AsyncClient(verify=trust(), proxy=proxy or None, trust_env=False, timeout=None) as http:
            task = asyncio.ensure_future(work(http))
            for _ in range(endpoint.model.seconds):
                progress("Waiting for the model")
                if (await asyncio.wait([task], timeout=1))[0]:
                    return task.result()
            task.cancel()
        raise NoAnswer(f"The model gave no answer in {endpoint.model.seconds} s. TFREPRO_MODEL_SECONDS sets that.")

    try:
        return asyncio.run(within_the_limit())
    except NoAnswer:
        raise
    except UnusableProxy as error:
        raise NoAnswer(f"The model cannot be reached: {error}.") from None
    except Exception as error:  # the libraries raise all sorts on an answer that is not as they expect
        raise NoAnswer(_why(error, endpoint)) from None


def _why(error: Exception, endpoint: Endpoint) -> str:
    """The error in our own words, since the server's can quote the key or the report."""
    if isinstance(error, ModelContextWindowExceededError):
        return "The report is too long for the model. Give it a context of 16,000 tokens or more."
    if status := getattr(error, "status_code", 0):
        return f"The model's server answered with HTTP {status}. {_REMEDIES.get(status, '')}".strip()
    cause: BaseException | None = error
    while cause and not isinstance(cause, httpx2.TransportError):
        cause = cause.__cause__
    if isinstance(cause, httpx2.ConnectError | httpx2.ProxyError):
        said = explained(cause, proxy_for(endpoint.url))
        return f"The model's server at {urlsplit(endpoint.url).netloc} cannot be reached: {said}."
    if cause:
        return "The model's server broke off its answer."
    return f"The model's server gave no answer that {endpoint.model.protocol}'s API allows. Check TFREPRO_MODEL_URL."


def only_one_of(names: list[str]) -> str:
    if len(names) > 1:
        raise NoAnswer("The server has several models. Give TFREPRO_MODEL=openai:NAME and TFREPRO_MODEL_URL.")
    return names[0] if names else "default"


async def _names(endpoint: Endpoint, http: httpx2.AsyncClient) -> list[str]:
    """Empty, if the server does not list them."""
    client: Any = _model(endpoint, "any", http).client
    try:
        return [it.id for it in (await client.models.list()).data]
    except Exception as error:
        if getattr(error, "status_code", 0) in (404, 405, 501):
            return []
        raise


def _model(endpoint: Endpoint, name: str, http: httpx2.AsyncClient) -> "AnthropicModel | OpenAIChatModel":
    # With no key, a client would look for one of its own. With no retries, a call is one answer at most.
    options: dict[str, Any] = {"api_key": endpoint.key or "none", "base_url": endpoint.url, "max_retries": 0}
    if endpoint.model.protocol == "anthropic":
        from anthropic import AsyncAnthropic
        from pydantic_ai.models.anthropic import AnthropicModel
        from pydantic_ai.providers.anthropic import AnthropicProvider

        provider = AnthropicProvider(anthropic_client=AsyncAnthropic(http_client=http, **options))
        return AnthropicModel(name, provider=provider)
    from openai import AsyncOpenAI
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    return OpenAIChatModel(name, provider=OpenAIProvider(openai_client=AsyncOpenAI(http_client=http, **options)))
