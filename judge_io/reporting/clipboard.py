"""What `copy` gives: the source, on the clipboard or down a pipe, and where it goes.

Standard output is for the source alone.
"""

import sys
from pathlib import Path

from judge_io.reporting.terminal import print_aside, short


def put_on_clipboard(source: bytes) -> bool:
    try:
        import pyperclip

        text = source.decode("utf-8-sig")
        pyperclip.copy(text)
        # pyperclip does not notice when the tool behind it fails, so read the text back.
        return pyperclip.paste().split() == text.split()
    except Exception:  # on WSL it raises nothing more specific
        return False


def hand_over(file: Path, source: bytes) -> None:
    if not sys.stdout.isatty():
        sys.stdout.buffer.write(source)
    elif put_on_clipboard(source):
        print_aside(f"{short(file)} is on the clipboard.")
    else:
        print_aside(f"No clipboard took it. The file is {file.resolve()}")
        print_aside("On Linux, install the package xclip, or wl-clipboard for Wayland.")


def print_where_to_submit(title: str, url: str, language: str) -> None:
    print_aside(f"Submit {title} at {url or 'its judge'}\nChoose the language: {language}")
