import {describe, expect, it} from 'vitest'
import {deployment, object, objectsOf, problemsOf, stream} from './workspace.js'

const pod = {
  initContainers: [{name: 'migrate', image: 'localhost:5000/shop@sha256:abc'}],
  containers: [
    {name: 'app', image: 'localhost:5000/shop:1'},
    {name: 'proxy', image: 'nginx'}
  ]
}
const inline = stream(deployment('web', pod))

describe('images', () => {
  it.each([
    ['localhost:5000/shop:2', ['localhost:5000/shop:2', 'localhost:5000/shop:2', 'nginx']],
    ['docker.io/library/nginx:2', [pod.initContainers[0].image, 'localhost:5000/shop:1', 'docker.io/library/nginx:2']],
    ['localhost:5000/shop:any=nginx:1\nnginx=caddy', ['nginx:1', 'nginx:1', 'caddy']],
    ['migrate=tools\nlocalhost:5000/shop:2', ['tools', 'localhost:5000/shop:2', 'nginx']]
  ])('follow %j', async (images, expected) => {
    const [{spec}] = await objectsOf({inline, images})
    expect(
      Object.values(spec.template.spec)
        .flat()
        .map(({image}) => image)
    ).toEqual(expected)
  })

  it.each([
    ['shpo:2', /"shpo:2" .* matches no container.*localhost:5000\/shop, nginx/],
    ['app:2', /matches no container/],
    ['nginx:1\nnginx:2', /match the same container/]
  ])('refuse %j', async (images, expected) => {
    expect(await problemsOf({inline, images})).toEqual([expect.stringMatching(expected)])
  })
})

describe('a pod template', () => {
  const before = {containers: [{name: 'a', image: 'app:1'}], imagePullSecrets: [{name: 'old'}]}
  const after = {containers: [{name: 'a', image: 'app:2'}], imagePullSecrets: [{name: 'old'}, {name: 'new'}]}
  const given = {images: 'app:2', 'image-pull-secrets': 'old\nnew\nnew'}

  it.each([
    ['v1', 'Pod', spec => spec],
    ['batch/v1', 'CronJob', spec => ({jobTemplate: {spec: {template: {spec}}}})],
    ['example.com/v1', 'Cluster', spec => ({groups: [{template: {spec}}, {podSpec: spec}]})]
  ])('is found in a %s %s', async (apiVersion, kind, wrap) => {
    const [{spec}] = await objectsOf({inline: stream(object(apiVersion, kind, 'a', {spec: wrap(before)})), ...given})
    expect(spec).toEqual(wrap(after))
  })

  it("is not seen in a definition's schema or a policy's pattern", async () => {
    const others = [
      object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'a', {spec: {default: {template: {spec: before}}}}),
      object('example.com/v1', 'Policy', 'a', {spec: {pattern: {spec: {containers: [{name: '*', image: 'app:*'}]}}}})
    ]
    expect(await objectsOf({inline: stream(...others, deployment('web', before)), ...given})).toEqual([
      ...others,
      deployment('web', after)
    ])
  })

  it('is not assumed of a resource that only lists containers, which gets images and no pull secrets', async () => {
    const [{spec}] = await objectsOf({
      inline: stream(object('example.com/v1', 'Sidecars', 'a', {spec: {containers: before.containers}})),
      ...given
    })
    expect(spec).toEqual({containers: after.containers})
  })
})
