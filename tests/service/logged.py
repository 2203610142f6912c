"""Debug logs in the google provider's format, and a report that goes with one."""

import json

from reproductions import runs
from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.result import Result
from reproductions.engine.model.scenario import Scenario, Step
from tests.reports import report
from tests.service.conftest import take_in

GOOGLE_REPOSITORY = "hashicorp/terraform-provider-google"
_PACKAGE = "github.com/hashicorp/terraform-provider-google/google"
PANIC = f"""panic: runtime error: invalid memory address or nil pointer dereference
[signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x24dd565]

goroutine 54 [running]:
{_PACKAGE}.flattenBucketLifecycleRuleCondition(0xc0007c8000)
\t{_PACKAGE}/resource_storage_bucket.go:1083 +0x45
{_PACKAGE}.flattenBucketLifecycle(0xc000becd70)
\t{_PACKAGE}/resource_storage_bucket.go:1067 +0x276
{_PACKAGE}.resourceStorageBucketRead(0x7f622983320)
\t{_PACKAGE}/resource_storage_bucket.go:732 +0x3a7
"""
BUCKET = 'resource "google_storage_bucket" "backups" {\n  name     = "backups"\n  location = "EU"\n}'
CRASH = report("google 4.42.0", BUCKET, PANIC, title="Every plan crashes")
QUIET = "2024-03-01T10:00:00.000Z [INFO]  Terraform version: 1.5.7\n"


def bucket(name="backups", **more):
    rule = {"action": {"type": "Delete"}, "condition": {"numNewerVersions": 5}}
    body = {"kind": "storage#bucket", "id": name, "name": name, "location": "EU", "lifecycle": {"rule": [rule]}}
    return f"GET /storage/v1/b/{name}?alt=json&prettyPrint=false", 200, body | more


def log_of(*exchanges, panic=PANIC, hour=10):
    """Each exchange is a request line, a status and a JSON answer."""
    time, dashes = f"2024-03-01T{hour}:00:00.000Z", "-" * 53
    plugin = f"{time} [INFO]  provider.terraform-provider-google_v4.42.0: 2024/03/01 {hour}:00:00 [DEBUG] Google API"
    parts = [
        f"{time} [INFO]  Terraform version: 1.5.7",
        f'{time} [INFO]  CLI command args: []string{{"plan"}}',
        "google_storage_bucket.backups: Refreshing state... [id=backups]",
    ]
    for request, status, answer in exchanges or [bucket()]:
        parts += [
            f"{plugin} Request Details:\n---[ REQUEST ]{dashes[14:]}",
            f"{request} HTTP/1.1\nHost: storage.googleapis.com\n\n\n{dashes}: timestamp={time}",
            f"{plugin} Response Details:\n---[ RESPONSE ]{dashes[15:]}",
            f"HTTP/1.1 {status} OK\nContent-Type: application/json\n\n{json.dumps(answer, indent=1)}\n",
            f"{dashes}: timestamp={time}",
        ]
    trace = f"\nStack trace from the terraform-provider-google_v4.42.0 plugin:\n\n{panic}" if panic else ""
    return "\n".join([*parts, trace])


def end_the_run(verdict, reason="Made up.", replayed=True, **fields):
    """For what the service does with a result, whatever the engine would have found."""
    ran = {"provider": "hashicorp/google", "provider_version": "4.42.0", "symptom": Symptom(SymptomKind.CRASH)}
    ran |= {"method": "replay", "scenario": Scenario({"step1": BUCKET}, (Step("plan"),), replayed=True)}
    run = runs.lease_next("verdicts@test")
    runs.finish(run, Result(verdict, reason, replayed=replayed, **(ran if replayed else {}) | fields))
    take_in()
    return run
