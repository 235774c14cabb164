// `substitute` and `secrets`. They work on parsed values, so no value can change the structure of a document.
import type {Inputs} from '../inputs/table.js'
import type {Mapping} from '../objects/object.js'
import type {Problem} from '../objects/problem.js'
import {isMapping} from '../objects/tree.js'
import {setKey} from '../yaml/build.js'
import type {Budget} from '../yaml/limits.js'
import {plainScalar} from '../yaml/scalars.js'
import {type Fault, fieldName, type Step} from './fields.js'

/** Undefined stands for a secret that is not set, which has been complained of once already. */
export type Variables = ReadonlyMap<string, string | undefined>

const REFERENCE = /\$(\$?)\{([A-Za-z_]\w*)(?::(int|bool))?\}/g

export function variablesOf(inputs: Inputs, env: NodeJS.ProcessEnv, problems: Problem[]): Variables {
  const secrets = inputs.secrets.map(name => [name, (Object.hasOwn(env, name) && env[name]) || undefined] as const)
  for (const [name, value] of secrets)
    if (value === undefined)
      problems.push({
        message: `The input secrets names ${name}, which is empty or not set, as a missing GitHub secret would be; set it under the step's env.`
      })
  return new Map([...inputs.substitute, ...secrets])
}

function converted(text: string, type: string): number | bigint | boolean | undefined {
  const value = text.trim().toLowerCase()
  if (type === 'bool') return value === 'true' || value === 'false' ? value === 'true' : undefined
  // Leading zeros would make it octal.
  const number = /^[-+]?\d+$/.test(value) ? plainScalar(value.replace(/(?<=^[-+]?)0+(?=\d)/, '')) : undefined
  return typeof number === 'bigint' || Number.isSafeInteger(number) ? (number as number | bigint) : undefined
}

/** Returns a copy, or undefined where a variable could not be filled in. No fault quotes a value. */
export function substitute(object: Mapping, variables: Variables, budget: Budget, fault: Fault): Mapping | undefined {
  const path: Step[] = []
  let complete = true
  const fail = (complaint?: string): string => {
    if (complaint) fault(`${fieldName(path)} ${complaint}.`)
    complete = false
    return ''
  }

  const fill = (text: string, isKey = false): unknown => {
    if (!text.includes('${')) return text
    let typed: unknown
    const filled = text.replace(REFERENCE, (reference, escape: string, name: string, type?: string) => {
      if (escape) return reference.slice(1)
      const whole = reference === text
      if (!variables.has(name)) {
        const inImage = !isKey && path.slice(-2).includes('image')
        if (!whole && !inImage) return reference
        return fail(
          `has ${reference}, which is in neither substitute nor secrets; add it there, or write $${reference} to keep it`
        )
      }
      const value = variables.get(name)
      if (value === undefined) return fail()
      budget.spend('totalBytes', value.length)
      if (!type) return value
      if (!whole || isKey)
        return fail(`has ${reference} inside a text; only a whole value converts, so write \${${name}}`)
      typed = converted(value, type)
      const wanted = type === 'int' ? 'a whole number' : 'true or false'
      return typed === undefined ? fail(`has ${reference}, but ${name} is not ${wanted}; correct its value`) : ''
    })
    return typed ?? filled
  }

  const within = (step: Step, value: unknown): unknown => {
    path.push(step)
    const result = visit(value)
    path.pop()
    return result
  }

  const visit = (value: unknown): unknown => {
    if (typeof value === 'string') return fill(value)
    if (Array.isArray(value)) return value.map((item, index) => within(index, item))
    if (!isMapping(value)) return value
    const copy: Mapping = {}
    for (const [written, child] of Object.entries(value)) {
      const key = String(fill(written, true))
      if (complete && Object.hasOwn(copy, key))
        fail('has two keys that are the same once variables are filled in; rename one')
      setKey(copy, key, within(written, child))
    }
    return copy
  }

  const result = visit(object) as Mapping
  return complete ? result : undefined
}
