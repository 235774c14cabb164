// A dry run cannot take over kubectl's fields, so the plan works out the result itself. The server is the judge of it.
import fc from 'fast-check'
import {expect} from 'vitest'
import * as o from '../../support/objects.js'
import {test} from '../../support/sandbox.js'
import {actionsOf, foretold, settle, withPodSpec} from './deploys.js'

const STOPPED = {spec: {replicas: 0}}

test('the plan for an object from kubectl is what the write leaves, in every sort of list', async ({
  apply,
  kubectl
}) => {
  const env = (...names: string[]) => names.map(name => ({name, value: name}))
  const port = (port: number, protocol?: string) => ({name: `p${port}${protocol ?? ''}`.toLowerCase(), port, protocol})
  const volume = (source: object) => o.merge(STOPPED, withPodSpec({volumes: [{name: 'files', ...source}]}))
  const pairs = [
    [
      o.deployment('order', {env: env('A', 'B', 'C')}, STOPPED),
      o.deployment('order', {env: env('D', 'C', 'A')}, STOPPED)
    ],
    [o.deployment('added', {env: env('A', 'B')}, STOPPED), o.deployment('added', {env: env('N', 'A', 'B')}, STOPPED)],
    [o.deployment('emptied', {env: env('A', 'B')}, STOPPED), o.deployment('emptied', {}, STOPPED)],
    [o.deployment('volume', {}, volume({emptyDir: {}})), o.deployment('volume', {}, volume({configMap: {name: 'x'}}))],
    [
      o.deployment('limits', {resources: {limits: {cpu: 1}}, ports: [{containerPort: 80}]}, STOPPED),
      o.deployment('limits', {resources: {}, ports: [{containerPort: 81}]}, STOPPED)
    ],
    [o.service('dns', {spec: {ports: [port(53)]}}), o.service('dns', {spec: {ports: [port(53), port(53, 'UDP')]}})],
    [o.service('inside', {spec: {type: 'NodePort'}}), o.service('inside', {spec: {selector: {app: 'x', tier: 'y'}}})],
    [o.role('reader', ['pods']), o.role('reader', ['secrets'])],
    [o.configMap('held', {}, {metadata: {finalizers: ['a.example/a']}}), o.configMap('held')],
    [o.secret('login', {user: 'someone', old: 'x'}), o.secret('login', {user: 'someone'})]
  ] as const
  await kubectl(
    'apply -f -',
    pairs.map(([old]) => old)
  )
  await kubectl('set env deployment order added emptied THEIRS=1')
  expect(
    actionsOf(
      await settle(
        apply,
        pairs.map(([, next]) => next)
      )
    )
  ).toEqual(['configured'])
})

const some = (fields: Record<string, fc.Arbitrary<unknown>>) => fc.record(fields, {requiredKeys: []})
const named = (names: string[], rest: fc.Arbitrary<object>, minLength = 0) =>
  fc
    .shuffledSubarray(names, {minLength})
    .chain(chosen => fc.tuple(...chosen.map(name => rest.map(fields => ({name, ...fields})))))
const source = fc.constantFrom<object>(
  {value: '1'},
  {value: '2'},
  {valueFrom: {fieldRef: {fieldPath: 'metadata.name'}}}
)
const container = some({
  env: named(['A', 'B', 'C', 'D'], source),
  args: fc.subarray(['a', 'b']),
  ports: fc.shuffledSubarray([
    {containerPort: 80},
    {containerPort: 81, name: 'x'},
    {containerPort: 82, protocol: 'UDP'}
  ]),
  resources: some({limits: some({cpu: fc.constantFrom(1, 2), memory: fc.constant('1Gi')})}),
  readinessProbe: fc.constantFrom({httpGet: {port: 80}}, {tcpSocket: {port: 80}, periodSeconds: 3}),
  securityContext: some({runAsUser: fc.constant(1)})
}).map(fields => ({...o.image('app'), ...fields}))
const podSpec = fc.record({
  containers: named(['app', 'proxy', 'logs'], container, 1),
  nodeSelector: some({zone: fc.constant('a'), disk: fc.constant('ssd')})
})

test.for(['false', 'true'])('so it is for random edits, after --server-side=%s', async (side, {apply, kubectl}) => {
  const pairs = fc.sample(fc.tuple(podSpec, podSpec), {seed: 1, numRuns: 30})
  const app = (version: 0 | 1) =>
    pairs.map((pair, index) => o.deployment(`web-${index}`, {}, o.merge(STOPPED, withPodSpec(pair[version]))))
  const every = (step: number) => pairs.flatMap((_, index) => (index % step ? [] : `web-${index}`)).join(' ')
  await kubectl(`apply --server-side=${side} -f -`, app(0))
  await kubectl(`set env deployment ${every(2)} THEIRS=1`)
  await kubectl(`set resources deployment ${every(3)} --limits=cpu=3`)
  expect((await foretold(apply, app(1))).outputs.changed).toBe('true')
})
