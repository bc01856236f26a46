"""Les Cendres du Harad: nations, trade and war on a map of regions."""
