"""The judge beside other offline judges: `python -m benchmarks.judge`."""
