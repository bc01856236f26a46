"""Routes. Pages send a cookie and scripts a bearer token; both reach the same views."""
