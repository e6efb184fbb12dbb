"""Captions, timed from the words of the narration."""

from reglecture.captions.formats import to_srt, to_vtt
from reglecture.captions.timing import cues, programme_cues
from reglecture.manifest import Cue

__all__ = ["Cue", "cues", "programme_cues", "to_srt", "to_vtt"]
