import {execFile} from 'node:child_process'
import path from 'node:path'
import {promisify} from 'node:util'
import {describe, expect} from 'vitest'
import {at} from '../../../src/objects/tree.js'
import * as o from '../../support/objects.js'
import {test} from '../../support/sandbox.js'
import {actionsOf, containerOf, DECLARATIVE, NO_WAIT, podSpecOf, settle, withPodSpec} from './deploys.js'

const STOPPED = {spec: {replicas: 0}}
const FIELD_REF = {fieldRef: {apiVersion: 'v1', fieldPath: 'metadata.name'}}
const before = (name: string, extra = {}) => [
  o.configMap(name, {key: 'one', old: 'x'}, extra),
  o.secret(name, {key: 'one', old: 'x'}, extra),
  o.deployment(name, {env: [{name: 'URL', value: 'x'}], args: ['old']}, o.merge(STOPPED, extra))
]
const after = (name: string) => [
  o.configMap(name, {key: 'one'}),
  o.secret(name, {key: 'one'}),
  o.deployment(name, {env: [{name: 'URL', valueFrom: FIELD_REF}]}, STOPPED)
]

describe.for(DECLARATIVE)('%s', strategy => {
  test('removes and swaps what kubectl applied', async ({apply, get, kubectl}) => {
    await kubectl('apply -f -', [...before('client'), ...before('both')])
    await kubectl('apply --server-side -f -', [...before('server'), ...before('both')])
    const names = ['client', 'server', 'both']
    const run = await settle(apply, names.flatMap(after), {strategy, 'force-conflicts': false})
    expect(actionsOf(run)).toEqual(['configured'])
    for (const name of names) {
      expect((await get(`configmap/${name}`))?.data, name).toEqual({key: 'one'})
      expect((await get(`secret/${name}`))?.data, name).toEqual({key: btoa('one')})
      expect(containerOf(await get(`deployment/${name}`))?.args, name).toBeUndefined()
    }
  })

  test('adopts from Helm, Argo CD and Flux only when asked', async ({apply, cluster, get, kubectl, ns, write}) => {
    const chart = path.dirname(write('chart/Chart.yaml', 'apiVersion: v2\nname: shop\nversion: 1.0.0\n'))
    const helm = (release: string, ...flags: string[]) => {
      write('chart/templates/all.yaml', before(release))
      const kubeconfig = `--kubeconfig=${cluster.dir}/system.kubeconfig`
      return promisify(execFile)('helm', ['install', release, chart, kubeconfig, `--namespace=${ns}`, ...flags])
    }
    await helm('helm')
    await helm('helm-client', '--server-side=false')
    const argo = o.annotated({'argocd.argoproj.io/tracking-id': 'argo:apps/Deployment:shop/argo'})
    await kubectl('apply --field-manager argocd-controller -f -', before('argo', argo))
    const labels = {'kustomize.toolkit.fluxcd.io/name': 'flux', 'kustomize.toolkit.fluxcd.io/namespace': 'system'}
    await kubectl('apply --server-side --field-manager kustomize-controller -f -', before('flux', {metadata: {labels}}))
    const owners = {
      helm: 'Helm release',
      'helm-client': 'Helm release',
      argo: 'Argo CD application',
      flux: 'Flux Kustomization'
    }
    const names = Object.keys(owners)

    const refused = (await apply(names.flatMap(after), {strategy})).fails().wroteNothing()
    for (const [name, owner] of Object.entries(owners))
      expect(refused.record(`ConfigMap/${name}`).message).toContain(`${owner} ${name}. Set adopt: true`)

    const same = names.flatMap(name => before(name))
    const specs = () => Promise.all(names.map(async name => (await get(`deployment/${name}`))?.spec))
    const untouched = await specs()
    await settle(apply, same, {strategy, adopt: true})
    expect(await specs()).toEqual(untouched)

    // Neither `adopt` nor the same strategy is needed from here on.
    await settle(apply, names.flatMap(after), {'force-conflicts': false})
    for (const name of names) {
      const {data, metadata} = (await get(`configmap/${name}`)) ?? {}
      expect([data, metadata?.labels, metadata?.annotations], name).toEqual([{key: 'one'}, undefined, undefined])
    }
  })
})

