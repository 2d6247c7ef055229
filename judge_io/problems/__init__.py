"""What the judge knows of a problem: its folder, settings, cases and rules."""
