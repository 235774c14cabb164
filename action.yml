# Made by `npm run generate` from src/inputs/table.ts and src/github/outputs.ts.
name: kube-apply
description: 'Deploy Kubernetes manifests: checked first, fast, and green only when the objects are healthy'
branding:
  icon: upload-cloud
  color: blue
inputs:
  command:
    description: 'What to do: `apply`, `delete`, `status` or `sweep`.'
    default: apply
  manifests:
    description: >-
      Files, folders, globs, `!glob` to exclude, folders with a kustomization, and `https://` URLs. An entry that
      matches nothing is an error. One entry a line.
  inline:
    description: Manifests as text, alone or beside `manifests`.
  kubeconfig:
    description: 'A kubeconfig: its content, that content in base64, or a path. By default, the one that kubectl would find.'
    default: <auto>
  context:
    description: >-
      Contexts of the kubeconfig; by default the current one. All are checked, then deployed in order, and the first
      failure stops the rest. One entry a line.
    default: <auto>
  namespace:
    description: >-
      The namespace that every namespaced object goes to. By default the manifest's own, else the context's. For
      `sweep`, `*` is the whole cluster.
    default: <auto>
  create-namespace:
    description: Create the target namespaces that are missing.
    default: 'false'
  kubectl-version:
    description: >-
      `1.34.3`, `1.34`, `latest`, or `cluster` for each server's minor version. By default the kubectl on `PATH`, else
      `latest`.
  kubectl-mirror:
    description: Where kubectl is downloaded from.
    default: https://dl.k8s.io/release
  strategy:
    description: 'How objects are written: `server-side`, `client-side`, `create`, `replace`, `takeover`, `patch`.'
    default: server-side
  field-manager:
    description: The name under which the cluster records who set each field.
    default: kube-apply
  force-conflicts:
    description: Take over a field that another manager set, and name that manager in the result. With `false` the object fails.
    default: 'true'
  adopt:
    description: Take over objects that Helm, Argo CD, Flux or another release tracks. Without it they are refused.
    default: 'false'
  recreate:
    description: Delete and create an object whose immutable field changed.
    default: 'false'
  convert:
    description: Convert an API version that the cluster no longer serves, with `kubectl-convert`.
    default: 'false'
  dry-run:
    description: '`true` asks the server and writes nothing. `client` needs no cluster: it only reads and checks the manifests.'
    default: 'false'
  wait:
    description: Wait for health after `apply` and in `status`, and for removal after a deletion.
    default: 'true'
  timeout:
    description: The time allowed for each cluster. A rollback gets as long again.
    default: 5m
  rollback:
    description: On failure, put back what this run changed, and still fail. New data stays.
    default: 'false'
  release:
    description: >-
      A name for this set of objects, so that it can be pruned, and deleted without its manifests. `NAMESPACE/name` says
      where its record is kept.
  prune:
    description: Delete the release's objects that left the manifests, once the rest is healthy.
    default: 'false'
  delete-data:
    description: >-
      Allow deleting or recreating a PersistentVolumeClaim, its owner, a PersistentVolume, a CustomResourceDefinition or
      a Namespace.
    default: 'false'
  expires-after:
    description: '`sweep` deletes the release this long after its last apply.'
  images:
    description: >-
      `image`, matched by repository, or `key=image`, where the key is a repository or else a container's name. An entry
      that matches no container is an error. One entry a line.
  image-pull-secrets:
    description: Names of Secrets to add to every pod template. One entry a line.
  substitute:
    description: '`NAME=value`, to replace `${NAME}` in the manifests. A value is always text. One entry a line.'
  secrets:
    description: >-
      Names of environment variables to substitute in the same way. They may span lines, and are hidden like Secret
      values. One entry a line.
  restart:
    description: >-
      `on-config` rolls a workload when a ConfigMap or Secret in the manifests that it uses changes. `always` is for a
      tag that moves.
    default: never
  cascade:
    description: 'What a deletion does with dependents: `foreground`, `background` or `orphan`.'
    default: foreground
  grace-period:
    description: The grace period of deletions; `0` is immediate. By default the object's own.
  comment:
    description: '`true` keeps one pull-request comment per release up to date, with no values or pod logs. `diff` adds the diff.'
    default: 'false'
  github-token:
    description: The token for `comment`.
    default: ${{ github.token }}
outputs:
  results:
    description: >-
      A JSON array with one record per object and cluster, in manifest order, then what was pruned or kept. Past 100 KB
      it drops records, unchanged ones first and failed ones last.
  results-file:
    description: >-
      The path of a JSON file with every record in full: also its `diff` and, for `status`, the `live` object. It
      outlives the step.
  manifests-file:
    description: >-
      The path of the manifests as they were sent, with secrets hidden, for an artifact or a policy check. It outlives
      the step.
  summary:
    description: One line, such as `2 created, 1 configured, 32 unchanged`.
  changed:
    description: '`true` when anything was changed, or in a dry run would be; else `false`.'
  diff:
    description: >-
      A unified diff of live against new, without server bookkeeping. A Secret shows which keys change and no value. It
      is cut at 100 KB.
  url:
    description: The first address of an Ingress, an HTTPRoute or a LoadBalancer Service.
  urls:
    description: A JSON array of all those addresses.
  kubectl-path:
    description: The path of the kubectl that was used.
  kubectl-version:
    description: The version of that kubectl, as `v1.34.3`.
runs:
  using: node24
  main: dist/main/index.js
  post: dist/post/index.js
