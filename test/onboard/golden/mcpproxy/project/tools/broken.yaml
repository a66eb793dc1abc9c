documentation: It has no code.
