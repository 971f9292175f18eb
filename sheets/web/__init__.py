"""The app: a thin front on `actions/`, for a browser.

`dispatch.py` answers a page's calls, and knows nothing of how they reach it. Only `server.py`,
`guard.py` and `worker.py` know of sockets and processes.
"""
