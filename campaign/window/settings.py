"""What the window remembers. It is kept beside the saves."""

import sys
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from campaign.store.files import written_whole
from tactical.core.errors import SaveError

MAC = sys.platform == "darwin"
CTRL = "Cmd" if MAC else "Ctrl"  # imgui swaps the two there
LEAST_SIZE = (800, 480)  # pixels
LEAST_POINTS = (1200, 640)  # in which every screen fits
LARGEST_SIDE = 8192
USUAL_SIZE = (1536, 864)  # points across a large window, at the usual text size


def pixels_to_a_point(width: int, height: int, text_size: int) -> float:
    """The window's scale, in whole sixteenths, and never so large that a screen would not fit."""
    usual = max(1, min(width / USUAL_SIZE[0], height / USUAL_SIZE[1]))
    most = min(width / LEAST_POINTS[0], height / LEAST_POINTS[1])
    return max(8, int(min(usual * text_size / 100, most) * 16)) / 16


class Settings(BaseModel):
    width: int = Field(default=1366, ge=LEAST_SIZE[0], le=LARGEST_SIDE)
    height: int = Field(default=768, ge=LEAST_SIZE[1], le=LARGEST_SIDE)
    text_size: int = Field(default=100, ge=50, le=200)  # percent
    pace: float = Field(default=1, ge=0, le=10)  # of animations; 0 skips them
    odds: bool = True
    routines: tuple[str, ...] = ()  # the steps that are always left to the staff

    @classmethod
    def read(cls, path: Path) -> "Settings":
        """Returns the saved settings, or silently the defaults if the file is missing or
        damaged."""
        try:
            return cls.model_validate_json(path.read_text(encoding="utf-8-sig"))
        except (OSError, UnicodeError, ValidationError):
            return cls()

    def write(self, path: Path) -> None:
        """Writes the settings, unless another program's file has that name or the disk fails."""
        with suppress(OSError, SaveError):
            if not path.exists() or _holds_settings(path):
                with written_whole(path, replace=True) as draft:
                    draft.write_text(self.model_dump_json(indent=1), encoding="utf-8")


def _holds_settings(path: Path) -> bool:
    """Whether the file is empty or has the key `text_size`, as even a damaged one of ours does."""
    text = path.read_bytes()
    return not text.strip() or b'"text_size"' in text
