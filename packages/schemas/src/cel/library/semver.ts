import type { CelFunc } from '@bufbuild/cel';
import { compare } from '../values/compare.ts';
import { opaqueType } from '../values/opaque-type.ts';
import { BOOL, fail, func, method, orderings, parsers, STRING } from './define.ts';

interface Version {
  readonly release: readonly bigint[];
  readonly preRelease: readonly (bigint | string)[];
}

export const semver = opaqueType<Version>('kubernetes.Semver', ({ release, preRelease }) => `${release}-${preRelease}`);

const SHAPE = /^(\d+\.\d+\.\d+)(?:-([\dA-Za-z.-]+))?(?:\+([\dA-Za-z.-]+))?$/;
const isNumeric = (part: string): boolean => /^\d+$/.test(part);

// npm's semver package stops at 2^53 and 256 characters, and takes a leading "v", so it would disagree with the server.
function parseVersion(text: string): Version | undefined {
  const [release, preRelease = [], build = []] =
    SHAPE.exec(text)
      ?.slice(1)
      .map((group) => group?.split('.')) ?? [];
  if (!release || [...preRelease, ...build].includes('')) return undefined;
  const numbers = [...release, ...preRelease.filter(isNumeric)];
  if (numbers.some((part) => /^0./.test(part) || part.length > 20 || BigInt(part) >= 2n ** 64n)) return undefined;
  return {
    release: release.map(BigInt),
    preRelease: preRelease.map((part) => (isNumeric(part) ? BigInt(part) : part)),
  };
}

/** Drops a leading "v" and leading zeros, and fills in a missing minor or patch number. */
function normalize(text: string): string {
  const [major = '', minor = '0', patch = '0', ...rest] = text.replace(/^v/, '').split('.');
  return [
    ...[major, minor, patch].map((part) => part.replace(/^0+(?=\d)|^(?=\D.)/, (zeros) => (zeros ? '' : '0'))),
    ...rest,
  ].join('.');
}

function compareParts(a: readonly (bigint | string)[], b: readonly (bigint | string)[]): number {
  for (const [i, left] of a.entries()) {
    const right = b[i];
    if (right === undefined) return 1;
    if (typeof left !== typeof right) return typeof left === 'string' ? 1 : -1;
    if (left !== right) return compare(left, right);
  }
  return a.length < b.length ? -1 : 0;
}

function compareVersions(a: Version, b: Version): number {
  const finality = Number(a.preRelease.length === 0) - Number(b.preRelease.length === 0);
  return compareParts(a.release, b.release) || finality || compareParts(a.preRelease, b.preRelease);
}

const parseAs = (text: string, loosely: boolean): Version | undefined => parseVersion(loosely ? normalize(text) : text);

export const semverFunctions: readonly CelFunc[] = [
  ...parsers(['semver', 'isSemver'], semver, parseVersion),
  func('semver', [STRING, BOOL], (text, loosely) =>
    semver.wrap(parseAs(text, loosely) ?? fail('a value is no valid Semver')),
  ),
  func('isSemver', [STRING, BOOL], (text, loosely) => parseAs(text, loosely) !== undefined),
  ...orderings(semver, compareVersions),
  ...['major', 'minor', 'patch'].map((name, i) => method(name, [semver], ({ release }) => release[i] ?? 0n)),
];
