import {describe, expect} from 'vitest'
import {at} from '../../../src/objects/tree.js'
import * as o from '../../support/objects.js'
import {test, until} from '../../support/sandbox.js'
import {actionsOf, autoscaler, containerOf, DECLARATIVE, NO_WAIT, podSpecOf, settle, withPodSpec} from './deploys.js'

const ADMISSION = 'admissionregistration.k8s.io/v1'

function manyKinds(ns: string) {
  const webhook = {
    name: 'check.example.com',
    admissionReviewVersions: ['v1'],
    sideEffects: 'None',
    clientConfig: {url: 'https://check.example.com', caBundle: ''}
  }
  return [
    o.configMap('settings', {empty: '', markup: '<a & b>'}),
    o.secret('login', {password: 'correct horse'}),
    o.object('v1', 'ServiceAccount', 'robot'),
    o.service('web', {spec: {type: 'NodePort'}}),
    o.ingress('web', 'shop.example.com'),
    o.claim('data'),
    o.role('reader'),
    o.binding('reader', 'reader'),
    o.deployment('web', {env: [], resources: {requests: {cpu: 0.1}}}),
    autoscaler('web', 1),
    o.workload('StatefulSet', 'db', {}, {spec: {serviceName: 'db', replicas: 0, volumeClaimTemplates: [o.claim('d')]}}),
    o.job('once'),
    o.pod('alone'),
    o.object('networking.k8s.io/v1', 'NetworkPolicy', 'closed', {spec: {podSelector: {}, ingress: []}}),
    o.object('policy/v1', 'PodDisruptionBudget', 'web', {spec: {minAvailable: 1, selector: {}}}),
    o.widgetDefinition(`${ns}.example.com`),
    o.widget(`${ns}.example.com`, 'small'),
    o.object(ADMISSION, 'ValidatingWebhookConfiguration', ns, {webhooks: [webhook]}),
    o.object(o.RBAC, 'ClusterRole', ns, {
      aggregationRule: {clusterRoleSelectors: [{matchLabels: {'rbac.authorization.k8s.io/aggregate-to-view': 'true'}}]},
      rules: []
    })
  ]
}

describe.for(DECLARATIVE)('%s', strategy => {
  const inputs = {strategy, ...NO_WAIT}

  test('writes each kind once, and a change leaves what the cluster filled in', async ({apply, get, kubectl, ns}) => {
    const app = manyKinds(ns)
    expect(actionsOf((await apply(app, inputs)).passes())).toEqual(['created'])
    const bundle = [{op: 'add', path: '/webhooks/0/clientConfig/caBundle', value: btoa('injected')}]
    await kubectl(`patch validatingwebhookconfiguration ${ns} --type json -p ${JSON.stringify(bundle)}`)
    await until('aggregation', async () => (await get(`clusterrole/${ns}`))?.rules)
    await until('the claim', async () => at(await get('pvc/data'), 'metadata', 'finalizers'))
    const filledIn = async () => [
      (await get('service/web'))?.spec,
      (await get(`validatingwebhookconfiguration/${ns}`))?.webhooks,
      (await get(`clusterrole/${ns}`))?.rules
    ]
    const before = await filledIn()
    expect(actionsOf((await apply(app, inputs)).passes().wroteNothing())).toEqual(['unchanged'])

    const annotated = app.map(object => o.merge(object, o.annotated({team: 'shop'})))
    expect(actionsOf(await settle(apply, annotated, inputs))).toEqual(['configured'])
    expect(await filledIn()).toEqual(before)
  })

  test('removes and swaps fields that any other strategy wrote', async ({apply, get}) => {
    const sources = [...DECLARATIVE, 'create']
    const app = (name: string, data: Record<string, string>, container: Record<string, unknown>) => [
      o.secret(name, data),
      o.deployment(name, container, {spec: {replicas: 0}})
    ]
    const old = {env: [{name: 'URL', value: 'x'}], readinessProbe: {httpGet: {port: 80}}, args: ['old']}
    for (const from of sources) {
      // The second deploy is an update, which leaves other traces than a creation.
      if (from !== 'create') (await apply(app(from, {key: 'one'}, {}), {strategy: from, ...NO_WAIT})).passes()
      ;(await apply(app(from, {key: 'one', old: 'x'}, old), {strategy: from, ...NO_WAIT})).passes()
    }
    const env = [{name: 'URL', valueFrom: {fieldRef: {apiVersion: 'v1', fieldPath: 'metadata.name'}}}]
    const next = sources.flatMap(from => app(from, {key: 'two'}, {env, readinessProbe: {tcpSocket: {port: 80}}}))
    const run = await settle(apply, next, {strategy, 'force-conflicts': false})
    expect(actionsOf(run)).toEqual(['configured'])
    for (const from of sources) {
      expect((await get(`secret/${from}`))?.data, from).toEqual({key: btoa('two')})
      const container = containerOf(await get(`deployment/${from}`))
      expect([container?.env, container?.args, at(container, 'readinessProbe', 'httpGet')], from).toEqual([
        env,
        undefined,
        undefined
      ])
    }
  })

  test('drops a default that a change has outdated', async ({apply, get}) => {
    const app = (web: object, db: object, robot: object) => [
      o.deployment('web', {}, {spec: {replicas: 0, ...web}}),
      o.workload('DaemonSet', 'agent', {}, {spec: db}),
      o.deployment('robot', {}, {spec: {replicas: 0, ...robot}})
    ]
    ;(await apply(app({}, {}, withPodSpec({serviceAccountName: 'admin'}).spec), inputs)).passes()
    const next = app({strategy: {type: 'Recreate'}}, {updateStrategy: {type: 'OnDelete'}}, {})
    expect(actionsOf(await settle(apply, next, inputs))).toEqual(['configured'])
    expect(at(await get('deployment/web'), 'spec', 'strategy')).toEqual({type: 'Recreate'})
    expect(podSpecOf(await get('deployment/robot')).serviceAccountName).toBeUndefined()
  })

  test('shows no value of a Secret when the server refuses it', async ({apply, kubectl}) => {
    const data = {token: 'live-only-value', pin: 'q7z'}
    await kubectl('apply -f -', [o.secret('frozen', data, {immutable: true}), o.secret('open', data)])
    const next = [
      o.secret('frozen', {pin: 'x9k', password: 'brand-new-value'}, {immutable: true}),
      o.secret('open', {'bad key': 'brand-new-value', pin: 'x9k'}, {surplus: true}),
      o.secret('new', {'bad key': 'brand-new-value', pin: 'x9k'})
    ]
    const run = (await apply(next, inputs)).fails().wroteNothing()
    expect(actionsOf(run)).toEqual(['failed'])
    run.hides('live-only-value', 'brand-new-value', '"q7z"', '"x9k"', btoa('q7z'), btoa('x9k'))
    expect(run.record('Secret/frozen').message).toMatch(/immutable.*recreate: true/)
    expect(run.record('Secret/open').message).toMatch(/surplus|bad key/)
  })
})
