"""Renders the chapters that the cache lacks, and keeps each as soon as it is finished."""

from collections.abc import Mapping
from contextlib import ExitStack, closing
from math import ceil

from reglecture.chapters.source import ChapterSource
from reglecture.pipeline.cache import Cache, Entry
from reglecture.pipeline.keys import ClipKeys, published_key
from reglecture.pipeline.plan import Job, is_in_pieces, plan
from reglecture.pipeline.pool import ThisThread, core_count, workers
from reglecture.pipeline.request import Request

_USUAL_PIECES = 8


def render(
    request: Request, stale: Mapping[ChapterSource, str], keys: ClipKeys, cache: Cache
) -> dict[ChapterSource, Entry]:
    cores, is_only = core_count(request.jobs), len(stale) == 1
    tasks = sum(_USUAL_PIECES if is_in_pieces(request, chapter) else 1 for chapter in stale)
    leaves_a_core = is_only and cores > 1 and _is_much_speech(request, keys.wordless(*stale), cache)
    count = min(cores - 1 if leaves_a_core else cores, tasks)
    with ExitStack() as stack:
        is_one_step = tasks == 1 and request.silent and request.owns_process
        executor = stack.enter_context(ThisThread() if is_one_step else workers(count, tasks))
        # The workers load their libraries meanwhile.
        from reglecture.pipeline.schedule import run_jobs
        from reglecture.voice.narrator import Narrator

        jobs = [plan(request, it, key, keys, cache, is_only=is_only) for it, key in stale.items()]
        request.report_each(job.notes for job in jobs)
        narrator = None
        if not request.silent:
            # A job that workers share is drawn only once it has all been spoken.
            threads = cores if len(jobs) < count else ceil(cores / 2)
            narrator = Narrator(request.parameters.voice, cache.speech, threads)
            stack.enter_context(closing(narrator))
        finished = run_jobs(executor, count, jobs, narrator, show_progress=request.show_progress)
        return {job.source: _keep(request, job, entry, cache) for job, entry in finished}


def _is_much_speech(request: Request, wordless_key: str, cache: Cache) -> bool:
    """In a draft or a rewording, the voice makes better use of a core than another worker would."""
    return not request.silent and (request.is_draft or cache.has_in_other_words(wordless_key))


def _keep(request: Request, job: Job, finished: Entry, cache: Cache) -> Entry:
    if ClipKeys(request).of(job.source) != job.key:
        # A file was saved meanwhile. The clip may hold either version, so is never reused.
        unrepeatable = {"key": published_key(job.key, job.scratch.name)}
        finished.seal(finished.clip.model_copy(update=unrepeatable), job.notes, None)
    entry = cache.keep(finished)
    request.report(f"Rendered {job.source.name}.")
    return entry
