import type { Field, Rule } from '../field.ts';
import { between, fields, given, optional, required } from '../rules.ts';
import { dnsName, portNumber, serviceName } from '../syntax.ts';

function checkName(object: Field): void {
  const [name, group, version] = [
    object.at('metadata', 'name'),
    object.at('spec', 'group'),
    object.at('spec', 'version'),
  ];
  if (version.text !== 'v1') given(group);
  const wanted = `${version.text}.${group.text}`;
  if (version.isFilled && name.isFilled && name.text !== wanted)
    name.clash(group, 'The name must be spec.version and spec.group, with a dot between them.');
}

export const apiService: Rule = fields(
  {
    spec: required(
      fields({
        group: optional(dnsName),
        version: required(serviceName),
        groupPriorityMinimum: required(between(1, 20_000)),
        versionPriority: required(between(1, 1000)),
        service: fields({ name: given, namespace: given, port: portNumber }),
      }),
    ),
  },
  checkName,
);
