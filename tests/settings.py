"""The site's settings, on a data folder and a private PostgreSQL that last for one run."""

import atexit
import os
import shutil
import tempfile

if "RUMMY_TEST_FOLDER" not in os.environ:  # pytest's workers inherit it
    os.environ["RUMMY_TEST_FOLDER"] = tempfile.mkdtemp(prefix="rummy-test-")
    atexit.register(shutil.rmtree, os.environ["RUMMY_TEST_FOLDER"], ignore_errors=True)
# Tests must never reach a developer's real database, Redis or mail server.
for name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "RUMMY_HTTPS", "RUMMY_LIMITS"):
    os.environ.pop(name, None)
os.environ["RUMMY_DATA_DIR"] = os.path.join(os.environ["RUMMY_TEST_FOLDER"], "data")  # noqa: PTH118

from rummysite.preparation import prepare  # noqa: E402

prepare()

from rummysite.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
