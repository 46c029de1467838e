"""The -O2 passes. `pipeline` holds their order and `limits` their budgets."""
