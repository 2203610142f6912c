from django.urls import include, path

from triage import accounts, api, webhook
from triage.pages import account, deciding, editor, inbox, issue, overview, repository, run, status

_OF_AN_ISSUE = [
    path("", issue.pasted_report, name="report"),
    path("progress/", issue.progress, name="progress"),
    path("run/", issue.run_again, name="run-again"),
    path("cancel/", issue.cancel, name="cancel"),
    path("facts/", issue.correct_facts, name="facts"),
    path("notes/", issue.add_note, name="note"),
    path("decide/", deciding.decide_one, name="decide"),
    path("steps/", editor.edit_steps, name="steps"),
    path("runs/<int:run_pk>/", run.run_page, name="run"),
    path("runs/<int:run_pk>/attempts/<int:number>/", run.run_page, name="attempt"),
    path("runs/<int:run_pk>/attempts/<int:number>/log.txt", run.raw_log, name="log"),
    path("runs/<int:run_pk>/download/", run.download, name="download"),
]

urlpatterns = [
    path("", inbox.inbox, name="inbox"),
    path("issues.csv", inbox.export, name="export"),
    path("arrivals/<int:since>/", inbox.arrivals, name="arrivals"),
    path("decide/", deciding.decide_several, name="decide-several"),
    path("undo/<uuid:batch>/", deciding.undo, name="undo"),
    path("overview/", overview.overview, name="overview"),
    path("status/", status.status, name="status"),
    path("try/", issue.try_report, name="try"),
    path("account/", account.account, name="account"),
    path("connect/", repository.connect, name="connect"),
    path("r/<str:owner>/<str:name>/", repository.repository_settings, name="repository"),
    path("r/<str:owner>/<str:name>/issues/<int:number>/", issue.github_issue, name="issue"),
    path("reports/<int:pk>/", include(_OF_AN_ISSUE)),
    path("login/<str:secret>/", accounts.use_link, name="login-link"),
    path("webhooks/github/", webhook.receive, name="webhook"),
    path("api/", api.urls),
]
