import { mod, pow } from '@noble/curves/abstract/modular.js';
import { ed25519 } from '@noble/curves/ed25519.js';
import { p256, p384, p521 } from '@noble/curves/nist.js';
import { bitLen, bytesToHex, bytesToNumberBE, concatBytes, equalBytes, numberToBytesBE } from '@noble/curves/utils.js';
import { sha1 } from '@noble/hashes/legacy.js';
import { sha256, sha384, sha512 } from '@noble/hashes/sha2.js';
import * as rsa from '@peculiar/asn1-rsa';
import { AsnConvert, OctetString } from '@peculiar/asn1-schema';
import type { AlgorithmIdentifier, SubjectPublicKeyInfo } from '@peculiar/asn1-x509';

type Hash = (message: Uint8Array) => Uint8Array;

interface RsaKey {
  readonly modulus: bigint;
  readonly exponent: bigint;
}

const ED25519 = '1.3.101.112';

const DIGESTS = [
  { hash: sha1, id: rsa.sha1, withRsa: rsa.id_sha1WithRSAEncryption, withEcdsa: '1.2.840.10045.4.1' },
  { hash: sha256, id: rsa.sha256, withRsa: rsa.id_sha256WithRSAEncryption, withEcdsa: '1.2.840.10045.4.3.2' },
  { hash: sha384, id: rsa.sha384, withRsa: rsa.id_sha384WithRSAEncryption, withEcdsa: '1.2.840.10045.4.3.3' },
  { hash: sha512, id: rsa.sha512, withRsa: rsa.id_sha512WithRSAEncryption, withEcdsa: '1.2.840.10045.4.3.4' },
];

/** By the DER encoding of each curve's identifier. */
const CURVES = new Map([
  ['06082a8648ce3d030107', { name: 'P-256', curve: p256 }],
  ['06052b81040022', { name: 'P-384', curve: p384 }],
  ['06052b81040023', { name: 'P-521', curve: p521 }],
]);

function curveOf({ algorithm }: SubjectPublicKeyInfo): { name: string; curve: typeof p256 } | undefined {
  return algorithm.parameters ? CURVES.get(bytesToHex(new Uint8Array(algorithm.parameters))) : undefined;
}

function rsaKeyOf({ algorithm, subjectPublicKey }: SubjectPublicKeyInfo): RsaKey | undefined {
  if (algorithm.algorithm !== rsa.id_rsaEncryption) return undefined;
  const { modulus, publicExponent } = AsnConvert.parse(subjectPublicKey, rsa.RSAPublicKey);
  return {
    modulus: bytesToNumberBE(new Uint8Array(modulus)),
    exponent: bytesToNumberBE(new Uint8Array(publicExponent)),
  };
}

/** Such as `RSA 2048`. It throws on a malformed key. */
export function describeKey(key: SubjectPublicKeyInfo): string {
  const rsaKey = rsaKeyOf(key);
  if (rsaKey) return `RSA ${bitLen(rsaKey.modulus)}`;
  const curve = curveOf(key);
  if (curve) return `ECDSA ${curve.name}`;
  return key.algorithm.algorithm === ED25519 ? 'Ed25519' : `Other (${key.algorithm.algorithm})`;
}

/** RFC 8017, 9.1.2, with the salt as long as the hash: Go reads no other. */
function fitsPss(block: bigint, bits: number, digest: Uint8Array, hash: Hash): boolean {
  const encoded = numberToBytesBE(block, Math.ceil(bits / 8));
  const maskedLength = encoded.length - digest.length - 1;
  const seed = encoded.subarray(maskedLength, -1);
  const rounds = Array.from({ length: Math.ceil(maskedLength / digest.length) }, (_, counter) =>
    hash(concatBytes(seed, numberToBytesBE(counter, 4))),
  );
  const mask = bytesToNumberBE(concatBytes(...rounds).subarray(0, maskedLength));
  const dataBits = BigInt(bits - 8 * (digest.length + 1));
  const data = mod(bytesToNumberBE(encoded.subarray(0, maskedLength)) ^ mask, 1n << dataBits);
  if (encoded.at(-1) !== 0xbc || data >> BigInt(8 * digest.length) !== 1n) return false;
  const salt = numberToBytesBE(data, digest.length + 1).subarray(1);
  return equalBytes(seed, hash(concatBytes(new Uint8Array(8), digest, salt)));
}

function verifyRsa(key: RsaKey, algorithm: AlgorithmIdentifier, message: Uint8Array, signature: Uint8Array): boolean {
  const bits = bitLen(key.modulus);
  // The upper bounds keep the arithmetic quick; no issuer signs for such a key.
  if (bits < 1024 || bits > 16_384 || key.exponent >= 2n ** 31n) return false;
  if (signature.length !== Math.ceil(bits / 8)) return false;
  const block = pow(bytesToNumberBE(signature), key.exponent, key.modulus);
  if (algorithm.algorithm === rsa.id_RSASSA_PSS && algorithm.parameters) {
    const { hashAlgorithm } = AsnConvert.parse(algorithm.parameters, rsa.RsaSaPssParams);
    const hash = DIGESTS.find(({ id }) => id.algorithm === hashAlgorithm.algorithm)?.hash;
    return hash !== undefined && fitsPss(block, bits - 1, hash(message), hash);
  }
  const digest = DIGESTS.find(({ withRsa }) => withRsa === algorithm.algorithm);
  if (!digest) return false;
  const info = new rsa.DigestInfo({ digestAlgorithm: digest.id, digest: new OctetString(digest.hash(message)) });
  const tail = new Uint8Array(AsnConvert.serialize(info));
  const padding = new Uint8Array(signature.length - tail.length - 3).fill(0xff);
  return block === bytesToNumberBE(concatBytes(Uint8Array.of(1), padding, Uint8Array.of(0), tail));
}

/** Whether the key signed the message, by RSA, ECDSA or Ed25519. False for anything malformed. */
export function verifySignature(
  key: SubjectPublicKeyInfo,
  algorithm: AlgorithmIdentifier,
  message: Uint8Array,
  signature: Uint8Array,
): boolean {
  const publicKey = new Uint8Array(key.subjectPublicKey);
  try {
    const rsaKey = rsaKeyOf(key);
    if (rsaKey) return verifyRsa(rsaKey, algorithm, message, signature);
    if (key.algorithm.algorithm === ED25519) {
      return algorithm.algorithm === ED25519 && ed25519.verify(signature, message, publicKey);
    }
    const digest = DIGESTS.find(({ withEcdsa }) => withEcdsa === algorithm.algorithm)?.hash(message);
    const options = { format: 'der', prehash: false, lowS: false } as const;
    return digest !== undefined && curveOf(key)?.curve.verify(signature, digest, publicKey, options) === true;
  } catch {
    return false;
  }
}
