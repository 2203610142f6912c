"""What a debug log could be of: the report's resources alone, set where the log found them."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from reproductions.engine.drafts.candidates import scaffold
from reproductions.engine.drafts.draft import Draft, Placeholder
from reproductions.engine.drafts.prepare import prepare
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.model.assumptions import Acted, Assumed, Completed
from reproductions.engine.model.claim import Claim, Cue, Symptom
from reproductions.engine.model.recording import Logged
from reproductions.engine.model.scenario import FIRST, Recorded, Step
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.proposers.context import Context
from reproductions.engine.proposers.fit_to_log import WHY, LogEdits
from reproductions.engine.recordings import logged
from reproductions.engine.recordings.log_evidence import LogEvidence
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.console_errors import resource_at
from reproductions.engine.terraform.hcl.literals import is_literal
from reproductions.engine.terraform.hcl.references import MADE_UP_FOR_EACH, undeclared
from reproductions.engine.terraform.hcl.scan import quoted
from reproductions.engine.terraform.hcl.tree import Item, addition, marked, removal, replacement, walk

UNKNOWN_ID = "unknown-id"
MOST_PROPOSALS, MOST_IDS = 5, 2


def proposals(context: Context, drafts: list[Draft]) -> Iterator[Proposal]:
    log = LogEvidence(context.claim, context.symptom, context.schema)
    if Cue.VERSIONS_IN_ORDER in context.claim.cues:  # the log is of the later one
        own = [draft for draft in drafts if draft.post == drafts[0].post]
        drafts = [*own[::-1], *drafts[len(own) :]]
    setting = _Setting(context.claim, context.symptom, context.schema, log)
    found = (proposal for draft in drafts or _built_from(log, context) for proposal in setting.proposals(draft))
    return islice(found, MOST_PROPOSALS)


def _built_from(log: LogEvidence, context: Context) -> Iterator[Draft]:
    """Drafts for a report with no configuration."""
    types = dict.fromkeys(resource_at(it.address) or "" for it in log.command.resources)
    blamed = {error.resource for error in log.command.errors}
    named = [it for it in types if it in blamed or it.rpartition(".")[2] in context.claim.resources or len(types) == 1]
    for resource in (it for it in named if schemas.of_resource(log.schema, it)):
        candidate = replace(scaffold(resource, "", set(), Assumed.FROM_LOG(resource)), given=None)
        if draft := prepare(candidate, context.claim, log.schema, context.profile, {}):
            yield draft


@dataclass
class _Setting:
    claim: Claim
    symptom: Symptom
    schema: Schema
    log: LogEvidence

    def proposals(self, draft: Draft) -> Iterator[Proposal]:
        draft = self._narrowed(deepcopy(draft))
        for what, steps in self._steps(draft) if draft.subjects else ():
            yield Proposal({FIRST: deepcopy(draft)}, steps, Acted.AS_LOGGED(what), replayed=True)

    def _narrowed(self, draft: Draft) -> Draft:
        """Each other resource would be one more chance of a call that the log does not answer."""
        draft.for_a_state = True
        by_instance: dict[Logged | None, Item] = {}
        for block in draft.subjects:
            found = self.log.instance(block)
            if found not in by_instance or (found and logged.name_in(found.address) == block.labels[1]):
                by_instance[found] = block
        kept = [it for found, it in by_instance.items() if found] or list(by_instance.values())
        others = [
            it
            for it in draft.items
            if it.resource and it not in kept and (it.name == "resource" or it in draft.subjects)
        ]
        given = {it.place: it.value for block in others for it in block.children if is_literal(it.value)}
        repeats = [it for block in kept for it in block.children if it.name in ("count", "for_each")]
        order = [it for block in kept for it in block.children if it.name == "depends_on"]
        draft.notes += [Completed.NOT_REPLAYED(it.address) for it in others]
        draft.notes += [Completed.ONE_REPLAYED(it.address) for it in repeats]
        draft.edit(
            [removal(it, f"{it.address if it in others else it.name} left out of the replay") for it in others + order]
            + [replacement(it, "1" if it.name == "count" else MADE_UP_FOR_EACH, "one instance") for it in repeats]
        )
        draft.placeholders |= {
            it.text: Placeholder(given[it.text], "reported") for it in undeclared(draft.items) if it.text in given
        }
        draft.cover_references(self.schema)
        self._take_settings(draft)
        self._take_planned_values(draft)
        return draft

    def _take_planned_values(self, draft: Draft) -> None:
        """Gives our placeholders the values in the log's plan.

        Only in place of our own. A value that the provider plans by itself must not become the configuration's.
        """
        ours = [it for it in walk(draft.subjects) if it.value in draft.placeholders and draft.invented_behind(it)]
        maps = [it for it in ours if schemas.argument(self.schema, it).get("type") == ["map", "string"]]
        # With no plan in the log to compare with, an emptied map would pass for a wrong one.
        maps = maps if self.log.command.changes or self.symptom.is_failure else []
        draft.edit([replacement(it, "{}", "its entries are not in the report") for it in maps])
        log_edits = LogEdits(draft, self.schema, [], True)
        for block in draft.subjects:
            for it in (it for it in self.log.planned(block) if it.after):
                is_an_entry = any(own.place == ".".join([block.address, *it.path[:-1]]) for own in maps)
                log_edits.give(block, it.path, it.after, only_ours=not is_an_entry)
        log_edits.done()

    def _take_settings(self, draft: Draft) -> None:
        provider, edits = draft.items[-1], []
        for name, value in logged.settings_in(self.log.exchanges, draft.profile).items():
            item = provider.child(name)
            if schemas.has(self.schema["provider"]["block"], name) and not (item and item.value == quoted(value)):
                edits.append(
                    replacement(item, quoted(value), WHY)
                    if item
                    else addition(provider, marked(f"{name} = {quoted(value)}", WHY))
                )
                draft.notes.append(Completed.VALUE(f"{provider.address}.{name}", quoted(value), WHY))
        draft.edit(edits)

    def _steps(self, draft: Draft) -> Iterator[tuple[str, tuple[Step, ...]]]:
        if not (managed := [it for it in draft.subjects if it.name == "resource"]):
            yield "is read", (Step("plan"),)
            return
        found, is_failure = self.log.instance(managed[-1]), self.symptom.is_failure
        assert self.claim.recording
        action = logged.action_of(self.claim.recording, self.log.number)
        ending = () if is_failure else (Step("plan"),)
        if action == "import":
            for identifier in self._ids(managed[-1], draft):
                step = Step("import", address=managed[-1].address, import_id=identifier)
                yield "is imported", (step, *ending)
            return
        existed = found and found.existed
        creation = (
            "is created",
            (Step("apply", role="test" if is_failure else "setup"), *ending),
        )
        # What the log's last apply may have corrected must not be replayed without it.
        needs_the_update = existed and self.log.ends_with_the_update
        was_created = not (is_failure or needs_the_update) and self._was_created_earlier(managed[-1])
        if (action == "apply" and not existed) or was_created:
            yield creation
        elif existed is False:
            yield "is planned", (Step("plan"),)
        for identifier in self._ids(managed[-1], draft) if existed is not False else ():
            ids = [*(self._ids(it, draft)[0] for it in managed[:-1]), identifier]
            start = Step("synthesise", role="setup", recorded=tuple(map(self.recorded, managed, ids)))
            if self.log.update is not None:
                yield (
                    "exists already, and is updated",
                    (start, Step("apply", role="setup"), *ending),
                )
            if not needs_the_update:
                yield "exists already", (start, *(ending or (Step(action),)))

    def _was_created_earlier(self, resource: Item) -> bool:
        assert self.claim.recording
        applies = (it for it in self.claim.recording.commands[: self.log.number] if it.action == "apply")
        return [
            bool(found and found.existed is False) for it in applies if (found := self.log.instance(resource, it))
        ] == [True]

    def _ids(self, resource: Item, draft: Draft) -> list[str]:
        if (found := self.log.instance(resource)) and found.id:
            return [found.id]
        return logged.likely_ids(resource.labels[0], self.log.exchanges, draft.profile)[:MOST_IDS] or [UNKNOWN_ID]

    def recorded(self, resource: Item, identifier: str) -> Recorded:
        """The id, and names that the API gave, since a provider builds its URLs from those too."""
        described = (schemas.inside(self.schema, resource) or {}).get("attributes", {})
        answered = {
            tuple(logged.words_in(key)): it for key, it in logged.object_with(identifier, self.log.exchanges).items()
        }
        attributes: dict[str, Any] = {}
        for name, it in described.items():
            is_given = it.get("computed") and it.get("type") == "string" and not resource.child(name)
            value = answered.get(
                tuple(logged.words_in(name)), identifier if name == "name" and not it.get("optional") else None
            )
            if is_given and re.search(r"(?:^|_)(?:name|id|arn|link)$", name) and isinstance(value, str):
                attributes[name] = value
        # For a wrong plan, this would plant the very difference that is looked for.
        for difference in self.log.planned(resource) if self.symptom.is_failure else ():
            if len(difference.path) == 1 and described.get(difference.path[0], {}).get("type") in (
                "string",
                "number",
                "bool",
            ):
                with suppress(ValueError):
                    attributes[difference.path[0]] = json.loads(difference.before or "null")
        return Recorded(attributes | {"id": identifier}, resource.labels[0], resource.labels[1])


def with_id(step: Step, identifier: str) -> Step:
    """The step with that id in place of the unknown one."""
    recorded = (
        replace(it, attributes={name: identifier if own == UNKNOWN_ID else own for name, own in it.attributes.items()})
        for it in step.recorded
    )
    import_id = identifier if step.import_id == UNKNOWN_ID else step.import_id
    return replace(step, recorded=tuple(recorded), import_id=import_id)
