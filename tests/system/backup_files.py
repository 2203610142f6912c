"""Reads a backup without tfrepro's help."""

import gzip
import json


def header_of(path):
    with gzip.open(path) as file:
        return json.loads(file.readline())


def tables_of(path):
    tables = {}
    for line in map(json.loads, gzip.decompress(path.read_bytes()).splitlines()[1:-1]):
        if isinstance(line, dict):
            columns, rows = line["columns"], tables.setdefault(line["table"], [])
        else:
            rows.append(dict(zip(columns, line, strict=True)))
    return tables
