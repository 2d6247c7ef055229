"""The system's clipboard."""


def put_on_clipboard(source: bytes) -> bool:
    import pyperclip  # only `copy` should pay for the import

    try:
        text = source.decode("utf-8-sig")
        pyperclip.copy(text)
        # pyperclip does not notice when the tool behind it fails, so read the text back.
        return pyperclip.paste().split() == text.split()
    except (pyperclip.PyperclipException, UnicodeDecodeError, OSError):
        return False
