import { CORE_SCHEMA, legacyMapTag, load, mergeTag, YAMLException } from 'js-yaml';
import type { Json } from '../../protocol/json.ts';

/** YAML 1.2 with `<<`: a date or a `no` stays text. An unquoted `{{placeholder}}` does not cost the document. */
const YAML_SCHEMA = CORE_SCHEMA.withTags(mergeTag, legacyMapTag);
/** A large document may merge its common parts into every operation. */
const YAML_OPTIONS = { schema: YAML_SCHEMA, json: true, maxTotalMergeKeys: 1_000_000 };
/** Each loose line costs another reading, so their sum is bounded. */
const MOST_REREAD_CHARACTERS = 100_000_000;
const INDENT = ' '.repeat(100);

export function parseDocument(bytes: Uint8Array): Json {
  const text = new TextDecoder().decode(bytes);
  return /^\s*\{\s*"/.test(text) ? JSON.parse(text) : parseYaml(text);
}

/**
 * Published documents often close a bracket or a quote in line with its key, which YAML forbids. Within either,
 * indentation has no meaning, so such a line is given more.
 */
function parseYaml(source: string): Json {
  for (let text = source, reread = 0; ; reread += text.length) {
    try {
      return load(text, YAML_OPTIONS) as Json;
    } catch (error) {
      const isLoose = error instanceof YAMLException && error.reason === 'deficient indentation';
      if (!isLoose || !error.mark || reread > MOST_REREAD_CHARACTERS) throw error;
      const start = error.mark.position - error.mark.column;
      text = text.slice(0, start) + INDENT + text.slice(start);
    }
  }
}
