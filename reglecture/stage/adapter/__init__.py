"""All that the stage needs of Manim, and all that it changes there."""

from reglecture.stage.adapter.quick_import import import_manim

import_manim()
