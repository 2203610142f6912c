"""One pass over a log's entries, which gives its Recording."""

import re
from collections.abc import Callable, Iterable
from typing import IO

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.recording import Exchange, Recording
from reproductions.engine.secrets.masks import as_log_mask
from reproductions.engine.terraform.console_margins import LOG_LINE
from triage.reading.logs import advice
from triage.reading.logs.commands import Notes
from triage.reading.logs.entries import MOST_PROVIDERS, Entry, entries_in, is_start, name_of_plugin
from triage.reading.logs.formats import message_in
from triage.reading.logs.kept import Kept
from triage.reading.logs.leaks import PATH_OF_A_SECRET
from triage.reading.logs.lines import lines_in
from triage.reading.logs.masks import LogMasks
from triage.reading.logs.messages import Message
from triage.reading.logs.pairing import Pair, Pairing
from triage.reading.logs.unprefixed import UNNAMED
from triage.reading.secrets import MASK

MOST_COMMANDS = 20
_RELEASE = re.compile(r"([a-z0-9-]+)_v(\d+\.\d+\.\d+(?:-[a-z0-9.]+)?)")
_STARTED = re.compile(r"starting plugin: path=.{0,500}?terraform-provider-([\w.-]{1,100})")
_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")


def recording_in(stream: IO[bytes]) -> Recording:
    """Reads a whole log. Raises BadInput for what is no log, or has no HTTP."""
    return _recording_of(lines_in(stream))


def _recording_of(lines: Iterable[str]) -> Recording:
    reader = _Reader()
    for entry in entries_in(lines):
        reader.add(entry)
    return reader.recording()


def pasted_recording(posts: Iterable[str]) -> Recording | None:
    """Reads the post with the most whole exchanges, and the latest of equals. The posts are already masked."""
    best, most = None, 1
    for post in posts:
        if not LOG_LINE.search(post) and '"@level"' not in post:
            continue
        text = MASK.sub(lambda it: as_log_mask(it[0]), post)
        try:
            recording = _recording_of(re.sub(r"(?m)^ {0,3}```.*", "", text).removesuffix("\n").split("\n"))
        except BadInput:
            continue
        if (whole := sum(map(_is_as_logged, recording.exchanges))) >= most:
            best, most = recording, whole
    return best


def _is_as_logged(exchange: Exchange) -> bool:
    return bool(exchange.status and (exchange.omitted or not exchange.is_response_cut))


class _Reader:
    def __init__(self) -> None:
        self.kept, self.pairing = Kept(), Pairing(0)
        self.notes = {0: Notes()}  # by the command's number
        self.has_traffic = False  # the current command
        self.levels: set[str] = set()
        self.plugins: dict[str, None] = {}

    def add(self, entry: Entry) -> None:
        if not entry.plugin and is_start(entry):
            self._next_command()
        self.notes[self.pairing.command].add(entry)
        if not entry.level:
            return
        self.levels.add(entry.level)
        started = None if entry.plugin else _STARTED.search(entry.text, 0, 700)
        if (plugin := started[1] if started else entry.plugin) and len(self.plugins) < MOST_PROVIDERS:
            self.plugins[plugin] = None
        if not entry.plugin or not (message := message_in(entry)):
            return
        if message.kind == "request":
            self.has_traffic = True
            self.kept.add(self.pairing.request(message, entry))
        else:
            self._count(self.pairing.response(message, entry))

    def _count(self, answered: list[Pair]) -> None:
        for pair in answered:
            self.kept.update(pair)

    def _next_command(self) -> None:
        self._count(self.pairing.finish())
        number = self.pairing.command
        if not self.has_traffic and not self.notes[number].action:  # such as init
            del self.notes[number]
        if len(self.notes) >= MOST_COMMANDS:
            del self.notes[min(self.notes)]
        self.notes[number + 1], self.pairing, self.has_traffic = Notes(), Pairing(number + 1), False

    def recording(self) -> Recording:
        self._next_command()
        del self.notes[self.pairing.command]
        if not self.levels:
            raise advice.not_a_log()
        names = {name_of_plugin(it) for it in self.plugins} - {UNNAMED}
        # Beside a provider's calls, those with no prefix are the backend's, in a log that has lost its start.
        everything = [it for it in self.kept.pairs if it.provider != UNNAMED] or self.kept.pairs
        if not (pairs := [it for it in everything if it.command in self.notes]):
            raise advice.no_traffic(self.levels, names)
        masked = _masking(pairs, self.notes.values())
        numbers = list(self.notes)
        return Recording(
            tuple(_exchange(pair, numbers.index(pair.command), masked, len(names) > 1) for pair in pairs),
            tuple(notes.command(masked) for notes in self.notes.values()),
            {found[1]: found[2].removesuffix(".exe") for found in map(_RELEASE.match, self.plugins) if found},
            self.kept.left_out + len(everything) - len(pairs),
        )


def _masking(pairs: list[Pair], notes: Iterable[Notes]) -> Callable[[str], str]:
    """Learns the secrets of all texts first, since one may show a secret that only a later one gives away."""
    messages = [it for pair in pairs for it in (pair.request, pair.response) if it]
    texts = [text for it in messages for text in (it.url, it.body, *it.headers.values())]
    texts += [text for it in notes for text in it.texts]
    masks = LogMasks()
    for text in texts:
        masks.reserve(text)
    hidden = {text: masks.hide(text) for text in dict.fromkeys(texts)}
    for pair in pairs:
        if path := PATH_OF_A_SECRET.search(pair.request.url):
            line = f"{pair.request.method} {path[0]} \n"
            for body in (it.body for it in (pair.request, pair.response) if it):
                hidden[body] = masks.hide(line + body).partition("\n")[2]
    return lambda text: _UNSTORABLE.sub("\ufffd", masks.chase(hidden[text] if text in hidden else masks.hide(text)))


def _exchange(pair: Pair, command: int, masked: Callable[[str], str], is_shared: bool) -> Exchange:
    request, response = pair.request, pair.response or Message("response")
    return Exchange(
        method=masked(request.method[:20]),
        url=masked(request.url),
        status=response.status,
        request_headers={name: masked(value) for name, value in request.headers.items()},
        request_body=_body(request, masked),
        response_headers={name: masked(value) for name, value in response.headers.items()},
        response_body=_body(response, masked),
        operation=re.sub(r"[^\w.-]", "", request.operation[:200]),
        resource=re.sub(r"[^\w.-]", "", request.resource[:200]),
        line=pair.line,
        milliseconds=response.milliseconds,
        command=command,
        is_guessed=pair.is_guessed,
        is_request_cut=request.is_cut,
        is_response_cut=response.is_cut,
        omitted=response.omitted if response.is_cut else request.omitted,
        provider=re.sub(r"[^\w.-]", "", pair.provider) if is_shared and pair.provider != UNNAMED else "",
    )


def _body(message: Message, masked: Callable[[str], str]) -> str:
    """Returns the masked body, or "" for binary data, which a log garbles and in which no secret could be found."""
    return "" if message.omitted == "binary" else masked(message.body)
