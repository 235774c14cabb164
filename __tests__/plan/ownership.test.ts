import fc from 'fast-check'
import {describe, expect, test} from 'vitest'
import {LAST_APPLIED} from '../../src/objects/object.js'
import {withoutTrace, withTrace} from '../../src/plan/bare.js'
import {includes, only, pathsIn, takenFrom, union, without} from '../../src/plan/fields.js'
import {pastOf} from '../../src/plan/past.js'
import {project} from '../../src/plan/project.js'
import {trackingOf} from '../../src/plan/trackers.js'
import {annotated, configMap, merge, object} from '../support/objects.js'

const entry = (manager, operation, paths = [['data', manager]], more = {}) => ({
  manager,
  operation,
  apiVersion: 'v1',
  fieldsV1: union(paths.map(only)),
  ...more
})
const writtenBy = (...managedFields) => configMap('settings', {}, {metadata: {managedFields}})

test('a set of fields has each path that was put in, until it is taken out', () => {
  const path = fc.array(fc.constantFrom('a', 'b', 'c'), {minLength: 3, maxLength: 3})
  const property = fc.property(fc.array(path), path, (paths, gone) => {
    const left = without(union(paths.map(only)), gone)
    const expected = paths.filter(other => other.join() !== gone.join()).map(other => `.${other.join('.')}`)
    expect(new Set(pathsIn(left))).toEqual(new Set(expected))
    expect(includes(left, gone)).toBe(false)
  })
  fc.assert(property, {seed: 1})
})

test('a field is taken only if it passes to us: not if it is shared or removed', () => {
  const [taken, shared, removed] = ['taken', 'shared', 'removed'].map(key => ['data', key])
  const after = writtenBy(entry('us', 'Apply', [taken, shared]), entry('them', 'Update', [shared]))
  expect(takenFrom([entry('them', 'Update', [taken, shared, removed])], 'us', after)).toEqual([
    {manager: 'them', fields: ['.data.taken']}
  ])
})

describe('a past', () => {
  test.for([
    [true, entry('kubectl-client-side-apply', 'Update')],
    [true, entry('kubectl', 'Apply')],
    [true, entry('us', 'Update')],
    [true, entry('pipeline', 'Update', [['metadata', 'annotations', LAST_APPLIED]])],
    [false, entry('us', 'Apply')],
    [false, entry('kubectl', 'Update')],
    [false, entry('kubectl-edit', 'Update')],
    [false, entry('helm', 'Apply')],
    [false, entry('kubectl', 'Apply', undefined, {subresource: 'status'})],
    [false, entry('before-first-apply', 'Update', [['metadata', 'annotations', LAST_APPLIED]])]
  ])('is %s of %j', ([exists, author]) => {
    expect(pastOf(writtenBy(author), configMap('settings'), 'us').exists).toBe(exists)
  })

  test('has a pull policy only where the last manifest had it', () => {
    const policy = only(['imagePullPolicy'])
    const containers = {'k:{"name":"chosen"}': policy, 'k:{"name":"default"}': policy}
    const applied = {containers: [{name: 'chosen', imagePullPolicy: 'Always'}, {name: 'default'}]}
    const live = merge(
      writtenBy({...entry('kubectl-client-side-apply', 'Update'), fieldsV1: {'f:containers': containers}}),
      annotated({[LAST_APPLIED]: JSON.stringify(applied)})
    )
    expect(pathsIn(pastOf(live, live, 'us').mine).filter(path => path.endsWith('Policy'))).toEqual([
      '.containers[name=chosen].imagePullPolicy'
    ])
  })
})

describe('a projection', () => {
  test('has the manifest, and of the rest what was not ours alone', () => {
    const keys = fc.subarray(['a', 'b', 'c', 'd'], {minLength: 1})
    const mapping = (names, value) => Object.fromEntries(names.map(name => [name, value]))
    const set = names => union(names.map(name => only([name])))
    const property = fc.property(keys, keys, keys, keys, (live, desired, mine, others) => {
      const staying = live.filter(key => !mine.includes(key) || others.includes(key))
      expect(project(mapping(live, 'old'), mapping(desired, 'new'), set(mine), set(others))).toEqual({
        ...mapping(staying, 'old'),
        ...mapping(desired, 'new')
      })
    })
    fc.assert(property, {seed: 1})
  })

  test('replaces a mapping that is owned whole', () => {
    expect(project({selector: {a: '1'}}, {selector: {b: '2'}}, only(['selector']))).toEqual({selector: {b: '2'}})
  })

  test('keeps a list item that admission added, and matches it by name', () => {
    const mine = {'k:{"name":"app"}': {'.': {}}}
    const live = [{name: 'proxy', image: 'p'}, {name: 'app'}]
    expect(project(live, [{name: 'app'}], mine)).toEqual(live)
    expect(project(live, [{name: 'proxy', args: []}], mine)).toEqual([{name: 'proxy', image: 'p', args: []}])
  })
})

describe('an owner', () => {
  const labelled = labels => ({metadata: {labels}})
  const helm = annotated({'meta.helm.sh/release-name': 'shop'})
  const instance = labelled({'app.kubernetes.io/instance': 'shop'})
  const ownerOf = (marks, author, manifest = {}) =>
    trackingOf(merge(writtenBy(entry(author, 'Apply')), marks), configMap('settings', {}, manifest), 'us').owner

  test.for([
    ['the Helm release shop', helm, 'helm'],
    ['the Flux HelmRelease shop', merge(helm, labelled({'helm.toolkit.fluxcd.io/name': 'shop'})), 'helm-controller'],
    ['the Argo CD application shop', annotated({'argocd.argoproj.io/tracking-id': 'shop:/ConfigMap:a/b'}), 'x'],
    ['the Argo CD application shop', instance, 'argocd-controller'],
    ['the ApplySet other', labelled({'applyset.kubernetes.io/part-of': 'other'}), 'kubectl'],
    [undefined, instance, 'kubectl'],
    [undefined, labelled({'app.kubernetes.io/managed-by': 'Helm'}), 'kubectl']
  ])('is %s for %j by %s', ([owner, marks, author]) => expect(ownerOf(marks, author)).toBe(owner))

  test('is nobody for a mark in our manifest, but only once we have applied it', () => {
    expect([ownerOf(helm, 'us', helm), ownerOf(helm, 'helm', helm)]).toEqual([undefined, 'the Helm release shop'])
  })
})

test('only an object without any field is given one to own', () => {
  const bare = object('v1', 'ServiceAccount', 'robot', {secrets: []})
  expect(withTrace(bare).metadata.generateName).toBe('')
  expect(withoutTrace(withTrace(bare))).toEqual(bare)
  for (const extra of [{automountServiceAccountToken: false}, annotated({a: ''}), {metadata: {generateName: 'r'}}])
    expect(withoutTrace(withTrace(merge(bare, extra)))).toEqual(withTrace(merge(bare, extra)))
})
