"""What a form in a case means, how a value is written, and whether a result is right."""
