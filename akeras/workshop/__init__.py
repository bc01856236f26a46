"""The ORGA's workshop: making a campaign, editing its map, printing it and reading its past."""
