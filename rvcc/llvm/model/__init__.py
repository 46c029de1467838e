"""What a parsed module is made of, and LLVM's vocabulary."""
