import {describe, expect} from 'vitest'
import {MERGE_PATCH} from '../../../lab/connection.js'
import type {Cluster} from '../../../lab/control-plane.js'
import {at} from '../../../src/objects/tree.js'
import * as o from '../../support/objects.js'
import {test} from '../../support/sandbox.js'
import {autoscaler, DECLARATIVE, NO_WAIT, settle} from './deploys.js'

const web = (replicas?: number, tag = '1') => o.deployment('web', {args: [tag]}, {spec: {replicas}})

/** As the autoscaler does it. The lab has no metrics, so the real one stays within its bounds and does nothing. */
const scale = ({api}: Cluster, ns: string, replicas: number) =>
  api(
    'PATCH',
    `/apis/apps/v1/namespaces/${ns}/deployments/web/scale?fieldManager=kube-controller-manager`,
    {spec: {replicas}},
    MERGE_PATCH
  )

describe.for(DECLARATIVE)('%s', strategy => {
  const inputs = {strategy, 'force-conflicts': false, ...NO_WAIT}

  test('leaves replicas to an autoscaler, whatever the manifest says', async ({apply, cluster, get, ns}) => {
    ;(await apply([web(2), autoscaler('web', 1)], inputs)).passes()
    await scale(cluster, ns, 3)
    for (const replicas of [2, 3, undefined])
      (await apply([web(replicas)], inputs)).passes({'Deployment/web': 'unchanged'})
    ;(await settle(apply, [web(3, '2')], inputs)).passes({'Deployment/web': 'configured'})
    expect(at(await get('deployment/web'), 'spec', 'replicas')).toBe(3)
  })

  test('keeps replicas that leave the manifest, and a scaling in mid-deploy', async ({
    apply,
    cluster,
    front,
    get,
    ns
  }) => {
    ;(await apply([web(2), autoscaler('web', 1)], inputs)).passes()
    front.fault = async ({write, path}) => {
      if (write && path.includes('/configmaps')) await scale(cluster, ns, 3)
    }
    ;(await apply([o.configMap('first'), web(undefined, '2')], inputs)).passes({'Deployment/web': 'configured'})
    expect(at(await get('deployment/web'), 'spec', 'replicas')).toBe(3)
  })
})

test('replicas that leave the manifest stay, though the autoscaler has never scaled', async ({apply, get}) => {
  ;(await apply([web(2)], NO_WAIT)).passes()
  await settle(apply, [web(undefined, '2'), autoscaler('web', 1)])
  expect(at(await get('deployment/web'), 'spec', 'replicas')).toBe(2)
})

test('without an autoscaler, the manifest undoes a scaling by hand', async ({apply, get, kubectl}) => {
  ;(await apply([web(1)], NO_WAIT)).passes()
  await kubectl('scale deployment web --replicas 0')
  ;(await apply([web(1)], NO_WAIT)).passes({'Deployment/web': 'configured'})
  expect(at(await get('deployment/web'), 'spec', 'replicas')).toBe(1)
})

test('an autoscaler counts unless this run prunes it', async ({apply, cluster, get, ns}) => {
  const inputs = {release: 'shop', prune: true, ...NO_WAIT}
  const keep = (value: string) => o.merge(autoscaler('web', 1), o.annotated({'kube-apply/keep': value}))
  const replicasAfter = async (app: object[], given = inputs) => {
    ;(await apply(app, given)).passes()
    return at(await get('deployment/web'), 'spec', 'replicas')
  }
  await replicasAfter([web(1), keep('true')])
  await scale(cluster, ns, 2)
  const part = o.object('autoscaling/v2', 'HorizontalPodAutoscaler', 'web', {spec: {maxReplicas: 8}})
  const patch = o.merge(part, o.annotated({'kube-apply/strategy': 'patch'}))
  expect(await replicasAfter([web(1), patch], {...inputs, prune: false})).toBe(2)
  expect(await replicasAfter([web(1)])).toBe(2)
  await replicasAfter([web(1), keep('false')])
  expect(await replicasAfter([web(1)])).toBe(1)
})

test('an identity that may not list autoscalers goes by who scaled last', async ({apply, cluster, front, get, ns}) => {
  ;(await apply([web(1)], NO_WAIT)).passes()
  await scale(cluster, ns, 2)
  front.fault = ({path}) => path.includes('horizontalpodautoscalers') && {code: 403, reason: 'Forbidden'}
  ;(await apply([web(1, '2')], NO_WAIT)).passes({'Deployment/web': 'configured'})
  expect(at(await get('deployment/web'), 'spec', 'replicas')).toBe(2)
})
