import { type CelEnv, type CelFunc, type CelValue, celEnv, celFunc, celMethod, isCelError } from '@bufbuild/cel';
import { createRegistry } from '@bufbuild/protobuf';
import { spend } from '../budget.ts';
import { optional } from '../values/opaque-type.ts';
import { accessFunctions } from './access.ts';
import { conversionFunctions } from './conversions.ts';
import { BYTES, DYN, STRING } from './define.ts';
import { formatFunctions, namedFormat } from './formats.ts';
import { interpolate } from './interpolate.ts';
import { listFunctions } from './lists.ts';
import { cidr, ip, networkFunctions } from './network.ts';
import { optionalFunctions } from './optionals.ts';
import { quantity, quantityFunctions } from './quantity.ts';
import { regexFunctions } from './regex.ts';
import { semver, semverFunctions } from './semver.ts';
import { stringFunctions } from './strings.ts';
import { url, urlFunctions } from './urls.ts';

function takesText({ target, arguments: parameters }: CelFunc): boolean {
  return [target, ...parameters].some((type) => type === STRING || type === BYTES);
}

/** Wraps a function so that it spends steps by the length of the text that it reads. */
function metered(inner: CelFunc): CelFunc {
  function run(this: CelValue | undefined, ...args: CelValue[]): CelValue {
    for (const value of [this, ...args]) {
      if (typeof value === 'string' || value instanceof Uint8Array) spend(value.length / 10);
    }
    const result = inner.call(0, this, args) ?? null;
    if (isCelError(result)) throw result;
    return result;
  }
  const parameters = [...inner.arguments];
  return inner.target
    ? celMethod(inner.name, inner.target, parameters, DYN, run)
    : celFunc(inner.name, parameters, DYN, run);
}

function createEnvironment(): CelEnv {
  const functions = [
    ...celEnv().funcs,
    ...conversionFunctions,
    ...optionalFunctions,
    ...stringFunctions,
    interpolate,
    ...listFunctions,
    ...urlFunctions,
    ...quantityFunctions,
    ...networkFunctions,
    ...formatFunctions,
    ...semverFunctions,
  ];
  return celEnv({
    registry: createRegistry(
      ...[optional, url, quantity, ip, cidr, namedFormat, semver].map((type) => type.description),
    ),
    // A later function replaces an earlier one of the same signature.
    funcs: [
      ...functions.map((each) => (takesText(each) ? metered(each) : each)),
      ...regexFunctions,
      ...accessFunctions,
    ],
  });
}

let environment: CelEnv | undefined;

/** Standard CEL and the libraries that kube-apiserver 1.34 gives to CRDs. */
export function kubernetesEnvironment(): CelEnv {
  environment ??= createEnvironment();
  return environment;
}
