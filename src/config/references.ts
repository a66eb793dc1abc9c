const REFERENCE = /\$\$\{|\$\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g;

export interface Reference {
  name: string;
  fallback: string | undefined;
}

/** The `${NAME}` and `${NAME:-fallback}` in a text. */
export function referencesIn(text: string): Reference[] {
  return [...text.matchAll(REFERENCE)].flatMap(([, name, fallback]) => (name ? [{ name, fallback }] : []));
}

/** Replaces each reference once: a value is never expanded again. `$${` stands for a literal `${`. */
export function expandReferences(text: string, resolve: (reference: Reference) => string): string {
  return text.replace(REFERENCE, (_whole, name?: string, fallback?: string) =>
    name ? resolve({ name, fallback }) : '${',
  );
}
