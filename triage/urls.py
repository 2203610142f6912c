from django.urls import include, path

from triage import api
from triage.github import sign_in
from triage.ingest import webhook
from triage.pages import (
    account,
    audit,
    audits,
    calls,
    connect,
    deciding,
    editor,
    fix,
    follow_ups,
    inbox,
    issue,
    overview,
    release,
    reply,
    repository,
    run,
    status,
)
from triage.security import accounts

_OF_AN_ISSUE = [
    path("", issue.pasted_report, name="report"),
    path("progress/", issue.progress, name="progress"),
    path("run/", issue.run_again, name="run-again"),
    path("cancel/", issue.cancel, name="cancel"),
    path("facts/", issue.correct_facts, name="facts"),
    path("notes/", issue.add_note, name="note"),
    path("decide/", deciding.decide_one, name="decide"),
    path("reply/", reply.review, name="reply"),
    path("follow-ups/", follow_ups.follow_up, name="follow-ups"),
    path("fix-check/", fix.fix_check, name="fix-check"),
    path("others/", audits.find_others, name="find-others"),
    path("steps/", editor.edit_steps, name="steps"),
    path("calls/", calls.calls_page, name="calls"),
    path("logs/", calls.upload, name="upload-log"),
    path("logs/<int:log_pk>/", calls.original, name="original-log"),
    path("logs/<int:log_pk>/remove/", calls.remove, name="remove-log"),
    path("runs/<int:run_pk>/", run.run_page, name="run"),
    path("runs/<int:run_pk>/attempts/<int:number>/", run.run_page, name="attempt"),
    path("runs/<int:run_pk>/attempts/<int:number>/log.txt", run.raw_log, name="log"),
    path("runs/<int:run_pk>/on/<str:version>/", run.on_release, name="on-release"),
    path("runs/<int:run_pk>/test.go", run.acceptance_test, name="acceptance-test"),
    path("runs/<int:run_pk>/download/", run.download, name="download"),
]

_OF_AN_AUDIT = [
    path("", audit.audit_page, name="audit"),
    path("checklist.md", audit.checklist, name="audit-checklist"),
    path("findings/<int:finding_pk>/", audit.finding_page, name="audit-finding"),
]

urlpatterns = [
    path("", inbox.inbox, name="inbox"),
    path("issues.csv", inbox.export, name="export"),
    path("arrivals/<int:since>/", inbox.arrivals, name="arrivals"),
    path("decide/", deciding.decide_several, name="decide-several"),
    path("undo/<uuid:batch>/", deciding.undo, name="undo"),
    path("overview/", overview.overview_page, name="overview"),
    path("audits/", audits.audits_page, name="audits"),
    path("audits/<int:audit_pk>/", include(_OF_AN_AUDIT)),
    path("status/", status.status_page, name="status"),
    path("try/", issue.try_report, name="try"),
    path("account/", account.account, name="account"),
    path("connect/", connect.connect, name="connect"),
    path("connect/app/", connect.app_made, name="app-made"),
    path("connect/installed/", connect.app_installed, name="app-installed"),
    path("r/<str:owner>/<str:name>/", repository.repository_settings, name="repository"),
    path("r/<str:owner>/<str:name>/audits/", audits.audits_page, name="repository-audits"),
    path("r/<str:owner>/<str:name>/import/", repository.import_progress, name="import-progress"),
    path("r/<str:owner>/<str:name>/issues/<int:number>/", issue.github_issue, name="issue"),
    path("r/<str:owner>/<str:name>/releases/<path:tag>/", release.release, name="release"),
    path("reports/<int:pk>/", include(_OF_AN_ISSUE)),
    path("login/", accounts.SignIn.as_view(), name="login"),
    path("login/github/", sign_in.start, name="github_login"),
    path("login/github/callback/", sign_in.callback, name="github_callback"),
    path("login/<str:secret>/", accounts.use_link, name="login-link"),
    path("webhooks/github/", webhook.receive, name="webhook"),
    path("api/", api.urls),
]
