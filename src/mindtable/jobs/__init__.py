"""Numbered jobs, run on every core or on a Dask cluster, with their results in order."""
