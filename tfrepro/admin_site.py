from django.contrib import admin
from django.http import HttpRequest


class Site(admin.AdminSite):
    site_header = site_title = "tfrepro admin"

    def has_permission(self, request: HttpRequest) -> bool:
        """Admits only superusers. The admin shows every repository, so finer permissions would get round the roles."""
        return request.user.is_active and request.user.is_superuser
