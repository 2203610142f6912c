"""Where an error may stand that was not recognised as one. Only a run that prints the same words can tell."""

import re

from reproductions.engine.model.claim import Symptom
from triage.reading.quotes import tells_of_an_error
from triage.reading.snippets import Kind, Snippet
from triage.reading.symptoms import says_it_fails, what_happened
from triage.reading.text import Text

MOST, LONGEST = 30, 3000


def quotations_in(text: Text, symptom: Symptom | None) -> tuple[str, ...]:
    """The title, and the opening post's parts that tell of what happened. None if the symptom is no error."""
    if symptom and (symptom.panic or not symptom.is_failure):
        return ()
    if symptom and symptom.errors:  # what was pasted can be cut short
        return (text.title.text[:LONGEST],)
    snippets, prose = [it for it in text.snippets if it.post == 0], [it for it in text.prose if it.post == 0]
    evidence, told = what_happened(snippets, prose)
    found = [text.title.text, *map(_printed_part, evidence)]
    found += [it for passage in told for it in passage.text.split("\n\n") if tells_of_an_error(it[:LONGEST])]
    if says_it_fails(prose):  # as in "I expected this error at plan, and got it at apply"
        found += [_printed_part(it) for it in snippets if it.role == "expected"]
    return tuple(it[:LONGEST] for it in dict.fromkeys(found) if it.strip())[:MOST]


def _printed_part(snippet: Snippet) -> str:
    """Returns what Terraform printed in a snippet. People also paste an error in a fence that is marked as HCL."""
    if snippet.kind != Kind.CONFIGURATION:
        return snippet.text
    start = re.search(r"(?m)^\W{0,10}Error: ", snippet.text)
    return snippet.text[start.start() :] if start else ""
