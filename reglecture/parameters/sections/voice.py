"""The [voice] table."""

from pathlib import Path

from pydantic import Field

from reglecture.parameters.section import Number, Section

DEFAULT_VOICE = "en_US-john-medium"
# By accent, American or British, and by sex.
_SPEAKERS = {
    "af": "alloy aoede bella heart jessica kore nicole nova river sarah sky",
    "am": "adam echo eric fenrir liam michael onyx puck santa",
    "bf": "alice emma isabella lily",
    "bm": "daniel fable george lewis",
}
KOKORO_VOICES = [f"{kind}_{name}" for kind, names in _SPEAKERS.items() for name in names.split()]


class Voice(Section):
    """Who speaks, and how."""

    name: str = Field(
        default=DEFAULT_VOICE,
        min_length=1,
        description="a Kokoro voice such as af_heart, a Piper one, or the path of its .onnx file",
    )
    kokoro_folder: Path | None = Field(
        default=None,
        examples=["voices"],
        description="holds Kokoro's files, such as af_heart.bin, in place of the hub's",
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

    def kokoro_files(self) -> list[str]:
        """As the hub names them. The largest is last, so that it is not fetched in vain."""
        return [f"voices/{self.name}.bin", "tokenizer.json", "onnx/model.onnx"]

    def in_folder(self, file: str) -> Path | None:
        """The user's copy of one of Kokoro's files, in its subfolder or not."""
        folder = self.kokoro_folder
        places = [folder / file, folder / Path(file).name] if folder else []
        return next((place for place in places if place.is_file()), None)

    def own_files(self) -> list[Path]:
        """The files of this voice that the user supplies."""
        if self.name in KOKORO_VOICES:
            return [own for file in self.kokoro_files() if (own := self.in_folder(file))]
        return [Path(self.name), Path(f"{self.name}.json")] if self.name.endswith(".onnx") else []
