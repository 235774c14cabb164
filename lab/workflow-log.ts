// What GitHub's runner makes of a step's output and of the files that it writes.
import fs from 'node:fs'

/** `command` is `error` for `::error file=a::text`, and each property is a field too. */
export type WorkflowCommand = {command: string; text: string} & Record<string, string>

export function readCommandFile(file: string): Record<string, string> {
  const entries = fs.readFileSync(file, 'utf8').matchAll(/^([\w-]+)(?:<<(.+)\n([^]*?)\n\2|=(.*))$/gm)
  return Object.fromEntries([...entries].map(([, name, , block, line]) => [name, block ?? line]))
}

function decode(text: string): string {
  return text.replace(/%(0A|0D|25|3A|2C)/g, escape => decodeURIComponent(escape))
}

export interface WorkflowLog {
  /** Those that the runner would obey. */
  commands: WorkflowCommand[]
  /** Every line but those that add a mask. No mask is applied. */
  log: string
  /** The lines that GitHub's page would have: plain text, group titles and annotations. */
  shown: string[]
}

const SHOWN_AS: Record<string, string> = {group: '', error: 'Error: ', warning: 'Warning: ', notice: 'Notice: '}

export function readLog(output: string): WorkflowLog {
  const [commands, kept, shown]: [WorkflowCommand[], string[], string[]] = [[], [], []]
  let resume: string | undefined
  for (const line of output.split(/\r\n|\r|\n/)) {
    const [, name, properties = '', value = ''] =
      /^\s*::([^\s:]+)(?: (.*?))?::(.*)$/.exec(line) ?? /##\[([\w-]+)(?: (.*?))?\](.*)$/.exec(line) ?? []
    if (!name || (resume && name !== resume)) {
      for (const lines of [kept, shown]) lines.push(line)
      continue
    }
    resume = name === 'stop-commands' ? value : undefined
    const pairs = [...properties.matchAll(/(\w+)=([^,]*)/g)].map(([, key, property = '']) => [key, decode(property)])
    commands.push({...Object.fromEntries(pairs), command: name, text: decode(value)})
    if (name !== 'add-mask') kept.push(line)
    if (name in SHOWN_AS) shown.push(...`${SHOWN_AS[name]}${decode(value)}`.split('\n'))
  }
  return {commands, log: kept.join('\n'), shown}
}
