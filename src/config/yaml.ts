import { type ScalarTag, stringify } from 'yaml';
import { ExactNumber } from '../protocol/json.ts';

const EXACT_NUMBER: ScalarTag = {
  tag: 'tag:yaml.org,2002:float',
  default: true,
  identify: (value) => value instanceof ExactNumber,
  resolve: (text) => new ExactNumber(text),
  stringify: ({ value }) => String(value),
};

/** YAML that `readDocument` reads back as the same value. */
export function toYaml(value: unknown): string {
  return stringify(value, { customTags: [EXACT_NUMBER], aliasDuplicateObjects: false, lineWidth: 0, merge: true });
}
