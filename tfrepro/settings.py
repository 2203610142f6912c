"""One settings file for every install. What differs comes from the environment: see docs/reference/settings.md."""

import os
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import dj_database_url
import django_stubs_ext
from csp.constants import NONE, SELF

from reproductions.engine.host.config import is_on, number
from reproductions.engine.model.errors import BadInput
from tfrepro import credentials, service_log
from tfrepro.home import credentials_key, database_file, redis_socket, secret_key
from triage.github_hosts import Site

django_stubs_ext.monkeypatch()  # lets admin classes take type arguments

# A wheel carries templates/ and static/ inside the package, and a checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

SECRET_KEY = secret_key()
CREDENTIALS_KEY = credentials_key  # a function, so that a process that opens no credential never holds it
DEBUG = False

PUBLIC_URL = os.environ.get("TFREPRO_URL", "").rstrip("/")
_public = urlsplit(PUBLIC_URL)
if PUBLIC_URL and not (_public.scheme in ("http", "https") and _public.hostname):
    raise BadInput(f"TFREPRO_URL must be an address such as https://tfrepro.example.com, not {PUBLIC_URL!r}.")
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]", *filter(None, [_public.hostname])]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
if _public.scheme == "https":
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    SECURE_PROXY_SSL_HEADER, SECURE_SSL_HOST = ("HTTP_X_FORWARDED_PROTO", "https"), _public.netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$", "^metrics$"]  # which are asked from behind the proxy
    SECURE_HSTS_SECONDS = 180 * 24 * 3600
# Cookies ignore ports, so on loopback the default names would be shared with every other Django site.
SESSION_COOKIE_NAME, CSRF_COOKIE_NAME = "tfrepro_session", "tfrepro_csrf"

try:
    _database = dj_database_url.config() if os.environ.get("DATABASE_URL") else {}
except ValueError as error:
    raise BadInput(f"DATABASE_URL cannot be used: {error}") from None
DATABASES = {"default": _database or {"ENGINE": "django.db.backends.sqlite3", "NAME": str(database_file())}}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # Without IMMEDIATE, a transaction that reads and then writes fails at once when another is writing.
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        # Without secure_delete, text that was erased would stay in the file's free pages.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = os.environ.get("REDIS_URL") or f"unix://{redis_socket()}"
if not REDIS_URL.startswith(("redis://", "rediss://", "unix://")):
    raise BadInput("REDIS_URL must start with redis://, rediss:// or unix://.")
try:
    _ = urlsplit(REDIS_URL).port
except ValueError:  # whose words would quote the password
    raise BadInput("REDIS_URL is not a valid address. Percent-encode any /, ? or # in its password.") from None
LEASE_SECONDS = number("TFREPRO_LEASE_SECONDS", 45)
HANG_SECONDS = number("TFREPRO_HANG_SECONDS", 70)  # above the longest time-out of a single read
CLOSING_RUNS = is_on("TFREPRO_CLOSING_RUNS")
KEEP_DAYS = number("TFREPRO_KEEP_DAYS", 90)

METRICS_TOKEN = credentials.metrics_token()

_github = os.environ.get("TFREPRO_GITHUB_API", "").strip()
try:
    GITHUB_API = _github and Site.at(_github).api
except BadInput as error:
    raise BadInput(f"TFREPRO_GITHUB_API cannot be used. {error}") from None
GITHUB_TOKEN = credentials.github_token()
GITHUB_SECONDS_BETWEEN_WRITES = 1.0
POLL_SECONDS = number("TFREPRO_POLL_SECONDS", 120)

INSTALLED_APPS = [
    "tfrepro.apps.ProjectConfig",
    "triage",
    "reproductions",
    "tfrepro.apps.AdminForSuperusers",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.contrib.humanize",
    "django_htmx",
    "ninja",
    "axes",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.github",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "triage.security.middleware.Gate",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "axes.middleware.AxesMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "triage.pages.frame.context",
            ]
        },
    }
]
ROOT_URLCONF = "tfrepro.urls"
WSGI_APPLICATION = "tfrepro.wsgi.application"

STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
WHITENOISE_USE_FINDERS = True  # no collectstatic step

LOGIN_URL = LOGOUT_REDIRECT_URL = "login"
LOGIN_REDIRECT_URL = "inbox"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
# By name, since behind a proxy every request comes from one address. Sign-in links still work for a locked account.
AXES_LOCKOUT_PARAMETERS = ["username"]
# The second asks for HSTS preloading, which only the owner of the whole domain can choose.
SILENCED_SYSTEM_CHECKS = ["axes.W006", "security.W021"]
AXES_FAILURE_LIMIT, AXES_COOLOFF_TIME, AXES_RESET_ON_SUCCESS = 5, timedelta(minutes=15), True
AXES_WHITELIST_CALLABLE = "triage.security.rate_limits.is_own_browser"
AXES_LOCKOUT_TEMPLATE = "registration/locked.html"
# Of allauth's pages, only GitHub's two are routed, so there is no sign-up.
SOCIALACCOUNT_ADAPTER = "triage.github.sign_in.Accounts"
SOCIALACCOUNT_ONLY, SOCIALACCOUNT_QUERY_EMAIL, ACCOUNT_EMAIL_VERIFICATION = True, False, "none"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"} for name in ("MinimumLength", "CommonPassword")
]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {"default-src": [SELF], "base-uri": [NONE], "form-action": [SELF], "frame-ancestors": [NONE]}
}
DATA_UPLOAD_MAX_MEMORY_SIZE = 25 * 1024**2  # the most that GitHub sends

TIME_ZONE = "UTC"
USE_I18N = False
LOGGING = service_log.configuration()
