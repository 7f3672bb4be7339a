"""`make test` runs this first, to get whichever browsers are missing, and nginx."""

import os
import subprocess
import sys
from pathlib import Path

from tests.browser.browsers import CHROMIUM_NAMES, FIREFOX_NAMES, on_path
from tests.browser.webkit import has_webkit

DEBIAN_PACKAGES = {
    "chromium": ["chromium"],
    "firefox": ["firefox-esr"],
    "webkit": ["gir1.2-webkit2-4.1", "python3-gi", "xauth", "xvfb"],
    "nginx": ["nginx"],
}
FROM_PLAYWRIGHT = ["chromium", "firefox"]  # without the others, their tests are skipped


def is_root_on_debian() -> bool:
    """As in a container. Ubuntu does not count: its browser packages need snap."""
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0


def main() -> None:
    present = {
        "chromium": on_path(CHROMIUM_NAMES),
        "firefox": on_path(FIREFOX_NAMES),
        "webkit": has_webkit(),
        "nginx": on_path(["nginx"]),
    }
    missing = [name for name in present if not present[name]]
    if is_root_on_debian():
        packages = [package for name in missing for package in DEBIAN_PACKAGES[name]]
        install = ["apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages]
        commands = [["apt-get", "update", "-qq"], [*install, "fonts-dejavu-core"]]
    else:
        missing = [name for name in missing if name in FROM_PLAYWRIGHT]
        commands = [[sys.executable, "-m", "playwright", "install", *missing]]
    if not missing:
        return
    print(f"Installing {', '.join(missing)} for the tests.", flush=True)
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    if any(subprocess.run(command, env=environment).returncode for command in commands):
        sys.exit(f"That failed. Install these yourself: {', '.join(missing)}.")


if __name__ == "__main__":
    main()
