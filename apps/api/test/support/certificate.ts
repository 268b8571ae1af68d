import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from './folder.ts';

/** Each can sign others. Without an issuer it is self-signed. */
export function makeCertificate(
  name: string,
  altNames = 'IP:127.0.0.1',
  issuer?: { certFile: string; keyFile: string },
) {
  const folder = folderWith();
  const [certFile, keyFile] = [join(folder, 'tls.crt'), join(folder, 'tls.key')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 2'.split(' ');
  const details = [
    '-subj',
    `/CN=${name}`,
    '-addext',
    `subjectAltName=${altNames}`,
    '-out',
    certFile,
    '-keyout',
    keyFile,
    ...(issuer ? ['-CA', issuer.certFile, '-CAkey', issuer.keyFile] : []),
  ];
  execFileSync('openssl', [...request, ...details], { stdio: 'pipe' });
  return { certFile, keyFile, cert: readFileSync(certFile, 'utf8'), key: readFileSync(keyFile, 'utf8') };
}
