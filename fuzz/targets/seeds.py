"""Good inputs that several targets start from."""

import tomllib
from pathlib import Path

from triage.samples import SAMPLES

TESTS = Path(__file__).parents[2] / "tests"
REPORTS = [it.text for it in SAMPLES]
CORPUS = [tomllib.loads(it.read_text("utf-8"))["report"] for it in sorted(TESTS.glob("corpus/cases/*.toml"))]
FENCED = [block.partition("\n")[2] for text in REPORTS for block in text.split("```")[1::2]]
LOGS = [it.read_bytes() for it in sorted(TESTS.glob("reading/recorded/*.log"))]
KEY = "AKIA" + "QZ3RT7W2LM5XK4VB"  # made up, and in halves so that no scanner takes it for one
PLAN = """  # local_file.a must be replaced
-/+ resource "local_file" "a" {
      ~ content = "a" -> "b" # forces replacement
      ~ tags    = {
          - "a" = "b" -> null
        }
      + rule {
          + ports = [
              + 1,
            ]
        }
    }

-/+ local_file.b (new resource required)
      id:        "a" => <computed> (forces new resource)
      tags.%:    "1" => "2"
"""
PANIC = """panic: runtime error: index out of range [0] with length 0

goroutine 7 [running]:
github.com/acme/sdk/v2.Flatten[...](0xc000)
\t/go/pkg/mod/github.com/acme/sdk/v2@v2.1.0/flatten.go:9 +0x1d
github.com/acme/terraform-provider-widget/internal.(*box).Read.func1({0x1, 0x2})
\t/src/internal/box.go:14 +0x2a
"""
