import { stringAt } from '@formwork/document';
import type { Hint, Hints, KindKey, Pack } from '@formwork/schemas';
import { KEY_PAIR, namesLocal, ownNamespace, SECRET, SERVICE } from '../kit/hints.ts';
import { GATEWAY, GRANT, gatewayApiTarget, INGRESS, ROUTES } from './kinds.ts';
import { annotatedCertificates, issuerAnnotationHints } from './tls/annotations.ts';

const names = (usual: KindKey): Hint => ({ reference: (site) => gatewayApiTarget(site, usual) });

const servedSecret: Hint = { reference: (site) => ({ ...gatewayApiTarget(site, SECRET), keys: KEY_PAIR }) };

/** A controller brings its class along, so files that lack it are not told so. */
const gatewayClass: Hint = { reference: () => ({ ...GATEWAY, kind: 'GatewayClass', builtIn: true }) };

const ingressBackend: Hint = {
  // With this port, AWS's controller takes the name for that of an action in an annotation.
  reference: (site) =>
    stringAt(site.object, [...site.path.slice(0, -1), 'port', 'name']) === 'use-annotation'
      ? undefined
      : { ...SERVICE, namespace: ownNamespace(site) },
};

const ingressHints: Hints = {
  'spec.defaultBackend.service.name': ingressBackend,
  'spec.rules.*.http.paths.*.backend.service.name': ingressBackend,
  'spec.tls.*.secretName': namesLocal(SECRET, { keys: KEY_PAIR }),
  ...issuerAnnotationHints,
};

const routeHints: Hints = {
  'spec.parentRefs.*.name': names(GATEWAY),
  'spec.rules.*.backendRefs.*.name': names(SERVICE),
  'spec.rules.*.filters.*.requestMirror.backendRef.name': names(SERVICE),
};

/** How traffic comes in: Ingress, the Gateway API, and the certificates that cert-manager makes for them. */
const traffic: Pack = {
  name: 'traffic',
  title: 'Traffic',
  crds: [],
  guides: [
    { ...INGRESS, hints: ingressHints, generates: annotatedCertificates },
    {
      ...GATEWAY,
      hints: {
        'spec.gatewayClassName': gatewayClass,
        'spec.listeners.*.tls.certificateRefs.*.name': servedSecret,
        ...issuerAnnotationHints,
      },
      generates: annotatedCertificates,
    },
    ...ROUTES.map((kind) => ({ ...kind, hints: routeHints })),
    { ...GRANT, hints: { 'spec.to.*.name': names(SERVICE) } },
  ],
};

export default traffic;
