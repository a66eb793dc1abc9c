import { type Browser, chromium } from 'playwright-core';
import { findProgram } from './programs.ts';

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-gpu',
  '--no-first-run',
];

/** The system's Chromium, headless, making no connection of its own accord. The caller closes it. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: findProgram('chromium'), args: QUIET });
}
