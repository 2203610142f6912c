"""What the reporter did, from all the lines of the opening post, and which lines that leaves not understood."""

import re
from dataclasses import dataclass, field, replace

from reproductions.engine.model.claim import Cue, Event, Symptom, SymptomKind
from reproductions.engine.model.profile import known
from reproductions.engine.model.scenario import Fixture
from triage.reading import artefacts, words
from triage.reading.diffs import diff_in_words, without_symptoms
from triage.reading.lines import MOST_LINES, TRIED_ROLE
from triage.reading.passage import Found, Passage
from triage.reading.set_aside import denied_sorts, has_a_denial
from triage.reading.steps import among, events_in
from triage.reading.versions import SERIES, without_cli

MOST_EVENTS = 12
_RUNS = re.compile(r"(?i)\b(?:(?P<apply>appl(?:y|ied|ying)|creat(?:e|ed))|(?P<plan>plan))\b(?![.-]\w)")
_HARMLESS_FLAGS = re.compile(
    r"(?<!\S)--?(?:auto-approve|upgrade|no-color|input=\w+|out[= ]\S+|detailed-exitcode|json|raw|backend=\w+|destroy)\b"
    r"|\bTF_LOG\w*=\S+|(?:terraform|tofu) (?:output|show|state (?:show|list))\b[^`,&]*"
    r"|^`?(?:terraform|tofu) -{0,2}v(?:ersion)?`?$"
)
_FLAG = re.compile(r"(?:terraform|tofu) \w+(?: [^\s`]+)* --?[a-z]")
_LOOKS = re.compile(r"(?i)\b(?:see|observe|not(?:e|ice)|look|check|shows?)\b")
_OF_A_STATE = re.compile(r"(?i)\bstate\b|\b(?:created|written|applied|provisioned|made|generated)\b")
_OF_THE_STEPS = re.compile(r"(?i)\bsteps? \d|^\W*(?:edit|update|correction)\W{0,3}:")
_AGAIN = re.compile(
    r"(?i)\b(?:twice|still|keeps|(?:replaced|created) (?:\w+ )?again|after (?:\w+ ){0,3}appl"
    r"|(?:second|every|each|following|later) (?:time|plan|appl|run))"
)
_NOT_AS_PASTED = re.compile(
    r"(?i)\b(?:minus|except|apart from|without the|really|in reality|ours has|(?:not|n['’]t) have)\b"
)
_CONDITION = re.compile(r"(?i)\b(?:after|when\w*|once|if)\b([^,]*)")
_PLATFORM = re.compile(r"^on (?:linux|darwin)_(?:amd|arm)64$")  # as `terraform version` prints it
_ADDRESSES_AND_NUMBERS = re.compile(
    r"(?<!\S)(?:https://(?:www\.terraform\.io|developer\.hashicorp\.com)|registry\.|hashicorp)[\w./-]+"
    r"|\bprovider[. ][\w./-]+(?= v\d)|\bv?\d[\w.+-]*"
)
_IGNORED_ROLES = ("references", "versions", "request", "resources")


@dataclass
class Story:
    events: list[tuple[Event, Passage]] = field(default_factory=list)
    tampering: list[tuple[Fixture, Passage]] = field(default_factory=list)
    unread: list[Passage] = field(default_factory=list)  # see Claim
    unexplained: list[Passage] = field(default_factory=list)
    cues: list[Cue] = field(default_factory=list)
    state_from: Found | None = None


