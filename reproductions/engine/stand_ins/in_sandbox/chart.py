"""A made-up Helm chart, and a repository that offers it under any names and versions."""

import io
import json
import tarfile

FOLDER = "/charts"  # on the cluster's port. Each folder in it is the same repository
FIRST_VERSION = "0.1.0"
# Any change of the values or the version changes what is installed, as in most charts.
_SETTINGS = """\
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-made-up
data:
  version: {{ .Chart.Version | quote }}
  values: {{ toJson .Values | quote }}
"""
# Something for a release to wait for.
WORKLOAD = {
    "templates/workload.yaml": """\
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}-made-up
spec:
  selector:
    matchLabels: {app: made-up}
  template:
    metadata:
      labels: {app: made-up}
    spec:
      containers: [{name: main, image: made-up}]
"""
}


def described(name: str, fields: dict[str, str]) -> dict[str, str]:
    return {"apiVersion": "v2", "name": name, "version": FIRST_VERSION} | fields


def files_of(description: dict[str, str]) -> dict[str, str]:
    lines = "".join(f"{key}: {json.dumps(value)}\n" for key, value in description.items())
    return {"Chart.yaml": lines, "templates/settings.yaml": _SETTINGS}


def repository(descriptions: list[dict[str, str]], more_files: dict[str, str]) -> dict[str, bytes]:
    """Its files, by name."""
    entries: dict[str, list[dict[str, object]]] = {}
    files = {}
    for it in descriptions:
        archive = f"{it['name']}-{it['version']}.tgz"
        entries.setdefault(it["name"], []).append({**it, "urls": [archive]})
        files[archive] = _packed(it["name"], files_of(it) | more_files)
    return files | {"index.yaml": json.dumps({"apiVersion": "v1", "entries": entries}).encode()}


def _packed(name: str, files: dict[str, str]) -> bytes:
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w:gz") as archive:
        for path, text in files.items():
            entry = tarfile.TarInfo(f"{name}/{path}")
            entry.size = len(content := text.encode())
            archive.addfile(entry, io.BytesIO(content))
    return buffer.getvalue()
