"""Finding an input that breaks a solution, and making it small."""