@dataclass(frozen=True)
class StoryReader:
    symptom: Symptom | None
    source: str  # of the provider, as in hashicorp/random
    version: str | None
    state_from: Found | None  # the earlier release that the thread names
    arguments: frozenset[str]  # the names of those in its configuration
    names: frozenset[str]  # the words of its resource types and labels
    shown: frozenset[str]  # and all those of its configuration and output

    def read(self, lines: list[Passage], stated: list[Event]) -> Story:
        """The story in the reporter's lines. The stated events are those that the configuration itself has."""
        lines = self._with_afterthoughts(lines)
        denied = {sort: line for line in lines for sort in denied_sorts(line.text)}
        if self._kind == SymptomKind.MISSING_DIFF:
            denied.pop("edit", None)  # there, "nothing changed" is the symptom
        told = {index: self._events_in(line) for index, line in enumerate(lines)}
        story = Story([(event, lines[0]) for event in stated], artefacts.tampering_in(lines))
        story.state_from = None if "upgrade" in denied else self.state_from
        created, is_complete = self._read_the_order(story, lines, told)
        for index, line in enumerate(lines):
            story.events += [(it, line) for it in told[index] if self._is_a_trigger(it, line, is_complete, denied)]
        for index, line in enumerate(lines):
            kept = [event for event, own in story.events if own == line]
            is_contradicted = any(event.is_listed and event.sort in denied for event in told[index])
            if is_contradicted or self._is_unread(line, kept, story, is_setup=index <= created):
                story.unread.append(line)
        story.events = sorted(dict(story.events).items(), key=lambda pair: not pair[0].is_listed)
        story.unread += [line for _, line in story.events[MOST_EVENTS:]] + lines[MOST_LINES:]
        del story.events[MOST_EVENTS:]
        self._add_implied_edit(story, lines, "edit" in denied)
        is_replaced = self._kind == SymptomKind.FORCED_REPLACEMENT and any(event.is_edit for event, _ in story.events)
        if is_replaced and any(_AGAIN.search(line.text) for line in lines if line.role not in _IGNORED_ROLES):
            story.cues += [] if self._is_marked else [Cue.EDIT_APPLIED]  # the first replacement may be the right one
        unread = set(story.unread)
        others = [(line, told[index]) for index, line in enumerate(lines) if line not in unread]
        story.unexplained = [line for line, events in others if self._tells_more(line, events, story)]
        self._doubt_unlisted_steps(story)
        return story

    def _doubt_unlisted_steps(self, story: Story) -> None:
        """Counts the lines that put an unlisted step in doubt as not understood.

        A step outside the reporter's list may be somebody else's, or be taken back by a sentence nearby.
        """
        if not self._is_a_wrong_plan or story.tampering or any(event.is_listed for event, _ in story.events):
            return
        # The engine holds an edit to its words. An earlier release or an import has only the sentences around it.
        own = [line for event, line in story.events if not event.is_edit]
        for line in list(story.unexplained):
            is_denial = story.events and has_a_denial(line.text) and not denied_sorts(line.text)
            if line in own or (
                line.role not in ("title", "expected", "versions") and (own or story.state_from or is_denial)
            ):
                story.unexplained.remove(line)
                story.unread.append(line)

    @property
    def _provider(self) -> str:
        return self.source.rpartition("/")[2]

    @property
    def _writes_files(self) -> bool:
        return any(it.source == self.source and it.files and not it.needs_api for it in known().values())

    @property
    def _kind(self) -> SymptomKind | None:
        return self.symptom.kind if self.symptom else None

    @property
    def _is_a_wrong_plan(self) -> bool:
        return bool(self.symptom and not self.symptom.is_failure)

    @property
    def _is_marked(self) -> bool:
        """Whether a pasted plan marks an attribute."""
        return bool(self.symptom and any(it.forced_by or it.differences for it in self.symptom.changes))

    def _with_afterthoughts(self, lines: list[Passage]) -> list[Passage]:
        """The lines, with the steps that come after the wrong plan was seen marked as tried."""
        listed = [line for line in lines if line.role == "steps"]
        is_unwanted = self._is_a_wrong_plan and self._kind != SymptomKind.MISSING_DIFF
        seen = (at for at, line in enumerate(listed) if is_unwanted and diff_in_words(line.text) == self._kind)
        later = listed[next(seen, len(listed)) + 1 :]
        return [replace(it, role=TRIED_ROLE) if it in later and events_in(it.text) else it for it in lines]

    def _events_in(self, line: Passage) -> list[Event]:
        if line.post or line.role in (*_IGNORED_ROLES, TRIED_ROLE, "workaround", "remark") or line.text.startswith(">"):
            return []
        events = [among(self.arguments, it) for it in events_in(line.text, line.role, self._provider, self.version)]
        names_the_state = self.state_from and self.state_from.value in line.text and _OF_A_STATE.search(line.text)
        if names_the_state and not any(event.kind == "upgrade" for event in events):
            events.append(Event("upgrade", line.text, is_listed=line.role == "steps"))
        return events

    def _read_the_order(self, story: Story, lines: list[Passage], told: dict[int, list[Event]]) -> tuple[int, bool]:
        """The index of the step that creates the resource, and whether the steps go on from there to a second run."""
        order: list[tuple[int, int, str | Event]] = []
        for index, line in ((index, line) for index, line in enumerate(lines) if line.role == "steps"):
            is_a_remark = _LOOKS.match(line.text) or diff_in_words(line.text.partition(",")[0])
            order += [(index, run.start(), run.lastgroup or "") for run in _RUNS.finditer(line.text) if not is_a_remark]
            order += [(index, line.text.find(it.quote) + len(it.quote) // 2, it) for it in told[index] if it.is_edit]
            order += [(index, -1, it) for it in told[index] if not it.is_edit]
        done = [(index, what) for index, _, what in sorted(order, key=lambda it: it[:2])]
        if (first := next((at for at, (_, what) in enumerate(done) if what == "apply"), None)) is None:
            return -1, False
        early = [(index, it) for index, it in done[:first] if isinstance(it, Event)]
        later = done[first + 1 :]
        # In "add the block, apply, remove it", the first is only how the resource came to be.
        if any(isinstance(it, Event) and it.is_edit for _, it in later):
            for index, event in (pair for pair in early if pair[1].is_edit):
                told[index].remove(event)
        elif early and not all(event.kind == "add" and later for _, event in early):
            later = done  # the apply is of a change to what was there already
            first = -1
        if first >= 0 and (later or not self._is_a_wrong_plan):  # or else that one apply met a state
            story.cues.append(Cue.FROM_SCRATCH)
        if self._is_a_wrong_plan and later and isinstance(end := later[-1][1], Event) and end.kind == "destroy":
            told[later.pop()[0]].remove(end)  # tidying up
        last = max((at for at, (_, it) in enumerate(later) if isinstance(it, Event)), default=len(later))
        runs = later[last + 1 :]
        if runs[1:] and runs[0][1] == "apply" and self._is_a_wrong_plan:
            story.cues.append(Cue.EDIT_APPLIED)
        return (done[first][0], any(isinstance(it, str) for _, it in later)) if first >= 0 else (-1, False)

    def _is_a_trigger(self, event: Event, line: Passage, is_complete: bool, denied: dict[str, Passage]) -> bool:
        """Whether the event is to be run.

        Healthy providers show a wrong plan after many steps, so for one, only the reporter's own list is trusted.
        """
        if event.sort in denied:
            return event.is_listed and event.is_edit
        if event.is_listed or not self._is_a_wrong_plan:
            return True
        if event.kind in ("import", "upgrade"):
            return self._is_marked or not is_complete
        if self._is_marked and line.role in ("title", "configuration"):
            return True
        return not is_complete and line.role != "aside" and (line.role != "expected" or self._is_marked)

    def _add_implied_edit(self, story: Story, lines: list[Passage], is_denied: bool) -> None:
        """Adds an edit if the reporter pastes a replacement, and expects an update in place."""
        wishes = (
            it for it in lines if it.role == "expected" and re.search(r"(?i)\bin.place|updated? without", it.text)
        )
        if self._is_marked and not (story.events or is_denied) and (wish := next(wishes, None)):
            story.events.append((Event("change", wish.text), wish))

    def _is_unread(self, line: Passage, events: list[Event], story: Story, is_setup: bool) -> bool:
        """Whether the line could change what the steps show, and was not understood."""
        if line.post:
            return bool(_OF_THE_STEPS.search(line.text)) or _tells_otherwise(line.text, story)
        if line.role != "steps":
            is_of_an_argument = not self.arguments.isdisjoint(re.findall(r"\w+", line.text))
            is_otherwise = is_of_an_argument and line.role != "expected" and _NOT_AS_PASTED.search(line.text)
            return bool(is_otherwise or _OF_THE_STEPS.search(line.text))
        text = self._rest_of(line, story)
        if _FLAG.search(text):
            return True
        if events:  # the engine holds an edit to its details, and these to theirs
            rest = (word for event in events if event.kind in ("import", "upgrade") for word in event.details)
            return bool(words.left_over(" ".join(rest), self.shown | words.OF_THE_PAST | words.known("init")))
        allowed = words.PLAIN | words.ROUTINE | self.names
        if _LOOKS.search(text) or diff_in_words(line.text):
            text, allowed = re.sub(r"`\w+`", "", text), allowed | self.shown | words.OF_A_SYMPTOM | words.OF_A_COMPLAINT
        if is_setup:
            edited = (word for event, _ in story.events if event.is_listed for word in event.details)
            allowed |= self.shown | words.OF_A_STEP | words.known(*edited)
        return bool(words.left_over(text, allowed))

    def _tells_more(self, line: Passage, told: list[Event], story: Story) -> bool:
        if self._writes_files and re.search(r"(?i)darwin|mac ?os", line.text):
            return True  # its file system differs from the sandbox's
        if line.role == "versions":  # as "a patched fork" or "Windows" does
            rest = _ADDRESSES_AND_NUMBERS.sub("", self._rest_of(line, story))
            return bool(words.left_over(rest, words.PLAIN | words.OF_VERSIONS | words.OF_THE_PAST | self.names))
        if line.role in _IGNORED_ROLES:
            return False
        allowed = words.PLAIN | words.ROUTINE | words.OF_A_COMPLAINT
        allowed |= words.OF_A_SYMPTOM if self._is_a_wrong_plan else frozenset()  # beside an error, those are steps
        events, text = [event for event, own in story.events if own == line], self._rest_of(line, story)
        if not events and all(any(_restates(it, kept) for kept, _ in story.events) for it in told):
            events = told
        may_be_upgraded = story.state_from and Cue.FROM_SCRATCH not in story.cues
        if may_be_upgraded or any(event.kind == "upgrade" for event, _ in story.events):
            allowed |= words.OF_THE_PAST
        if events:
            # A listed edit can name what the configuration lacks. The engine finds that in the schema, or has a doubt.
            edits = (event for event, _ in story.events if event.is_listed and event.is_edit)
            allowed |= words.known(*(it.name for event in edits for it in event.mentions if it.is_code))
            return bool(words.left_over(" ".join(word for it in events for word in it.details), allowed | self.shown))
        if line.role == "expected" and story.events:
            allowed |= words.known("change")
        conditions = " ".join(_CONDITION.findall(text))
        if words.left_over(conditions, words.PLAIN | words.ROUTINE | self.names):
            return True
        # A step that names an argument may give it another value than the configuration does.
        is_a_step = line.role == "steps" and not (_LOOKS.search(text) or diff_in_words(line.text))
        return bool(words.left_over(text, allowed | (self.names if is_a_step else self.shown)))

    def _rest_of(self, line: Passage, story: Story) -> str:
        """The line without what has been read already: commands, the versions that are run, and the symptom."""
        text = artefacts.without_commands(line.text, [file for file, _ in story.tampering])
        own = (self.version, story.state_from and story.state_from.value)
        text = re.sub(SERIES, lambda found: "" if found[1] in own else found[0], without_cli(text))
        address = rf"(?<![\w./-])(?:registry\.\w+\.\w+/)?{re.escape(self.source)}(?![\w/-])"
        text = _PLATFORM.sub("", re.sub(address, "", text))
        return without_symptoms(_HARMLESS_FLAGS.sub("", text))


def _restates(event: Event, step: Event) -> bool:
    """Whether the event says nothing that the step does not, as a title often does."""
    is_alike = event.sort == step.sort and event.kind in (step.kind, "change") and event.quantity in (step.quantity, "")
    values = event.old in (step.old, None) and event.new in (step.new, None)
    return is_alike and values and set(event.details) <= set(step.details)


def _tells_otherwise(comment: str, story: Story) -> bool:
    """Whether the reporter denies something of their own, or tells of an edit that the opening post does not."""
    told = {mention.name for event, _ in story.events for mention in event.mentions if mention.is_code}
    is_new = any(told.isdisjoint(it.name for it in event.mentions) for event in events_in(comment, "description"))
    return is_new or (has_a_denial(comment) and bool(re.search(r"(?i)\b(?:I|we|our|my|nobody)\b", comment)))
