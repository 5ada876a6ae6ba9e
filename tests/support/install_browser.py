"""Installs Chromium for the browser tests, unless this machine has it."""

import os
import platform
import subprocess
import sys

from tests.support.reader import browser_on_path


def _is_root_on_debian():
    """Debian packages the browser itself. Ubuntu's package needs snapd, which containers lack."""
    if sys.platform != "linux" or os.geteuid() != 0:
        return False
    return platform.freedesktop_os_release()["ID"] == "debian"


def _install():
    if _is_root_on_debian():
        quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        install = ["apt-get", "install", "-qq", "--no-install-recommends", "chromium"]
        subprocess.run([*install, "fonts-liberation"], check=True, env=quietly)
    else:
        libraries = ["--with-deps"] if sys.platform == "linux" and os.geteuid() == 0 else []
        install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        subprocess.run([*install, *libraries], check=True)


if __name__ == "__main__" and not browser_on_path():
    _install()
