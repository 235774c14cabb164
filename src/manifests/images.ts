// The inputs `images` and `image-pull-secrets`. Both change the objects in place.
import type {ImageOverride} from '../inputs/values.js'
import type {KubeObject, Mapping} from '../objects/object.js'
import type {Problem} from '../objects/problem.js'
import {listAt} from '../objects/tree.js'
import {containersOf, podSpecsOf} from './pods.js'

/** Without tag or digest, and with Docker Hub's spellings of one repository made the same. */
function repositoryOf(image: unknown): string | undefined {
  if (typeof image !== 'string') return undefined
  return image
    .replace(/@.*/s, '')
    .replace(/:[^:/]*$/, '')
    .replace(/^((index\.)?docker\.io\/)?(library\/(?=[^/]*$))?/, '')
}

function written({key, image}: ImageOverride): string {
  return key === undefined ? image : `${key}=${image}`
}

/** Every entry is matched against the images as the manifests have them. A container's name beats its repository. */
export function setImages(objects: KubeObject[], overrides: readonly ImageOverride[]): Problem[] {
  if (!overrides.length) return []
  const containers = objects.flatMap(podSpecsOf).flatMap(({spec}) => containersOf(spec))
  const repositories = containers.map(({image}) => repositoryOf(image))
  const byRepository = new Map<Mapping, ImageOverride>()
  const byName = new Map<Mapping, ImageOverride>()
  const faults = new Set<string>()
  for (const override of overrides) {
    const repository = repositoryOf(override.key ?? override.image)
    const known = repositories.includes(repository)
    const matches = containers.filter(({name}, index) =>
      known ? repositories[index] === repository : override.key !== undefined && name === override.key
    )
    if (!matches.length) {
      const present = [...new Set(repositories.filter(Boolean))].slice(0, 10).join(', ')
      const remedy = present
        ? `use a container's name or a repository of the manifests (${present}) as KEY in KEY=IMAGE`
        : 'the manifests have none with an image, so remove it'
      faults.add(`The entry "${written(override)}" of the input images matches no container; ${remedy}.`)
    }
    const chosen = known ? byRepository : byName
    for (const container of matches) {
      const rival = chosen.get(container)
      if (rival && rival.image !== override.image)
        faults.add(
          `The entries "${written(rival)}" and "${written(override)}" of the input images match the same container; keep one, or write CONTAINER=IMAGE.`
        )
      chosen.set(container, override)
    }
  }
  for (const [container, {image}] of [...byRepository, ...byName]) container.image = image
  return [...faults].map(message => ({message}))
}

export function addPullSecrets(objects: KubeObject[], names: readonly string[]): void {
  if (!names.length) return
  for (const {spec, whole} of objects.flatMap(podSpecsOf)) {
    const present = spec.imagePullSecrets ?? []
    if (!whole || !Array.isArray(present)) continue
    const missing = [...new Set(names)].filter(
      name => !listAt(spec, 'imagePullSecrets').some(secret => secret.name === name)
    )
    spec.imagePullSecrets = [...present, ...missing.map(name => ({name}))]
  }
}
