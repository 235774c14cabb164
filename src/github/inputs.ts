/** `getInput` of @actions/core cannot tell an input that is absent from one that is empty. */
export function readInput(name: string): string | undefined {
  return process.env[`INPUT_${name.toUpperCase()}`]
}
