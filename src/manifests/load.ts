import type {Inputs} from '../inputs/table.js'
import {isLocalConfig} from '../objects/directives.js'
import {type Problem, Refusal} from '../objects/problem.js'
import {decodeText} from '../yaml/decode.js'
import {Budget, LIMITS, OverLimit} from '../yaml/limits.js'
import {placed, readDocuments} from '../yaml/parse.js'
import {addPullSecrets, setImages} from './images.js'
import type {Manifest} from './manifest.js'
import {type Preparation, prepare} from './prepare.js'
import {type Content, readContents, type Surroundings} from './read.js'
import {causeOfSyntaxError, mentionsHelm} from './unrendered.js'
import {isUrl, secretsInUrl} from '../web/url.js'
import {variablesOf} from './variables.js'

function* manifestsOf({file, bytes, built}: Content, how: Omit<Preparation, 'mentionsHelm'>): Generator<Manifest> {
  if (bytes instanceof Refusal) throw bytes
  const text = decodeText(bytes)
  const preparation = {...how, mentionsHelm: mentionsHelm(text)}
  for (const read of readDocuments(text, file, how.budget)) {
    if (!('value' in read)) {
      const {passage, source} = read
      const line = passage.text.split('\n', (source?.line ?? 0) - passage.firstLine + 1).at(-1) ?? ''
      how.report({message: causeOfSyntaxError(passage.text, line) ?? read.message, source: built ? {file} : source})
    } else if (built) yield* prepare(read.value, {file}, preparation)
    else yield* prepare(read.value, {file, line: read.line}, preparation, read.itemLines)
  }
}

async function readManifests(inputs: Inputs, from: Surroundings, problems: Problem[]): Promise<Manifest[]> {
  const variables = variablesOf(inputs, from.env, problems)
  for (const secret of inputs.secrets.flatMap(name => variables.get(name) ?? [])) from.onSecret(secret)
  for (const secret of inputs.manifests.filter(isUrl).flatMap(secretsInUrl)) from.onSecret(secret)

  const budget = new Budget()
  const report = (problem: Problem): void => {
    if (problems.push(problem) >= LIMITS.problems)
      throw new OverLimit(`Reading stopped after ${LIMITS.problems} problems; mend these first.`)
  }
  const manifests: Manifest[] = []
  for (const content of await readContents(inputs, from, budget, problems)) {
    try {
      for (const manifest of manifestsOf(content, {strategy: inputs.strategy, variables, budget, report}))
        manifests.push(manifest)
    } catch (error) {
      placed(error, {file: content.file})
      if (!(error instanceof Refusal) || error instanceof OverLimit) throw error
      problems.push(...error.problems)
    }
  }
  return manifests
}

/** The objects of `manifests` and `inline`, in order, checked and changed as the inputs ask. Throws all problems together. */
export async function loadManifests(inputs: Inputs, from: Surroundings): Promise<Manifest[]> {
  const problems: Problem[] = []
  const manifests = await readManifests(inputs, from, problems).catch((error: unknown) => {
    throw error instanceof Refusal ? new Refusal([...problems, ...error.problems]) : error
  })
  // With a file unread, it cannot be said that there are no objects, or that no container matches.
  if (problems.length) throw new Refusal(problems)
  if (!manifests.length)
    throw new Refusal(
      'The manifests hold no objects; check that the step that makes them wrote any, and that the exclusions leave some.'
    )
  const objects = manifests.map(({object}) => object).filter(object => !isLocalConfig(object))
  const unmatched = setImages(objects, inputs.images)
  if (unmatched.length) throw new Refusal(unmatched)
  addPullSecrets(objects, inputs['image-pull-secrets'])
  return manifests
}
