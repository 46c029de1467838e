"""The RV64GC target: its instructions, and the steps from IR to finished machine functions."""
