import type { Answers } from '@formwork/schemas';
import { text } from '../../kit/yaml-text.ts';

function indented(columns: number, lines: string): string {
  return lines.replace(/^(?=.)/gm, ' '.repeat(columns));
}

export function appLabel({ name }: Answers): string {
  return `app.kubernetes.io/name: ${text(name)}`;
}

export function heading(apiVersion: string, kind: string, answers: Answers, suffix = ''): string {
  return `apiVersion: ${apiVersion}
kind: ${kind}
metadata:
  name: ${text(`${answers.name}${suffix}`)}
  labels:
    ${appLabel(answers)}`;
}

/** The lines of a container that listens. The check knows nothing of the app, so it only connects. */
export function listening(portName: string, { port }: Answers): string {
  return `ports:
  - name: ${portName}
    containerPort: ${Number(port)}
readinessProbe:
  tcpSocket:
    port: ${portName}
`;
}

/** `container` and `pod` are whole lines for the container and for the pod's spec. */
export function podTemplate(columns: number, answers: Answers, { container = '', pod = '' } = {}): string {
  return indented(
    columns,
    `template:
  metadata:
    labels:
      ${appLabel(answers)}
  spec:
${indented(4, pod)}    automountServiceAccountToken: false
    securityContext:
      # Add runAsNonRoot: true if the image allows it.
      seccompProfile:
        type: RuntimeDefault
    containers:
      - name: ${text(answers.name)}
        image: ${text(answers.image)}
${indented(8, container)}        # Adjust these once you have seen what it uses.
        resources:
          requests:
            cpu: 100m
            memory: 256Mi
          limits:
            memory: 256Mi
        securityContext:
          allowPrivilegeEscalation: false`,
  );
}

export function deployment(answers: Answers, replicas: number, container = ''): string {
  return `${heading('apps/v1', 'Deployment', answers)}
spec:
  replicas: ${replicas}
  selector:
    matchLabels:
      ${appLabel(answers)}
${podTemplate(2, answers, { container })}
`;
}
