import { type Path, stringAt, type ValueMap, valueAt } from '@formwork/document';
import type { Block, Explainer, Phrase, Resource, TimelineBlock } from '@formwork/schemas';
import { describeDuration, MINUTE } from '../../kit/duration.ts';
import { at, describeTime } from '../../kit/phrases.ts';
import { keySummary } from '../hints/certificate.ts';
import { hasType, issuerOf } from '../issuing.ts';
import { CERTIFICATE } from '../kinds.ts';
import { askedLifetime, type Renewal, renewalOf } from '../lifetime.ts';
import { secretEntries } from '../secret-entries.ts';

const DURATION: Path = ['spec', 'duration'];
const POLICY: Path = ['spec', 'renewal', 'policy'];
const RENEWAL_TIME: Path = ['status', 'renewalTime'];

interface Life {
  readonly start: number;
  readonly end: number;
  /** Read from the status, as opposed to worked out for a certificate issued now. */
  readonly issued: boolean;
}

function timeAt(certificate: ValueMap, path: Path): number {
  return Date.parse(stringAt(certificate, path) ?? '');
}

function lifeOf(certificate: ValueMap, now: number): Life | undefined {
  const [start = 0, end = 0] = ['notBefore', 'notAfter'].map((field) => timeAt(certificate, ['status', field]));
  if (end > start) return { start, end, issued: true };
  const lifetime = askedLifetime(certificate) ?? 0;
  return lifetime > 0 ? { start: now, end: now + lifetime, issued: false } : undefined;
}

/** cert-manager's own plan wins, since it may follow advice from the ACME server. */
function plannedRenewal(certificate: ValueMap, { start, end, issued }: Life): Renewal | undefined {
  const worked = renewalOf(certificate, start, end);
  const planned = timeAt(certificate, RENEWAL_TIME);
  if (!worked || !issued || !(planned >= start) || Math.abs(planned - worked.at) < MINUTE) return worked;
  return { ...worked, at: planned, path: RENEWAL_TIME, why: 'as cert-manager has planned in its status' };
}

function timeline({ start, end, issued }: Life, renewal: Renewal | undefined, now: number): TimelineBlock {
  const expired = now >= end;
  const mark = (time: number, phrase: Phrase): TimelineBlock['marks'][number] => ({
    ...phrase,
    at: time,
    detail: describeTime(time),
  });
  const marks = [
    mark(start, issued ? at(['status', 'notBefore'], 'Issued') : at(['spec', 'issuerRef'], 'If issued now')),
    mark(
      end,
      at(DURATION, `${expired ? 'Expired' : 'Expires'} after ${describeDuration(end - start)}`, { tone: 'bad' }),
    ),
  ];
  if (renewal) {
    const text = `${now > renewal.at ? 'Fell due' : 'Renews'} after ${describeDuration(renewal.at - start)}`;
    marks.push(mark(renewal.at, at(renewal.path, text, { tone: 'warning' })));
  }
  if (issued) marks.push(mark(now, at(['status'], 'Now', { tone: 'muted' })));

  const due = Math.min(renewal?.at ?? end, end);
  const use = expired ? at(DURATION, 'Was valid', { tone: 'muted' }) : at(DURATION, 'In use', { tone: 'good' });
  const spans = [{ ...use, from: start, to: due }];
  if (renewal && due < end) {
    const tone = expired ? 'muted' : 'warning';
    spans.push({ ...at(renewal.path, `${describeDuration(end - due)} to renew`, { tone }), from: due, to: end });
  }
  if (expired) spans.push({ ...at(['status', 'notAfter'], 'Expired', { tone: 'bad' }), from: end, to: now });
  return { type: 'timeline', marks: marks.sort((a, b) => a.at - b.at), spans };
}

function alarms({ end }: Life, renewal: Renewal | undefined, now: number): Phrase[] {
  const sentences: Phrase[] = [];
  if (now >= end) {
    sentences.push(at(['status', 'notAfter'], `It expired on ${describeTime(end)}.`, { tone: 'bad' }));
  } else if (renewal && now > renewal.at) {
    const text = `Renewal has been due since ${describeTime(renewal.at)}, and the status shows no new certificate.`;
    sentences.push(at(['status'], text, { tone: 'warning' }));
  }
  if (renewal?.missesWindows) {
    const outcome =
      renewal.at >= end
        ? 'It runs out before it is renewed.'
        : 'cert-manager reports an error and renews outside them.';
    const text = `None of the renewal windows opens between the time that it falls due and its expiry. ${outcome}`;
    sentences.push(at(['spec', 'renewal', 'windows'], text, { tone: 'bad' }));
  }
  return sentences;
}

function notes(
  certificate: ValueMap,
  life: Life,
  renewal: Renewal | undefined,
  issuer: Resource | undefined,
): Phrase[] {
  if (!renewal) return [at(POLICY, 'Renewal is disabled, so the certificate runs out.', { tone: 'bad' })];
  const margin = life.end - renewal.at;
  const when = margin > 0 ? `${describeDuration(margin)} before it expires` : 'only after it expires';
  const key = keySummary(valueAt(certificate, ['spec', 'privateKey']));
  const rotation = ['spec', 'privateKey', 'rotationPolicy'];
  const sentences = [
    at(renewal.path, `Its renewal falls ${when}, ${renewal.why}.`),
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
  const renewal = plannedRenewal(certificate, life);
  const sentences = [...alarms(life, renewal, now), ...notes(certificate, life, renewal, issuer)];
  return [timeline(life, renewal, now), { type: 'sentences', sentences }];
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
