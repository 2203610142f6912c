"""One fault in what a stand-in answers."""

import json
import re
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Spoil:
    call: str  # its name, or its method and the end of its path, in which * stands for one part
    kind: Literal["drop", "set", "fail", "none"]
    field: str = ""  # dotted, with no indexes
    value: str = ""  # as JSON. For a failure, its status
    made_up: str = ""  # the answer to start from, as JSON, where the stand-in has none

    def __post_init__(self) -> None:
        if self.kind in ("drop", "set") and not self.field:
            raise ValueError("it names no field")
        if self.kind == "fail" and not re.fullmatch(r"[45]\d\d", self.value, re.ASCII):
            raise ValueError("the value of a failure is its status, such as 404")
        for text in [*([self.value] if self.kind == "set" else []), *filter(None, [self.made_up])]:
            json.loads(text)

    @property
    def is_a_fault(self) -> bool:
        return self.kind != "none"

    def __str__(self) -> str:
        answer = f"{'a made-up' if self.made_up else 'the'} answer to {self.call}"
        return {
            "drop": f"{self.field} left out of {answer}",
            "set": f"{self.field} set to {self.value} in {answer}",
            "fail": f"{self.call} failing with status {self.value}",
            "none": answer,
        }[self.kind]
