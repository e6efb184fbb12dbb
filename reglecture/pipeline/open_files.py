"""Windows neither replaces nor deletes a file that a player, a browser or PowerPoint has open."""

import ctypes
import sys
from collections.abc import Iterable
from pathlib import Path

from reglecture.errors import LectureError

_DELETE, _SHARE_NOTHING, _OPEN_EXISTING, _SHARING_VIOLATION = 0x10000, 0, 3, 32


def require_closed(files: Iterable[Path]) -> None:
    """Call before changing any of them, so that all change or none does."""
    if held := sorted({str(file) for file in files if _is_held(file)}):
        raise LectureError(
            f"Another program has {' and '.join(held)} open. Close that player or tab, and run "
            "this again: the outputs are as they were, and finished chapters are kept."
        )


def _is_held(file: Path) -> bool:
    """Asks for sole use of it, since a browser shares a file in every way yet blocks replacing."""
    if sys.platform == "win32":
        windows = ctypes.WinDLL("kernel32", use_last_error=True)
        handle = windows.CreateFileW(
            str(file), _DELETE, _SHARE_NOTHING, None, _OPEN_EXISTING, 0, None
        )
        if handle == -1:
            return ctypes.get_last_error() == _SHARING_VIOLATION
        windows.CloseHandle(handle)
    return False
