import { execFile } from 'node:child_process';
import { basename, resolve } from 'node:path';
import { listAt, mapAt, stringAt, toJson, type ValueMap, valueAt } from '@formwork/document';
import { ApiError, systemCodeOf } from '../../api-error.ts';
import type { CredentialSource, Credentials } from '../endpoint.ts';
import { type Entry, inlineOrFile, nameAt } from './load-kubeconfig.ts';

/** A plugin may wait for a login in the browser, so it runs on after a request has stopped waiting for it. */
const RUN_LIMIT_MS = 180_000;
const WAIT_LIMIT_MS = 15_000;

interface Issued {
  readonly credentials: Credentials;
  readonly expires: number;
}

/** Runs a user's `exec` plugin, once at a time, and keeps its answer until it expires or is refused. */
export function execPlugin(exec: Entry, cluster: Entry): CredentialSource {
  let issued: Issued | undefined;
  let running: Promise<Issued> | undefined;
  return {
    async get() {
      if (issued && issued.expires > Date.now()) return issued.credentials;
      running ??= run(exec, cluster)
        .then((output) => (issued = readOutput(output, exec)))
        .finally(() => (running = undefined));
      let timer: NodeJS.Timeout | undefined;
      const impatience = new Promise<never>((_, reject) => {
        timer = setTimeout(
          reject,
          WAIT_LIMIT_MS,
          failure(exec, 'has not finished. If it waits for a login, log in and try again.'),
        );
      });
      return (await Promise.race([running, impatience]).finally(() => clearTimeout(timer))).credentials;
    },
    discard() {
      issued = undefined;
    },
  };
}

async function run(exec: Entry, cluster: Entry): Promise<string> {
  const { fields, folder } = exec;
  const command = nameAt(fields, 'command');
  if (!command) throw failure(exec, 'names no command.');
  if (nameAt(fields, 'interactiveMode') === 'Always')
    throw failure(exec, 'needs a terminal (interactiveMode: Always).');
  const env: NodeJS.ProcessEnv = { ...process.env, KUBERNETES_EXEC_INFO: toJson(execInfo(fields, cluster)) };
  for (const variable of listAt(fields, ['env']))
    env[stringAt(variable, ['name']) ?? ''] = stringAt(variable, ['value']);
  // A bare name is looked up in PATH; any other starts from the kubeconfig's folder.
  const program = basename(command) === command ? command : resolve(folder, command);
  const args = listAt(fields, ['args']).map(String);

  return new Promise((done, reject) => {
    const child = execFile(
      program,
      args,
      { env, timeout: RUN_LIMIT_MS, killSignal: 'SIGKILL' },
      (error, stdout, stderr) => {
        process.off('exit', stop);
        if (!error) done(stdout);
        else if (systemCodeOf(error) === 'ENOENT')
          reject(failure(exec, `was not found. ${nameAt(fields, 'installHint') ?? 'Install it, or put it in PATH.'}`));
        else reject(failure(exec, `failed: ${stderr.trim().slice(-300) || (error.code ?? error.signal)}`));
      },
    );
    const stop = (): void => void child.kill();
    process.once('exit', stop);
    child.stdin?.end();
    // Plugins print login links and device codes there.
    child.stderr?.on('data', (text: string) => process.stderr.write(text));
  });
}

function execInfo(exec: ValueMap, cluster: Entry): ValueMap {
  const info = { apiVersion: nameAt(exec, 'apiVersion') ?? '', kind: 'ExecCredential', spec: { interactive: false } };
  if (valueAt(exec, ['provideClusterInfo']) !== true) return info;
  const { extensions: _, 'certificate-authority': __, ...address } = cluster.fields;
  const ca = inlineOrFile(cluster, 'certificate-authority')?.toString('base64');
  const extension = listAt(cluster.fields, ['extensions']).find(
    (each) => stringAt(each, ['name']) === 'client.authentication.k8s.io/exec',
  );
  const details = {
    ...address,
    ...(ca && { 'certificate-authority-data': ca }),
    config: valueAt(extension, ['extension']) ?? null,
  };
  return { ...info, spec: { ...info.spec, cluster: details } };
}

function readOutput(output: string, exec: Entry): Issued {
  let status: ValueMap;
  try {
    status = mapAt(JSON.parse(output), ['status']);
  } catch {
    throw failure(exec, 'did not print an ExecCredential in JSON.');
  }
  const token = nameAt(status, 'token');
  const cert = nameAt(status, 'clientCertificateData');
  const key = nameAt(status, 'clientKeyData');
  if (!token && !(cert && key)) throw failure(exec, 'gave neither a token nor a certificate with its key.');
  const expiry = nameAt(status, 'expirationTimestamp');
  return {
    credentials: { headers: token ? { authorization: `Bearer ${token}` } : {}, cert, key },
    expires: expiry ? Date.parse(expiry) : Number.POSITIVE_INFINITY,
  };
}

function failure({ fields }: Entry, what: string): ApiError {
  const message = `The kubeconfig's credential plugin ${nameAt(fields, 'command') ?? ''} ${what}`;
  return new ApiError('credentials-failed', message.replace(/\s+/g, ' '));
}
