#!/bin/sh
# Runs a bug report's steps with plain Terraform in a scratch folder. README.md says what to expect.
#
#   ./reproduce.sh [--provider-version VERSION | --provider-binary FILE] [--keep]
#
# Exit status: 0 no symptom, 1 the symptom, 125 cannot tell, 128 the script itself failed.
# shellcheck disable=SC2209,SC2317,SC2329  # a provider can be named as a command, and no report uses every function
set -u

@settings@

steps() {
@steps@
}

# The rest is the same for every report.

# The answers

seen() {
  [ "$is_trusted" = yes ] || unsure "Step $number looks like the symptom, but may have another cause. See README.md."
  answer 1 "The symptom appeared in step $number."
}
unsure() { answer 125 "Cannot tell. $1"; }
absent() {
  [ "$is_whole" = yes ] || unsure "The symptom did not appear, but this script leaves something out. See README.md."
  [ "$is_trusted" = yes ] || unsure "The symptom did not appear, but these steps may not be able to show it."
  answer 0 "The symptom did not appear."
}
answer() {
  printf '\n==> %s\n' "$2"
  status=$1
  exit "$status"
}
refuse() {
  printf '%s\n' "$1" >&2
  exit 128
}

# The steps

step() {
  number=$1
  printf '\n==> Step %s: %s\n' "$1" "$2"
}

# lay KIND PATH [VALUE]: the value is a file in reproduce.d, a link's target or a mode.
lay() {
  mkdir -p "$(dirname "$2")" && case $1 in
    text) cat "$here/reproduce.d/$3" >"$2" ;;
    base64) base64 -d <"$here/reproduce.d/$3" >"$2" ;;
    folder) mkdir -p "$2" ;;
    link) rm -f "$2" && ln -s -- "$3" "$2" ;;
    mode) chmod -- "$3" "$2" ;;
    absent) rm -rf "$2" ;;
  esac && return
  unsure "$2 could not be made or changed."
}

# use CONFIGURATION [RELEASE]: on that release, or else on the release or build under test.
use() {
  release=${2:-$version}
  [ $# -eq 2 ] || [ -z "$binary" ] || release=build
  rm -f ./*.tf ./*.tf.json
  file=$here/reproduce.d/$1.tf
  [ -f "$file" ] || file=$here/$1/main.tf
  cp "$file" main.tf || unsure "The configuration $1 is missing."
  pin >pin_override.tf
  if [ -f "$here/reproduce.d/$1.offline.tf" ]; then
    cp "$here/reproduce.d/$1.offline.tf" offline_override.tf
    # With a later override, Terraform ignores the settings that this release does not have.
    printf 'provider "%s" {}\n' "$name" >>pin_override.tf
  fi
  [ "$release" = "$installed" ] || install_release
}

pin() {
  constraint=
  case $release in [0-9]*) constraint="version = \"$release\"" ;; esac
  if [ "$has_sources" = yes ]; then
    printf 'terraform {\n required_providers {\n  %s = {\n   source = "%s"\n   %s\n  }\n }\n}\n' \
      "$name" "$source" "$constraint"
  else
    printf 'provider "%s" {\n %s\n}\n' "$name" "$constraint"
  fi
}

install_release() {
  rm -rf .terraform .terraform.lock.hcl
  : >"$scratch/cli.tfrc"
  if [ "$release" = build ]; then
    mkdir -p "$scratch/build" && ln -sf "$binary" "$scratch/build/terraform-provider-${source#*/}"
    printf 'provider_installation {\n dev_overrides {\n  "%s" = "%s"\n }\n}\n' \
      "$source" "$scratch/build" >"$scratch/cli.tfrc"
  elif ! init >"$scratch/output" 2>&1; then
    cat "$scratch/output"
    unsure "$source $release could not be installed."
  fi
  installed=$release
}

