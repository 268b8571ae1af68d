// Light, so that the command's options and the page's switch can list the languages without loading their writers.

export const LANGUAGES = {
  'pulumi-typescript': { title: 'Pulumi TypeScript', syntax: 'typescript', fileName: 'index.ts' },
  'pulumi-python': { title: 'Pulumi Python', syntax: 'python', fileName: '__main__.py' },
  'pulumi-go': { title: 'Pulumi Go', syntax: 'go', fileName: 'main.go' },
  'pulumi-yaml': { title: 'Pulumi YAML', syntax: 'yaml', fileName: 'Pulumi.yaml' },
  jsonnet: { title: 'Jsonnet', syntax: 'jsonnet', fileName: 'main.jsonnet' },
  'jsonnet-libs': { title: 'Jsonnet with jsonnet-libs', syntax: 'jsonnet', fileName: 'main.jsonnet' },
  terraform: { title: 'Terraform', syntax: 'hcl', fileName: 'main.tf' },
} as const;

export type Language = keyof typeof LANGUAGES;
