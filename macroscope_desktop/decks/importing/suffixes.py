"""The extensions of the files that an import reads. A picture's format is told by its content."""

PICTURE_SUFFIXES = (
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".heic", ".heif", ".hif", ".avif", ".webp"),
    *(".png", ".apng", ".gif", ".bmp", ".tif", ".tiff", ".svg", ".svgz", ".jxl"),
)
ARCHIVE_SUFFIXES = (".zip", ".macrodeck", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz")
FILM_SUFFIXES = (".mov", ".mp4", ".mp", ".m4v", ".3gp", ".avi", ".mkv", ".mts")
SUFFIXES = (*PICTURE_SUFFIXES, ".pdf", *ARCHIVE_SUFFIXES)
