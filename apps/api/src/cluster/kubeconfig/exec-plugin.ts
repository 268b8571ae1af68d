import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { basename, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isatty } from 'node:tty';
import { listAt, mapAt, stringAt, toJson, type ValueMap, valueAt } from '@formwork/document';
import { ApiError, systemCodeOf } from '../../api-error.ts';
import type { CredentialSource, Credentials } from '../endpoint.ts';
import { type Entry, inlineOrFile, nameAt } from './load-kubeconfig.ts';

/** A plugin may wait for a login in the browser, so it runs on after a request has stopped waiting for it. */
const RUN_LIMIT_MS = 180_000;
const WAIT_LIMIT_MS = 15_000;
/** A process that the plugin left behind may hold its pipes open, so their end is awaited only this long. */
const DRAIN_MS = 200;
const MAX_OUTPUT_LENGTH = 1024 * 1024;

interface Issued {
  readonly credentials: Credentials;
  readonly expires: number;
}

/** Runs a user's `exec` plugin, once at a time, and keeps its answer until it expires or is refused. */
export function execPlugin(exec: Entry, cluster: Entry, waitForLogin: boolean): CredentialSource {
  let issued: Issued | undefined;
  let running: Promise<Issued> | undefined;
  return {
    async get() {
      if (issued && issued.expires > Date.now()) return issued.credentials;
      running ??= run(exec, cluster, waitForLogin)
        .then((output) => (issued = readOutput(output, exec)))
        .finally(() => (running = undefined));
      if (waitForLogin) return (await running).credentials;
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

async function run(exec: Entry, cluster: Entry, waitForLogin: boolean): Promise<string> {
  const { fields, folder } = exec;
  const command = nameAt(fields, 'command');
  if (!command) throw failure(exec, 'names no command.');
  const mode = nameAt(fields, 'interactiveMode');
  const interactive = waitForLogin && mode !== 'Never' && isatty(0);
  if (mode === 'Always' && !interactive) throw failure(exec, 'needs a terminal (interactiveMode: Always).');
  const env: NodeJS.ProcessEnv = {
    ...process.env,
    KUBERNETES_EXEC_INFO: toJson(execInfo(fields, cluster, interactive)),
  };
  for (const variable of listAt(fields, ['env']))
    env[stringAt(variable, ['name']) ?? ''] = stringAt(variable, ['value']);
  // A bare name is looked up in PATH; any other starts from the kubeconfig's folder.
  const program = basename(command) === command ? command : resolve(folder, command);
  const args = listAt(fields, ['args']).map(String);

  const child = spawn(program, args, { env, stdio: [interactive ? 'inherit' : 'ignore', 'pipe', 'pipe'] });
  let [output, lastWords] = ['', ''];
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    if (output.length < MAX_OUTPUT_LENGTH) output += text;
  });
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    lastWords = (lastWords + text).slice(-300);
    // Plugins print login links and device codes there.
    process.stderr.write(text);
  });
  const closed = new Promise((done) => child.once('close', done));
  const stop = (): void => void child.kill('SIGKILL');
  const limit = waitForLogin ? undefined : setTimeout(stop, RUN_LIMIT_MS);
  process.once('exit', stop);
  try {
    await once(child, 'exit');
  } catch (error) {
    const code = systemCodeOf(error);
    const hint = nameAt(fields, 'installHint') ?? 'Install it, or put it in PATH.';
    throw failure(exec, code === 'ENOENT' ? `was not found. ${hint}` : `failed: ${code}`);
  } finally {
    clearTimeout(limit);
    process.off('exit', stop);
  }
  await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false })]);
  for (const pipe of [child.stdout, child.stderr]) (pipe as Socket).unref();
  if (child.exitCode !== 0) throw failure(exec, `failed: ${lastWords.trim() || (child.exitCode ?? child.signalCode)}`);
  return output;
}

function execInfo(exec: ValueMap, cluster: Entry, interactive: boolean): ValueMap {
  const info = { apiVersion: nameAt(exec, 'apiVersion') ?? '', kind: 'ExecCredential', spec: { interactive } };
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