# Only init reads your own CLI configuration, for its mirrors. With dev_overrides it would not install the release.
init() (
  own=${HOME:-}/.terraformrc
  case $terraform in *tofu) [ ! -f "${HOME:-}/.tofurc" ] || own=$HOME/.tofurc ;; esac
  own=${TF_CLI_CONFIG_FILE:-$own}
  if grep -q -s dev_overrides "$own"; then
    trap 'rm -f "$scratch/init.tfrc"' EXIT # it can hold tokens
    awk '{ all = all $0 "\n" } END { gsub(/dev_overrides[ \t=]*[{][^}]*[}]/, "", all); print all }' \
      <"$own" >"$scratch/init.tfrc"
    export TF_CLI_CONFIG_FILE="$scratch/init.tfrc"
  fi
  "$terraform" init -input=false -no-color
)

# Without an account, Terraform gets none of your credentials, and a proxy that does not answer.
tf() {
  if [ "$needs" = --on-my-account ]; then
    TF_CLI_CONFIG_FILE="$scratch/cli.tfrc" "$terraform" "$@"
  else
    env -i PATH="$PATH" HOME="$scratch/home" TMPDIR="${TMPDIR:-/tmp}" TF_CLI_CONFIG_FILE="$scratch/cli.tfrc" \
      HTTP_PROXY=http://127.0.0.1:9 HTTPS_PROXY=http://127.0.0.1:9 CHECKPOINT_DISABLE=1 "$terraform" "$@"
  fi
}

# run COMMAND [ARGUMENT...]: shows its output, and keeps that for the checks and the debug log.
run() {
  action=$1
  shift
  printf '$ %s %s %s\n' "${terraform##*/}" "$action" "$*"
  [ "$action" != plan ] || set -- "$@" -out="$scratch/plan"
  echo 1 >"$scratch/status"
  (
    [ "$needs" != --on-my-account ] || export TF_LOG=DEBUG TF_LOG_PATH="$scratch/raw.log"
    tf "$action" -no-color "$@" 2>&1
    echo $? >"$scratch/status"
  ) | tee "$scratch/output"
  cat "$scratch/output" >>"$scratch/raw.log"
}

value_of() { printf '%s\n' "$1" | tf console 2>/dev/null | tail -n 1 | sed 's/^"\(.*\)"$/\1/'; }

# The checks, on the last command

passed() { [ "$(cat "$scratch/status")" = 0 ]; }
must_pass() { passed || unsure "Step $number failed, and not with the reported symptom."; }
has_changes() { grep -q '^Plan: .*[1-9]' "$scratch/output"; }

# failed_with PHRASE...: one error or panic has all of them, whatever its punctuation and wherever its lines are wrapped.
# The configuration's lines, which Terraform prints in an error, do not count.
failed_with() {
  ! passed || return 1
  LC_ALL=C awk '
    /^Warning: / { is_in = 0 }
    /^(Error|panic): / { is_in = 1; printf "\n " }
    is_in && !/^ +[0-9]+: / { gsub(/[^A-Za-z0-9_]+/, " "); printf "%s ", $0 }
    END { print "" }' "$scratch/output" | tr -s ' ' >"$scratch/errors"
  while IFS= read -r words; do
    is_it=yes
    for phrase; do
      case $words in *" $phrase "*) ;; *) is_it=no ;; esac
    done
    [ "$is_it" = no ] || return 0
  done <"$scratch/errors"
  return 1
}

# Below, RESOURCES is a regular expression for the start of their addresses.

# planned RESOURCES: prints their part of the plan.
planned() {
  sed -n '/will perform the following actions/,/^Plan: /p' "$scratch/output" |
    awk -v wanted="^($1)(\$|[.[])" '/^(  [-+~#]|-\/\+| <=) [^ (]+\.[^ ]/ { is_in = ($2 ~ wanted) } is_in'
}
alters() { planned "$1" | grep -q -E '^(  [-+~]|-/\+|\+/-) '; }
replaces() { planned "$1" | grep -q -E '^(-/\+|\+/-) '; }

# changes RESOURCES 'NAME|NAME': the plan changes an attribute, a block or a key with one of the names.
changes() { planned "$1" | grep -q -E "^ *[-+~] +\"?($2)[\" ]" || is_forced_by "$2"; }

