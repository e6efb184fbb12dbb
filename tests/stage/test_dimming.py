import pytest

from reglecture.parameters.contrast import contrast, hex_color
from reglecture.parameters.theme import Theme
from reglecture.stage import Ink, Mix, Text, dim
from reglecture.stage.motion import Playhead
from reglecture.stage.theming import rgb, use_theme


@pytest.fixture(params=["dark", "light"])
def theme(request):
    use_theme(colors := Theme.model_validate(request.param))
    yield colors
    use_theme(Theme.model_validate("dark"))


@pytest.mark.parametrize("ink", [Ink.TEXT, Ink.QUIET, Ink.L1, Ink.L2, Ink.ZERO])
def test_dimmed_text_can_still_be_read(theme, ink):
    Playhead(dim(text := Text("ridge", (0, 0), ink))).seek(1)
    shown = hex_color(*rgb(Mix(Ink.BACKGROUND, ink, text.opacity())))
    assert contrast(shown, theme.background) >= 4.5
    assert text.opacity() == 0.75 or ink != Ink.TEXT
