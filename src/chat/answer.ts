import { randomBytes } from 'node:crypto';
import type { Piece } from './dialect.ts';
import type { ToolCall } from './messages.ts';

/** A model's answer, put together from its pieces. */
export class Answer {
  text = '';
  readonly usage = { input_tokens: 0, output_tokens: 0 };
  /** Absent until the model says that it has finished. */
  end: { isCutShort: boolean } | undefined;
  readonly #calls: ToolCall[] = [];
  readonly #bySlot = new Map<string | undefined, ToolCall>();

  /** Each has an id of its own, which not every server sees to. */
  calls(): ToolCall[] {
    const seen = new Set(['']);
    return this.#calls.map((call) => {
      const id = seen.has(call.id) ? `call_${randomBytes(8).toString('hex')}` : call.id;
      seen.add(id);
      return { ...call, id };
    });
  }

  add(piece: Piece): void {
    if (piece.type === 'text') this.text += piece.text;
    else if (piece.type === 'call') this.#addToCall(piece);
    else if (piece.type === 'end') this.end = { isCutShort: piece.isCutShort || this.end?.isCutShort === true };
    else if (piece.type === 'usage') {
      this.usage.input_tokens = piece.input_tokens ?? this.usage.input_tokens;
      this.usage.output_tokens = piece.output_tokens ?? this.usage.output_tokens;
    }
  }

  #addToCall({ slot, id = '', name = '', arguments: args = '' }: Extract<Piece, { type: 'call' }>): void {
    let call = this.#bySlot.get(slot);
    // Some servers send every call whole in the same slot, or in none.
    const isAnother = call && (id ? call.id !== '' && id !== call.id : name !== '' && call.arguments.endsWith('}'));
    if (!call || isAnother) {
      call = { id, name, arguments: '' };
      this.#calls.push(call);
      this.#bySlot.set(slot, call);
    }
    call.id ||= id;
    call.name ||= name;
    call.arguments += args;
  }
}
