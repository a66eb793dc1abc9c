documentation: A calculator. It has no powers, and shows how to keep the code in a file of its own.
sandbox: true
code_file: math.ts
tools:
  - name: calculate
    description: >-
      Calculates an arithmetic expression with + - * / % ^, brackets, pi, e and the functions abs, sqrt, cbrt, exp, ln,
      log10, log2, sin, cos, tan, asin, acos, atan, floor, ceil, round, min and max. Decimals and large integers are exact.
    input_schema:
      properties:
        expression: { type: string, maxLength: 10000, description: "For example: (0.1 + 0.2) * 2^64" }
      required: [expression]
  - name: statistics
    description: Gives the count, sum, mean, median, range and sample standard deviation of numbers.
    input_schema:
      properties:
        numbers: { type: array, items: { type: number }, minItems: 1, description: The numbers. }
      required: [numbers]
