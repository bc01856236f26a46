import os
from urllib.parse import urlsplit

import django_stubs_ext

from . import assets, environment

# Lets the admin's classes take type arguments at run time.
django_stubs_ext.monkeypatch()

PACKAGE, ASSETS = assets.PACKAGE, assets.ASSETS

DATA_FOLDER = environment.data_folder()
SECRET_KEY = environment.secret_key(DATA_FOLDER)
PUBLIC_URL = environment.public_url()
DATABASES = {"default": environment.database(DATA_FOLDER)}
CHANNEL_LAYERS = {"default": environment.channel_layer()}
CACHES = {"default": environment.cache()}

HEARTBEAT_SECONDS = 10
LISTENING_ON = ""  # `serve` sets it to its --host

DEBUG = False
# The laptop's address is whatever the router gives it that day.
ALLOWED_HOSTS = ["*"]
ROOT_URLCONF = "akeras.urls"
ASGI_APPLICATION = "akeras.asgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "akeras.table",
    "battles",
    "strategy",
    "akeras.table.admin_site.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "akeras.table.web.static_files.StaticFilesMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "akeras.table.web.headers.SecurityHeadersMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    # Last, and synchronous: those above then run in the request's thread, without a hop for each.
    "akeras.table.web.middleware.GuardMiddleware",
]
_LOADERS = ["akeras.table.ui.template_loader.Loader", "django.template.loaders.app_directories.Loader"]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {
            "loaders": [
                ("template_partials.loader.Loader", [("django.template.loaders.cached.Loader", _LOADERS)])
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "akeras.table.ui.tags",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

STATIC_URL = f"/static/{assets.fingerprint(ASSETS / 'static')}/"
STATICFILES_DIRS = [ASSETS / "static"]

LANGUAGE_CODE = "fr"
LANGUAGES = [("fr", "Français"), ("en", "English")]
LOCALE_PATHS = [PACKAGE / "locale"]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
TIME_ZONE = "UTC"

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
# A faction with a hundred groups of troops is one form of the admin.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000
CSRF_FAILURE_VIEW = "akeras.table.web.errors.csrf_failure"
LOGIN_URL = "admin:login"
# The demo shows several seats side by side.
X_FRAME_OPTIONS = "SAMEORIGIN"

# Phones reach a laptop over plain http, where a Secure cookie would never be sent.
BEHIND_HTTPS = PUBLIC_URL.startswith("https:")
BEHIND_PROXY = BEHIND_HTTPS or os.environ.get("AKERAS_BEHIND_PROXY") == "1"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = BEHIND_HTTPS
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
if BEHIND_HTTPS:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT, SECURE_SSL_HOST = True, urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 30 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    # For old browsers. The others follow the policy's frame-ancestors, which lets our own pages frame.
    X_FRAME_OPTIONS = "DENY"
else:
    # Browsers ignore it on plain http, and say so at every page.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

# Errors only: Django's warnings quote the path, and a seat's link is a secret.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "akeras.logs.RedactingFormatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "level": "ERROR", "formatter": "discreet"}},
    "root": {"handlers": ["console"]},
}
