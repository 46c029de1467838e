"""What the loop passes share. No pass is here."""
