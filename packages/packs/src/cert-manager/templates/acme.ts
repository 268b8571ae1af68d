import type { Template } from '@formwork/schemas';
import { LETS_ENCRYPT, LETS_ENCRYPT_STAGING } from '../kinds.ts';

function issuer(solver: string): string {
  return `apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: letsencrypt
spec:
  acme:
    # Browsers do not trust staging, but its rate limits forgive mistakes.
    # Once it works, switch to ${LETS_ENCRYPT}.
    server: ${LETS_ENCRYPT_STAGING}
    email: you@example.com # FILL IN: your contact address
    privateKeySecretRef:
      # cert-manager creates this Secret.
      name: letsencrypt-account
    solvers:
${solver}
`;
}

const hostCertificate = `apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: web
spec:
  # The certificate and its key are written here.
  secretName: web-tls
  issuerRef:
    name: letsencrypt
  dnsNames:
    - www.example.com # FILL IN: a name that points at this cluster
`;

const hostIngress = `apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: web
  annotations:
    # cert-manager makes a Certificate for each tls entry.
    cert-manager.io/issuer: letsencrypt
spec:
  ingressClassName: nginx # FILL IN: your IngressClass
  tls:
    - hosts:
        - www.example.com # FILL IN: a name that points at this cluster
      # The certificate and its key are written here.
      secretName: web-tls
  rules:
    - host: www.example.com # FILL IN: the same name
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: web # FILL IN: your Service
                port:
                  number: 80
`;

const wildcardCertificate = `apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: wildcard
spec:
  secretName: wildcard-tls
  issuerRef:
    name: letsencrypt
  # A wildcard covers one level, and not the domain itself.
  dnsNames:
    - "*.example.com" # FILL IN: your wildcard
    - example.com # FILL IN: your domain
`;

const ingressSolver = `      # Let's Encrypt must be able to reach each name on port 80.
      - http01:
          ingress:
            ingressClassName: nginx # FILL IN: your IngressClass`;

const gatewaySolver = `      # cert-manager must run with --enable-gateway-api.
      # The Gateway needs a port 80 listener that allows routes from this namespace.
      - http01:
          gatewayHTTPRoute:
            parentRefs:
              - name: public # FILL IN: your Gateway`;

const cloudflareSecret = `apiVersion: v1
kind: Secret
metadata:
  name: cloudflare
stringData:
  # The token needs Zone:Read and DNS:Edit.
  api-token: replace-me # FILL IN: a Cloudflare API token
`;

const cloudflareSolver = `      - dns01:
          cloudflare:
            apiTokenSecretRef:
              name: cloudflare
              key: api-token`;

const route53Secret = `# The IAM user needs route53:GetChange, ChangeResourceRecordSets,
# ListResourceRecordSets and ListHostedZonesByName.
apiVersion: v1
kind: Secret
metadata:
  name: route53
stringData:
  access-key-id: replace-me # FILL IN: an AWS access key ID
  secret-access-key: replace-me # FILL IN: its secret access key
`;

const route53Solver = `      - dns01:
          route53:
            region: us-east-1
            # On EKS, role and auth can take the place of this stored key.
            accessKeyIDSecretRef:
              name: route53
              key: access-key-id
            secretAccessKeySecretRef:
              name: route53
              key: secret-access-key`;

export const acmeTemplates: readonly Template[] = [
  {
    id: 'letsencrypt-ingress',
    pack: 'cert-manager',
    title: "Let's Encrypt by Ingress",
    about: 'An Ingress for a Service that you have, with a public certificate proved over HTTP-01.',
    fileName: 'letsencrypt-ingress.yaml',
    yaml: [issuer(ingressSolver), hostIngress].join('---\n'),
  },
  {
    id: 'letsencrypt-gateway',
    pack: 'cert-manager',
    title: "Let's Encrypt by Gateway",
    about: 'A public certificate, proved over HTTP-01 through the Gateway API.',
    fileName: 'letsencrypt-gateway.yaml',
    yaml: [issuer(gatewaySolver), hostCertificate].join('---\n'),
  },
  {
    id: 'wildcard-cloudflare',
    pack: 'cert-manager',
    title: 'Wildcard with Cloudflare',
    about: 'One certificate for every host of a domain, proved over DNS-01.',
    fileName: 'wildcard-cloudflare.yaml',
    yaml: [issuer(cloudflareSolver), cloudflareSecret, wildcardCertificate].join('---\n'),
  },
  {
    id: 'wildcard-route53',
    pack: 'cert-manager',
    title: 'Wildcard with Route 53',
    about: 'One certificate for every host of a domain in AWS, proved over DNS-01.',
    fileName: 'wildcard-route53.yaml',
    yaml: [issuer(route53Solver), route53Secret, wildcardCertificate].join('---\n'),
  },
];
