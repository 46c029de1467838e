"""From text to statements and expressions."""
