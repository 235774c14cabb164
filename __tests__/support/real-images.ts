// On a cluster with real nodes, busybox acts out the fates that the simulated kubelet only reports.
import {LOG_LINE} from '../../lab/kubelet.js'
import type {KubeObject, Mapping} from '../../src/objects/object.js'
import {at, listAt, withValue} from '../../src/objects/tree.js'

export const REAL_NODES = Boolean(process.env.LAB_KUBECONFIG)

function actor(container: Mapping, ends: boolean, hex: unknown): Mapping {
  const image = String(container.image)
  if (image.includes('missing')) return {...container, image: 'registry.k8s.io/pause:missing'}
  const log = typeof hex === 'string' ? Buffer.from(hex, 'hex').toString() : LOG_LINE
  const script = [
    `echo starting ${String(container.name)}; printf '%s\\n' "$1"`,
    /crash|fail/.test(image) && 'exit 1',
    image.includes('slow') && 'sleep 3',
    !image.includes('never') && (ends ? 'exit 0' : 'touch /tmp/ready'),
    'trap exit TERM; sleep 3600 & wait'
  ]
  return {
    ...container,
    image: 'busybox:1.37',
    // With the image that was asked for in the command, a change of it still rolls the pods.
    command: ['sh', '-c', script.filter(Boolean).join('; '), image, log],
    ...(!ends && {readinessProbe: {exec: {command: ['test', '-e', '/tmp/ready']}, periodSeconds: 1}})
  }
}

export function onRealNode(object: KubeObject): KubeObject {
  if (!REAL_NODES) return object
  const pod = object.kind === 'Pod' ? [] : ['spec', 'template']
  const annotation = (key: string) => at(object, ...pod, 'metadata', 'annotations', key)
  const restarts = (at(object, ...pod, 'spec', 'restartPolicy') ?? 'Always') === 'Always'
  return ['initContainers', 'containers'].reduce((result, list) => {
    const ends = list === 'initContainers' || !restarts
    const actors = listAt(object, ...pod, 'spec', list).map(container =>
      actor(container, ends, annotation(`lab/log.${String(container.name)}`) ?? annotation('lab/log'))
    )
    return actors.length ? withValue(result, [...pod, 'spec', list], actors) : result
  }, object)
}
