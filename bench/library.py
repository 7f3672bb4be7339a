"""The library: reading an array, and streaming a data set. python -m bench.library"""

import subprocess
import sys
from argparse import ArgumentParser

import numpy

import everyway
from bench.measure import cpu_seconds, duration, table, verdict

# A digest in a set, with the set's table at its emptiest and the old one beside it as it grows.
BYTES_A_MAZE = 256


def reading(side: int) -> str:
    array = (numpy.random.default_rng(1).random((side, side)) < 0.3).astype(int)
    array[0, 0] = array[-1, -1] = 0
    text = "\n".join("".join(map(str, row)) for row in array)
    as_text = cpu_seconds(lambda: everyway.read(text))
    rows = [["packed text", duration(as_text), "", ""]]
    for kind in ("bool", "uint8", "int64", "float64"):
        typed = array.astype(kind)
        assert everyway.read(typed) == everyway.read(text)
        seconds = cpu_seconds(lambda typed=typed: everyway.read(typed))
        ratio = f"{as_text / seconds:.1f}×"
        rows.append([f"numpy {kind}", duration(seconds), ratio, verdict(seconds <= as_text)])
    return table([f"reading {side}×{side}", "time", "faster than text", "holds"], rows)


def peak_bytes(count: int) -> int:
    """The most memory that a process takes to print `count` mazes. Linux alone tells it truly."""
    program = (
        "import atexit, sys; from everyway.cli import main;"
        "atexit.register(lambda: sys.stderr.write(open('/proc/self/status').read())); main()"
    )
    flags = ["new", "--loops=6", "--seed=bench", "--format=json", f"--count={count}"]
    status = subprocess.run(
        [sys.executable, "-c", program, *flags],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        check=True,
    ).stderr
    return 1024 * int(status.partition("VmHWM:")[2].split()[0])


def streaming(few: int) -> str:
    low, high = peak_bytes(few), peak_bytes(10 * few)
    each = (high - low) / (9 * few)
    row = [f"{low / 1e6:.1f} MB", f"{high / 1e6:.1f} MB", f"{each:.0f} bytes"]
    headings = [f"`--count {few}`", f"`--count {10 * few}`", "for each further maze", "flat"]
    return table(headings, [[*row, verdict(each <= BYTES_A_MAZE)]])


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--side", type=int, default=1000)
    parser.add_argument("--count", type=int, default=1000)
    given = parser.parse_args()
    print(reading(given.side), streaming(given.count), sep="\n\n")
