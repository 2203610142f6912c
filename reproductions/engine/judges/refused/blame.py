"""Whether requests hold what an API's error refuses, and whether that is the provider's doing."""

import re
from dataclasses import dataclass

from reproductions.engine.judges.refused.configured import Configured, is_called, is_restated, shares_a_word
from reproductions.engine.judges.refused.sent import Field, Sent, spelling
from reproductions.engine.model.doubts import Doubt
from reproductions.engine.model.printed import Path
from reproductions.engine.model.statements import Statement, Wording
from reproductions.engine.recordings.request import names_an_object
from reproductions.engine.stand_ins.wire import WireText, is_distinctive
from reproductions.engine.terraform.complaints import Complaint, Name
from reproductions.engine.terraform.hcl.tree import Item, walk
from reproductions.engine.terraform.names import words_in

_MASK = re.compile(r"(?i)(?:update|field)[_ ]?mask")  # lists the fields that an update is about


class Did(Wording):
    """What the provider did, as in "in its request, ..."."""

    ADDED = "it adds {} = {}, which the configuration does not set"
    CHANGED = "it sends {} = {}, where the configuration has {}"
    DROPPED = "it leaves out {}, which the configuration sets"
    FORGOTTEN = "it leaves out {}, which the object has and the edit does not take away"
    EMPTY = "it leaves {} empty, which is its own to fill in"
    UNASKED = "it asks for a change of {}, which the configuration does not change"
    NOTHING = "it asks for an update that changes nothing"


class NotToBlame(Wording):
    """A request is as the API's error says, and only the real API can tell whether that is the provider's doing."""

    PASSED_ON = "the provider sends {} as the configuration has it, so the request shows no bug in the provider"
    LEFT_UNSET = "the request has no {}, and the configuration does not set it either"
    A_DEFAULT = "the provider sends its default for {}, {}, and the configuration could set another value"
    MAY_BE_NEEDED = "the configuration leaves out {}, so the provider sends {}, and the API may need it to be set"
    UNSURE = "the request may have the {} that the API refused, but {}"


class Unsure(Wording):
    PLACEHOLDER = "{} is not from the report"
    MAY_BE_SET = "it may be set in a part of the configuration that was not run"
    FROM_AN_ANSWER = "its value may come from a made-up API answer"
    OUR_UPDATE = "the update is not one that the report tells of"
    UNREADABLE = "the request is in a form that cannot be read"
    OTHER_RESOURCE = "the request may be another resource's"
    UNFINISHED = "the step failed, and a later call might have had it"
    MAY_BE_EMPTY = "{} may have no value"


@dataclass(frozen=True)
class Finding:
    did: Statement
    sent: Sent
    field: Field | None = None


