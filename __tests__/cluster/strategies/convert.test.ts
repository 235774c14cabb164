import {expect} from 'vitest'
import {at, listAt} from '../../../src/objects/tree.js'
import * as o from '../../support/objects.js'
import {test} from '../../support/sandbox.js'
import {settle} from './deploys.js'

const oldIngress = (name: string, servicePort: unknown = 80, apiVersion = 'extensions/v1beta1') =>
  o.object(apiVersion, 'Ingress', name, {spec: {backend: {serviceName: name, servicePort}}})

test('an API version that is gone fails, naming the one that is served', async ({apply}) => {
  const run = (await apply([oldIngress('web')])).fails({'Ingress/web': 'failed'}).wroteNothing()
  expect(run.record('Ingress/web').message).toMatch(/networking\.k8s\.io\/v1,.*convert: true/)
})

test('convert brings each object to the served version', async ({apply, get}) => {
  const app = [
    oldIngress('web'),
    o.configMap('settings'),
    oldIngress('api', 81, 'networking.k8s.io/v1beta1'),
    {...o.deployment('web', {}, {spec: {replicas: 0}}), apiVersion: 'apps/v1beta2'},
    o.object('batch/v1beta1', 'CronJob', 'nightly', {
      spec: {schedule: '0 0 1 1 *', jobTemplate: {spec: o.job('x').spec}}
    }),
    o.object('policy/v1beta1', 'PodDisruptionBudget', 'web', {
      spec: {minAvailable: 1, selector: {matchLabels: {a: 'b'}}}
    })
  ]
  const run = await settle(apply, app, {convert: true})
  expect(run.results?.map(({apiVersion, name}) => `${apiVersion} ${name}`)).toEqual([
    'networking.k8s.io/v1 web',
    'v1 settings',
    'networking.k8s.io/v1 api',
    'apps/v1 web',
    'batch/v1 nightly',
    'policy/v1 web'
  ])
  expect(at(await get('ingress/api'), 'spec', 'defaultBackend', 'service')).toEqual({name: 'api', port: {number: 81}})
  expect(listAt(await get('cronjob/nightly'), 'metadata', 'managedFields')[0]?.manager).toBe('kube-apply')
})

test('an object that cannot be converted is named, with its line', async ({apply}) => {
  const run = (await apply([oldIngress('good'), oldIngress('bad', [80])], {convert: true})).fails().wroteNothing()
  expect(run.errors).toMatchObject([{line: '4', text: expect.stringContaining('Ingress/bad')}])
})
