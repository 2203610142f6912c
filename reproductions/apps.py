from django.apps import AppConfig
from django.db.backends.signals import connection_created

from reproductions import database


class ReproductionsConfig(AppConfig):
    name = "reproductions"

    def ready(self) -> None:
        connection_created.connect(database.prepare)
