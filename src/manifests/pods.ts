// Pod templates, found by their shape, since custom resources keep them anywhere.
import type {Mapping} from '../objects/object.js'
import {isMapping, listAt} from '../objects/tree.js'

export interface PodSpec {
  spec: Mapping
  /** A whole pod's spec, and not a resource that merely lists containers and may have no other field of a pod. */
  whole: boolean
}

const CONTAINER_LISTS = ['initContainers', 'containers']

export function containersOf(spec: Mapping): Mapping[] {
  return CONTAINER_LISTS.flatMap(list => listAt(spec, list))
}

/** A policy's pattern has the same shape, with wildcards for the name and the image. */
function isContainer({name, image}: Mapping): boolean {
  const text = name ?? image
  return typeof text === 'string' && /^\w[\w.:/@-]*$/.test(text)
}

export function podSpecsOf(object: Mapping): PodSpec[] {
  const found: PodSpec[] = []
  const visit = (value: unknown, key: string, parentKey: string): void => {
    if (Array.isArray(value)) for (const item of value) visit(item, key, parentKey)
    if (!isMapping(value)) return
    const containers = value.containers || value.initContainers ? containersOf(value) : []
    if (containers.length && containers.every(isContainer)) {
      const whole = object.kind === 'Pod' || /template|pod/i.test(key) || (key === 'spec' && parentKey !== '')
      found.push({spec: value, whole})
    } else for (const child of Object.keys(value)) visit(value[child], child, key)
  }
  // A definition's schema may have a pod template as a default or an example.
  if (object.kind !== 'CustomResourceDefinition') visit(object, '', '')
  return found
}
