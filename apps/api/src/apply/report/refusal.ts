import { listAt, type Path, stringAt, type Value, type ValueMap } from '@formwork/document';
import type { Finding, Severity } from '@formwork/schemas';
import type { ClusterResponse } from '../../cluster/connection.ts';

export function clusterFinding(severity: Severity, code: string, path: Path, message: string): Finding {
  return { severity, source: 'cluster', code: `cluster/${code}`, path, message };
}

/** A document that cannot be sent, for a reason found before the cluster saw it. */
export class Unsendable extends Error {
  readonly finding: Finding;

  constructor(code: string, path: Path, message: string) {
    super(message);
    this.finding = clusterFinding('error', code, path, message);
  }
}

/** A request that the cluster refused. Its text may echo Secret values, so it is kept out of `message`, which could reach a log. */
export class Refusal extends Error {
  readonly status: number;
  readonly #body: Value;

  constructor({ status, text }: Pick<ClusterResponse, 'status' | 'text'>) {
    super(`The cluster answered ${status}.`);
    this.status = status;
    this.#body = parseOrNull(text);
  }

  get said(): string {
    return stringAt(this.#body, ['message']) ?? '';
  }

  get causes(): { reason: string; field: string; message: string }[] {
    return listAt(this.#body, ['details', 'causes']).map((cause) => ({
      reason: stringAt(cause, ['reason']) ?? '',
      field: stringAt(cause, ['field']) ?? '',
      message: stringAt(cause, ['message']) ?? '',
    }));
  }

  get isFieldConflict(): boolean {
    return this.status === 409 && this.causes.some((cause) => cause.reason === 'FieldManagerConflict');
  }

  /** The object is no longer as it was read. */
  get isRace(): boolean {
    return this.status === 409 && !this.isFieldConflict;
  }

  /** After a timeout or a server's error, the write may have landed all the same. */
  get isFinal(): boolean {
    return this.status < 500 && this.status !== 408;
  }

  /** The role that a refused binding names, if it is missing. The server gives its name with the binding's kind. */
  missingRoleOf(binding: ValueMap): string | undefined {
    const [kind, name] = ['kind', 'name'].map((field) => stringAt(binding, ['roleRef', field]));
    const isMissing = this.status === 404 && name !== undefined && stringAt(this.#body, ['details', 'name']) === name;
    return isMissing ? `${kind} ${name}` : undefined;
  }

  get isMissingNamespace(): boolean {
    return this.status === 404 && stringAt(this.#body, ['details', 'kind']) === 'namespaces';
  }
}

/** A gateway in front of the cluster answers in HTML or plain text. */
function parseOrNull(text: string): Value {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
