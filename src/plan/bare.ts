// The server records an author only along with a field. An object with nothing but a name, such as most
// ServiceAccounts, would never be ours to delete. So we own its empty `generateName`, which changes nothing.
import {type KubeObject, withMetadata} from '../objects/object.js'
import {withValue} from '../objects/tree.js'
import {only} from './fields.js'

const TRACE = ['metadata', 'generateName']

function isEmpty(value: unknown): boolean {
  return value === undefined || (typeof value === 'object' && !Object.keys(value ?? {}).length)
}

export function withTrace(object: KubeObject): KubeObject {
  const {apiVersion: _version, kind: _kind, metadata, ...fields} = object
  const {name: _name, namespace: _namespace, ...more} = metadata
  return Object.values({...fields, ...more}).every(isEmpty) ? withValue(object, TRACE, '') : object
}

export function withoutTrace(object: KubeObject): KubeObject {
  return object.metadata.generateName === '' ? withValue(object, TRACE, undefined) : object
}

/** For a POST, which unlike an apply records no field that is empty. */
export function withTraceOwnedBy(manager: string, object: KubeObject): KubeObject {
  if (withoutTrace(object) === object) return object
  const {apiVersion} = object
  return withMetadata(object, {
    managedFields: [{manager, operation: 'Apply', apiVersion, fieldsType: 'FieldsV1', fieldsV1: only(TRACE)}]
  })
}
