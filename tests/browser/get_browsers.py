"""`make test` runs this first, to get whichever of the two browsers is not on PATH."""

import os
import subprocess
import sys
from pathlib import Path

from tests.browser.browsers import CHROMIUM_NAMES, FIREFOX_NAMES, on_path

DEBIAN_PACKAGES = {"chromium": "chromium", "firefox": "firefox-esr"}


def is_root_on_debian() -> bool:
    """As in a container. Ubuntu does not count: its browser packages need snap."""
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0


def main() -> None:
    wanted = {"chromium": CHROMIUM_NAMES, "firefox": FIREFOX_NAMES}
    missing = [browser for browser, names in wanted.items() if not on_path(names)]
    if not missing:
        return
    if is_root_on_debian():
        packages = [DEBIAN_PACKAGES[browser] for browser in missing]
        install = ["apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages]
        commands = [["apt-get", "update", "-qq"], [*install, "fonts-dejavu-core"]]
    else:
        commands = [[sys.executable, "-m", "playwright", "install", *missing]]
    print(f"Installing {' and '.join(missing)} for the tests.", flush=True)
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    if any(subprocess.run(command, env=environment).returncode for command in commands):
        sys.exit(f"The tests need {' and '.join(wanted[name][0] for name in missing)} on PATH.")


if __name__ == "__main__":
    main()
