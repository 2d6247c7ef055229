"""The entry point of `judge-io` and of `python -m judge_io`."""

import os
import signal
import sys


def main() -> int:
    if sys.platform == "win32":
        from judge_io.reporting.terminal import print_error

        print_error("it needs Linux: on Windows, use WSL (https://aka.ms/wsl).")
        return 2
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass  # fill the place of a closed stream, or the next file that is opened would take it
    os.close(spare)
    # Unwind as for Ctrl-C, so that children and temporary files go too.
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) is not signal.SIG_IGN:  # nohup ignores SIGHUP
            signal.signal(number, lambda received, _: sys.exit(128 + received))
    try:
        from judge_io import cli  # inside the try: Ctrl-C can come during the imports

        return cli.main(sys.argv[1:])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
