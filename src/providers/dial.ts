import { type ProviderKind, providerKind } from '../config/provider.ts';
import { Fault } from '../protocol/fault.ts';
import type { ProviderDial } from './hosting.ts';

/** Each kind loads when a provider first needs it. */
const DIALS: Record<ProviderKind, () => Promise<ProviderDial>> = {
  handler: async () => (await import('./handlers/dial.ts')).dialHandlers,
  rest: async () => (await import('./rest/dial.ts')).dialRest,
  sandbox: async () => (await import('./sandbox/dial.ts')).dialSandbox,
  package: async () => (await import('./package.ts')).dialPackage,
};

export const dialProvider: ProviderDial = async (hosting, context) => {
  if (hosting.problem) throw new Fault('invalid', hosting.problem);
  const dial = await DIALS[providerKind(hosting.provider)]();
  return dial(hosting, context);
};
