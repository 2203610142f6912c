"""Finds Chromium for the browser tests. As a program, it also installs one where there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

WARNING = "NO BROWSER WILL BE TESTED: Chromium is not here, and could not be installed. Install it and test again."


def find():
    if found := next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None):
        return found
    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    return path if Path(path).exists() else None


def install():
    if os.geteuid() == 0 and shutil.which("apt-get"):
        commands = [["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", "chromium"]]
    else:
        commands = [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
    for command in commands:
        subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, stdout=subprocess.DEVNULL)


if __name__ == "__main__" and not find():
    print("Installing Chromium for the browser tests")
    install()
    if not find():
        print(f"\n{'!' * 120}\n{WARNING}\n{'!' * 120}\n", file=sys.stderr)
