import type { Path } from '@formwork/document';
import type { Block, Phrase, Tone } from '@formwork/schemas';
import type { Rendering } from '../../kit/go-template/render.ts';
import type { ConditionResult, EventResult, Simulation } from '../engine/simulate.ts';

const NOT_SET: Readonly<Record<Exclude<ConditionResult['outcome'], 'set'>, readonly [string, Tone]>> = {
  skipped: ['Skipped: set earlier, and not forced', 'muted'],
  replaced: ['Replaced by a forced one', 'muted'],
  discarded: ['Discarded: Crossplane owns this type', 'warning'],
  failed: ['Not set: its message fails', 'bad'],
};

function describeMessage(message: Rendering): Omit<Phrase, 'link'> {
  if ('text' in message) return message;
  return message.failure === 'unsupported'
    ? { text: `Formwork cannot render ${message.reason}. The function may well do so.`, tone: 'warning' }
    : { text: `The template fails: ${message.reason}`, tone: 'bad' };
}

function row(effect: ConditionResult | EventResult, base: Path): Phrase[] {
  const isCondition = 'outcome' in effect;
  const link = (...path: Path): Phrase['link'] => ({ path: [...base, ...effect.path, ...path] });
  const part = isCondition ? 'condition' : 'event';
  const eventLoss = !isCondition && !effect.emitted ? (['Not recorded: it is invalid', 'bad'] as const) : undefined;
  const [loss, tone] = (isCondition && effect.outcome !== 'set' ? NOT_SET[effect.outcome] : eventLoss) ?? [];
  const muted = tone === 'muted' && { tone };
  const where = `On the composite${effect.reachesClaim ? ' and claim' : ''}`;
  return [
    { text: isCondition ? `${effect.type}=${effect.status}` : effect.type, link: link(part), code: true, ...muted },
    { text: effect.reason, link: link(part, 'reason'), ...muted },
    { ...describeMessage(effect.message), link: link(part, 'message'), ...muted },
    { text: String(effect.hook + 1), link: link(), ...muted },
    { text: loss ?? where, link: link(), tone: tone ?? 'good' },
  ];
}

/** The conditions and events of one run, those that come to nothing included. */
export function drawEffects({ conditions, events }: Simulation, base: Path): Block[] {
  return Object.entries({ Condition: conditions, Event: events })
    .filter(([, effects]) => effects.length > 0)
    .map(([heading, effects]) => ({
      type: 'table',
      columns: [heading, 'Reason', 'Message', 'Hook', 'Outcome'],
      rows: effects.map((effect) => row(effect, base)),
    }));
}
