"""The last IR passes, which shape a function for instruction selection."""
