"""Drawing inputs. Only generator.py runs in the harness; the rest runs beside the user's code."""
