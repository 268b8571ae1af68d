import { messageOf } from '../../api-error.ts';
import type { Session } from '../../contract/session.ts';
import { Connection } from '../connection.ts';
import {
  fingerprint,
  type Kubeconfig,
  type KubeconfigFile,
  kubeconfigFiles,
  loadKubeconfig,
} from './load-kubeconfig.ts';
import { contextName, resolveContext, summarizeContext } from './resolve-context.ts';

export interface KubeconfigFlags {
  readonly kubeconfig?: string;
  readonly context?: string;
  /** For a command that runs once: a credential plugin gets the terminal, and as long as the login takes. */
  readonly waitForLogin?: boolean;
}

export type ContextList = Pick<Session, 'contexts' | 'currentContext' | 'problem'>;

interface Loaded {
  readonly fingerprint: string;
  readonly config: Kubeconfig;
  readonly connections: Map<string, Connection>;
}

/** The user's clusters. The kubeconfig is read again when it changes, so a new login needs no restart. */
export class KubeconfigClusters {
  readonly #files: readonly KubeconfigFile[];
  readonly #context: string | undefined;
  readonly #waitForLogin: boolean;
  #loaded: Loaded | undefined;

  constructor(flags: KubeconfigFlags, env: NodeJS.ProcessEnv = process.env) {
    this.#files = kubeconfigFiles(flags.kubeconfig, env);
    this.#context = flags.context;
    this.#waitForLogin = flags.waitForLogin ?? false;
  }

  /** Having no kubeconfig at all is not a problem. */
  list(): ContextList {
    let contexts: ContextList['contexts'] = [];
    try {
      const { config } = this.#load();
      contexts = [...config.context.keys()].map((name) => summarizeContext(config, name));
      const current = this.#context ?? config.currentContext;
      return current === undefined ? { contexts } : { contexts, currentContext: contextName(config, current) };
    } catch (error) {
      return { contexts, problem: messageOf(error) };
    }
  }

  connect(context?: string): Connection {
    const { config, connections } = this.#load();
    const name = contextName(config, context ?? this.#context);
    let connection = connections.get(name);
    if (!connection) {
      const { summary, endpoint, credentials } = resolveContext(config, name, this.#waitForLogin);
      connection = new Connection(summary, endpoint, credentials);
      connections.set(name, connection);
    }
    return connection;
  }

  #load(): Loaded {
    const now = fingerprint(this.#files);
    if (this.#loaded?.fingerprint !== now) {
      this.#loaded = { fingerprint: now, config: loadKubeconfig(this.#files), connections: new Map() };
    }
    return this.#loaded;
  }
}
