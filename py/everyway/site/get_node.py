"""`python get_node.py FOLDER` installs Node.js and npm there, from conda-forge. See node.py."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import rattler  # type: ignore[import-not-found]

NODE = "nodejs ==22.22.3"


async def get_node(folder: Path, downloads: Path) -> None:
    packages = await rattler.solve(
        ["conda-forge"],
        [NODE],
        gateway=rattler.Gateway(cache_dir=downloads),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(packages, folder, cache_dir=downloads, show_progress=False)


if __name__ == "__main__":
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        asyncio.run(get_node(Path(sys.argv[1]), Path(scratch)))
