"""Asks Linux to keep the heap in pages of 2 MB.

A pick touches small objects all over the heap. With pages of 4 KB, the processor spends much of its time looking up
where they are, above all in a virtual machine. Python has no setting for this.
"""

import asyncio
import ctypes
import re
import sys
from pathlib import Path

MADV_COLLAPSE = 25
HUGE_PAGE = 2 * 1024 * 1024
SMALL_PAGES_IN_ONE = 512
EVERY_SECONDS = 1
HEAP_REGION = re.compile(rb"^(\w+)-(\w+) rw-p 0+ 00:00 0 +(?:\[heap\])?$", re.MULTILINE)


async def keep_heap_in_huge_pages() -> None:
    if sys.platform == "linux":
        import resource

        faults_before = 0
        while True:
            # Each new small page comes with a page fault, so a server that does not grow is left alone.
            faults = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
            if faults - faults_before > SMALL_PAGES_IN_ONE:
                faults_before = faults
                await asyncio.to_thread(join_pages)
            await asyncio.sleep(EVERY_SECONDS)


def join_pages() -> None:
    """Joins the heap's small pages. A kernel that is older than 6.1, or has no huge page free, leaves them be."""
    madvise = ctypes.CDLL(None).madvise
    for region in heap_regions():
        if len(region) >= HUGE_PAGE:
            madvise(ctypes.c_void_p(region.start), ctypes.c_size_t(len(region)), MADV_COLLAPSE)


def heap_regions() -> list[range]:
    """Lists the addresses of this process's own memory that belong to no file."""
    found = HEAP_REGION.findall(Path("/proc/self/maps").read_bytes())
    return [range(int(start, 16), int(end, 16)) for start, end in found]
