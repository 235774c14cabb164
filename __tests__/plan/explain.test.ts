import fc from 'fast-check'
import {expect, test} from 'vitest'
import {ApiError} from '../../src/cluster/errors.js'
import {explain} from '../../src/plan/explain.js'

const invalid = value =>
  new ApiError(422, `Job.batch "a" is invalid: spec.template: Invalid value: ${value}: field is immutable`)
const SHORTENED = 'Job.batch "a" is invalid: spec.template: Invalid value: …: field is immutable'

test('a short value stays in the message, unless it is part of a Secret', () => {
  expect(explain(invalid('"Never"'))).toContain('Invalid value: "Never": field')
  expect(explain(invalid('"Never"'), true)).toBe(SHORTENED)
})

test('a dump in Go syntax goes whole', () => {
  const dump = `core.PodTemplateSpec{Labels:map[string]string{"a":"}"}, Containers:[]core.Container{${'x'.repeat(200)}}}`
  expect(explain(invalid(dump))).toBe(SHORTENED)
})

test('any JSON dump goes whole, whatever brackets and quotes its texts hold', () => {
  const text = fc.string({unit: fc.constantFrom(...'{}[]"\\: a')})
  const property = fc.property(fc.dictionary(text, fc.oneof(text, fc.array(fc.dictionary(text, text)))), value => {
    expect(explain(invalid(JSON.stringify(value)), true)).toBe(SHORTENED)
  })
  fc.assert(property, {seed: 1, numRuns: 500})
})

test('a denial without a reason, as Kubernetes 1.29 gives an apply that may not create, names that right', () => {
  expect(explain(new ApiError(403, 'services "shop" is forbidden: '))).toMatch(/cannot create it\. Grant this/)
})
