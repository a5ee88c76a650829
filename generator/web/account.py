"""Tell this user's browser from those of the computer's other accounts, which can reach the port too."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from generator.writing import write_files

COOKIE = "ruinpress"
COOKIE_SECONDS = 400 * 86_400  # the most that browsers allow
_SOCKETS = Path("/proc/net/tcp")


class Account:
    def __init__(self, folder: Path) -> None:
        """`folder` is one that no other account can read."""
        if not (path := folder / "key").is_file():
            write_files([(path, secrets.token_urlsafe(24).encode())])
        self.key = path.read_text("ascii")
        self._single_use: set[str] = set()

    def single_use_key(self) -> str:
        """For a command line, which other accounts can see."""
        self._single_use.add(key := secrets.token_urlsafe(24))
        return key

    def accepts(self, key: str) -> bool:
        if key in self._single_use:
            self._single_use.discard(key)
            return True
        return secrets.compare_digest(key.encode(errors="replace"), self.key.encode())


def knows_its_sockets() -> bool:
    return _SOCKETS.exists()


def owns_socket(port: int, server_port: int) -> bool:
    """Is that end of a connection this account's? Only Linux says."""
    ends = f":{port:04X}", f":{server_port:04X}"
    with suppress(OSError), _SOCKETS.open(encoding="ascii") as lines:
        for _, local, remote, state, _, _, _, owner, *_ in map(str.split, lines):
            if local.endswith(ends[0]) and remote.endswith(ends[1]) and state == "01":
                return int(owner) == os.getuid()
    return False
