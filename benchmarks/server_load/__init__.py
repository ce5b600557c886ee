"""A load test on loopback: `python -m benchmarks.server_load`. It needs Linux, and npm."""
