// What an apply checks, writes and reports.
import fs from 'node:fs'
import {setTimeout as sleep} from 'node:timers/promises'
import {expect} from 'vitest'
import {
  annotated,
  binding,
  configMap,
  deployment,
  inNamespace,
  job,
  merge,
  object,
  pod,
  RBAC,
  role,
  secret,
  service,
  widget,
  widgetDefinition
} from '../../support/objects.js'
import {closedPort, test} from '../../support/sandbox.js'

const ADMISSION = 'admissionregistration.k8s.io/v1'
const badPort = name => service(name, {spec: {ports: [{port: 70_000}]}})

test('each object is created, left alone or configured, and only a change is written', async ({apply, get, ns}) => {
  const shop = colour => [deployment('shop'), configMap('theme', {colour})]
  const first = (await apply(shop('red'))).passes()
  const where = {context: 'lab', namespace: ns, action: 'created', health: 'ready', message: ''}
  expect(first.results).toEqual([
    {...where, apiVersion: 'apps/v1', kind: 'Deployment', name: 'shop', source: 'app.yaml:2'},
    {...where, apiVersion: 'v1', kind: 'ConfigMap', name: 'theme', source: 'app.yaml:4'}
  ])
  expect((await apply(shop('red'))).wroteNothing().outputs).toMatchObject({
    summary: '2 unchanged',
    changed: 'false',
    diff: ''
  })

  const {outputs, writes, report} = (await apply(shop('blue'))).passes({'ConfigMap/theme': 'configured'})
  expect([writes.length, outputs.changed, (await get('cm/theme')).data]).toEqual([1, 'true', {colour: 'blue'}])
  expect(outputs.diff).toContain('-  colour: red\n+  colour: blue\n')
  expect(JSON.parse(fs.readFileSync(outputs['results-file'], 'utf8'))[1].diff).toBe(outputs.diff)
  expect(fs.readFileSync(outputs['manifests-file'], 'utf8')).toContain('colour: blue')
  expect(report).toContain('theme')
})

test('a dry run gives the results and diff of the real run, and writes nothing', async ({apply}) => {
  await apply([deployment('shop'), secret('login', {old: 'first-value', kept: 'second-value'})])
  const next = [deployment('shop', {}, {spec: {replicas: 2}}), secret('login', {kept: 'third-value'}), service('shop')]
  const plan = (await apply(next, {'dry-run': true})).passes().wroteNothing().hides('first-value', 'third-value')
  const real = (await apply(next)).passes({'Secret/login': 'configured'})
  expect([plan.outputs.diff, plan.outputs.changed]).toEqual([real.outputs.diff, 'true'])
  expect(plan.results.map(({action}) => action)).toEqual(real.results.map(({action}) => action))
  expect(real.outputs.diff).toMatch(/^- {2}old: /m)
})

test('dry-run: client needs no cluster', async ({apply, front}) => {
  const inputs = {'dry-run': 'client', kubeconfig: undefined}
  ;(await apply([configMap('a')], inputs)).passes({'ConfigMap/a': 'skipped'})
  ;(await apply([configMap('a', {}, annotated({'kube-apply/strategy': 'force'}))], inputs)).fails({
    'ConfigMap/a': 'failed'
  })
  expect(front.requests).toEqual([])
})

test('what the server respells, defaults or drops is no change', async ({apply}) => {
  const objects = [
    deployment('shop', {args: [], resources: {limits: {cpu: 0.25, memory: '2048Mi'}}}),
    object('networking.k8s.io/v1', 'NetworkPolicy', 'closed', {spec: {podSelector: {}, egress: []}}),
    service('shop', {spec: {type: 'NodePort'}})
  ]
  await apply(objects)
  expect((await apply(objects)).wroteNothing().outputs.summary).toBe('3 unchanged')
})

