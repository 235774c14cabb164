import {expect} from 'vitest'
import {LOAD_BALANCER_IP} from '../../../lab/kubelet.js'
import {ingress, service} from '../../support/objects.js'
import {test} from '../../support/sandbox.js'

test('url and urls have the addresses after a dry run, a deploy, a repeated one and status', async ({apply, run}) => {
  const app = [
    service('web', {spec: {type: 'LoadBalancer'}}),
    ingress('web', 'pr.example.com', {spec: {tls: [{hosts: ['pr.example.com']}]}})
  ]
  const plan = (await apply(app, {'dry-run': true})).passes()
  expect(plan.outputs).toMatchObject({url: 'https://pr.example.com', urls: '["https://pr.example.com"]'})

  for (const {passes} of [
    await apply(app, {release: 'app'}),
    await apply(app, {release: 'app'}),
    await run({command: 'status', release: 'app'})
  ])
    expect(JSON.parse(passes().outputs.urls ?? '')).toEqual(['https://pr.example.com', `http://${LOAD_BALANCER_IP}`])
  expect((await run({command: 'delete', release: 'app'})).passes().outputs).toMatchObject({url: '', urls: '[]'})
})
