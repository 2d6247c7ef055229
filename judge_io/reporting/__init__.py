"""The terminal and JSON. Nothing else in the harness prints."""
