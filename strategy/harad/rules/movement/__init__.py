"""Where troops and galleys can go, and the marches played out."""
