"""Every setting, driven by the environment. docs/hosting.md lists the variables."""

import gc
import os
from functools import partial
from typing import Any

import django_stubs_ext
import fontpkg_marcellus

from rummysite import environment as env
from rummysite.database.private import PrivateDatabase

django_stubs_ext.monkeypatch()
gc.set_threshold(10_000)  # at Python's own 700, collecting takes a fifth of a start or a search

BASE_DIR = env.BASE_DIR
DATA_DIR = env.data_folder()

DEBUG = env.flag("RUMMY_DEBUG")
SECRET_KEY = env.secret("SECRET_KEY", DATA_DIR)
DAILY_SECRET = env.secret("DAILY_SECRET", DATA_DIR)
_LOOPBACK = ["localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS = [
    *env.read("RUMMY_HOSTS", env.host_names, "host names with commas between", []),
    *_LOOPBACK,
]
TRUSTED_PROXIES = env.read("RUMMY_PROXIES", env.networks, "IP addresses with commas between", [])
CONTACT = env.read("RUMMY_CONTACT", str, "an email address or a link", "")
METRICS_TOKEN = env.read("RUMMY_METRICS_TOKEN", str, "a secret", "")
METRICS_DIR = DATA_DIR / "metrics"
if METRICS_TOKEN:  # prometheus-client reads this as it is imported
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(METRICS_DIR)
WEEKLY_DUPLICATE = env.flag("RUMMY_WEEKLY", default=True)

INSTALLED_APPS = [
    "rummysite",
    "games.players",
    "games.inbox",
    "games.play",
    "games.ratings",
    "games.tables",
    "leaderboard",
    "games.daily",
    "games.study",
    "games.chat",
    "games.clubs",
    "games.tournaments",
    "games.api",
    "procrastinate.contrib.django",
    "allauth",
    "allauth.account",
    "django_htmx",
    "template_partials",
    "rummysite.admin_site.RummyAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "rummysite.assets.AssetsConfig",
]
MIDDLEWARE = [
    *["rummysite.operating.metrics.TimingMiddleware"] * bool(METRICS_TOKEN),
    "rummysite.operating.probes.AnyHostMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "rummysite.operating.announcements.AnnouncementMiddleware",
    "rummysite.outages.heartbeat.HeartbeatMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    # Last, and synchronous only, so Django runs all of these in one thread. Otherwise it would
    # cross to the event loop and back for each.
    "rummysite.errors.ErrorPageMiddleware",
]
ROOT_URLCONF = "rummysite.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "games.players.sessions.context",
                "rummysite.accounts.mail.context",
                "rummysite.operating.announcements.context",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
            ],
        },
    }
]
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español"), ("fr", "Français"), ("de", "Deutsch")]
LOCALE_PATHS = [BASE_DIR / "locale"]
LANGUAGE_COOKIE_AGE = 366 * 24 * 60 * 60
TIME_ZONE = "UTC"

# The database, and what several workers share

CONCURRENT_REQUESTS = 8  # more only queue for the processor, and slow each other down
MOST_CONNECTIONS = CONCURRENT_REQUESTS + 4  # for each process; `serve` lowers it to fit the server
CONNECTION_BUDGET = env.read("RUMMY_CONNECTIONS", int, "a whole number", 0)
PRIVATE_DATABASE = PrivateDatabase(DATA_DIR)
_database = env.read("DATABASE_URL", env.database_url, "postgres://user:password@host/name", {})
DATABASES: dict[str, dict[str, Any]] = {
    "default": {
        **(_database or PRIVATE_DATABASE.django_settings()),
        "ENGINE": "rummysite.database",
        "OPTIONS": {
            "connect_timeout": 3,
            "keepalives_idle": 20,
            "keepalives_interval": 10,
            "keepalives_count": 3,
            # Prepared statements: planning a move's queries takes longer than running them.
            "server_side_binding": True,
            "prepare_threshold": 5,
            **_database.get("OPTIONS", {}),
            "pool": {
                "min_size": 3,  # In a web worker, one is the heartbeat's.
                "max_size": env.read(env.POOL_SIZE, int, "a whole number", MOST_CONNECTIONS),
                "timeout": 3,
                "reconnect_timeout": 1,  # retry when asked, not after an ever longer wait
            },
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
PROCRASTINATE_READONLY_MODELS = False  # `rummysite.jobs.recovery` changes jobs in its transaction.

REDIS_URL = env.read("REDIS_URL", env.redis_url, "redis://host:6379/0", "")
REDIS_TIMEOUTS: dict[str, Any] = {"socket_connect_timeout": 1, "socket_timeout": 1}
REDIS_POOL = "rummysite.outages.redis.Pool"
CACHES: dict[str, dict[str, Any]] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    }
}
CHANNEL_LAYERS: dict[str, dict[str, Any]] = {
    "default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}
}
if REDIS_URL:
    CACHES["default"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": {"pool_class": REDIS_POOL, **REDIS_TIMEOUTS},
    }
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "rummysite.outages.redis.ChannelLayer",
        "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_connect_timeout": 1}]},
    }

