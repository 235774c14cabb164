import {describe, expect, it} from 'vitest'
import {placeManifests} from '../../src/manifests/place.js'
import {configMap, object} from './workspace.js'

const within = (namespace, name = 'a', rest = {}) => configMap(name, {metadata: {namespace}, ...rest})

function place(objects, where = {}) {
  const given = objects.map((item, index) => ({object: item, source: {file: 'a.yaml', line: index + 1}}))
  const {manifests, moved} = placeManifests(given, {
    namespace: undefined,
    fallback: 'default',
    isNamespaced: () => undefined,
    ...where
  })
  const placed = manifests.map(manifest => manifest.object)
  return {objects: placed, moved, namespaces: placed.map(({metadata}) => metadata.namespace)}
}

describe('placeManifests', () => {
  it("uses the manifest's namespace, else the context's", () => {
    expect(place([within('shop'), within('kube-system'), configMap('a')])).toMatchObject({
      namespaces: ['shop', 'kube-system', 'default'],
      moved: false
    })
  })

  it('does not count it as a move when no other namespace is spelled out', () => {
    expect(place([within('kube-system'), configMap('b')], {namespace: 'kube-system'})).toMatchObject({
      namespaces: ['kube-system', 'kube-system'],
      moved: false
    })
  })

  it('moves objects, their Namespace and the subjects that pointed at it, and leaves its arguments alone', () => {
    const app = namespace => [
      within(namespace),
      object('v1', 'Namespace', namespace, {metadata: {labels: {'kubernetes.io/metadata.name': namespace}}}),
      object('v1', 'Namespace', 'other'),
      object('rbac.authorization.k8s.io/v1', 'ClusterRoleBinding', 'b', {
        subjects: [
          {kind: 'ServiceAccount', name: 'a', namespace},
          {kind: 'ServiceAccount', name: 'a', namespace: 'monitoring'}
        ]
      })
    ]
    const given = app('shop')
    expect(place(given, {namespace: 'pr-7'})).toMatchObject({objects: app('pr-7'), moved: true})
    expect(given).toEqual(app('shop'))
  })

  it.each([
    [[within('shop'), within('cache')], /shop \(a.yaml:1\), cache \(a.yaml:2\)/],
    [[within('kube-system')], /kube-system \(a.yaml:1\).*own namespaces/]
  ])('refuses an ambiguous move', (objects, expected) => {
    expect(() => place(objects, {namespace: 'pr-7'})).toThrow(expected)
  })

  it('takes no notice of the namespace of local configuration', () => {
    const local = configMap('b', {
      metadata: {namespace: 'other', annotations: {'config.kubernetes.io/local-config': 'true'}}
    })
    expect(place([local, configMap('b')], {namespace: 'pr-7'})).toMatchObject({objects: {length: 2}, moved: false})
  })

  it('knows cluster-scoped kinds from the cluster, the definitions at hand, or by heart', () => {
    const metadata = {namespace: 'kube-system'}
    const objects = [
      object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'd', {
        metadata,
        spec: {scope: 'Cluster', group: 'example.com', names: {kind: 'Defined'}}
      }),
      object('example.com/v1', 'Defined', 'a', {metadata}),
      object('example.com/v1', 'Served', 'a', {metadata}),
      object('example.com/v1', 'Namespace', 'a')
    ]
    const isNamespaced = ({kind}) => (kind === 'Served' ? false : undefined)
    expect(place(objects, {namespace: 'pr-7', isNamespaced})).toMatchObject({
      namespaces: [undefined, undefined, undefined, 'pr-7'],
      moved: false
    })
  })

  it('counts an object that is given twice once, whatever the order of its keys', () => {
    const objects = [
      configMap('a', {data: {x: '1', y: '2'}}),
      configMap('b'),
      within('default', 'a', {data: {y: '2', x: '1'}})
    ]
    expect(place(objects).objects.map(({metadata}) => metadata.name)).toEqual(['a', 'b'])
  })

  it('refuses two that differ, and names both', () => {
    expect(() => place([within('shop'), configMap('a', {data: {}})], {namespace: 'pr-7'})).toThrow(
      /ConfigMap\/a is given twice, in a.yaml:1 and a.yaml:2/
    )
  })
})
