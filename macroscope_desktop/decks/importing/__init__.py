"""Makes cards from pictures, scans, folders, archives and deck files. `job` is the way in."""
