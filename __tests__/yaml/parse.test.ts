import fc from 'fast-check'
import {describe, expect, it} from 'vitest'
import {formatSource, Refusal} from '../../src/objects/problem.js'
import {decodeText} from '../../src/yaml/decode.js'
import {LIMITS} from '../../src/yaml/limits.js'
import {parseDocuments} from '../../src/yaml/parse.js'

const valueOf = text => parseDocuments(text, 'a.yaml')[0].value

function faultsOf(text) {
  try {
    parseDocuments(text, 'a.yaml')
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return error.problems.map(({source, message}) => `${formatSource(source)} ${message}`)
  }
  return []
}

describe('decodeText', () => {
  it.each([
    ['Latin-1', Buffer.from('grüße', 'latin1')],
    ['UTF-16 that is cut short', Buffer.from('\ufeffab', 'utf16le').subarray(0, 5)]
  ])('refuses %s', (_, bytes) => {
    expect(() => decodeText(bytes)).toThrow(/save it as UTF-8/)
  })

  it('keeps a replacement character that was written on purpose', () => {
    expect(decodeText(Buffer.from('\ufffd'))).toBe('\ufffd')
  })
})

describe('parseDocuments', () => {
  it('gives the first line of each document, and leaves out empty ones', () => {
    const text = '---\n# nothing\n---\n\n# note\na: 1\n--- # next\nnull\n...\n---\n{"b": 2}\n{"c":\n3} {"d": 4}\n'
    expect(parseDocuments(text, 'a.yaml')).toEqual([
      {value: {a: 1}, line: 6},
      {value: {b: 2}, line: 11},
      {value: {c: 3}, line: 12},
      {value: {d: 4}, line: 13}
    ])
  })

  it.each([
    ['YAML', 'other:\n- a: 1\nitems:\n- a: 1\n  items: [{}]\n- b: 2\n'],
    ['JSON', '{"other":\n[{"a": "]\\"{\\\\"}],\n"items": [\n{"a": 1,\n"items": [{}]},\n{"b": 2}]}']
  ])('gives the line of each item of a list in %s', (_, text) => {
    expect(parseDocuments(text, 'a')[0].itemLines).toEqual([4, 6])
  })

  it.each(['a: 9007199254740993', '{"a": 9007199254740993}', '{"a": 1, "a": 9007199254740993}'])(
    'keeps the integer in %s exact',
    text => {
      expect(valueOf(text)).toEqual({a: 9007199254740993n})
    }
  )

  it('reads files with old Mac line ends, and files joined with their byte-order marks', () => {
    expect(parseDocuments('a: 1\r---\rb: 2\n\ufeff---\nc: 3', 'a').map(({value}) => value)).toEqual([
      {a: 1},
      {b: 2},
      {c: 3}
    ])
  })

  it('shares no value between an anchor and its alias', () => {
    const {a, b} = valueOf('a: &x {k: [1]}\nb: *x')
    a.k.push(2)
    expect(b).toEqual({k: [1]})
  })

  it('takes __proto__ for an ordinary key', () => {
    expect(JSON.stringify(valueOf('<<: {__proto__: {a: 1}}'))).toBe('{"__proto__":{"a":1}}')
  })

  it.each([
    ['a tab', 'a:\n  b: hunter2\n\tc: 1', /^a.yaml:3 .*tab/],
    ['an open quote', 'a: 1\nb: "hunter2\nc: 1\nd: 2\n', /^a.yaml:3 .*still open/],
    ['an open quote that a later one closes', 'a: "hunter2\nb: 1\nc: "x"\n', /^a.yaml:2 .*still open/],
    ['an open bracket', 'a: [hunter2\nb: 1\n', /^a.yaml:2 .*still open/],
    ['a Markdown fence', '```yaml\na: hunter2\n```', /^a.yaml:\d .*Markdown/],
    ['a no-break space after a key', 'a:\xa0hunter2\nb: 1', /^a.yaml:2 .*no-break/],
    ['no-break spaces as indentation', 'a:\n\xa0\xa0b: hunter2', /^a.yaml:2 .*no-break/],
    ['a comment in JSON', '{\n  // hunter2\n  "a": 1\n}', /^a.yaml:2 .*comment/],
    ['a star', 'a: 1\nb: *hunter2', /^a.yaml:2 .*in quotes/],
    ['an exclamation mark', 'a: !hunter2^', /^a.yaml:1 .*in quotes/],
    ['a tag handle', 'a: !hunter2!x', /^a.yaml:1 .*in quotes/],
    ['a colon in a value', 'a: hunter2: x', /^a.yaml:1 .*quotes/],
    ['a Windows path', 'a: "C:\\hunter2"', /^a.yaml:1 .*backslash/],
    ['a variable in brackets', 'a: [x-${hunter2}]', /^a.yaml:1 .*needs quotes/],
    ['a wrong tag', 'a: !!int hunter2', /^a.yaml:1 .*!!int/],
    ['bytes that are not text', 'a: !!binary /w==', /^a.yaml:1 .*!!binary/],
    ['infinity', 'a: 1\nb: .inf', /^a.yaml:2 .*in quotes/],
    ['a null key', '~: hunter2', /^a.yaml:1 .*key/],
    ['a merge of text', '<<: hunter2', /^a.yaml:1 .*only mappings/],
    ['a control character', 'a: 1\nb: "hunter2\x1b"', /^a.yaml:2 .*U\+001B/],
    ['UTF-16 without its mark', 'a\0:\0', /^a.yaml:1 .*UTF-8/],
    ['text after a separator', 'a: 1\n--- hunter2', /^a.yaml:2 .*"---"/],
    ['a document that kubectl would drop', 'a: 1\n...\nb: hunter2', /^a.yaml:3 .*ignore/],
    ['a comma missing in JSON', '{"a": 1}\n{"b": "hunter2"\n "c": 1}', /^a.yaml:3 .*comma/]
  ])('points at %s without quoting the text', (_, text, expected) => {
    expect(faultsOf(text)).toEqual([expect.stringMatching(expected)])
    expect(faultsOf(text).join()).not.toContain('hunter2')
  })

  it('reports the faults of all documents together', () => {
    expect(faultsOf('a: *x\n---\nb: 1\n---\nc: *y').map(fault => fault.split(' ')[0])).toEqual(['a.yaml:1', 'a.yaml:5'])
  })

  it.each([
    ['JSON', depth => `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`],
    ['brackets', depth => `${'['.repeat(depth)}1${']'.repeat(depth)}`],
    ['blocks', depth => `${Array.from({length: depth}, (_, level) => `${' '.repeat(level)}a:`).join('\n')} 1`]
  ])('takes %s nested up to the limit and no deeper', (_, nested) => {
    expect(faultsOf(nested(LIMITS.nesting))).toEqual([])
    for (const depth of [LIMITS.nesting + 1, 2000])
      expect(faultsOf(nested(depth))).toEqual([expect.stringMatching(/nested over/)])
  })

  it.each([
    ['an alias inside its anchor', 'a: &a [*a]', /inside its own anchor/],
    [
      'aliases of aliases',
      `l0: &l0 [x]\n${Array.from({length: 12}, (_, i) => `l${i + 1}: &l${i + 1} [${Array(9).fill(`*l${i}`)}]\n`).join('')}`,
      /aliases expand/
    ],
    ['many aliases of a long text', `a: &a ${'x'.repeat(100_000)}\nb: [${Array(200).fill('*a')}]`, /aliases expand/],
    ['a document of too many parts', `[${'1,'.repeat(LIMITS.documentMarks)}]`, /split it/],
    ['a file of too many lines', '\r\n'.repeat(LIMITS.fileLines + 1), /lines; split it/],
    ['too many documents, though empty', '#\n---\n'.repeat(LIMITS.documents + 1), /documents/],
    [
      'a quote that is left open in a long file',
      `a: "x\n${`b: ${'c'.repeat(10_000)}\n`.repeat(500)}`,
      /^a.yaml:2 .*close the quote/
    ],
    ['JSON of too many values', `{"a": [${'1,'.repeat(LIMITS.values)}1]}`, /values/]
  ])('refuses %s', (_, text, expected) => {
    expect(faultsOf(text)).toEqual([expect.stringMatching(expected)])
  })

  it('answers any text with documents, or with problems on lines that it has', () => {
    const pieces = [
      ...'\n\n\n  \t:,[]{}"\'\\#|>!?%',
      ': ',
      '- ',
      '---',
      '...',
      '&a ',
      '*a',
      '<<: ',
      'a',
      '1',
      '"items"',
      '\r',
      '\ufeff'
    ]
    const text = fc.array(fc.constantFrom(...pieces), {maxLength: 25, size: 'max'}).map(parts => parts.join(''))
    fc.assert(
      fc.property(text, written => {
        for (const fault of faultsOf(written))
          expect(Number(/^a\.yaml:(\d+) /.exec(fault)[1])).toBeLessThanOrEqual(written.split(/\r\n?|\n/).length + 1)
      }),
      {seed: 1, numRuns: 10_000}
    )
  })

  it('reads any stream of JSON objects as JSON.parse reads each', () => {
    const objects = fc.array(fc.dictionary(fc.string(), fc.jsonValue({maxDepth: 3})), {maxLength: 4})
    fc.assert(
      fc.property(
        objects,
        fc.constantFrom('', '\n', '\r\n', '\n---\n'),
        fc.constantFrom('', '\t'),
        (values, gap, indent) => {
          const texts = values.map(value =>
            JSON.stringify(value, (_, item) => (typeof item === 'number' ? item % 1e15 : item), indent)
          )
          expect(parseDocuments(texts.join(gap), 'a').map(({value}) => value)).toEqual(
            texts.map(text => JSON.parse(text))
          )
        }
      ),
      {seed: 2, numRuns: 300}
    )
  })
})
