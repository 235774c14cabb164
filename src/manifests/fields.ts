export type Step = string | number

/** Takes one complaint about the object at hand: a sentence with the cause and the remedy. */
export type Fault = (message: string) => void

/** `spec.containers[0].image`, or `metadata.labels["app.kubernetes.io/name"]`. */
export function fieldName(path: readonly Step[]): string {
  const steps = path.map(step =>
    typeof step === 'string' && /^[\w-]{1,100}$/.test(step)
      ? `.${step}`
      : `[${typeof step === 'number' ? step : quoted(step)}]`
  )
  return steps.join('').replace(/^\./, '') || 'the object'
}

/** On one line and of a bounded length, whatever the manifest holds. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 100 ? `${text.slice(0, 100)}…` : text)
}
