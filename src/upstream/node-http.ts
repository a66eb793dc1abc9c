/**
 * `node:http`. Importing its values would load Node's whole `fetch` for the sake of `http.WebSocket`, which takes a
 * fifth of the gateway's start.
 */
export const http: typeof import('node:http') = process.getBuiltinModule('node:http');
