// A worker thread that runs sandboxed code, one job at a time. The gateway ends it when a job takes too long.
import { parentPort, workerData } from 'node:worker_threads';
import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSSyncVariant } from 'quickjs-emscripten-core';
import { Machine } from './machine.ts';
import type { Ending, FromWorker, ToWorker } from './messages.ts';

interface WasmMemory {
  buffer: ArrayBuffer;
  grow(pages: number): number;
}

declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => WasmMemory };

const PAGES_PER_MIB = 16;
/** What the engine is built to start with. */
const INITIAL_MIB = 16;

// QuickJS's own limit does not count typed arrays, so the limit is on the memory that it lives in.
const memory = new WebAssembly.Memory({
  initial: INITIAL_MIB * PAGES_PER_MIB,
  maximum: workerData.memoryMb * PAGES_PER_MIB,
});
const initialBytes = memory.buffer.byteLength;
const grow = memory.grow.bind(memory);
let isOutOfMemory = false;
memory.grow = (pages) => {
  isOutOfMemory = true;
  const before = grow(pages);
  isOutOfMemory = false;
  return before;
};

const engine = newVariant(variant as unknown as QuickJSSyncVariant, { wasmMemory: memory });
const quickjs = await newQuickJSWASMModuleFromVariant(engine);
const post = (message: FromWorker): void => parentPort?.postMessage(message);
const mostOpenChars = workerData.memoryMb * 2 ** 20;
const newMachine = (): Machine =>
  new Machine({ quickjs, post, onEnd, mostOpenChars, isOutOfMemory: () => isOutOfMemory });
let machine = newMachine();

/**
 * WebAssembly never gives memory back, so a worker whose memory has grown is replaced. Otherwise the next machine is
 * made while the result is on its way.
 */
function onEnd(ending: Ending, isSound: boolean): void {
  const isSpent = !isSound || memory.buffer.byteLength > initialBytes || !machine.dispose();
  post({ type: 'end', ending, isSpent });
  if (!isSpent) machine = newMachine();
}

parentPort?.on('message', (message: ToWorker) => {
  if (message.type === 'job') machine.start(message.job);
  else machine.reply(message);
});
post({ type: 'ready' });
