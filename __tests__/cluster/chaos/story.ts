// What happens in one seed: a few runs of one release, each with its own manifests, inputs and mishaps.
import fc from 'fast-check'
import type {Fault} from '../../../lab/front.js'
import type {Inputs} from '../../../lab/runner.js'
import type {KubeObject} from '../../../src/objects/object.js'
import {
  annotated,
  binding,
  claim,
  configMap,
  deployment,
  image,
  job,
  merge,
  object,
  role,
  secret,
  service
} from '../../support/objects.js'

const VERSIONS = [1, 2, 3]
const password = (version: number) => `chaos-password-${version}`
export const PASSWORDS = VERSIONS.map(password)

/** Each version of an object differs in its content, and says which it is in an annotation. */
const POOL: ((version: number) => KubeObject)[] = [
  version => configMap('settings', {[`key-${version}`]: 'on'}),
  version => configMap('late', {key: `${version}`}, annotated({'kube-apply/wave': '1'})),
  () => configMap('marked', {}, annotated({'kube-apply/keep': 'true'})),
  version => secret('login', {password: password(version)}),
  version => service('web', {spec: {ports: [{name: 'http', port: 80, targetPort: 8000 + version}]}}),
  version => deployment('web', {env: [{name: 'VERSION', value: `${version}`}]}),
  () => object('v1', 'ServiceAccount', 'robot'),
  () => role('reader'),
  // Another role makes it a binding to recreate.
  version => binding('reader', `reader-${version}`),
  () => claim('data')
]

export const versionOf = (live: KubeObject | undefined) => live?.metadata.annotations?.version

const manifests = fc
  .tuple(...POOL.map(() => fc.constantFrom(0, 0, ...VERSIONS)))
  .map(versions =>
    POOL.flatMap((make, index) => {
      const version = versions[index]
      return version ? merge(make(version), annotated({version: `${version}`})) : []
    })
  )
  .filter(objects => objects.length > 0)

const fault = fc.constantFrom<Fault>({code: 429}, {code: 500}, {code: 502}, {code: 503}, 'reset', 'lose', 'lose')
const CONVERGING = ['server-side', 'server-side', 'client-side', 'replace', 'takeover']

export interface Step {
  objects: KubeObject[]
  inputs: Inputs
  /** By the request's number, counted from 0 in each run. */
  faults: Map<number, Fault>
  /** By the write's number. */
  writeFaults: Map<number, Fault>
  /** Sent as the write with this number is on its way. */
  kill?: {signal: 'SIGINT' | 'SIGKILL'; write: number}
}

const faults = (max: number, maxLength: number) =>
  fc.array(fc.tuple(fc.nat(max), fault), {maxLength}).map(entries => new Map(entries))

const step = fc
  .record({
    objects: manifests,
    command: fc.constantFrom('apply', 'apply', 'apply', 'apply', 'apply', 'delete'),
    inputs: fc.record({
      strategy: fc.constantFrom(...CONVERGING, 'create'),
      prune: fc.constantFrom(true, true, false),
      rollback: fc.boolean()
    }),
    faults: faults(45, 5),
    writeFaults: faults(10, 3),
    ending: fc.constantFrom('none', 'none', 'refusal', 'failed job', 'SIGINT', 'SIGKILL'),
    write: fc.nat(6)
  })
  .map(({command, ending, write, ...rest}): Step => {
    if (command === 'delete') rest = {...rest, inputs: {command, manifests: undefined} as never}
    if (ending === 'refusal') rest.writeFaults.set(write, {code: 403, message: 'denied by a policy'})
    if (ending === 'failed job') rest.objects.push(job('doomed', image('fail'), annotated({version: '1'})))
    return {...rest, kill: ending === 'SIGINT' || ending === 'SIGKILL' ? {signal: ending, write} : undefined}
  })

const story = fc.record({
  steps: fc.array(step, {minLength: 2, maxLength: 3}),
  last: fc.record({objects: manifests, strategy: fc.constantFrom(...CONVERGING)}),
  tearDown: fc.boolean()
})

export const storyOf = (seed: number) => fc.sample(story, {seed, numRuns: 1, unbiased: true})[0]!

/** `500` is the seeds 1 to 500, and `41-60` those. */
export function seedsIn(text: string): number[] {
  const [, first = '1', last] = /^(?:(\d+)-)?(\d+)$/.exec(text) ?? []
  if (!last) throw new Error(`CHAOS_SEEDS is "${text}"; it accepts a count, such as 500, or a range, such as 41-60`)
  return Array.from({length: Number(last) - Number(first) + 1}, (_, index) => Number(first) + index)
}
