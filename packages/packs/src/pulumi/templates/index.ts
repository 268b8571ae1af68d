import type { Template } from '@formwork/schemas';

/** What every Stack needs beside it. */
const supporting = `apiVersion: v1
kind: ServiceAccount
metadata:
  name: pulumi
  namespace: default
---
# Lets the workspace pod check that calls to it come from the operator.
# A program that manages Kubernetes objects needs rights to those as well.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: default-pulumi-auth-delegator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:auth-delegator
subjects:
  - kind: ServiceAccount
    name: pulumi
    namespace: default
---
apiVersion: v1
kind: Secret
metadata:
  name: pulumi-cloud
  namespace: default
stringData:
  accessToken: "" # FILL IN: a Pulumi Cloud access token
`;

function stack(name: string, source: string): string {
  return `apiVersion: pulumi.com/v1
kind: Stack
metadata:
  name: ${name}
  namespace: default
spec:
  stack: acme/${name}/dev # FILL IN: your organisation, project and stack
${source}
  serviceAccountName: pulumi
  envRefs:
    PULUMI_ACCESS_TOKEN:
      type: Secret
      secret:
        name: pulumi-cloud
        key: accessToken
  # With true, deleting this Stack destroys its cloud resources too.
  destroyOnFinalize: false
`;
}

const gitSource = `  # A private repository needs gitAuth as well.
  projectRepo: https://github.com/acme/website.git # FILL IN: the repository with your Pulumi project
  # Each new commit on this branch is deployed.
  branch: main`;

const fluxSource = `  # Flux fetches the source, and each new revision is deployed.
  fluxSource:
    sourceRef:
      apiVersion: source.toolkit.fluxcd.io/v1
      kind: GitRepository
      name: infrastructure # FILL IN: a GitRepository in this namespace
    dir: network # FILL IN: the folder that holds Pulumi.yaml`;

const programSource = `  programRef:
    name: pet
  config:
    words: 3`;

const program = `apiVersion: pulumi.com/v1
kind: Program
metadata:
  # This is also the name of the Pulumi project.
  name: pet
  namespace: default
program:
  configuration:
    words:
      type: Number
      default: 2
  resources:
    # This one needs no cloud account. Put your own resources in its place.
    pet:
      type: random:RandomPet
      properties:
        length: \${words}
  outputs:
    name: \${pet.id}
`;

const templates: readonly Template[] = [
  {
    id: 'stack-git',
    pack: 'pulumi',
    title: 'Stack from git',
    about: 'Deploys each new commit of a Pulumi project.',
    fileName: 'stack.yaml',
    yaml: [stack('website', gitSource), supporting].join('---\n'),
  },
  {
    id: 'stack-flux',
    pack: 'pulumi',
    title: 'Stack from Flux',
    about: 'Deploys a Pulumi project from a source that Flux fetches.',
    fileName: 'stack.yaml',
    yaml: [stack('network', fluxSource), supporting].join('---\n'),
  },
  {
    id: 'stack-program',
    pack: 'pulumi',
    title: 'Stack from an inline Program',
    about: 'Runs Pulumi YAML that is kept in the cluster, with no repository.',
    fileName: 'stack.yaml',
    yaml: [stack('pet', programSource), program, supporting].join('---\n'),
  },
];

export default templates;
