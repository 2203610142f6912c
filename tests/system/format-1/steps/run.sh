#!/bin/sh
# Repeats the run in tfrepro's sandbox, with no network and no credentials. steps.json lists the steps.
exec "${TFREPRO:-tfrepro}" repeat "$(dirname "$0")" "$@"
