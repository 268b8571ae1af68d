import { isMap, stringAt, valueAt } from '@formwork/document';
import type { ObjectRule } from '@formwork/schemas';
import { removal } from '../../kit/quick-fixes.ts';
import { isSet, setFields } from '../../kit/walk.ts';
import { fieldsOf, GIT_AUTH, gitFieldsIn, REVISION, SOURCE } from '../stack-fields.ts';
import { stackRule } from './stack-rule.ts';

const WORKSPACE_SOURCES = [['local'], ['git'], ['flux'], ['podTemplate', 'spec', 'initContainers']];

/** Git's short form for SSH, `user@host:path`, where the user may be left out. */
const SCP_ADDRESS = /^(?!.*:\/\/)(?:[^@\s]+@)?(?:\[[^\]\s]+\]|[^:/@\s]+):(?:\d{1,5}:)?(\S+)$/;
const URL_ADDRESS = /^(?:https|ssh):\/\/[^/?#\s]+([^?#]*)/i;

/** The message never quotes the address, which may hold a token. */
function addressProblem(address: string): string | undefined {
  const path = (URL_ADDRESS.exec(address) ?? SCP_ADDRESS.exec(address))?.[1];
  if (path === undefined) return 'Write the repository as https://host/owner/name, ssh://… or git@host:owner/name.';
  const [owner, repository] = path.replace(/^\//, '').split('/');
  // The operator takes everything up to ".git" for the repository, once the path has a slash.
  const complete = repository !== undefined && (path.includes('.git') || (owner !== '' && repository !== ''));
  return complete ? undefined : 'The address needs both an owner and a repository, as in host/owner/name.';
}

export const sourceRules: readonly ObjectRule[] = [
  stackRule(
    'no-source',
    'warning',
    'With no git, Flux or Program source, the program must come from `workspaceTemplate`.',
    ({ spec, operatorV1, report }) => {
      const inWorkspace = WORKSPACE_SOURCES.some((path) =>
        isSet(valueAt(spec, ['workspaceTemplate', 'spec', ...path])),
      );
      if (inWorkspace || gitFieldsIn(spec).length > 0 || setFields(spec, fieldsOf(SOURCE)).length > 0) return;
      const other = operatorV1 ? '' : ', or point workspaceTemplate.spec.local at one in the image';
      report(['spec'], `This Stack has no program to run. Set projectRepo, fluxSource or programRef${other}.`);
    },
  ),

  stackRule(
    'git-needs-repo',
    'error',
    'Any git field, even an empty one, selects the git source, which needs `projectRepo`.',
    ({ spec, report }) => {
      const fields = gitFieldsIn(spec);
      const first = fields.find((field) => spec[field] !== '') ?? fields[0];
      if (!first || isSet(spec.projectRepo)) return;
      const path = ['spec', first];
      if (spec[first] === '') {
        const advice = first === 'projectRepo' ? 'Fill it in, or remove it.' : `Remove ${first}, or set projectRepo.`;
        report(path, `Even when empty, ${first} makes this a git Stack. ${advice}`, removal(path));
        return;
      }
      const folder = first === 'repoDir' && isSet(spec.fluxSource) ? " A Flux source's folder is fluxSource.dir." : '';
      report(path, `${first} makes this a git Stack. Set projectRepo, or remove ${first}.${folder}`);
    },
  ),

  stackRule(
    'commit-xor-branch',
    'error',
    '`projectRepo` needs exactly one of `commit` and `branch`.',
    ({ spec, operatorV1, report }) => {
      if (!isSet(spec.projectRepo)) return;
      const { length } = setFields(spec, fieldsOf(REVISION));
      if (length === 0) report(['spec', 'branch'], 'Set a branch to follow, or a commit to stay on.');
      if (length > 1 && !operatorV1) report(['spec', 'commit'], 'Choose a branch or a commit, not both.');
    },
  ),

  stackRule('commit-full-hash', 'warning', '`commit` is a full hash of 40 hex digits.', ({ spec, report }) => {
    const commit = stringAt(spec, ['commit']);
    if (!commit || /^[\da-f]{40}$/i.test(commit)) return;
    report(['spec', 'commit'], 'Give all 40 digits of the hash. Anything else is looked up as a branch or tag name.');
  }),

  stackRule(
    'repo-url',
    'error',
    '`projectRepo` is an https, ssh or `[user@]host:` address with an owner and a repository.',
    ({ spec, operatorV1, report }) => {
      const address = stringAt(spec, ['projectRepo']);
      const problem = address && !operatorV1 && addressProblem(address);
      if (problem) report(['spec', 'projectRepo'], problem);
    },
  ),

  stackRule(
    'gitauth-mode',
    'error',
    '`gitAuth` holds a way to sign in, and `basicAuth` stands alone.',
    ({ spec, operatorV1, report }) => {
      const path = ['spec', 'gitAuth'];
      const modes = setFields(spec.gitAuth, fieldsOf(GIT_AUTH));
      const address = stringAt(spec, ['projectRepo']) ?? '';
      const needsKey = operatorV1 && (address.startsWith('ssh://') || SCP_ADDRESS.test(address));
      if (isMap(spec.gitAuth) && modes.length === 0) {
        report(path, 'Choose how to sign in, or remove gitAuth for a public repository.');
      } else if (!operatorV1 && modes.length > 1 && modes.includes('basicAuth')) {
        report(path, `The clone fails with both basicAuth and ${modes[0]}. Keep one.`);
      } else if (needsKey && !modes.includes('sshAuth') && (modes.length > 0 || !isSet(spec.gitAuthSecret))) {
        report(path, 'An SSH address needs a private key. Set gitAuth.sshAuth.');
      }
    },
  ),

  stackRule('gitauth-many', 'warning', '`gitAuth` holds only one way to sign in.', ({ spec, operatorV1, report }) => {
    const modes = setFields(spec.gitAuth, fieldsOf(GIT_AUTH));
    if (modes.length < 2 || (modes.includes('basicAuth') && !operatorV1)) return;
    report(
      ['spec', 'gitAuth'],
      `Keep one of ${modes.join(' and ')}. The operator looks for commits with ${modes[0]} only.`,
    );
  }),
];
