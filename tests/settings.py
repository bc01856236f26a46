"""The product's settings, kept away from the user's own data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["AKERAS_DATA"] = tempfile.mkdtemp(prefix="akeras-tests-")
os.environ.pop("AKERAS_PUBLIC_URL", None)
atexit.register(shutil.rmtree, os.environ["AKERAS_DATA"], ignore_errors=True)

from akeras.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
