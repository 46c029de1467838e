"""Joins the stages, from files on disk to the bytes of the output. It alone sees them all."""
