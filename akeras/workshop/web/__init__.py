"""Routes: the admin's under /workshop/, and the ORGA's paper and history under its seat."""
