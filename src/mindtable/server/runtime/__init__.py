"""The server as a process: its port, its uvicorn and its garbage collector."""
