"""One module for each game that has a page on phones, named after it, with an `ADAPTER`."""
