"""What a thread shows of a custom resource's definition and of a Helm chart."""

import re

from reproductions.engine.model.claim import Symptom
from triage.reading.snippets import Kind
from triage.reading.text import Text

MOST = 5
_OF_A_DEFINITION = re.compile(
    r"(?m)^[ \t]{0,80}(?:kind: CustomResourceDefinition|openAPIV3Schema:|x-kubernetes-[\w-]+: |type: (?:object|array)$)"
)
_CHART_FILE = re.compile(r"(?m)^[ \t]{0,80}apiVersion: v[12]\n(?:[ \t]{0,80}(?:#.*|\w+: .*)?\n){0,40}")
_CHART_FIELD = re.compile(r"""(?m)^[ \t]{0,80}(version|appVersion|kubeVersion): ["']?([\w .<>=^~|+-]{1,60}?)["']?$""")
_KUBE_VERSION = re.compile(r"""\bkubeVersion: ["']?((?:[<>=^~|, ]{0,6}v?\d[\w.*-]{0,20}){1,6})""")


def definitions_in(text: Text) -> tuple[str, ...]:
    """YAML that is a definition, or a part of one."""
    return tuple(it.text for it in text.snippets if it.kind == Kind.OTHER and _OF_A_DEFINITION.search(it.text))[:MOST]


def chart_in(post: str, symptom: Symptom | None) -> tuple[tuple[str, str], ...]:
    """The fields of Chart.yaml that a provider acts on. They are often pasted with no fence."""
    file = _CHART_FILE.search(f"{post}\n") if "Chart.y" in post else None
    fields = dict(_CHART_FIELD.findall(file[0])) if file else {}
    if wanted := _KUBE_VERSION.search(f"{symptom.text if symptom else ''}\n{post}"):
        fields.setdefault("kubeVersion", wanted[1].strip())
    return tuple(fields.items())
