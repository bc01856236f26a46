"""Maps from a seed: the same seed always gives the same map."""
