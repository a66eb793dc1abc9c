const [BACKSLASH, LETTER_U] = Buffer.from('\\u');
const UNICODE_ESCAPE_BYTES = 6;

/** By the byte that follows a backslash, the one that the two stand for. */
const MEANINGS = new Uint8Array(128);
for (const letter of '"\\/bfnrt') MEANINGS[letter.charCodeAt(0)] = JSON.parse(`"\\${letter}"`).charCodeAt(0);

/** Valid JSON with every escape replaced by what it stands for. That is no JSON any more, but its texts can be searched. */
export function unescaped(json: Buffer): Buffer {
  const plain = Buffer.allocUnsafe(json.length);
  let length = 0;
  for (let at = 0; at < json.length;) {
    const byte = json[at] as number;
    if (byte !== BACKSLASH) {
      plain[length++] = byte;
      at++;
    } else if (json[at + 1] !== LETTER_U) {
      plain[length++] = MEANINGS[json[at + 1] as number] as number;
      at += 2;
    } else {
      // A whole run at once, since two of them may make one character.
      const start = at;
      while (json[at] === BACKSLASH && json[at + 1] === LETTER_U) at += UNICODE_ESCAPE_BYTES;
      length += plain.write(JSON.parse(`"${json.toString('latin1', start, at)}"`), length);
    }
  }
  return plain.subarray(0, length);
}
