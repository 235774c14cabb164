// A pod's phase and conditions follow from its containers, as in the kubelet's pkg/kubelet/status/generate.go.
import type {ContainerStatus, Pod, PodCondition, PodStatus} from 'kubernetes-types/core/v1.js'
import {isSidecar, now} from './fates.js'

function phaseOf(pod: Pod, steps: ContainerStatus[], containers: ContainerStatus[]): string {
  const failed = ({state}: ContainerStatus): boolean => Boolean(state?.terminated?.exitCode)
  const final = pod.spec?.restartPolicy === 'Never'
  if (final && steps.some(failed)) return 'Failed'
  if (containers.some(({state, lastState}) => state?.waiting && !lastState?.terminated)) return 'Pending'
  if (!containers.every(({state}) => state?.terminated)) return 'Running'
  if (!containers.some(failed)) return 'Succeeded'
  return final ? 'Failed' : 'Running'
}

function allReady(statuses: ContainerStatus[], reason: string, adjective: string): Omit<PodCondition, 'type'> {
  const names = statuses.filter(({ready}) => !ready).map(({name}) => name)
  const message = `containers with ${adjective} status: [${names.join(' ')}]`
  return names.length ? {status: 'False', reason, message} : {status: 'True'}
}

export function podStatus(pod: Pod, inits: ContainerStatus[], containers: ContainerStatus[]): PodStatus {
  const sidecars = inits.filter(({name}) => pod.spec?.initContainers?.some(c => c.name === name && isSidecar(c)))
  const steps = inits.filter(status => !sidecars.includes(status))
  const phase = phaseOf(pod, steps, containers)
  const ending = {Succeeded: 'PodCompleted', Failed: 'PodFailed'}[phase]
  const ready = ending
    ? {status: 'False', reason: ending}
    : allReady([...sidecars, ...containers], 'ContainersNotReady', 'unready')
  const conditions = [
    {type: 'Initialized', ...allReady(steps, 'ContainersNotInitialized', 'incomplete')},
    {type: 'Ready', ...ready},
    {type: 'ContainersReady', ...ready},
    {type: 'PodScheduled', status: 'True'}
  ]
  return {
    phase,
    startTime: pod.metadata?.creationTimestamp,
    conditions: conditions.map(condition => ({...condition, lastTransitionTime: now()})),
    initContainerStatuses: inits,
    containerStatuses: containers
  }
}
