"""Runs one provider's or hook's Python code for the gateway. It needs only the standard library."""

from toolyard._host import main

# `multiprocessing` imports this file again in each process that it spawns.
if __name__ == "__main__":
    main()
