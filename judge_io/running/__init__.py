"""Running a command under limits, and measuring it."""
