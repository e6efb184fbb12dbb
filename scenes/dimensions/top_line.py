"""The words over the many coefficients: whose they are, and what to notice."""

from reglecture.stage import SAFE, Group, Ink, Labels, Motion, Size, Text, fade_out, swap

from .many_coefficients import WIDE

_Y = 86


class TopLine:
    """Each motion replaces what that side said before."""

    def __init__(self, labels: Labels) -> None:
        self._labels, self._name, self._remark = labels, Group(), Group()

    def name(self, label: str, ink: Ink = Ink.TEXT) -> Motion:
        words = self._labels(label)
        text = Text(words, (SAFE.left, _Y), ink, size=Size.TITLE, align="left", max_width=420)
        old, self._name = self._name, Group(text)
        return swap(old, text)

    def clear(self) -> Motion:
        return fade_out(self._name, self._remark)

    def remark(self, label: str, ink: Ink = Ink.TEXT, **values: int) -> Motion:
        words = self._labels(label, **values)
        text = Text(words, (WIDE.center[0], _Y), ink, size=Size.TITLE, max_width=960)
        old, self._remark = self._remark, Group(text)
        return swap(old, text)
