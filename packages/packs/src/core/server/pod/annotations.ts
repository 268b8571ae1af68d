import type { Field } from '../field.ts';
import { column, text } from '../rules.ts';

const APP_ARMOR = 'container.apparmor.security.beta.kubernetes.io/';
const SECCOMP =
  /^(seccomp\.security\.alpha\.kubernetes\.io\/pod$|container\.seccomp\.security\.alpha\.kubernetes\.io\/)/;
const PROFILES = 'runtime/default, unconfined or localhost/NAME';

const appArmorProfile = text(PROFILES, (name) => /^(runtime\/default$|unconfined$|localhost\/|$)/.test(name));
const seccompProfile = text(PROFILES, (name) =>
  /^((runtime|docker)\/default$|unconfined$|localhost\/(?!\/))/.test(name),
);
const deletionCost = text(
  'a whole number that fits in 32 bits, with no "+" or leading zero',
  (cost) => /^(0|[1-9]\d*|-\d+)$/.test(cost) && Number(cost) === (Number(cost) | 0),
);

/** The annotations of a pod, or of its template, that the server reads. */
export function checkPodAnnotations(pod: Field): void {
  const spec = pod.at('spec');
  const containers = ['containers', 'initContainers'].flatMap((list) => column(spec.at(list), 'name'));
  const names = new Set(containers.map(({ text }) => text));
  for (const annotation of pod.at('metadata', 'annotations').entries()) {
    const { key } = annotation;
    if (key === 'controller.kubernetes.io/pod-deletion-cost') deletionCost(annotation);
    else if (key === 'kubernetes.io/config.mirror' && !spec.at('nodeName').isFilled) {
      annotation.refuse('required', 'A mirror pod needs a nodeName. Remove this annotation, which the kubelet sets.');
    } else if (SECCOMP.test(key)) seccompProfile(annotation);
    else if (key.startsWith(APP_ARMOR)) {
      appArmorProfile(annotation);
      if (names.has(key.slice(APP_ARMOR.length))) continue;
      annotation.refuse('required', "This annotation's key must end in the name of one of the pod's containers.");
    }
  }
}
