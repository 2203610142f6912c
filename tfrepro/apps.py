from importlib import import_module

from django.apps import AppConfig


class ProjectConfig(AppConfig):
    name = "tfrepro"

    def ready(self) -> None:
        # Here and not in the package's __init__, so that commands on a file never load Celery.
        import_module("tfrepro.celery")
