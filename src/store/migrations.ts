import { approvalsMigration } from './approvals.ts';
import { auditMigration } from './audit.ts';
import { auditBlocksMigration } from './audit-blocks.ts';
import { catalogsMigration } from './catalogs.ts';
import { changesMigration } from './changes.ts';
import { consentsMigration } from './consents.ts';
import { conversationsMigration } from './conversations.ts';
import { errandsMigration } from './errands.ts';
import { gatewaysMigration } from './gateways.ts';
import { goodProvidersMigration } from './good-providers.ts';
import { grantsMigration } from './grants.ts';
import { holdsMigration } from './holds.ts';
import { issuedMigration } from './issued.ts';
import { keysMigration } from './keys.ts';
import { ledgerMigration } from './ledger.ts';
import { lettersMigration } from './letters.ts';
import { linksMigration } from './links.ts';
import { dataKeysMigration } from './master-key.ts';
import { mcpSessionsMigration } from './mcp-sessions.ts';
import { nameOwnersMigration } from './name-owners.ts';
import { outputsMigration } from './outputs.ts';
import { pausedCallsMigration } from './paused-calls.ts';
import { revisionsMigration } from './revisions.ts';
import type { Migration } from './schema.ts';
import { secretsMigration } from './secrets.ts';
import { signInsMigration } from './sign-ins.ts';
import { upstreamSignInsMigration } from './upstream-sign-ins.ts';
import { upstreamTokensMigration } from './upstream-tokens.ts';
import { usersMigration } from './users.ts';
import { vectorsMigration } from './vectors.ts';
import { workspacesMigration } from './workspaces.ts';

/** In the order that they run. New ones go at the end. */
export const MIGRATIONS: Migration[] = [
  dataKeysMigration,
  changesMigration,
  workspacesMigration,
  revisionsMigration,
  secretsMigration,
  catalogsMigration,
  nameOwnersMigration,
  keysMigration,
  auditMigration,
  usersMigration,
  grantsMigration,
  signInsMigration,
  gatewaysMigration,
  outputsMigration,
  errandsMigration,
  ledgerMigration,
  holdsMigration,
  lettersMigration,
  mcpSessionsMigration,
  consentsMigration,
  issuedMigration,
  conversationsMigration,
  vectorsMigration,
  approvalsMigration,
  upstreamTokensMigration,
  upstreamSignInsMigration,
  auditBlocksMigration,
  linksMigration,
  pausedCallsMigration,
  goodProvidersMigration,
];