@dataclass(frozen=True)
class Blame:
    """Of one step. A doubt is given when the request is as the error says, and that may be anyone's doing."""

    complaint: Complaint
    configured: Configured
    requests: list[Sent]  # any of which may be the call that failed
    earlier: list[Sent]  # all calls before those
    edited: list[Path] | None  # by an update. None for any other step
    is_told: bool  # the report tells of this very step
    is_complete: bool  # no call that could have failed is missing

    def finding(self) -> Finding | Doubt | None:
        if not all(it.is_readable for it in self.requests):
            return self._unsure(Unsure.UNREADABLE())
        if self.complaint.sort == "absent":
            found = [self._absent()]
        else:
            check = {"no change": self._no_change, "together": self._together, "changed": self._changed}
            found = [check.get(self.complaint.sort, self._present)(it) for it in self.requests]
        # If one of the calls has it from the reporter, that one is the likelier to have failed.
        first = next((it for it in found if isinstance(it, Statement)), None) or next(filter(None, found), None)
        return self._in_our_setting() or first if isinstance(first, Finding) else first

    def _absent(self) -> Finding | Doubt | None:
        held = [(it, field) for it in self.requests for field in it.fields if self._is_the_missing_one(field)]
        if any(not field.is_blank for _, field in held):
            return None
        sent, field = held[0] if held else (max(self.requests, key=lambda it: len(it.fields)), None)
        if self._is_about_a_mask and (field or self.edited is not None):
            return Finding(Did.EMPTY(field.path[-1] if field else self._name), sent, field)
        names = self.complaint.names
        items = [it for name in names for it in self.configured.setting(name) if self._is_in_its_place(it, name)]
        did = self._of_what_is_set(items) if items else self._of_what_is_not_set()
        if not (did and isinstance(did.kind, Did)):
            return did
        if not self.is_complete:
            return self._unsure(Unsure.UNFINISHED())
        # Most updates rightly leave out what they do not change.
        if self.edited is not None and not (self.is_told or sent.method == "PUT"):
            return self._unsure(Unsure.OUR_UPDATE())
        return Finding(did, sent, field)

    @property
    def _is_about_a_mask(self) -> bool:
        is_named = any(it[-1].lower().endswith("mask") for it in self.complaint.names)
        return is_named and bool(_MASK.search(self.complaint.text))

    def _is_the_missing_one(self, field: Field) -> bool:
        if self._is_about_a_mask:
            return any(map(_MASK.fullmatch, field.path))
        return any(field.part_named(it[-1:]) for it in self.complaint.names)

    def _is_in_its_place(self, item: Item, name: Name) -> bool:
        """Whether the argument is in the block that the error means. Several blocks can have one of that name."""
        blocks = [it for it in self.configured.settable if len(name) > 1 and is_called(it, name[-2:-1])]
        if blocks or len(item.path) == 1:
            return not blocks or item.path[:-1] in blocks
        return self.edited is None or any(it[:1] == item.path[:1] for it in self.edited)

    def _of_what_is_set(self, items: list[Item]) -> Statement | None:
        configured, wire = self.configured, WireText.of(it.call.request for it in self.requests)
        if any(it and is_distinctive(it) and wire.holds(it) for it in map(configured.value_of, walk(items))):
            return None  # it is sent under another name
        if ours := next(filter(configured.may_not_be_theirs, items), None):
            return self._unsure(Unsure.PLACEHOLDER(ours.key))
        is_filled = any(map(configured.is_filled, items))
        return Did.DROPPED(self._name) if is_filled else self._unsure(Unsure.MAY_BE_EMPTY(items[0].key))

    def _of_what_is_not_set(self) -> Statement:
        """Who left out a field that no argument sets.

        By that name. The provider knew its value if it had sent it before, or was given it and has no argument.
        """
        configured, names = self.configured, self.complaint.names
        known = [it for old in self.earlier for it in old.fields]
        if not any(shares_a_word(path, name) for path in configured.settable for name in names):
            known += [it for old in self.earlier for it in old.answered]
        was_known = any(it.part_named(name) and not it.is_zero for it in known for name in names)
        is_edited = any(not path or shares_a_word(path, name) for path in self.edited or () for name in names)
        if self.edited is None or is_edited or not was_known:
            return NotToBlame.LEFT_UNSET(self._name)
        alike = (it for it in configured.items for name in names if shares_a_word(it.path, name))
        ours = next(filter(configured.may_not_be_theirs, alike), None)
        return self._unsure(Unsure.PLACEHOLDER(ours.key)) if ours else Did.FORGOTTEN(self._name)

    def _present(self, sent: Sent) -> Finding | Doubt | None:
        found = [self._whose(field, name, sent) for field, name in self._named(sent) if self._is_refused(field)]
        return next((it for it in found if not isinstance(it, Finding)), found[0]) if found else None

    def _is_refused(self, field: Field) -> bool:
        """Whether the field has the refused value. If the error quotes none, only a zero is sure to be it."""
        complaint = self.complaint
        if complaint.value is not None:
            parts = field.value.split(",") if _MASK.fullmatch(field.path[-1]) else []
            return complaint.value in (field.value, *parts) or (field.is_blank and complaint.value in ("", "[]"))
        if complaint.sort == "value":
            return field.is_zero and not re.search(r"(?<![\w.])0(?!\w)", complaint.text)
        return field.value != "null"

    def _together(self, sent: Sent) -> Finding | Doubt | None:
        named = [
            [it for it in sent.fields if it.part_named(name) and it.value != "null"] for name in self.complaint.names
        ]
        if sum(map(bool, named)) < 2:
            return None
        found = [
            self._whose(it, it.part_named(name), sent)
            for name, fields in zip(self.complaint.names, named, strict=True)
            for it in fields[:1]
        ]
        if unsure := [it for it in found if isinstance(it, Statement) and it.kind != NotToBlame.PASSED_ON]:
            return unsure[0]
        theirs = [it for it in found if isinstance(it, Statement)]
        return theirs[0] if len(theirs) > 1 else next(it for it in found if isinstance(it, Finding))

    def _changed(self, sent: Sent) -> Finding | Doubt | None:
        """Finds an update that changes the immutable field. An API takes such a field as long as it is the same."""
        if self.edited is None:
            return None
        masks = [it for it in sent.fields if _MASK.fullmatch(it.path[-1])]
        listed = [(it, Field(tuple(part.split(".")), "")) for it in masks for part in it.value.split(",")]
        asked = [(it, name) for it, part in listed for name in map(part.part_named, self.complaint.names) if name]
        for field, name in self._named(sent):
            before = {it.value.lower() for old in self.earlier for it in old.fields if it.path == field.path}
            if before and field.value.lower() not in before:
                asked.append((field, name))
        for field, name in asked[:1]:
            if any(not path or shares_a_word(path, name) or is_called(path, name) for path in self.edited):
                return NotToBlame.PASSED_ON(self._name)
            if field not in masks and self.configured.holds(field.value):
                return NotToBlame.PASSED_ON(self._name)
            if field not in masks and (field.is_zero or self._is_from_an_answer(field)):
                return self._unsure(Unsure.FROM_AN_ANSWER())
            return Finding(Did.UNASKED(".".join(name)), sent, field)
        return None

    def _no_change(self, sent: Sent) -> Finding | Doubt | None:
        if self.edited is None:
            return None
        masks = [it for it in sent.fields if _MASK.fullmatch(it.path[-1])]
        if any(not it.is_blank for it in masks) or (not masks and any(map(self._is_news, sent.fields))):
            return None
        if not self.is_told:
            return self._unsure(Unsure.OUR_UPDATE())
        return Finding(Did.NOTHING(), sent, masks[0] if masks else None)

    def _is_news(self, field: Field) -> bool:
        assert self.edited is not None
        if any(not path or shares_a_word(path, field.path) for path in self.edited):
            return True
        known = [it for old in self.earlier for it in (*old.fields, *old.answered) if it.value == field.value]
        is_the_same = any(it.path[-1] == field.path[-1] or names_an_object(field.path[-1]) for it in known)
        # An argument that was not edited can only say how the update is to be made.
        is_beside = len(field.path) == 1 and self.configured.has_an_argument(field.path)
        return not (is_the_same or is_beside or field.is_in_the_query)

    def _named(self, sent: Sent) -> list[tuple[Field, Name]]:
        return [(it, part) for name in self.complaint.names for it in sent.fields if (part := it.part_named(name))]

    def _whose(self, field: Field, name: Name, sent: Sent) -> Finding | Doubt:
        """Who put the field into the request. The name is the field's, or that of an object around it."""
        configured, dotted, value = self.configured, ".".join(field.path), field.value[:200] or '""'
        if _MASK.fullmatch(field.path[-1]):
            return Finding(Did.ADDED(dotted, value), sent, field)
        if items := configured.setting(name) + configured.setting(field.path):
            return self._as_set(items, field, sent)
        source = configured.may_give(field, name, sent.fields) or configured.may_give(field, field.path, sent.fields)
        if source and configured.is_ours(source):
            return self._unsure(Unsure.PLACEHOLDER(source.key))
        if source or configured.holds(field.value):
            return NotToBlame.PASSED_ON(self._name)
        if configured.draft.partial or configured.draft.given is not None or self._was_dropped(name):
            return self._unsure(Unsure.MAY_BE_SET())
        # The real API may have given a value where the stand-in gave none, and then that would have been sent.
        is_a_gap = self.complaint.sort == "value" and self.complaint.value is None and self.edited is not None
        if self._is_from_an_answer(field) or (is_a_gap and configured.is_computed(name)):
            return self._unsure(Unsure.FROM_AN_ANSWER())
        if self._is_theirs_to_choose(field) and any(map(configured.has_an_argument, (name, field.path))):
            return NotToBlame.A_DEFAULT(self._name, value)
        if self._may_be_needed(field, name):
            return NotToBlame.MAY_BE_NEEDED(self._name, value)
        return Finding(Did.ADDED(dotted, value), sent, field)

    def _is_theirs_to_choose(self, field: Field) -> bool:
        """Whether another value would do. No default suits every case, but a zero is sent by mistake."""
        is_on = field.value.lower() in ("true", "enabled")
        return is_on or (self.complaint.sort == "value" and not field.is_zero)

    def _may_be_needed(self, field: Field, name: Name) -> bool:
        """Whether the zero is for an unset argument that the API may require, so that leaving it out would fail too.

        The API does not require an argument that it computes, or one that the resource was created without.
        """
        arguments = [it for it in (name, field.path) if self.configured.has_an_argument(it)]
        is_of_a_creation = self.complaint.sort == "value" and self.edited is None
        return is_of_a_creation and bool(arguments) and not any(map(self.configured.is_computed, arguments))

    def _as_set(self, items: list[Item], field: Field, sent: Sent) -> Finding | Doubt:
        configured = self.configured
        if ours := next(filter(configured.is_ours, items), None):
            return self._unsure(Unsure.PLACEHOLDER(ours.key))
        values = [configured.value_of(it) for it in items]
        is_theirs = any(it is None or is_restated(it, field.value) for it in values) or configured.holds(field.value)
        # A provider has its own words for an API's choices, so only a number or a lost value is seen to be changed.
        is_plain = field.is_zero or all(re.fullmatch(r"-?[\d.]+", it or "") for it in (field.value, *values))
        if self.complaint.sort != "value" or is_theirs or not is_plain:
            return NotToBlame.PASSED_ON(self._name)
        return Finding(Did.CHANGED(".".join(field.path), field.value or '""', values[0]), sent, field)

    def _was_dropped(self, name: Name) -> bool:
        note = self.configured.draft.dropped
        return bool(note) and WireText.of(map(str, self.configured.draft.notes)).has_field(name[-1])

    def _is_from_an_answer(self, field: Field) -> bool:
        for old in self.earlier:
            if any(it.value == field.value and it.path[-1] == field.path[-1] for it in old.fields):
                return False
            if any(it.value == field.value and self._is_like(it, field) for it in old.answered):
                return True
        return False

    @staticmethod
    def _is_like(answered: Field, field: Field) -> bool:
        return is_distinctive(field.value) or spelling(answered.path[-1]) == spelling(field.path[-1])

    def _in_our_setting(self) -> Doubt | None:
        """The doubt, if the error names a condition in which we chose the value.

        It may then be right to send the field.
        """
        complaint, words = self.complaint, set(words_in(self.complaint.text))
        words -= {it for name in complaint.names for it in words_in(" ".join(name))} | {"name", "id", "type", "value"}
        for item in self.configured.items:
            if not item.is_block and self.configured.is_ours(item) and words & set(words_in(item.key)):
                value = self.configured.value_of(item)
                is_named = bool(value and WireText.of([complaint.text]).has_whole_value(value))
                if is_named == complaint.names_what_it_needs:
                    return self._unsure(Unsure.PLACEHOLDER(item.key))
        return None

    def _unsure(self, why: Statement) -> Doubt:
        return NotToBlame.UNSURE(self._name, why)

    @property
    def _name(self) -> str:
        return " or ".join(".".join(it) for it in self.complaint.names) or "the update"
