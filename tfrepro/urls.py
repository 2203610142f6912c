from django.contrib import admin
from django.contrib.auth import views as auth_views
from django.urls import include, path

from tfrepro import health, metrics

urlpatterns = [
    path("", include("triage.urls")),
    path("healthz", health.healthz),
    path("metrics", metrics.metrics),
    path("logout/", auth_views.LogoutView.as_view(), name="logout"),
    path("admin/", admin.site.urls),
]
