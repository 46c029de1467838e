"""Where everything goes, once all of the text has been read."""
