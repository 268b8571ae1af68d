import { quantityInMillis } from '@formwork/schemas/server-checks';
import type { Field, Rule } from '../field.ts';
import { keys } from '../labels.ts';
import {
  containerResourceNames,
  differs,
  exceeds,
  isExtended,
  isHugePages,
  mayOvercommit,
  millisOf,
  notNegativeQuantity,
  shown,
  wholeQuantity,
} from '../quantities.ts';
import {
  all,
  column,
  declaredIn,
  each,
  exactlyOne,
  fields,
  forbidden,
  optional,
  refuseRepeats,
  required,
  uniqueBy,
} from '../rules.ts';
import { dnsLabel, dnsName } from '../syntax.ts';

const wholePages: Rule = (amount) => {
  const size = amount.key.slice('hugepages-'.length);
  const page = quantityInMillis(size) ?? 0;
  if (page <= 0 || page % 1000 !== 0) amount.refuse('key', 'Name the size of a huge page, as in hugepages-2Mi.');
  else if (Math.ceil((millisOf(amount) ?? 0) / 1000) % (page / 1000) !== 0) {
    amount.refuse('multiple-of', `${amount.name} must be a multiple of its page size, ${size}.`);
  }
};

const amounts: Rule = (list) => {
  for (const amount of list.entries()) {
    notNegativeQuantity(amount);
    if (isExtended(amount.key)) wholeQuantity(amount);
    if (isHugePages(amount.key)) wholePages(amount);
  }
};

export const resourceList: Rule = all(containerResourceNames, amounts);

function byName(list: Field): Map<string, Field> {
  return new Map(list.entries().map((amount) => [amount.key, amount]));
}

const requestsWithinLimits: Rule = (resources) => {
  const limits = byName(resources.at('limits'));
  for (const request of resources.at('requests').entries()) {
    const [{ name, key }, limit] = [request, limits.get(request.key)];
    if (!mayOvercommit(key) && !limit) {
      resources
        .at('limits')
        .refuse('required', `${name} cannot be overcommitted, so it needs a limit equal to its request.`);
    } else if (limit && !mayOvercommit(key) && differs(request, limit)) {
      request.clash(limit, `${name} cannot be overcommitted, so its request must equal its limit, ${shown(limit)}.`);
    } else if (limit && exceeds(request, limit)) {
      request.clash(limit, `The ${name} request is above its limit, ${shown(limit)}. Lower it, or raise the limit.`);
    }
  }
};

export function hugePagesNotAlone(holder: Field, lists = ['limits', 'requests']): void {
  const names = lists.flatMap((list) => holder.at(list).entries()).map(({ key }) => key);
  if (names.some(isHugePages) && !names.includes('cpu') && !names.includes('memory')) {
    holder.refuse('required', 'Huge pages need a request or a limit for cpu or memory beside them.');
  }
}

export const resourceClaims: Rule = all(
  each(
    fields(
      { name: required(dnsLabel), resourceClaimName: dnsName, resourceClaimTemplateName: dnsName },
      exactlyOne('resourceClaimName', 'resourceClaimTemplateName'),
    ),
  ),
  uniqueBy('name', 'claim name'),
);

/** A claim is used whole or by its requests, and each only once. */
const claimsUsedOnce: Rule = (claims) => {
  const whole = new Set(claims.items().flatMap((claim) => (claim.at('request').isFilled ? [] : claim.at('name').text)));
  refuseRepeats(claims.items(), 'claim', (claim) => {
    const name = claim.at('name').text;
    return whole.has(name) ? name : `${name}/${claim.at('request').text}`;
  });
};

export function containerResources(pod: Field): Rule {
  const claimNames = new Set(column(pod.at('resourceClaims'), 'name').map(({ text }) => text));
  const claim = fields({
    name: required(declaredIn(claimNames, 'entry of resourceClaims')),
    request: optional(dnsLabel),
  });
  return fields(
    { limits: resourceList, requests: resourceList, claims: all(each(claim), claimsUsedOnce) },
    requestsWithinLimits,
    hugePagesNotAlone,
  );
}

const podResourceList: Rule = all(
  keys('cpu, memory or hugepages-SIZE', (name) => name === 'cpu' || name === 'memory' || isHugePages(name)),
  amounts,
);

/** What the containers need at their peak: sidecars keep running, and other init containers run one at a time. */
function peakOf(pod: Field, amountOf: (resources: Field) => Field): number {
  const need = (container: Field): number => millisOf(amountOf(container.at('resources'))) ?? 0;
  let [sidecars, peak] = [0, 0];
  for (const container of pod.at('initContainers').items()) {
    peak = Math.max(peak, sidecars + need(container));
    if (container.at('restartPolicy').text === 'Always') sidecars += need(container);
  }
  return Math.max(
    peak,
    pod
      .at('containers')
      .items()
      .reduce((sum, container) => sum + need(container), sidecars),
  );
}

/** `spec.resources`, which all containers share. Only in a Pod itself does a limit stand in for an absent request. */
export function checkPodResources(pod: Field, isPod: boolean): void {
  const shared = pod.at('resources');
  if (!shared.isSet) return;
  const claims = forbidden('Only a container can use a claim.');
  fields({ limits: podResourceList, requests: podResourceList, claims }, requestsWithinLimits)(shared);
  if (!isPod) hugePagesNotAlone(shared);
  for (const name of ['cpu', 'memory', 'hugepages-2Mi', 'hugepages-1Gi']) {
    const [request, limit] = [shared.at('requests', name), shared.at('limits', name)];
    const requested = peakOf(pod, (own) =>
      own.at(isPod && !own.at('requests', name).isSet ? 'limits' : 'requests', name),
    );
    const ceiling = isPod && !request.isSet ? limit : request;
    if (requested > (millisOf(ceiling) ?? requested)) {
      ceiling.refuse('conflict', `The containers together request more ${name} than this. Raise it, or lower theirs.`);
    }
    for (const container of pod.at('containers').items()) {
      const own = container.at('resources', 'limits', name);
      if (exceeds(own, limit)) own.clash(limit, `This limit is above the whole pod's, ${shown(limit)}. Lower it.`);
    }
  }
}
