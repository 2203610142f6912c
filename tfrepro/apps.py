from importlib import import_module

from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps


class ProjectConfig(AppConfig):
    name = "tfrepro"

    def ready(self) -> None:
        # Here and not in the package's __init__, so that commands on a file never load Celery.
        import_module("tfrepro.celery")


class AdminForSuperusers(admin_apps.AdminConfig):
    default_site = "tfrepro.admin_site.Site"
