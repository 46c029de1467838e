"""Work out what the author of a mistake meant, and say so. Imported only when there is one.

`dispatch` picks the function for each kind in `parse.mistakes`. A message says what is wrong in a
plain sentence; a label points at another line that is involved; the help gives the fix.
"""