# replaces_for RESOURCES 'NAME|NAME': one of the names is the cause. Before Terraform 0.15, a change of one must do.
replaces_for() {
  if tf show -json "$scratch/plan" | grep -q '"replace_paths"'; then is_forced_by "$2"; else changes "$@"; fi
}

# What forces a replacement is not always printed, so the saved plan is asked.
is_forced_by() { tf show -json "$scratch/plan" | grep -q -E "\"replace_paths\":\[[^}]*\"($1)\""; }

# sets 'NAME = VALUE': the plan has that line.
sets() { planned '[^.]+' | sed 's/^ *+ //; s/  *= / = /' | grep -q -F -x -e "$1"; }

finish() {
  if [ "$needs" = --on-my-account ]; then
    LC_ALL=C awk -f "$here/reproduce.d/mask.awk" "$scratch/raw.log" >"$here/debug.log"
    rm -f "$scratch/raw.log"
    echo "The debug log is $here/debug.log."
    if [ -s terraform.tfstate ]; then
      echo "Now removing what was created. Read the plan: it also has whatever was imported."
      tf destroy || keep=yes
    fi
  fi
  if [ "$keep" = yes ]; then
    echo "The files and the state are kept in $work."
  else
    cd / && chmod -R u+rwX "$scratch" && rm -rf "$scratch"
  fi
  exit "$status"
}

# Only an answer changes the status, since git would take the shell's own 1 or 2 for a bad commit.
status=128 binary='' other='' keep=no given='' installed=nothing number=0
while [ $# -gt 0 ]; do
  case $1 in
    --provider-version | --provider-binary)
      [ -n "${2:-}" ] || refuse "$1 needs a value."
      if [ "$1" = --provider-version ]; then version=${2#v} other=yes; else binary=$2; fi
      shift
      ;;
    --keep) keep=yes ;;
    --on-my-account | --write-anywhere) given=$1 ;;
    *) refuse "Usage: $0 ${needs:+$needs }[--provider-version VERSION | --provider-binary FILE] [--keep]" ;;
  esac
  shift
done
[ -z "$other" ] || [ -z "$binary" ] || refuse "Give --provider-version or --provider-binary, not both."
case $version in [!0-9]* | *[!0-9A-Za-z.-]*) refuse "$version is not a version. Write it as 5.31.0." ;; esac
[ -z "$needs" ] || [ "$given" = "$needs" ] || refuse "$warning Read README.md, then run $0 $needs"
terraform=$(command -v "${TERRAFORM:-$program}" || { [ -z "${TERRAFORM:-}" ] && command -v "$other_program"; }) ||
  refuse "${TERRAFORM:-$program} was not found. Put it on your PATH, or its path in TERRAFORM."
case $terraform in /*) ;; *) terraform=$PWD/$terraform ;; esac
case $binary in /* | '') ;; *) binary=$PWD/$binary ;; esac
[ -z "$binary" ] || { [ -f "$binary" ] && [ -x "$binary" ]; } || unsure "$binary is not a program."

# These could approve an apply, or put another state or provider in place of this run's.
unset TF_CLI_ARGS TF_CLI_ARGS_apply TF_CLI_ARGS_destroy TF_WORKSPACE TF_DATA_DIR TF_REATTACH_PROVIDERS CDPATH
here=$(cd "$(dirname "$0")" && pwd)
# The state of real things must outlast a restart.
if [ "$needs" = --on-my-account ]; then parent=$here; else parent=${TMPDIR:-/tmp}; fi
case $parent in /*) ;; *) parent=$PWD/$parent && TMPDIR=$parent ;; esac
scratch=$(mktemp -d "$parent/scratch.XXXXXX") || refuse "No folder could be made in $parent."
work=$scratch/project/environments/main # deep, so that ../ in a report's path stays inside
if ! { mkdir -p "$work" "$scratch/home" && : >"$scratch/raw.log" && cd "$work"; }; then
  refuse "$scratch cannot be used."
fi
trap finish EXIT
trap 'status=130; exit' HUP INT TERM
steps
