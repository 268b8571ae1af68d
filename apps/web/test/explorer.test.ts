import { packs } from '@formwork/packs';
import { beforeEach, expect, test } from 'vitest';
import { registerPacks } from '../src/catalog/packs.ts';
import { maskChange } from '../src/changes/mask-secrets.ts';
import { groupProblems, inTarget } from '../src/problems/group-problems.ts';
import { buildTree, countByRow, listRows } from '../src/resources/tree-rows.ts';
import { findNamed, findText, listNamed } from '../src/search/find-matches.ts';
import { setFileText } from '../src/workspace/actions.ts';
import { currentAddress, showAddress } from '../src/workspace/address.ts';
import { createFile } from '../src/workspace/file.ts';
import { roleOfDocument } from '../src/workspace/roles.ts';
import { getDocument, getFile, setFiles, useWorkspace } from '../src/workspace/store.ts';
import { selectDocument, showTab, useView } from '../src/workspace/view.ts';

registerPacks(packs);
const object = (kind, name, rest = '') => `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n${rest}`;
const secret = (data) => object('Secret', 'db', `stringData:\n${data}`);
const WEB = 'apps/base/web & co.yaml';
const FILES = {
  [WEB]: `${object('Service', 'web')}---\n${object('ConfigMap', 'web', 'data:\r\n  mode: Fast (a+b)\r\n')}`,
  'apps/base/db/secret.yaml': secret('  password: fast-horse\n'),
  'apps/base/kustomization.yaml': 'resources: [db/secret.yaml]\n',
  'top.yaml': object('Namespace', 'shop'),
};
const files = () => useWorkspace.getState().files;
const idOf = (name, index = 0) => getFile(name).documents[index].id;
const finding = (severity, message, more = {}) => ({ severity, message, code: 'type', path: [], ...more });

beforeEach(() => setFiles(Object.entries(FILES).map(([name, text]) => createFile(name, text, {}, name))));

test('an edit leaves the outline alone unless a document comes or goes, and roles follow both', () => {
  const { outline } = useWorkspace.getState();
  const role = () => roleOfDocument(getFile(WEB), getFile(WEB).documents[0]);
  expect(role()).toBe('manifest');
  setFileText('top.yaml', object('Namespace', 'store'));
  expect(getDocument(idOf('top.yaml')).identity.name).toBe('store');
  setFileText('apps/base/kustomization.yaml', 'patches: [{path: web & co.yaml}]\n');
  setFileText('top.yaml', object('Namespace', 'shop'));
  expect(role()).toBe('patch');
  expect(useWorkspace.getState().outline).toBe(outline);
  setFileText(WEB, object('Service', 'web'));
  expect(useWorkspace.getState()).toMatchObject({ edit: undefined, outline: files() });
});

test('the tree joins a lone folder to its parent, hides what is closed, and sums problems upwards', () => {
  const rows = listRows(buildTree(files()), (id, type) => type === 'folder' && id !== 'apps/base/db/');
  expect(rows.map(({ label, id, depth }) => `${depth} ${label ?? id}`)).toEqual([
    '0 apps/base',
    '1 db',
    `1 ${WEB}`,
    '1 apps/base/kustomization.yaml',
    '0 top.yaml',
  ]);
  const counts = countByRow(
    new Map([
      [idOf(WEB, 1), [finding('error', 'a'), finding('info', 'b')]],
      [idOf('apps/base/db/secret.yaml'), [finding('warning', 'c')]],
    ]),
  );
  expect(counts.get('apps/base/')).toEqual({ errors: 1, warnings: 1 });
  expect(counts.has('top.yaml')).toBe(false);
});

test('an address finds its resource after it has moved or been renamed', () => {
  selectDocument(idOf(WEB, 1));
  showTab('graph');
  const address = new URLSearchParams(currentAddress());
  const follow = (text) => {
    setFileText(WEB, text);
    useView.setState({ fileId: undefined, documentId: undefined, tab: 'form' });
    showAddress(address);
    return [getDocument(useView.getState().documentId).index, useView.getState().tab];
  };
  expect(follow(`${object('Pod', 'new')}---\n${FILES[WEB]}`)).toEqual([2, 'graph']);
  expect(follow(FILES[WEB].replaceAll('web', 'other'))).toEqual([1, 'graph']);
  expect(showAddress(new URLSearchParams('file=none.yaml'))).toBe(false);
});

test('the search finds resources, files and lines, but no Secret value', () => {
  const first = (query) => findNamed(listNamed(files()), query)[0];
  expect(first('config web')).toMatchObject({ type: 'resource', documentId: idOf(WEB, 1) });
  expect(first('secret.yaml')).toMatchObject({ type: 'file', place: 'apps/base/db' });
  expect(findText(files(), 'fast')).toMatchObject([
    { title: 'mode: Fast (a+b)', place: `${WEB}:11`, documentId: idOf(WEB, 1) },
  ]);
  expect(findText(files(), '(a+b')).toHaveLength(1);
  expect(findText(files(), 'password')).toMatchObject([{ title: 'password: ••••••' }]);
});

test('problems that differ only in names and targets fold, and narrow to a target', () => {
  const missing = (name, target) =>
    finding('warning', `No Secret "${name}". (Target: ${target})`, { targets: [target] });
  const problems = [
    { documentId: idOf(WEB), finding: missing('a', 'prod') },
    { documentId: idOf(WEB), finding: missing('b', 'dev') },
    { documentId: idOf(WEB, 1), finding: missing('c', 'dev') },
    { documentId: idOf(WEB), finding: finding('error', 'Wrong.') },
    { documentId: idOf('top.yaml'), finding: finding('error', 'Wrong.') },
  ];
  const places = (list) => list.map((problem) => problems.indexOf(problem));
  expect(groupProblems(problems, idOf(WEB, 1)).map((group) => places(group.problems))).toEqual([
    [3, 4],
    [2, 0, 1],
  ]);
  expect(places(inTarget(problems, { id: 'prod', files: [WEB] }))).toEqual([0, 3]);
  const deployer = { file: WEB, index: 0 };
  expect(places(inTarget(problems, { id: 'release', files: [], deployer }))).toEqual([0, 1, 3]);
});

test('a masked diff shows which Secret values changed, and none of them', () => {
  const masked = maskChange(secret('  a: one\n  b: two\n  c: same\n'), secret('  a: two\n  b: |\n    x\n  c: same\n'));
  expect(masked).toEqual([
    secret('  a: ••••••\n  b: ••••••\n  c: ••••••\n'),
    secret('  a: •••••• (new value)\n  b: •••••• (new value)\n  c: ••••••\n'),
  ]);
});
