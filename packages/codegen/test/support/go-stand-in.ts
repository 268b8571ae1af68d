import { sdkTypes } from './sdk-types.ts';

const KUBERNETES = 'github.com/pulumi/pulumi-kubernetes/sdk/v4';
const PULUMI = 'github.com/pulumi/pulumi/sdk/v3';
const capitalize = (word) => word[0].toUpperCase() + word.slice(1);

/** As in the SDK, a field takes only its own input type. */
const input = (name) => `type ${name}Input interface{ Is${name}() }\n`;
const withCollections = (name) => `
type ${name}Array []${name}Input
type ${name}Map map[string]${name}Input
${input(`${name}Array`)}${input(`${name}Map`)}
func (${name}Array) Is${name}Array() {}
func (${name}Map) Is${name}Map() {}
`;
const scalar = (name, type) =>
  `type ${name} ${type}\n${input(name)}func (${name}) Is${name}() {}\n${withCollections(name)}`;

const PULUMI_PACKAGE = `package pulumi
import ("encoding/json"; "os")
${scalar('String', 'string')}${scalar('Int', 'int')}${scalar('Bool', 'bool')}${withCollections('StringArray')}
type Input any
type Array []Input
func Any(value any) Input { return value }
type Resource *Recorded
type ResourceOption []Resource
func DependsOn(resources []Resource) ResourceOption { return resources }
type Recorded struct { Class, Name string; Args any; DependsOn []string }
type Context struct{ recorded []*Recorded }
func (ctx *Context) Record(class, name string, args any, options []ResourceOption) (Resource, error) {
  made := &Recorded{class, name, args, []string{}}
  for _, option := range options { for _, other := range option { made.DependsOn = append(made.DependsOn, other.Name) } }
  ctx.recorded = append(ctx.recorded, made)
  return made, nil
}
func Run(program func(ctx *Context) error) {
  ctx := &Context{}
  if err := program(ctx); err != nil { panic(err) }
  if err := json.NewEncoder(os.Stdout).Encode(ctx.recorded); err != nil { panic(err) }
}`;

const CONFIG_PACKAGE = `package config
import "${PULUMI}/go/pulumi"
type Config struct{}
func New(ctx *pulumi.Context, namespace string) *Config { return &Config{} }
func (*Config) RequireSecret(key string) pulumi.String { return pulumi.String("secret " + key) }`;

const constructorOf = (module, name) => `
func New${name}(ctx *pulumi.Context, name string, args *${name}Args, options ...pulumi.ResourceOption) (pulumi.Resource, error) {
  return ctx.Record("${module}.${name}", name, args, options)
}`;

/** The files of a Go module that stands in for the two SDKs, and prints each resource that a program makes. */
export function goStandIn() {
  const { structs, classes } = sdkTypes();
  const packages = {};
  const packageOf = (module) => (packages[module] ??= { imports: new Set(), code: '' });
  const split = (full) => [full.slice(0, full.lastIndexOf('.')), full.split('.').at(-1)];
  const goName = (full) => split(full)[1] + (classes[full] ? 'Type' : '');

  function typeOf(shape, module) {
    if (shape.list || shape.map) {
      const inner = typeOf(shape.list ?? shape.map, module);
      return /^pulumi\.$|Map$|(?<!String)Array$/.test(inner) ? 'pulumi.' : `${inner}${shape.list ? 'Array' : 'Map'}`;
    }
    if (!structs[shape.struct]) return `pulumi.${{ string: 'String', number: 'Int', boolean: 'Bool' }[shape] ?? ''}`;
    const [other] = split(shape.struct);
    if (other !== module) packageOf(module).imports.add(other);
    return `${other === module ? '' : `${other.replace('.', '')}.`}${goName(shape.struct)}`;
  }
  function declare(module, name, fields) {
    const lines = Object.entries(fields).map(
      ([key, shape]) => `${capitalize(key)} ${typeOf(shape, module)}Input \`json:"${key},omitempty"\``,
    );
    packageOf(module).code += `type ${name}Args struct {\n${lines.join('\n')}\n}\n`;
  }

  for (const [full, fields] of Object.entries(structs)) {
    const [[module], name] = [split(full), goName(full)];
    declare(module, name, fields);
    packageOf(module).code += `${input(name)}func (${name}Args) Is${name}() {}\n${withCollections(name)}`;
  }
  for (const [full, { fields }] of Object.entries(classes)) {
    declare(...split(full), fields);
    packageOf(split(full)[0]).code += `${constructorOf(...split(full))}\n`;
  }
  packages.apiextensions = {
    imports: new Set(['meta.v1']),
    code: `import "${KUBERNETES}/go/kubernetes"
type CustomResourceArgs struct {
  ApiVersion pulumi.StringInput \`json:"apiVersion"\`
  Kind pulumi.StringInput \`json:"kind"\`
  Metadata metav1.ObjectMetaInput \`json:"metadata"\`
  OtherFields kubernetes.UntypedArgs
}${constructorOf('apiextensions', 'CustomResource')}`,
  };
  packageOf('yaml.v2').code =
    `type ConfigGroupArgs struct { Objs pulumi.Array \`json:"objs"\` }${constructorOf('yaml.v2', 'ConfigGroup')}`;

  const pathOf = (module) => `go/kubernetes/${module.replace('.', '/')}`;
  const files = Object.entries(packages).map(([module, { imports, code }]) => [
    `kubernetes/${pathOf(module)}/types.go`,
    [
      `package ${module.split('.').at(-1)}`,
      `import "${PULUMI}/go/pulumi"`,
      ...[...imports].map((other) => `import ${other.replace('.', '')} "${KUBERNETES}/${pathOf(other)}"`),
      code,
    ].join('\n'),
  ]);
  return {
    ...Object.fromEntries(files),
    'go.work': 'go 1.22\nuse (\n.\n./kubernetes\n./pulumi\n)\n',
    'go.mod': 'module example\ngo 1.22\n',
    'kubernetes/go.mod': `module ${KUBERNETES}\ngo 1.22\n`,
    'kubernetes/go/kubernetes/untyped.go': 'package kubernetes\ntype UntypedArgs map[string]any',
    'pulumi/go.mod': `module ${PULUMI}\ngo 1.22\n`,
    'pulumi/go/pulumi/pulumi.go': PULUMI_PACKAGE,
    'pulumi/go/pulumi/config/config.go': CONFIG_PACKAGE,
  };
}
