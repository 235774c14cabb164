import fc from 'fast-check'
import {describe, expect, it} from 'vitest'
import {configMap, object, objectsOf, problemsOf, stream} from './workspace.js'

const widget = spec => stream(object('example.com/v1', 'Widget', 'w', {spec}))
const substitute = 'N=007\nBIG=9007199254740993\nON=True\nTEXT=a: ${N} $&\nEMPTY=""'

describe('substitute and secrets', () => {
  it.each([
    ['${N}', '007'],
    ['${N:int}', 7],
    ['${BIG:int}', 9007199254740993n],
    ['${ON:bool}', true],
    ['<${TEXT}${EMPTY}>', '<a: ${N} $&>'],
    ['echo ${HOME} $N ${N:-1} $$', 'echo ${HOME} $N ${N:-1} $$'],
    ['$${N} $${OTHER}', '${N} ${OTHER}'],
    [{'key-${N}': ['${N}']}, {'key-007': ['007']}]
  ])('fill in %j', async (written, expected) => {
    expect((await objectsOf({inline: widget(written), substitute}))[0].spec).toEqual(expected)
  })

  it('touch nothing when neither is set', async () => {
    expect((await objectsOf({inline: widget(['${A}', '$${A}'])}))[0].spec).toEqual(['${A}', '$${A}'])
  })

  it.each([
    [{a: ['${OTHER}']}, /spec.a\[0\] has \$\{OTHER\}.*write \$\$\{OTHER\}/],
    [{image: 'app:${TAG}'}, /spec.image has \$\{TAG\}/],
    ['${TEXT:int}', /TEXT is not a whole number/],
    ['${N:bool}', /N is not true or false/],
    ['x${N:int}', /only a whole value/],
    [{'${N}': 1, '007': 2}, /two keys/]
  ])('refuse %j', async (written, expected) => {
    expect(await problemsOf({inline: widget(written), substitute})).toEqual([expect.stringMatching(expected)])
  })

  it('fill in a value once, however many aliases repeat it', async () => {
    const inline = 'apiVersion: v1\nkind: A\nmetadata:\n  name: a-${N}\n  labels: &l\n    a: ${TEXT}\nspec: *l'
    expect((await objectsOf({inline, substitute}))[0]).toMatchObject({
      metadata: {name: 'a-007'},
      spec: {a: 'a: ${N} $&'}
    })
  })

  it('hand over each secret before anything fails, and name one that is not set once', async () => {
    const hidden = []
    const from = {env: {KEY: 'one\ntwo', EMPTY: ''}, onSecret: value => hidden.push(value)}
    const problems = await problemsOf({inline: widget(['${EMPTY}', '${EMPTY:int}']), secrets: 'EMPTY\nKEY'}, from)
    expect(problems).toEqual([expect.stringMatching(/names EMPTY, which is empty/)])
    expect(hidden).toEqual(['one\ntwo'])
  })

  it('carry any text into a ConfigMap and a Secret unchanged', async () => {
    const inline = stream(configMap('a', {data: {a: '${A}'}}), object('v1', 'Secret', 's', {stringData: {a: '${A}'}}))
    const text = fc.string({minLength: 1, unit: fc.constantFrom(...'a\n:"\'{}$&ü\\ ', '${A}', '---')})
    await fc.assert(
      fc.asyncProperty(text, async A => {
        const objects = await objectsOf({inline, secrets: 'A'}, {env: {A}})
        expect(objects.map(({data}) => data)).toEqual([{a: A}, {a: Buffer.from(A).toString('base64')}])
      }),
      {seed: 8}
    )
  })
})
