import { isDns1123Subdomain } from '@formwork/schemas';
import { isIp } from '@formwork/schemas/server-checks';
import { change } from '../../../kit/quick-fixes.ts';
import type { Field, Rule } from '../field.ts';
import { all, each, exactlyOne, fields, optional, required, requiredOneOf, text } from '../rules.ts';
import { dnsName, pathSegment, portName, portNumber, serviceName } from '../syntax.ts';

function checkPort(service: Field): void {
  const port = service.at('port');
  const [name, number] = [port.at('name'), port.at('number')];
  if (name.isFilled && number.isFilled)
    port.refuse('conflict', "Give the Service port's name or its number, not both.");
  else if (name.isFilled) portName(name);
  else if (number.isFilled) portNumber(number);
  else port.refuse('required', "port needs the name or the number of one of the Service's ports.");
}

const backend = fields(
  {
    service: fields({ name: required(serviceName) }, checkPort),
    resource: fields({ apiGroup: dnsName, kind: required(pathSegment), name: required(pathSegment) }),
  },
  exactlyOne('service', 'resource'),
);

const host = text(
  'a host name in lower case with no port, such as shop.example.com or *.example.com',
  (name) => name.length <= 253 && isDns1123Subdomain(name.replace(/^\*\./, '')),
);

const cleanPath = text(
  'free of "//", "%2f", and steps of "." or ".."',
  (path) => !/\/\/|%2f|\/\.\.?(\/|$)/i.test(path),
);

function checkPath(rule: Field): void {
  const path = rule.at('path');
  const isLiteral = /^(Exact|Prefix)$/.test(rule.at('pathType').text);
  if ((path.isFilled || isLiteral) && !path.text.startsWith('/')) {
    path.refuse(path.isFilled ? 'format' : 'required', 'path must start with "/".', change(path.path, `/${path.text}`));
  } else if (isLiteral) cleanPath(path);
}

const httpPath = fields(
  { pathType: requiredOneOf('Prefix', 'Exact', 'ImplementationSpecific'), backend: required(backend) },
  checkPath,
);

const spec = fields(
  {
    ingressClassName: dnsName,
    defaultBackend: backend,
    rules: each(
      fields({
        host: optional(
          all(
            text('a host name, not an IP address', (name) => !isIp(name)),
            host,
          ),
        ),
        http: fields({ paths: required(each(httpPath)) }),
      }),
    ),
    tls: each(fields({ hosts: each(host), secretName: optional(dnsName) })),
  },
  (given) => {
    if (given.at('rules').isFilled || given.at('defaultBackend').isSet) return;
    given.refuse('required', 'An Ingress needs rules or a defaultBackend.');
  },
);

export const ingress: Rule = fields({ spec: required(spec) }, (object) => {
  const annotation = object.at('metadata', 'annotations').entry('kubernetes.io/ingress.class');
  const className = object.at('spec', 'ingressClassName');
  if (!annotation.isSet || !className.isSet || annotation.text === className.text) return;
  annotation.clash(className, 'This annotation disagrees with ingressClassName, which replaces it. Remove it.');
});
