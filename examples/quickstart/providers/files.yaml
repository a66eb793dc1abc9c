documentation: Lists, reads and searches one shared folder. Its only power is to read that folder.
sandbox:
  folder: ../shared
code: |
  const IMAGES = { png: 'image/png', jpg: 'image/jpeg', jpeg: 'image/jpeg', gif: 'image/gif', webp: 'image/webp' };
  const MOST_FILES = 2000;
  const MOST_MATCHES = 200;
  const LARGEST_SEARCHED = 2_000_000;

  export const list = async ({ path = '.' }, { files }) => ({ entries: await files.list(path) });

  export async function read({ path }, { files, image }) {
    const type = IMAGES[path.toLowerCase().split('.').pop()];
    if (typeof type === 'string') return image(await files.read(path, 'base64'), type);
    const text = await files.read(path);
    if (text.includes('\0')) throw new Error(`"${path}" is neither UTF-8 text nor an image.`);
    return text;
  }

  export async function search({ text, path = '.' }, { files }) {
    const wanted = text.toLowerCase();
    const [matches, skipped] = [[], []];
    const queue = [{ path, type: 'folder', size: 0 }];
    for (let seen = 0; queue.length > 0 && seen < MOST_FILES && matches.length < MOST_MATCHES; seen++) {
      const entry = queue.shift();
      if (entry.type === 'folder') {
        const prefix = entry.path === '.' ? '' : `${entry.path}/`;
        for (const each of await files.list(entry.path)) queue.push({ ...each, path: prefix + each.name });
      } else if (entry.size > LARGEST_SEARCHED) {
        skipped.push(entry.path);
      } else {
        const content = await files.read(entry.path);
        if (content.includes('\0') || !content.toLowerCase().includes(wanted)) continue;
        for (const [index, line] of content.split(/\r?\n/).entries()) {
          if (line.toLowerCase().includes(wanted)) matches.push({ path: entry.path, line: index + 1, text: line.slice(0, 300) });
        }
      }
    }
    const complete = queue.length === 0 && matches.length <= MOST_MATCHES;
    return { matches: matches.slice(0, MOST_MATCHES), complete, too_large: skipped };
  }
tools:
  - name: list
    description: Lists the files and folders that the user has shared, with their sizes.
    input_schema:
      properties:
        path: &folder { type: string, description: "A folder within the shared one. Default: all of it." }
  - name: read
    description: Reads a text file or an image that the user has shared.
    input_schema:
      properties:
        path: { type: string, description: "The file, counted from the shared folder." }
      required: [path]
  - name: search
    description: Finds the lines of the shared files that hold a text, in any case.
    input_schema:
      properties:
        text: { type: string, minLength: 1, description: What to look for. }
        path: *folder
      required: [text]
