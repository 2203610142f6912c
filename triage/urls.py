from django.urls import path

from triage import accounts, api, editor_views, views, webhook

urlpatterns = [
    path("", views.inbox, name="inbox"),
    path("try/", views.try_report, name="try"),
    path("r/<str:owner>/<str:name>/issues/<int:number>/", views.github_issue, name="issue"),
    path("reports/<int:pk>/", views.pasted_report, name="report"),
    path("reports/<int:pk>/progress/", views.progress, name="progress"),
    path("reports/<int:pk>/run/", views.run_again, name="run-again"),
    path("reports/<int:pk>/cancel/", views.cancel, name="cancel"),
    path("reports/<int:pk>/facts/", views.correct_facts, name="facts"),
    path("reports/<int:pk>/steps/", editor_views.edit_steps, name="steps"),
    path("reports/<int:pk>/runs/<int:run_pk>/download/", editor_views.download, name="download"),
    path("login/<str:secret>/", accounts.use_link, name="login-link"),
    path("webhooks/github/", webhook.receive, name="webhook"),
    path("api/", api.urls),
]
