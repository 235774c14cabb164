import fc from 'fast-check'
import {expect, it} from 'vitest'
import {type FieldSet, LAST_APPLIED, type Mapping} from '../../src/objects/object.js'
import {isMapping} from '../../src/objects/tree.js'
import {otherAuthorOf, ownersAfterUndo, undoOf} from '../../src/plan/undo.js'
import {annotated, object} from '../support/objects.js'

const thing = (extra: Mapping) => object('v1', 'Thing', 'a', extra)
const undo = (before: Mapping, written: Mapping, now: Mapping) =>
  undoOf({before: thing(before), written: thing(written), now: thing(now)})

/** RFC 7386, as the server does it. */
function patched(target: unknown, patch: unknown): unknown {
  if (!isMapping(patch)) return patch
  const base = isMapping(target) ? target : {}
  const changes = Object.entries(patch).map(([key, value]) => [key, patched(base[key], value)])
  return Object.fromEntries(
    Object.entries({...base, ...Object.fromEntries(changes)}).filter(([, value]) => value !== null)
  )
}

it('restores any content, and leaves a field that somebody added', () => {
  const mappingOf = (value: fc.Arbitrary<unknown>) =>
    fc.dictionary(fc.constantFrom('a', 'b', 'c'), value, {noNullPrototype: true})
  const leaf = fc.oneof(fc.nat(2), fc.array(fc.nat(1), {maxLength: 2}))
  const spec = mappingOf(fc.oneof(leaf, mappingOf(leaf)))
  const holds = (before: Mapping, written: Mapping) => {
    const now = {spec: {...written, theirs: 1}}
    const {patch, contested} = undo({spec: before}, {spec: written}, now)
    expect(contested).toEqual([])
    expect(patched(now, patch)).toEqual({spec: {...before, theirs: 1}})
  }
  fc.assert(fc.property(spec, spec, holds), {seed: 1, numRuns: 500})
})

it.each([
  ['changed again', {key: 3}, ['.data.key']],
  ['removed', {}, ['.data.key']],
  ['already put back', {key: 1}, []]
])('knows whether a field that was %s is contested', (_, data, contested) => {
  expect(undo({data: {key: 1}}, {data: {key: 2}}, {data}).contested).toEqual(contested)
})

it('takes back annotations, kubectl’s too, and leaves the controller’s', () => {
  const written = annotated({[LAST_APPLIED]: '{}', note: 'x', 'deployment.kubernetes.io/revision': '2'})
  expect(undo({}, written, written).patch).toEqual(annotated({[LAST_APPLIED]: null, note: null} as never))
})

const entry = (manager: string, fieldsV1: FieldSet = {'f:spec': {}}, time = 'then') => ({
  manager,
  operation: 'Update',
  fieldsV1,
  time
})
const ownedBy = (...managedFields: Mapping[]) => thing({metadata: {managedFields}})

it('gives fields back to their owners, and keeps those who came since', () => {
  const [ours, theirs] = [entry('us', {'f:old': {}}), entry('displaced')]
  const history = {
    before: ownedBy(ours, theirs),
    written: ownedBy(entry('us')),
    now: ownedBy(entry('us'), entry('newcomer'))
  }
  expect(ownersAfterUndo(history, ['us'])).toEqual([ours, theirs, entry('newcomer')])
})

it.each([
  ['an operator’s finalizer', [entry('us'), entry('operator', {'f:metadata': {'f:finalizers': {}}})], undefined],
  ['an injected certificate', [entry('us'), entry('injector', {'f:spec': {'f:caBundle': {}}})], undefined],
  ['a label by hand', [entry('us'), entry('kubectl-label', {'f:metadata': {'f:labels': {}}})], 'kubectl-label'],
  ['another tool’s field', [entry('us'), entry('tool')], 'tool'],
  ['a later write under our name', [entry('us', undefined, 'later')], 'another run of us']
])('finds who else is behind %s', (_, entries, author) => {
  expect(otherAuthorOf({written: ownedBy(entry('us')), now: ownedBy(...entries)}, 'us')).toBe(author)
})
