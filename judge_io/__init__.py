"""A local judge. It knows how to run and judge a program, and nothing of any puzzle."""
