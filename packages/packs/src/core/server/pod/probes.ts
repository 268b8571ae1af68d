import { change } from '../../../kit/quick-fixes.ts';
import type { Field, Rule } from '../field.ts';
import {
  all,
  each,
  exactlyOne,
  fields,
  forbidden,
  given,
  notNegative,
  oneOf,
  optional,
  positive,
  required,
  text,
} from '../rules.ts';
import { portNumber, portNumberOrName } from '../syntax.ts';

const exec = fields({ command: given });
const tcpSocket = fields({ port: required(portNumberOrName) });
const httpGet = fields({
  port: required(portNumberOrName),
  scheme: optional(oneOf('HTTP', 'HTTPS')),
  httpHeaders: each(fields({ name: required(text('letters, digits or "-"', (name) => /^[-A-Za-z\d]+$/.test(name))) })),
});

const probe = fields(
  {
    exec,
    httpGet,
    tcpSocket,
    grpc: fields({ port: required(portNumber) }),
    initialDelaySeconds: notNegative,
    timeoutSeconds: notNegative,
    periodSeconds: notNegative,
    successThreshold: notNegative,
    failureThreshold: notNegative,
  },
  exactlyOne('httpGet', 'tcpSocket', 'exec', 'grpc'),
);

export const readinessProbe: Rule = all(
  probe,
  fields({ terminationGracePeriodSeconds: forbidden('A failed readiness probe stops nothing.') }),
);

/** A liveness or a startup probe. */
export const restartingProbe: Rule = all(
  probe,
  fields({
    terminationGracePeriodSeconds: positive,
    successThreshold: (threshold) => {
      if (threshold.number <= 1) return;
      threshold.refuse(
        'maximum',
        'Only a readiness probe can have a successThreshold above 1.',
        change(threshold.path, 1),
      );
    },
  }),
);

export function lifecycle(pod: Field): Rule {
  const grace = pod.at('terminationGracePeriodSeconds').or(30);
  const withinGrace: Rule = (seconds) => {
    if (seconds.number <= Math.max(grace.number, 0)) return;
    const message = `The sleep is longer than the pod's terminationGracePeriodSeconds, ${grace.number}. Shorten it, or raise that.`;
    seconds.clash(grace, message);
  };
  const hook = fields(
    { exec, httpGet, tcpSocket, sleep: fields({ seconds: all(notNegative, withinGrace) }) },
    exactlyOne('exec', 'httpGet', 'sleep', 'tcpSocket'),
  );
  return fields({ postStart: hook, preStop: hook });
}
