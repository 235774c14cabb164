// The one table of inputs. action.yml, the command's flags and the reference page are all made from it.
import * as values from './values.js'

export interface InputSpec<T = unknown> {
  description: string
  /** An input with a default may not be empty: an unset secret or step output arrives as an empty string. */
  default?: string
  /** Takes one entry a line, and its flag may be repeated. */
  list?: boolean
  /** Gets the trimmed text, which may be empty. */
  parse: (text: string) => T
  /** Leading space is part of the value. */
  verbatim?: boolean
}

function defaulted<T>(fallback: string, parse: values.Parser<T>, description: string): InputSpec<T> {
  return {default: fallback, parse, description}
}

function optional<T>(parse: values.Parser<T>, description: string): InputSpec<T | undefined> {
  return {parse: text => (text.trim() ? parse(text) : undefined), description}
}

function list<T>(parse: values.Parser<T>, description: string): InputSpec<T[]> {
  return {list: true, parse: values.list(parse), description}
}

function flag(fallback: boolean, description: string): InputSpec<boolean> {
  return defaulted(String(fallback), values.boolean, description)
}

/** The strategies are passed in because their own table is further down the line of imports. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- `Inputs` is derived from this value
export function inputTable(strategies: readonly string[]) {
  const {AUTO} = values
  return {
    command: defaulted(
      'apply',
      values.choice('apply', 'delete', 'status', 'sweep'),
      'What to do: `apply`, `delete`, `status` or `sweep`.'
    ),
    manifests: list(
      values.text,
      'Files, folders, globs, `!glob` to exclude, folders with a kustomization, and `https://` URLs. An entry that matches nothing is an error.'
    ),
    inline: {...optional(values.text, 'Manifests as text, alone or beside `manifests`.'), verbatim: true},
    kubeconfig: {
      ...defaulted(
        AUTO,
        text => (text.trim() === AUTO ? undefined : text),
        'A kubeconfig: its content, that content in base64, or a path. By default, the one that kubectl would find.'
      ),
      verbatim: true
    },
    context: {
      ...defaulted(
        AUTO,
        values.auto(values.atLeastOne(values.list(values.text))),
        'Contexts of the kubeconfig; by default the current one. All are checked, then deployed in order, and the first failure stops the rest.'
      ),
      list: true
    },
    namespace: defaulted(
      AUTO,
      values.auto(values.namespace),
      "The namespace that every namespaced object goes to. By default the manifest's own, else the context's. For `sweep`, `*` is the whole cluster."
    ),
    'create-namespace': flag(false, 'Create the target namespaces that are missing.'),
    'kubectl-version': optional(
      values.kubectlVersion,
      "`1.34.3`, `1.34`, `latest`, or `cluster` for each server's minor version. By default the kubectl on `PATH`, else `latest`."
    ),
    'kubectl-mirror': defaulted('https://dl.k8s.io/release', values.url, 'Where kubectl is downloaded from.'),
    strategy: defaulted(
      'server-side',
      values.choice(...strategies),
      `How objects are written: ${strategies.map(name => `\`${name}\``).join(', ')}.`
    ),
    'field-manager': defaulted(
      'kube-apply',
      values.matching(/^[ -~]{1,120}$/, 'up to 120 printable ASCII characters'),
      'The name under which the cluster records who set each field.'
    ),
    'force-conflicts': flag(
      true,
      'Take over a field that another manager set, and name that manager in the result. With `false` the object fails.'
    ),
    adopt: flag(
      false,
      'Take over objects that Helm, Argo CD, Flux or another release tracks. Without it they are refused.'
    ),
    recreate: flag(false, 'Delete and create an object whose immutable field changed.'),
    convert: flag(false, 'Convert an API version that the cluster no longer serves, with `kubectl-convert`.'),
    'dry-run': defaulted(
      'false',
      values.choice('false', 'true', 'client'),
      '`true` asks the server and writes nothing. `client` needs no cluster: it only reads and checks the manifests.'
    ),
    wait: flag(true, 'Wait for health after `apply` and in `status`, and for removal after a deletion.'),
    timeout: defaulted(
      '5m',
      values.duration({least: '1s', most: '24d'}),
      'The time allowed for each cluster. A rollback gets as long again.'
    ),
    rollback: flag(false, 'On failure, put back what this run changed, and still fail. New data stays.'),
    release: optional(
      values.release,
      'A name for this set of objects, so that it can be pruned, and deleted without its manifests. `NAMESPACE/name` says where its record is kept.'
    ),
    prune: flag(false, "Delete the release's objects that left the manifests, once the rest is healthy."),
    'delete-data': flag(
      false,
      'Allow deleting or recreating a PersistentVolumeClaim, its owner, a PersistentVolume, a CustomResourceDefinition or a Namespace.'
    ),
    'expires-after': optional(
      values.duration({least: '1s', most: '3650d'}),
      '`sweep` deletes the release this long after its last apply.'
    ),
    images: list(
      values.image,
      "`image`, matched by repository, or `key=image`, where the key is a repository or else a container's name. An entry that matches no container is an error."
    ),
    'image-pull-secrets': list(
      values.matching(/^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$/, 'names of Secrets, one a line'),
      'Names of Secrets to add to every pod template.'
    ),
    substitute: list(values.assignment, '`NAME=value`, to replace `${NAME}` in the manifests. A value is always text.'),
    secrets: list(
      values.variableName,
      'Names of environment variables to substitute in the same way. They may span lines, and are hidden like Secret values.'
    ),
    restart: defaulted(
      'never',
      values.choice('never', 'on-config', 'always'),
      '`on-config` rolls a workload when a ConfigMap or Secret in the manifests that it uses changes. `always` is for a tag that moves.'
    ),
    cascade: defaulted(
      'foreground',
      values.choice('foreground', 'background', 'orphan'),
      'What a deletion does with dependents: `foreground`, `background` or `orphan`.'
    ),
    'grace-period': optional(
      values.duration({least: '0', most: '24d'}),
      "The grace period of deletions; `0` is immediate. By default the object's own."
    ),
    comment: defaulted(
      'false',
      values.choice('false', 'true', 'diff'),
      '`true` keeps one pull-request comment per release up to date, with no values or pod logs. `diff` adds the diff.'
    ),
    'github-token': optional(values.text, 'The token for `comment`.')
  } satisfies Record<string, InputSpec>
}

export type InputTable = ReturnType<typeof inputTable>
export type InputName = keyof InputTable
export type Inputs = {readonly [Name in InputName]: ReturnType<InputTable[Name]['parse']>}
