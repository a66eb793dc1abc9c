/** Imports point down this list only. */
const LAYERS = [
  'cli/',
  'library\\.ts',
  'gateway\\.ts',
  'endpoints/',
  'admin/',
  'chat/',
  'workspace/',
  'tools/',
  'pipeline/',
  'views/',
  'providers/',
  'upstream/',
  'identity/',
  'telemetry/',
  'store/',
  'config/',
  'safety/',
  'protocol/',
];

const pointDown = LAYERS.slice(1).map((layer, above) => ({
  name: `${layer.replace(/\W.*/, '')}-imports-only-from-below`,
  severity: 'error',
  from: { path: `^src/${layer}` },
  to: { path: `^src/(${LAYERS.slice(0, above + 1).join('|')})` },
}));

module.exports = {
  forbidden: [
    ...pointDown,
    {
      name: 'no-io-in-pure-layers',
      severity: 'error',
      from: { path: '^src/(safety|protocol)/' },
      to: { path: '^(node:)?(fs|net|http|https|child_process|worker_threads)(/|$)' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.ts$' },
    tsPreCompilationDeps: true,
  },
};
