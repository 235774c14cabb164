// What the cluster holds, read past the front, and what must be true of it whatever a run went through.
import {isDeepStrictEqual} from 'node:util'
import {expect} from 'vitest'
import type {Cluster} from '../../../lab/control-plane.js'
import type {ResultRecord} from '../../../lab/runner.js'
import {groupKindOf, type KubeObject, nameOf} from '../../../src/objects/object.js'
import {contentOf} from '../../../src/plan/content.js'
import {RBAC} from '../../support/objects.js'
import {type Step, versionOf} from './story.js'

/** By `Kind/name`. */
export type Snapshot = Map<string, KubeObject>

export const RECORD = 'ConfigMap/kube-apply.app'
const FURNITURE = /^(ServiceAccount\/default|ConfigMap\/kube-root-ca\.crt)$/
const KINDS = {
  v1: ['ConfigMap', 'Secret', 'Service', 'ServiceAccount', 'PersistentVolumeClaim'],
  'apps/v1': ['Deployment'],
  'batch/v1': ['Job'],
  [RBAC]: ['Role', 'RoleBinding']
}

export const pathOf = ({apiVersion, kind}: {apiVersion: string; kind: string}, ns: string) =>
  `/${apiVersion === 'v1' ? 'api' : 'apis'}/${apiVersion}/namespaces/${ns}/${kind.toLowerCase()}s`

export async function snapshot({api}: Cluster, ns: string): Promise<Snapshot> {
  const types = Object.entries(KINDS).flatMap(([apiVersion, kinds]) => kinds.map(kind => ({apiVersion, kind})))
  const lists = types.map(async type =>
    (await api<{items: KubeObject[]}>('GET', pathOf(type, ns))).items.map(item => ({...item, ...type}))
  )
  const objects = (await Promise.all(lists)).flat()
  return new Map(objects.filter(live => !FURNITURE.test(nameOf(live))).map(live => [nameOf(live), live]))
}

/** Without what controllers go on writing to a claim. */
function content(live: KubeObject | undefined) {
  if (live?.kind === 'PersistentVolumeClaim') return {version: versionOf(live), labels: live.metadata.labels}
  return live && {...contentOf(live), going: Boolean(live.metadata.deletionTimestamp)}
}

function agrees(record: ResultRecord | undefined, before?: KubeObject, after?: KubeObject, wanted?: string): boolean {
  const isSame = isDeepStrictEqual(content(before), content(after))
  const isSameObject = before?.metadata.uid === after?.metadata.uid
  const isWanted = versionOf(after) === wanted
  // An action that a failed rollback leaves in place says only what the run did first.
  if (record?.message.includes('the rollback failed')) return true
  switch (record?.action) {
    case 'created':
      return !before && isWanted
    case 'configured':
      return isSameObject && !isSame && isWanted
    case 'recreated':
      return Boolean(before) && !isSameObject && isWanted
    case 'pruned':
    case 'deleted':
      return Boolean(before) && !after
    case 'rolled-back':
      return isSame
    case 'failed':
      return isSame || /is being deleted|was deleted/.test(record.message)
    case 'unknown':
      return true
    default:
      return isSame && isSameObject
  }
}

export function expectTrueRecords(
  results: ResultRecord[],
  {objects}: Pick<Step, 'objects'>,
  before: Snapshot,
  after: Snapshot
) {
  const records = new Map(results.map(record => [`${record.kind}/${record.name}`, record]))
  const wanted = new Map(objects.map(object => [nameOf(object), versionOf(object)]))
  // What a killed run had begun to delete goes by itself.
  const untrue = [...new Set([...records.keys(), ...before.keys(), ...after.keys()])]
    .filter(id => id !== RECORD && !before.get(id)?.metadata.deletionTimestamp)
    .filter(id => !agrees(records.get(id), before.get(id), after.get(id), wanted.get(id)))
    .map(id => ({record: records.get(id) ?? id, before: content(before.get(id)), after: content(after.get(id))}))
  expect(untrue, 'records that the cluster contradicts').toEqual([])
}

export const isProtected = (id: string) => ['PersistentVolumeClaim/data', 'ConfigMap/marked'].includes(id)

/** This holds after a kill too, which leaves no records. */
export function expectNothingLost(foreign: Snapshot, before: Snapshot, after: Snapshot) {
  for (const [id, live] of foreign) expect(after.get(id), `the foreign ${id}`).toEqual(live)
  for (const id of [...before.keys()].filter(isProtected)) {
    const {uid, deletionTimestamp} = after.get(id)?.metadata ?? {}
    expect({uid, deletionTimestamp}, id).toEqual({uid: before.get(id)?.metadata.uid})
  }
  const kinds = after.get(RECORD)?.metadata.annotations?.['applyset.kubernetes.io/contains-group-kinds']?.split(',')
  const untracked = [...after].filter(
    ([id, live]) => id !== RECORD && !foreign.has(id) && !kinds?.includes(groupKindOf(live))
  )
  expect(
    untracked.map(([id]) => id),
    'objects that the record does not lead to'
  ).toEqual([])
}
