#!/usr/bin/env python
from akeras.cli import main

if __name__ == "__main__":
    main()
