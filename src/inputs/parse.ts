import {messageOf, Refusal} from '../objects/problem.js'
import type {InputSpec, Inputs, InputTable} from './table.js'

/** Combinations that cannot be what was meant. Each answers with its complaint. */
const CONFLICTS: ((inputs: Inputs) => string | false)[] = [
  inputs =>
    inputs.prune && !inputs.release && 'The input prune needs release: only a release knows which objects it had.',
  inputs => inputs['expires-after'] !== undefined && !inputs.release && 'The input expires-after needs release.',
  inputs =>
    inputs.namespace === '*' && inputs.command !== 'sweep' && 'The input namespace accepts * only with command: sweep.',
  inputs =>
    inputs.command === 'apply' &&
    !hasManifests(inputs) &&
    'There is nothing to apply: set the input manifests or inline.',
  inputs =>
    (inputs.command === 'delete' || inputs.command === 'status') &&
    !hasManifests(inputs) &&
    !inputs.release &&
    `The command ${inputs.command} needs the input manifests, inline or release.`,
  inputs =>
    inputs.command === 'sweep' &&
    (hasManifests(inputs) || inputs.release !== undefined) &&
    'The command sweep deletes every expired release, so it takes no manifests, inline or release. For one release, use command: delete.',
  inputs =>
    inputs['dry-run'] === 'client' &&
    !hasManifests(inputs) &&
    'The input dry-run: client only checks manifests, and none are given. Use dry-run: true to ask the cluster.',
  inputs => {
    const names = [...inputs.substitute.map(([name]) => name), ...inputs.secrets]
    const twice = names.find((name, index) => names.indexOf(name) !== index)
    return twice !== undefined && `The inputs substitute and secrets give ${twice} twice; keep one.`
  }
]

export function hasManifests(inputs: Inputs): boolean {
  return inputs.manifests.length > 0 || inputs.inline !== undefined
}

function parseOne(spec: InputSpec, given: string | undefined): unknown {
  const text = given ?? spec.default ?? ''
  if (spec.default !== undefined && !text.trim())
    throw new Refusal(
      `is empty, as an unset secret, variable or step output would be; give it a value, or leave it out for ${spec.default}`
    )
  return spec.parse(spec.verbatim ? text : text.trim())
}

/** Reads every input once. `read` answers undefined for one that was not given. Throws all faults together. */
export function parseInputs(table: InputTable, read: (name: string) => string | undefined): Inputs {
  const faults: string[] = []
  const entries = Object.entries<InputSpec>(table).map(([name, spec]) => {
    try {
      return [name, parseOne(spec, read(name))]
    } catch (error) {
      faults.push(`The input ${name} ${messageOf(error)}.`)
      return [name]
    }
  })
  const inputs = Object.fromEntries(entries) as Inputs
  if (!faults.length) faults.push(...CONFLICTS.flatMap(conflict => conflict(inputs) || []))
  if (faults.length) throw new Refusal(faults.map(message => ({message})))
  return inputs
}
