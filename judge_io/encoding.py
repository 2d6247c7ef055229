"""Bytes to text and back, without loss. Cases and outputs stay bytes until they are shown."""


def as_text(data: bytes) -> str:
    """Bytes that are not UTF-8 stay distinct, and `as_bytes` gives them back."""
    return data.decode(errors="surrogateescape")


def as_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")
