import { type Path, stringAt, type ValueMap, valueAt } from '@formwork/document';
import type { Block, Explainer, Phrase, Resource, TimelineBlock } from '@formwork/schemas';
import { describeDuration } from '../../kit/duration.ts';
import { at, describeTime } from '../../kit/phrases.ts';
import { keySummary } from '../hints/certificate.ts';
import { hasType, issuerOf } from '../issuing.ts';
import { CERTIFICATE } from '../kinds.ts';
import { askedLifetime, renewalOf } from '../lifetime.ts';
import { secretEntries } from '../secret-entries.ts';

const DURATION: Path = ['spec', 'duration'];
const POLICY: Path = ['spec', 'renewal', 'policy'];

interface Life {
  readonly start: number;
  readonly end: number;
  /** Read from the status, as opposed to worked out for a certificate issued now. */
  readonly issued: boolean;
}

function lifeOf(certificate: ValueMap, now: number): Life | undefined {
  const [start = 0, end = 0] = ['notBefore', 'notAfter'].map((field) =>
    Date.parse(stringAt(certificate, ['status', field]) ?? ''),
  );
  if (end > start) return { start, end, issued: true };
  const lifetime = askedLifetime(certificate) ?? 0;
  return lifetime > 0 ? { start: now, end: now + lifetime, issued: false } : undefined;
}

function timeline(certificate: ValueMap, { start, end, issued }: Life, now: number): TimelineBlock {
  const renewal = renewalOf(certificate, start, end);
  const mark = (time: number, phrase: Phrase): TimelineBlock['marks'][number] => ({
    ...phrase,
    at: time,
    detail: describeTime(time),
  });
  const marks = [
    mark(start, issued ? at(['status', 'notBefore'], 'Issued') : at(['spec', 'issuerRef'], 'If issued now')),
    mark(end, at(DURATION, `Expires after ${describeDuration(end - start)}`, { tone: 'bad' })),
  ];
  if (renewal)
    marks.push(
      mark(renewal.at, at(renewal.path, `Renews after ${describeDuration(renewal.at - start)}`, { tone: 'warning' })),
    );
  if (issued && now > start && now < end) marks.push(mark(now, at(['status'], 'Now', { tone: 'muted' })));
  const spans = [{ ...at(DURATION, 'In use', { tone: 'good' }), from: start, to: renewal?.at ?? end }];
  if (renewal) {
    spans.push({
      ...at(renewal.path, `${describeDuration(end - renewal.at)} to renew`, { tone: 'warning' }),
      from: renewal.at,
      to: end,
    });
  }
  return { type: 'timeline', marks: marks.sort((a, b) => a.at - b.at), spans };
}

function notes(certificate: ValueMap, life: Life, issuer: Resource | undefined): Phrase[] {
  const renewal = renewalOf(certificate, life.start, life.end);
  if (!renewal) return [at(POLICY, 'Renewal is disabled, so the certificate runs out.', { tone: 'bad' })];
  const key = keySummary(valueAt(certificate, ['spec', 'privateKey']));
  const rotation = ['spec', 'privateKey', 'rotationPolicy'];
  const sentences = [
    at(renewal.path, `It renews ${describeDuration(life.end - renewal.at)} before it expires, ${renewal.why}.`),
    at(
      rotation,
      `Each renewal ${stringAt(certificate, rotation) === 'Never' ? 'keeps the same' : 'makes a new'} ${key} key.`,
    ),
  ];
  if (
    !life.issued &&
    hasType(issuer, 'acme') &&
    valueAt(issuer?.object, ['spec', 'acme', 'enableDurationFeature']) !== true
  ) {
    sentences.push(
      at(DURATION, 'The ACME server sets the real lifetime; this issuer does not pass duration on.', { tone: 'muted' }),
    );
  }
  return sentences;
}

function lifeBlocks(certificate: ValueMap, issuer: Resource | undefined, now: number): Block[] {
  const life = lifeOf(certificate, now);
  if (!life)
    return [{ type: 'sentences', sentences: [at(DURATION, 'Fix the duration to see the timeline.', { tone: 'bad' })] }];
  return [timeline(certificate, life, now), { type: 'sentences', sentences: notes(certificate, life, issuer) }];
}

function caPresence(issuer: Resource | undefined): [string, Phrase['tone']] {
  if (hasType(issuer, 'acme')) return ['No: ACME does not name its CA', 'muted'];
  if (['ca', 'selfSigned', 'vault'].some((type) => hasType(issuer, type))) return ['Yes', 'good'];
  return ['If the issuer names its CA', 'warning'];
}

function secretTable(certificate: ValueMap, issuer: Resource | undefined): Block {
  const rows = secretEntries(certificate).map(({ key, holds, path, needsCa }) => {
    const [written, tone] = needsCa ? caPresence(issuer) : (['Yes', 'good'] as const);
    return [
      at(path, key, { code: true }),
      at(path, holds),
      at(needsCa ? ['spec', 'issuerRef'] : path, written, { tone }),
    ];
  });
  return { type: 'table', columns: ['Key', 'Holds', 'Written'], rows };
}

export const certificateLife: Explainer = {
  kinds: [CERTIFICATE],
  explain({ resource, workspace, now }) {
    const { object } = resource;
    const issuer = issuerOf(resource, workspace);
    const secret = stringAt(object, ['spec', 'secretName']);
    return [
      { id: 'life', title: "The certificate's life", blocks: lifeBlocks(object, issuer, now) },
      {
        id: 'secret',
        title: `What ${secret ? `Secret ${secret}` : 'its Secret'} will hold`,
        blocks: [secretTable(object, issuer)],
      },
    ];
  },
};
