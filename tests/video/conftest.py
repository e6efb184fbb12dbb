import av
import av.logging
import pytest


@pytest.fixture
def decode():
    """Decodes a file's frames, and fails on anything that FFmpeg so much as warns about."""

    def frames(path, kind="video"):
        with av.logging.Capture() as complaints, av.open(path) as container:
            (stream,) = container.streams.get({kind: 0})
            decoder = stream.codec_context
            decoder.options = {"err_detect": "explode+bitstream+buffer+careful+compliant"}
            decoder.thread_count = 1
            decoded = list(container.decode(stream))
        assert not complaints
        return decoded

    level = av.logging.get_level()
    av.logging.set_level(av.logging.WARNING)
    yield frames
    av.logging.set_level(level)
