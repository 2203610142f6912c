"""Fields for what people type. They are masked when a row is saved, whichever page, route or command it came by."""

from typing import Any

from django.db import models

from reproductions.database import OrderedJSONField
from triage.security.masking import masked_document


class _Masked:
    attname: str

    def pre_save(self, model_instance: models.Model, add: bool) -> Any:
        setattr(model_instance, self.attname, value := masked_document(getattr(model_instance, self.attname)))
        return value


class MaskedTextField(_Masked, models.TextField[str, str]):
    pass


class MaskedJSONField(_Masked, models.JSONField):
    pass


class MaskedOrderedJSONField(_Masked, OrderedJSONField):
    pass
