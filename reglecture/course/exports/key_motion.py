"""Picks the few seconds of a chapter's key beat that are worth looping."""

from collections.abc import Sequence
from pathlib import Path

from reglecture.manifest import Clip
from reglecture.video.files import read_packets

LONGEST_SECONDS = 8
_LEAD_IN = 0.3


def key_frames(video: Path, clip: Clip) -> range:
    # Our encoder writes each held frame as the same tiny packet, so nothing need be decoded.
    packets = [(packet.size, packet.is_keyframe) for packet in read_packets(video, "video")]
    held = min(size for size, _ in packets)
    moving = [size > held and not is_keyframe for size, is_keyframe in packets]
    start, end = (round(seconds * clip.fps) for seconds in clip.key_motion)
    return liveliest(moving, range(clip.frames)[start:end] or range(clip.frames), clip.fps)


def liveliest(moving: Sequence[bool], beat: range, fps: int) -> range:
    """The stretch with most motion that ends at rest; of equals the last, which has the result."""

    def stretch_to(last: int) -> range:
        return range(max(beat.start, last + 1 - LONGEST_SECONDS * fps), last + 1)

    def merit(stretch: range) -> tuple[int, int]:
        cuts_a_motion = stretch.start > beat.start and moving[stretch.start - 1]
        return sum(moving[stretch.start : stretch.stop]) - fps * cuts_a_motion, stretch.stop

    rests = [frame for frame in beat[1:] if moving[frame - 1] and not moving[frame]]
    if moving[beat[-1]] or not rests:
        rests.append(beat[-1])
    best = max(map(stretch_to, rests), key=merit)
    # Better to open on a motion that starts than on the tail of one, or on a wait.
    starts = [it for it in best if moving[it] and (it == beat.start or not moving[it - 1])]
    if starts and (starts[0] in best[: len(best) // 2] or not moving[best.start]):
        return range(max(best.start, starts[0] - round(_LEAD_IN * fps)), best.stop)
    return best
