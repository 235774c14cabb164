// Differential tests: the real kubectl reads the same bytes, which needs no cluster.
import {execFileSync} from 'node:child_process'
import os from 'node:os'
import fc from 'fast-check'
import {describe, expect, it} from 'vitest'
import {parseJson} from '../../src/objects/json.js'
import {decodeText} from '../../src/yaml/decode.js'
import {toYaml} from '../../src/yaml/dump.js'
import {parseDocuments} from '../../src/yaml/parse.js'

const HEAD = 'apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w}\n'

function theirs(input) {
  const env = {...process.env, KUBECONFIG: os.devNull, KUBERC: 'off'}
  const output = execFileSync('kubectl', ['label', '--local', '-f', '-', 'absent-', '-o', 'json'], {
    input,
    env,
    maxBuffer: 2 ** 26,
    stdio: 'pipe'
  })
  return output
    .toString()
    .split(/^(?=\{)/m)
    .map(json => parseJson(json))
}

const ours = bytes => parseDocuments(decodeText(Buffer.from(bytes)), 'a.yaml').map(({value}) => value)

/** Past 2^63 kubectl rounds an integer as the server would, and either side may print a large one as a fraction. */
function comparable({spec}) {
  const number = value =>
    typeof value === 'bigint' && value < 2n ** 63n && value >= -(2n ** 63n) ? value : Number(value)
  const exact = value => (typeof value === 'bigint' || typeof value === 'number' ? `number ${number(value)}` : value)
  return JSON.parse(JSON.stringify({spec}, (_, value) => exact(value))).spec
}

function expectSame(bodies) {
  const text = bodies.map(body => `${HEAD}${body}\n`).join('---\n')
  const labelled = objects => objects.map((object, index) => [bodies[index], comparable(object)])
  expect(labelled(ours(text))).toEqual(labelled(theirs(text)))
  expect(ours(text)).toHaveLength(bodies.length)
}

const joined = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), {minLength: 1, maxLength}).map(parts => parts.join(''))
const numeric = joined([...'0011789__..+-eExXob:f', '0x', '0o', '0b', '123456789'], 6)
const SCALARS = [
  ...'y Y yes Yes YES yEs n N no No NO on On ON oN off Off OFF true True TRUE tRUE false False FALSE nULL = .iNf -.nan'.split(
    ' '
  ),
  ...'0644 0o644 0O7 08 0x1F 0X1f -0x1 0b11 0b-1 1_000 _1 1e3 1E+3 1.10 .5 ._5 .5_5 +.5 5. 1e999 1e-7 1234567.5 0.1234567891 -0 -0.0'.split(
    ' '
  ),
  ...'12:30 1:2:3 2026-02-03 2026-02-03T04:05:06Z 1.2.3 500m 1,000 9007199254740993 9223372036854775807 -9223372036854775808 -9223372036854775809'.split(
    ' '
  ),
  ...fc.sample(numeric, {seed: 3, numRuns: 1500}).filter(text => !/^-$|:$|^---|^\.\.\./.test(text))
]

