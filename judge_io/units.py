"""Units of size."""

MB = 1 << 20
