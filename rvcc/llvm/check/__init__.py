"""The checks that need a whole body or a whole module, as LLVM's verifier has them."""
