import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { devNull } from 'node:os';
import { fileURLToPath } from 'node:url';

const command = fileURLToPath(new URL('../../dist/formwork.js', import.meta.url));

/** Runs the built command. It sees no kubeconfig but one that `args` names. */
export async function startFormwork(args: string[] = [], env: NodeJS.ProcessEnv = {}) {
  const port = args.includes('--port') ? [] : ['--port', '0'];
  const child = spawn(process.execPath, [command, '--no-open', ...port, ...args], {
    env: { ...process.env, KUBECONFIG: devNull, ...env },
  });
  const exited = once(child, 'exit');
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    const collect = (chunk) => {
      output += chunk;
      const printed = /(http:\/\/127\.0\.0\.1:\d+\/[^\s"]*)\n/.exec(output)?.[1];
      if (printed) resolve(printed);
    };
    child.stdout.on('data', collect);
    child.stderr.on('data', collect);
    exited.then(() => reject(new Error(`formwork exited: ${output}`)));
  });
  const stop = async () => {
    child.kill();
    await exited;
  };
  return { url, origin: new URL(url).origin, output: () => output, stop };
}