test('awkward characters, long integers and names reach the server as they are', async ({apply, get, kubectl}) => {
  const text = 'del\u007f nel\u0085 ls\u2028 bom\ufeff \uffff 🚀 <&>'
  const long = JSON.stringify(job('long')).replace(
    '"backoffLimit"',
    '"activeDeadlineSeconds":9007199254740993,"suspend":true,$&'
  )
  const objects = [configMap('a'), role('system:reader of all & more'), pod('exec')].map(item => JSON.stringify(item))
  const manifests = [...objects, long].join('\n').replace(
    'one',
    text.replace(/[^ -~]/g, c => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`)
  )
  ;(await apply(manifests)).passes()
  expect((await get('cm/a')).data.key).toBe(text)
  expect(await kubectl('get job long -o json')).toContain('9007199254740993')
  expect((await apply(manifests)).wroteNothing().outputs.summary).toBe('4 unchanged')
})

test('one bad object stops all writes, and each is annotated with its line and remedy', async ({apply}) => {
  const twice = {name: 'A', value: 'a'}
  const faults = [
    [badPort('port'), /between 1 and 65535/],
    [deployment('typo', {imagePullPolicey: 'Always'}), /imagePullPolicey.*spelling/],
    [deployment('number', {env: [{name: 'PORT', value: 8080}]}), /quote/i],
    [deployment('text', {}, {spec: {replicas: '2'}}), /without quotes/],
    [deployment('twice', {env: [twice, twice]}), /Keep one/],
    [object('policy/v1beta1', 'PodDisruptionBudget', 'old'), /as policy\/v1, .*convert: true/],
    [object('apps/v1', 'Deploymnet', 'kind'), /no kind Deploymnet.*spelling/]
  ]
  const run = await apply([...faults.map(([manifest]) => manifest), configMap('fine')])
  run.fails({'ConfigMap/fine': 'skipped'}).wroteNothing()
  expect(run.errors).toMatchObject(
    faults.map(([, advice], index) => ({
      file: 'app.yaml',
      line: `${2 * index + 2}`,
      text: expect.stringMatching(advice)
    }))
  )
})

test('stages go in order, whatever the order of the manifests', async ({apply, ns}) => {
  const group = `${ns}.example.com`
  const hook = {name: 'down.example.com', sideEffects: 'None', admissionReviewVersions: ['v1']}
  const rules = [{apiGroups: [group], apiVersions: ['*'], resources: ['*'], operations: ['*']}]
  const webhooks = [{...hook, rules, clientConfig: {url: `https://127.0.0.1:${await closedPort()}`}}]
  const ordered = [
    object('v1', 'Namespace', `${ns}-new`),
    widgetDefinition(group),
    role('reader'),
    binding('reader', 'reader'),
    deployment('shop'),
    widget(group, 'w'),
    object(ADMISSION, 'ValidatingWebhookConfiguration', ns, {webhooks})
  ]
  const inputs = {namespace: `${ns}-new`, wait: false}
  const plan = (await apply(ordered.toReversed(), {...inputs, 'dry-run': true})).passes().wroteNothing()
  expect(plan.record('Widget/w')).toMatchObject({action: 'created', message: expect.stringContaining('not checked')})
  const {writes} = (await apply(ordered.toReversed(), inputs)).passes()
  expect(writes.map(({body}) => JSON.parse(body).kind)).toEqual(ordered.map(({kind}) => kind))
})

test('what waits for a new namespace or definition is checked before anything else is written', async ({apply, ns}) => {
  const group = `${ns}.example.com`
  const inputs = {namespace: `${ns}-new`, 'create-namespace': true}
  const run = await apply([configMap('fine'), widgetDefinition(group), widget(group, 'w', {size: 'big'})], inputs)
  run.fails({'Widget/w': 'failed', 'ConfigMap/fine': 'skipped', [`Namespace/${ns}-new`]: 'created'})
  expect(run.writes).toHaveLength(2)
})

test('a missing namespace is created only when asked', async ({apply, ns}) => {
  const namespace = `${ns}-new`
  ;(await apply([configMap('a')], {namespace})).fails().says('create-namespace: true').wroteNothing()
  const run = (await apply([configMap('a')], {namespace, 'create-namespace': true})).passes()
  expect(run.record(`Namespace/${namespace}`)).toMatchObject({action: 'created', namespace: '', source: ''})
})

test('without the input, an object goes to its own namespace or else the context’s', async ({apply, cluster, ns}) => {
  const inputs = {namespace: undefined, kubeconfig: cluster.kubeconfig({namespace: ns})}
  const {results} = (await apply([configMap(ns), configMap(ns, {}, inNamespace('default'))], inputs)).passes()
  expect(results.map(({namespace}) => namespace)).toEqual([ns, 'default'])
})

test('a preview cannot point production’s cluster-wide binding at itself', async ({apply, get, ns}) => {
  const subjects = [{kind: 'ServiceAccount', name: 'shop', namespace: 'default'}]
  const shared = merge(binding(ns, 'view', subjects), {
    apiVersion: RBAC,
    kind: 'ClusterRoleBinding',
    roleRef: {kind: 'ClusterRole'}
  })
  const manifests = [configMap(ns, {}, inNamespace('default')), shared]
  ;(await apply(manifests, {namespace: undefined})).passes()
  ;(await apply(manifests)).fails({[`ClusterRoleBinding/${ns}`]: 'failed'}).wroteNothing()
  expect((await get(`clusterrolebinding/${ns}`)).subjects).toEqual(subjects)
})

test('what `kubectl get -o yaml` exported deploys to another namespace', async ({apply, kubectl, ns}) => {
  await apply([deployment('shop'), service('shop'), job('once')])
  const exported = await kubectl('get deployment,service,job -o yaml --show-managed-fields')
  const inputs = {namespace: `${ns}-copy`, 'create-namespace': true}
  expect((await apply(exported, inputs)).passes().outputs.summary).toBe('4 created')
  expect((await apply(exported, inputs)).wroteNothing().outputs.summary).toBe('3 unchanged')
})

test('generateName makes a new object on each run, and its record has the name', async ({apply, kubectl}) => {
  const manifests = [job('', {}, {metadata: {name: undefined, generateName: 'seed-'}})]
  const names = [await apply(manifests), await apply(manifests)].map(run => `job.batch/${run.passes().results[0].name}`)
  expect((await kubectl('get jobs -o name')).trim().split('\n')).toEqual(names.sort())
})

test('restart: on-config rolls only the workload whose configuration changed, and hides the digest', async ({
  apply,
  get
}) => {
  const uses = name => deployment(name, {envFrom: [{secretRef: {name}}]})
  const shop = password => [uses('a'), secret('a', {password}), uses('b'), secret('b', {password: 'constant'})]
  const digest = async () => (await get('deployment/a')).spec.template.metadata.annotations['kube-apply/config-digest']
  await apply(shop('first-value'), {restart: 'on-config'})
  const old = await digest()
  const run = await apply(shop('second-value'), {restart: 'on-config'})
  run.passes({'Deployment/a': 'configured', 'Deployment/b': 'unchanged'}).hides(old, await digest())
  expect(run.outputs.diff).toMatch(/^\+.*config-digest/m)
})

test('images, pull secrets and variables arrive in the cluster', async ({apply, get}) => {
  const manifest = deployment('shop', {env: [{name: 'MOTD', value: '${MOTD}'}]}, {spec: {replicas: '${COUNT:int}'}})
  const inputs = {
    images: 'registry.example/app:2',
    'image-pull-secrets': 'login',
    substitute: ['MOTD=a: {b}', 'COUNT=2']
  }
  ;(await apply([manifest], inputs)).passes()
  const containers = [{image: 'registry.example/app:2', env: [{value: 'a: {b}'}]}]
  expect((await get('deployment/shop')).spec).toMatchObject({
    replicas: 2,
    template: {spec: {containers, imagePullSecrets: [{name: 'login'}]}}
  })
})

test('a warning of the server is shown once', async ({apply, ns}) => {
  const policed = object('v1', 'Namespace', `${ns}-new`, {
    metadata: {labels: {'pod-security.kubernetes.io/warn': 'restricted'}}
  })
  const {commands} = (await apply([policed, deployment('shop')], {namespace: `${ns}-new`})).passes()
  expect(commands.filter(({command}) => command === 'warning')).toMatchObject([
    {text: expect.stringMatching(/^Deployment\/shop: would violate PodSecurity "restricted/)}
  ])
})

const aliases = Array.from({length: 12}, (_, n) => `a${n}: &a${n} [${Array(9).fill(n ? `*a${n - 1}` : 'x')}]`)

test.for([
  ['aliases of aliases', () => aliases.join('\n'), /aliases expand to over/],
  ['endless nesting', () => `a: ${'['.repeat(100_000)}`, /100 levels/],
  ['a huge file', () => Buffer.alloc(40 * 2 ** 20, 'a: b\n'), /over 32 MiB/],
  ['a flood of values', () => `{"a":[${'{},'.repeat(8_000_000)}{}]}`, /over 1,000,000 values/]
])('%s is refused within a heap of 256 MB', async ([, content, limit], {apply}) => {
  ;(await apply(content(), {}, {env: {NODE_OPTIONS: '--max-old-space-size=256'}})).fails().says(limit)
})

test('a bad input or file fails before any request, with outputs and without a stack trace', async ({apply, front}) => {
  for (const [manifests, inputs] of [
    [[configMap('a')], {timeout: 'soon'}],
    ['kind: [', {}],
    ['# nothing', {}]
  ]) {
    const run = (await apply(manifests, inputs)).fails()
    expect([run.errors.length, run.outputs.changed]).toEqual([1, 'false'])
    expect(run.log).not.toMatch(/^\s+at /m)
  }
  expect(front.requests).toEqual([])
})

test('what drifts in a later cluster during the deploy to an earlier one is noticed', async ({
  apply,
  cluster,
  front,
  kubectl,
  ns
}) => {
  const contexts = [
    {name: 'first', server: front.url, namespace: ns},
    {name: 'second', namespace: 'default'}
  ]
  const inputs = {kubeconfig: cluster.kubeconfig(...contexts), namespace: undefined, context: ['first', 'second']}
  await apply([configMap(ns)], {...inputs, context: 'second'})
  front.fault = async ({write}) => {
    if (write) await Promise.all([kubectl(`delete configmap ${ns} -n default`), sleep(5500)])
  }
  expect((await apply([configMap(ns)], inputs)).passes().outputs.summary).toBe('2 created')
})
