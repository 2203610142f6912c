"""Which questions for the reporter a maintainer's edit has answered. Questions are stored as their sentences."""

import re

_OF_THE_CONFIGURATION = "that shows this"
_NOT_OF_THE_SYMPTOM = re.compile(rf"{_OF_THE_CONFIGURATION}|Which provider|Which version|TF_LOG")


def is_answered(question: str, has_a_configuration: bool, has_a_symptom: bool) -> bool:
    if _OF_THE_CONFIGURATION in question:
        return has_a_configuration
    return has_a_symptom and not _NOT_OF_THE_SYMPTOM.search(question)
