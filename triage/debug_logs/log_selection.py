"""Chooses which of an issue's logs it is replayed from, and reads the thread with that."""

from dataclasses import dataclass, field, replace

from reproductions import recordings
from reproductions.engine.model.recording import Recording
from reproductions.models import StoredRecording
from triage.debug_logs import logs
from triage.models import Issue, Log, Traffic
from triage.reading import foreign
from triage.reading.linked import Texts, is_a_log_pasted_after, joined, links_in, log_text, one_recording
from triage.reading.logs import culprit
from triage.reading.passage import LOG, Passage
from triage.reading.report import Given, Report, leaks_in, provider_of, read
from triage.reading.snippets import Kind
from triage.reading.thread import Thread, log_ends

_OUTPUT = (Kind.ERROR, Kind.PANIC, Kind.PLAN)
_EXCERPT = "The pasted log has no whole request with its answer, so it cannot be replayed."


@dataclass(frozen=True)
class Source:
    """The logs of one upload or one post. With none, it is what the reporter pasted."""

    words: str = "pasted in the thread"
    logs: list[Log] = field(default_factory=list)
    is_anothers: bool = False
    post: int = 0

    @property
    def in_order(self) -> list[Log]:
        """The logs by their own clocks where all have one, and otherwise as they were given."""
        distinct = list({it.recording_id: it for it in self.logs}.values())[-logs.MOST_TOGETHER :]
        return sorted(distinct, key=lambda it: it.began) if all(it.began for it in distinct) else distinct


@dataclass(frozen=True)
class Reading:
    report: Report
    source: Source
    recording: StoredRecording | None
    culprit: tuple[int, str] | None


def read_with_logs(issue: Issue, thread: Thread, given: Given) -> Reading:
    """Reads the thread with its best log: an upload, else the reporter's newest, else someone else's."""
    kept = list(issue.logs.select_related("attachment", "uploaded_by").defer("attachment__log"))
    fetched = issue.attachments.exclude(configuration="", log="")
    whole, texts = joined(thread, {it.url: (it.configuration, it.log) for it in fetched})
    public = replace(whole, log=log_text(issue.author, texts))
    everything = replace(
        whole, log=log_ends("\n".join([public.log, *(it.ends for it in kept if not it.attachment_id)]))
    )
    set_aside: list[str] = []
    if (kept or texts) and (provider := provider_of(everything, given)):
        kept, texts, set_aside = _of_the_provider(provider, kept, texts)
    linked, whole = _linked(issue, thread, kept), replace(whole, log=log_text(issue.author, texts))
    if source := _uploaded(kept):
        whole = replace(whole, log=log_ends("\n".join([whole.log, *(it.ends for it in source.in_order)]).strip("\n")))
    elif own := [it for it in linked if not it.is_anothers]:
        source = Source() if is_a_log_pasted_after(thread, own[-1].post) else own[-1]
    report = read(replace(whole, recording=_joined(source)), given)
    if not report.claim.recording and linked:
        report = read(replace(whole, recording=_joined(source := linked[-1])), given)
    # What is in an upload has not leaked, and what is in a link that is set aside has.
    leaks = [it for it in report.leaks if it.post != LOG] + leaks_in(Passage(public.log, LOG))
    report = replace(report, leaks=leaks, log_fault=" ".join(filter(None, [*set_aside, report.set_aside])))
    if kept:  # the calls stand for the log's own text, which is of bodies and is masked less surely
        report = replace(report, snippets=[it for it in report.snippets if it.post != LOG or it.kind in _OUTPUT])
    if not (recording := report.claim.recording):
        own_posts = {number for number, post in enumerate(thread.posts) if post.author == issue.author}
        is_pasted = any(it.kind == Kind.LOG and it.post in own_posts for it in report.snippets)
        return Reading(replace(report, log_fault=report.log_fault or _EXCERPT * is_pasted), Source(), None, None)
    return Reading(report, source or Source(), recordings.packed(recording), culprit(recording, report.claim.symptom))


def _of_the_provider(provider: str, kept: list[Log], texts: Texts) -> tuple[list[Log], Texts, list[str]]:
    """The logs and texts that this provider wrote to, and a sentence on each that is set aside."""
    of_logs = {it: foreign.why_anothers(it.ends, recordings.load(it.recording_id), provider) for it in kept}
    of_texts = {it: foreign.why_anothers(it[1], None, provider) for it in texts}
    whys = [("A linked" if it.attachment_id else "An uploaded", why) for it, why in of_logs.items()]
    whys += [("A linked", why) for why in of_texts.values()]
    said = list(dict.fromkeys(f"{which} log is set aside: {why}." for which, why in whys if why))
    return [it for it in kept if not of_logs[it]], [it for it in texts if not of_texts[it]], said


def _uploaded(kept: list[Log]) -> Source | None:
    if not (uploads := [it for it in kept if not it.attachment_id]):
        return None
    newest = uploads[-1]
    together = [it for it in uploads if it.created_at == newest.created_at]
    return Source(f"uploaded by {newest.uploaded_by or 'a former user'}", together)


def _linked(issue: Issue, thread: Thread, kept: list[Log]) -> list[Source]:
    """The linked logs by the post that first gave each link, oldest first."""
    left, sources = [it for it in kept if it.attachment], []
    for number, post in enumerate(thread.posts if left else ()):
        urls = dict.fromkeys(url for url, _ in links_in(post))
        if own := [it for url in urls for it in left if it.attachment and it.attachment.url == url]:
            left = [it for it in left if it not in own]
            sources.append(Source(f"linked by {post.author}", own, post.author != issue.author, number))
    return sources


def _joined(source: Source | None) -> Recording | None:
    if not (source and source.logs):
        return None
    return one_recording((recordings.load(it.recording_id), it.lines) for it in source.in_order)


def store(issue: Issue, reading: Reading) -> str | None:
    """Stores which log is in use, and returns its recording's digest. Call it in a transaction."""
    if not (reading.recording or reading.report.log_fault):
        Traffic.objects.filter(issue=issue).delete()
        return None
    index, why = reading.culprit or (None, "")
    fields = {
        "recording_id": (digest := recordings.keep(reading.recording) if reading.recording else None),
        "logs": [it.pk for it in reading.source.in_order],
        "source": reading.source.words,
        "is_anothers": reading.source.is_anothers,
        "fault": reading.report.log_fault,
        "culprit": index,
        "why": why,
    }
    Traffic.objects.update_or_create(issue=issue, defaults=fields)
    return digest


def of(issue: Issue) -> Traffic | None:
    return Traffic.objects.filter(issue=issue).first()
