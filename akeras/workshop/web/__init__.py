"""Routes: the admin's under /workshop/, and the ORGA's paper and memory under its seat."""
