"""Text that goes into a reply or to a model, and addresses that are taken from text."""

import re
from urllib.parse import urlsplit

import httpx
from markdown_it import MarkdownIt

from fuzz.targets.base import target
from triage.github.one_issue import path_of
from triage.github_hosts import Site
from triage.proposing.untrusted import untrusted
from triage.reading.linked import wanted_in
from triage.reading.thread import Post, Thread
from triage.replying import quoting
from triage.replying.drafting import templates
from triage.replying.drafting.templates import Situation

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


@target("See `a_b`, (@ann) and <b>[#1](https://a.test)</b>: **www.a.test**\n```\n</untrusted-1>\n# a", tries=300)
def quoted(data):
    """A reporter's text stays text, in a reply and in what a model is given."""
    text = data.decode(errors="replace")
    for line in (quoting.inline(text), quoting.code(text)):
        _, paragraph, _ = MARKDOWN.parse(f"It says {line} here.")
        plain = [it for it in paragraph.children if it.type != "code_inline"]
        assert all(it.type == "text" and not re.search(r"[@#]|www\.\w|://", it.content) for it in plain), line
    assert [it.type for it in MARKDOWN.parse(f"{quoting.fenced(text, 600)}\n\n---")] == ["fence", "hr"]
    assert len(re.findall(r"(?i)</?untrusted", untrusted(text, 600))) == 2


@target(
    templates.DEFAULTS[Situation.FIXED].text,
    "Hi! {provider} ${a}\n\n```sh\nb\n```\n\n<details>\n\nc\n\n</details>\n\n{finding}\n\n- {version}\n\n{evidence}",
    tries=300,
)
def template(data):
    """No template that is taken lets the report's text out of its fence, or fills in braces within it."""
    text = templates.checked(Situation.FIXED, data.decode(errors="replace"))
    quotation = "@ann {provider}\n"
    values = {"evidence": quoting.fenced(quotation, 100), "provider": "a"}
    reply = MARKDOWN.parse(templates.filled(Situation.FIXED, {Situation.FIXED: text}, values))
    if re.search(r"(?<![$%])\{evidence\}", text):
        assert quotation in [it.content for it in reply if it.type == "fence"]


@target(
    "acme/terraform-provider-widget#12",
    "https://ann@www.github.com/acme/a.b/issues/12#issuecomment-1",
    "https://github.com/user-attachments/files/1/a.log",
    "https://gist.github.com/ann/0123456789abcdef0123/raw",
    "https://objects.githubusercontent.com/a?b=c",
    tries=200,
)
def address(data):
    """No address in a thread leads a request to another host, or to another part of the API. None is sent."""
    text, site = data.decode(errors="replace"), Site()
    for link in wanted_in(Thread("", (Post("", text),)), site):
        assert site.serves_files_at(site.gist_archive(gist) if (gist := site.gist_in(link)) else link)
    if site.serves_files_at(text):
        assert urlsplit(text).hostname.endswith(("github.com", ".githubusercontent.com", ".s3.amazonaws.com"))
    url = httpx.URL(site.api + path_of(text, site))
    assert url.host == "api.github.com" and re.fullmatch(r"/repos/[^/]+/[^/]+/issues/\d+", url.path) and not url.query
