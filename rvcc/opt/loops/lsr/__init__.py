"""Loop strength reduction."""
