import { stringAt } from '@formwork/document';
import type { WorkspaceRule } from '@formwork/schemas';
import { SECRET } from '../../kit/hints.ts';
import { addingKey, holdsAnySet } from '../../kit/secret-key.ts';
import { STACK } from '../kinds.ts';

export const gitSecretRule: WorkspaceRule = {
  id: 'pulumi/git-secret-keys',
  severity: 'warning',
  kinds: [STACK],
  summary: 'The Secret in `gitAuthSecret` has `sshPrivateKey`, `accessToken`, or `username` and `password`.',
  checkAcross({ resource, report }, workspace) {
    const path = ['spec', 'gitAuthSecret'];
    const name = stringAt(resource.object, path);
    const secret = name && workspace.find(SECRET, name, resource.namespace);
    if (secret && !holdsAnySet(secret, [['sshPrivateKey'], ['accessToken'], ['username', 'password']])) {
      report(
        path,
        `Secret ${name} needs the key sshPrivateKey or accessToken, or the keys username and password.`,
        addingKey(secret, 'accessToken'),
      );
    }
  },
};
