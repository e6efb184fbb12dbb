"""FFmpeg's sound filters. SciPy has the same, but takes longer to import than a sentence to say."""

from contextlib import suppress
from typing import cast

import av
import numpy as np
from av.filter import Graph

from reglecture.voice.speech import RATE, Samples, silence


def resampled(samples: Samples, rate: int) -> Samples:
    """From `rate` to ours."""
    return _filtered(samples, rate, aresample=f"{RATE}:filter_size=20:kaiser_beta=5:cutoff=1")


def k_weighted(samples: Samples) -> Samples:
    """With each frequency as strong as the ear finds it, according to ITU-R BS.1770."""
    return _filtered(
        samples,
        RATE,
        highshelf=f"frequency=1500:gain=4:width_type=q:width={0.5**0.5}:precision=f64",
        highpass="frequency=38:width_type=q:width=0.5:precision=f64",
        aformat="flt",
    )


def _filtered(samples: Samples, rate: int, **filters: str) -> Samples:
    if not len(samples):
        return samples
    graph = Graph()
    source = graph.add_abuffer(sample_rate=rate, format="flt", layout="mono")
    steps = [graph.add(name, settings) for name, settings in filters.items()]
    graph.link_nodes(source, *steps, sink := graph.add("abuffersink")).configure()
    frame = av.AudioFrame.from_ndarray(np.array([samples], np.float32), format="flt", layout="mono")
    frame.sample_rate = rate
    source.push(frame)
    source.push(None)
    parts = [silence(0)]
    with suppress(av.EOFError):
        while True:
            parts.append(cast(av.AudioFrame, sink.pull()).to_ndarray()[0])
    return np.concatenate(parts)
