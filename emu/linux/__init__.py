"""The Linux syscalls that a static program needs, sandboxed from the host."""
