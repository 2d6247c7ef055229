"""How a file becomes a command, or is refused as the judge would refuse it."""
