"""Lists, maps and plain values as they are written."""

import re

from reproductions.engine.terraform.hcl.scan import closing, mask


def elements(value: str) -> list[str] | None:
    """A list's elements or a map's entries, without comments. None for any other expression."""
    spans = element_spans(value)
    return None if spans is None else [value[start:end] for start, end in spans]


def element_spans(value: str) -> list[tuple[int, int]] | None:
    code = mask(value)
    if code[:1] not in ("[", "{") or closing(code, 0) != len(code) - 1 or re.match(r".\s*for\b", code) or "<<" in value:
        return None
    spans, start, depth = [], 1, 0
    for sign in re.finditer(r"[][(){},\n]", code):
        depth += (sign[0] in "[({") - (sign[0] in "])}")
        if depth == 0 or (depth == 1 and (sign[0] == "," or (sign[0] == "\n" and code[0] == "{"))):
            part = code[start : sign.start()]
            if part.strip():
                spans.append((start + len(part) - len(part.lstrip()), start + len(part.rstrip())))
            start = sign.end()
    return spans


def joined(like: str, parts: list[str]) -> str:
    """A list or map with these parts."""
    return f"[{', '.join(parts)}]" if like.startswith("[") else f"{{ {', '.join(parts)} }}".replace("{  }", "{}")


def key_of(entry: str) -> str:
    return re.split(r"\s*[=:]", entry, maxsplit=1)[0].strip('"')


def is_literal(value: str) -> bool:
    return bool(
        re.fullmatch(r'"(?:[^"\\$%\n]|\\["\\nrt]|[$%](?!\{))*"|-?\d+(?:\.\d+)?|true|false|null|\[\]|\{\}', value)
    )


def varied(value: str, down: bool = False) -> str | None:
    """Returns the value with its last literal changed a little, so that it is likely to stay valid."""
    if value.startswith("<<"):
        head, body, tail = (
            re.split(r"(?s)(?<=\n)(.*)(?=\n)", value, maxsplit=1) if value.count("\n") > 1 else ("", "", "")
        )
        other = varied(body, down) if body.lstrip().startswith(("{", "[")) else f"{body} edited"
        return head + other + tail if head and other else None
    literals = list(re.finditer(r'"~[~()\w.]*"(?!\s*[=:])|(?<![\w.\[])(?:\d+|true|false)\b(?![.\]])|""', mask(value)))
    if not literals:
        return None
    start, end = literals[-1].span()
    text = value[start:end]
    if text in ("true", "false"):
        text = "false" if text == "true" else "true"
    elif (digits := re.search(r"\d{1,9}(?=\D*$)", text)) and "${" not in text:
        number = max(0, int(digits[0]) + (-1 if down else 1))
        text = f"{text[: digits.start()]}{number:0{len(digits[0]) * text.startswith(chr(34))}}{text[digits.end() :]}"
    else:
        text = f'{text[:-1]}{"B" if text.isupper() else "b"}"'
    return value[:start] + text + value[end:]


def holds(text: str, value: str) -> bool:
    """Whether the text has the value, however that is laid out."""
    pattern = r"[\s,]*".join(map(re.escape, re.split(r"[\s,]+", value.strip('"'))))
    return bool(re.search(rf"(?<![\w.]){pattern}(?![\w.])", text))
