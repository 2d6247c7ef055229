"""Units of size."""

MB = 1 << 20
MAX_FILE_MB = 64  # for a case, whether stored or generated
