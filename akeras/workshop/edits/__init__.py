"""The edits of a campaign. Each one makes one entry in the journal."""
