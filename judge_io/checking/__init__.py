"""Is this output right?"""
