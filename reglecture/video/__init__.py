"""MP4 files: frames in, clips and the joined lecture out."""

from reglecture.video.audio import write_sound
from reglecture.video.mux import Excerpt, join_clips, write_clip
from reglecture.video.reader import read_frame
from reglecture.video.writer import VideoWriter

__all__ = ["Excerpt", "VideoWriter", "join_clips", "read_frame", "write_clip", "write_sound"]
