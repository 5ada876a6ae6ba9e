"""Installs Chromium, or with `engines`, Firefox and WebKit, unless this machine has them."""

import os
import platform
import shutil
import subprocess
import sys

from tests.support.engines import GECKO_FOLDER, firefox_on_path, geckodriver
from tests.support.reader import LIGHT_BROWSER, browser_on_path


def _is_root_on_debian():
    """Debian packages the browser itself. Ubuntu's package needs snapd, which containers lack."""
    if sys.platform != "linux" or os.geteuid() != 0:
        return False
    return platform.freedesktop_os_release()["ID"] == "debian"


def _apt_install(*packages):
    quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    install = ["apt-get", "install", "-qq", "--no-install-recommends", "fonts-liberation"]
    subprocess.run([*install, *packages], check=True, env=quietly)


def _install_chromium():
    if _is_root_on_debian():
        if not (browser_on_path() and shutil.which(LIGHT_BROWSER)):
            _apt_install("chromium", LIGHT_BROWSER)
    elif not browser_on_path():
        libraries = ["--with-deps"] if sys.platform == "linux" and os.geteuid() == 0 else []
        install = [sys.executable, "-m", "playwright", "install", "chromium"]
        subprocess.run([*install, *libraries], check=True)


def _install_engines():
    found = {
        "firefox-esr": firefox_on_path(),
        "webkit2gtk-driver": shutil.which("WebKitWebDriver"),
        "xvfb": shutil.which("Xvfb"),
    }
    if lacking := [package for package, program in found.items() if not program]:
        if not _is_root_on_debian():
            sys.exit(f"These tests need what Debian packages as {', '.join(lacking)}.")
        _apt_install(*lacking)
    # Debian has no geckodriver. With no micromamba either, Selenium fetches Mozilla's.
    if not geckodriver() and shutil.which("micromamba"):
        create = ["micromamba", "create", "--quiet", "--yes", "--prefix", GECKO_FOLDER]
        subprocess.run([*create, "--channel", "conda-forge", "geckodriver"], check=True)


if __name__ == "__main__":
    if sys.argv[1:] == ["engines"]:
        _install_engines()
    else:
        _install_chromium()
