import {describe, expect, it} from 'vitest'
import {toYaml} from '../../src/yaml/dump.js'

describe('toYaml', () => {
  it('writes long lines whole, several lines as a block, and a repeated value in full', () => {
    const shared = {long: 'word '.repeat(40).trim()}
    expect(toYaml({a: shared, b: [shared], c: 'one\ntwo\n', d: undefined})).toBe(
      `a:\n  long: ${shared.long}\nb:\n- long: ${shared.long}\nc: |\n  one\n  two\n`
    )
  })

  it('writes a value of any size that a file may hold', () => {
    expect(toYaml({a: 'x'.repeat(21_000_000)})).toHaveLength(21_000_004)
  })

  it('writes a 64-bit integer exactly', () => {
    expect(toYaml({a: 9007199254740993n})).toBe('a: 9007199254740993\n')
  })

  it.each(['on', '0644', '0X1f', '1_0e3', '<<', '~', ''])('quotes the text "%s"', text => {
    expect(toYaml({[text]: text})).toBe(`"${text}": "${text}"\n`)
  })
})
