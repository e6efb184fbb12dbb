"""The [voice] table."""

from pathlib import Path

from pydantic import Field

from reglecture.parameters.section import Number, Section


class Voice(Section):
    """Who speaks, and how."""

    name: str = Field(
        default="en_US-john-medium",
        min_length=1,
        description="a voice from rhasspy/piper-voices, or the path of an .onnx file",
    )
    speed: Number = Field(
        default=1.0, ge=0.7, le=1.4, description="0.7 to 1.4; 1.0 is about 150 words a minute"
    )
    pronunciations: dict[str, str] = Field(
        default={}, description='for example { lpsa = "log P S A", Ng = "[[ˈɪŋ]]" }'
    )
    recordings: Path | None = Field(
        default=None,
        examples=["recordings"],
        description="a folder of your own takes; `reglecture script` gives their names",
    )
