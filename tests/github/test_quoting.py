import random
import re

import pytest
from markdown_it import MarkdownIt

from reproductions.engine.model.errors import BadInput
from triage.github_hosts import Site
from triage.reading.thread import commands_in
from triage.replying.quoting import code, fenced, inline

PIECES = [
    *("@someone", "@acme/team", "#12", "GH-12", "acme/x#1", "https://example.com", "www.example.com", "a@b.example"),
    *(
        "`",
        "``",
        "```",
        "\n```\n",
        "~~~",
        "\\",
        "&#64;",
        "<img src=x>",
        "</td>",
        "<!--",
        "[a](b)",
        "![",
        "**",
        "_",
        "|",
        "$",
    ),
    *(" ", " ", "\n", "\r", "\n\n", "\t", "\u2028", "(", ")", '"', "'", ".", ":", "word"),
]
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def texts():
    chance = random.Random(1)
    return ("".join(chance.choices(PIECES, k=chance.randint(1, 12))) for _ in range(4000))


def test_inline_text_is_only_ever_plain_words_and_code():
    for text in texts():
        _, paragraph, _ = MARKDOWN.parse(f"Before {inline(text)} and {code(text)} after")
        assert {it.type for it in paragraph.children} <= {"text", "code_inline"}, text
        plain = "".join(it.content for it in paragraph.children if it.type == "text")
        assert not re.search(r"[@#$<`]|GH-\d|www\.|://", plain), text


def test_fenced_text_stays_in_its_fence():
    for text in texts():
        kinds = [it.type for it in MARKDOWN.parse(f"{fenced(text, 1000)}\n\nafter")]
        assert kinds == ["fence", "paragraph_open", "inline", "paragraph_close"], text


def test_ordinary_sentences_read_as_they_were_written():
    assert inline("Which version (of aws_lb)? `terraform version` prints it.") == (
        "Which version (of `aws_lb`)? `terraform version` prints it."
    )


def test_a_secret_is_masked_before_it_is_cut_in_two():
    assert "ghp_" not in fenced(f"token ghp_{'a1B2' * 9}", 20) + inline(f"token ghp_{'a1B2' * 9}", 20)


@pytest.mark.parametrize(
    ("body", "found"),
    [
        ("Thanks.\n/tfrepro  run v1.2.3 \n/TFREPRO bisect\n/tfrepro", ["run v1.2.3", "bisect", ""]),
        ("> /tfrepro run\nTry /tfrepro run\n`/tfrepro run`\n    /tfrepro run\n/tfreproduce", []),
        ("```\n/tfrepro run\n```\n<!--\n/tfrepro run\n-->\n/tfrepro bisect\n~~~\n/tfrepro run", ["bisect"]),
        ("````\n```\n/tfrepro run\n````\n```\n```sh\n/tfrepro run\n```` \n/tfrepro bisect", ["bisect"]),
    ],
)
def test_a_command_starts_its_line_and_is_not_quoted(body, found):
    assert commands_in(body) == found


@pytest.mark.parametrize(
    ("address", "api", "web"),
    [
        ("", "https://api.github.com", "https://github.com"),
        ("github.com/", "https://api.github.com", "https://github.com"),
        ("https://GitHub.example.com", "https://github.example.com/api/v3", "https://github.example.com"),
        ("https://api.example.com:8443/api/v3/", "https://api.example.com:8443/api/v3", "https://api.example.com:8443"),
        ("https://acme.ghe.com", "https://api.acme.ghe.com", "https://acme.ghe.com"),
    ],
)
def test_a_github_is_named_by_its_api_or_its_pages(address, api, web):
    assert (Site.at(address).api, Site.at(address).web) == (api, web)


@pytest.mark.parametrize("address", ["http://github.example.com", "https://a:b@github.example.com", "ftp://x", "a b"])
def test_an_address_that_would_expose_the_token_is_refused(address):
    with pytest.raises(BadInput):
        Site.at(address)


def test_only_githubs_own_hosts_serve_files():
    own = ["https://github.com/a", "https://objects.githubusercontent.com/a?b", "https://gist.githubusercontent.com/a"]
    others = [
        *("http://github.com/a", "https://github.com:8443/a", "https://github.com.example.com/", "file:///a"),
        *(
            "https://github.com@example.com/",
            "https://example.com/https://github.com/",
            "https://github.com\\.example.com",
        ),
        *(
            "https://camo.githubusercontent.com/a",
            "https://acme.github.io/",
            "https://github-production-x.s3.amazonaws.com/",
        ),
    ]
    assert list(filter(Site().serves_files_at, own + others)) == own
    assert list(filter(Site.at("github.example.com").serves_files_at, own)) == []
