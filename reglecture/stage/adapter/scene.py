"""Lets any Manim scene show marks and play motions, under our renderer or Manim's own."""

from collections.abc import Iterator, Sequence
from typing import Any, Self

from manim import Animation, AnimationGroup, CairoRenderer, Mobject, Scene, Wait
from manim.utils.parameter_parsing import flatten_iterable_parameters

from reglecture.stage.adapter.animations import Playing, mobjects_moved_by
from reglecture.stage.adapter.hooks import for_manim
from reglecture.stage.adapter.mobject_obstacles import mobject_obstacles
from reglecture.stage.adapter.mobjects import mirrors_in
from reglecture.stage.adapter.stage import Stage
from reglecture.stage.adapter.stepping import step_through
from reglecture.stage.lettering.free_space import make_room
from reglecture.stage.lettering.labels import Label
from reglecture.stage.motion import Motion, together
from reglecture.stage.values import check_watches, watched, watches

_TIME = "time"


class Staged(Scene):
    """It has no `__init__`, so that a scene's own can be whatever Manim allows."""

    renderer: CairoRenderer
    _backstage: Stage | None = None
    _takes_no_time = False

    def after_motion(self) -> None:
        """For a rehearsal to look at the picture."""

    @property
    def backstage(self) -> Stage:
        self._backstage = self._backstage or Stage(self)
        return self._backstage

    @property
    def time(self) -> float:
        return watched(_TIME, lambda: self.renderer.time)

    def add(self, *mobjects: Any) -> Self:
        return super().add(*map(for_manim, mobjects))

    def remove(self, *mobjects: Any) -> Self:
        given = [for_manim(it) for it in mobjects]
        return super().remove(*given, *mirrors_in(given))

    def play(self, *playables: Any, **settings: Any) -> None:
        motion, animations = self._compile(playables, settings)
        self._play(motion, animations, self._own_seconds(animations, settings) or 1.0)
        self.after_motion()

    def should_update_mobjects(self) -> bool:
        wait = self.animations and self.animations[0]
        assert isinstance(wait, Wait)
        if wait.is_static_wait is None and self.marks_follow_time():
            wait.is_static_wait = False
        return super().should_update_mobjects()

    def update_mobjects(self, dt: float) -> None:
        check_watches()
        super().update_mobjects(dt)

    def update_to_time(self, t: float) -> None:
        super().update_to_time(t)
        # Our renderer asks for itself, and only for the frames that it draws.
        if self._is_drawn_by_manim:
            self.backstage.refresh()
            self._relist_what_moves()

    def _relist_what_moves(self) -> None:
        """Manim does so when a play begins, but ours add and remove things on the way."""
        family, still = self.get_mobject_family_members(), set(self.static_mobjects)
        if not still.issubset(family):
            self.static_mobjects, self.renderer.static_image, still = [], None, set()
        moving = [it for it in family if it.has_points() and it not in still]
        self.moving_mobjects = moving or [Mobject()]  # given none, Manim draws everything

    def get_moving_and_static_mobjects(self, animations: Any) -> tuple[list[Any], list[Any]]:
        if self._is_drawn_by_manim:
            self.backstage.refresh()
            # Either can change the picture without Manim's knowing.
            if self.marks_follow_time() or self.backstage.camera.afterimage:
                return list(self.mobjects), []
        return super().get_moving_and_static_mobjects(animations)

    @property
    def _is_drawn_by_manim(self) -> bool:
        return type(self.renderer) is CairoRenderer

    def marks_follow_time(self) -> bool:
        for mark in self.backstage.marks:
            mark.picture()
        return _TIME in watches

    def _compile(
        self, playables: Sequence[Any], settings: dict[str, Any]
    ) -> tuple[Motion, list[Animation]]:
        """Parts ours from Manim's, and applies `play`'s keywords to both."""
        if "subcaption" in settings:
            self.add_subcaption(settings["subcaption"])
        flat: list[Any] = flatten_iterable_parameters(playables)
        motion = together(*(it for it in flat if isinstance(it, Motion)))
        animations = [it for it in flat if not isinstance(it, Motion)]
        if "rate_func" in settings:
            motion = motion.eased(settings["rate_func"])
        return motion, self.compile_animations(*animations, **settings)

    @staticmethod
    def _own_seconds(animations: list[Animation], settings: dict[str, Any]) -> float | None:
        return max((it.run_time for it in animations), default=settings.get("run_time"))

    def _play(self, motion: Motion, animations: list[Animation], seconds: float) -> None:
        stage = self.backstage
        stage.settle()
        stage.enter(motion.entering)
        leaves = list(_leaves([*animations, *(it.animation for it in motion.placed)]))
        lent = mirrors_in(mobjects_moved_by(leaves))
        # Manim brings these on; our part is only to find their labels a place.
        unseen = [mirror.mark for mirror in lent if not mirror.mark.opacity()]
        motion = together(motion, *(mark.opacity.to(1.0) for mark in unseen))
        marks = list(dict.fromkeys([*stage.marks, *unseen]))
        is_wait = len(animations) == 1 and isinstance(animations[0], Wait) and motion == Motion()
        if not is_wait and any(isinstance(mark, Label) for mark in marks):
            in_the_way = mobject_obstacles(self, _staying(stage.mobjects, leaves))
            motion = together(motion, make_room(marks, motion, in_the_way))
        with stage.lending(lent):
            for mirror in mirrors_in(mobjects_moved_by(filter(_only_removes, leaves))):
                if mirror.mark in unseen:
                    mirror.empty()
            ours = [] if is_wait else [Playing(motion, stage.affected_by(motion), seconds)]
            self._pass_on(*ours, *animations)
        on_stage = set(stage.marks)
        for mark in (mark for mark in unseen if mark not in on_stage):
            # Settling shows again those that Manim has left in the scene.
            mark.opacity.set(0.0)
        stage.settle()

    def _pass_on(self, *animations: Animation) -> None:
        if self._takes_no_time:
            time = self.renderer.time
            self.compile_animation_data(*animations)
            if not self.is_current_animation_frozen_frame():
                step_through(self, (), lambda: None)
            self.renderer.time = time
        else:
            super().play(*animations)


def _leaves(animations: Sequence[Animation]) -> Iterator[Animation]:
    for animation in animations:
        if isinstance(animation, AnimationGroup):
            yield from _leaves(animation.animations)
        else:
            yield animation


def _only_removes(animation: Animation) -> bool:
    return animation.is_remover() and not animation.is_introducer()


def _staying(on_stage: list[Mobject], animations: list[Animation]) -> list[Mobject]:
    """The mobjects that the play should leave on stage."""
    leaving = set(mobjects_moved_by(it for it in animations if it.is_remover()))
    arriving = mobjects_moved_by(it for it in animations if it.is_introducer())
    return [it for it in dict.fromkeys([*on_stage, *arriving]) if it not in leaving]