test('what kubectl applied client-side is left alone until it changes, is adopted or joins a release', async ({
  apply,
  kubectl
}) => {
  const bare = o.object('v1', 'ServiceAccount', 'robot')
  const app = [o.configMap('changes', {key: 'one', old: 'x'}), o.configMap('joins'), bare]
  await kubectl('apply -f -', app)
  for (const strategy of ['server-side', 'client-side'])
    expect(actionsOf((await apply(app, {strategy})).passes().wroteNothing())).toEqual(['unchanged'])
  ;(await apply([bare], {command: 'delete'})).fails().says('adopt: true').wroteNothing()
  ;(await apply([bare], {adopt: true})).passes({'ServiceAccount/robot': 'unchanged'})
  ;(await apply([bare], {command: 'delete'})).passes({'ServiceAccount/robot': 'deleted'})
  ;(await apply([o.configMap('changes')])).passes({'ConfigMap/changes': 'configured'})
  ;(await apply([o.configMap('changes')], {command: 'delete'})).passes({'ConfigMap/changes': 'deleted'})
  ;(await apply([o.configMap('joins')], {release: 'shop'})).passes({'ConfigMap/joins': 'configured'})
  ;(await apply([o.configMap('other')], {release: 'shop', prune: true})).passes({'ConfigMap/joins': 'pruned'})
})

test('what kubectl applied server-side becomes ours at once', async ({apply, kubectl}) => {
  await kubectl('apply --server-side -f -', [o.configMap('settings')])
  ;(await settle(apply, [o.configMap('settings')])).passes({'ConfigMap/settings': 'unchanged'})
  ;(await apply([o.configMap('settings')], {command: 'delete'})).passes({'ConfigMap/settings': 'deleted'})
})

test('taking over from kubectl restarts no pod and resets no replicas', async ({apply, get, kubectl}) => {
  // The first tag leaves imagePullPolicy: Always behind, which no manifest ever had.
  await kubectl('apply -f -', [o.deployment('web', {image: 'registry.example/app:latest'})])
  await kubectl('apply -f -', [o.deployment('web')])
  await kubectl('scale deployment web --replicas 0')
  await kubectl('rollout restart deployment web')
  const spec = (await get('deployment/web'))?.spec
  ;(await apply([o.deployment('web')], NO_WAIT)).passes({'Deployment/web': 'unchanged'})
  await settle(apply, [o.deployment('web', {}, {metadata: {labels: {team: 'shop'}}})])
  expect((await get('deployment/web'))?.spec).toEqual(spec)
})

test('a list item that leaves the manifest goes, though another manager edited it', async ({apply, get, kubectl}) => {
  const app = (name: string, ...containers: string[]) =>
    o.deployment(
      name,
      {},
      o.merge(STOPPED, withPodSpec({containers: containers.map(name => ({name, ...o.image('app')}))}))
    )
  await kubectl('apply -f -', [app('theirs', 'app', 'sidecar')])
  ;(await apply([app('ours', 'app', 'sidecar')], NO_WAIT)).passes()
  await kubectl('set image deployment ours theirs sidecar=registry.example/app:2')
  await settle(apply, [app('ours', 'app'), app('theirs', 'app')], {'force-conflicts': false})
  for (const name of ['ours', 'theirs']) expect(podSpecOf(await get(`deployment/${name}`)).containers).toHaveLength(1)
})

describe.for(['server-side', 'client-side'])('%s', strategy => {
  test('names the manager whose field it takes, or refuses to take it', async ({apply, get, kubectl}) => {
    const app = [o.deployment('web', {}, STOPPED)]
    ;(await apply(app, {strategy, ...NO_WAIT})).passes()
    await kubectl('set image deployment web app=registry.example/app:hotfix')
    const refused = (await apply(app, {strategy, 'force-conflicts': false})).fails().wroteNothing()
    expect(refused.record('Deployment/web').message).toContain('force-conflicts: true')
    const run = await settle(apply, app, {strategy})
    expect(run.record('Deployment/web').message).toMatch(/containers\[name=app\]\.image from kubectl-set/)
    expect(at(containerOf(await get('deployment/web')), 'image')).not.toContain('hotfix')
  })
})

test('client-side gives each object of a batch its own result', async ({apply, front, kubectl}) => {
  const app = (key: string) => Array.from({length: 12}, (_, index) => o.configMap(`part-${index}`, {key}))
  await kubectl('apply -f -', app('one'))
  await kubectl('annotate --overwrite configmap part-2 kubectl.kubernetes.io/last-applied-configuration={garbled')
  front.fault = ({write, path}) => write && path.includes('/part-7?') && {code: 403, reason: 'Forbidden', message: 'no'}
  const run = (await apply(app('two'), {strategy: 'client-side'})).fails({'ConfigMap/part-7': 'failed'})
  expect(run.outputs.summary).toBe('11 configured, 1 failed')
})
