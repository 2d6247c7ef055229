"""Code that runs in the solution's process. It keeps to Python 3.5.1, and imports no judge_io."""
