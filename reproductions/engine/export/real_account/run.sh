#!/usr/bin/env bash
# Runs the report's steps with plain Terraform on your own account, and writes debug.log. Read README.md first.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
terraform=${TERRAFORM:-@program@}
mkdir -p "$here/work" && cd "$here/work"
raw=$(mktemp)

use() {
  cp "$here/$1.tf" main.tf
  "$terraform" init -upgrade -input=false >/dev/null
}

# One call at a time, so that each answer in the log can be paired with its request.
logged() {
  TF_LOG=DEBUG "$terraform" "$1" -no-color -parallelism=1 "${@:2}" 2>>"$raw" | tee -a "$raw"
}

value_of() {
  "$terraform" console <<<"$1" | tr -d '"'
}

finish() {
  set +e
  LC_ALL=C awk -f "$here/mask.awk" "$raw" >"$here/debug.log"
  rm "$raw"
  grep -A 12 -E '^(Error|panic): ' "$here/debug.log" | grep -v -E '^[0-9]{4}-'
  echo "Upload $here/debug.log on the issue's page, or give it to tfrepro reproduce with --log."
  if [ -s terraform.tfstate ]; then
    echo "Now removing what was created. If that fails, run destroy in $here/work."
    "$terraform" destroy
  fi
}
trap finish EXIT

@steps@
