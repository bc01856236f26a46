"""Geometry for maps of regions: cutting, laying out and generating shapes."""
