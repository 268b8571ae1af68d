import type { Path } from '@formwork/document';
import { type Phrase, type Resource, type ResourceIndex, someOf, type Tone } from '@formwork/schemas';
import { issuerOf } from '../../cert-manager/issuing.ts';
import { SECRET, SERVICE } from '../../kit/hints.ts';
import { selectorOf } from '../../kit/selecting.ts';
import { describePorts } from '../../workloads/pods.ts';
import { declaredPort, endpointPort, podsBehind, portsOf, serviceSelecting } from '../../workloads/services.ts';
import { type Backend, externalName, hasOtherProtocol, serviceOf, servicePortOf } from '../backends.ts';
import { lacksGrant } from '../grants.ts';
import type { TlsEntry } from '../tls/annotations.ts';
import { certificatesBehind, certifiedNames, certifies, describeCertificate } from '../tls/certificates.ts';

/** One stage of a request's way. A good one answers it, and a bad one is where it stops. */
export interface Step extends Phrase {
  readonly stage: string;
}

export function step(
  stage: string,
  tone: Tone | undefined,
  { id, generated }: Resource,
  path: Path,
  text: string,
): Step {
  const link = generated ? { resourceId: generated.by.id, path: generated.path } : { resourceId: id, path };
  return { stage, text, link, ...(tone && { tone }) };
}

export const nameOf = ({ kind, name = '' }: Resource): string => `${kind} ${name}`;

export function certificateStep(owner: Resource, entry: TlsEntry, host: string, workspace: ResourceIndex): Step {
  const certificates = certificatesBehind(entry, workspace);
  const fitting = certificates.find((certificate) => certifies(certificate, host));
  const [secret] = entry.secrets;
  const [other] = certificates;
  if (fitting) {
    const issuer = issuerOf(fitting, workspace);
    const text = `Covered by ${describeCertificate(fitting)}${issuer ? `, signed by ${nameOf(issuer)}` : ''}.`;
    return step('Certificate', undefined, fitting, ['spec', 'dnsNames'], text);
  }
  if (other) {
    const text = `Clients refuse it: ${describeCertificate(other)} is for ${someOf(certifiedNames(other), 3) || 'no host'}.`;
    return step('Certificate', 'bad', other, ['spec', 'dnsNames'], text);
  }
  if (!secret)
    return step(
      'Certificate',
      'warning',
      owner,
      entry.path,
      "No Secret is named, so the controller's default certificate is served.",
    );
  const where = workspace.find(SECRET, secret.name, secret.namespace)
    ? 'which no Certificate in these files writes'
    : 'which is not in these files';
  return step('Certificate', 'muted', owner, secret.path, `From Secret ${secret.name}, ${where}.`);
}

/** From a backend to the pods that answer. */
export function backendSteps(owner: Resource, backend: Backend, workspace: ResourceIndex, share = ''): Step[] {
  const { name, target, path } = backend;
  const service = serviceOf(backend, workspace);
  if (!service) {
    const text = `${target.kind} ${name}${share} is not ${target.kind === SERVICE.kind ? 'in these files' : 'a Service'}, so the way ends here.`;
    return [step('Service', 'warning', owner, [...path, 'name'], text)];
  }
  if (lacksGrant(owner, target, name, workspace))
    return [
      step(
        'Service',
        'bad',
        owner,
        [...path, 'namespace'],
        `No ReferenceGrant in ${target.namespace} lets this use Service ${name}${share}.`,
      ),
    ];
  const reached = step('Service', undefined, service, ['metadata', 'name'], `${nameOf(service)}${share}`);
  const outside = externalName(service);
  if (outside !== undefined)
    return [reached, step('Outside', 'good', service, ['spec', 'externalName'], `It stands for ${outside}.`)];
  const port = servicePortOf(backend, service);
  if (!port) {
    const text = `It has no port ${backend.port ?? 'that this names'}. Its ports: ${describePorts(portsOf(service))}.`;
    return [reached, step('Port', 'bad', owner, backend.portPath, text)];
  }
  if (hasOtherProtocol(port, backend)) {
    const text = `${describePorts([port])} is for ${port.protocol}, and the request comes by ${backend.protocol}.`;
    return [reached, step('Port', 'bad', service, port.path, text)];
  }
  const through = step(
    'Port',
    undefined,
    service,
    port.path,
    `${describePorts([port])}, which leads to the pods' port ${port.target ?? ''}`,
  );
  const selected = podsBehind(service, workspace);
  if (selected.length === 0) {
    const text = selectorOf(serviceSelecting, service)
      ? 'Its selector matches no pod in these files, so the way ends here.'
      : 'It has no selector, so its endpoints are set elsewhere.';
    return [reached, through, step('Pods', 'warning', service, serviceSelecting.path, text)];
  }
  const answers = selected.map((pods) => {
    const { resource, specPath, ports } = pods;
    const [number, declared] = [endpointPort(port, pods), declaredPort(port, ports)];
    if (number === undefined)
      return step(
        'Pods',
        'bad',
        service,
        [...port.path, 'targetPort'],
        `${nameOf(resource)} has no port named ${port.target ?? ''}.`,
      );
    const text = `${nameOf(resource)}, on port ${number}${declared ? '' : ', which it does not declare'}`;
    return step('Pods', declared ? 'good' : 'warning', resource, declared?.path ?? [...specPath, 'containers'], text);
  });
  return [reached, through, ...answers];
}
