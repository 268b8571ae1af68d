import { capitalize } from '../wording.ts';

const SPELLINGS = `
  ACL ACME AD AES AMI API ARN AWS CA CEL CIDR CN CNAME CORS CPU CRD CRL CSI CSR DB DER DN DNS EBS EC2 ECDSA FQDN FS GCE
  GCP GCS GID GPU HMAC HPA HTML HTTP HTTPS IAM ID IO IP IPC ISCSI JKS JSON JWKS JWT KMS LDAP MTU NAT NFS NGTS OCI OCSP OID OIDC
  OS PEM PID PKCS PVC QPS RBAC RFC RSA S3 SAN SDK SHA SMTP SNI SNS SQL SQS SSH SSL STS TCP TLS TPP TSIG TTL UDP UI UID URI
  URL UUID VM VPC XML YAML gRPC mTLS IPv4 IPv6 OAuth OAuth2 OpenAPI ConfigMap GitHub GitLab SELinux DigitalOcean PagerDuty
  Kubernetes Azure Google Linux Windows`;

const spellings = new Map(
  SPELLINGS.trim()
    .split(/\s+/)
    .map((word) => [word.toLowerCase(), word]),
);

// An acronym with its plural or version (IPs, IPv6), an acronym, or a word; each keeps its digits.
const WORD = /\p{Lu}{2,}(?:s|v\d)(?!\p{Ll})|\p{Lu}+(?!\p{Ll})\d*|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+\d*|\d+/gu;

/** Before these words, "secret" means the kind, as opposed to a client secret. */
const AFTER_SECRET_KIND = /^(refs?|names?|namespace|template|selector|keyref)/i;

function knownSpelling(word: string): string | undefined {
  const lower = word.toLowerCase();
  const exact = spellings.get(lower);
  if (exact) return exact;
  const [, stem = '', suffix = ''] = /^(.{2,}?)(s|\d+)$/.exec(lower) ?? [];
  const known = spellings.get(stem);
  return known && known + suffix;
}

function spellWords(words: readonly string[]): string[] {
  const spelt: string[] = [];
  for (let i = 0; i < words.length; i++) {
    const [word = '', next] = words.slice(i, i + 2);
    const compound = next && knownSpelling(word + next);
    if (compound) {
      spelt.push(compound);
      i++;
    } else if (/^secret$/i.test(word) && AFTER_SECRET_KIND.test(words.slice(i + 1).join(''))) spelt.push('Secret');
    else spelt.push(knownSpelling(word) ?? (/^\p{Lu}[\p{Lu}\d]/u.test(word) ? word : word.toLowerCase()));
  }
  return spelt;
}

/** A field's name as a label: `privateKeySecretRef` gives "Private key Secret". */
export function labelFor(name: string): string {
  // A key such as example.com/team is recognised only as it is written.
  if (/[./]/.test(name)) return name;
  const words = spellWords(name.match(WORD) ?? []);
  const last = words.at(-1);
  if (words.length > 1 && (last === 'ref' || last === 'refs')) {
    words.pop();
    // Elsewhere the word stays, since `vpcId` and `vpcIdRef` often stand side by side.
    const namesKind = /(Secret|ConfigMap)( key)?$/.test(words.join(' '));
    if (last === 'refs') words.push('references');
    else if (!namesKind) words.push('reference');
  }
  const label = words.join(' ') || name;
  return /^.\p{Lu}/u.test(label) ? label : capitalize(label);
}
