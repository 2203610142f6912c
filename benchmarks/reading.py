"""How reading time grows with size. Exits with 1 if ten times the text costs over twelve times the time.

Each shape is one piece, repeated: ordinary report text, or the start of something that the reader looks for.
The larger size can be given as an argument.
"""

import gc
import sys
import time

from triage.reading.likeness import likeness_of
from triage.reading.report import read
from triage.reading.sections import folded
from triage.reading.thread import parse_thread
from triage.samples import SAMPLES

LARGE = int(sys.argv[1]) if sys.argv[1:] else 65_536  # the largest post that GitHub allows
SMALL, TARGET = LARGE // 10, 12
PIECES = [
    *(sample.text for sample in SAMPLES),
    *(
        "a",
        "a ",
        "a.",
        "a_",
        "a/",
        "a-",
        "1.",
        "1.1.1 ",
        " ",
        "\n ",
        "│ \n",
        "> ",
        '"',
        "`",
        "(",
        "[",
        "{",
        "a\n\n",
        "#",
    ),
    *(
        "```\n",
        "<!--",
        "<summary>",
        "Error: ",
        "Error: a\n",
        "panic: ",
        "change a from b to ",
        "1. apply, then remove `a`\n",
        "terraform import a.b ",
        "apply\nchmod 1 a\n",
        '~ a = "b" -> {\n',
        '{"instances": [',
        "panic: a\n\n",
        "a.b(",
        "with a_b.c,\n",
        "\x1b[",
    ),
    *(
        'resource "a_b" "c" {\n',
        'resource "a_b" "c" {}\n',
        "a = <<E\n",
        '"${',
        "### Actual Behavior\n",
        "\n[ann]\n\nhi\n",
    ),
    *(
        'password = "',
        "token=",
        "-----BEGIN PRIVATE KEY-----",
        "://a:",
        "eyJ",
        "x-",
        'variable "',
        "upgraded from ",
        "#1 ",
    ),
    *(
        "provider ",
        "expected a to ",
        '"a" (',
        "module.a[",
        "apply ",
        "https://gist.a/b ",
        "~ a = ",
        "--- PASS: a (1s)\n",
    ),
    "2024-01-02T03:04:05.678Z [ERROR] vertex ",
]
FRAMES = {
    "prose": "# T\n\n### Actual Behavior\n{}",
    "error": "# T\n\n```\nError: a\n{}\n```",
    "trace": "# T\n\n```\npanic: a\n{}\n```",
    "code": '# T\n\n```\nresource "local_file" "a" {{\n{}\n```',
    "versions": "# local_file\n\n### Terraform and Provider Version\n{}",
    "title": "# {}",
}


def seconds(text: str, tries: int) -> float:
    times = []
    for _ in range(tries):
        gc.collect()
        started = time.process_time()
        thread = parse_thread(text)
        report = read(thread)
        report.typed_snippets(), likeness_of(report), folded(thread.posts[0].body)
        times.append(time.process_time() - started)
    return min(times)


def measure(frame: str, piece: str) -> tuple[float, float]:
    """The ratio, and the larger time. A miss is measured again, with more care."""
    texts = [frame.format(piece * (size // len(piece))) for size in (SMALL, LARGE)]
    for tries in (1, 3, 9):
        small, large = seconds(texts[0], 2 * tries), seconds(texts[1], tries)
        if not TARGET < large / small < 2 * TARGET:
            break
    return large / small, large


def main() -> int:
    rows = []
    for name, frame in FRAMES.items():
        for piece in PIECES:
            rows.append((*measure(frame, piece), f"{piece[:30]!r} in {name}"))
            if rows[-1][0] > TARGET:
                print("Over the target: {:.1f} times, to {:.3f} s, for {}".format(*rows[-1]), flush=True)
    ratios = sorted(row[0] for row in rows)
    print(f"{len(rows)} shapes. Ten times the size: median {ratios[len(rows) // 2]:.1f} times, worst {ratios[-1]:.1f}.")
    print("Slowest at {0:,} characters: {2:.2f} s, for {3}.".format(LARGE, *max(rows, key=lambda row: row[1])))
    return int(ratios[-1] > TARGET)


if __name__ == "__main__":
    sys.exit(main())
