"""The SSA form that lies between LLVM's IR and RV64: three types, and ops close to the machine."""
