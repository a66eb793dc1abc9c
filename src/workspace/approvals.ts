import { hasApprovals } from '../config/selection.ts';
import { Approvals } from '../pipeline/approval/approvals.ts';
import { identityOf } from './dial.ts';
import type { Shared, Workspace } from './workspace.ts';

export function approvalsOf(workspace: Workspace, shared: Shared): Approvals {
  return new Approvals({
    workspace: workspace.id,
    store: shared.store,
    audit: shared.audit,
    log: workspace.log,
    masker: workspace.masker,
    limits: () => workspace.limits,
    hasApprovals: (view) => hasApprovals(workspace.config, view.config),
    identityOf(name) {
      const source = workspace.servers.sources.find(({ server }) => server.name === name);
      return source && identityOf(source.config);
    },
    onFiled(approval) {
      const { approvals } = workspace.config;
      if (approvals?.webhook)
        void import('./webhook.ts').then((loaded) => loaded.tellWebhook(approval, workspace, shared));
    },
  });
}
