# For a provider's repository to call: see docs/reference/actions.md.
# No expression here holds an issue's text. The jobs pass on its number, and the draft as a file.
name: Triage

on:
  workflow_call:
    inputs:
      post:
        description: "Post the reply, which takes `issues: write`. Otherwise the draft stays in the run's summary."
        type: boolean
        default: false
      issue:
        description: The number of an issue, for a run that no issue started
        type: string
        default: ""
      provider:
        description: NAMESPACE/NAME, if the repository is not called NAMESPACE/terraform-provider-NAME
        type: string
        default: ""
      cli:
        description: terraform or opentofu, for every report
        type: string
        default: ""
      sources:
        description: Where binaries come from, as in TFREPRO_SOURCES
        type: string
        default: ""

env:
  ISSUE: ${{ github.repository }}#${{ inputs.issue || github.event.issue.number }}
  PROVIDER: ${{ inputs.provider }}
  TFREPRO_CLI: ${{ inputs.cli }}
  TFREPRO_SOURCES: ${{ inputs.sources }}
  TFREPRO_GITHUB_API: ${{ github.api_url }}

defaults:
  run:
    shell: bash

jobs:
  draft:
    # Of comments, only the reporter's can answer a question.
    if: >-
      inputs.issue || (github.event.issue.state == 'open' && !github.event.issue.pull_request &&
      (!github.event.comment || github.event.comment.user.id == github.event.issue.user.id))
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
      issues: read
    concurrency:
      group: tfrepro-draft-${{ inputs.issue || github.event.issue.number }}
      cancel-in-progress: true
    steps:
      - uses: actions/checkout@v4
        with:
          # This workflow's own repository and commit. actionlint does not know them as job.workflow_*.
          repository: ${{ fromJSON(toJSON(job)).workflow_repository }}
          ref: ${{ fromJSON(toJSON(job)).workflow_sha }}
          persist-credentials: false
      - uses: actions/cache/restore@v4
        with:
          path: ~/.cache/tfrepro/binaries
          key: tfrepro-${{ runner.arch }}-${{ github.run_id }}
          restore-keys: tfrepro-${{ runner.arch }}-
      - name: Install tfrepro
        run: make .venv/installed
      - name: Set up the sandbox
        run: |
          sudo apt-get update --quiet
          sudo apt-get install --yes --quiet bubblewrap
          sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      - name: Read and run the issue
        env:
          TFREPRO_GITHUB_TOKEN: ${{ github.token }}
        run: |
          # A message can quote the report, which the runner must not take for a command.
          exec 2>&1
          resume=$(cat /proc/sys/kernel/random/uuid)
          echo "::stop-commands::$resume"
          trap 'echo "::$resume::"' EXIT
          .venv/bin/tfrepro reply "$ISSUE" --provider "$PROVIDER" --json > draft.json
          .venv/bin/python -m tfrepro.action summary draft.json >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: inputs.post
        with:
          name: tfrepro-draft
          path: draft.json
          retention-days: 1
          overwrite: true

  post:
    needs: draft
    if: inputs.post
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    # It has the caller's permissions. Naming `issues: write` here would stop a caller that only wants drafts.
    concurrency:
      group: tfrepro-post-${{ inputs.issue || github.event.issue.number }}
    steps:
      - uses: actions/checkout@v4
        with:
          repository: ${{ fromJSON(toJSON(job)).workflow_repository }}
          ref: ${{ fromJSON(toJSON(job)).workflow_sha }}
          persist-credentials: false
      - name: Install tfrepro
        run: make .venv/installed
      - uses: actions/download-artifact@v4
        with:
          name: tfrepro-draft
          # Away from the code, which a file from the other job must not replace.
          path: ${{ runner.temp }}/draft
      - name: Post the reply
        env:
          TFREPRO_GITHUB_TOKEN: ${{ github.token }}
        run: .venv/bin/python -m tfrepro.action post "$ISSUE" "$RUNNER_TEMP/draft/draft.json"

  # A run that a stranger starts only reads the cache, so one that reads no issue fills it.
  cache:
    if: ${{ !inputs.issue && (github.event_name == 'schedule' || github.event_name == 'workflow_dispatch') }}
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v4
        with:
          repository: ${{ fromJSON(toJSON(job)).workflow_repository }}
          ref: ${{ fromJSON(toJSON(job)).workflow_sha }}
          persist-credentials: false
      - name: Install tfrepro
        run: make .venv/installed
      - name: Fetch the newest releases
        run: .venv/bin/python -m tfrepro.action fetch "$GITHUB_REPOSITORY" "$PROVIDER"
      - uses: actions/cache/save@v4
        with:
          path: ~/.cache/tfrepro/binaries
          key: tfrepro-${{ runner.arch }}-${{ github.run_id }}
