import {expect, it} from 'vitest'
import {CrashLoop, type Origin} from '../../src/health/crash.js'
import {keepsItsPods, needsAnyOf} from '../../src/health/needs.js'
import {configMap, deployment, image, inNamespace, object, secret} from '../support/objects.js'

/** Each look is `restarts@seconds`, with `+` while another workload is starting. Only the last is final. */
it.each<[string, Origin, string]>([
  ['at once when nothing else is starting', {}, '3@40'],
  ['as soon as a quick neighbour is up', {}, '3@2+ 3@4'],
  ['on the first restart after a slow neighbour is up', {}, '3@40+ 3@60 4@90'],
  ['after two minutes of waiting for a neighbour', {}, '3@40+ 5@159+ 5@160+'],
  ['for old pods, on the first restart after any neighbour is up', {isOld: true}, '7@1+ 7@4 8@50'],
  ['for mended pods, on their next restart however late', {isOld: true, mended: true}, '7@1 7@200 8@290']
])('a crash loop is final %s', (_, origin, looks) => {
  const loop = new CrashLoop(origin)
  const answers = looks.split(' ').map(look => {
    const [restarts, seconds] = look.split(/[@+]/)
    return loop.isFinal(Number(restarts), Number(seconds) * 1000, look.endsWith('+'))
  })
  expect(answers.indexOf(true)).toBe(answers.length - 1)
})

const volumes = [
  {name: 'a', projected: {sources: [{configMap: {name: 'files'}}]}},
  {name: 'b', secret: {secretName: 'tls'}}
]
const WEB = deployment(
  'web',
  {envFrom: [{secretRef: {name: 'token'}}]},
  {spec: {template: {spec: {volumes, serviceAccountName: 'runner'}}}}
)

it.each([
  [configMap('files'), true],
  [secret('tls', {}), true],
  [secret('token', {}), true],
  [object('v1', 'ServiceAccount', 'runner'), true],
  [object('v1', 'ResourceQuota', 'any'), true],
  [configMap('web'), false],
  [configMap('token'), false],
  [configMap('files', {}, inNamespace('elsewhere')), false]
])('knows whether pods need %j: %s', (changed, expected) => {
  expect(needsAnyOf([changed])(WEB)).toBe(expected)
})

it('knows that scaling keeps the pods, and a new image does not', () => {
  expect(keepsItsPods(deployment('web'), deployment('web', {}, {spec: {replicas: 2}}))).toBe(true)
  expect(keepsItsPods(deployment('web'), deployment('web', image('next')))).toBe(false)
})
