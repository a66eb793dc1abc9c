/** `top / bottom` with a positive bottom, so that 0.1 + 0.2 is 0.3. It is inexact once a function has rounded it. */
interface Fraction {
  top: bigint;
  bottom: bigint;
  isExact: boolean;
}

const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,4})?|[a-z]\w*|\*\*|\S/gi;
const ROUNDING = ['sqrt', 'cbrt', 'exp', 'ln', 'log10', 'log2', 'sin', 'cos', 'tan', 'asin', 'acos', 'atan'];
const MOST_DIGITS = 10_000;
const SHOWN_DIGITS = 15;

const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);
const digitsOf = (value: bigint): number => String(magnitude(value)).length;

function fraction(top: bigint, bottom: bigint, ...from: { isExact: boolean }[]): Fraction {
  if (bottom === 0n) throw new Error('Division by zero.');
  let [divisor, rest] = [magnitude(top), magnitude(bottom)];
  while (rest > 0n) [divisor, rest] = [rest, divisor % rest];
  if (bottom < 0n) divisor = -divisor;
  return { top: top / divisor, bottom: bottom / divisor, isExact: from.every(({ isExact }) => isExact) };
}

function fromText(text: string): Fraction {
  const [mantissa, exponent = '0'] = text.toLowerCase().split('e');
  const [whole, decimals = ''] = mantissa.split('.');
  const shift = BigInt(Number(exponent) - decimals.length);
  const digits = BigInt(whole + decimals);
  return shift < 0n ? fraction(digits, 10n ** -shift) : fraction(digits * 10n ** shift, 1n);
}

function fromDouble(value: number): Fraction {
  if (!Number.isFinite(value)) throw new Error('The result is not a finite real number.');
  return { ...fromText(String(value)), isExact: false };
}

function toDouble({ top, bottom }: Fraction): number {
  const shift = Math.max(0, 20 + digitsOf(bottom) - digitsOf(top));
  return Number(`${(top * 10n ** BigInt(shift)) / bottom}e-${shift}`);
}

const negate = (a: Fraction): Fraction => ({ ...a, top: -a.top });
const add = (a: Fraction, b: Fraction) => fraction(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom, a, b);
const multiply = (a: Fraction, b: Fraction) => fraction(a.top * b.top, a.bottom * b.bottom, a, b);
const divide = (a: Fraction, b: Fraction) => fraction(a.top * b.bottom, a.bottom * b.top, a, b);
const floor = (a: Fraction) => fraction(a.top / a.bottom - (a.top % a.bottom < 0n ? 1n : 0n), 1n, a);
const isLess = (a: Fraction, b: Fraction): boolean => a.top * b.bottom < b.top * a.bottom;

function power(base: Fraction, exponent: Fraction): Fraction {
  const times = magnitude(exponent.top);
  const digits = Math.max(digitsOf(base.top), digitsOf(base.bottom)) * Number(times);
  if (exponent.bottom !== 1n || digits > MOST_DIGITS) return fromDouble(toDouble(base) ** toDouble(exponent));
  const [top, bottom] = [base.top ** times, base.bottom ** times];
  return exponent.top < 0n ? fraction(bottom, top, base, exponent) : fraction(top, bottom, base, exponent);
}

/** Halves go away from zero. */
function round(value: Fraction, places = fromText('0')): Fraction {
  if (value.top < 0n) return negate(round(negate(value), places));
  const scale = power(fromText('10'), places);
  return divide(floor(add(multiply(value, scale), fromText('0.5'))), scale);
}

function apply(name: string, args: Fraction[]): Fraction {
  const [first] = args;
  if (name === 'min' || name === 'max') return args.reduce((a, b) => (isLess(a, b) === (name === 'min') ? a : b));
  if (name === 'round' && args.length <= 2) return round(first, args[1]);
  if (args.length > 1) throw new Error(`${name} does not take ${args.length} arguments.`);
  if (name === 'abs') return first.top < 0n ? negate(first) : first;
  if (name === 'floor') return floor(first);
  if (name === 'ceil') return negate(floor(negate(first)));
  if (!ROUNDING.includes(name)) throw new Error(`There is no function "${name}".`);
  return fromDouble(Math[name === 'ln' ? 'log' : name](toDouble(first)));
}

function evaluate(tokens: string[]): Fraction {
  const take = (...wanted: string[]) => (wanted.includes(tokens[0]) ? tokens.shift() : undefined);
  const unexpected = () =>
    new Error(tokens.length > 0 ? `"${tokens[0]}" is out of place.` : 'The expression ends early.');
  const closed = <T>(value: T): T => {
    if (!take(')')) throw unexpected();
    return value;
  };
  function sum(): Fraction {
    let value = product();
    for (let sign = take('+', '-'); sign; sign = take('+', '-'))
      value = add(value, sign === '+' ? product() : negate(product()));
    return value;
  }
  function product(): Fraction {
    let value = signed();
    for (let sign = take('*', '/', '%'); sign; sign = take('*', '/', '%')) {
      const other = signed();
      if (sign === '%') value = add(value, negate(multiply(other, floor(divide(value, other)))));
      else value = sign === '*' ? multiply(value, other) : divide(value, other);
    }
    return value;
  }
  function signed(): Fraction {
    const sign = take('+', '-');
    if (sign) return sign === '-' ? negate(signed()) : signed();
    const base = atom();
    return take('^', '**') ? power(base, signed()) : base;
  }
  function atom(): Fraction {
    if (take('(')) return closed(sum());
    if (!/^(\.?\d|[a-z])/.test(tokens[0] ?? '')) throw unexpected();
    const token = String(tokens.shift());
    if (/^[\d.]/.test(token)) return fromText(token);
    if (token === 'pi' || token === 'e') return fromDouble(token === 'pi' ? Math.PI : Math.E);
    if (!take('(')) throw new Error(`There is no constant "${token}".`);
    const args = [sum()];
    while (take(',')) args.push(sum());
    return apply(token, closed(args));
  }
  const value = sum();
  if (tokens.length > 0) throw unexpected();
  return value;
}

/** The result is text, since it may have more digits than a JSON number keeps. */
export function calculate({ expression }: { expression: string }) {
  const value = evaluate(expression.toLowerCase().match(TOKEN) ?? []);
  const places = Array.from({ length: 41 }, (_, count) => count).find(
    (count) => 10n ** BigInt(count) % value.bottom === 0n,
  );
  if (!value.isExact || places === undefined) {
    const rounded = Number(toDouble(value).toPrecision(SHOWN_DIGITS));
    if (!Number.isFinite(rounded)) throw new Error('The result is too large to round.');
    return { result: String(rounded), exact: false };
  }
  const digits = String((magnitude(value.top) * 10n ** BigInt(places)) / value.bottom).padStart(places + 1, '0');
  const decimal = places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`;
  return { result: (value.top < 0n ? '-' : '') + decimal, exact: true };
}

export function statistics({ numbers }: { numbers: (number | bigint)[] }) {
  const sorted = numbers.map(Number).sort((a, b) => a - b);
  const count = sorted.length;
  const total = sorted.map(fromDouble).reduce(add);
  const mean = toDouble(divide(total, fromText(String(count))));
  const squares = sorted.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const median = (sorted[Math.floor((count - 1) / 2)] + sorted[Math.floor(count / 2)]) / 2;
  const standard_deviation = count > 1 ? Math.sqrt(squares / (count - 1)) : null;
  return { count, sum: toDouble(total), mean, median, min: sorted[0], max: sorted[count - 1], standard_deviation };
}
