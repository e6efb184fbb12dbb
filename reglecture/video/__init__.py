"""MP4 files: frames in, clips and the joined lecture out."""

from reglecture.video.mux import join_clips, write_clip
from reglecture.video.reader import read_frame
from reglecture.video.writer import VideoWriter

__all__ = ["VideoWriter", "join_clips", "read_frame", "write_clip"]
