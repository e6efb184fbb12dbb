"""Takes a Manim scene through one play, frame by frame, as Manim's own renderer does."""

from collections.abc import Callable, Container

import numpy as np
from manim import Scene, config


def frozen_frames(scene: Scene) -> int:
    return int(scene.duration / (1 / config.frame_rate))


def has_updaters(scene: Scene) -> bool:
    family = (mobject for top in scene.mobjects for mobject in top.get_family())
    return bool(scene.updaters) or any(mobject.updaters for mobject in family)


def step_through(scene: Scene, wanted: Container[int], on_frame: Callable[[], None]) -> int:
    """Calls `on_frame` for the frames that are wanted, and returns how many the play has."""
    scene.begin_animations()
    # What an updater does may depend on every frame before.
    needs_all = bool(scene.stop_condition) or has_updaters(scene)
    start, step, count = scene.renderer.time, 1 / config.frame_rate, 0
    for time in np.arange(0, scene.duration, step):
        if needs_all or count in wanted:
            scene.renderer.time = start + time
            scene.update_to_time(time)
        if count in wanted:
            on_frame()
        count += 1
        scene.renderer.time = start + count * step
        if scene.stop_condition and scene.stop_condition():
            break
    for animation in scene.animations or ():
        animation.finish()
        animation.clean_up_from_scene(scene)
    scene.update_mobjects(0)
    return count
