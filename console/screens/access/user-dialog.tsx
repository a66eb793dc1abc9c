import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, type OutputOf } from '../../api/client.ts';
import { refresh } from '../../api/hooks.ts';
import { useMe } from '../../api/me.ts';
import { Field, Input, Select } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { ViewGrants } from './view-grants.tsx';

export type User = OutputOf<'users.list'>[number];

const ROLES = {
  Member: 'Calls the views below.',
  Admin: 'Also edits views and sandboxed tools, and handles secrets, keys, reviews and approvals.',
  Operator: "Also runs commands and reads files on the gateway's machine.",
};

type Role = keyof typeof ROLES;

interface Access {
  views: string[];
  admin: boolean;
  operator: boolean;
}

/** Takes away before it gives, so that a failure in between leaves too little and never too much. */
async function changeAccess(user: User, { views, admin, operator }: Access): Promise<void> {
  const lost = views.includes('*') ? [] : user.views.filter((view) => !views.includes(view));
  const taken = {
    views: lost.length > 0 ? lost : undefined,
    admin: user.admin && !admin,
    operator: user.operator && !operator,
  };
  if (Object.values(taken).some(Boolean)) await api('users.revoke', { user: user.name, ...taken });
  await api('users.grant', { user: user.name, views, admin, operator });
}

export function UserDialog({ user, onClose }: { user: User | undefined; onClose(): void }): ReactNode {
  const me = useMe();
  const [name, setName] = useState('');
  const [email, setEmail] = useState('');
  const [role, setRole] = useState<Role>(user?.operator ? 'Operator' : user?.admin ? 'Admin' : 'Member');
  const [views, setViews] = useState([...(user?.views ?? me.views.slice(0, 1))]);
  const roles = (Object.keys(ROLES) as Role[]).filter((each) => each !== 'Operator' || me.rights.includes('operator'));
  const save = useMutation({
    async mutationFn() {
      if (views.length === 0) throw new Error('Choose at least one view.');
      const access = { views, admin: role !== 'Member', operator: role === 'Operator' };
      await (user ? changeAccess(user, access) : api('users.add', { name, email: email || undefined, ...access }));
    },
    onSuccess: onClose,
    onSettled: () => refresh('users'),
  });
  return (
    <FormDialog
      title={user ? `Access of ${user.name}` : 'Add a user'}
      verb={user ? 'Save' : 'Add'}
      action={save}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      {!user && (
        <>
          <Field label="Name" hint="What grants and the audit log call them.">
            <Input data-focus required value={name} onChange={setName} />
          </Field>
          <Field
            label="Email (optional)"
            hint="The first sign-in through your provider with this verified address is theirs."
          >
            <Input type="email" value={email} onChange={setEmail} />
          </Field>
        </>
      )}
      <Field label="Role" hint={ROLES[role]}>
        <Select value={role} options={roles} onChange={setRole} />
      </Field>
      <ViewGrants chosen={views} onChange={setViews} />
    </FormDialog>
  );
}
