"""Changes an input in the ways that matter to a parser. The same chance gives the same change."""

import json
import re
from contextlib import suppress

PIECES = [
    *("\n", "\n\n", " ", "\t", "\r", "\0", "\udc80", "\x1b[0m", "\ufeff", "\u2028", "É_é", "İ", "²", "٣.٤.٥"),
    *("{", "}", "[", "]", "(", ")", '"', "'", "\\", ",", "=", ":", "/", "%2F", "${", "<<E\n", "\nE\n", "/*", "..."),
    *("`", "```", "```hcl\n", "~~", "<!--", "-->", "<details>", "&lt;", "@ann", "[a](https://a.test)", "│ ", "> "),
    *("### Community Note\n* a\n\n", "### Actual Behavior\n", "### Provider Version\n", "\n[ann]\n\n", "Error: "),
    *("panic: ", "goroutine 1 [running]:\n", "with a_b.c,\n", "  3: a = ", "999.999", "v1.x", "~> 5", "#1", "0"),
    *('resource "a_b" "c" {', 'resource "-" "" {', 'dynamic "a" {', 'password = "aB3dE5fG7"', "<masked password>"),
    *("--- PASS: T (1.0s)\n", "2024-01-02T03:04:05Z [ERROR] ", "expected a to be in the range (1 - 2), got "),
    *("upgraded from 1.0.0 to 2.0.0", "works on 2.2.1", "terraform-provider--_v1", "released in v2.3", "closes #2"),
    *("Workaround:\n", "Edit: ", "then change `a` from 1 to 2"),
]
ODD_VALUES = [
    *(None, True, -1, 0, 2**31, 2**63, 1e308),
    *("", "\0", "\ud800", "a" * 300, "9" * 5000, "0001-01-01T00:00:00Z"),
]


def mutated(data, chance):
    """Returns the data with a few changes, or JSON with one value changed."""
    if chance.random() < 0.9:
        with suppress(ValueError, RecursionError):
            return json.dumps(_with_an_odd_value(json.loads(data), chance)).encode()
    text = data.decode(errors="surrogateescape")
    for _ in range(chance.randint(1, 1 + min(len(text) // 100, 20))):
        text = _with_a_piece(text, chance)
    return text.encode(errors="surrogateescape")


def _with_an_odd_value(document, chance):
    keys = list(document) if isinstance(document, dict) else range(len(document)) if isinstance(document, list) else []
    if keys and chance.random() < 0.95:
        key = chance.choice(keys)
        document[key] = _with_an_odd_value(document[key], chance)
        return document
    if isinstance(document, str) and chance.random() < 0.7:
        return _with_a_piece(document, chance)
    return chance.choice([*ODD_VALUES, [], {}, [document], {"a": document}])


def _with_a_piece(text, chance):
    """Puts a piece of syntax, a part of the text or nothing between two tokens, or in the place of a few."""
    tokens = re.findall(r"\w+|\W", text)
    at, other = chance.randint(0, len(tokens)), chance.randint(0, len(tokens))
    piece = chance.choice([chance.choice(PIECES), "".join(tokens[other : other + chance.choice([0, 1, 4, 30])])])
    tokens[at : at + chance.choice([0, 0, 1, 8])] = [piece * chance.choices([1, 20, 1000], [95, 4, 1])[0]]
    return "".join(tokens)
