"""Break the Code: deduction, the assistant and the computer players.

All of it loads numpy, so import it when it is first needed, and call it off the UI thread.
Every function depends only on its arguments, and any thread may call it.
"""
