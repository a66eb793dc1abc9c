"""Runs one provider's or hook's Python code for the gateway. It needs only the standard library."""

from toolyard._host import main

main()
