"""Attempts on a supplied build, and faults, used to name folders of the machine that ran them."""

from django.db import migrations

from reproductions.engine.model.host_paths import without_host_paths


def take_paths_out(apps, _):
    attempts, runs = (apps.get_model("reproductions", it).objects for it in ("Attempt", "Run"))
    for pk, toolchain in list(attempts.exclude(run__build=None).values_list("pk", "toolchain")):
        if toolchain.get("provider_binary"):
            attempts.filter(pk=pk).update(toolchain=toolchain | {"provider_binary": "the supplied build"})
    for pk, fault in list(runs.filter(fault__contains="/").values_list("pk", "fault")):
        runs.filter(pk=pk).update(fault=without_host_paths(fault))


class Migration(migrations.Migration):
    dependencies = [("reproductions", "0012_erasing")]
    operations = [migrations.RunPython(take_paths_out, migrations.RunPython.noop)]
