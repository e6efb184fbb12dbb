"""The command line."""

import signal
import sys

from reglecture.cli.output import allow_any_text, report
from reglecture.errors import LectureError
from reglecture.pipeline.memory import never_collected, use_one_heap

_COMMANDS = {"render", "list", "init", "copy", "facts", "script", "storyboard", "export"}
_TAKE_A_VALUE = {"-p", "--params", "--set", "-q", "--quality", "-o", "--out", "-j", "--jobs"}


def main() -> None:
    # Until a command starts there is nothing to tidy, so Ctrl-C may simply end the process.
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_DFL)
    use_one_heap()
    with never_collected():
        from reglecture.cli.commands import app

    allow_any_text()
    try:
        signal.signal(signal.SIGINT, on_interrupt)
        app(args=_command_first(sys.argv[1:]), prog_name="reglecture")
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except LectureError as error:
        report(f"error: {error}")
        sys.exit(error.exit_code)
    except OSError as error:
        report(f"error: {error}. Earlier outputs are untouched, and finished chapters are kept.")
        sys.exit(1)


def _command_first(arguments: list[str]) -> list[str]:
    """Options may come before the command, and `render` may be left out."""
    for index, argument in enumerate(arguments):
        if not argument.startswith("-") and not (index and arguments[index - 1] in _TAKE_A_VALUE):
            if argument in _COMMANDS:
                return [argument, *arguments[:index], *arguments[index + 1 :]]
            break
    return arguments if arguments in (["--help"], ["--version"]) else ["render", *arguments]
