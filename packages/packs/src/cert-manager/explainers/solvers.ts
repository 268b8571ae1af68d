import { mapAt, type Path, stringsAt, type ValueMap } from '@formwork/document';
import type { Block, ExplainContext, Explainer, Phrase, Resource } from '@formwork/schemas';
import { certificatesIn } from '../../traffic/tls/certificates.ts';
import { methodSummary, solverSummary } from '../hints/summaries.ts';
import { askedNames, hasType, issuerOf, SOLVERS, solversOf } from '../issuing.ts';
import { CERTIFICATE, GROUP, ISSUERS, REQUEST } from '../kinds.ts';
import { offeredChallenges, pickSolver, type SolverPick, whyNoSolver } from '../pick-solver.ts';
import { decodeRequest } from '../x509/decode.ts';

interface Question {
  readonly name: string;
  readonly labels: ValueMap;
  /** Absent for a name that was typed in. */
  readonly source?: { readonly resource: Resource; readonly path: Path };
}

function questionsOf(resource: Resource): Question[] {
  const labels = mapAt(resource.object, ['metadata', 'labels']);
  const { generated } = resource;
  return askedNames(resource, decodeRequest).names.map(({ name, path }) => ({
    name,
    labels,
    source: { resource: generated?.by ?? resource, path: generated?.path ?? path },
  }));
}

/** A word with an equals sign is a label of the imagined Certificate that has the other words as names. */
function typedQuestions(words: readonly string[]): Question[] {
  const labels = Object.fromEntries(words.filter((word) => word.includes('=')).map((word) => word.split('=', 2)));
  return words.filter((word) => word && !word.includes('=')).map((name) => ({ name, labels }));
}

/** What puts the winner ahead of the runner-up, and the field of the solver that does it. */
function whyItWins(name: string, { ranked: [winner, next], refused }: SolverPick): [string, Path] {
  if (!winner) return ['', []];
  const zone = winner.zone.join('.');
  if (next) {
    const rival = `solver ${next.index + 1}`;
    if (winner.exactName !== next.exactName)
      return [`It lists this name, which outranks ${rival}.`, ['selector', 'dnsNames']];
    if (winner.zone.length !== next.zone.length) {
      return [`Its zone ${zone} is a closer match than ${rival}.`, ['selector', 'dnsZones']];
    }
    if (winner.labels !== next.labels) return [`It matches more labels than ${rival}.`, ['selector', 'matchLabels']];
    return [`It ties with ${rival}, and comes first.`, []];
  }
  if (winner.exactName) return ['It lists this name.', ['selector', 'dnsNames']];
  if (zone) return [`The name is in its zone ${zone}.`, ['selector', 'dnsZones']];
  if (winner.labels > 0) return ['The Certificate has its labels.', ['selector', 'matchLabels']];
  const wildcard = !offeredChallenges(name).includes('http01') && refused.some(({ cause }) => cause === 'challenge');
  if (wildcard) return ['A wildcard needs DNS-01, and it takes any name.', ['dns01']];
  return [refused.length > 0 ? 'It takes any name, and no other solver fits.' : 'It takes any name.', []];
}

function answer({ name, labels, source }: Question, issuer: Resource): { winner?: number; cells: Phrase[] } {
  const solvers = solversOf(issuer);
  const pick = pickSolver(solvers, name, labels);
  const winner = pick.ranked[0]?.index;
  const inIssuer = (...path: Path): Phrase['link'] => ({ resourceId: issuer.id, path: [...SOLVERS, ...path] });
  const asked: Phrase = {
    text: name,
    code: true,
    link: source && { resourceId: source.resource.id, path: source.path },
  };
  if (winner === undefined) {
    const link = inIssuer();
    return { cells: [asked, { text: 'None', tone: 'bad', link }, { text: whyNoSolver(name, pick), link }] };
  }
  const [why, field] = whyItWins(name, pick);
  const solver: Phrase = {
    text: `${winner + 1} · ${methodSummary(solvers[winner])}`,
    tone: 'good',
    link: inIssuer(winner),
  };
  return { winner, cells: [asked, solver, { text: why, link: inIssuer(winner, ...field) }] };
}

function askedBy({ source }: Question): Phrase {
  if (!source) return { text: 'Typed in', tone: 'muted' };
  const { id, name = source.resource.kind } = source.resource;
  return {
    text: name,
    link: {
      resourceId: id,
      path: source.resource.group === GROUP ? ['spec', 'issuerRef'] : ['metadata', 'annotations'],
    },
  };
}

function issuerBlocks({ resource: issuer, workspace, inputs }: ExplainContext): Block[] {
  const users = [...certificatesIn(workspace), ...workspace.ofKind(REQUEST)].filter(
    (user) => issuerOf(user, workspace)?.id === issuer.id,
  );
  const questions = [...users.flatMap(questionsOf), ...typedQuestions(stringsAt(inputs, ['names']))];
  const answers = questions.map((question) => ({ ...answer(question, issuer), by: askedBy(question) }));
  const input: Block = {
    type: 'input',
    id: 'names',
    format: 'words',
    label: 'Try other names, with any labels as key=value',
    placeholder: 'www.example.com *.example.com',
  };
  if (answers.length === 0) {
    const text = 'No Certificate in these files uses this issuer. Type a name to see which solver would serve it.';
    return [{ type: 'sentences', sentences: [{ text, tone: 'muted', link: { path: SOLVERS } }] }, input];
  }
  const winners = new Set(answers.map(({ winner }) => winner));
  const idle = solversOf(issuer).flatMap((solver, index): Phrase[] => {
    const text = `Solver ${index + 1} (${solverSummary(solver)}) serves none of these names.`;
    return winners.has(index) ? [] : [{ text, tone: 'muted', link: { path: [...SOLVERS, index] } }];
  });
  const rows = answers.map(({ cells, by }) => cells.toSpliced(1, 0, by));
  return [
    { type: 'table', columns: ['Name', 'Certificate', 'Solver', 'Why'], rows },
    ...(idle.length > 0 ? [{ type: 'sentences', sentences: idle } as const] : []),
    input,
  ];
}

const HEADING = { id: 'solvers', title: 'Which solver serves each name' };

export const solversOfIssuer: Explainer = {
  kinds: ISSUERS,
  explain: (context) => (hasType(context.resource, 'acme') ? [{ ...HEADING, blocks: issuerBlocks(context) }] : []),
};

export const solversOfCertificate: Explainer = {
  kinds: [CERTIFICATE, REQUEST],
  explain({ resource, workspace }) {
    const issuer = issuerOf(resource, workspace);
    if (!issuer || !hasType(issuer, 'acme')) return [];
    const rows = questionsOf(resource).map((question) => answer(question, issuer).cells);
    const columns = ['Name', `Solver of ${issuer.name}`, 'Why'];
    return rows.length > 0 ? [{ ...HEADING, blocks: [{ type: 'table', columns, rows }] }] : [];
  },
};
