"""All that a user can do: one typed request in; a result, notices and bytes out.

Nothing here or below prints, writes a file or names a flag. Each module imports what its requests
need, so a front end imports one only when it is wanted.
"""
