"""What the workshop does to a campaign. Each edit is one entry of its journal."""
