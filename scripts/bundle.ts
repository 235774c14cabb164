// npm run bundle    Compiles src/ and bundles each entry point, with its libraries and their licences, into dist/.
import {execFileSync} from 'node:child_process'
import fs from 'node:fs'

function run(program: string, ...args: string[]): void {
  execFileSync(`node_modules/.bin/${program}`, args, {stdio: 'inherit'})
}

for (const folder of ['build', 'dist']) fs.rmSync(folder, {recursive: true, force: true})
run('tsc')
for (const entry of ['main', 'post', 'cli'])
  run(
    'ncc',
    'build',
    `build/${entry}.js`,
    '--out',
    `dist/${entry}`,
    '--license',
    'licenses.txt',
    '--quiet',
    '--no-cache'
  )
