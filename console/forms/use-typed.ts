import { useState } from 'react';
import { isSame } from '../lib/json.ts';

/**
 * What a person has typed for a value, which may be more than the value holds, such as a blank line. It gives way
 * to `shapeOf(value)` when the value is changed from elsewhere.
 */
export function useTyped<Value, Shape>(
  value: Value,
  shapeOf: (value: Value) => Shape,
): [Shape, (shape: Shape, meaning: Value) => void] {
  const [typed, setTyped] = useState<{ shape: Shape; meaning: Value }>();
  const shape = typed && isSame(typed.meaning, value) ? typed.shape : shapeOf(value);
  return [shape, (next, meaning) => setTyped({ shape: next, meaning })];
}
