"""Runs a Piper model on one thread, in memory that does not grow with the sentence.

Run whole, the model takes 25 MB for each second of sound. Nearly all of that is in its last
part, the vocoder, whose convolutions see only their neighbourhood. So the model is cut in two,
and the vocoder runs on overlapping windows, which gives the same sound.
"""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from piper import PiperVoice
from piper.patch_voice_with_alignment import add_alignment_output

from reglecture.voice.session import open_session

# In frames of about 12 ms. The overlap is more than the vocoder's reach.
_WINDOW = 200
_OVERLAP = 12


class AlignedVoice(PiperVoice):
    """Piper passes over a phoneme that the model lacks, and then times none of its sentence."""

    def phonemize(self, text: str) -> list[list[str]]:
        known = self.config.phoneme_id_map
        return [[it for it in sentence if it in known] for sentence in super().phonemize(text)]


class WindowedSession:
    """Stands in for the session of a `PiperVoice`, and also reports each phoneme's length."""

    def __init__(self, model: Path) -> None:
        encoder, vocoder = _cut(model)
        self._encoder = open_session(encoder)
        self._vocoder = open_session(vocoder, reuse_memory=True)

    def run(self, _outputs: None, inputs: dict[str, NDArray[Any]]) -> list[NDArray[Any]]:
        frames, lengths = self._encoder.run(None, inputs)
        name = self._vocoder.get_inputs()[0].name
        parts = []
        for first in range(0, frames.shape[-1], _WINDOW):
            before = min(first, _OVERLAP)
            window = frames[..., first - before : first + _WINDOW + _OVERLAP]
            sound = self._vocoder.run(None, {name: window})[0].reshape(window.shape[-1], -1)
            parts.append(sound[before : before + _WINDOW].ravel())
        return [np.concatenate(parts), lengths]


def _cut(model: Path) -> tuple[bytes, bytes]:
    """Cuts where the frames are first stretched towards the rate of sound."""
    whole = onnx.load(model)
    graph = whole.graph
    if len(graph.output) == 1:
        add_alignment_output(whole)
    sound = graph.output[0].name
    frames = next(node.input[0] for node in graph.node if node.op_type == "ConvTranspose")
    graph.value_info.append(
        onnx.helper.make_tensor_value_info(frames, onnx.TensorProto.FLOAT, None)
    )
    vocoder = onnx.utils.Extractor(whole).extract_model([frames], [sound])
    # The encoder is what remains: extracting it too would copy nearly all the weights twice more.
    graph.output[0].CopyFrom(vocoder.graph.input[0])
    _prune(graph)
    return whole.SerializeToString(), vocoder.SerializeToString()


def _prune(graph: onnx.GraphProto) -> None:
    """Deletes the nodes and weights that no output depends on."""
    needed = {output.name for output in graph.output}
    for index in reversed(range(len(graph.node))):
        if needed.isdisjoint(graph.node[index].output):
            del graph.node[index]
        else:
            needed.update(graph.node[index].input)
    for index in reversed(range(len(graph.initializer))):
        if graph.initializer[index].name not in needed:
            del graph.initializer[index]
