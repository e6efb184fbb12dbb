"""explore.html: the lecture's pictures, for a student to move."""

from urllib.parse import urlencode

from reglecture.content import ASSETS
from reglecture.course.explorer_pictures import picture_of
from reglecture.manifest import Clip, Manifest

EXPLORER = "explore.html"
SOURCES = ASSETS / "explorer"


def link_for(clip: Clip) -> str | None:
    """Opens the picture with that chapter's values, if one fits it."""
    picture = picture_of(clip)
    return f"{EXPLORER}#{urlencode(picture)}" if picture else None


def explorer_page(manifest: Manifest) -> str:
    return (SOURCES / EXPLORER).read_text(encoding="utf-8")
