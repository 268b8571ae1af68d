import type { Template } from '@formwork/schemas';

const privateCa = `# 1. Signs the root, and nothing else.
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: self-signed
spec:
  selfSigned: {}
---
# 2. The root. Clients must trust the ca.crt in its Secret.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: root-ca
spec:
  isCA: true
  commonName: Example Root CA # FILL IN: a name for your authority
  secretName: root-ca
  duration: 87600h # ten years
  privateKey:
    algorithm: ECDSA
    # Keeps the key at renewal, so that issued certificates stay trusted.
    rotationPolicy: Never
  issuerRef:
    name: self-signed
---
# 3. Signs with the root's key.
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: private-ca
spec:
  ca:
    secretName: root-ca
---
# 4. A certificate for one service, good for mutual TLS.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: api
spec:
  secretName: api-tls
  issuerRef:
    name: private-ca
  dnsNames:
    - api.default.svc # FILL IN: the name that clients call
  usages:
    - digital signature
    - key encipherment
    - server auth
    - client auth
`;

const vault = `apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: vault
spec:
  vault:
    server: https://vault.example.com:8200 # FILL IN: Vault's address
    path: pki/sign/web # FILL IN: your PKI mount and role, as MOUNT/sign/ROLE
    auth:
      appRole:
        path: approle
        roleId: replace-me # FILL IN: the AppRole's role ID
        secretRef:
          name: vault-approle
          key: secret-id
---
# The AppRole's policy must allow create and update on the signing path.
apiVersion: v1
kind: Secret
metadata:
  name: vault-approle
stringData:
  secret-id: replace-me # FILL IN: the AppRole's secret ID
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: web
spec:
  secretName: web-tls
  issuerRef:
    name: vault
  # Vault roles demand a common name unless require_cn is off.
  commonName: www.example.com # FILL IN: a name that the role allows
  dnsNames:
    - www.example.com # FILL IN: the same name
  duration: 720h # 30 days, within Vault's default limit
`;

const keystore = `apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: java-app
spec:
  # Mount this Secret, and point Java at keystore.p12 and truststore.p12.
  secretName: java-app-tls
  issuerRef:
    name: self-signed
  commonName: java-app
  dnsNames:
    - java-app.default.svc # FILL IN: the name that clients call
  privateKey:
    encoding: PKCS8
  keystores:
    pkcs12:
      create: true
      profile: Modern2023
      passwordSecretRef:
        name: keystore-password
        key: password
    # Only for programs that cannot read PKCS #12.
    jks:
      create: true
      passwordSecretRef:
        name: keystore-password
        key: password
---
apiVersion: v1
kind: Secret
metadata:
  name: keystore-password
stringData:
  password: replace-me # FILL IN: a password for the keystores
---
# Lets you try it at once. Use a real issuer for anything that others must trust.
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: self-signed
spec:
  selfSigned: {}
`;

export const privateTemplates: readonly Template[] = [
  {
    id: 'private-ca',
    pack: 'cert-manager',
    title: 'Private CA',
    about: 'A self-signed root, an issuer that signs with it, and a first certificate.',
    fileName: 'private-ca.yaml',
    yaml: privateCa,
  },
  {
    id: 'vault',
    pack: 'cert-manager',
    title: 'Vault',
    about: "Certificates from Vault's PKI engine, with an AppRole login.",
    fileName: 'vault.yaml',
    yaml: vault,
  },
  {
    id: 'java-keystore',
    pack: 'cert-manager',
    title: 'Java keystore',
    about: 'A certificate that also comes as PKCS #12 and JKS keystores.',
    fileName: 'java-keystore.yaml',
    yaml: keystore,
  },
];