# Static files

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [BASE_DIR / "static", ("fonts", fontpkg_marcellus.ROOT / "files")]
STORAGES = {"staticfiles": {"BACKEND": "rummysite.assets.Storage"}}

# Security and limits

HTTPS = env.flag("RUMMY_HTTPS")
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = HTTPS
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if HTTPS else 0
SECURE_REDIRECT_EXEMPT = [r"^(healthz|metrics)$"]
CSRF_FAILURE_VIEW = "rummysite.errors.csrf_failure"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "base-uri": ["'none'"],
        "object-src": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
_rates = {
    "moves": "1200/minute",  # the rest are per player too, unless marked
    "tables": "200/hour",
    "guests": "1000/hour",  # per address, which a whole school may share
    "codes": "300/minute",  # per address
    "sockets": "1200/minute",  # per address
    "talk": "6/minute",
    "chat": "20/minute",
    "subscriptions": "30/hour",  # to Web Push
    "reports": "20/hour",
    "renames": "10/hour",
    "reviews": "120/hour",
    "puzzles": "60/minute",  # answers, and second tries at a decision
    "exports": "10/hour",
    "guesses": "5/5 minutes",  # per name
    "confirmations": "1/3 minutes",  # per account and email address
    "friends": "120/hour",  # follows and blocks
    "challenges": "30/hour",
    "events": "60/hour",  # new clubs and tournaments, and edits of a club
    "joins": "120/hour",  # and withdrawals
    "results": "60/hour",  # downloads of a tournament's, per address
    "api": "1200/minute",  # per address, without a token
    "tokens": "30/hour",
    "mails": "10/hour",  # confirmations, per email address
}
RATE_LIMITS = env.read(
    "RUMMY_LIMITS", partial(env.rates, _rates), "like moves=600/minute,guests=50/hour", _rates
)

# Players and accounts

SESSION_COOKIE_AGE = 366 * 24 * 60 * 60  # renewed once a day, so a year from any visit
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
CLUB_ACCESS = "games.clubs.table_access"  # `games.play.visibility` asks it who is a member.
AUTH_USER_MODEL = "players.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "rummysite.accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "signup": "rummysite.accounts.forms.SignupForm",
    "reset_password": "rummysite.accounts.forms.ResetPasswordForm",
}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_REAUTHENTICATION_REQUIRED = True
ACCOUNT_PREVENT_ENUMERATION = "strict"  # any address may sign up, and one account may confirm it
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = "Rummy: "
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_RATE_LIMITS = {
    "signup": "60/m/ip",
    "login": "120/m/ip",
    # The adapter counts `guesses` and `confirmations` in place of allauth's limits by key.
    "login_failed": "40/m/ip",
    "confirm_email": None,
}

# With no mail server, a site that others can reach drops its mail: the log must hold no reset link.
_is_public = (
    set(ALLOWED_HOSTS) - set(_LOOPBACK) or TRUSTED_PROXIES or HTTPS or env.flag(env.EXPOSED)
)
EMAIL_BACKEND = f"django.core.mail.backends.{'dummy' if _is_public else 'console'}.EmailBackend"
EMAIL_TIMEOUT = 10
vars().update(env.read("EMAIL_URL", env.email_url, "smtp+tls://user:password@host:587", {}))
DEFAULT_FROM_EMAIL = env.read("RUMMY_MAIL_FROM", str, "an address", "rummy@localhost")

# The browsers' own push services, as patterns. The site posts to no other address.
PUSH_SERVICES = [
    r"https://(?:fcm\.googleapis|jmt17\.google)\.com",
    r"https://updates\.push\.services\.mozilla\.com",
    r"https://[a-z0-9-]+\.push\.apple\.com",
    r"https://[a-z0-9-]+\.notify\.windows\.com",
]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "rummysite.logs.DiscreetFormatter"}},
    "filters": {"outages": {"()": "rummysite.logs.OutageFilter"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": "discreet",
            "filters": ["outages"],
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "psycopg.pool": {"level": "ERROR"},
        # `rummysite.jobs.workers` logs a failing job, and the monitors log an outage.
        "procrastinate": {"level": "CRITICAL"},
    },
}
