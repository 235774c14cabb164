/** Remembers the answer for each key, so that a hundred objects that ask the same thing cost one request. */
export function memoize<K, V>(compute: (key: K) => V): (key: K) => V {
  const answers = new Map<K, V>()
  return key => {
    if (!answers.has(key)) answers.set(key, compute(key))
    return answers.get(key) as V
  }
}
