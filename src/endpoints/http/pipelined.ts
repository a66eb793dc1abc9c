import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

/**
 * A response that waits behind another on its connection is not told when that connection closes, so whatever waits
 * for its `close` would be kept for ever. This tells it.
 */
export class Pipelined {
  readonly #waiting = new WeakMap<Socket, Set<ServerResponse>>();

  watch(response: ServerResponse): void {
    const { socket } = response.req;
    const waiting = this.#waiting.get(socket) ?? this.#open(socket);
    waiting.add(response);
    response.once('socket', () => waiting.delete(response));
  }

  #open(socket: Socket): Set<ServerResponse> {
    const waiting = new Set<ServerResponse>();
    this.#waiting.set(socket, waiting);
    socket.once('close', () => {
      for (const response of waiting) response.destroy().emit('close');
    });
    return waiting;
  }
}