describe('kubectl and parseDocuments', {timeout: 60_000}, () => {
  it('agree on scalars', () => {
    const more = [
      '',
      '~',
      'null',
      'Null',
      'NULL',
      '<<',
      '9223372036854775808',
      '18446744073709551616',
      '0xFFFFFFFFFFFFFFFFF'
    ]
    expectSame([...SCALARS, ...more].map(scalar => `spec: ${scalar}`))
  })

  it('agree on keys', () => {
    expectSame([...SCALARS, '.inf', '-.inf', '.nan', '"<<"', '"on"', '!!str 1.0'].map(key => `spec:\n  ${key}: 1`))
  })

  it('agree on tags, escapes, blocks and what only kubectl tolerates', () => {
    const values = [
      [
        '!!str 1',
        '!!int "7"',
        '!!float 1',
        '!!bool "yes"',
        '!!null ""',
        '!!binary Z3LDvA==',
        '!!timestamp 2026-02-03',
        '!own 1',
        '! 1',
        '!own {a: 1}',
        '!!set {a}'
      ],
      [
        String.raw`"\x85\u00e9\U0001F600\0\e\N\_\L"`,
        String.raw`"it\'s"`,
        "'it''s'",
        '"a\\\n  b"',
        '"a\x85  b"',
        '"a"#note'
      ],
      [
        '|\n  a\n\n   b\n',
        '|+\n  a\n\n',
        '|-\n  a',
        '>\n  a\n  b\n\n   c',
        '|2\n    a',
        '|#note\n  a',
        'a\n  b\n\n  c'
      ],
      [
        '[\n  a,\n]',
        '\n  a: {\n  b: [1,\n2]\n  }\n  c: 1',
        '\n  a: "one\ntwo\n  three"\n  b: 1',
        '{\n\t"a": 1\n}',
        '\n  a:\t["x\ty",\t1]\n  b: 1'
      ],
      [
        '{a: 1, a: 2}',
        '{on: 1, yes: 2}',
        '[a: 1, {b}, "c":2]',
        '\n  ? a\n  : 1',
        '[&a 1, &b [*a], &a 2, *b, *a]',
        '[&k key, {*k : 1}]'
      ]
    ].flat()
    expectSame(values.map(value => `spec: ${value}`))
  })

  it('agree on merges', () => {
    const entries = [
      'a: 0',
      'b: 0',
      'c: ',
      '<<: *one',
      '<<: *two',
      '<<: [*one, *two]',
      '<<: [*two, {a: 3}]',
      '!!merge <<: *one',
      '"<<": 4'
    ]
    const bodies = fc.sample(
      joined(
        entries.map(entry => `\n  ${entry}`),
        4
      ),
      {seed: 4, numRuns: 200}
    )
    expectSame(bodies.map(body => `one: &one {a: 1, c: 1}\ntwo: &two {<<: *one, a: 2, b: 2}\nspec:${body}`))
  })

  it('agree on separators, line ends and encodings', () => {
    const gap = joined(
      [
        '---\n',
        '---  \n',
        '--- # note\n',
        '# note\n---#note\n',
        '...\n---\n',
        '---\n# nothing\n---\n',
        '---\nnull\n---\n',
        '\n---\n'
      ],
      2
    )
    const body = fc.constantFrom('spec: grüße 😀\n', 'spec: |+\n  a\n  ---\n\n', 'spec: "a\n  b"\n')
    const encodings = [
      text => Buffer.from(text),
      text => Buffer.from(`\ufeff${text}`),
      text => Buffer.from(`\ufeff${text}`, 'utf16le'),
      text => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()
    ]
    const parts = fc.sample(fc.tuple(body, gap), {seed: 5, numRuns: 40})
    const text = `${parts.map(part => HEAD + part.join('')).join('')}${HEAD}spec: |\n  no line end`
    for (const encode of encodings)
      for (const end of ['\n', '\r\n']) {
        const bytes = encode(text.replaceAll('\n', end))
        expect(ours(bytes).map(comparable)).toEqual(theirs(bytes).map(comparable))
      }
  })

  it('agree on a stream of JSON', () => {
    const specs = [
      '1.0',
      '1e3',
      '9007199254740993',
      String.raw`"\ud83d\ude00\/\u0000"`,
      '"\x7f\x85"',
      '{"a": 1, "a": 2}',
      '{"<<": {"a": 1}}'
    ]
    const text = specs
      .map(spec => `{"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "w"},\n\t"spec": ${spec}}`)
      .join('')
    expect(ours(text).map(comparable)).toEqual(theirs(text).map(comparable))
  })

  it.each([
    'a: .inf',
    '~: 1',
    '[a]: 1',
    'a: *b',
    'a: &a [*a]',
    '<<: 1',
    'a: !!int x',
    'a: "\x7f"',
    '--- a',
    String.raw`a: "\ud83d"`
  ])('both refuse %j', body => {
    expect(() => theirs(`${HEAD}${body}\n`)).toThrow(/error/)
    expect(() => ours(`${HEAD}${body}\n`)).toThrow(/; /)
  })
})

describe('toYaml', {timeout: 60_000}, () => {
  it('writes what kubectl and parseDocuments both read back', () => {
    const awkward = joined(
      [...'\n\n  \t\r:#-?"\'\\|>&*!%@`[{,a1é\0\x7f\x85\xa0\u2028\u2029\ufeff\uffff😀', '---', '...', '<<'],
      6
    )
    const text = fc.oneof(awkward, awkward, fc.constantFrom(...SCALARS, 'k'.repeat(2000)))
    const value = fc.oneof(
      text,
      text,
      fc.integer(),
      fc.double({min: -1e15, max: 1e15, noNaN: true}),
      fc.constantFrom(1e21, 1e300, null, true, 2n ** 62n + 1n, [], {})
    )
    const specs = fc.sample(
      fc.dictionary(text, fc.oneof(value, fc.array(value, {maxLength: 2})), {maxKeys: 4, noNullPrototype: true}),
      {seed: 6, numRuns: 1500}
    )
    const written = specs.map(spec => HEAD + toYaml({spec})).join('---\n')
    const expected = specs.map(spec => comparable({spec}))
    expect(ours(written).map(comparable)).toEqual(expected)
    expect(theirs(written).map(comparable)).toEqual(expected)
  })
})
