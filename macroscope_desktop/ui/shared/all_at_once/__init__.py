"""The table of All at once, on which drawings and the pictures of the day are played too."""
