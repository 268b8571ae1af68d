import type { Answers } from '@formwork/schemas';
import { LETS_ENCRYPT, LETS_ENCRYPT_STAGING } from '../../cert-manager/kinds.ts';
import { text } from '../../kit/yaml-text.ts';
import { appLabel, deployment, heading, listening } from './parts.ts';

const GATEWAY_API = 'gateway.networking.k8s.io/v1';
const ISSUER_SUFFIX = '-letsencrypt';

function server(answers: Answers): string[] {
  const service = `${heading('v1', 'Service', answers)}
spec:
  selector:
    ${appLabel(answers)}
  ports:
    - name: http
      port: 80
      targetPort: http
`;
  return [deployment(answers, 2, listening('http', answers)), service];
}

function issuer(answers: Answers, solver: string): string {
  return `${heading('cert-manager.io/v1', 'Issuer', answers, ISSUER_SUFFIX)}
spec:
  acme:
    # Browsers do not trust staging, but its rate limits forgive mistakes.
    # Once it works, switch to ${LETS_ENCRYPT}.
    server: ${LETS_ENCRYPT_STAGING}
    privateKeySecretRef:
      # cert-manager creates this Secret.
      name: ${text(`${answers.name}${ISSUER_SUFFIX}-account`)}
    solvers:
      # Let's Encrypt must be able to reach the host on port 80.
      - http01:
          ${solver}
`;
}

function issuerAnnotation({ name }: Answers): string {
  return `  annotations:
    # cert-manager makes the Certificate, and keeps its Secret fresh.
    cert-manager.io/issuer: ${text(`${name}${ISSUER_SUFFIX}`)}`;
}

export function webByIngress(answers: Answers): string[] {
  const { name, host, className } = answers;
  const classLine = `ingressClassName: ${text(className)}`;
  const ingress = `${heading('networking.k8s.io/v1', 'Ingress', answers)}
${issuerAnnotation(answers)}
spec:${className ? `\n  ${classLine}` : ''}
  tls:
    - hosts:
        - ${text(host)}
      secretName: ${text(`${name}-tls`)}
  rules:
    - host: ${text(host)}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: ${text(name)}
                port:
                  name: http
`;
  return [
    ...server(answers),
    ingress,
    issuer(answers, className ? `ingress:\n            ${classLine}` : 'ingress: {}'),
  ];
}

function route(answers: Answers, listener: string, suffix: string, rule: string): string {
  return `${heading(GATEWAY_API, 'HTTPRoute', answers, suffix)}
spec:
  parentRefs:
    - name: ${text(answers.name)}
      sectionName: ${listener}
  hostnames:
    - ${text(answers.host)}
  rules:
    - ${rule}
`;
}

export function webByGateway(answers: Answers): string[] {
  const { name, host, className } = answers;
  const gateway = `${heading(GATEWAY_API, 'Gateway', answers)}
${issuerAnnotation(answers)}
spec:
  gatewayClassName: ${text(className)}
  listeners:
    - name: http
      protocol: HTTP
      port: 80
      hostname: ${text(host)}
    - name: https
      protocol: HTTPS
      port: 443
      hostname: ${text(host)}
      tls:
        mode: Terminate
        certificateRefs:
          - name: ${text(`${name}-tls`)}
`;
  const forward = `backendRefs:
        - name: ${text(name)}
          port: 80`;
  const redirect = `filters:
        - type: RequestRedirect
          requestRedirect:
            scheme: https
            statusCode: 301`;
  const solver = `# cert-manager must run with --enable-gateway-api.
          gatewayHTTPRoute:
            parentRefs:
              - name: ${text(name)}
                sectionName: http`;
  return [
    ...server(answers),
    gateway,
    route(answers, 'https', '', forward),
    route(answers, 'http', '-to-https', redirect),
    issuer(answers, solver),
  ];
}
