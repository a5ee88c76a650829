"""A script: CHANNEL FOLDER FINAL_FOLDER CACHE. It unpacks Pango into FOLDER, to be used from FINAL_FOLDER.

It runs in a throwaway environment that has py-rattler and not ruinpress. Each line that it prints is the bytes that
have arrived, and the bytes in all.
"""

import asyncio
import sys
from pathlib import Path

from rattler import Client, Gateway, InstallerReporter, RepoDataRecord, VirtualPackage, install, solve

_REQUEST_SECONDS = 900  # for the largest package, of 14 MB, on a hotel's network


class _Reporter(InstallerReporter):  # type: ignore[misc]
    def __init__(self, records: list[RepoDataRecord]) -> None:
        self._total = sum(record.size or 0 for record in records)
        self._arrived: dict[int, int] = {}

    def on_download_start(self, cache_entry: int) -> int:
        self._arrived[number := len(self._arrived)] = 0
        return number

    def on_download_progress(self, download_idx: int, progress: int, total: int | None) -> None:
        self._arrived[download_idx] = progress
        sys.stdout.write(f"{sum(self._arrived.values())} {self._total}\n")
        sys.stdout.flush()


async def _download(channel: str, folder: str, final_folder: str, cache: str) -> None:
    client = Client(timeout=_REQUEST_SECONDS)
    gateway = Gateway(cache_dir=Path(cache), client=client)
    records = await solve([channel], ["pango"], gateway=gateway, virtual_packages=VirtualPackage.detect())
    await install(
        records,
        folder,
        cache_dir=Path(cache),
        client=client,
        reporter=_Reporter(records),
        alternative_target_prefix=final_folder,
    )


if __name__ == "__main__":
    asyncio.run(_download(*sys.argv[1:]))
