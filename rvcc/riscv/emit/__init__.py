"""From finished machine functions and module data to object code or assembly text."""
