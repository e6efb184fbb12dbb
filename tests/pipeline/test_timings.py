from concurrent.futures import ThreadPoolExecutor, wait

from reglecture.narration import TimedWord, Timing
from reglecture.pipeline.timings import ArrivingTimings

TIMING = Timing(words=(TimedWord(text="β₁", start=0.1, end=0.7),), duration=1.25)


def test_a_scene_waits_only_for_the_beat_that_it_has_reached(tmp_path):
    sender, reader = (ArrivingTimings(["first", "second"], tmp_path) for _ in range(2))
    assert list(reader) == ["first", "second"]
    assert reader.get("wordless") is None
    sender.deliver("first", TIMING)
    assert reader["first"] == TIMING
    with ThreadPoolExecutor(1) as scene:
        reading = scene.submit(reader.get, "second")
        arrived_early = wait([reading], timeout=0.05).done
        sender.deliver("second", TIMING)
        assert not arrived_early
        assert reading.result() == TIMING
