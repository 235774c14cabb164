// The checks that need more than one command: the workflows are valid, and what is generated is current.
import {execFileSync, spawnSync} from 'node:child_process'
import {globSync} from 'tinyglobby'
import {useTools} from './tools.js'

function run(program: string, ...args: string[]): void {
  if (spawnSync(program, args, {stdio: 'inherit'}).status !== 0) process.exit(1)
}

function git(...args: string[]): string {
  return execFileSync('git', args, {encoding: 'utf8', maxBuffer: Infinity})
}

/** The diff is for files that were already modified, whose status would not move. */
function workTree(): string {
  return git('status', '--porcelain', '--untracked-files=all') + git('diff')
}

await useTools(['actionlint'])
run('actionlint', ...globSync('{.github,examples}/workflows/*.yml', {dot: true}))

const before = workTree()
for (const script of ['generate', 'bundle']) run('npm', 'run', '--silent', script)
if (workTree() !== before) {
  console.error(`npm run generate and npm run bundle changed files. Commit them:\n${git('status', '--porcelain')}`)
  process.exit(1)
}
console.log('The workflows are valid, and dist/ and the generated files are current.')
