import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 2613:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");

/***/ }),

/***/ 5317:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");

/***/ }),

/***/ 6982:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("crypto");

/***/ }),

/***/ 9896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 3339:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("module");

/***/ }),

/***/ 4589:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:assert");

/***/ }),

/***/ 6698:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ 7540:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:console");

/***/ }),

/***/ 7598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 3053:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:diagnostics_channel");

/***/ }),

/***/ 610:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:dns");

/***/ }),

/***/ 8474:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 3024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 1455:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 7067:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

/***/ }),

/***/ 2467:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http2");

/***/ }),

/***/ 7030:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

/***/ }),

/***/ 8161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 6760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 643:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:perf_hooks");

/***/ }),

/***/ 1792:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:querystring");

/***/ }),

/***/ 99:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:sqlite");

/***/ }),

/***/ 7075:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 8321:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/consumers");

/***/ }),

/***/ 6466:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/promises");

/***/ }),

/***/ 7997:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers");

/***/ }),

/***/ 8500:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 1692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tls");

/***/ }),

/***/ 3136:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

/***/ }),

/***/ 7975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 3429:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util/types");

/***/ }),

/***/ 5919:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");

/***/ }),

/***/ 8522:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ 857:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 6928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream");

/***/ }),

/***/ 7016:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("url");

/***/ }),

/***/ 9023:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ }),

/***/ 6618:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  NS: () => (/* binding */ exit),
  ql: () => (/* binding */ launch)
});

// UNUSED EXPORTS: INPUTS, refused

// NAMESPACE OBJECT: ./inputs/values.js
var values_namespaceObject = {};
__nccwpck_require__.r(values_namespaceObject);
__nccwpck_require__.d(values_namespaceObject, {
  Q8: () => (AUTO),
  mU: () => (assignment),
  LU: () => (atLeastOne),
  qZ: () => (auto),
  zM: () => (values_boolean),
  Yq: () => (choice),
  p0: () => (duration),
  Sl: () => (values_image),
  fo: () => (kubectlVersion),
  p_: () => (list),
  wC: () => (matching),
  MF: () => (namespace),
  _r: () => (release),
  Qq: () => (values_text),
  OZ: () => (url),
  cG: () => (variableName)
});

// EXTERNAL MODULE: ./inputs/parse.js
var parse = __nccwpck_require__(4472);
// EXTERNAL MODULE: ./objects/problem.js
var objects_problem = __nccwpck_require__(3553);
;// CONCATENATED MODULE: ./inputs/values.js
// The kinds of value that an input can have. A parser gets text that is not empty, and throws what it accepts.

const AUTO = '<auto>';
const UNITS = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000 };
const LABEL = /^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/;
const LABEL_RULE = 'up to 63 lower-case letters, digits and "-", starting and ending with a letter or digit';
function refuse(value, accepted) {
    throw new objects_problem/* Refusal */.P_(`is "${value.slice(0, 100)}"; it accepts ${accepted}`);
}
const values_text = value => value;
function matching(pattern, accepted) {
    return value => (pattern.test(value) ? value : refuse(value, accepted));
}
function choice(...choices) {
    return value => choices.find(candidate => candidate === value.toLowerCase()) ?? refuse(value, choices.join(', '));
}
const values_boolean = value => choice('true', 'false')(value) === 'true';
function auto(parse) {
    return value => (value.toLowerCase() === AUTO ? undefined : parse(value));
}
function list(parse) {
    return value => value
        .split(/\r\n|\r|\n/)
        .map(line => line.trim())
        .filter(line => line && !line.startsWith('#'))
        .map(line => parse(line));
}
function atLeastOne(parse) {
    return value => {
        const entries = [...new Set(parse(value))];
        return entries.length ? entries : refuse(value, 'one entry or more');
    };
}
/** In milliseconds. */
function duration({ least, most }) {
    const measure = (value) => /^(\d+|(\d+(\.\d+)?[dhms])+)$/.test(value)
        ? [...value.matchAll(/([\d.]+)(\D?)/g)].reduce((sum, [, n, unit]) => sum + Number(n) * (UNITS[unit || 's'] ?? 0), 0)
        : Number.NaN;
    return value => {
        const milliseconds = measure(value.toLowerCase());
        if (milliseconds >= measure(least) && milliseconds <= measure(most))
            return milliseconds;
        return refuse(value, `a duration from ${least} to ${most}, such as 90s, 5m, 1h30m, 7d or plain seconds`);
    };
}
const namespace = value => value === '*' ? value : matching(LABEL, `a namespace's name: ${LABEL_RULE}`)(value);
const release = value => {
    const parts = value.split('/');
    const [name = '', home] = parts.toReversed();
    const valid = parts.length <= 2 && [...name.split('.'), home ?? 'x'].every(part => LABEL.test(part));
    return valid && name.length <= 200
        ? { name, namespace: home }
        : refuse(value, `NAME or NAMESPACE/NAME, each ${LABEL_RULE}`);
};
/** `latest`, `cluster`, `1.34` or `1.34.3`. */
const kubectlVersion = value => {
    const version = value.toLowerCase().replace(/^v/, '');
    if (/^1\.\d$/.test(version))
        return refuse(value, `"${version}0" in quotes: YAML reads ${version}0 without them as ${version}`);
    return /^(latest|cluster|\d+\.\d+(\.\d+(-[a-z]+\.\d+)?)?)$/.test(version)
        ? version
        : refuse(value, '1.34.3, v1.34.3, 1.34, latest or cluster');
};
const url = value => {
    if (/^https?:\/\//i.test(value) && URL.canParse(value))
        return value.replace(/\/+$/, '');
    throw new objects_problem/* Refusal */.P_('is not a URL; it accepts one that starts with https:// or http://');
};
const values_image = value => {
    const [, key, reference] = /^(?:([^\s=]+)\s*=\s*)?(\w(?:[\w.:/@-]*[\w.-])?)$/.exec(value) ?? [];
    return reference && !/:@|\/[:/]/.test(reference)
        ? { key, image: reference }
        : refuse(value, 'IMAGE or KEY=IMAGE, one a line. An image that ends in ":" or "@" got an empty tag or digest');
};
const VARIABLE = /^[A-Za-z_]\w*$/;
/** The entry is not echoed: it may be a secret that was pasted in place of its name. */
const variableName = value => {
    if (VARIABLE.test(value))
        return value;
    throw new objects_problem/* Refusal */.P_("has an entry that is not a name; it accepts names of environment variables, with their values under the step's env");
};
const assignment = entry => {
    const [, name = '', value] = /^([^=]*?)\s*=\s*(.*)$/s.exec(entry) ?? [];
    if (value === undefined || !VARIABLE.test(name))
        throw new objects_problem/* Refusal */.P_('has an entry that is not NAME=value; a value of several lines belongs in secrets');
    if (!value)
        throw new objects_problem/* Refusal */.P_(`gives ${name} an empty value; write ${name}="" if that is meant`);
    return [name, value === '""' ? '' : value];
};

;// CONCATENATED MODULE: ./inputs/table.js
// The one table of inputs. action.yml, the command's flags and the reference page are all made from it.

function defaulted(fallback, parse, description) {
    return { default: fallback, parse, description };
}
function optional(parse, description) {
    return { parse: text => (text.trim() ? parse(text) : undefined), description };
}
function table_list(parse, description) {
    return { list: true, parse: list(parse), description };
}
function flag(fallback, description) {
    return defaulted(String(fallback), values_boolean, description);
}
/** The strategies are passed in because their own table is further down the line of imports. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- `Inputs` is derived from this value
function inputTable(strategies) {
    const { /* AUTO */ "Q8": AUTO } = values_namespaceObject;
    return {
        command: defaulted('apply', choice('apply', 'delete', 'status', 'sweep'), 'What to do: `apply`, `delete`, `status` or `sweep`.'),
        manifests: table_list(values_text, 'Files, folders, globs, `!glob` to exclude, folders with a kustomization, and `https://` URLs. An entry that matches nothing is an error.'),
        inline: { ...optional(values_text, 'Manifests as text, alone or beside `manifests`.'), verbatim: true },
        kubeconfig: {
            ...defaulted(AUTO, text => (text.trim() === AUTO ? undefined : text), 'A kubeconfig: its content, that content in base64, or a path. By default, the one that kubectl would find.'),
            verbatim: true
        },
        context: {
            ...defaulted(AUTO, auto(atLeastOne(list(values_text))), 'Contexts of the kubeconfig; by default the current one. All are checked, then deployed in order, and the first failure stops the rest.'),
            list: true
        },
        namespace: defaulted(AUTO, auto(namespace), "The namespace that every namespaced object goes to. By default the manifest's own, else the context's. For `sweep`, `*` is the whole cluster."),
        'create-namespace': flag(false, 'Create the target namespaces that are missing.'),
        'kubectl-version': optional(kubectlVersion, "`1.34.3`, `1.34`, `latest`, or `cluster` for each server's minor version. By default the kubectl on `PATH`, else `latest`."),
        'kubectl-mirror': defaulted('https://dl.k8s.io/release', url, 'Where kubectl is downloaded from.'),
        strategy: defaulted('server-side', choice(...strategies), `How objects are written: ${strategies.map(name => `\`${name}\``).join(', ')}.`),
        'field-manager': defaulted('kube-apply', matching(/^[ -~]{1,120}$/, 'up to 120 printable ASCII characters'), 'The name under which the cluster records who set each field.'),
        'force-conflicts': flag(true, 'Take over a field that another manager set, and name that manager in the result. With `false` the object fails.'),
        adopt: flag(false, 'Take over objects that Helm, Argo CD, Flux or another release tracks. Without it they are refused.'),
        recreate: flag(false, 'Delete and create an object whose immutable field changed.'),
        convert: flag(false, 'Convert an API version that the cluster no longer serves, with `kubectl-convert`.'),
        'dry-run': defaulted('false', choice('false', 'true', 'client'), '`true` asks the server and writes nothing. `client` needs no cluster: it only reads and checks the manifests.'),
        wait: flag(true, 'Wait for health after `apply` and in `status`, and for removal after a deletion.'),
        timeout: defaulted('5m', duration({ least: '1s', most: '24d' }), 'The time allowed for each cluster. A rollback gets as long again.'),
        rollback: flag(false, 'On failure, put back what this run changed, and still fail. New data stays.'),
        release: optional(release, 'A name for this set of objects, so that it can be pruned, and deleted without its manifests. `NAMESPACE/name` says where its record is kept.'),
        prune: flag(false, "Delete the release's objects that left the manifests, once the rest is healthy."),
        'delete-data': flag(false, 'Allow deleting or recreating a PersistentVolumeClaim, its owner, a PersistentVolume, a CustomResourceDefinition or a Namespace.'),
        'expires-after': optional(duration({ least: '1s', most: '3650d' }), '`sweep` deletes the release this long after its last apply.'),
        images: table_list(values_image, "`image`, matched by repository, or `key=image`, where the key is a repository or else a container's name. An entry that matches no container is an error."),
        'image-pull-secrets': table_list(matching(/^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$/, 'names of Secrets, one a line'), 'Names of Secrets to add to every pod template.'),
        substitute: table_list(assignment, '`NAME=value`, to replace `${NAME}` in the manifests. A value is always text.'),
        secrets: table_list(variableName, 'Names of environment variables to substitute in the same way. They may span lines, and are hidden like Secret values.'),
        restart: defaulted('never', choice('never', 'on-config', 'always'), '`on-config` rolls a workload when a ConfigMap or Secret in the manifests that it uses changes. `always` is for a tag that moves.'),
        cascade: defaulted('foreground', choice('foreground', 'background', 'orphan'), 'What a deletion does with dependents: `foreground`, `background` or `orphan`.'),
        'grace-period': optional(duration({ least: '0', most: '24d' }), "The grace period of deletions; `0` is immediate. By default the object's own."),
        comment: defaulted('false', choice('false', 'true', 'diff'), '`true` keeps one pull-request comment per release up to date, with no values or pod logs. `diff` adds the diff.'),
        'github-token': optional(values_text, 'The token for `comment`.')
    };
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __nccwpck_require__(8474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __nccwpck_require__(7030);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
;// CONCATENATED MODULE: ./kubectl/scratch.js
// The private folder of one run. Everything in it may hold a secret, and it says which proxies are running.




const PROXIES = 'proxies.jsonl';
function removeFolder(folder) {
    external_node_fs_.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
/** A proxy leads a process group, so that a credential plugin that hangs ends with it. */
function killProxy({ pid }) {
    try {
        process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
    }
    catch {
        // It has ended by itself.
    }
}
class Scratch {
    folder;
    count = 0;
    constructor(temp) {
        external_node_fs_.mkdirSync(temp, { recursive: true });
        this.folder = external_node_fs_.mkdtempSync(external_node_path_.join(external_node_path_.resolve(temp), 'kube-apply-'));
    }
    /** A path in the folder that nothing else has. */
    reserve(name) {
        return external_node_path_.join(this.folder, `${this.count++}-${name}`);
    }
    write(name, content) {
        const file = this.reserve(name);
        external_node_fs_.writeFileSync(file, content, { mode: 0o600 });
        return file;
    }
    note(proxy) {
        external_node_fs_.appendFileSync(external_node_path_.join(this.folder, PROXIES), `${JSON.stringify(proxy)}\n`, { mode: 0o600 });
    }
    remove() {
        removeFolder(this.folder);
    }
}
async function isListening(endpoint) {
    const socket = net.connect('port' in endpoint ? endpoint : { path: endpoint.socketPath });
    return once(socket, 'connect')
        .then(() => true, () => false)
        .finally(() => socket.destroy());
}
/** Clears up after a run that was killed. */
async function clearAbandoned(folder) {
    const file = path.join(folder, PROXIES);
    const lines = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
    for (const proxy of lines.map(line => JSON.parse(line))) {
        // Once a proxy has stopped listening, its process id may belong to something else.
        if (await isListening(proxy.endpoint))
            killProxy(proxy);
        if (proxy.folder)
            removeFolder(proxy.folder);
    }
    removeFolder(folder);
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __nccwpck_require__(8500);
// EXTERNAL MODULE: ./objects/tree.js
var tree = __nccwpck_require__(3544);
;// CONCATENATED MODULE: ./kubectl/contexts.js



const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount';
/** With no kubeconfig, kubectl in a pod uses the pod's service account. */
function inCluster(env) {
    if (!env.KUBERNETES_SERVICE_HOST || !external_node_fs_.existsSync(`${SERVICE_ACCOUNT}/token`))
        throw new objects_problem/* Refusal */.P_(`No kubeconfig was found at ${env.KUBECONFIG || '~/.kube/config'}. Set the input kubeconfig, or log in to the cluster in an earlier step.`);
    const namespace = env.POD_NAMESPACE || external_node_fs_.readFileSync(`${SERVICE_ACCOUNT}/namespace`, 'utf8').trim();
    return { name: 'in-cluster', server: `https://${env.KUBERNETES_SERVICE_HOST}`, namespace, flags: [] };
}
/** The contexts that are asked for, or else the current one. */
function chooseContexts({ configs }, names, env) {
    if (!configs.length && !names)
        return [inCluster(env)];
    const all = (section) => configs.flatMap(config => (0,tree/* listAt */.gT)(config, `${section}s`));
    const find = (section, name) => all(section).find(entry => entry.name === name)?.[section];
    const known = all('context').map(({ name }) => name);
    const offer = known.length ? `It has ${known.slice(0, 20).join(', ')}.` : 'It has no contexts at all.';
    const current = configs.map(config => config['current-context']).find(Boolean);
    if (!names && !current)
        throw new objects_problem/* Refusal */.P_(`The kubeconfig has no current-context, so set the input context. ${offer}`);
    return (names ?? [String(current)]).map(name => {
        const context = find('context', name);
        if (!context)
            throw new objects_problem/* Refusal */.P_(`The kubeconfig has no context "${name}". ${offer}`);
        const server = (0,tree.at)(find('cluster', (0,tree.at)(context, 'cluster')), 'server');
        // kubectl would fall back to localhost:8080.
        if (!server)
            throw new objects_problem/* Refusal */.P_(`The kubeconfig gives no server for the cluster "${String((0,tree.at)(context, 'cluster'))}", which the context "${name}" needs.`);
        const user = (0,tree.at)(context, 'user');
        if (user && !all('user').some(entry => entry.name === user))
            throw new objects_problem/* Refusal */.P_(`The kubeconfig has no user "${String(user)}", which the context "${name}" needs.`);
        const namespace = String((0,tree.at)(context, 'namespace') || 'default');
        return { name, server: String(server), namespace, flags: [`--context=${name}`] };
    });
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __nccwpck_require__(8161);
// EXTERNAL MODULE: ./objects/json.js + 7 modules
var objects_json = __nccwpck_require__(4284);
;// CONCATENATED MODULE: ../node_modules/@exodus/bytes/fallback/encoding.api.js
// TODO: make this more strict against Symbol.toStringTag
// Is not very significant though, anything faking Symbol.toStringTag could as well override
// prototypes, which is not something we protect against

function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true
  if (!x || typeof x.byteLength !== 'number') return false
  const s = Object.prototype.toString.call(x)
  return s === '[object ArrayBuffer]' || s === '[object SharedArrayBuffer]'
}

function fromSource(x) {
  if (x instanceof Uint8Array) return x
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength)
  if (isAnyArrayBuffer(x)) {
    if ('detached' in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x)
    // Old engines without .detached, try-catch
    try {
      return new Uint8Array(x)
    } catch {
      return new Uint8Array()
    }
  }

  throw new TypeError('Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView')
}

// Warning: unlike whatwg-encoding, returns lowercased labels
// Those are case-insensitive and that's how TextDecoder encoding getter normalizes them
function getBOMEncoding(input) {
  const u8 = fromSource(input) // asserts
  if (u8.length >= 3 && u8[0] === 0xef && u8[1] === 0xbb && u8[2] === 0xbf) return 'utf-8'
  if (u8.length < 2) return null
  if (u8[0] === 0xff && u8[1] === 0xfe) return 'utf-16le'
  if (u8[0] === 0xfe && u8[1] === 0xff) return 'utf-16be'
  return null
}

;// CONCATENATED MODULE: ./yaml/decode.js


/** Strict, since kubectl would deploy each byte that it cannot read as U+FFFD. */
function decodeText(bytes) {
    try {
        return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
    }
    catch {
        throw new objects_problem/* Refusal */.P_('The text is neither UTF-8 nor UTF-16 with a byte-order mark; save it as UTF-8.');
    }
}

// EXTERNAL MODULE: ../node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __nccwpck_require__(4437);
;// CONCATENATED MODULE: ./yaml/document.js
/** Turns offsets into line numbers, in linear time as long as they come in order. */
function lineCounter({ text, firstLine }) {
    let line = firstLine;
    let start = 0;
    let end = text.indexOf('\n');
    return offset => {
        if (offset < start)
            [line, start, end] = [firstLine, 0, text.indexOf('\n')];
        for (; end !== -1 && end < offset; end = text.indexOf('\n', start)) {
            start = end + 1;
            line++;
        }
        return line;
    };
}

// EXTERNAL MODULE: ./yaml/limits.js
var limits = __nccwpck_require__(8341);
;// CONCATENATED MODULE: ./yaml/events.js
// The syntax of one YAML document. js-yaml holds to the specification, so what kubectl also tolerates is mended first.



const TOO_DEEP = `The document is nested over ${limits/* LIMITS */.b1.nesting} levels deep, or an alias is inside its own anchor; flatten it.`;
const NO_BREAK_SPACE = 'There is a no-break space (U+00A0) where YAML needs a plain one, as in text from a web page; replace it.';
const SLASH_COMMENT = 'The text has a // or /* comment, which neither JSON nor YAML has; remove it.';
const UNDER_INDENTED = 'deficient indentation';
const UNCLOSED = 'A quote or bracket above this line is still open; close it.';
/** The parser's reasons that a slip of the hand leads to, in the words of that slip. */
const ADVICE = [
    [/^nesting/, TOO_DEEP],
    [/^tab char/, 'This line is indented with a tab; YAML takes only spaces.'],
    [/^unexpected end/, UNCLOSED],
    [/escape|hexadecimal/, 'A backslash in double quotes starts no known escape; double it, or use single quotes.'],
    [/tag/, 'A value that starts with "!" is read as a tag; put it in quotes.'],
    [
        /^missed comma/,
        'A comma is missing inside brackets, or a value there has brackets of its own, such as ${NAME}, and needs quotes.'
    ],
    [
        /^bad indent/,
        'This line does not fit the ones above; align it with its neighbours, and put quotes around a value that has ": " or starts with a symbol.'
    ]
];
/** Marks of where a text was copied from, which explain a fault better than the parser can. */
const PASTED = [
    [/^```/m, 'The text has the ``` lines of a Markdown code block; remove them.'],
    [/^ *\xa0|^[ -]*[\w./-]+:\xa0|^ *-\xa0/m, NO_BREAK_SPACE],
    [/^\/[/*]/m, SLASH_COMMENT]
];
function explain(reason, text) {
    const [, advice] = PASTED.find(([pattern]) => pattern.test(text)) ?? ADVICE.find(([pattern]) => pattern.test(reason)) ?? [];
    return advice ?? `This is not valid YAML (${reason}); check the indentation, colons and quotes here and just above.`;
}
/** The text with the same meaning to kubectl and the same lines, where a refusal is js-yaml's alone. */
function mended(text, reason, at) {
    const splice = (start, end, insert) => text.slice(0, start) + insert + text.slice(end);
    if (reason === UNDER_INDENTED && at < text.length) {
        const start = text.lastIndexOf('\n', at - 1) + 1;
        if (!text.slice(start, at).trim())
            return splice(start, start, ' '.repeat(64));
        // The same reason is given for a tab between tokens, anywhere in a line with brackets.
        const tab = text.lastIndexOf('\t', at);
        return tab < start ? undefined : splice(tab, tab + 1, ' ');
    }
    if (reason === 'unknown escape sequence' && text[at] === "'")
        return splice(at - 1, at, '');
    if (text[at] === '#' && /\S/.test(text[at - 1] ?? ''))
        return splice(at, at, ' ');
    return undefined;
}
function checkSize({ text }) {
    if ((0,limits/* matchesOver */.SG)(text, /[,[{:\\]|[-?]\s|''/g, limits/* LIMITS */.b1.documentMarks))
        throw new limits/* OverLimit */._F(`The document has over ${(0,limits/* inFigures */.Nh)(limits/* LIMITS */.b1.documentMarks)} commas, brackets, colons, dashes and escapes; split it with "---" lines, or write it as JSON.`);
}
/** The offsets in the events are into the passage that comes with them. */
function eventsOf(passage, budget) {
    checkSize(passage);
    let { text } = passage;
    // The run of under-indented lines that was mended last. A fault in or just after it is an unclosed quote's doing.
    let run = { first: 0, last: -Infinity };
    for (;;) {
        try {
            // js-yaml counts a scalar, and a key that it tries out, as levels too.
            return { events: (0,js_yaml/* parseEvents */.PH)(text, { maxDepth: limits/* LIMITS */.b1.nesting + 2 }), passage: { ...passage, text } };
        }
        catch (error) {
            if (!(error instanceof js_yaml/* YAMLException */.tB) || !error.mark)
                throw error;
            const { reason, mark } = error;
            const line = passage.firstLine + mark.line;
            const adjoins = line <= run.last + 1;
            const next = mended(text, reason, mark.position);
            if (next === undefined) {
                const open = line === run.last || reason === UNDER_INDENTED || (adjoins && reason.startsWith('unexpected end'));
                const source = { file: passage.file, line: open && run.first ? run.first : line };
                throw new objects_problem/* Refusal */.P_([{ message: open ? UNCLOSED : explain(reason, text), source }]);
            }
            if (reason === UNDER_INDENTED)
                run = { first: adjoins ? run.first : line, last: line };
            budget.spend('reparsedCharacters', text.length, { file: passage.file, line: run.first || line });
            text = next;
        }
    }
}

// EXTERNAL MODULE: ./yaml/scalars.js
var scalars = __nccwpck_require__(6684);
;// CONCATENATED MODULE: ./yaml/build.js
// Makes a value of a document's events. js-yaml's own constructor lets a mapping's keys win over a later `<<`, shares
// what aliases repeat, and does not bound them.







/** Assigning `__proto__` would change the mapping's prototype, where kubectl sees a key like any other. */
function setKey(mapping, key, value) {
    if (key !== '__proto__')
        mapping[key] = value;
    else
        Object.defineProperty(mapping, key, { value, enumerable: true, writable: true, configurable: true });
}
function offsetOf(event) {
    if (event.type === js_yaml/* EVENT_ID */.hy.ALIAS)
        return event.anchorStart;
    return event.type === js_yaml/* EVENT_ID */.hy.SCALAR ? event.valueStart : event.start;
}
class Builder {
    events;
    passage;
    budget;
    /** The first event opens the document. */
    next = 1;
    replaying = 0;
    anchors = new Map();
    /** An anchor may be defined again, so an alias keeps the meaning that it had when it was first read. */
    targets = new Map();
    items = [];
    lineAt;
    constructor(events, passage, budget) {
        this.events = events;
        this.passage = passage;
        this.budget = budget;
        this.lineAt = lineCounter(passage);
    }
    /** The line of the last node that was read, for a fault. */
    get line() {
        const last = this.events.findLast((event, index) => index < this.next && 'anchorStart' in event && offsetOf(event) >= 0);
        return this.lineAt(last ? offsetOf(last) : 0);
    }
    document() {
        const line = this.lineAt(Math.max(0, offsetOf(this.peek())));
        const value = this.value(0);
        if (this.events.length > ++this.next + 1) {
            this.next += 2;
            throw new objects_problem/* Refusal */.P_('kubectl would ignore what follows "..."; start the next document with a "---" line.');
        }
        return { value, line, ...(this.items.length && { itemLines: this.items.map(this.lineAt) }) };
    }
    peek() {
        return this.events[this.next];
    }
    closes() {
        const closing = this.events[this.next]?.type === js_yaml/* EVENT_ID */.hy.POP;
        if (closing)
            this.next++;
        return closing;
    }
    take() {
        const event = this.peek();
        if (this.replaying) {
            const characters = event.type === js_yaml/* EVENT_ID */.hy.SCALAR ? event.valueEnd - event.valueStart : 0;
            this.budget.spend('aliasedValues', 1 + (characters >> 5));
        }
        else if (event.anchorStart !== -1 && event.type !== js_yaml/* EVENT_ID */.hy.ALIAS)
            this.anchors.set(this.anchorName(event), this.next);
        this.next++;
        return event;
    }
    anchorName(event) {
        return this.passage.text.slice(event.anchorStart, event.anchorEnd);
    }
    /** Reads the anchor's node again, so that no two places share a value that may later be changed in one. */
    replay(alias, read) {
        const target = this.targets.get(alias) ?? this.anchors.get(this.anchorName(alias));
        if (target === undefined)
            throw new objects_problem/* Refusal */.P_('An alias has no anchor above it in its document; put a value that starts with "*" in quotes.');
        this.targets.set(alias, target);
        const resume = this.next;
        this.next = target;
        this.replaying++;
        try {
            return read();
        }
        finally {
            this.next = resume;
            this.replaying--;
        }
    }
    scalar(event, text) {
        // The search also makes V8 join a text that js-yaml built piece by piece, and free the pieces.
        if (!event.fast && /\p{Cs}/u.test(text))
            throw new objects_problem/* Refusal */.P_('An escape is half of a surrogate pair; write the character itself.');
        if (event.tagStart !== -1)
            return (0,scalars/* taggedScalar */.xS)(this.passage.text.slice(event.tagStart, event.tagEnd), text);
        return event.style === js_yaml/* SCALAR_STYLE */.jK.PLAIN ? (0,scalars/* plainScalar */.dn)(text) : text;
    }
    value(depth, offsets) {
        const event = this.take();
        if (event.type === js_yaml/* EVENT_ID */.hy.ALIAS)
            return this.replay(event, () => this.value(depth));
        this.budget.spend('values', event.type === js_yaml/* EVENT_ID */.hy.MAPPING ? 2 : 1);
        if (event.type === js_yaml/* EVENT_ID */.hy.SCALAR)
            return inJson(this.scalar(event, (0,js_yaml/* getScalarValue */.KE)(this.passage.text, event)));
        if (depth >= limits/* LIMITS */.b1.nesting)
            throw new objects_problem/* Refusal */.P_(TOO_DEEP);
        return event.type === js_yaml/* EVENT_ID */.hy.MAPPING ? this.mapping(depth) : this.list(depth, offsets);
    }
    list(depth, offsets) {
        const list = [];
        while (!this.closes()) {
            offsets?.push(Math.max(offsetOf(this.peek()), offsets.at(-1) ?? 0));
            list.push(this.value(depth + 1));
        }
        // A list that grew has room to spare, which would triple the memory that many short ones take.
        return list.slice();
    }
    mapping(depth) {
        const mapping = {};
        while (!this.closes()) {
            const key = this.key();
            const value = this.value(depth + 1, depth === 0 && key === 'items' ? this.items : undefined);
            if (key === undefined)
                merge(mapping, value);
            else
                setKey(mapping, key, value);
        }
        return mapping;
    }
    /** Undefined for the `<<` that merges. */
    key() {
        const event = this.take();
        if (event.type === js_yaml/* EVENT_ID */.hy.ALIAS)
            return this.replay(event, () => this.key()) ?? '<<';
        if (event.type !== js_yaml/* EVENT_ID */.hy.SCALAR)
            throw new objects_problem/* Refusal */.P_('A key is a list or a mapping; put a value that starts with "{" or "[" in quotes.');
        const text = (0,js_yaml/* getScalarValue */.KE)(this.passage.text, event);
        const key = this.scalar(event, text);
        if (key === null)
            throw new objects_problem/* Refusal */.P_('A key is empty or null; name it, or put it in quotes.');
        if (event.style === js_yaml/* SCALAR_STYLE */.jK.PLAIN)
            checkPlainKey(text);
        if (key !== '<<')
            return typeof key === 'string' ? key : (0,scalars/* keyText */.Pu)(key, text);
        const tag = this.passage.text.slice(event.tagStart, event.tagEnd);
        return tag === '!!merge' || (!tag && event.style === js_yaml/* SCALAR_STYLE */.jK.PLAIN) ? undefined : key;
    }
}
/** kubectl takes these slips for a part of the key, and the field that was meant is lost. */
function checkPlainKey(text) {
    if (text.startsWith('\xa0'))
        throw new objects_problem/* Refusal */.P_(NO_BREAK_SPACE);
    if (text.startsWith('/') && /^\/[/*].*"$/s.test(text))
        throw new objects_problem/* Refusal */.P_(SLASH_COMMENT);
}
function inJson(value) {
    if (typeof value === 'number' && !Number.isFinite(value))
        throw new objects_problem/* Refusal */.P_('JSON has no infinity and no NaN; put the value in quotes.');
    return value;
}
/** Of several mappings the first wins, and all of them win over the keys above the `<<`. */
function merge(mapping, value) {
    for (const source of Array.isArray(value) ? value.toReversed() : [value]) {
        if (!(0,tree/* isMapping */.pi)(source))
            throw new objects_problem/* Refusal */.P_('"<<" merges only mappings; give it a mapping, an alias of one, or a list of those.');
        for (const key of Object.keys(source))
            setKey(mapping, key, source[key]);
    }
}

;// CONCATENATED MODULE: ./yaml/json.js
// JSON values one after another, as `jq` and `kubectl get -o json` write them. The native parser is the fast way.



function closingQuote(text, opening) {
    for (let at = text.indexOf('"', opening + 1); at !== -1; at = text.indexOf('"', at + 1)) {
        let slashes = 0;
        while (text[at - slashes - 1] === '\\')
            slashes++;
        if (slashes % 2 === 0)
            return at;
    }
    return text.length;
}
/** Follows brackets only: whether what lies between them is JSON is for the parser to say. */
function extentOf(text, start) {
    const items = [];
    let depth = 0;
    let values = 1;
    let inItems = false;
    for (let at = start; at < text.length && depth <= limits/* LIMITS */.b1.nesting; at++) {
        const character = text[at];
        if (character === '"') {
            if (depth === 1)
                inItems = text.startsWith('"items"', at);
            at = closingQuote(text, at);
        }
        else if (character === ',')
            values++;
        else if (character === '{' || character === '[') {
            if (inItems && depth === 2 && items.length <= limits/* LIMITS */.b1.objects)
                items.push(at);
            values += character === '{' ? 2 : 1;
            depth++;
        }
        else if ((character === '}' || character === ']') && --depth === 0)
            return { end: at + 1, values, items };
    }
    return undefined;
}
/** The values that are JSON, and the offset of the first text that is not, which may still be YAML. */
function leadingJson(passage, budget) {
    const { text } = passage;
    const lineAt = lineCounter(passage);
    const opening = /[ \t\n]*\{/y;
    const documents = [];
    let rest = 0;
    while (opening.test(text)) {
        const start = opening.lastIndex - 1;
        const extent = extentOf(text, start);
        if (!extent)
            break;
        budget.spend('values', extent.values);
        const value = attempt(text.slice(start, extent.end));
        if (!value) {
            budget.spend('values', -extent.values);
            break;
        }
        documents.push({ value, line: lineAt(start), ...(extent.items.length && { itemLines: extent.items.map(lineAt) }) });
        opening.lastIndex = rest = extent.end;
    }
    return { documents, rest };
}
function attempt(json) {
    try {
        return (0,objects_json/* parseJson */.qF)(json);
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./yaml/parse.js
// Reads a file as kubectl does: it is cut at lines that start with "---", and each part is JSON or one YAML document.






// oxlint-disable-next-line no-control-regex -- these are what YAML forbids
const CONTROL = /[\0-\x08\v\f\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]/;
/** Files that were joined with `cat` have byte-order marks in the middle. */
function* passagesOf(whole) {
    const lineAt = lineCounter(whole);
    const part = (start, end) => ({
        text: whole.text.slice(start, end),
        file: whole.file,
        firstLine: lineAt(start)
    });
    let start = 0;
    for (const { 0: separator, index } of whole.text.matchAll(/(?:^|\n)\ufeff?---[ \t]*(?:#[^\n]*)?(?=\n|$)/g)) {
        if (index > start)
            yield part(start, index + 1);
        start = index + separator.length + 1;
    }
    yield part(start);
}
function refuseAt(passage, offset, message) {
    throw new objects_problem/* Refusal */.P_([{ message, source: { file: passage.file, line: lineCounter(passage)(offset) } }]);
}
function checkCharacters(passage) {
    const control = CONTROL.exec(passage.text);
    if (control?.[0] === '\0')
        refuseAt(passage, control.index, 'The text has zero bytes, as UTF-16 without a byte-order mark does; save it as UTF-8.');
    if (control) {
        const code = control[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
        refuseAt(passage, control.index, `This line has the control character U+${code}; remove it, or write "\\u${code}" in double quotes.`);
    }
    const crowded = /(?<=^|\n)---/.exec(passage.text);
    if (crowded)
        refuseAt(passage, crowded.index, 'Only a comment may follow "---"; move the rest to the next line.');
}
/** Gives a place to the problems that have none. A limit that was passed stays one. */
function placed(error, source) {
    if (error instanceof objects_problem/* Refusal */.P_)
        for (const problem of error.problems)
            problem.source ??= source;
    return error;
}
function yamlDocument(given, budget) {
    checkCharacters(given);
    // To kubectl U+0085 ends a line.
    const { events, passage } = eventsOf({ ...given, text: given.text.replaceAll('\x85', '\n') }, budget);
    if (!events.length)
        return undefined;
    const builder = new Builder(events, passage, budget);
    try {
        return builder.document();
    }
    catch (error) {
        throw placed(error, { file: passage.file, line: builder.line });
    }
}
function documentsOf(passage, budget) {
    const { documents, rest } = leadingJson(passage, budget);
    const text = passage.text.slice(rest);
    if (!text.trim())
        return documents;
    const last = yamlDocument({ ...passage, text, firstLine: lineCounter(passage)(rest) }, budget);
    return last && last.value !== null ? [...documents, last] : documents;
}
/** Each document that is not empty. One with a fault comes as a problem and its text, and does not hide the others. */
function* readDocuments(text, file, budget) {
    if ((0,limits/* matchesOver */.SG)(text, /\r\n?|[\n\x85]/g, limits/* LIMITS */.b1.fileLines))
        throw new limits/* OverLimit */._F(`The file has over ${(0,limits/* inFigures */.Nh)(limits/* LIMITS */.b1.fileLines)} lines; split it.`, { file });
    const whole = { text: text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'), file, firstLine: 1 };
    for (const passage of passagesOf(whole)) {
        try {
            budget.spend('documents', 1);
            yield* documentsOf(passage, budget);
        }
        catch (error) {
            placed(error, { file, line: passage.firstLine });
            if (!(error instanceof objects_problem/* Refusal */.P_) || error instanceof limits/* OverLimit */._F)
                throw error;
            for (const problem of (0,objects_problem/* problemsOf */.GW)(error))
                yield { ...problem, passage };
        }
    }
}
/** The documents that are not empty. Throws the faults of all of them together. */
function parseDocuments(text, file) {
    const documents = [];
    const problems = [];
    for (const read of readDocuments(text, file, new limits/* Budget */.__())) {
        if ('value' in read)
            documents.push(read);
        else if (problems.push({ message: read.message, source: read.source }) === limits/* LIMITS */.b1.problems)
            break;
    }
    if (problems.length)
        throw new objects_problem/* Refusal */.P_(problems);
    return documents;
}

;// CONCATENATED MODULE: ./kubectl/credentials.js

const SENSITIVE = /token|secret|passw|key|credential/i;
function inUrl(url) {
    if (typeof url !== 'string' || !URL.canParse(url))
        return [];
    const { username, password, searchParams } = new URL(url);
    return [password || username, ...searchParams.values()];
}
function inArguments(args) {
    const words = Array.isArray(args) ? args.map(String) : [];
    return words.flatMap((word, index) => {
        const [, flag = '', value] = /^(-[\w-]+)(?:=(.*))?$/s.exec(word) ?? [];
        return SENSITIVE.test(flag) ? [value ?? words[index + 1]?.replace(/^-.*/, '') ?? ''] : [];
    });
}
function ofUser(user) {
    const provider = (0,tree.at)(user, 'auth-provider', 'config');
    const key = (0,tree.at)(user, 'client-key-data');
    return [
        (0,tree.at)(user, 'token'),
        (0,tree.at)(user, 'password'),
        (0,tree.at)(user, 'client-certificate-data'),
        key,
        typeof key === 'string' && Buffer.from(key, 'base64').toString(),
        ...Object.entries((0,tree/* isMapping */.pi)(provider) ? provider : {}).map(([name, value]) => SENSITIVE.test(name) && value),
        ...(0,tree/* listAt */.gT)(user, 'exec', 'env').map(({ name, value }) => SENSITIVE.test(String(name)) && value),
        ...inArguments((0,tree.at)(user, 'exec', 'args'))
    ];
}
/** Every value in a kubeconfig that must not be shown. */
function credentialsIn(config) {
    return [
        ...(0,tree/* listAt */.gT)(config, 'users').flatMap(({ user }) => ofUser(user)),
        ...(0,tree/* listAt */.gT)(config, 'clusters').flatMap(({ cluster }) => [(0,tree.at)(cluster, 'server'), (0,tree.at)(cluster, 'proxy-url')].flatMap(inUrl))
    ].flatMap(value => (value ? String(value) : []));
}

;// CONCATENATED MODULE: ./kubectl/kubeconfig.js
// Finds the kubeconfig: in the input as content, base64 or a path, or where kubectl would look.









const FORMS = "It accepts a kubeconfig's content, that content in base64, or the path of a file.";
function kubeconfig_parse(read, label, { onSecret }) {
    try {
        const config = parseDocuments(read(), label)[0]?.value ?? {};
        if (!(0,tree/* isMapping */.pi)(config))
            throw new objects_problem/* Refusal */.P_('it is not a YAML mapping');
        for (const value of credentialsIn(config))
            onSecret(value);
        return config;
    }
    catch (error) {
        const [problem] = (0,objects_problem/* problemsOf */.GW)(error);
        const line = problem?.source?.line ? `, line ${problem.source.line}` : '';
        throw new objects_problem/* Refusal */.P_(`${label} cannot be read${line}: ${problem?.message}`);
    }
}
function fromFiles(files, surroundings) {
    const read = (file) => kubeconfig_parse(() => decodeText(external_node_fs_.readFileSync(file)), `The kubeconfig ${file}`, surroundings);
    return { files, configs: files.map(read) };
}
/** kubectl resolves these against the kubeconfig's folder, and the copy's folder holds none of them. */
function anchorPaths(config, workspace) {
    const anchor = (owner, ...keys) => {
        for (const key of keys)
            if ((0,tree/* isMapping */.pi)(owner) && typeof owner[key] === 'string' && owner[key])
                owner[key] = external_node_path_.resolve(workspace, owner[key]);
    };
    for (const { cluster } of (0,tree/* listAt */.gT)(config, 'clusters'))
        anchor(cluster, 'certificate-authority');
    for (const { user } of (0,tree/* listAt */.gT)(config, 'users')) {
        anchor(user, 'client-certificate', 'client-key', 'tokenFile');
        if (/[/\\]/.test(String((0,tree.at)(user, 'exec', 'command'))))
            anchor((0,tree.at)(user, 'exec'), 'command');
    }
}
function fromContent(read, surroundings) {
    const config = kubeconfig_parse(read, 'The input kubeconfig', surroundings);
    anchorPaths(config, surroundings.workspace);
    return { files: [surroundings.scratch.write('kubeconfig', (0,objects_json/* toJson */.aB)(config))], configs: [config] };
}
function existing(list, workspace) {
    return list
        .split(external_node_path_.delimiter)
        .filter(Boolean)
        .map(file => external_node_path_.resolve(workspace, file.replace(/^~(?=[/\\])/, external_node_os_.homedir())))
        .filter(file => external_node_fs_.existsSync(file));
}
function findKubeconfig(input, surroundings) {
    const { workspace, env, onSecret } = surroundings;
    if (input === undefined)
        return fromFiles(existing(env.KUBECONFIG || '~/.kube/config', workspace), surroundings);
    if (/\b(clusters|contexts|users)["']?\s*:/.test(input))
        return fromContent(() => input, surroundings);
    const text = input.trim();
    const files = existing(text, workspace);
    if (files.length)
        return fromFiles(files, surroundings);
    const packed = text.replace(/\s/g, '');
    if (/^[\w+/-]{100,}=*$/.test(packed)) {
        onSecret(packed);
        return fromContent(() => decodeText(Buffer.from(packed, 'base64')), surroundings);
    }
    // Only what is plainly a path is repeated: anything else may be a credential in the wrong place.
    const isPath = text.length < 200 && !/[\n=+]/.test(text) && /kube|config|\.ya?ml$|^[~.]?\//i.test(text);
    throw new objects_problem/* Refusal */.P_(`The input kubeconfig ${isPath ? `names ${text}, which does not exist` : 'is not a kubeconfig'}. ${FORMS}`);
}

;// CONCATENATED MODULE: external "node:child_process"
const external_node_child_process_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");
;// CONCATENATED MODULE: ./kubectl/run.js

const MAX_OUTPUT = 256 * 2 ** 20;
function kubectlEnv(env) {
    // A kuberc could add flags, or put an alias in the place of a command.
    // kubectl's heap is so small that by default it collects garbage every few dozen requests.
    return { GOGC: '400', ...env, KUBERC: 'off' };
}
/** Answers with what it printed, or throws its complaint. @actions/exec could not end it at a timeout. */
function runProgram({ path, flags, env }, args, signal) {
    return new Promise((resolve, reject) => {
        const options = { env, signal, killSignal: 'SIGKILL', maxBuffer: MAX_OUTPUT, windowsHide: true };
        const child = (0,external_node_child_process_namespaceObject.execFile)(path, [...args, ...flags], options, (error, stdout, stderr) => {
            if (!error)
                resolve(stdout);
            else
                reject(signal.aborted ? signal.reason : new Error(stderr.trim().replace(/^error: /i, '') || error.message));
        });
        child.stdin?.end();
    });
}

// EXTERNAL MODULE: ../node_modules/@actions/exec/lib/exec.js + 4 modules
var exec = __nccwpck_require__(2479);
// EXTERNAL MODULE: ../node_modules/@actions/io/lib/io.js
var io = __nccwpck_require__(4799);
;// CONCATENATED MODULE: ./kubectl/toolbox.js
// Decides which kubectl to use: the one on PATH, or a download.





function versionIn(json, side) {
    const version = /^v\d+\.\d+\.\d+/.exec(String((0,tree.at)(JSON.parse(json), side, 'gitVersion')))?.[0];
    if (!version)
        throw new Error(`kubectl version printed no ${side}`);
    return version;
}
async function versionOf({ path, version }) {
    if (version)
        return version;
    const { stdout } = await (0,exec/* getExecOutput */.H)(`"${path}"`, ['version', '--client', '--output=json'], { silent: true });
    return versionIn(stdout, 'clientVersion');
}
class Toolbox {
    inputs;
    signal;
    tools = new Map();
    constructor(inputs, signal) {
        this.inputs = inputs;
        this.signal = signal;
    }
    /** For a cluster, given how to reach it; or for work that needs none. */
    async kubectl(access) {
        const wanted = this.inputs['kubectl-version'];
        if (wanted !== 'cluster')
            return this.get('kubectl', wanted);
        const any = await this.get('kubectl', undefined);
        if (!access)
            return any;
        const ask = ['version', '--output=json', '--request-timeout=20s'];
        const answer = await runProgram({ path: any.path, ...access }, ask, this.signal).catch((error) => {
            throw new objects_problem/* Refusal */.P_(`Cannot ask the cluster for its version, for kubectl-version: cluster: ${(0,objects_problem/* messageOf */.bD)(error)}`);
        });
        return this.get('kubectl', versionIn(answer, 'serverVersion').replace(/^v|\.\d+$/g, ''));
    }
    /** In the version of a kubectl that was downloaded, and otherwise from PATH if it is there. */
    converter(kubectl) {
        return this.get('kubectl-convert', kubectl.version?.slice(1));
    }
    get(name, version) {
        const key = `${name} ${version}`;
        const tool = this.tools.get(key) ?? this.obtain(name, version);
        this.tools.set(key, tool);
        return tool;
    }
    async obtain(name, version) {
        const path = version ? '' : await (0,io/* which */.K7)(name);
        if (path)
            return { path };
        const { installTool } = await Promise.all(/* import() */[__nccwpck_require__.e(734), __nccwpck_require__.e(387), __nccwpck_require__.e(347)]).then(__nccwpck_require__.bind(__nccwpck_require__, 5347));
        return installTool(name, { version: version ?? 'latest', mirror: this.inputs['kubectl-mirror'], signal: this.signal });
    }
}

// EXTERNAL MODULE: ./objects/directives.js
var directives = __nccwpck_require__(1710);
;// CONCATENATED MODULE: ./manifests/pods.js

const CONTAINER_LISTS = ['initContainers', 'containers'];
function containersOf(spec) {
    return CONTAINER_LISTS.flatMap(list => (0,tree/* listAt */.gT)(spec, list));
}
/** A policy's pattern has the same shape, with wildcards for the name and the image. */
function isContainer({ name, image }) {
    const text = name ?? image;
    return typeof text === 'string' && /^\w[\w.:/@-]*$/.test(text);
}
function podSpecsOf(object) {
    const found = [];
    const visit = (value, key, parentKey) => {
        if (Array.isArray(value))
            for (const item of value)
                visit(item, key, parentKey);
        if (!(0,tree/* isMapping */.pi)(value))
            return;
        const containers = value.containers || value.initContainers ? containersOf(value) : [];
        if (containers.length && containers.every(isContainer)) {
            const whole = object.kind === 'Pod' || /template|pod/i.test(key) || (key === 'spec' && parentKey !== '');
            found.push({ spec: value, whole });
        }
        else
            for (const child of Object.keys(value))
                visit(value[child], child, key);
    };
    // A definition's schema may have a pod template as a default or an example.
    if (object.kind !== 'CustomResourceDefinition')
        visit(object, '', '');
    return found;
}

;// CONCATENATED MODULE: ./manifests/images.js


/** Without tag or digest, and with Docker Hub's spellings of one repository made the same. */
function repositoryOf(image) {
    if (typeof image !== 'string')
        return undefined;
    return image
        .replace(/@.*/s, '')
        .replace(/:[^:/]*$/, '')
        .replace(/^((index\.)?docker\.io\/)?(library\/(?=[^/]*$))?/, '');
}
function written({ key, image }) {
    return key === undefined ? image : `${key}=${image}`;
}
/** Every entry is matched against the images as the manifests have them. A container's name beats its repository. */
function setImages(objects, overrides) {
    if (!overrides.length)
        return [];
    const containers = objects.flatMap(podSpecsOf).flatMap(({ spec }) => containersOf(spec));
    const repositories = containers.map(({ image }) => repositoryOf(image));
    const byRepository = new Map();
    const byName = new Map();
    const faults = new Set();
    for (const override of overrides) {
        const repository = repositoryOf(override.key ?? override.image);
        const known = repositories.includes(repository);
        const matches = containers.filter(({ name }, index) => known ? repositories[index] === repository : override.key !== undefined && name === override.key);
        if (!matches.length) {
            const present = [...new Set(repositories.filter(Boolean))].slice(0, 10).join(', ');
            const remedy = present
                ? `use a container's name or a repository of the manifests (${present}) as KEY in KEY=IMAGE`
                : 'the manifests have none with an image, so remove it';
            faults.add(`The entry "${written(override)}" of the input images matches no container; ${remedy}.`);
        }
        const chosen = known ? byRepository : byName;
        for (const container of matches) {
            const rival = chosen.get(container);
            if (rival && rival.image !== override.image)
                faults.add(`The entries "${written(rival)}" and "${written(override)}" of the input images match the same container; keep one, or write CONTAINER=IMAGE.`);
            chosen.set(container, override);
        }
    }
    for (const [container, { image }] of [...byRepository, ...byName])
        container.image = image;
    return [...faults].map(message => ({ message }));
}
function addPullSecrets(objects, names) {
    if (!names.length)
        return;
    for (const { spec, whole } of objects.flatMap(podSpecsOf)) {
        const present = spec.imagePullSecrets ?? [];
        if (!whole || !Array.isArray(present))
            continue;
        const missing = [...new Set(names)].filter(name => !(0,tree/* listAt */.gT)(spec, 'imagePullSecrets').some(secret => secret.name === name));
        spec.imagePullSecrets = [...present, ...missing.map(name => ({ name }))];
    }
}

;// CONCATENATED MODULE: ./manifests/fields.js
/** `spec.containers[0].image`, or `metadata.labels["app.kubernetes.io/name"]`. */
function fieldName(path) {
    const steps = path.map(step => typeof step === 'string' && /^[\w-]{1,100}$/.test(step)
        ? `.${step}`
        : `[${typeof step === 'number' ? step : quoted(step)}]`);
    return steps.join('').replace(/^\./, '') || 'the object';
}
/** On one line and of a bounded length, whatever the manifest holds. */
function quoted(text) {
    return JSON.stringify(text.length > 100 ? `${text.slice(0, 100)}…` : text);
}

;// CONCATENATED MODULE: ./manifests/check.js


const API_VERSION = /^([a-z\d]([a-z\d.-]*[a-z\d])?\/)?[a-z\d][a-z\d-]*$/;
const KIND = /^[a-z][a-z\d-]*$/i;
/** The rules for names differ from kind to kind, and are the server's to apply. This is what no path may hold. */
const UNSAFE_IN_PATH = /^\.\.?$|[/\\%?#\p{Cc}\p{Cs}]|^\s|\s$/u;
/** Go ignores line breaks, and insists on padding. */
const BASE64 = /^[A-Za-z\d+/]*={0,2}$/;
function isText(value, path, fault) {
    if (typeof value === 'string')
        return true;
    const found = typeof value === 'boolean' ? 'a boolean (as yes, no, on, off, y and n are too)' : 'a number';
    fault(typeof value === 'object'
        ? `${fieldName(path)} is a ${Array.isArray(value) ? 'list' : 'mapping'} where a string belongs; put it in quotes, or write it as a block after "|".`
        : `${fieldName(path)} is ${found} where a string belongs; put it in quotes.`);
    return false;
}
/** The entries that are strings. A null is left for a patch to delete with. */
function textsAt(object, path, fault) {
    const map = (0,tree.at)(object, ...path) ?? {};
    if ((0,tree/* isMapping */.pi)(map))
        return Object.entries(map).filter((entry) => entry[1] !== null && isText(entry[1], [...path, entry[0]], fault));
    fault(`${fieldName(path)} is not a mapping; write each entry as "key: value", with no dash before it.`);
    return [];
}
function checkType(object, fault) {
    const rules = [
        ['apiVersion', API_VERSION, 'v1 or apps/v1'],
        ['kind', KIND, 'ConfigMap or Deployment']
    ];
    for (const [field, pattern, examples] of rules) {
        const value = object[field] ?? undefined;
        if (typeof value === 'string' && pattern.test(value))
            continue;
        const misspelt = Object.keys(object).find(key => key !== field && key.trim().toLowerCase() === field.toLowerCase());
        if (value !== undefined)
            fault(`${field} is not valid; write one such as ${examples}.`);
        else if (misspelt)
            fault(`${field} is missing; write it in place of ${quoted(misspelt)}.`);
        else
            fault(`${field} is missing; add one such as ${examples}.`);
    }
}
function checkNames(object, fault) {
    const present = ['name', 'generateName', 'namespace'].filter(field => (0,tree.at)(object, 'metadata', field) !== undefined);
    if (present.every(field => field === 'namespace'))
        fault('metadata.name is missing or empty; give the object a name, indented under metadata.');
    for (const field of present) {
        const name = (0,tree.at)(object, 'metadata', field);
        if (!isText(name, ['metadata', field], fault))
            continue;
        const subject = `metadata.${field} is ${quoted(name)}`;
        if (name.includes('${') && field !== 'namespace')
            fault(`${subject}; give its variable a value in the input substitute.`);
        else if (UNSAFE_IN_PATH.test(name) || name.length > 1000)
            fault(`${subject}, which cannot be part of a URL; use a name without / \\ % ? #, control characters or space around it.`);
    }
}
function checkData(object, fault) {
    if (object.apiVersion !== 'v1' || (object.kind !== 'Secret' && object.kind !== 'ConfigMap'))
        return;
    const [plain, encoded] = object.kind === 'Secret' ? ['stringData', 'data'] : ['data', 'binaryData'];
    textsAt(object, [plain], fault);
    for (const [key, value] of textsAt(object, [encoded], fault)) {
        const digits = value.replace(/[\r\n]/g, '');
        if (digits.length % 4 || !BASE64.test(digits))
            fault(`${fieldName([encoded, key])} is not base64; encode it, or move it to ${plain}, which takes plain text.`);
    }
}
/** Whether the object is sound enough for the rest of the program to rely on its type. */
function checkObject(object, report) {
    let sound = true;
    const fault = message => {
        sound = false;
        report(message);
    };
    for (const check of [checkType, checkNames, checkData])
        check(object, fault);
    for (const field of ['labels', 'annotations'])
        textsAt(object, ['metadata', field], fault);
    return sound;
}

// EXTERNAL MODULE: ./objects/object.js
var objects_object = __nccwpck_require__(8979);
;// CONCATENATED MODULE: ./manifests/exported.js
// What `kubectl get -o yaml` shows that no manifest should send. All of it is removed in place.


const METADATA = 'uid resourceVersion generation creationTimestamp deletionTimestamp deletionGracePeriodSeconds managedFields selfLink'.split(' ');
const ANNOTATIONS = [
    objects_object/* LAST_APPLIED */.jS,
    'deployment.kubernetes.io/revision',
    'deprecated.daemonset.template.generation',
    'kube-apply/release'
];
const LABELS = ['applyset.kubernetes.io/part-of'];
const JOB_LABELS = ['controller-uid', 'job-name'].flatMap(label => [label, `batch.kubernetes.io/${label}`]);
const BOUND_BY_CONTROLLER = 'pv.kubernetes.io/bound-by-controller';
const CLAIM_ANNOTATIONS = ['pv.kubernetes.io/bind-completed', BOUND_BY_CONTROLLER, 'volume.kubernetes.io/selected-node'];
function remove(object, path, keys) {
    const mapping = (0,tree.at)(object, ...path);
    if ((0,tree/* isMapping */.pi)(mapping))
        for (const key of keys)
            if (key in mapping)
                delete mapping[key];
}
/** What the server or a controller chose for an object of each kind, and would refuse or be misled by elsewhere. */
const ASSIGNED = {
    'Job.batch'(job) {
        const generated = JOB_LABELS.some(label => label.endsWith('uid') && (0,tree.at)(job, 'spec', 'selector', 'matchLabels', label));
        if (!generated || (0,tree.at)(job, 'spec', 'manualSelector') === true)
            return;
        remove(job, ['spec'], ['selector']);
        remove(job, ['metadata', 'labels'], JOB_LABELS);
        remove(job, ['spec', 'template', 'metadata', 'labels'], JOB_LABELS);
    },
    Service(service, exported) {
        // In a manifest that someone wrote, an address is a choice.
        if (exported && (0,tree.at)(service, 'spec', 'clusterIP') !== 'None')
            remove(service, ['spec'], ['clusterIP', 'clusterIPs', 'healthCheckNodePort']);
    },
    PersistentVolumeClaim(claim) {
        // A new claim that says it is bound already is marked Lost.
        if ((0,tree.at)(claim, 'metadata', 'annotations', BOUND_BY_CONTROLLER))
            remove(claim, ['spec'], ['volumeName']);
        remove(claim, ['metadata', 'annotations'], CLAIM_ANNOTATIONS);
    },
    PersistentVolume(volume, exported) {
        if (exported)
            remove(volume, ['spec', 'claimRef'], ['uid', 'resourceVersion']);
    }
};
function dropExported(object) {
    const exported = Boolean(object.metadata.uid);
    const kind = (0,objects_object/* groupKindOf */.zo)(object);
    if (Object.hasOwn(ASSIGNED, kind))
        ASSIGNED[kind]?.(object, exported);
    remove(object, [], ['status']);
    // The garbage collector deletes an object at once when no owner has the uid that it names.
    remove(object, ['metadata'], exported ? [...METADATA, 'ownerReferences'] : METADATA);
    remove(object, ['metadata', 'annotations'], ANNOTATIONS);
    remove(object, ['metadata', 'labels'], LABELS);
    for (const field of ['annotations', 'labels']) {
        const map = object.metadata[field];
        if (map && !Object.keys(map).length)
            delete object.metadata[field];
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(7598);
// EXTERNAL MODULE: ./objects/kinds.js
var objects_kinds = __nccwpck_require__(6805);
;// CONCATENATED MODULE: ./manifests/normalise.js
// Ways of writing an object that mean the same, made one. Each changes the object in place.




function dropNulls(value) {
    if (Array.isArray(value))
        for (const item of value)
            dropNulls(item);
    else if ((0,tree/* isMapping */.pi)(value))
        for (const key of Object.keys(value)) {
            const child = value[key];
            if (child === null)
                delete value[key];
            else if (typeof child === 'object')
                dropNulls(child);
        }
}
/** Even in a patch these say which object is meant, and delete nothing. */
function dropEmptyNames({ metadata }) {
    if (!(0,tree/* isMapping */.pi)(metadata))
        return;
    for (const field of ['name', 'generateName', 'namespace'])
        if (metadata[field] === null || metadata[field] === '')
            delete metadata[field];
}
/** The server does the same, but then keeps a key that later leaves `stringData`. */
function foldStringData(object) {
    const { stringData, data } = object;
    if (!(0,objects_kinds/* isKind */.VF)(object, 'Secret') || stringData === undefined)
        return;
    delete object.stringData;
    const encoded = Object.entries(stringData ?? {}).map(([key, text]) => [
        key,
        typeof text === 'string' ? Buffer.from(text).toString('base64') : null
    ]);
    if (encoded.length)
        object.data = { ...data, ...Object.fromEntries(encoded) };
}
function bundleHolders(object) {
    switch ((0,objects_object/* groupKindOf */.zo)(object)) {
        case 'APIService.apiregistration.k8s.io':
            return [object.spec];
        case objects_kinds/* DEFINITION */.ye:
            return [(0,tree.at)(object, 'spec', 'conversion', 'webhook', 'clientConfig')];
        case 'MutatingWebhookConfiguration.admissionregistration.k8s.io':
        case 'ValidatingWebhookConfiguration.admissionregistration.k8s.io':
            return (0,tree/* listAt */.gT)(object, 'webhooks').map(({ clientConfig }) => clientConfig);
        default:
            return [];
    }
}
/** Sent empty, these would erase what a controller filled in. */
function dropPlaceholders(object) {
    const { rules, aggregationRule } = object;
    if (object.kind === 'ClusterRole' && aggregationRule && Array.isArray(rules) && !rules.length)
        delete object.rules;
    // "Cg==" is a lone line break, which kubebuilder wrote where an empty bundle was not allowed.
    for (const holder of bundleHolders(object))
        if ((0,tree/* isMapping */.pi)(holder) && (holder.caBundle === '' || holder.caBundle === 'Cg=='))
            delete holder.caBundle;
}
/** The server's alphabet, which can spell no word. */
const NAME_CHARACTERS = 'bcdfghjklmnpqrstvwxz2456789';
/** A create whose answer is lost can be tried again only if its name is known. Returns whether it made one. */
function generateName({ metadata }) {
    if (metadata.name || !metadata.generateName)
        return false;
    const suffix = Array.from({ length: 5 }, () => NAME_CHARACTERS[(0,external_node_crypto_.randomInt)(NAME_CHARACTERS.length)]);
    metadata.name = metadata.generateName.slice(0, 58) + suffix.join('');
    return true;
}

;// CONCATENATED MODULE: ./manifests/unrendered.js
// Files that another tool must make into manifests first. Applied as they are, they would overwrite real values.


const HELM_OBJECT = /\{\{[^{}\n]{0,200}?(?<![\w)\]])\.(Values|Release|Chart|Capabilities)\b|\{\{-? *(include|template|define) "/;
const RENDER = 'render it with "helm template" and deploy the output.';
const HELM_TEMPLATE = `This is an unrendered Helm template; ${RENDER}`;
const SOPS_FILE = 'This file is encrypted with SOPS; decrypt it with "sops --decrypt" and deploy the output.';
function mentionsHelm(text) {
    return HELM_OBJECT.test(text);
}
/** The better explanation, if there is one, for a text that could not be parsed at a line. */
function causeOfSyntaxError(text, line) {
    if (/^\s*<(!doctype html|html)/i.test(text))
        return 'This is a web page, not a manifest; use the address of the raw file.';
    if (/^(<{7}|>{7}) /m.test(text))
        return 'The file has the markers of a merge conflict; resolve it.';
    if (line.includes('${{'))
        return 'GitHub fills in ${{ }} only in a workflow; write ${NAME} here, and set the input substitute.';
    if (/^\s*(- +)?([\w./-]+: +)?\{\{/.test(line) || mentionsHelm(text))
        return HELM_TEMPLATE;
    return undefined;
}
/** For a mapping with neither kind nor metadata. */
function causeOfNoKind(file) {
    return /(^|\/)(Chart|values([.-][^/]*)?)\.ya?ml$/.test(file)
        ? `This is a file of a Helm chart, not a manifest; exclude it with "!${file}" or, to deploy the chart, ${RENDER}`
        : 'This is not a Kubernetes object; give it apiVersion, kind and metadata, or exclude its file with a "!" entry.';
}
function isEncrypted(value) {
    const secrets = [value.data, value.stringData].flatMap(data => ((0,tree/* isMapping */.pi)(data) ? Object.values(data) : []));
    // The SOPS operator decrypts its own kind inside the cluster.
    if (value.kind === 'SopsSecret')
        return false;
    return [(0,tree.at)(value, 'sops', 'mac'), ...secrets].some(text => typeof text === 'string' && text.startsWith('ENC[AES256_GCM,'));
}
function hasTemplateLine(value) {
    if (typeof value === 'string')
        return !value.includes('\n') && mentionsHelm(value);
    return typeof value === 'object' && value !== null && Object.values(value).some(hasTemplateLine);
}
/** A template whose braces are all in quotes is valid YAML. Custom resources and embedded files may hold one on purpose. */
function isQuotedTemplate(object) {
    const { apiVersion, kind } = object;
    const builtIn = typeof apiVersion === 'string' &&
        typeof kind === 'string' &&
        (0,objects_kinds/* isBuiltIn */.qi)({ apiVersion, kind }) &&
        !(0,objects_kinds/* isKind */.VF)({ apiVersion, kind }, objects_kinds/* DEFINITION */.ye);
    return hasTemplateLine(builtIn ? object : ['name', 'namespace', 'labels'].map(field => (0,tree.at)(object, 'metadata', field)));
}

;// CONCATENATED MODULE: ./manifests/variables.js




const REFERENCE = /\$(\$?)\{([A-Za-z_]\w*)(?::(int|bool))?\}/g;
function variablesOf(inputs, env, problems) {
    const secrets = inputs.secrets.map(name => [name, (Object.hasOwn(env, name) && env[name]) || undefined]);
    for (const [name, value] of secrets)
        if (value === undefined)
            problems.push({
                message: `The input secrets names ${name}, which is empty or not set, as a missing GitHub secret would be; set it under the step's env.`
            });
    return new Map([...inputs.substitute, ...secrets]);
}
function converted(text, type) {
    const value = text.trim().toLowerCase();
    if (type === 'bool')
        return value === 'true' || value === 'false' ? value === 'true' : undefined;
    // Leading zeros would make it octal.
    const number = /^[-+]?\d+$/.test(value) ? (0,scalars/* plainScalar */.dn)(value.replace(/(?<=^[-+]?)0+(?=\d)/, '')) : undefined;
    return typeof number === 'bigint' || Number.isSafeInteger(number) ? number : undefined;
}
/** Returns a copy, or undefined where a variable could not be filled in. No fault quotes a value. */
function substitute(object, variables, budget, fault) {
    const path = [];
    let complete = true;
    const fail = (complaint) => {
        if (complaint)
            fault(`${fieldName(path)} ${complaint}.`);
        complete = false;
        return '';
    };
    const fill = (text, isKey = false) => {
        if (!text.includes('${'))
            return text;
        let typed;
        const filled = text.replace(REFERENCE, (reference, escape, name, type) => {
            if (escape)
                return reference.slice(1);
            const whole = reference === text;
            if (!variables.has(name)) {
                const inImage = !isKey && path.slice(-2).includes('image');
                if (!whole && !inImage)
                    return reference;
                return fail(`has ${reference}, which is in neither substitute nor secrets; add it there, or write $${reference} to keep it`);
            }
            const value = variables.get(name);
            if (value === undefined)
                return fail();
            budget.spend('totalBytes', value.length);
            if (!type)
                return value;
            if (!whole || isKey)
                return fail(`has ${reference} inside a text; only a whole value converts, so write \${${name}}`);
            typed = converted(value, type);
            const wanted = type === 'int' ? 'a whole number' : 'true or false';
            return typed === undefined ? fail(`has ${reference}, but ${name} is not ${wanted}; correct its value`) : '';
        });
        return typed ?? filled;
    };
    const within = (step, value) => {
        path.push(step);
        const result = visit(value);
        path.pop();
        return result;
    };
    const visit = (value) => {
        if (typeof value === 'string')
            return fill(value);
        if (Array.isArray(value))
            return value.map((item, index) => within(index, item));
        if (!(0,tree/* isMapping */.pi)(value))
            return value;
        const copy = {};
        for (const [written, child] of Object.entries(value)) {
            const key = String(fill(written, true));
            if (complete && Object.hasOwn(copy, key))
                fail('has two keys that are the same once variables are filled in; rename one');
            setKey(copy, key, within(written, child));
        }
        return copy;
    };
    const result = visit(object);
    return complete ? result : undefined;
}

;// CONCATENATED MODULE: ./manifests/prepare.js
// From one parsed document to the objects that may be sent.








function isList({ kind, items }) {
    return typeof kind === 'string' && kind.endsWith('List') && (Array.isArray(items) || items === null);
}
/** The entries of a list of one kind, as the server writes it, have no kind of their own. */
function typed(item, list) {
    const bare = (0,tree/* isMapping */.pi)(item) && list.kind !== 'List' && !item.kind && !item.apiVersion;
    return bare ? { ...item, apiVersion: list.apiVersion, kind: String(list.kind).slice(0, -'List'.length) } : item;
}
function whyNoObject(value, { file }, { mentionsHelm }) {
    if (Array.isArray(value))
        return 'This is a bare list; put "---" lines between its objects, or put them under the items of a List.';
    if (!(0,tree/* isMapping */.pi)(value))
        return 'This is a lone value, not a Kubernetes object; make it a comment with "#", or leave the file out.';
    if (isEncrypted(value))
        return SOPS_FILE;
    if (mentionsHelm && isQuotedTemplate(value))
        return HELM_TEMPLATE;
    if (typeof value.apiVersion === 'string' && value.apiVersion.startsWith('kustomize.config.k8s.io/'))
        return 'This is a kustomization; save it as kustomization.yaml, and name its folder in the input manifests.';
    return value.kind === undefined && value.metadata === undefined ? causeOfNoKind(file) : undefined;
}
/** `Deployment/web: `, as far as the object can say. */
function subjectOf(object) {
    const parts = [object.kind, (0,tree.at)(object, 'metadata', 'name')].filter(part => typeof part === 'string' && /^[\w.:${}-]{1,253}$/.test(part));
    return `${parts.join('/') || 'Object'}: `;
}
function prepareObject(written, source, how) {
    const fault = message => how.report({ message: subjectOf(written) + message, source });
    const object = how.variables.size ? substitute(written, how.variables, how.budget, fault) : written;
    if (!object)
        return [];
    dropEmptyNames(object);
    if (!checkObject(object, fault))
        return [];
    const patches = (0,directives/* strategyOf */.xS)(object, how.strategy) === 'patch';
    if (!patches)
        dropNulls(object);
    try {
        (0,directives/* checkDirectives */.pO)(object);
    }
    catch (error) {
        fault(`${(0,objects_problem/* messageOf */.bD)(error)}.`);
    }
    dropExported(object);
    foldStringData(object);
    if (!patches)
        dropPlaceholders(object);
    return [{ object, source, ...(generateName(object) && { generated: true }) }];
}
function prepare(value, source, how, itemLines = []) {
    if ((0,tree/* isMapping */.pi)(value) && isList(value) && !isEncrypted(value))
        return (value.items ?? []).flatMap((item, index) => {
            const line = itemLines[index];
            return item === null ? [] : prepare(typed(item, value), line ? { ...source, line } : source, how);
        });
    how.budget.spend('objects', 1);
    const message = whyNoObject(value, source, how);
    if (message === undefined)
        return prepareObject(value, source, how);
    how.report({ message, source });
    return [];
}

;// CONCATENATED MODULE: ../node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ../node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}

// EXTERNAL MODULE: ./manifests/bytes.js
var bytes = __nccwpck_require__(3151);
;// CONCATENATED MODULE: ./manifests/paths.js
// What one entry of `manifests` names on disk.


const EXTENSION = /\.(ya?ml|json)$/i;
const KUSTOMIZATION_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];
function isKustomization(file) {
    return KUSTOMIZATION_NAMES.includes(external_node_path_.basename(file));
}
function kustomizationIn(folder) {
    return KUSTOMIZATION_NAMES.map(name => external_node_path_.join(folder, name)).find(file => external_node_fs_.existsSync(file));
}
function isManifestName(file) {
    return EXTENSION.test(file) || isKustomization(file);
}
function isFolder(file) {
    return external_node_fs_.existsSync(file) && external_node_fs_.statSync(file).isDirectory();
}
/** The path itself, then each folder above it. */
function* lineage(file) {
    for (let last = ''; file !== last; last = file, file = external_node_path_.dirname(file))
        yield file;
}
/** With forward slashes on every system, as GitHub's annotations need. */
function relativeName(workspace, file) {
    return external_node_path_.relative(workspace, file).replaceAll(external_node_path_.sep, '/') || '.';
}
function anyCaseExtension(pattern) {
    return pattern.replace(/(?<=\.)[a-z*?{},]+$/i, extension => extension.replace(/[a-z]/gi, letter => `[${letter.toLowerCase()}${letter.toUpperCase()}]`));
}
/** Absolute paths. One that exists is taken at its word, even if it has a bracket or a star in it. */
async function expand(entry, workspace) {
    const exact = external_node_path_.resolve(workspace, entry);
    if (external_node_fs_.existsSync(exact))
        return { paths: [exact], literal: true };
    const { glob } = await __nccwpck_require__.e(/* import() */ 416).then(__nccwpck_require__.bind(__nccwpck_require__, 6416));
    const pattern = anyCaseExtension(entry.replaceAll(external_node_path_.sep, '/'));
    const matches = await glob(pattern, { cwd: workspace, absolute: true, onlyFiles: false, expandDirectories: false });
    return { paths: matches.map(match => external_node_path_.resolve(match)), literal: false };
}
/** Hidden entries are left out: `.github/workflows`, `.sops.yaml` and macOS's `._app.yaml` are not manifests. */
function* filesUnder(folder, visited = new Set()) {
    const real = external_node_fs_.realpathSync.native(folder);
    if (visited.has(real))
        return;
    visited.add(real);
    for (const entry of external_node_fs_.readdirSync(folder, { withFileTypes: true })) {
        if (entry.name.startsWith('.'))
            continue;
        const file = external_node_path_.join(folder, entry.name);
        if (entry.isDirectory() || (entry.isSymbolicLink() && isFolder(file)))
            yield* filesUnder(file, visited);
        else if (isManifestName(file))
            yield file;
    }
}

;// CONCATENATED MODULE: ./manifests/kustomization.js






function settingsOf(folder) {
    const file = kustomizationIn(folder);
    try {
        return file && parseDocuments(decodeText(external_node_fs_.readFileSync(file)), file)[0]?.value;
    }
    catch {
        // The build says what is wrong with it.
        return undefined;
    }
}
/** The folders that are only parts of others: a base must not be deployed beside the overlay that includes it. */
function partsAmong(folders) {
    const parts = new Set();
    const queue = new Set(folders);
    for (const folder of queue) {
        const settings = settingsOf(folder);
        if ((0,tree.at)(settings, 'kind') === 'Component')
            parts.add(folder);
        for (const entry of ['resources', 'bases', 'components'].flatMap(field => (0,tree.at)(settings, field))) {
            if (typeof entry !== 'string')
                continue;
            parts.add(external_node_path_.resolve(folder, entry));
            queue.add(external_node_path_.resolve(folder, entry));
        }
    }
    return parts;
}

// EXTERNAL MODULE: ./web/url.js
var web_url = __nccwpck_require__(9633);
;// CONCATENATED MODULE: ./manifests/find.js
// From the entries of `manifests` to the files, kustomizations and URLs to read, in order and each once.






/** `k8s/*` means the manifests there and not the README, but `*.tpl` means what it says. */
function filesOf(entry, paths, literal) {
    const anyName = literal || /\.\w+$/.test(entry);
    const visited = new Set();
    return paths
        .flatMap(match => isFolder(match) ? [...filesUnder(match, visited)] : anyName || isManifestName(match) ? [match] : [])
        .sort();
}
/** The files in and below a kustomization's folder are its own to read. */
function originsOf(files, named) {
    const built = new Set(files.filter(isKustomization).map(file => external_node_path_.dirname(file)));
    return files.map(file => {
        const folder = built.size ? [...lineage(file)].findLast(above => built.has(above)) : undefined;
        return folder === undefined
            ? { kind: 'file', location: file, named: file === named }
            : { kind: 'kustomization', location: folder, named: folder === named || file === named };
    });
}
function distinct(origins) {
    const seen = new Set();
    return origins.filter(({ kind, location }) => {
        // A pipe, such as `<(helm template .)`, has no real path.
        const hasPath = kind !== 'url' && external_node_fs_.existsSync(location) && !/^\/(dev|proc)\//.test(location);
        const real = hasPath ? external_node_fs_.realpathSync.native(location) : location;
        return !seen.has(real) && seen.add(real);
    });
}
function withoutParts(origins) {
    const built = origins.filter(({ kind }) => kind === 'kustomization');
    if (built.every(({ named }) => named))
        return origins;
    const parts = partsAmong(built.map(({ location }) => location));
    return origins.filter(({ kind, location, named }) => kind !== 'kustomization' || named || !parts.has(location));
}
async function findOrigins(entries, workspace, problems) {
    const complain = (entry, fault) => problems.push({ message: `The entry "${entry}" of the input manifests ${fault}.` });
    const nothing = `matches nothing in ${workspace}; check its spelling, and that the repository is checked out`;
    const exclusions = [];
    for (const [position, entry] of entries.entries()) {
        if (!entry.startsWith('!'))
            continue;
        const { paths, literal } = await expand(entry.slice(1).trim(), workspace);
        // A misspelt exclusion would deploy just what it was meant to hold back.
        if (!paths.length)
            complain(entry, nothing);
        exclusions.push({ entry, position, paths: new Set(paths), literal });
    }
    const found = [];
    for (const [position, entry] of entries.entries()) {
        if (entry.startsWith('!'))
            continue;
        if ((0,web_url/* isUrl */.gU)(entry)) {
            found.push([{ kind: 'url', location: entry, named: true }]);
            continue;
        }
        try {
            const { paths, literal } = await expand(entry, workspace);
            const files = filesOf(entry, paths, literal);
            if (!files.length)
                complain(entry, paths.length ? 'has no .yaml, .yml or .json file; name a folder that has' : nothing);
            const named = literal ? paths[0] : undefined;
            const excludes = (file, exclusion) => !(file === named && position > exclusion.position) &&
                [...lineage(file)].some(above => exclusion.paths.has(above));
            found.push(originsOf(files.filter(file => !exclusions.some(exclusion => excludes(file, exclusion))), named));
        }
        catch (error) {
            complain(entry, `cannot be read (${(0,objects_problem/* messageOf */.bD)(error)}); check its permissions`);
        }
    }
    const origins = distinct(withoutParts(found.flat()));
    for (const { entry, paths, literal } of exclusions) {
        const above = literal ? [...lineage([...paths].join())] : [];
        const built = origins.find(({ kind, location }) => kind === 'kustomization' && above.includes(location));
        if (built)
            complain(entry, `is inside the kustomization ${relativeName(workspace, built.location)}, which is built whole; leave it out of that kustomization instead`);
    }
    return origins;
}

;// CONCATENATED MODULE: ./manifests/read.js
// The bytes of every file, download and kustomization, and of `inline`.









function readFile(file, signal) {
    try {
        const stats = external_node_fs_.statSync(file);
        if (!stats.isFile())
            return (0,bytes/* boundedBytes */.j)(external_node_fs_.createReadStream(file, { signal }));
        (0,bytes/* checkFileSize */.c)(stats.size);
        return external_node_fs_.readFileSync(file);
    }
    catch (error) {
        if (error instanceof objects_problem/* Refusal */.P_)
            throw error;
        const { code } = error;
        throw new objects_problem/* Refusal */.P_(`The file cannot be read (${code}); check its permissions, and its target if it is a link.`);
    }
}
async function bytesOf({ kind, location }, from) {
    if (kind === 'file')
        return readFile(location, from.signal);
    if (kind === 'url')
        return (await Promise.all(/* import() */[__nccwpck_require__.e(734), __nccwpck_require__.e(454)]).then(__nccwpck_require__.bind(__nccwpck_require__, 2454))).downloadManifest(location, from.signal);
    const built = Buffer.from(await from.kustomize(location));
    (0,bytes/* checkFileSize */.c)(built.length);
    return built;
}
function nameOf({ kind, location }, workspace) {
    if (kind === 'url')
        return (0,web_url/* publicUrl */.x6)(location);
    return relativeName(workspace, kind === 'file' ? location : (kustomizationIn(location) ?? location));
}
async function readContents(inputs, from, budget, problems) {
    const origins = await findOrigins(inputs.manifests, from.workspace, problems);
    let stopped = false;
    const read = async (origin) => {
        if (stopped)
            return [];
        const file = nameOf(origin, from.workspace);
        try {
            const bytes = await bytesOf(origin, from);
            budget.spend('totalBytes', bytes.length);
            return [{ file, bytes, built: origin.kind === 'kustomization' }];
        }
        catch (error) {
            stopped ||= error instanceof limits/* OverLimit */._F || from.signal.aborted;
            if (error instanceof limits/* OverLimit */._F)
                throw placed(error, { file });
            return [{ file, bytes: new objects_problem/* Refusal */.P_((0,objects_problem/* problemsOf */.GW)(error)) }];
        }
    };
    const contents = (await pLimit(8).map(origins, read)).flat();
    from.signal.throwIfAborted();
    const { inline } = inputs;
    return inline === undefined ? contents : [...contents, { file: 'inline', bytes: Buffer.from(inline) }];
}

;// CONCATENATED MODULE: ./manifests/load.js











function* manifestsOf({ file, bytes, built }, how) {
    if (bytes instanceof objects_problem/* Refusal */.P_)
        throw bytes;
    const text = decodeText(bytes);
    const preparation = { ...how, mentionsHelm: mentionsHelm(text) };
    for (const read of readDocuments(text, file, how.budget)) {
        if (!('value' in read)) {
            const { passage, source } = read;
            const line = passage.text.split('\n', (source?.line ?? 0) - passage.firstLine + 1).at(-1) ?? '';
            how.report({ message: causeOfSyntaxError(passage.text, line) ?? read.message, source: built ? { file } : source });
        }
        else if (built)
            yield* prepare(read.value, { file }, preparation);
        else
            yield* prepare(read.value, { file, line: read.line }, preparation, read.itemLines);
    }
}
async function readManifests(inputs, from, problems) {
    const variables = variablesOf(inputs, from.env, problems);
    for (const secret of inputs.secrets.flatMap(name => variables.get(name) ?? []))
        from.onSecret(secret);
    for (const secret of inputs.manifests.filter(web_url/* isUrl */.gU).flatMap(web_url/* secretsInUrl */.Ct))
        from.onSecret(secret);
    const budget = new limits/* Budget */.__();
    const report = (problem) => {
        if (problems.push(problem) >= limits/* LIMITS */.b1.problems)
            throw new limits/* OverLimit */._F(`Reading stopped after ${limits/* LIMITS */.b1.problems} problems; mend these first.`);
    };
    const manifests = [];
    for (const content of await readContents(inputs, from, budget, problems)) {
        try {
            for (const manifest of manifestsOf(content, { strategy: inputs.strategy, variables, budget, report }))
                manifests.push(manifest);
        }
        catch (error) {
            placed(error, { file: content.file });
            if (!(error instanceof objects_problem/* Refusal */.P_) || error instanceof limits/* OverLimit */._F)
                throw error;
            problems.push(...error.problems);
        }
    }
    return manifests;
}
/** The objects of `manifests` and `inline`, in order, checked and changed as the inputs ask. Throws all problems together. */
async function loadManifests(inputs, from) {
    const problems = [];
    const manifests = await readManifests(inputs, from, problems).catch((error) => {
        throw error instanceof objects_problem/* Refusal */.P_ ? new objects_problem/* Refusal */.P_([...problems, ...error.problems]) : error;
    });
    // With a file unread, it cannot be said that there are no objects, or that no container matches.
    if (problems.length)
        throw new objects_problem/* Refusal */.P_(problems);
    if (!manifests.length)
        throw new objects_problem/* Refusal */.P_('The manifests hold no objects; check that the step that makes them wrote any, and that the exclusions leave some.');
    const objects = manifests.map(({ object }) => object).filter(object => !(0,directives/* isLocalConfig */.YG)(object));
    const unmatched = setImages(objects, inputs.images);
    if (unmatched.length)
        throw new objects_problem/* Refusal */.P_(unmatched);
    addPullSecrets(objects, inputs['image-pull-secrets']);
    return manifests;
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __nccwpck_require__(7975);
;// CONCATENATED MODULE: ./manifests/scope.js
// Whether a kind has namespaces, for when no cluster can be asked or it does not know the kind yet.


const CLUSTER_SCOPED = {
    '': 'Namespace Node PersistentVolume ComponentStatus',
    'admissionregistration.k8s.io': 'MutatingWebhookConfiguration ValidatingWebhookConfiguration MutatingAdmissionPolicy MutatingAdmissionPolicyBinding ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding',
    'apiextensions.k8s.io': 'CustomResourceDefinition',
    'apiregistration.k8s.io': 'APIService',
    'certificates.k8s.io': 'CertificateSigningRequest ClusterTrustBundle',
    'flowcontrol.apiserver.k8s.io': 'FlowSchema PriorityLevelConfiguration',
    'networking.k8s.io': 'IngressClass IPAddress ServiceCIDR',
    'node.k8s.io': 'RuntimeClass',
    policy: 'PodSecurityPolicy',
    'rbac.authorization.k8s.io': 'ClusterRole ClusterRoleBinding',
    'resource.k8s.io': 'DeviceClass DeviceTaintRule ResourceSlice',
    'scheduling.k8s.io': 'PriorityClass',
    'storage.k8s.io': 'CSIDriver CSINode StorageClass VolumeAttachment VolumeAttributesClass'
};
/** As `groupKindOf` writes them: the built-in kinds, and those that the definitions among `objects` declare. */
function clusterScopedKinds(objects) {
    const builtIn = Object.entries(CLUSTER_SCOPED).flatMap(([group, kinds]) => kinds.split(' ').map(kind => (group ? `${kind}.${group}` : kind)));
    const defined = objects
        .filter(object => (0,objects_kinds/* isKind */.VF)(object, objects_kinds/* DEFINITION */.ye) && (0,tree.at)(object, 'spec', 'scope') === 'Cluster')
        .map(({ spec }) => [(0,tree.at)(spec, 'names', 'kind'), (0,tree.at)(spec, 'group')].filter(part => typeof part === 'string').join('.'));
    return new Set([...builtIn, ...defined]);
}

;// CONCATENATED MODULE: ./manifests/place.js
// Which namespace each object goes to in one cluster. The manifests that are passed in stay as they are.







/** The one namespace, other than `target`, that the manifests spell out. */
function oldNamespace(namespaced, target) {
    const elsewhere = namespaced.filter(({ object }) => (object.metadata.namespace ?? target) !== target && !(0,directives/* isLocalConfig */.YG)(object));
    const spelled = [...(0,tree/* groupBy */.$z)(elsewhere, ({ object }) => object.metadata.namespace ?? '')];
    const [first, second] = spelled;
    const culprit = spelled.find(([name]) => name.startsWith('kube-')) ?? second;
    if (!culprit)
        return first?.[0];
    const places = spelled
        .slice(0, 10)
        .map(([name, [{ object, source }]]) => `${name} (${(0,objects_problem/* formatSource */.j2)(source) || (0,objects_object/* nameOf */.Vb)(object)})`);
    const why = second
        ? 'Objects of several namespaces are not merged into one'
        : "Objects are not moved out of Kubernetes' own namespaces";
    const message = `The input namespace is ${target}, but the manifests name ${places.join(', ')}. ${why}; leave the input out, or deploy those objects in a step of their own.`;
    throw new objects_problem/* Refusal */.P_([{ message, source: culprit[1][0].source }]);
}
function follow(object, old, target) {
    if ((0,objects_kinds/* isKind */.VF)(object, 'Namespace') && object.metadata.name === old) {
        const label = ['metadata', 'labels', 'kubernetes.io/metadata.name'];
        return (0,objects_object/* withMetadata */.Uz)((0,tree/* withValue */.cO)(object, label, (0,tree.at)(object, ...label) && target), { name: target });
    }
    if (!(0,objects_kinds/* isBinding */.OT)(object) || !Array.isArray(object.subjects))
        return object;
    const subjects = object.subjects.map((subject) => (0,tree.at)(subject, 'kind') === 'ServiceAccount' && (0,tree.at)(subject, 'namespace') === old
        ? { ...subject, namespace: target }
        : subject);
    return { ...object, subjects };
}
function withoutRepeats(manifests) {
    const problems = [];
    const groups = (0,tree/* groupBy */.$z)(manifests, ({ object }) => ((0,directives/* isLocalConfig */.YG)(object) ? object : (0,objects_object/* identityOf */.cu)(object)));
    for (const [first, ...others] of groups.values())
        for (const { object, source } of others)
            if (!(0,external_node_util_.isDeepStrictEqual)(object, first.object)) {
                const sources = `${(0,objects_problem/* formatSource */.j2)(first.source)} and ${(0,objects_problem/* formatSource */.j2)(source)}`;
                problems.push({
                    message: `${(0,objects_object/* nameOf */.Vb)(object)} is given twice, in ${sources}, and the two differ; remove or rename one.`,
                    source
                });
            }
    if (problems.length)
        throw new objects_problem/* Refusal */.P_(problems);
    return [...groups.values()].map(([first]) => first);
}
/** `moved` says that some manifest spelled out a namespace other than the input. */
function placeManifests(manifests, where) {
    const { namespace: target, fallback } = where;
    const clusterScoped = clusterScopedKinds(manifests.map(({ object }) => object));
    const namespaced = new Set(manifests.filter(({ object }) => where.isNamespaced(object) ?? !clusterScoped.has((0,objects_object/* groupKindOf */.zo)(object))));
    const old = target && oldNamespace([...namespaced], target);
    const placed = manifests.map(manifest => {
        const namespace = namespaced.has(manifest) ? (target ?? manifest.object.metadata.namespace ?? fallback) : undefined;
        const object = (0,tree/* withValue */.cO)(manifest.object, ['metadata', 'namespace'], namespace);
        return { ...manifest, object: target && old ? follow(object, old, target) : object };
    });
    return { manifests: withoutRepeats(placed), moved: Boolean(old) };
}

// EXTERNAL MODULE: ./manifests/restart.js
var restart = __nccwpck_require__(327);
;// CONCATENATED MODULE: ./cluster/errors.js

/** A request that was refused, or got no answer. */
class ApiError extends Error {
    code;
    status;
    retryAfterMs;
    constructor(
    /** The HTTP status; 0 where the API server gave none. */
    code, message, 
    /** The `Status` that came with it. */
    status, retryAfterMs) {
        super(message);
        this.code = code;
        this.status = status;
        this.retryAfterMs = retryAfterMs;
    }
}
/** Time ran out, or the run was cancelled. */
class Stopped extends Error {
}
/** A write was sent, no answer came, and reading the object did not settle it. */
class UnknownOutcome extends Error {
}
function hasCode(error, ...codes) {
    return error instanceof ApiError && codes.includes(error.code);
}
/** For `catch`: undefined in place of an error with one of these codes. */
function ignoring(...codes) {
    return error => {
        if (!hasCode(error, ...codes))
            throw error;
        return undefined;
    };
}
/** Somebody else created, changed or deleted the object first. A conflict over a field is a 409 too. */
function isLostRace(error) {
    return (hasCode(error, 409) &&
        !(0,tree/* listAt */.gT)(error.status, 'details', 'causes').some(cause => cause.reason === 'FieldManagerConflict'));
}
function isMissingNamespace(error) {
    return hasCode(error, 404) && (0,tree.at)(error.status, 'details', 'kind') === 'namespaces';
}
function isWebhookDown(error) {
    return hasCode(error, 500) && /failed calling webhook|conversion webhook for .* failed/.test(error.message);
}

// EXTERNAL MODULE: ./manifests/references.js
var references = __nccwpck_require__(196);
;// CONCATENATED MODULE: ./health/needs.js
// Whether a run may have mended a workload without replacing its pods.





function podOf(workload) {
    return workload.kind === 'Pod' ? workload.spec : (0,tree.at)(workload, 'spec', 'template');
}
function keepsItsPods(before, after) {
    return (0,external_node_util_.isDeepStrictEqual)(podOf(before), podOf(after));
}
/** Answers whether a workload's pods need one of these objects. A limit bears on every pod of its namespace. */
function needsAnyOf(objects) {
    const known = new Set(objects.map(objects_object/* identityOf */.cu));
    const limits = objects.filter(object => (0,objects_kinds/* isKind */.VF)(object, 'ResourceQuota', 'LimitRange'));
    const limited = new Set(limits.map(({ metadata }) => metadata.namespace));
    return workload => {
        const { namespace } = workload.metadata;
        return (limited.has(namespace) || (known.size > 0 && (0,references/* referencesIn */.i)(podOf(workload), namespace).some(id => known.has(id))));
    };
}

;// CONCATENATED MODULE: ./plan/addresses.js
// Where what was deployed can be reached.


const GATEWAY_API = 'gateway.networking.k8s.io';
function strings(list) {
    return Array.isArray(list) ? list.map(String) : [];
}
function balancers(object) {
    return (0,tree/* listAt */.gT)(object, 'status', 'loadBalancer', 'ingress')
        .flatMap(({ hostname, ip }) => (hostname || ip ? String(hostname || ip) : []))
        .map(host => (host.includes(':') ? `[${host}]` : host));
}
/** A pattern is no address. */
function plainPath(path) {
    return typeof path === 'string' && /^\/[\w./~-]+$/.test(path) ? path : '';
}
function ofIngress(ingress) {
    const tls = (0,tree/* listAt */.gT)(ingress, 'spec', 'tls');
    const isSecure = (host) => tls.some(({ hosts }) => !hosts || strings(hosts).some(name => name === host || name === host.replace(/^[^.]+/, '*')));
    const rules = (0,tree/* listAt */.gT)(ingress, 'spec', 'rules');
    return (rules.length ? rules : [{}]).flatMap(rule => {
        const paths = (0,tree/* listAt */.gT)(rule, 'http', 'paths').map(({ path }) => plainPath(path));
        const path = paths.includes('') ? '' : (paths[0] ?? '');
        const hosts = rule.host ? [String(rule.host)] : balancers(ingress);
        return hosts.map(host => `${isSecure(host) ? 'https' : 'http'}://${host}${path}`);
    });
}
function origin(scheme, host, port) {
    const isDefault = port === undefined || port === (scheme === 'https' ? 443 : 80);
    return `${scheme}://${host}${isDefault ? '' : `:${String(port)}`}`;
}
function covers(pattern, host) {
    return !pattern || pattern === host || (String(pattern).startsWith('*.') && host.endsWith(String(pattern).slice(1)));
}
/** Only its Gateway knows the protocol and the port. Where that is not among the objects, HTTPS is the likely one. */
function ofRoute(route, gateways) {
    const listeners = (0,tree/* listAt */.gT)(route, 'spec', 'parentRefs').flatMap(({ name, namespace = route.metadata.namespace, sectionName, port }) => gateways
        .filter(({ metadata }) => metadata.name === name && metadata.namespace === namespace)
        .flatMap(gateway => (0,tree/* listAt */.gT)(gateway, 'spec', 'listeners'))
        .filter(listener => (!sectionName || listener.name === sectionName) && (!port || listener.port === port)));
    const named = strings((0,tree.at)(route, 'spec', 'hostnames'));
    return (named.length ? named : strings(listeners.flatMap(({ hostname }) => hostname ?? []))).map(host => {
        const find = (protocol) => listeners.find(listener => listener.protocol === protocol && covers(listener.hostname, host));
        const listener = find('HTTPS') ?? find('HTTP');
        return origin(listener?.protocol === 'HTTP' ? 'http' : 'https', host, listener?.port);
    });
}
function ofService(service) {
    const ports = (0,tree/* listAt */.gT)(service, 'spec', 'ports').filter(({ protocol = 'TCP' }) => protocol === 'TCP');
    return balancers(service).flatMap(host => ports.map(({ port, name, appProtocol }) => origin(port === 443 || [name, appProtocol].includes('https') ? 'https' : 'http', host, port)));
}
/** Routes before Services, since the first is the one that people are sent to. */
function addressesOf(objects) {
    const all = (kind) => objects.filter(object => (0,objects_kinds/* isKind */.VF)(object, kind));
    const gateways = all(`Gateway.${GATEWAY_API}`);
    const urls = [
        ...all('Ingress.networking.k8s.io').flatMap(ofIngress),
        ...all(`HTTPRoute.${GATEWAY_API}`).flatMap(route => ofRoute(route, gateways)),
        ...all('Service').flatMap(ofService)
    ];
    return [...new Set(urls)].filter(url => !url.includes('*'));
}

;// CONCATENATED MODULE: ./plan/order.js
// In which order objects are written. Deletions go the other way.




/** The phase of Namespaces and definitions, before every hook and wave. */
const FOUNDATION = -2;
const WITH_WORKLOADS = ['CronJob.batch', 'HorizontalPodAutoscaler.autoscaling', 'Ingress.networking.k8s.io'];
/** The first that matches. All else is what workloads depend on, and has rank 1. */
const RANKS = [
    [0, object => (0,objects_kinds/* isKind */.VF)(object, objects_kinds/* DEFINITION */.ye)],
    // A limited identity may bind only a role that exists, and a token without its account is deleted.
    [
        2,
        object => (0,objects_kinds/* isBinding */.OT)(object) || ((0,objects_kinds/* isKind */.VF)(object, 'Secret') && object.type === 'kubernetes.io/service-account-token')
    ],
    [3, object => (0,objects_kinds/* isWorkload */.gv)(object) || (0,objects_kinds/* isKind */.VF)(object, ...WITH_WORKLOADS)],
    [4, object => !(0,objects_kinds/* isBuiltIn */.qi)(object)],
    // These would stand in the way of everything else until what serves them runs.
    [5, object => ['admissionregistration.k8s.io', 'apiregistration.k8s.io'].includes((0,objects_object/* groupOf */.F8)(object))]
];
function positionOf(object) {
    const position = { phase: (0,directives/* hookOf */.pd)(object)?.phase ?? 0, wave: (0,directives/* waveOf */.j5)(object) };
    // A definition waits only if it is asked to, as one whose conversion webhook must run first may be.
    const isLate = position.phase > 0 || (position.phase === 0 && position.wave > 0);
    if ((0,objects_kinds/* isKind */.VF)(object, 'Namespace'))
        return { phase: FOUNDATION, wave: 0, rank: 0 };
    if ((0,objects_kinds/* isKind */.VF)(object, objects_kinds/* DEFINITION */.ye) && !isLate)
        return { phase: FOUNDATION, wave: 0, rank: 1 };
    return { ...position, rank: RANKS.find(([, matches]) => matches(object))?.[0] ?? 1 };
}
function positionOnInstall(object) {
    const position = positionOf(object);
    return position.phase === FOUNDATION ? position : { ...position, phase: (0,directives/* installPhaseOf */.Gf)(object) ?? position.phase };
}
function compareWaves(a, b) {
    return a.phase - b.phase || a.wave - b.wave;
}
/** Waves, each a list of stages. */
function inWaves(items) {
    const sorted = items.toSorted(({ position: a }, { position: b }) => compareWaves(a, b) || a.rank - b.rank);
    const waves = (0,tree/* groupBy */.$z)(sorted, ({ position }) => `${position.phase} ${position.wave}`);
    return [...waves.values()].map(wave => [...(0,tree/* groupBy */.$z)(wave, ({ position }) => position.rank).values()]);
}
function inReverseStages(items) {
    return inWaves(items).flat().reverse();
}

;// CONCATENATED MODULE: ./cluster/resource.js

function namespaced(apiVersion, kind, plural) {
    return { apiVersion, kind, plural, namespaced: true };
}
// What the engine reads by itself. Every supported version of Kubernetes serves these.
const NAMESPACES = { apiVersion: 'v1', kind: 'Namespace', plural: 'namespaces', namespaced: false };
const STORAGE_CLASSES = {
    apiVersion: 'storage.k8s.io/v1',
    kind: 'StorageClass',
    plural: 'storageclasses',
    namespaced: false
};
const CONFIG_MAPS = namespaced('v1', 'ConfigMap', 'configmaps');
const CLAIMS = namespaced('v1', 'PersistentVolumeClaim', 'persistentvolumeclaims');
const PODS = namespaced('v1', 'Pod', 'pods');
const EVENTS = namespaced('v1', 'Event', 'events');
const REPLICA_SETS = namespaced('apps/v1', 'ReplicaSet', 'replicasets');
const AUTOSCALERS = namespaced('autoscaling/v1', 'HorizontalPodAutoscaler', 'horizontalpodautoscalers');
function groupPath(apiVersion) {
    return apiVersion.includes('/')
        ? `/apis/${apiVersion.split('/').map(encodeURIComponent).join('/')}`
        : `/api/${encodeURIComponent(apiVersion)}`;
}
/** Without a namespace, the collection of the whole cluster. */
function collectionPath(resource, namespace) {
    const scope = resource.namespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : '';
    return `${groupPath(resource.apiVersion)}${scope}/${encodeURIComponent(resource.plural)}`;
}
function withQuery(path, query) {
    const pairs = Object.entries(query).flatMap(([name, value]) => (value ? `${name}=${encodeURIComponent(value)}` : []));
    return pairs.length ? `${path}?${pairs.join('&')}` : path;
}
/** What a CustomResourceDefinition will have the server serve. */
function resourcesDefinedBy(definition) {
    return (0,tree/* listAt */.gT)(definition, 'spec', 'versions')
        .filter(version => version.served)
        .map(version => ({
        apiVersion: `${String((0,tree.at)(definition, 'spec', 'group'))}/${String(version.name)}`,
        kind: String((0,tree.at)(definition, 'spec', 'names', 'kind')),
        plural: String((0,tree.at)(definition, 'spec', 'names', 'plural')),
        namespaced: (0,tree.at)(definition, 'spec', 'scope') !== 'Cluster',
        hasStatus: Boolean((0,tree.at)(version, 'subresources', 'status') ?? (0,tree.at)(version, 'schema', 'openAPIV3Schema', 'properties', 'status'))
    }));
}

;// CONCATENATED MODULE: ./cluster/list.js



const PAGE_SIZE = 500;
/** From this many objects of a kind in a namespace, one list is cheaper than reading each. */
const LIST_FROM = 6;
function exchangeFor(collection, query) {
    const { resource, namespace, labelSelector, fieldSelector, metadataOnly } = collection;
    const shape = query.watch ? 'PartialObjectMetadata' : 'PartialObjectMetadataList';
    return {
        method: 'GET',
        path: withQuery(collectionPath(resource, namespace), { labelSelector, fieldSelector, ...query }),
        accept: metadataOnly ? `application/json;as=${shape};g=meta.k8s.io;v=v1, application/json` : undefined
    };
}
/** The items of a list do not say what kind they are. */
function received(client, { apiVersion, kind }, item) {
    const object = { ...item, apiVersion, kind };
    client.onObject(object);
    return object;
}
async function readPage(client, collection, query) {
    const { items, metadata } = (await client.request(exchangeFor(collection, query)));
    return { items: (items ?? []).map(item => received(client, collection.resource, item)), metadata: metadata ?? {} };
}
async function list_list(client, collection) {
    const items = [];
    let page;
    do {
        page = await readPage(client, collection, { limit: String(PAGE_SIZE), continue: page?.metadata.continue });
        items.push(...page.items);
    } while (page.metadata.continue);
    return { items, metadata: page.metadata };
}
function byCollection(items, remoteOf) {
    return [...(0,tree/* groupBy */.$z)(items, item => collectionPath(remoteOf(item).resource, remoteOf(item).namespace)).values()];
}
/** Starts to read many objects in few requests, and answers with the way to get each. */
function readMany(remotes) {
    const listings = new Map();
    for (const group of byCollection(remotes, remote => remote)) {
        if (group.length < LIST_FROM)
            continue;
        const [{ client, resource, namespace }] = group;
        // The limit keeps a crowded namespace from costing more than the reads that the list replaces.
        const listing = readPage(client, { resource, namespace }, { limit: String(2 * group.length + 10) }).then(({ items, metadata }) => ({
            byName: new Map(items.map(item => [item.metadata.name, item])),
            whole: !metadata.continue
        }), ignoring(403, 404, 405));
        listing.catch(() => undefined);
        for (const remote of group)
            listings.set(remote, listing);
    }
    return async (remote) => {
        const listing = listings.has(remote) ? await listings.get(remote) : undefined;
        return listing?.byName.get(remote.name) ?? (listing?.whole ? undefined : remote.get());
    };
}

// EXTERNAL MODULE: ./objects/memo.js
var memo = __nccwpck_require__(1114);
;// CONCATENATED MODULE: ./plan/applyset.js
// The stored form of a release: an ApplySet whose parent is a ConfigMap. docs/releases.md describes it.




const ID_LABEL = 'applyset.kubernetes.io/id';
const PART_OF_LABEL = 'applyset.kubernetes.io/part-of';
/** The id is a hash, so members also carry a name that a message can give. */
const RELEASE_ANNOTATION = 'kube-apply/release';
const CREATOR_ANNOTATION = 'kube-apply/created-by';
const PREFIX = 'kube-apply.';
const FORMAT = '1';
const TOOLING = 'applyset.kubernetes.io/tooling';
const KINDS = 'applyset.kubernetes.io/contains-group-kinds';
const applyset_NAMESPACES = 'applyset.kubernetes.io/additional-namespaces';
function digest(text) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest('base64url');
}
function applySet(name, namespace) {
    const parent = PREFIX + name;
    return { name, namespace, parent, id: `applyset-${digest(`${parent}.${namespace}.ConfigMap.`)}-v1` };
}
/** The release that a ConfigMap is the parent of, if it is one of ours. */
function applySetOf({ metadata }) {
    const set = applySet(metadata.name.slice(PREFIX.length), metadata.namespace ?? '');
    const isOurs = metadata.labels?.[ID_LABEL] === set.id && metadata.annotations?.[TOOLING]?.startsWith('kube-apply/');
    return isOurs && metadata.name === set.parent ? set : undefined;
}
function titleOf({ namespace, name }) {
    return `${namespace}/${name}`;
}
function partOf(object) {
    return object.metadata.labels?.[PART_OF_LABEL];
}
function isCreatedBy(namespace, set) {
    return set !== undefined && namespace.metadata.annotations?.[CREATOR_ANNOTATION] === set.id;
}
function withMarks(object, id, title) {
    const labelled = (0,tree/* withValue */.cO)(object, ['metadata', 'labels', PART_OF_LABEL], id);
    return (0,tree/* withValue */.cO)(labelled, ['metadata', 'annotations', RELEASE_ANNOTATION], title);
}
function asMemberOf(object, set) {
    return withMarks(object, set.id, titleOf(set));
}
/** In the same release as `live`, or like it in none. */
function withMembershipOf(object, live) {
    return withMarks(object, partOf(live), live.metadata.annotations?.[RELEASE_ANNOTATION]);
}
function scopeOf(set, objects, also) {
    const sorted = (values) => [...new Set(values)].filter(value => value !== undefined).sort();
    const namespaces = objects.map(({ kind, metadata }) => (kind === 'Namespace' ? metadata.name : metadata.namespace));
    return {
        kinds: sorted([...objects.map(objects_object/* groupKindOf */.zo), ...(also?.kinds ?? [])]),
        namespaces: sorted([...namespaces, ...(also?.namespaces ?? [])]).filter(namespace => namespace !== set.namespace)
    };
}
function digestOf(objects) {
    return digest(objects.map(objects_object/* identityOf */.cu).sort().join('\n'));
}
function encodeRecord(set, { kinds, namespaces, members, expiresAt }) {
    return {
        apiVersion: 'v1',
        kind: 'ConfigMap',
        metadata: {
            name: set.parent,
            namespace: set.namespace,
            labels: { [ID_LABEL]: set.id },
            annotations: { [TOOLING]: 'kube-apply/v1', [KINDS]: kinds.join(','), [applyset_NAMESPACES]: namespaces.join(',') }
        },
        data: { format: FORMAT, members, ...(expiresAt && { 'expires-at': expiresAt }) }
    };
}
function decodeRecord(set, parent) {
    const where = `The ConfigMap ${set.namespace}/${set.parent}`;
    if (!applySetOf(parent))
        throw new objects_problem/* Refusal */.P_(`${where} is not the record of a release. Give the release another name.`);
    const format = (0,tree.at)(parent, 'data', 'format');
    if (format !== FORMAT)
        throw new objects_problem/* Refusal */.P_(`${where} has the record format ${String(format)}, and this kube-apply reads ${FORMAT}. Use a newer version.`);
    const list = (name) => parent.metadata.annotations?.[name]?.split(',').filter(Boolean) ?? [];
    const expiresAt = (0,tree.at)(parent, 'data', 'expires-at');
    return { kinds: list(KINDS), namespaces: list(applyset_NAMESPACES), members: String((0,tree.at)(parent, 'data', 'members')), expiresAt };
}

;// CONCATENATED MODULE: ./plan/fields.js

function union(sets) {
    const all = {};
    for (const set of sets)
        for (const [step, below] of Object.entries(set ?? {}))
            all[step] = union([all[step], below]);
    return all;
}
function fieldsOf(entries) {
    return union(entries.map(entry => entry.fieldsV1));
}
function stepsOf(path) {
    return path.map(field => `f:${field}`);
}
function only(path) {
    return stepsOf(path).reduceRight((below, step) => ({ [step]: below }), {});
}
function includes(set, path) {
    return (0,tree.at)(set, ...stepsOf(path)) !== undefined;
}
/** Without a field and all below it. A parent that is left empty goes too, or it would read as owned whole. */
function without(set, path) {
    if (!includes(set, path))
        return set;
    const step = `f:${path[0]}`;
    const { [step]: below = {}, ...rest } = set;
    const left = path.length > 1 ? without(below, path.slice(1)) : {};
    return Object.keys(left).length ? { ...rest, [step]: left } : rest;
}
function spell(step) {
    if (step.startsWith('f:'))
        return `.${step.slice(2)}`;
    return step === '.' ? '' : `[${step.slice(2).replace(/[{}"]/g, '').replaceAll(':', '=')}]`;
}
/** As `.spec.containers[name=app].image`. */
function pathsIn(set) {
    return Object.entries(set ?? {}).flatMap(([step, below]) => {
        if (step === '.')
            return [];
        const paths = pathsIn(below);
        return paths.length ? paths.map(path => spell(step) + path) : spell(step);
    });
}
/** The entries that come from writing the object itself, and not its status or scale. */
function authorsOf(object) {
    return (object.metadata.managedFields ?? []).filter(entry => !entry.subresource);
}
function entriesOf(object, manager) {
    return authorsOf(object).filter(entry => entry.manager === manager);
}
function appliedBy(object, manager) {
    return entriesOf(object, manager).find(entry => entry.operation === 'Apply');
}
function keyOf({ manager, operation, apiVersion, subresource }) {
    return JSON.stringify([manager, operation, apiVersion, subresource]);
}
/** The fields that have passed from each of these entries to `manager` in `after`. A removal takes from nobody. */
function takenFrom(entries, manager, after) {
    const now = new Map(after.metadata.managedFields?.map(entry => [keyOf(entry), entry.fieldsV1]));
    const ours = new Set(pathsIn(fieldsOf(entriesOf(after, manager))));
    return entries.flatMap(entry => {
        const kept = new Set(pathsIn(now.get(keyOf(entry))));
        const fields = pathsIn(entry.fieldsV1).filter(path => ours.has(path) && !kept.has(path));
        return fields.length ? { manager: entry.manager, fields } : [];
    });
}

;// CONCATENATED MODULE: ./deploy/autoscalers.js










const REPLICAS = ['spec', 'replicas'];
function isScaledByController(live) {
    return (live.metadata.managedFields ?? []).some(entry => entry.subresource === 'scale' && !entry.manager.startsWith('kubectl') && includes(entry.fieldsV1, REPLICAS));
}
function targetOf(scaler) {
    const target = (0,tree.at)(scaler, 'spec', 'scaleTargetRef');
    return [scaler.metadata.namespace, (0,tree.at)(target, 'kind'), (0,tree.at)(target, 'name')].join('/');
}
/** Answers whether a manifest would take replicas from an autoscaler, in the cluster or among `objects`. */
function autoscalingIn(session, objects) {
    const coming = objects.filter(
    // A patch of an autoscaler need not say what it scales.
    object => (0,objects_kinds/* isKind */.VF)(object, 'HorizontalPodAutoscaler.autoscaling') && (0,tree.at)(object, 'spec', 'scaleTargetRef', 'name'));
    const replaced = new Set(coming.map(objects_object/* identityOf */.cu));
    const comingTargets = new Set(coming.map(targetOf));
    const scalersIn = (0,memo/* memoize */.B)((namespace) => list_list(session.client, { resource: AUTOSCALERS, namespace }).catch(ignoring(403, 404)));
    const declared = new Set(objects.map(objects_object/* identityOf */.cu));
    const isPruned = (scaler, member) => session.inputs.prune &&
        partOf(scaler) !== undefined &&
        partOf(scaler) === partOf(member) &&
        !declared.has((0,objects_object/* identityOf */.cu)(scaler)) &&
        !(0,directives/* isKept */.t8)(scaler);
    return async (desired, live) => {
        const replicas = (0,tree.at)(live, ...REPLICAS);
        if (replicas === undefined)
            return false;
        if (((0,tree.at)(desired, ...REPLICAS) ?? 1) === replicas && !isScaledByController(live))
            return false;
        const target = [live.metadata.namespace, live.kind, live.metadata.name].join('/');
        if (comingTargets.has(target))
            return true;
        const isLeaving = (scaler) => replaced.has((0,objects_object/* identityOf */.cu)(scaler)) || isPruned(scaler, desired);
        const scalers = await scalersIn(live.metadata.namespace);
        return scalers
            ? scalers.items.some(scaler => targetOf(scaler) === target && !isLeaving(scaler))
            : isScaledByController(live);
    };
}

;// CONCATENATED MODULE: ./plan/menders.js
// A dry run judges an object against the cluster as it is. These are the refusals that the same run may mend.




const ADMISSION = 'admissionregistration.k8s.io';
function isBeside({ object }, refused) {
    return [undefined, refused.metadata.namespace].includes(object.metadata.namespace);
}
function names(text, name) {
    return text.split(/[\s"',:/]+/).includes(String(name));
}
function defines(definition, object) {
    return (0,tree.at)(definition, 'spec', 'group') === (0,objects_object/* groupOf */.F8)(object) && (0,tree.at)(definition, 'spec', 'names', 'kind') === object.kind;
}
const MENDERS = [
    {
        kinds: ['Namespace'],
        mends: ({ object, isNew }, refused, { code, message }) => object.metadata.name === refused.metadata.namespace &&
            (isNew ? code === 403 || code === 404 : /PodSecurity|denied (the )?request/.test(message))
    },
    { kinds: [objects_kinds/* DEFINITION */.ye], mends: ({ object }, refused, { code }) => defines(object, refused) && code !== 403 },
    {
        kinds: ['Role.rbac.authorization.k8s.io', 'ClusterRole.rbac.authorization.k8s.io'],
        mends: (change, refused, { code, message }) => (0,objects_kinds/* isBinding */.OT)(refused) &&
            (code === 404 || /attempting to grant/.test(message)) &&
            isBeside(change, refused) &&
            (0,tree.at)(refused, 'roleRef', 'name') === change.object.metadata.name
    },
    {
        kinds: ['ServiceAccount', 'PriorityClass.scheduling.k8s.io', 'RuntimeClass.node.k8s.io'],
        mends: (change, refused, { code, message }) => code === 403 &&
            /not found|was found/.test(message) &&
            isBeside(change, refused) &&
            names(message, change.object.metadata.name)
    },
    {
        kinds: ['ResourceQuota'],
        mends: (change, refused, { message }) => isBeside(change, refused) && names(/ quota: \S+/.exec(message)?.[0] ?? '', change.object.metadata.name)
    },
    {
        kinds: ['LimitRange'],
        mends: (change, refused, { code, message }) => code === 403 && /usage per|ratio per|must specify/.test(message) && isBeside(change, refused)
    },
    {
        kinds: ['StorageClass.storage.k8s.io'],
        mends: ({ object }, refused, { message }) => /support resize/.test(message) && (0,tree.at)(refused, 'spec', 'storageClassName') === object.metadata.name
    },
    {
        kinds: [`ValidatingAdmissionPolicy.${ADMISSION}`, `ValidatingAdmissionPolicyBinding.${ADMISSION}`],
        mends: ({ object }, _, { message }) => message.includes('ValidatingAdmissionPolicy') && message.includes(`'${object.metadata.name}'`)
    },
    {
        kinds: [`ValidatingWebhookConfiguration.${ADMISSION}`, `MutatingWebhookConfiguration.${ADMISSION}`],
        mends: ({ object }, _, { message }) => (0,tree/* listAt */.gT)(object, 'webhooks').some(({ name }) => message.includes(`webhook "${String(name)}"`))
    },
    {
        kinds: ['Deployment.apps', 'StatefulSet.apps', 'DaemonSet.apps', 'Service'],
        mends: ({ object }, _, error) => isWebhookDown(error) && error.message.includes(`.${object.metadata.namespace}.svc`)
    }
];
/** Indexes the changes once, and then answers with the first that may mend a refusal. */
function menderAmong(changes) {
    const byKind = (0,tree/* groupBy */.$z)(changes, ({ object }) => (0,objects_object/* groupKindOf */.zo)(object));
    return (refused, error, eligible = () => true) => {
        if (!(error instanceof ApiError))
            return undefined;
        for (const { kinds, mends } of MENDERS)
            for (const kind of kinds) {
                const found = byKind
                    .get(kind)
                    ?.find(change => change.object !== refused && mends(change, refused, error) && eligible(change));
                if (found)
                    return found;
            }
        return undefined;
    };
}

;// CONCATENATED MODULE: ./cluster/remote.js


const DRY_RUN = 'dry-run';
/** For a write that can be sent twice, since it does the same or loses a race the second time. */
const REPEATABLE = { landed: () => false };
const PATCH_TYPES = {
    strategic: 'application/strategic-merge-patch+json',
    merge: 'application/merge-patch+json',
    json: 'application/json-patch+json'
};
function optionsFor({ path }, mode) {
    // A dry run leaves it to the plan whether a webhook that is down is worth waiting for.
    if (mode === DRY_RUN)
        return { retries: error => (isWebhookDown(error) ? false : undefined) };
    return { receipt: { path, landed: mode.landed }, urgent: mode.urgent };
}
/** One object's place in a cluster, whether or not it exists. */
class Remote {
    client;
    resource;
    namespace;
    name;
    manager;
    path;
    constructor(client, resource, namespace, name, manager) {
        this.client = client;
        this.resource = resource;
        this.namespace = namespace;
        this.name = name;
        this.manager = manager;
        this.path = `${collectionPath(resource, namespace)}/${encodeURIComponent(name)}`;
    }
    /** The same object, written under another field manager. */
    as(manager) {
        return new Remote(this.client, this.resource, this.namespace, this.name, manager);
    }
    get() {
        return this.client.request({ method: 'GET', path: this.path }).then(answer => this.seen(answer), ignoring(404));
    }
    apply(body, force, mode) {
        const exchange = { method: 'PATCH', path: this.path, body, type: 'application/apply-patch+yaml' };
        return this.write(exchange, mode, { force: force ? 'true' : undefined });
    }
    create(body, mode) {
        return this.write({ method: 'POST', path: collectionPath(this.resource, this.namespace), body }, mode);
    }
    replace(body, mode) {
        return this.write({ method: 'PUT', path: this.path, body }, mode);
    }
    patch(type, body, mode) {
        return this.write({ method: 'PATCH', path: this.path, body, type: PATCH_TYPES[type] }, mode);
    }
    /** Rewrites who owns which field, provided that the object is still at the version of `live`. */
    setOwners(live, entries) {
        // The server reads an empty list as "leave them", and one empty entry as "none".
        const metadata = { resourceVersion: live.metadata.resourceVersion, managedFields: entries.length ? entries : [{}] };
        return this.patch('merge', { metadata }, REPEATABLE);
    }
    /** Makes a write that depends on the object's version, and reads it again whenever a controller writes first. */
    amend(known, write) {
        return this.client.untilWon(async (races) => {
            const now = races ? await this.get() : known;
            if (!now || now.metadata.uid !== known.metadata.uid)
                throw new Error('somebody else has deleted or replaced it');
            return write(now);
        });
    }
    /** Answers with the object while it is still going, or undefined once it has gone. */
    async delete(options, dryRun) {
        // With a body, the server ignores the options in the query.
        const body = { ...options, dryRun: dryRun ? ['All'] : undefined };
        const landed = live => !live || live.metadata.uid !== options.preconditions.uid || Boolean(live.metadata.deletionTimestamp);
        const receipt = dryRun ? undefined : { path: this.path, landed };
        const answer = await this.client.request({ method: 'DELETE', path: this.path, body }, { receipt }).catch(ignoring(404));
        const left = answer;
        return left?.metadata?.deletionTimestamp && left.metadata.uid === options.preconditions.uid
            ? this.seen(left)
            : undefined;
    }
    async write(exchange, mode, query) {
        const dryRun = mode === DRY_RUN;
        const path = withQuery(exchange.path, {
            fieldManager: this.manager,
            fieldValidation: 'Strict',
            dryRun: dryRun ? 'All' : undefined,
            ...query
        });
        return this.seen(await this.client.request({ ...exchange, path, about: `${this.resource.kind}/${this.name}` }, optionsFor(this, mode)));
    }
    seen(answer) {
        const object = answer;
        this.client.onObject(object);
        return object;
    }
}

;// CONCATENATED MODULE: ./plan/bare.js
// The server records an author only along with a field. An object with nothing but a name, such as most
// ServiceAccounts, would never be ours to delete. So we own its empty `generateName`, which changes nothing.



const TRACE = ['metadata', 'generateName'];
function isEmpty(value) {
    return value === undefined || (typeof value === 'object' && !Object.keys(value ?? {}).length);
}
function withTrace(object) {
    const { apiVersion: _version, kind: _kind, metadata, ...fields } = object;
    const { name: _name, namespace: _namespace, ...more } = metadata;
    return Object.values({ ...fields, ...more }).every(isEmpty) ? (0,tree/* withValue */.cO)(object, TRACE, '') : object;
}
function withoutTrace(object) {
    return object.metadata.generateName === '' ? (0,tree/* withValue */.cO)(object, TRACE, undefined) : object;
}
/** For a POST, which unlike an apply records no field that is empty. */
function withTraceOwnedBy(manager, object) {
    if (withoutTrace(object) === object)
        return object;
    const { apiVersion } = object;
    return (0,objects_object/* withMetadata */.Uz)(object, {
        managedFields: [{ manager, operation: 'Apply', apiVersion, fieldsType: 'FieldsV1', fieldsV1: only(TRACE) }]
    });
}

;// CONCATENATED MODULE: ./plan/content.js
// `resourceVersion` and `generation` move on writes that change nothing, so objects are compared by content.



const BOOKKEEPING = new Set([
    objects_object/* LAST_APPLIED */.jS,
    'deployment.kubernetes.io/revision',
    'deprecated.daemonset.template.generation',
    // The status of an autoscaler, as autoscaling/v1 shows it.
    'autoscaling.alpha.kubernetes.io/conditions',
    'autoscaling.alpha.kubernetes.io/current-metrics'
]);
function contentOf({ status: _status, ...object }) {
    const { name, generateName, namespace, labels, finalizers, ownerReferences } = object.metadata;
    const kept = Object.entries(object.metadata.annotations ?? {}).filter(([key]) => !BOOKKEEPING.has(key));
    const annotations = kept.length ? Object.fromEntries(kept) : undefined;
    const metadata = Object.entries({ generateName, namespace, labels, annotations, finalizers, ownerReferences });
    return { ...object, metadata: { name, ...Object.fromEntries(metadata.filter(([, value]) => value)) } };
}
function sameContent(a, b) {
    return (0,external_node_util_.isDeepStrictEqual)(contentOf(a), contentOf(b));
}
/** The JSON merge patch (RFC 7386) that turns one mapping into another. */
function mergePatch(from, to) {
    const keys = [...new Set([...Object.keys(from), ...Object.keys(to)])];
    const changes = keys.flatMap((key) => {
        const [old, next] = [from[key], to[key]];
        if ((0,external_node_util_.isDeepStrictEqual)(old, next))
            return [];
        return [[key, (0,tree/* isMapping */.pi)(old) && (0,tree/* isMapping */.pi)(next) ? mergePatch(old, next) : (next ?? null)]];
    });
    return Object.fromEntries(changes);
}

;// CONCATENATED MODULE: ./health/verdict.js

const ready = (message = '') => ({ health: 'ready', message });
const progressing = (message) => ({ health: 'progressing', message });
const failed = (message) => ({ health: 'failed', message });
const STALE = { ...progressing('its controller has not seen the new version yet'), stale: true };
function conditionOf(object, type) {
    return (0,tree/* listAt */.gT)(object, 'status', 'conditions').find(condition => condition.type === type);
}
/** The condition, if it holds. */
function holding(object, type) {
    const condition = conditionOf(object, type);
    return condition?.status === 'True' ? condition : undefined;
}
/** `Reason: message`, of a condition, a container's state or an event. */
function wordsOf(state) {
    return [(0,tree.at)(state, 'reason'), (0,tree.at)(state, 'message')].filter(Boolean).join(': ');
}
/** The server leaves a zero out. */
function count(object, ...path) {
    return Number((0,tree.at)(object, ...path) ?? 0);
}

;// CONCATENATED MODULE: ./health/workloads.js
// The rules for what runs pods.




function isBehind(object) {
    return count(object, 'status', 'observedGeneration') < count(object, 'metadata', 'generation');
}
function tally(object, updated, available, wanted, old = 0) {
    const counts = `${updated} of ${wanted} updated, ${available} available${old > 0 ? `, ${old} old still running` : ''}`;
    const blocked = holding(object, 'ReplicaFailure');
    return blocked ? `${wordsOf(blocked)} (${counts})` : counts;
}
function isOnDelete(object) {
    return (0,tree.at)(object, 'spec', 'updateStrategy', 'type') === 'OnDelete';
}
function leftBehind(updated, wanted) {
    return updated < wanted
        ? `${wanted - updated} of ${wanted} pods keep the old version, as its update strategy asks`
        : '';
}
const deployment = (object, { before, mended }) => {
    if ((0,tree.at)(object, 'spec', 'paused'))
        return ready('paused');
    if (isBehind(object))
        return STALE;
    const wanted = count(object, 'spec', 'replicas');
    const [all, updated, available] = ['replicas', 'updatedReplicas', 'availableReplicas'].map(field => count(object, 'status', field));
    if (updated >= wanted && all <= updated && available >= updated)
        return ready();
    const counts = tally(object, updated, available, wanted, all - updated);
    const progress = conditionOf(object, 'Progressing');
    // The controller carries a missed deadline over into the next generation until something moves.
    const isOld = (0,external_node_util_.isDeepStrictEqual)(progress, conditionOf(before, 'Progressing'));
    const isOutdated = isOld && (mended || !(0,external_node_util_.isDeepStrictEqual)((0,tree.at)(before, 'spec'), object.spec));
    return progress?.reason === 'ProgressDeadlineExceeded' && !isOutdated
        ? failed(`${wordsOf(progress)} (${counts})`)
        : progressing(counts);
};
const statefulSet = object => {
    if (isBehind(object))
        return STALE;
    const wanted = count(object, 'spec', 'replicas');
    const updated = count(object, 'status', 'updatedReplicas');
    const available = count(object, 'status', 'availableReplicas');
    const due = isOnDelete(object) ? 0 : wanted - count(object, 'spec', 'updateStrategy', 'rollingUpdate', 'partition');
    const surplus = count(object, 'status', 'replicas') - wanted;
    return updated >= due && available >= wanted && surplus <= 0
        ? ready(leftBehind(updated, wanted))
        : progressing(tally(object, updated, available, wanted, surplus));
};
const daemonSet = object => {
    if (isBehind(object))
        return STALE;
    const wanted = count(object, 'status', 'desiredNumberScheduled');
    const updated = count(object, 'status', 'updatedNumberScheduled');
    const available = count(object, 'status', 'numberAvailable');
    return (isOnDelete(object) || updated >= wanted) && available >= wanted
        ? ready(leftBehind(updated, wanted))
        : progressing(tally(object, updated, available, wanted));
};
const replicaSet = object => {
    if (isBehind(object))
        return STALE;
    const wanted = count(object, 'spec', 'replicas');
    const available = count(object, 'status', 'availableReplicas');
    return available >= wanted
        ? ready()
        : progressing(tally(object, count(object, 'status', 'replicas'), available, wanted));
};
/** How a Job or a Pod ended, if it has. */
function endOf(object) {
    const phase = object.kind === 'Pod' && (0,tree.at)(object, 'status', 'phase');
    if (phase === 'Succeeded' || holding(object, 'Complete'))
        return 'succeeded';
    return phase === 'Failed' || holding(object, 'Failed') || holding(object, 'FailureTarget') ? 'failed' : undefined;
}
/** A pod that has just ended is listed before it is counted. */
function podsOfJob(object, state) {
    const uncounted = (0,tree.at)(object, 'status', 'uncountedTerminatedPods', state);
    return count(object, 'status', state) + (Array.isArray(uncounted) ? uncounted.length : 0);
}
const job = object => {
    const end = endOf(object);
    const counts = ['active', 'succeeded', 'failed'].map(state => `${podsOfJob(object, state)} ${state}`).join(', ');
    if (end === 'failed')
        return failed(`${wordsOf(holding(object, 'Failed') ?? holding(object, 'FailureTarget'))} (${counts})`);
    if (end)
        return ready();
    return (0,tree.at)(object, 'spec', 'suspend') ? ready('suspended') : progressing(counts);
};
const pod = (object, { before }) => {
    const end = endOf(object);
    if (end)
        return end === 'failed' ? failed(wordsOf(object.status) || 'the pod failed') : ready();
    const images = (version) => (0,tree/* listAt */.gT)(version, 'spec', 'containers').map(({ image }) => image);
    const containers = (version) => (0,tree.at)(version, 'status', 'containerStatuses');
    if (before &&
        !(0,external_node_util_.isDeepStrictEqual)(images(before), images(object)) &&
        (0,external_node_util_.isDeepStrictEqual)(containers(before), containers(object)))
        return STALE;
    // What comes after a hook needs its work done, not begun.
    const runsToEnd = (0,directives/* hookOf */.pd)(object) && (0,tree.at)(object, 'spec', 'restartPolicy') !== 'Always';
    if (holding(object, 'Ready') && !runsToEnd)
        return ready();
    return progressing(`${String((0,tree.at)(object, 'status', 'phase') ?? 'Pending')}, and not ${runsToEnd ? 'finished' : 'ready'}`);
};

;// CONCATENATED MODULE: ./plan/project.js

function keyFrom(step) {
    const key = JSON.parse(step.slice(2));
    // The protocol of a port is the one key that a manifest may leave to its default.
    const field = (item, name) => (0,tree.at)(item, name) ?? (name === 'protocol' ? 'TCP' : undefined);
    const matches = (item) => (0,tree/* isMapping */.pi)(key) ? Object.entries(key).every(([name, value]) => field(item, name) === value) : item === key;
    return { step, key, matches };
}
/** What stays of a value that the manifest does not have: nothing, if it was ours alone. */
function leftOver(live, mine, others) {
    if (!mine)
        return live;
    return others && project(live, undefined, mine, others);
}
function ownsItem(set) {
    return set !== undefined && ('.' in set || !Object.keys(set).length);
}
/** Unlike a named field, an item goes whole with its owner, even where others have changed a part of it. */
function leftOverItem(live, { key, step }, mine, others) {
    if (ownsItem(mine[step]) && !ownsItem(others[step]))
        return [];
    return [(0,tree/* isMapping */.pi)(key) ? { ...key, ...project(live, undefined, mine[step], others[step]) } : live];
}
/** An item that admission added has no owner, and so no recorded key. */
function nameOrValueOf(item) {
    return (0,tree.at)(item, 'name') ?? item;
}
function projectList(live, desired, mine, others) {
    const keys = Object.keys({ ...mine, ...others })
        .filter(step => /^[kv]:/.test(step))
        .map(keyFrom);
    const identified = (item) => {
        const key = keys.find(({ matches }) => matches(item));
        return { item, key, id: key ?? nameOrValueOf(item) };
    };
    const old = live.map(identified);
    const oldById = new Map(old.map(({ id, item }) => [id, item]));
    const queue = desired.map(identified);
    const wanted = new Set(queue.map(({ id }) => id));
    const take = (count) => queue
        .splice(0, count)
        .map(({ item, key, id }) => project(oldById.get(id), item, key && mine[key.step], key && others[key.step]));
    // The server's order: it walks the live list, and at the manifest's next old item takes all of it up to there.
    const placed = old.flatMap(({ item, key, id }) => {
        if (!wanted.has(id))
            return key ? leftOverItem(item, key, mine, others) : [item];
        const next = queue.findIndex(other => oldById.has(other.id));
        return queue[next]?.id === id ? take(next + 1) : [];
    });
    return [...placed, ...take(queue.length)];
}
function project(live, desired, mine, others) {
    const hasParts = Object.keys({ ...mine, ...others }).some(step => step !== '.');
    const wanted = desired ?? (Array.isArray(live) ? [] : {});
    if (hasParts && Array.isArray(live) && Array.isArray(wanted))
        return projectList(live, wanted, mine ?? {}, others ?? {});
    // A mapping that is owned whole, such as a selector, is replaced whole.
    if (!(0,tree/* isMapping */.pi)(live) || !(0,tree/* isMapping */.pi)(wanted) || (!hasParts && (mine ?? others)))
        return desired ?? live;
    const entries = Object.keys({ ...live, ...wanted }).map(key => {
        const owners = [mine?.[`f:${key}`], others?.[`f:${key}`]];
        return [
            key,
            Object.hasOwn(wanted, key) ? project((0,tree.at)(live, key), wanted[key], ...owners) : leftOver(live[key], ...owners)
        ];
    });
    const left = entries.filter(([, value]) => value !== undefined);
    // The server drops a mapping whose last field it removes, even one that the manifest has as `{}`.
    return left.length || !entries.length ? Object.fromEntries(left) : undefined;
}

;// CONCATENATED MODULE: ./plan/recreation.js
// When an object is deleted in order to be created again.









const IMMUTABLE = /\bimmutable\b|cannot change|may not change|(cannot|can not|can't|may not) be (changed|updated|modified)|updates to .* are forbidden/i;
function isAboutImmutability(error) {
    // Names and values are in quotes, and one of them may well be "immutable".
    return hasCode(error, 400, 403, 422) && IMMUTABLE.test(error.message.replace(/"[^"]*"/g, '""'));
}
/** Whether creating it starts work that ends, so that creating it again does the work again. */
function isRun(object) {
    return ((0,objects_kinds/* isKind */.VF)(object, 'Job.batch') ||
        ((0,objects_kinds/* isKind */.VF)(object, 'Pod') && (0,tree.at)(object, 'spec', 'restartPolicy') !== 'Always' && Boolean((0,directives/* hookOf */.pd)(object))));
}
/** Why a Job is run again although its manifest may be the same. */
function reasonToRerun(desired, live) {
    const end = isRun(live) && endOf(live);
    if (end === 'failed')
        return 'its last run failed';
    if (end && (0,directives/* hookOf */.pd)(desired))
        return 'it is a hook';
    return end && (0,directives/* recreateOf */.Nm)(desired) === 'always' ? 'it runs on every apply' : undefined;
}
/** Why an object whose update met this refusal is recreated without being asked. A policy may say "immutable" too. */
function reasonToRecreate(desired, live, refusal) {
    const differs = (field) => (0,tree.at)(desired, 'roleRef', field) !== (0,tree.at)(live, 'roleRef', field);
    if ((0,objects_kinds/* isBinding */.OT)(live))
        return differs('kind') || differs('name') ? 'its roleRef changed' : undefined;
    // A hook that is stuck would otherwise block the very deploy that fixes it.
    const isReplaceable = isRun(live) && (endOf(live) || (0,directives/* hookOf */.pd)(desired));
    return isReplaceable && /\bspec[.:]/.test(refusal) ? 'its template changed' : undefined;
}
/** Why an object that was deleted is better not created again as it was. */
function reasonNotToRestore(old) {
    if (isRun(old))
        return 'it would run again';
    return (0,objects_kinds/* isKind */.VF)(old, 'PersistentVolumeClaim') && (0,tree.at)(old, 'spec', 'volumeName') ? 'it has lost its volume' : undefined;
}
/** What a recreation changes. The server cannot be asked while the name is taken, so its defaults count as staying. */
function afterRecreation(desired, live) {
    return project(live, desired, fieldsOf(authorsOf(live)));
}
/** For the dry run that proves a replacement valid: without what the old Service still holds. */
function withoutHeldPorts(desired, live) {
    if (!(0,objects_kinds/* isKind */.VF)(desired, 'Service'))
        return desired;
    const held = new Set((0,tree/* listAt */.gT)(live, 'spec', 'ports').map(port => port.nodePort));
    const ports = (0,tree/* listAt */.gT)(desired, 'spec', 'ports').map(port => held.has(port.nodePort) ? { ...port, nodePort: undefined } : port);
    const address = (0,tree.at)(desired, 'spec', 'clusterIP');
    const fields = [
        'healthCheckNodePort',
        ...(address !== 'None' && address === (0,tree.at)(live, 'spec', 'clusterIP') ? ['clusterIP', 'clusterIPs'] : [])
    ];
    return fields.reduce((object, field) => (0,tree/* withValue */.cO)(object, ['spec', field], undefined), (0,tree/* withValue */.cO)(desired, ['spec', 'ports'], ports));
}
/** An object that was read, in the form in which it can be created again. */
function asNew(old) {
    return (0,objects_object/* withMetadata */.Uz)(contentOf(old), { annotations: old.metadata.annotations });
}

;// CONCATENATED MODULE: ./plan/trackers.js



const label = (name) => ['metadata', 'labels', name];
const annotation = (name) => ['metadata', 'annotations', name];
const MANAGERS = /^(helm|helm-controller|kustomize-controller|argocd(-application)?-controller)$/;
const TRACKERS = [
    {
        title: 'the Flux HelmRelease',
        marks: [label('helm.toolkit.fluxcd.io/name'), label('helm.toolkit.fluxcd.io/namespace')]
    },
    {
        title: 'the Flux Kustomization',
        marks: [label('kustomize.toolkit.fluxcd.io/name'), label('kustomize.toolkit.fluxcd.io/namespace')]
    },
    {
        title: 'the Helm release',
        marks: [annotation('meta.helm.sh/release-name'), annotation('meta.helm.sh/release-namespace')]
    },
    { title: 'the Argo CD application', marks: [annotation('argocd.argoproj.io/tracking-id')] },
    { title: 'the Argo CD application', marks: [label('argocd.argoproj.io/instance')] },
    { title: 'the Argo CD application', marks: [label('app.kubernetes.io/instance')], writtenBy: /^argocd/ }
];
/** `the release shop/web`, for a member of one. */
function releaseOf(live) {
    const title = live.metadata.annotations?.[RELEASE_ANNOTATION];
    return title ? `the release ${title}` : `the ApplySet ${partOf(live)}`;
}
/** `desired` already has the label of the release that it is to be in. */
function trackingOf(live, desired, manager) {
    // A manifest that was exported from a cluster has such marks itself. They are ours once we have applied them.
    const isOwnMark = (mark) => (0,tree.at)(desired, ...mark) === (0,tree.at)(live, ...mark) && entriesOf(live, manager).length > 0;
    const trackers = TRACKERS.filter(({ marks: [mark], writtenBy }) => (0,tree.at)(live, ...mark) &&
        !isOwnMark(mark) &&
        (!writtenBy || authorsOf(live).some(entry => writtenBy.test(entry.manager))));
    const owners = trackers.map(({ title, marks: [mark] }) => `${title} ${String((0,tree.at)(live, ...mark)).split(':')[0]}`);
    const paths = trackers.flatMap(({ marks }) => marks);
    if (partOf(live) && partOf(live) !== partOf(desired)) {
        owners.push(releaseOf(live));
        paths.push(label(PART_OF_LABEL), annotation(RELEASE_ANNOTATION));
    }
    return { owner: owners[0], managers: MANAGERS, paths: paths.filter(path => (0,tree.at)(live, ...path) !== undefined) };
}

;// CONCATENATED MODULE: ./cluster/deadline.js



/** Long enough for a write to be answered, and well inside the 7.5 s that the runner allows after a cancel. */
const GRACE_MS = 2500;
function formatDuration(milliseconds) {
    const seconds = Math.round(milliseconds / 1000);
    return `${seconds >= 60 ? `${Math.floor(seconds / 60)}m` : ''}${seconds % 60 || !seconds ? `${seconds % 60}s` : ''}`;
}
/** Waits, but no longer than until the signal. */
function pause(milliseconds, signal) {
    return (0,promises_.setTimeout)(milliseconds, undefined, { signal }).catch(() => undefined);
}
/** Runs `work` with a signal that ends with the work, or sooner with `parent`. */
async function scoped(parent, work) {
    const scope = new AbortController();
    const abort = () => scope.abort(parent.reason);
    (0,external_node_events_.setMaxListeners)(0, scope.signal);
    parent.addEventListener('abort', abort);
    if (parent.aborted)
        abort();
    try {
        return await work(scope.signal);
    }
    finally {
        parent.removeEventListener('abort', abort);
        scope.abort();
    }
}
/** The end of one stretch of work on a cluster, by the clock or by a cancelled run. */
class Deadline {
    /** Nothing new is started after this. Its reason is a `Stopped`. */
    signal;
    /** A little later: writes that are under way are given up. */
    grace;
    /** `allowed` is the whole time that the user gave, of which `milliseconds` are left. */
    constructor(milliseconds, cancel, allowed = milliseconds) {
        const [soft, hard] = [new AbortController(), new AbortController()];
        this.signal = soft.signal;
        this.grace = hard.signal;
        (0,external_node_events_.setMaxListeners)(0, this.signal, this.grace);
        const stop = (reason) => {
            soft.abort(new Stopped(reason));
            setTimeout(() => hard.abort(this.signal.reason), GRACE_MS).unref();
        };
        setTimeout(stop, Math.max(0, milliseconds), `timed out after ${formatDuration(allowed)}`).unref();
        const cancelled = () => stop('the run was cancelled');
        cancel.addEventListener('abort', cancelled);
        if (cancel.aborted)
            cancelled();
    }
}

;// CONCATENATED MODULE: ./cluster/patience.js
// Which failures pass by themselves, and for how long each is worth trying again.

/** Server-side apply reports these faults of the object as a 500. */
const LASTING_500 = /failed to create typed|failed to convert|too large|larger than max|unable to (decode|convert)|cannot unmarshal|cannot convert|field not declared|error decoding/;
const LASTING_TRANSPORT = /x509|tls: (?!use of closed)|certificate|getting credentials|server gave HTTP response/;
const NEVER_SENT = /dial tcp|ECONNREFUSED|ENOENT|getting credentials|x509|TLS handshake/;
const FIRST_CONTACT_MS = 20_000;
const UNREACHABLE_MS = 8000;
const SERVER_ERROR_MS = 60_000;
function isWorthRetrying(error, { failures, elapsedMs, reached }) {
    if (!(error instanceof ApiError))
        return false;
    const { code, message } = error;
    // A credential plugin is run again after a 401.
    if (code === 401 || (code === 0 && LASTING_TRANSPORT.test(message)))
        return failures < 2;
    if (code === 429 || isWebhookDown(error))
        return true;
    if (code === 500 && LASTING_500.test(message))
        return false;
    if (code !== 0 && code < 500)
        return false;
    if (!reached)
        return elapsedMs < UNREACHABLE_MS;
    return code !== 500 || elapsedMs < SERVER_ERROR_MS;
}
/** Whether a write that failed in this way may have been carried out all the same. */
function leavesDoubt(error) {
    if (!(error instanceof ApiError) || isWebhookDown(error))
        return false;
    return error.code === 0 ? !NEVER_SENT.test(error.message) : error.code >= 500 && !LASTING_500.test(error.message);
}
/** Grows with each failure, with jitter so that requests that failed together do not return together. */
function backoffMs(failures, error) {
    const asked = error instanceof ApiError ? (error.retryAfterMs ?? 0) : 0;
    return asked + Math.min(2000, 50 * 2 ** failures) * (0.5 + Math.random() / 2);
}

;// CONCATENATED MODULE: ./cluster/watch.js





const POLL_MS = 1000;
/** Shorter than the silence after which a connection counts as dead. */
const WATCH_SECONDS = '30';
/** Runs until the signal. It starts with a list, unless it is given a version to go on from. Throws if it may not list. */
async function watch_follow(client, collection, observer, signal, since) {
    let version = since;
    let mayWatch = true;
    for (let failures = 0; !signal.aborted;) {
        if (!version || !mayWatch) {
            const { items, metadata } = await list_list(client, collection);
            if (signal.aborted)
                return;
            observer.listed(items);
            version = metadata.resourceVersion;
        }
        if (mayWatch) {
            const query = {
                watch: 'true',
                resourceVersion: version,
                allowWatchBookmarks: 'true',
                timeoutSeconds: WATCH_SECONDS
            };
            try {
                await client.stream(exchangeFor(collection, query), signal, line => {
                    const { type, object } = line;
                    if (type === 'ERROR')
                        throw new ApiError(Number((0,tree.at)(object, 'code')), String((0,tree.at)(object, 'message')));
                    failures = 0;
                    version = object.metadata.resourceVersion;
                    if (type !== 'BOOKMARK')
                        observer.changed(received(client, collection.resource, object), type === 'DELETED');
                });
            }
            catch (error) {
                mayWatch = !hasCode(error, 403, 405);
                // After a cut it goes on from where it was, and so misses nothing. A list is the way back from all else.
                if (!hasCode(error, 0, 429, 502, 503) || failures > 5)
                    version = undefined;
            }
        }
        await pause(mayWatch ? backoffMs(Math.min(failures++, 4)) : POLL_MS, signal);
    }
}
async function followGroup(group, signal, metadataOnly) {
    const { client, resource, namespace, name } = group[0].remote;
    const byName = new Map(group.map(followed => [followed.remote.name, followed]));
    const observer = {
        listed(objects) {
            const found = new Map(objects.map(object => [object.metadata.name, object]));
            for (const [key, { see }] of byName)
                see(found.get(key), !found.has(key));
        },
        changed(object, deleted) {
            const followed = byName.get(object.metadata.name);
            // The watch starts at the group's first write, so it replays what came before the others.
            if (!(Number(object.metadata.resourceVersion) <= Number(followed?.since)))
                followed?.see(object, deleted);
        }
    };
    const [since] = group.map(followed => followed.since).sort((a, b) => Number(a) - Number(b));
    const fieldSelector = group.length === 1 && /^[\w.:-]+$/.test(name) ? `metadata.name=${name}` : undefined;
    try {
        await watch_follow(client, { resource, namespace, fieldSelector, metadataOnly }, observer, signal, since);
    }
    catch (error) {
        if (!hasCode(error, 403, 404, 405))
            throw error;
        while (!signal.aborted) {
            observer.listed((await Promise.all(group.map(({ remote }) => remote.get()))).filter(object => object !== undefined));
            await pause(POLL_MS, signal);
        }
    }
}
/** Follows named objects until the signal, with a few requests for each kind. */
async function followEach(all, signal, metadataOnly = false) {
    const groups = [true, false].flatMap(written => byCollection(all.filter(({ since }) => Boolean(since) === written), ({ remote }) => remote));
    await Promise.all(groups.map(group => followGroup(group, signal, metadataOnly)));
}

;// CONCATENATED MODULE: ./deploy/progress.js

const EVERY_MS = 2000;
const SHOWN = 3;
/** Says what is being waited for, until the signal. */
async function reportingProgress({ host }, waiting, signal) {
    const begin = Date.now();
    for (await pause(EVERY_MS, signal); !signal.aborted; await pause(EVERY_MS, signal)) {
        const all = waiting();
        const more = all.length > SHOWN ? `; and ${all.length - SHOWN} more` : '';
        host.log.progress(`Waiting (${formatDuration(Date.now() - begin)}) for ${all.slice(0, SHOWN).join('; ')}${more}`);
    }
}

;// CONCATENATED MODULE: ./deploy/gone.js
// Deleting takes two steps: asking, and waiting until the object has gone.







function deleteOptions(inputs, live) {
    const grace = inputs['grace-period'];
    return {
        propagationPolicy: { foreground: 'Foreground', background: 'Background', orphan: 'Orphan' }[inputs.cascade],
        gracePeriodSeconds: grace === undefined ? undefined : Math.ceil(grace / 1000),
        preconditions: { uid: live.metadata.uid }
    };
}
function holdersOf(object) {
    const finalizers = (object.metadata.finalizers ?? []).map(name => name === 'foregroundDeletion' ? `the finalizer ${name}, until its dependents have gone` : `the finalizer ${name}`);
    const conditions = (0,objects_kinds/* isKind */.VF)(object, 'Namespace') ? (0,tree/* listAt */.gT)(object, 'status', 'conditions') : [];
    const reasons = [
        ...finalizers,
        ...conditions.filter(({ status }) => status === 'True').map(({ message }) => String(message))
    ];
    return reasons.length ? `held by ${reasons.join('; ')}` : 'still shutting down';
}
/** Waits for all, and answers with why each that is left has not gone. */
async function awaitAllGone(session, all) {
    const left = new Map(all.map(going => [going, going.live]));
    if (!left.size)
        return new Map();
    const waiting = () => [...left.values()].map(object => `${(0,objects_object/* nameOf */.Vb)(object)} to go: ${holdersOf(object)}`);
    const cause = await scoped(session.signal, signal => new Promise((resolve, reject) => {
        const see = (going, object, gone) => {
            if (gone || !object || object.metadata.uid !== going.live.metadata.uid)
                left.delete(going);
            else if (left.has(going))
                left.set(going, object);
            if (!left.size)
                resolve(undefined);
        };
        const followed = all.map(going => ({ remote: going.remote, see: see.bind(null, going) }));
        // Only a Namespace says in its status what holds it.
        followEach(followed, signal, !all.some(({ live }) => (0,objects_kinds/* isKind */.VF)(live, 'Namespace'))).then(() => resolve(signal.reason), reject);
        void reportingProgress(session, waiting, signal);
    }).catch((error) => error));
    return new Map([...left].map(([going, object]) => [going, `it is being deleted and is ${holdersOf(object)} (${(0,objects_problem/* messageOf */.bD)(cause)})`]));
}
async function awaitGone(session, remote, live) {
    const [reason] = (await awaitAllGone(session, [{ remote, live }])).values();
    if (reason)
        throw new Error(reason);
}

;// CONCATENATED MODULE: ./plan/explain.js
// The server's refusals, shortened and with the remedy.


const LONGEST_VALUE = 120;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]]|[^"{}[\]]+/sy;
const explain_ADVICE = [
    [
        /expected string, got (?!&?(map|\[))|cannot unmarshal (number|bool) into .* of type string/,
        'Put the value in quotes.'
    ],
    [
        /expected numeric|cannot unmarshal string into .* of type u?int/,
        'Write the number without quotes, or a variable as ${NAME:int}.'
    ],
    [/field not declared in schema|unknown field/, "Check the field's spelling and indentation."],
    [/duplicate entries for key/, 'Keep one of the two entries.'],
    [
        / is forbidden: User .* cannot /,
        "Grant this to the kubeconfig's identity: docs/permissions.md lists what each command needs."
    ],
    [/annotations: Too long/, 'Client-side apply keeps a copy of the object in an annotation; use strategy: server-side.']
];
/** Where the quoted string or Go value that starts at `from` ends. */
function endOfValue(text, from) {
    let depth = 0;
    TOKEN.lastIndex = from;
    for (let token = TOKEN.exec(text)?.[0]; token; token = TOKEN.exec(text)?.[0]) {
        if (token === '{' || token === '[')
            depth++;
        if (token === '}' || token === ']')
            depth--;
        if (!depth && /^["}\]]/.test(token) && !/[\w{*]/.test(text[TOKEN.lastIndex] ?? ''))
            return TOKEN.lastIndex;
    }
    return text.length;
}
/** Errors quote whole pod specs, and patch errors the live object. A dump goes whole: a cut could split a secret. */
function withoutDumps(text, longest) {
    let shortened = '';
    let done = 0;
    for (const { index, 0: lead } of text.matchAll(/Invalid value: (?=["[{]|[\w.*&[\]]+\{)/g)) {
        const from = index + lead.length;
        if (from < done)
            continue;
        const end = endOfValue(text, from);
        shortened += text.slice(done, from) + (end - from > longest ? '…' : text.slice(from, end));
        done = end;
    }
    return shortened + text.slice(done);
}
/** `isSecret` drops every quoted value, however short. */
function explain_explain(error, isSecret = false) {
    if (!(error instanceof ApiError))
        return (0,objects_problem/* messageOf */.bD)(error);
    if (error.code === 0)
        return `the cluster could not be reached: ${error.message}`;
    if (error.code === 401)
        return `the cluster rejected the credentials (${error.message}); they may have expired`;
    if (isMissingNamespace(error))
        return `${error.message}. Create it first, or set create-namespace: true.`;
    const text = withoutDumps(error.message, isSecret ? 0 : LONGEST_VALUE)
        .replace(/^failed to create typed patch object \(.*?\): (errors:\n)?/, '')
        .replace(/&value\.valueUnstructured\{Value:(.*?)\}/g, isSecret ? '…' : '$1')
        .replace(/(pod updates may not change fields other than .*)\n[^]*/, '$1')
        // An older server gives no reason when an apply may patch, and may not create.
        .replace(/ is forbidden: $/, ' is forbidden: User of the kubeconfig cannot create it');
    const advice = explain_ADVICE.find(([pattern]) => pattern.test(text))?.[1];
    return advice ? `${text.replace(/\.$/, '')}. ${advice}` : text;
}

;// CONCATENATED MODULE: ./plan/guards.js
// What may not be deleted. Each guard answers with the reason why an object stays, or lets it go.







const REMEDY = 'only delete-data: true deletes it';
/** What Kubernetes and its common add-ons put into every namespace. */
const FURNITURE = /^Lease\/|^ServiceAccount\/default$|^Secret\/default-token-|^ConfigMap\/(kube-root-ca\.crt|openshift-service-ca\.crt|istio-ca-(root-cert|crl))$/;
function examples(objects) {
    return objects.slice(0, 3).map(objects_object/* nameOf */.Vb).join(', ') + (objects.length > 3 ? ` and ${objects.length - 3} more` : '');
}
function isStaying(object, { isGoing }) {
    return !object.metadata.deletionTimestamp && !isGoing(object);
}
const markedToKeep = object => (0,directives/* isKept */.t8)(object) && 'it is marked to keep';
const holdsData = (object, { deleteData }) => !deleteData && (0,objects_kinds/* isKind */.VF)(object, 'PersistentVolumeClaim', 'PersistentVolume', objects_kinds/* DEFINITION */.ye) && `it holds data; ${REMEDY}`;
const ownsClaim = async (object, { deleteData, survey }) => {
    if ((0,objects_kinds/* isKind */.VF)(object, 'Namespace'))
        return false;
    try {
        const claims = await survey.claimsOwnedBy(object);
        const marked = claims.filter(directives/* isKept */.t8);
        if (marked.length)
            return `it owns ${examples(marked)}, marked to keep`;
        return !deleteData && claims.length > 0 && `it owns ${examples(claims)}; ${REMEDY}`;
    }
    catch (error) {
        // An identity need not be able to list claims in order to delete a ConfigMap.
        if (!hasCode(error, 403))
            throw error;
        const isLikely = !(0,objects_kinds/* isBuiltIn */.qi)(object) || (0,tree.at)(object, 'spec', 'persistentVolumeClaimRetentionPolicy', 'whenDeleted') === 'Delete';
        return !deleteData && isLikely && `it may own a claim, and ${REMEDY}: ${(0,objects_problem/* messageOf */.bD)(error)}`;
    }
};
const definitionInUse = async (object, circumstances) => {
    if (!(0,objects_kinds/* isKind */.VF)(object, objects_kinds/* DEFINITION */.ye))
        return false;
    const others = (await circumstances.survey.instancesOf(object)).filter(instance => isStaying(instance, circumstances));
    return others.length > 0 && `it still has objects that are not being deleted: ${examples(others)}`;
};
const namespaceNotOurs = (object, { deleteData, release }) => (0,objects_kinds/* isKind */.VF)(object, 'Namespace') && !deleteData && !isCreatedBy(object, release) && `a namespace may hold data; ${REMEDY}`;
/** Whether it goes or stays with something else, as a pod with its ReplicaSet, and so does not count by itself. */
function isDependent(object, kinds, { orphans, isGoing }) {
    if ((0,objects_kinds/* isKind */.VF)(object, 'Endpoints'))
        return true;
    const owners = object.metadata.ownerReferences ?? [];
    if (!owners.length || orphans)
        return false;
    if ((0,objects_kinds/* isKind */.VF)(object, 'PersistentVolumeClaim'))
        return owners.every(({ kind }) => kind === 'Pod');
    return owners.every(owner => isGoing({ ...owner, metadata: owner }) || (kinds.has((0,objects_object/* groupKindOf */.zo)(owner)) && !(0,directives/* isKept */.t8)(object)));
}
/** A controller may pass a member's label on to the claims that it makes, and those are no members. */
function isOfRelease(object, { release }) {
    const { labels, annotations, ownerReferences } = object.metadata;
    const isCopy = partOf(object) === release?.id && (!annotations?.[RELEASE_ANNOTATION] || ownerReferences?.length);
    return Boolean(labels?.[ID_LABEL] || (partOf(object) && !isCopy));
}
const namespaceInhabited = async (object, circumstances) => {
    if (!(0,objects_kinds/* isKind */.VF)(object, 'Namespace'))
        return false;
    const { objects, kinds } = await circumstances.survey.inhabitantsOf(object);
    const others = objects.filter(other => isStaying(other, circumstances) && !isDependent(other, kinds, circumstances));
    const blocking = others.filter(other => (0,directives/* isKept */.t8)(other) ||
        isOfRelease(other, circumstances) ||
        (!circumstances.deleteData && !FURNITURE.test((0,objects_object/* nameOf */.Vb)(other))));
    const who = circumstances.deleteData ? 'kept objects or a release' : 'other objects';
    return blocking.length > 0 && `${who} live in it: ${examples(blocking)}`;
};
const DATA_GUARDS = [holdsData, ownsClaim, definitionInUse, namespaceNotOurs, namespaceInhabited];
const GUARDS = [markedToKeep, ...DATA_GUARDS];
async function reasonToKeep(object, circumstances, guards = GUARDS) {
    try {
        for (const guard of guards) {
            const reason = await guard(object, circumstances);
            if (reason)
                return reason;
        }
        return undefined;
    }
    catch (error) {
        return `what else depends on it could not be read: ${(0,objects_problem/* messageOf */.bD)(error)}`;
    }
}

;// CONCATENATED MODULE: ./deploy/survey.js






/** Somebody else's kind, whose API or conversion webhook is down, must not use up the time of the whole run. */
const BRIEFLY = {
    retries: (error, elapsedMs) => (elapsedMs > 5000 && !hasCode(error, 429) ? false : undefined)
};
/** Each survey reads the cluster anew, and then remembers what it read. */
function surveyOf(session) {
    const { client, discovery } = session;
    const all = async (resource, namespace, options) => {
        const exchange = exchangeFor({ resource, namespace, metadataOnly: true }, {});
        const answer = await client.request(exchange, options).catch(ignoring(404));
        return (0,tree/* listAt */.gT)(answer, 'items').map(item => received(client, resource, item));
    };
    const ownershipIn = (0,memo/* memoize */.B)(async (namespace) => {
        const ownership = { claims: new Map() };
        const ownersOf = new Map();
        const read = async (owner, claim) => {
            const resource = await discovery.findKind((0,objects_object/* groupOf */.F8)(owner), owner.kind);
            const live = resource && (await session.remote(resource, { ...claim.metadata, name: owner.name }).get());
            return live?.metadata.ownerReferences ?? [];
        };
        const climb = async (claim, owners = []) => Promise.all(owners.map(async (owner) => {
            const claims = ownership.claims.get(owner.uid) ?? new Set();
            // A pod's own claim is scratch space, which every rollout throws away.
            if (claims.has(claim) || owner.kind === 'Pod')
                return;
            ownership.claims.set(owner.uid, claims.add(claim));
            if (!ownersOf.has(owner.uid))
                ownersOf.set(owner.uid, read(owner, claim));
            await climb(claim, await ownersOf.get(owner.uid)?.catch((error) => void (ownership.gap ??= error)));
        }));
        await Promise.all((await all(CLAIMS, namespace)).map(claim => climb(claim, claim.metadata.ownerReferences)));
        return ownership;
    });
    return {
        async claimsOwnedBy({ metadata }) {
            const { claims, gap } = await ownershipIn(metadata.namespace);
            const owned = claims.get(metadata.uid ?? '');
            if (!owned && gap)
                throw gap;
            return [...(owned ?? [])];
        },
        async inhabitantsOf({ metadata }) {
            const resources = (await discovery.storedInNamespaces()).filter(({ kind }) => kind !== 'Event');
            const lists = await Promise.all(resources.map(resource => all(resource, metadata.name, BRIEFLY)));
            return { objects: lists.flat(), kinds: new Set(resources.map(objects_object/* groupKindOf */.zo)) };
        },
        async instancesOf(definition) {
            const [resource] = resourcesDefinedBy(definition);
            if (!resource)
                throw new Error('it serves no version');
            return all(resource, undefined, BRIEFLY);
        }
    };
}

;// CONCATENATED MODULE: ./deploy/recreate.js
// Creating an object, and deleting one in order to create it again.











function creationReceipt({ remote, desired }, urgent) {
    const sentAt = Date.now();
    const lifetimeMs = Number((0,tree.at)(desired, 'spec', 'ttlSecondsAfterFinished')) * 1000;
    return {
        urgent,
        landed(now) {
            // No pod runs to its end within a second, but after that a Job may have come and gone.
            if (!now && Date.now() - sentAt > lifetimeMs + 1000)
                throw new UnknownOutcome('the answer to its creation was lost, and it removes itself, so it may have run');
            return now !== undefined && entriesOf(now, remote.manager).length > 0;
        }
    };
}
async function planCreation(strategy, task) {
    const { after, write } = await strategy.propose(task);
    return { action: 'created', after, write: write && (() => write(creationReceipt(task))) };
}
/** Why an object whose update was refused as immutable is recreated. Throws that refusal if it is not. */
function reasonForRefused({ session, desired }, live, error) {
    const asked = (0,directives/* recreateOf */.Nm)(desired) ?? String(session.inputs.recreate);
    const reason = reasonToRecreate(desired, live, (0,objects_problem/* messageOf */.bD)(error)) ?? (asked === 'false' ? undefined : 'an immutable field changed');
    if (reason)
        return reason;
    const refusal = explain_explain(error, live.kind === 'Secret').replace(/\.$/, '');
    throw new Error(`${refusal}. To delete it and create it again, set recreate: true or the annotation kube-apply/recreate.`);
}
/** The server validates before it looks for the name or at the quota, so either refusal shows that all else is well. */
async function proveValid({ remote, desired }, live) {
    await remote.create(withoutHeldPorts(desired, live), DRY_RUN).catch((error) => {
        if (!hasCode(error, 409) && !(hasCode(error, 403) && error.message.includes('exceeded quota')))
            throw error;
    });
}
/** Creates an object again as it was, with its owners, even just after time has run out. */
async function restore(remote, old) {
    const created = await remote.create(asNew(old), creationReceipt({ remote, desired: old }, true));
    return remote.amend(created, now => remote.setOwners(now, old.metadata.managedFields ?? [])).catch(() => created);
}
/** Answers with what became of the old object. */
async function putBack({ remote }, old) {
    const reason = reasonNotToRestore(old);
    if (reason)
        return { restored: false, text: `The old one was deleted, and is not put back since ${reason}` };
    try {
        await restore(remote, old);
        return { restored: true, text: 'The old one was put back' };
    }
    catch (error) {
        return {
            restored: false,
            text: `The old one was deleted, and could not be put back: ${explain_explain(error, old.kind === 'Secret')}`
        };
    }
}
/** Deletes `old`, waits until it has gone and calls `create`. If that fails, `old` is created again. */
async function swap(session, item, old, create) {
    const { remote, result } = item;
    const going = await remote.delete(deleteOptions(session.inputs, old), false);
    result.damaged = true;
    if (going)
        await awaitGone(session, remote, going);
    // The quota controller takes a moment to notice that the old one has gone.
    const retries = (error, elapsedMs) => hasCode(error, 403) && error.message.includes('exceeded quota') && elapsedMs < 3000;
    try {
        const created = await session.client.retry(create, { retries });
        result.damaged = false;
        return created;
    }
    catch (error) {
        // After a lost race the name is taken, and the caller plans against what has taken it.
        if (error instanceof UnknownOutcome || isLostRace(error))
            throw error;
        const { restored, text } = await putBack(item, old);
        result.damaged = !restored;
        const cause = error instanceof Stopped ? error.message : explain_explain(error, old.kind === 'Secret');
        throw new Error(`the new one could not be created: ${cause.replace(/\.$/, '')}. ${text}.`);
    }
}
async function planRecreation(item, task, live, reason) {
    const { session, remote, desired } = task;
    const circumstances = { survey: surveyOf(session), deleteData: session.inputs['delete-data'], isGoing: () => false };
    const [kept] = await Promise.all([
        // The mark protects what an object holds, and a Job that runs again loses nothing.
        reasonToKeep(live, circumstances, isRun(live) ? DATA_GUARDS : GUARDS),
        proveValid(task, live),
        remote.delete(deleteOptions(session.inputs, live), true)
    ]);
    if (kept)
        throw new Error(`${reason}, so it would have to be recreated, but ${kept}`);
    const create = async () => {
        const { after, write } = await planCreation(item.strategy, { session, remote, desired, live: undefined });
        return write?.() ?? after;
    };
    const after = afterRecreation(desired, live);
    return { action: 'recreated', note: reason, live, after, write: () => swap(session, item, live, create) };
}

;// CONCATENATED MODULE: ./deploy/strategies/strategy.js



/** After this many lost races, a write no longer insists on the version that it was planned against. */
const CONTENDED_FROM = 3;
/** A write of several steps has changed the object, and then failed or was stopped. */
class Unfinished extends Error {
    written;
    constructor(written, cause) {
        super('a later step failed', { cause });
        this.written = written;
    }
}
/** For a write that is one request. */
async function rehearsed(write) {
    return { after: await write(DRY_RUN), write };
}
/** A later step of a write. It cannot go back to the plan, so it tries again from what the object is now. */
function followUp(task, known, write) {
    let races = task.contended ? CONTENDED_FROM : 0;
    return task.remote.amend(known, now => write(now, races++ >= CONTENDED_FROM));
}
function posted({ remote, desired }) {
    return rehearsed(mode => remote.create(withTraceOwnedBy(remote.manager, desired), mode));
}
/**
 * With the precondition that the object is as it was planned against, so that a write does what was checked.
 * No stored object has version 1, so it stands for "does not exist": the server ignores it when it creates.
 */
function pinned(object, { live, contended }) {
    if (!live)
        return (0,objects_object/* withMetadata */.Uz)(object, { resourceVersion: '1' });
    return (0,objects_object/* withMetadata */.Uz)(object, {
        uid: live.metadata.uid,
        resourceVersion: contended ? undefined : live.metadata.resourceVersion
    });
}

;// CONCATENATED MODULE: ./deploy/planner.js
// Decides what to do about one object, by reading it and asking the server. It writes nothing.
















/** So that a preview cannot damage what production shares with it. */
function isOffLimits({ moved, set }, { remote, object }, live) {
    return moved && !remote.resource.namespaced && !(0,objects_kinds/* isKind */.VF)(object, 'Namespace') && !(set && partOf(live) === set.id);
}
/** The manifest, with what depends on the live object. */
async function taskFor(deploy, item, object, live) {
    const { session, set } = deploy;
    const { remote, strategy } = item;
    let desired = object;
    if (set && (0,objects_kinds/* isKind */.VF)(desired, 'Namespace') && !strategy.partial && (!live || isCreatedBy(live, set)))
        desired = (0,tree/* withValue */.cO)(desired, ['metadata', 'annotations', CREATOR_ANNOTATION], set.id);
    if (!live)
        return { session, remote, desired, live };
    if (!strategy.yields && (0,directives/* isKept */.t8)(desired) && partOf(live))
        desired = withMembershipOf(desired, live);
    const tracking = strategy.yields ? undefined : trackingOf(live, desired, remote.manager);
    if (tracking?.owner && !session.inputs.adopt)
        throw new Error(`it belongs to ${tracking.owner}. Set adopt: true to take it over, once that no longer deploys it.`);
    if (!strategy.yields && isOffLimits(deploy, item, live))
        desired = withMembershipOf(desired, live);
    const setsReplicas = !strategy.yields || (0,tree.at)(desired, ...REPLICAS) !== undefined;
    const autoscaled = setsReplicas && (await deploy.isAutoscaled(desired, live));
    if (autoscaled)
        desired = (0,tree/* withValue */.cO)(desired, REPLICAS, (0,tree.at)(live, ...REPLICAS));
    return { session, remote, desired, live, autoscaled, inherited: session.inputs.adopt ? tracking : undefined };
}
/** Names the managers whose fields the write takes, or refuses to take them. */
function conflictNote({ session, remote }, { rivals = [], after }) {
    const taken = takenFrom(rivals.filter(entry => entry.subresource !== 'status'), remote.manager, after)
        .map(({ manager, fields }) => `${fields.slice(0, 3).join(', ')}${fields.length > 3 ? ' and more' : ''} from ${manager}`)
        .join('; ');
    if (!taken)
        return undefined;
    if (session.inputs['force-conflicts'])
        return `took over ${taken}`;
    throw new Error(`it would take over ${taken}. Set force-conflicts: true, or leave those fields out of the manifest.`);
}
/** An update has landed if the object has moved on, and either to what was planned or by our hand. */
function receiptFor(live, after, manager) {
    const ours = (object) => authorsOf(object).filter(entry => entry.manager.startsWith(manager));
    return {
        landed: now => now !== undefined &&
            now.metadata.resourceVersion !== live.metadata.resourceVersion &&
            !sameContent(now, live) &&
            (sameContent(now, after) || !(0,external_node_util_.isDeepStrictEqual)(ours(now), ours(live)))
    };
}
function planUpdate(task, live, proposal, offLimits) {
    const { after, claims, write } = proposal;
    const send = write && (() => write(receiptFor(live, after, task.remote.manager)));
    if (sameContent(live, after))
        return { action: 'unchanged', live, after, write: claims && !offLimits ? send : undefined };
    // The read and the dry run went side by side, so the difference may be somebody's write between the two.
    if (after.metadata.resourceVersion !== live.metadata.resourceVersion && !task.contended)
        throw new ApiError(409, 'the object keeps changing');
    return { action: 'configured', live, after, write: send, note: conflictNote(task, proposal) };
}
async function planExisting(item, task, live, offLimits) {
    const { strategy } = item;
    const isOursToRun = !strategy.partial && (!strategy.yields || entriesOf(live, task.remote.manager).length > 0);
    const rerun = isOursToRun && reasonToRerun(task.desired, live);
    if (rerun)
        return planRecreation(item, task, live, rerun);
    try {
        return planUpdate(task, live, await strategy.propose(task), offLimits);
    }
    catch (error) {
        if (strategy.partial || !isAboutImmutability(error))
            throw error;
        return planRecreation(item, task, live, reasonForRefused(task, live, error));
    }
}
/** `races` is how often somebody else has written first. Throws the reason why the object cannot be written. */
async function planObject(deploy, item, races, read = remote => remote.get()) {
    const { remote, strategy } = item;
    const object = strategy.partial ? item.object : withTrace(item.object);
    const preview = strategy.previews ? remote.apply(object, true, DRY_RUN) : undefined;
    preview?.catch(() => undefined);
    const live = await read(remote);
    if (live?.metadata.deletionTimestamp) {
        // An apply would succeed, and then the object would vanish.
        await awaitGone(deploy.session, remote, live);
        return planObject(deploy, item, races);
    }
    const task = await taskFor(deploy, item, object, live);
    if (task.desired === object)
        task.preview = preview;
    task.contended = races >= CONTENDED_FROM;
    if (!live)
        return planCreation(strategy, task);
    const offLimits = isOffLimits(deploy, item, live);
    const plan = await planExisting(item, task, live, offLimits);
    if (offLimits && plan.action !== 'unchanged')
        throw new Error('it is cluster-wide and exists already, so manifests that were moved to another namespace may not change it. Give it a name of its own, or leave it out.');
    return plan;
}

;// CONCATENATED MODULE: ./deploy/results.js


function newResult(context, { apiVersion, kind, metadata }, source) {
    const { name, namespace = '' } = metadata;
    return { context, apiVersion, kind, namespace, name, action: 'skipped', health: null, message: '', source };
}
/** Adds to what the record says. */
function remark(result, text) {
    if (text)
        result.message = result.message ? `${result.message.replace(/\.$/, '')}; ${text}` : text;
}
function conclude(result, action, text) {
    result.action = action;
    remark(result, text);
}
/** An object whose request was never sent, because time ran out first, stays `skipped`. */
function fail(result, error) {
    if (error instanceof Stopped)
        return;
    conclude(result, error instanceof UnknownOutcome ? 'unknown' : 'failed', explain_explain(error, result.kind === 'Secret'));
}
/** Does something for each at once. A failure goes into that object's record, and stops none of the others. */
async function forEach(all, act) {
    await Promise.all(all.map(one => act(one).catch((error) => fail(one.result, error))));
}

;// CONCATENATED MODULE: ./deploy/check.js
// Plans many objects at once, and tells a refusal that is final from one that this run will mend.








/** Admission works from caches, which take a moment to learn of a write. */
const ADMISSION_LAG_MS = 5000;
function changesAmong(items) {
    return items
        .filter(({ plan }) => plan && plan.action !== 'unchanged')
        .map(item => ({ item, object: item.object, isNew: item.plan?.action === 'created' }));
}
function defer(item, mender, live) {
    const note = `not checked by the server, which cannot judge it before ${(0,objects_object/* nameOf */.Vb)(mender.object)} is applied`;
    item.plan = { action: live || item.strategy.partial ? 'configured' : 'created', live, after: item.object, note };
    item.deferred = true;
    const { position } = mender;
    if (!compareWaves(item.position, position) && item.position.rank <= position.rank)
        item.position = { ...position, rank: position.rank + 0.5 };
}
/**
 * Gives each of `items` a plan, or fails it. `all` is every object of the run.
 * With `final`, their stage has come, and nothing can be put off any more.
 */
async function check(deploy, items, all, final = false) {
    const { client } = deploy.session;
    const coming = () => (final ? [] : changesAmong(all.filter(item => !item.written)));
    const pending = final ? [] : all.filter(item => !item.written && (0,objects_kinds/* isKind */.VF)(item.object, objects_kinds/* DEFINITION */.ye));
    const awaited = (item) => item.unserved ? pending.find(definition => defines(definition.object, item.object)) : undefined;
    const judgeable = items.filter(item => !awaited(item));
    const read = readMany(judgeable.map(({ remote }) => remote));
    const plan = async (item, first) => {
        item.plan = await client.untilWon(races => planObject(deploy, item, races, races ? undefined : first));
        item.deferred = false;
    };
    const refused = [];
    await Promise.all(judgeable.map(item => plan(item, read).catch((error) => refused.push({ item, result: item.result, error }))));
    // A definition that changes may also change the defaults of objects that it accepts.
    const definitions = coming().filter(({ object }) => (0,objects_kinds/* isKind */.VF)(object, objects_kinds/* DEFINITION */.ye));
    for (const item of judgeable)
        item.deferred ||= definitions.some(({ object }) => defines(object, item.object));
    await forEach(items, async (item) => {
        const definition = awaited(item);
        if (definition)
            defer(item, definition, await item.formerly?.get());
    });
    // A Role that waits for its namespace is in turn what its binding waits for, so the refused count as changes too.
    const candidates = final ? [] : [...coming(), ...refused.map(({ item }) => ({ item, object: item.object, isNew: false }))];
    const menderOf = menderAmong(candidates);
    const mendedBy = menderAmong(changesAmong(all.filter(item => item.written)));
    await forEach(refused, async ({ item, error }) => {
        const mender = menderOf(item.object, error, other => compareWaves(other.item.position, item.position) <= 0);
        if (mender)
            return defer(item, mender.item, await read(item.remote).catch(() => undefined));
        const retries = (next, elapsedMs) => isWebhookDown(next) || (elapsedMs < ADMISSION_LAG_MS && mendedBy(item.object, next) !== undefined);
        if (retries(error, 0))
            await client.retry(() => plan(item), { retries });
        else
            fail(item.result, error);
    });
}

;// CONCATENATED MODULE: ./deploy/hooks.js
// Helm tells an install from an upgrade by its own records. Here the cluster's objects have to tell.









/** What is shared, kept, only patched or made by Kubernetes may be there before the first install. */
function provesInstall({ object, remote, strategy, unserved }) {
    const mayPredate = (0,directives/* isKept */.t8)(object) ||
        (0,objects_kinds/* isKind */.VF)(object, 'PersistentVolumeClaim') ||
        (0,objects_object/* nameOf */.Vb)(object) === 'ServiceAccount/default' ||
        !remote.namespace ||
        strategy.partial;
    return !mayPredate && !(0,directives/* hookOf */.pd)(object) && !unserved;
}
async function isInstalled(items) {
    const remotes = items.filter(provesInstall).map(({ remote }) => remote);
    return (await Promise.all(remotes.map(readMany(remotes)))).some(Boolean);
}
/** All of them, unless one never succeeded. Then the install goes on from there, with what that hook may need. */
async function spentAmong(hooks) {
    const runs = await Promise.all(hooks.filter(({ object }) => isRun(object)).map(async (item) => ({ item, live: await item.remote.get() })));
    const unfinished = runs.filter(({ live }) => live && endOf(live) !== 'succeeded');
    if (!unfinished.length)
        return hooks;
    // One that is not there has either removed itself or not had its turn.
    const hadItsTurn = ({ position }) => unfinished.every(({ item }) => compareWaves(position, item.position) <= 0);
    return runs.filter(({ item, live }) => (live ? endOf(live) === 'succeeded' : hadItsTurn(item))).map(({ item }) => item);
}
/** The items without the install hooks that have had their run, and with each hook in its place. */
async function withHooksDue(items) {
    const installOnly = items.filter(({ object }) => (0,directives/* hookOf */.pd)(object)?.runs === 'on-install');
    const movable = items.filter(({ object, position }) => !(0,external_node_util_.isDeepStrictEqual)(positionOnInstall(object), position));
    if (!installOnly.length && !movable.length)
        return items;
    if (!(await isInstalled(items))) {
        for (const item of movable)
            item.position = positionOnInstall(item.object);
        return items;
    }
    const spent = new Set(await spentAmong(installOnly));
    for (const { result } of spent)
        remark(result, 'it is a hook for the first install only');
    return items.filter(item => !spent.has(item));
}

;// CONCATENATED MODULE: ./plan/past.js
// After `kubectl apply`, the old manager co-owns every field, so an apply of ours could remove none of them.
// Its claims are folded into ours before a write.






const POD_SPECS = [
    ['spec', 'template', 'spec'],
    ['spec', 'jobTemplate', 'spec', 'template', 'spec']
];
/** The manifest of the last client-side apply, unless its annotation is missing or garbled. */
function lastAppliedOf(object) {
    try {
        const manifest = (0,objects_json/* parseJson */.qF)(object.metadata.annotations?.[objects_object/* LAST_APPLIED */.jS] ?? 'null');
        return (0,tree/* isMapping */.pi)(manifest) ? manifest : undefined;
    }
    catch {
        return undefined;
    }
}
function holdsLastApplied(entry) {
    return includes(entry.fieldsV1, ['metadata', 'annotations', objects_object/* LAST_APPLIED */.jS]);
}
function isPredecessor(entry, manager, adopted) {
    // `before-first-apply` is whatever was there when tracking began, such as replicas that were scaled since.
    if (entry.subresource || entry.manager === 'before-first-apply')
        return false;
    if (entry.manager === manager)
        return entry.operation === 'Update';
    const isKubectl = entry.manager === 'kubectl-client-side-apply' || (entry.manager === 'kubectl' && entry.operation === 'Apply');
    return isKubectl || holdsLastApplied(entry) || Boolean(adopted?.test(entry.manager));
}
/**
 * A client-side apply also owns what the server filled in. That is filled in again the same, except for a pull
 * policy: it depends on the tag that the image had at the time, and another one would restart the pods.
 */
function withoutDefaultPullPolicies(set, applied) {
    const partAt = (step) => Array.isArray(applied) && step.startsWith('k:') ? applied.find(keyFrom(step).matches) : (0,tree.at)(applied, step.slice(2));
    if (applied === undefined)
        return set;
    const kept = Object.entries(set).filter(([step]) => step !== 'f:imagePullPolicy' || partAt(step) !== undefined);
    return Object.fromEntries(kept.map(([step, below]) => [step, withoutDefaultPullPolicies(below, partAt(step))]));
}
/** A server-side apply of a Secret's `stringData` owns that, and none of the keys that it put into `data`. */
function withStringDataAsData({ 'f:stringData': keys, ...rest }) {
    return union([rest, keys && { 'f:data': keys }]);
}
/** What the server once filled in itself, and now stands in the manifest's way. */
function outdatedDefaults(live, desired, mine) {
    // Another type of strategy is refused beside it.
    const rollingUpdates = ['strategy', 'updateStrategy']
        .filter(field => ['Recreate', 'OnDelete'].includes(String((0,tree.at)(desired, 'spec', field, 'type'))))
        .map(field => ['spec', field, 'rollingUpdate']);
    // A serviceAccountName that is removed comes back from its older spelling.
    const aliases = POD_SPECS.filter(spec => includes(mine, [...spec, 'serviceAccountName']) && !(0,tree.at)(desired, ...spec, 'serviceAccountName')).map(spec => [...spec, 'serviceAccount']);
    return [...rollingUpdates, ...aliases].filter(path => (0,objects_kinds/* isBuiltIn */.qi)(live) && (0,tree.at)(live, ...path) && !(0,tree.at)(desired, ...path));
}
function pastOf(live, desired, manager, inherited) {
    const entries = live.metadata.managedFields ?? [];
    const ours = appliedBy(live, manager);
    const predecessors = entries.filter(entry => isPredecessor(entry, manager, inherited?.managers));
    const theirs = predecessors.length ? withoutDefaultPullPolicies(fieldsOf(predecessors), lastAppliedOf(live)) : {};
    const owned = union([ours?.fieldsV1, (0,objects_kinds/* isKind */.VF)(live, 'Secret') ? withStringDataAsData(theirs) : theirs]);
    const seized = [...(inherited?.paths ?? []), ...outdatedDefaults(live, desired, owned)];
    const others = entries
        .filter(entry => entry !== ours && !predecessors.includes(entry))
        .map(entry => ({ ...entry, fieldsV1: seized.reduce(without, entry.fieldsV1 ?? {}) }));
    return {
        exists: predecessors.length + seized.length > 0,
        remembered: predecessors.some(entry => entry.operation === 'Update' && holdsLastApplied(entry)),
        seizes: seized.length > 0,
        mine: union([owned, ...seized.map(only)]),
        others
    };
}
/** The `managedFields` after the fold. */
function folded({ mine, others }, { apiVersion }, manager) {
    return [{ manager, operation: 'Apply', apiVersion, fieldsType: 'FieldsV1', fieldsV1: mine }, ...others];
}

;// CONCATENATED MODULE: ./deploy/convert.js








/** kubectl prints one object alone, and several as a list. */
function objectsIn(output) {
    const printed = (0,objects_json/* parseJson */.qF)(output);
    return printed.kind === 'List' ? printed.items : [printed];
}
function writeBatch(session, objects) {
    return session.host.scratch.write('manifests.json', objects.map(object => (0,objects_json/* toJson */.aB)(object)).join('\n'));
}
async function convertBatch(session, batch, apiVersion) {
    const { path } = await session.converter();
    const file = writeBatch(session, batch.map(({ object }) => object));
    const args = ['--local', '--validate=false', `--filename=${file}`, `--output-version=${apiVersion}`, '--output=json'];
    try {
        return objectsIn(await runProgram({ ...session.kubectl, path }, args, session.signal));
    }
    catch (error) {
        session.signal.throwIfAborted();
        // The error does not say which object it is about, so the batch is halved until one is left.
        const half = batch.length >> 1;
        if (half) {
            const first = await convertBatch(session, batch.slice(0, half), apiVersion);
            return [...first, ...(await convertBatch(session, batch.slice(half), apiVersion))];
        }
        const cause = (0,objects_problem/* messageOf */.bD)(error).replaceAll(file, 'the manifest');
        throw new objects_problem/* Refusal */.P_(batch.map(({ object, source }) => ({
            message: `kubectl-convert could not convert ${(0,objects_object/* nameOf */.Vb)(object)} to ${apiVersion}: ${cause}`,
            source
        })));
    }
}
/** Converts the built-in objects that have a successor, with one process for each version. */
async function convert(session, manifests, successorOf) {
    const converted = new Map();
    const builtIn = manifests.filter(({ object }) => (0,objects_kinds/* isBuiltIn */.qi)(object));
    for (const [apiVersion, batch] of (0,tree/* groupBy */.$z)(builtIn, ({ object }) => successorOf(object)?.apiVersion)) {
        if (!apiVersion)
            continue;
        const objects = await convertBatch(session, batch, apiVersion);
        batch.forEach((manifest, index) => converted.set(manifest, objects[index]));
    }
    return manifests.map(manifest => {
        const object = converted.get(manifest);
        if (!object)
            return manifest;
        dropNulls(object);
        dropExported(object);
        return { ...manifest, object };
    });
}

;// CONCATENATED MODULE: ./deploy/strategies/kubectl-errors.js
// Reads what `kubectl apply` printed back into the error that the server gave it.


const CODES = [
    [/\(Unauthorized\)|must be logged in/, 401],
    [/\(Forbidden\)/, 403],
    [/\(NotFound\)/, 404],
    [/\((Conflict|AlreadyExists)\)/, 409],
    [/\(Invalid\)|^The .* is invalid/m, 422],
    [/\(TooManyRequests\)/, 429],
    [/\(InternalError\)|^Error from server: /m, 500],
    [/\(ServiceUnavailable\)|currently unable to handle/, 503],
    [/\((Server)?Timeout\)/, 504],
    [
        /Unable to connect|connection (to the server|refused|reset|lost)|\bEOF\b|Client\.Timeout|deadline exceeded|dial tcp|GOAWAY|failed to download openapi|couldn't get (current server API|resource list)/,
        0
    ]
];
function errorFromKubectl(error) {
    if (error instanceof Stopped)
        return new ApiError(0, 'no answer came');
    const printed = (0,objects_problem/* messageOf */.bD)(error).replace(/^Warning: .*\n/gm, '');
    // The patch and both versions of the object stand before the cause, Secret values and all.
    const cause = printed
        .replace(/^[^]*\nfor: ".*?": (error when \w+ ".*?": )?/, '')
        .replace(/^Error from server.*?: (error when \w+ ".*?": )?/, '');
    const heading = /^Error from server( \(\w+\))?: /m.exec(printed)?.[0] ?? cause;
    return new ApiError(CODES.find(([pattern]) => pattern.test(heading))?.[1] ?? 400, cause);
}

;// CONCATENATED MODULE: ./deploy/strategies/kubectl-apply.js
// Runs `kubectl apply` for many objects at once, and gives each its own answer.









// kubectl takes its objects one at a time, so a few processes side by side make up for the dry run.
const PROCESSES = 4;
const SMALLEST_BATCH = 10;
const GATHER_MS = 10;
class Batcher {
    session;
    dryRun;
    waiting = [];
    limit = pLimit(PROCESSES);
    constructor(session, dryRun) {
        this.session = session;
        this.dryRun = dryRun;
    }
    apply(object) {
        return new Promise((resolve, reject) => {
            if (this.waiting.push({ object, resolve, reject }) === 1)
                void this.flush();
        });
    }
    async flush() {
        await this.limit(() => pause(GATHER_MS, this.session.signal));
        const size = Math.max(SMALLEST_BATCH, Math.ceil(this.waiting.length / PROCESSES));
        while (this.waiting.length)
            void this.settle(this.waiting.splice(0, size), false);
    }
    /** kubectl prints no object if one fails, so a batch that fails is halved until the failure has a name. */
    async settle(orders, isRepeat, withSchema = false) {
        try {
            const objects = await this.limit(() => this.run(orders, isRepeat, withSchema));
            orders.forEach(({ resolve }, index) => resolve(objects[index]));
        }
        catch (error) {
            const half = orders.length >> 1;
            if (!this.session.signal.aborted && !hasCode(error, 0, 401)) {
                if (half)
                    return void [orders.slice(0, half), orders.slice(half)].map(part => this.settle(part, true));
                // A kubectl that is older than the server lacks its new fields, unless it reads the server's schema.
                if (!withSchema && /unable to find api field|creating patch/.test((0,objects_problem/* messageOf */.bD)(error)))
                    return this.settle(orders, true, true);
            }
            // Where one of several failed, the others may have been written.
            for (const { reject } of orders)
                reject(half && error instanceof ApiError && error.code !== 401 ? new ApiError(0, error.message) : error);
        }
    }
    async run(orders, isRepeat, withSchema) {
        const { inputs, kubectl, client } = this.session;
        const { signal, grace } = client.deadline;
        if (!isRepeat)
            signal.throwIfAborted();
        const args = [
            'apply',
            `--filename=${writeBatch(this.session, orders.map(({ object }) => object))}`,
            `--field-manager=${inputs['field-manager']}`,
            // Without it kubectl refuses every change, since its own annotation conflicts. The plan looks for conflicts.
            '--overwrite=true',
            `--dry-run=${this.dryRun ? 'server' : 'none'}`,
            // Twenty times as fast for built-in kinds.
            `--openapi-patch=${withSchema}`,
            '--request-timeout=36s',
            '--show-managed-fields',
            '--output=json'
        ];
        const output = await runProgram(kubectl, args, this.dryRun ? signal : grace).catch((error) => {
            throw errorFromKubectl(error);
        });
        const objects = objectsIn(output);
        for (const object of objects)
            client.onObject(object);
        return objects;
    }
}
const batchersOf = (0,memo/* memoize */.B)((session) => (0,memo/* memoize */.B)((dryRun) => new Batcher(session, dryRun)));
function kubectlApply(session, remote, object, mode) {
    return session.client.retry(() => batchersOf(session)(mode === DRY_RUN).apply(object), optionsFor(remote, mode));
}

;// CONCATENATED MODULE: ./deploy/strategies/server-side.js










/** Always forced: the plan finds conflicts by comparing who owns what before and after. */
function previewOf({ remote, desired, preview }) {
    return preview ?? remote.apply(desired, true, DRY_RUN);
}
async function proposeWithPast(task, live, past) {
    const { session, remote, desired } = task;
    // It finds faults of the manifest itself. It may be invalid only for what the fold removes, as when value becomes valueFrom.
    const [after] = await Promise.all([
        remote.patch('merge', mergePatch(live, project(live, desired, past.mine, fieldsOf(past.others))), DRY_RUN),
        previewOf(task).catch(ignoring(422))
    ]);
    const isOurs = entriesOf(live, remote.manager).length > 0;
    return {
        after,
        claims: !isOurs && (!past.remembered || task.inherited !== undefined),
        async write(mode) {
            const prepared = await remote.setOwners(pinned(live, task), folded(past, desired, remote.manager));
            return remote.apply(pinned(desired, { ...task, live: prepared }), session.inputs['force-conflicts'], mode);
        }
    };
}
async function proposePlainly(task) {
    const { session, remote, desired, live } = task;
    const after = await previewOf(task);
    const ours = (object) => object && appliedBy(object, remote.manager)?.fieldsV1;
    return {
        after,
        claims: !(0,external_node_util_.isDeepStrictEqual)(ours(live), ours(after)),
        write: mode => remote.apply(pinned(desired, task), session.inputs['force-conflicts'], mode)
    };
}
const serverSide = {
    previews: true,
    async propose(task) {
        const { live, desired, remote, inherited } = task;
        if (!live)
            return proposePlainly(task);
        const past = pastOf(live, desired, remote.manager, inherited);
        // Dropping replicas while we own them would reset them. Once the autoscaler does, we stay out of it.
        if (task.autoscaled && !includes(past.mine, REPLICAS))
            task = { ...task, desired: (0,tree/* withValue */.cO)(desired, REPLICAS, undefined), preview: undefined };
        const proposal = await (past.exists ? proposeWithPast(task, live, past) : proposePlainly(task));
        return { ...proposal, rivals: past.others };
    }
};

;// CONCATENATED MODULE: ./deploy/strategies/client-side.js











function sorted(value) {
    if (Array.isArray(value))
        return value.map(sorted);
    return (0,tree/* isMapping */.pi)(value)
        ? Object.fromEntries(Object.keys(value)
            .sort()
            .map(key => [key, sorted(value[key])]))
        : value;
}
/** Spelled as Go spells it, so that kubectl finds nothing to correct. */
function withLastApplied(object, manifest = object) {
    const json = (0,objects_json/* toJson */.aB)(sorted((0,tree/* withValue */.cO)(manifest, ['metadata', 'annotations'], manifest.metadata.annotations ?? {})));
    const escaped = json.replace(/[<>&]/g, objects_json/* unicodeEscape */.RT);
    return (0,tree/* withValue */.cO)(object, ['metadata', 'annotations', objects_object/* LAST_APPLIED */.jS], `${escaped}\n`);
}
/** Where kubectl's merge would go wrong, field ownership decides what is removed, and the annotation is written anew. */
function defeatsKubectl({ remote, inherited, autoscaled }, live, past) {
    const isOurs = entriesOf(live, remote.manager).length > 0;
    if (past.seizes || (inherited && !isOurs))
        return true;
    const lastApplied = lastAppliedOf(live);
    if (!lastApplied)
        return isOurs || past.exists;
    // kubectl would reset replicas that leave the annotation, and remove no key that it knows from `stringData`.
    return Boolean(autoscaled && (0,tree.at)(lastApplied, ...REPLICAS) !== undefined) || 'stringData' in lastApplied;
}
const clientSide = {
    async propose(task) {
        const { session, remote, live } = task;
        // The annotation is a field to own.
        const whole = withoutTrace(task.desired);
        // There is nothing to merge with, and this is the request that kubectl would send.
        if (!live)
            return posted({ remote, desired: withLastApplied(whole) });
        const desired = task.autoscaled ? (0,tree/* withValue */.cO)(whole, REPLICAS, undefined) : whole;
        const past = pastOf(live, desired, remote.manager, task.inherited);
        if (defeatsKubectl(task, live, past))
            return serverSide.propose({ ...task, desired: withLastApplied(whole, desired) });
        const proposal = await rehearsed(mode => kubectlApply(session, remote, desired, mode));
        const claims = !(0,external_node_util_.isDeepStrictEqual)(lastAppliedOf(live), lastAppliedOf(proposal.after));
        return { ...proposal, rivals: past.others, claims };
    }
};

;// CONCATENATED MODULE: ./deploy/strategies/patch.js






/** A field manager of its own, since the usual one would make the object ours to prune and delete. */
function patchManager(manager) {
    return `${manager}-patch`;
}
/** Our annotations are instructions for this run, and no part of somebody else's object. */
function withoutDirectives(object) {
    const names = Object.keys(object.metadata.annotations ?? {}).filter(name => name.startsWith('kube-apply/'));
    return names.reduce((rest, name) => (0,tree/* withValue */.cO)(rest, ['metadata', 'annotations', name], undefined), object);
}
function operationsOf({ desired, live, contended }, isDryRun) {
    if (!Array.isArray(desired.patch))
        throw new Error('a JSON patch needs its list of operations under a top-level "patch"');
    const precondition = { op: 'replace', path: '/metadata/resourceVersion', value: live?.metadata.resourceVersion };
    return isDryRun || contended ? desired.patch : [...desired.patch, precondition];
}
const patch = {
    yields: true,
    partial: true,
    async propose(task) {
        const { desired, live } = task;
        // As the server would answer, so that an object which comes with a new namespace is waited for.
        if (!live)
            throw new ApiError(404, 'it does not exist, and the strategy patch only changes what does');
        const remote = task.remote.as(patchManager(task.remote.manager));
        const type = (0,directives/* patchTypeOf */.cN)(desired) ?? ((0,objects_kinds/* isBuiltIn */.qi)(desired) ? 'strategic' : 'merge');
        const part = withoutDirectives(desired);
        return rehearsed(mode => {
            const body = type === 'json' ? operationsOf(task, mode === DRY_RUN) : mode === DRY_RUN ? part : pinned(part, task);
            return remote.patch(type, body, mode);
        }).catch((error) => {
            if (hasCode(error, 415))
                throw new Error('a custom resource takes no strategic patch; set kube-apply/patch-type to merge or json');
            // The server does not say which operation, or why.
            if (type === 'json' && hasCode(error, 422) && error.message.includes('rejected our request'))
                throw new Error('an operation of the JSON patch does not fit the live object: a path is missing, or a test failed');
            throw error;
        });
    }
};

;// CONCATENATED MODULE: ./plan/assigned.js
// A PUT drops whatever it does not repeat. These are the values that are the cluster's and not the manifest's.



const assigned_JOB_LABELS = ['controller-uid', 'job-name', 'batch.kubernetes.io/controller-uid', 'batch.kubernetes.io/job-name'];
const BUNDLES = ['webhooks[].clientConfig.caBundle'];
/**
 * `[]` steps into a list by name, and a final `[]` keeps the items that the manifest lacks.
 * The server itself keeps a Service's addresses and ports.
 */
const assigned_ASSIGNED = {
    'Job.batch': ['spec.selector', ...assigned_JOB_LABELS.map(label => ['spec', 'template', 'metadata', 'labels', label])],
    PersistentVolumeClaim: ['spec.volumeName', 'spec.storageClassName'],
    PersistentVolume: ['', '.apiVersion', '.kind', '.uid', '.resourceVersion'].map(field => `spec.claimRef${field}`),
    'Ingress.networking.k8s.io': ['spec.ingressClassName'],
    ServiceAccount: ['secrets'],
    Pod: [
        ...['nodeName', 'serviceAccountName', 'priority', 'priorityClassName', 'preemptionPolicy', 'imagePullSecrets'].map(f => `spec.${f}`),
        ...['tolerations', 'volumes', 'containers[].volumeMounts', 'initContainers[].volumeMounts'].map(f => `spec.${f}[]`)
    ],
    'ValidatingWebhookConfiguration.admissionregistration.k8s.io': BUNDLES,
    'MutatingWebhookConfiguration.admissionregistration.k8s.io': BUNDLES,
    'APIService.apiregistration.k8s.io': ['spec.caBundle'],
    [objects_kinds/* DEFINITION */.ye]: ['spec.conversion.webhook.clientConfig.caBundle']
};
const ASSIGNED_ANNOTATION = /^((pv|volume|volume\.beta|deployment)\.kubernetes\.io\/|deprecated\.daemonset\.|kubernetes\.io\/service-account\.uid$)/;
function pathsOf(desired, live) {
    const claimed = (0,tree.at)(desired, 'spec', 'claimRef', 'name');
    // A volume that is handed to another claim must not keep the old one's uid.
    if (claimed && claimed !== (0,tree.at)(live, 'spec', 'claimRef', 'name'))
        return [];
    const paths = [...(assigned_ASSIGNED[(0,objects_object/* groupKindOf */.zo)(desired)] ?? [])];
    // Without the subresource, a custom resource's status is written with the rest.
    if (!(0,objects_kinds/* isBuiltIn */.qi)(desired))
        paths.push('status');
    if ((0,objects_kinds/* isKind */.VF)(desired, 'Service') && (0,tree.at)(desired, 'spec', 'type') === 'LoadBalancer')
        paths.push('spec.loadBalancerClass');
    if (desired.aggregationRule)
        paths.push('rules');
    if (desired.type === 'kubernetes.io/service-account-token')
        paths.push('data');
    return paths.map(path => (typeof path === 'string' ? path.replaceAll('[]', '.[]').split('.') : path));
}
function carry(live, desired, [step, ...rest]) {
    if (step === undefined || live === undefined)
        return desired ?? live;
    if (step !== '[]') {
        // A value is carried only into a parent that the manifest has, except for a Job's labels, which it may well lack.
        const parent = desired ?? (step === 'labels' || assigned_JOB_LABELS.includes(step) ? {} : undefined);
        const value = (0,tree/* isMapping */.pi)(parent) ? carry((0,tree.at)(live, step), parent[step], rest) : undefined;
        return value === undefined ? desired : { ...parent, [step]: value };
    }
    const [old, items] = [live, desired].map(list => (Array.isArray(list) ? list : []));
    const twinIn = (list, item) => list.find(other => (0,tree.at)(other, 'name') === (0,tree.at)(item, 'name') && (0,tree.at)(other, 'key') === (0,tree.at)(item, 'key'));
    if (!rest.length)
        return [...items, ...old.filter(item => !twinIn(items, item))];
    return desired && items.map(item => carry(twinIn(old, item), item, rest));
}
/** The manifest, as a replacement for `live`. */
function withAssigned(desired, live) {
    const { uid, resourceVersion, finalizers = [], ownerReferences = [], annotations = {} } = live.metadata;
    const own = desired.metadata;
    return (0,objects_object/* withMetadata */.Uz)(pathsOf(desired, live).reduce((object, path) => carry(live, object, path), desired), {
        uid,
        resourceVersion,
        finalizers: [...new Set([...finalizers, ...(own.finalizers ?? [])])],
        ownerReferences: [
            ...ownerReferences.filter(owner => !own.ownerReferences?.some(other => other.uid === owner.uid)),
            ...(own.ownerReferences ?? [])
        ],
        annotations: {
            ...Object.fromEntries(Object.entries(annotations).filter(([key]) => ASSIGNED_ANNOTATION.test(key))),
            ...own.annotations
        }
    });
}

;// CONCATENATED MODULE: ./deploy/strategies/replace.js
// The strategies that make an object exactly its manifest.









function tolerated(error) {
    if (!(error instanceof ApiError) || isLostRace(error) || error.code === 0)
        throw error;
    return undefined;
}
/** For `catch`, in the steps after one that has left the object as `written`. */
function unfinished(live, written) {
    return error => {
        throw isLostRace(error) || sameContent(live, written) ? error : new Unfinished(written, error);
    };
}
function put({ remote, desired, contended }, live, mode) {
    const replacement = withAssigned(desired, live);
    if (!contended)
        return remote.replace(replacement, mode);
    // A PUT needs the latest version, or it would undo what others have just written. The difference needs none.
    const difference = mergePatch(asNew(live), asNew(replacement));
    return remote.patch('merge', pinned(difference, { live, contended }), mode);
}
/** Applies the manifest, and then rewrites who owns which field, if `ownersOf` has anything to say about that. */
async function claim(task, ownersOf, isLaterStep) {
    const { remote, desired, live } = task;
    const body = pinned(desired, { live, contended: isLaterStep || task.contended });
    return followUp(task, await remote.apply(body, true, REPEATABLE), async (now, contended) => {
        const owners = ownersOf(now);
        return owners ? remote.setOwners(pinned(now, { live: now, contended }), owners) : now;
    });
}
const replace = {
    async propose(task) {
        const { remote, desired, live, inherited } = task;
        if (!live)
            return posted(task);
        if (entriesOf(live, remote.manager).length)
            return rehearsed(mode => put(task, live, mode));
        // A PUT records only the fields that it changes, so by itself it may not make the object ours to delete.
        // An identity that may not apply can still replace.
        const [after, applied] = await Promise.all([put(task, live, DRY_RUN), previewOf(task).catch(tolerated)]);
        const ownersOf = (now) => {
            const past = pastOf(now, desired, remote.manager, inherited);
            return past.exists ? folded(past, desired, remote.manager) : undefined;
        };
        if (sameContent(live, after))
            return { after, claims: applied !== undefined, write: () => claim(task, ownersOf, false) };
        return {
            after,
            async write(mode) {
                const replaced = await put(task, live, mode);
                return (await claim(task, ownersOf, true).catch(tolerated).catch(unfinished(live, replaced))) ?? replaced;
            }
        };
    }
};
function hasOneAuthor(live, manager) {
    const ours = appliedBy(live, manager);
    const fields = new Set(pathsIn(ours?.fieldsV1));
    const isRival = (entry) => entry !== ours && (entry.manager === manager || pathsIn(entry.fieldsV1).some(path => fields.has(path)));
    return ours !== undefined && !authorsOf(live).some(isRival);
}
async function takeOver(task, live, mode) {
    const { remote, desired } = task;
    const applied = (await remote.apply(pinned(desired, task), true, mode).catch(tolerated)) ?? live;
    const replaced = await followUp(task, applied, (now, contended) => put({ ...task, contended }, now, REPEATABLE))
        .catch(tolerated)
        .catch(unfinished(live, applied));
    // Status and scale stay with the controllers that write them.
    const ownersOf = (now) => (now.metadata.managedFields ?? []).filter(entry => entry.subresource || entry === appliedBy(now, remote.manager));
    return claim(task, ownersOf, true).catch(unfinished(live, replaced ?? applied));
}
const takeover = {
    previews: true,
    async propose(task) {
        const { remote, desired, live } = task;
        if (!live)
            return { after: await previewOf(task), write: mode => remote.apply(pinned(desired, task), true, mode) };
        // The replacement decides the content. It also clears away what would make the apply invalid.
        const replaced = await put(task, live, DRY_RUN).catch(tolerated);
        const applied = await previewOf(task).catch((error) => {
            if (!replaced || !(error instanceof ApiError) || error.code !== 422)
                throw error;
            return replaced;
        });
        return {
            after: replaced ?? applied,
            claims: !hasOneAuthor(live, remote.manager),
            write: mode => takeOver(task, live, mode)
        };
    }
};

;// CONCATENATED MODULE: ./deploy/strategies/table.js





const create = {
    yields: true,
    propose: async (task) => (task.live ? { after: task.live } : posted(task))
};
/** The input, the annotation and the reference all take their names from here. */
const STRATEGIES = new Map(Object.entries({ 'server-side': serverSide, 'client-side': clientSide, create, replace: replace, takeover: takeover, patch: patch }));

;// CONCATENATED MODULE: ./deploy/items.js
// From targets to the items that an apply writes.





function itemOf(target, strategy) {
    return { ...target, strategy, position: positionOf(target.object) };
}
/** Fails the object if its annotation names a strategy that does not exist. */
function strategyFor({ inputs }, { object, result }) {
    const name = (0,directives/* strategyOf */.xS)(object, inputs.strategy);
    const strategy = STRATEGIES.get(name);
    if (!strategy)
        conclude(result, 'failed', `the annotation kube-apply/strategy is "${name}"; it accepts ${[...STRATEGIES.keys()].join(', ')}`);
    return strategy;
}
function itemsOf(session, targets, set) {
    return targets.flatMap(target => {
        const strategy = strategyFor(session, target);
        if (!strategy)
            return [];
        return itemOf(set && !strategy.partial ? { ...target, object: asMemberOf(target.object, set) } : target, strategy);
    });
}

;// CONCATENATED MODULE: ./deploy/namespaces.js
// The namespaces that objects go to.






class Namespaces {
    session;
    /** An identity need not be able to read a namespace in order to deploy to it. */
    read = (0,memo/* memoize */.B)((name) => this.session
        .remote(NAMESPACES, { name })
        .get()
        .then(live => ({ live }), ignoring(403)));
    constructor(session) {
        this.session = session;
    }
    /** Starts reading beside discovery, before it is known which objects are namespaced. */
    prefetch(objects) {
        const { inputs, context } = this.session;
        for (const { metadata } of objects)
            this.read(inputs.namespace ?? metadata.namespace ?? context.namespace).catch(() => undefined);
    }
    /** Waits out those that are being deleted, and with `create-namespace` answers with the ones to create. */
    async missing(targets, ...more) {
        const { session } = this;
        const declared = new Set(targets.flatMap(({ object }) => ((0,objects_kinds/* isKind */.VF)(object, 'Namespace') ? object.metadata.name : [])));
        const names = [...new Set([...targets.map(({ remote }) => remote.namespace), ...more])].filter(name => name !== undefined);
        const isCreated = (name) => session.inputs['create-namespace'] || declared.has(name);
        const absent = await Promise.all(names.map(name => this.isAbsent(name, isCreated(name))));
        return names
            .filter((name, index) => absent[index] && isCreated(name) && !declared.has(name))
            .map(name => {
            const object = { apiVersion: 'v1', kind: 'Namespace', metadata: { name } };
            return { object, remote: session.remote(NAMESPACES, { name }), result: session.record(object) };
        });
    }
    async isAbsent(name, isCreated) {
        const answer = await this.read(name);
        if (!answer?.live?.metadata.deletionTimestamp)
            return answer !== undefined && !answer.live;
        if (!isCreated)
            throw new objects_problem/* Refusal */.P_(`The namespace ${name} is being deleted. Set create-namespace: true to wait for that and create it again.`);
        await awaitGone(this.session, this.session.remote(NAMESPACES, { name }), answer.live).catch((error) => {
            throw new objects_problem/* Refusal */.P_(`The namespace ${name} cannot be created again yet: ${(0,objects_problem/* messageOf */.bD)(error)}`);
        });
        return true;
    }
}

;// CONCATENATED MODULE: ./deploy/release.js
// A release in one cluster: its record, and the members that the record leads to.











/** The release that the inputs name. Its record lives where its objects go; without manifests, where they would. */
function locateRelease({ inputs, context }, targets) {
    if (!inputs.release)
        return undefined;
    const { name } = inputs.release;
    const used = targets ? [...new Set(targets.flatMap(({ remote }) => remote.namespace ?? []))] : [context.namespace];
    const namespace = inputs.release.namespace ?? inputs.namespace ?? (used.length === 1 ? used[0] : undefined);
    if (namespace)
        return applySet(name, namespace);
    const spread = used.length ? `go to the namespaces ${used.slice(0, 5).join(', ')}` : 'go to no namespace';
    throw new objects_problem/* Refusal */.P_(`The objects ${spread}, so say where the record of the release is kept: release: NAMESPACE/${name}`);
}
function noSuchRelease(session, set) {
    return `There is no release ${set.name} in the namespace ${set.namespace} of the context ${session.context.name}.`;
}
class Release {
    session;
    set;
    /** Undefined for a release that does not exist. */
    record;
    parent;
    remote;
    constructor(session, set) {
        this.session = session;
        this.set = set;
        this.remote = session.remote(CONFIG_MAPS, { name: set.parent, namespace: set.namespace });
    }
    static async open(session, set) {
        const release = new Release(session, set);
        await release.reload();
        return release;
    }
    async reload() {
        this.adopt(await this.remote.get());
    }
    /** Whether no other run has written the record since this one last did, or read it. */
    async isUntouched() {
        return (await this.remote.get())?.metadata.resourceVersion === this.parent?.metadata.resourceVersion;
    }
    /** Answers false, and writes nothing, if another run wrote first. */
    async save(record, dryRun = this.session.dryRun) {
        const { parent, set } = this;
        const next = encodeRecord(set, record);
        const patch = this.record && mergePatch(encodeRecord(set, this.record), next);
        if (patch && !Object.keys(patch).length)
            return true;
        const landed = (now) => now !== undefined && (0,external_node_util_.isDeepStrictEqual)(encodeRecord(set, decodeRecord(set, now)), next);
        const mode = dryRun ? DRY_RUN : { landed };
        try {
            const saved = await (patch
                ? this.remote.patch('merge', (0,objects_object/* withMetadata */.Uz)(patch, { resourceVersion: parent?.metadata.resourceVersion }), mode)
                : this.remote.create(next, mode));
            if (mode !== DRY_RUN)
                this.adopt(saved);
            return true;
        }
        catch (error) {
            if (isLostRace(error) || (patch && !(await this.remote.get())))
                return false;
            throw error;
        }
    }
    /** Leaves a record that another run has written meanwhile. */
    async remove() {
        if (!this.parent)
            return;
        const { uid, resourceVersion } = this.parent.metadata;
        await this.remote
            .delete({ propagationPolicy: 'Background', preconditions: { uid, resourceVersion } }, this.session.dryRun)
            .catch(ignoring(409));
    }
    async members({ kinds, namespaces }) {
        return (await Promise.all(kinds.map(kind => this.membersOfKind(kind, [this.set.namespace, ...namespaces])))).flat();
    }
    /** The data that a teardown had to leave, when the record has gone with its namespace. */
    async remains() {
        const kinds = ['PersistentVolumeClaim', 'PersistentVolume', objects_kinds/* DEFINITION */.ye, 'Namespace'];
        const found = await Promise.all(kinds.map(kind => this.membersOfKind(kind, [undefined]).catch(ignoring(403))));
        return found.flatMap(members => members ?? []);
    }
    /** Those of the namespaces that this release created. */
    async created(namespaces) {
        const read = async (name) => {
            const remote = this.session.remote(NAMESPACES, { name });
            const live = await remote.get().catch(ignoring(403));
            return live && isCreatedBy(live, this.set) ? [{ remote, live }] : [];
        };
        return (await Promise.all(namespaces.map(read))).flat();
    }
    /** An undefined namespace is the whole cluster. A kind whose definition has gone has no members. */
    async membersOfKind(groupKind, namespaces) {
        const { session, set } = this;
        const [kind = '', ...group] = groupKind.split('.');
        const resource = await session.discovery.findKind(group.join('.'), kind);
        if (!resource)
            return [];
        const labelSelector = `${PART_OF_LABEL}=${set.id}`;
        const pages = await Promise.all((resource.namespaced ? namespaces : [undefined]).map(namespace => list_list(session.client, { resource, namespace, labelSelector }).catch(ignoring(404))));
        return pages
            .flatMap(page => page?.items ?? [])
            .map(live => ({ live, remote: session.remote(resource, live.metadata) }))
            .filter(({ live, remote }) => !isCopy(live, remote.manager));
    }
    adopt(parent) {
        this.parent = parent;
        this.record = parent && decodeRecord(this.set, parent);
    }
}
/** Controllers pass a member's labels on to what they make of it, as to the Endpoints of a Service. */
function isCopy(live, manager) {
    const { annotations, ownerReferences } = live.metadata;
    const isDerived = !annotations?.[RELEASE_ANNOTATION] || Boolean(ownerReferences?.length) || (0,objects_kinds/* isKind */.VF)(live, 'Endpoints');
    return isDerived && !entriesOf(live, manager).length;
}

;// CONCATENATED MODULE: ./deploy/cascade.js
// A foreground deletion waits its turn at the garbage collector, which makes a few dozen requests a second, even for
// an object that owns nothing. Where many are deleted, it is quicker to look for dependents and spare it the others.




const WORTHWHILE_FROM = 20;
const PATIENCE_MS = 1000;
/** None, if some kind cannot be listed. */
async function childlessIn(session, name, objects) {
    const found = await surveyOf(session)
        .inhabitantsOf({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } })
        .catch(() => undefined);
    if (!found)
        return [];
    // Every Service has slices, which only say where its pods are.
    const dependents = found.objects.filter(object => !(0,objects_kinds/* isKind */.VF)(object, 'EndpointSlice.discovery.k8s.io'));
    const owners = new Set(dependents.flatMap(({ metadata }) => metadata.ownerReferences ?? []).map(({ uid }) => uid));
    return objects.filter(({ metadata }) => !owners.has(metadata.uid ?? ''));
}
/** Starts to look, and answers with the way to ask whether one of the objects is known to own nothing. */
function childlessAmong(session, objects) {
    const answers = new Map();
    const likely = session.inputs.cascade === 'foreground' ? objects.filter(object => !(0,objects_kinds/* isWorkload */.gv)(object)) : [];
    for (const [namespace, group] of (0,tree/* groupBy */.$z)(likely, ({ metadata }) => metadata.namespace)) {
        if (!namespace || group.length < WORTHWHILE_FROM)
            continue;
        const answer = Promise.race([childlessIn(session, namespace, group), pause(PATIENCE_MS, session.signal)]);
        const childless = answer.then(found => new Set(found ?? []));
        for (const object of group)
            answers.set(object, childless);
    }
    return async (object) => (await answers.get(object))?.has(object) ?? false;
}

;// CONCATENATED MODULE: ./deploy/removal.js
// Deletes objects, for `delete`, `sweep` and `prune`: past the guards, checked first, and in reverse order.









/** Why the object is not ours to delete, if it is not. */
function foreignness({ live, remote }) {
    if (entriesOf(live, remote.manager).length)
        return undefined;
    const authors = [...new Set(authorsOf(live).map(({ manager }) => manager))].join(', ');
    return `the field manager ${remote.manager} did not apply it${authors && `; ${authors} did`}`;
}
function positioned(candidate) {
    // The annotations of a live object may have been edited into something that is no wave.
    const { live } = candidate;
    try {
        return { ...candidate, position: positionOf(live) };
    }
    catch {
        return { ...candidate, position: positionOf({ ...live, metadata: { name: live.metadata.name } }) };
    }
}
/** These take others with them, so whether one may go depends on what stays: a definition's objects, and then a namespace's. */
const CONTAINERS = [objects_kinds/* DEFINITION */.ye, 'Namespace'];
class Removal {
    session;
    candidates;
    action;
    release;
    alsoGoing;
    /** `alsoGoing` is what the run deletes besides, such as the release's record in a teardown. */
    constructor(session, candidates, action, release, alsoGoing = []) {
        this.session = session;
        this.candidates = candidates;
        this.action = action;
        this.release = release;
        this.alsoGoing = alsoGoing;
    }
    /** Sets aside what has to stay, and asks the server whether it would delete the rest. */
    async check() {
        await this.guard(this.candidates);
        await forEach(this.candidates, ({ remote, live }) => remote.delete(deleteOptions(this.session.inputs, live), true));
    }
    /** Checks the guards again, against the objects as they are now. One that `current` has no more stays. */
    async refresh(current) {
        this.candidates = this.candidates.flatMap(candidate => {
            const live = current(candidate);
            if (!live)
                conclude(candidate.result, 'unchanged', 'it has gone, or left the release, meanwhile');
            return live ? { ...candidate, live } : [];
        });
        await this.guard(this.candidates);
    }
    callOff() {
        for (const { result } of this.candidates)
            conclude(result, 'kept', 'another run changed the release meanwhile');
    }
    async execute() {
        const { session } = this;
        if (session.dryRun)
            return this.candidates.forEach(candidate => this.enter(candidate));
        const isChildless = childlessAmong(session, this.candidates.map(({ live }) => live));
        for (const planned of inReverseStages(this.candidates.map(positioned))) {
            session.signal.throwIfAborted();
            // What counts is what they hold at the last moment.
            const stage = planned.some(({ live }) => (0,objects_kinds/* isKind */.VF)(live, ...CONTAINERS)) ? await this.guard(planned) : planned;
            await this.delete(stage, isChildless);
            if (stage.some(({ result }) => result.action === 'skipped'))
                session.signal.throwIfAborted();
            if (stage.some(({ result }) => result.action !== this.action))
                return;
        }
    }
    enter({ result, live }) {
        conclude(result, this.action);
        result.change = { before: contentOf(live) };
    }
    async delete(stage, isChildless) {
        const { session } = this;
        const going = [];
        await forEach(stage, async (candidate) => {
            const options = deleteOptions(session.inputs, candidate.live);
            if (await isChildless(candidate.live))
                options.propagationPolicy = 'Background';
            const live = await candidate.remote.delete(options, false);
            this.enter(candidate);
            if (live && session.inputs.wait)
                going.push({ ...candidate, live });
        });
        for (const [{ result }, reason] of await awaitAllGone(session, going)) {
            conclude(result, 'failed', reason);
            result.damaged = true;
        }
    }
    /** Marks those that stay as `kept`, and answers with the others. */
    async guard(some) {
        const { session, release } = this;
        const going = new Set([...this.candidates.map(({ live }) => live), ...this.alsoGoing].map(({ metadata }) => metadata.uid));
        const isGoing = ({ metadata }) => going.has(metadata.uid);
        const { 'delete-data': deleteData, cascade } = session.inputs;
        const circumstances = { survey: surveyOf(session), deleteData, orphans: cascade === 'orphan', release, isGoing };
        const rounds = [
            some.filter(({ live }) => !(0,objects_kinds/* isKind */.VF)(live, ...CONTAINERS)),
            ...CONTAINERS.map(kind => some.filter(({ live }) => (0,objects_kinds/* isKind */.VF)(live, kind)))
        ];
        for (const round of rounds)
            await forEach(round, async ({ live, result }) => {
                const reason = await reasonToKeep(live, circumstances);
                session.signal.throwIfAborted();
                if (!reason)
                    return;
                conclude(result, 'kept', reason);
                going.delete(live.metadata.uid);
            });
        session.signal.throwIfAborted();
        this.candidates = this.candidates.filter(({ live }) => isGoing(live));
        return some.filter(({ live }) => isGoing(live));
    }
}

;// CONCATENATED MODULE: ./deploy/prune.js
// What an apply does for its release: widen the record first, and prune and narrow it last.











const MAX_RACES = 10;
/** A dry run could not tell from the cluster: the object that needs it may not exist yet. */
function isNeeded(live, items) {
    if ((0,objects_kinds/* isKind */.VF)(live, 'Namespace'))
        return items.some(({ remote }) => remote.namespace === live.metadata.name);
    return (0,objects_kinds/* isKind */.VF)(live, objects_kinds/* DEFINITION */.ye) && items.some(({ object }) => defines(live, object));
}
class Pruning {
    session;
    release;
    items;
    original;
    objects;
    scope;
    /** Undefined where they may not be listed, which only matters for pruning. */
    members;
    /** Namespaces that the release created and has left. They stay in the record, for the teardown. */
    vacated = [];
    leftovers = [];
    removal;
    /** Another run has written the record since this one read it. */
    contested = false;
    constructor(session, release, items) {
        this.session = session;
        this.release = release;
        this.items = items;
        this.original = release.record;
        this.objects = items.filter(({ strategy }) => !strategy.partial).map(({ object }) => object);
        this.scope = scopeOf(release.set, this.objects, this.original);
    }
    async check() {
        const { session, release } = this;
        const used = scopeOf(release.set, this.objects).namespaces;
        [this.members, this.vacated] = await Promise.all([
            this.listMembers(),
            release.created(this.scope.namespaces.filter(name => !used.includes(name))),
            this.checkRecord()
        ]);
        // An object that is in the manifests has not left them, even if it is skipped or failed.
        const declared = new Set(session.results.map(result => (0,objects_object/* identityOf */.cu)({ ...result, metadata: result })));
        this.leftovers = (this.members ?? [])
            .filter(({ live }) => !declared.has((0,objects_object/* identityOf */.cu)(live)))
            .map(member => ({ ...member, result: session.record(member.live) }));
        const prunable = this.leftovers.filter(leftover => {
            const reason = foreignness(leftover) ??
                (session.inputs.prune
                    ? isNeeded(leftover.live, this.items) && 'objects in the manifests still need it'
                    : 'it has left the manifests, and prune is not set');
            if (reason)
                conclude(leftover.result, 'kept', reason);
            return !reason;
        });
        this.removal = new Removal(session, prunable, 'pruned', release.set);
        await this.removal.check();
    }
    async record() {
        if (!this.session.dryRun)
            await this.widen(() => this.widened());
    }
    async prune() {
        const { session, release, removal } = this;
        if (session.dryRun)
            return removal?.execute();
        const due = this.leftovers.filter(({ result }) => result.action === 'skipped');
        const kinds = [...new Set(due.map(({ live }) => (0,objects_object/* groupKindOf */.zo)(live)))];
        const now = new Map((await release.members({ ...this.scope, kinds })).map(({ live }) => [live.metadata.uid, live]));
        const hasGrown = this.items.some(({ result }) => result.action === 'created');
        if (due.length || (hasGrown && this.original))
            this.contested ||= !(await release.isUntouched());
        if (this.contested && hasGrown)
            await this.recordAgain();
        if (this.contested) {
            if (due.length)
                session.host.log.warning(`Another run changed the release ${titleOf(release.set)} meanwhile, so nothing is pruned.`);
            return removal?.callOff();
        }
        await removal?.refresh(({ live }) => now.get(live.metadata.uid));
        await removal?.execute();
        if (!session.failed)
            await this.narrow();
    }
    async retract() {
        const { release, original } = this;
        if (this.contested || release.record === original)
            return;
        await (original ? release.save(original) : release.remove());
    }
    async listMembers() {
        const { session, release } = this;
        return release.members(this.scope).catch((error) => {
            if (!hasCode(error, 403))
                throw error;
            const message = `The objects of the release ${titleOf(release.set)} cannot be listed: ${explain_explain(error)}`;
            if (session.inputs.prune)
                throw new objects_problem/* Refusal */.P_(message);
            return void session.host.log.warning(message);
        });
    }
    async checkRecord() {
        const { session, release } = this;
        await release.save(this.widened(), true).catch((error) => {
            if (!hasCode(error, 400, 403, 404, 422, 500))
                throw error;
            // The server cannot judge it before its namespace is there.
            const homeMayCome = session.results.some(({ kind, name }) => kind === 'Namespace' && name === release.set.namespace);
            if (!isWebhookDown(error) && !(homeMayCome && !this.original))
                session.problems.push({ message: this.unwritten(error) });
        });
    }
    unwritten(error) {
        return `The record of the release ${titleOf(this.release.set)} could not be written: ${explain_explain(error)}`;
    }
    widened() {
        const { set, record } = this.release;
        const lifetime = this.session.inputs['expires-after'];
        const expiresAt = lifetime === undefined ? undefined : new Date(Date.now() + lifetime).toISOString();
        return { ...scopeOf(set, this.objects, record), members: digestOf(this.objects), expiresAt };
    }
    async widen(next) {
        try {
            for (let races = 0; !(await this.release.save(next())); races++) {
                if (races === MAX_RACES)
                    throw new Error('other runs keep writing it');
                this.contested = true;
                await this.release.reload();
            }
        }
        catch (error) {
            throw new objects_problem/* Refusal */.P_(this.unwritten(error));
        }
    }
    /** A run that overtook this one may have narrowed the record, or deleted it, before this one's objects were there. */
    async recordAgain() {
        const { release } = this;
        await release.reload();
        await this.widen(() => ({
            ...(release.record ?? this.widened()),
            ...scopeOf(release.set, this.objects, release.record)
        }));
    }
    async narrow() {
        const { release, members } = this;
        const { record } = release;
        if (!members || !record)
            return;
        const gone = new Set(this.leftovers.flatMap(({ live, result }) => (result.action === 'pruned' ? live.metadata.uid : [])));
        const around = (held) => {
            const staying = [...held, ...this.vacated].map(({ live }) => live).filter(({ metadata }) => !gone.has(metadata.uid));
            const { namespaces } = scopeOf(release.set, [...this.objects, ...staying]);
            const { kinds } = scopeOf(release.set, [...this.objects, ...staying.filter(live => partOf(live))]);
            return { ...record, kinds, namespaces };
        };
        // A run that began before this one may have added members since they were listed.
        if (!(0,external_node_util_.isDeepStrictEqual)(around(members), record))
            await release.save(around(await release.members(record)));
    }
}
async function planRelease(session, set, items) {
    const pruning = new Pruning(session, await Release.open(session, set), items);
    await pruning.check();
    return pruning;
}

;// CONCATENATED MODULE: ./deploy/resolve.js








const typeKey = ({ apiVersion, kind }) => `${apiVersion} ${kind}`;
function reasonToSkip(object) {
    if ((0,directives/* isLocalConfig */.YG)(object))
        return 'it is local configuration';
    return (0,directives/* hookOf */.pd)(object)?.runs === 'never' ? 'it is a hook for something other than a deploy' : undefined;
}
async function discover({ discovery, inputs, dryRun }, objects) {
    const definitions = objects.filter(object => (0,objects_kinds/* isKind */.VF)(object, objects_kinds/* DEFINITION */.ye)).flatMap(resourcesDefinedBy);
    const defined = new Map(definitions.map(resource => [typeKey(resource), resource]));
    const lookUp = async (key, type) => {
        const resource = await discovery.find(type);
        if (resource)
            return { resource: defined.get(key) ?? resource };
        const coming = defined.get(key);
        // A real apply reads the object once its definition is written.
        const isReadLater = coming && inputs.command === 'apply' && !dryRun;
        return {
            resource: coming,
            unserved: Boolean(coming),
            successor: isReadLater ? undefined : await discovery.findSuccessor(type)
        };
    };
    const types = [...(0,tree/* groupBy */.$z)(objects, typeKey)];
    const found = new Map(await Promise.all(types.map(async ([key, [type]]) => [key, await lookUp(key, type)])));
    return type => found.get(typeKey(type)) ?? {};
}
async function resolve(session, given) {
    const { inputs } = session;
    const isApply = inputs.command === 'apply';
    const sendable = (all) => all.map(({ object }) => object).filter(object => !reasonToSkip(object));
    let serving = await discover(session, sendable(given));
    if (isApply && inputs.convert) {
        given = await convert(session, given, object => (reasonToSkip(object) ? undefined : serving(object).successor));
        serving = await discover(session, sendable(given));
    }
    const { manifests, moved } = placeManifests(given, {
        namespace: inputs.namespace,
        fallback: session.context.namespace,
        isNamespaced: object => (serving(object).resource ?? serving(object).successor)?.namespaced
    });
    const resolved = { targets: [], unknown: [], moved };
    for (const { object, source, generated } of (0,restart/* markForRestart */.ku)(manifests, inputs.restart, new Date())) {
        const result = session.record(object, source);
        const { resource, successor, unserved } = serving(object);
        // Reading and deleting work in any version.
        const usable = isApply ? resource : (successor ?? resource);
        const skip = reasonToSkip(object);
        if (skip)
            remark(result, skip);
        else if (usable) {
            const [remote, formerly] = [
                session.remote(usable, object.metadata),
                successor && session.remote(successor, object.metadata)
            ];
            resolved.targets.push({ object, result, generated, unserved, remote, formerly });
        }
        else if (successor) {
            const remedy = 'Change the manifest, or for a built-in kind set convert: true.';
            conclude(result, 'failed', `the cluster serves ${object.kind} as ${successor.apiVersion}, not ${object.apiVersion}. ${remedy}`);
        }
        else
            resolved.unknown.push(result);
    }
    return resolved;
}
function failAsUnknown(result) {
    const remedy = 'Check the spelling, or install its CustomResourceDefinition, which may be among the manifests.';
    conclude(result, 'failed', `the cluster has no kind ${result.kind} in ${result.apiVersion}. ${remedy}`);
}

// EXTERNAL MODULE: ./objects/result.js
var objects_result = __nccwpck_require__(3321);
;// CONCATENATED MODULE: ./plan/undo.js
// How a write is taken back without touching what others have changed since.





/** The annotation goes back too, or the next client-side apply would merge against the failed one. */
function restorable(object) {
    return (0,tree/* withValue */.cO)(contentOf(object), ['metadata', 'annotations', objects_object/* LAST_APPLIED */.jS], object.metadata.annotations?.[objects_object/* LAST_APPLIED */.jS]);
}
/** What we changed, field by field. A mapping that we added or removed counts as its fields, so others' can stay in it. */
function changedPaths(before, written, now, path) {
    if ((0,external_node_util_.isDeepStrictEqual)(before, written))
        return [];
    const isDivisible = [before, written].every(value => value === undefined || (0,tree/* isMapping */.pi)(value));
    if (!isDivisible || (0,external_node_util_.isDeepStrictEqual)(written, now))
        return [path];
    const keys = Object.keys({ ...before, ...written });
    return keys.flatMap(key => changedPaths((0,tree.at)(before, key), (0,tree.at)(written, key), (0,tree.at)(now, key), [...path, key]));
}
/** The merge patch that takes the write back, and the fields where it cannot because they have changed again. */
function undoOf(history) {
    const [before, written, now] = [history.before, history.written, history.now].map(restorable);
    const paths = Object.keys({ ...before, ...written }).flatMap(key => changedPaths(before[key], written[key], now[key], [key]));
    const isAsLeftBy = (version, path) => (0,external_node_util_.isDeepStrictEqual)((0,tree.at)(now, ...path), (0,tree.at)(version, ...path));
    const restored = paths.reduce((object, path) => (0,tree/* withValue */.cO)(object, path, (0,tree.at)(before, ...path)), now);
    // Annotations that are only bookkeeping are not in `now`, and a null for the whole mapping would remove them.
    const withAnnotations = (object) => (0,tree/* withValue */.cO)(object, ['metadata', 'annotations'], object.metadata.annotations ?? {});
    return {
        patch: mergePatch(withAnnotations(now), withAnnotations(restored)),
        contested: paths
            .filter(path => !isAsLeftBy(written, path) && !isAsLeftBy(before, path))
            .map(path => `.${path.join('.')}`)
    };
}
/** The owners as they were, except for those who have written since. */
function ownersAfterUndo({ before, written, now }, managers) {
    const asWritten = new Map(written.metadata.managedFields?.map(entry => [keyOf(entry), entry]));
    const newer = (now.metadata.managedFields ?? []).filter(entry => !managers.includes(entry.manager) && !(0,external_node_util_.isDeepStrictEqual)(entry, asWritten.get(keyOf(entry))));
    return [...new Map([...(before.metadata.managedFields ?? []), ...newer].map(entry => [keyOf(entry), entry])).values()];
}
const CONTROLLERS = ['kube-controller-manager', 'kube-scheduler', 'clusterrole-aggregation-controller'];
/** Operators label, annotate, finalize and inject certificates as a matter of course. */
const ROUTINE = /^\.(metadata|status)\b|\.caBundle$/;
/** Who else has changed an object that we created. */
function otherAuthorOf({ written, now }, manager) {
    const other = authorsOf(now).find(entry => ![manager, ...CONTROLLERS].includes(entry.manager) &&
        pathsIn(entry.fieldsV1).some(path => entry.manager.startsWith('kubectl') || !ROUTINE.test(path)));
    const times = (object) => entriesOf(object, manager).map(({ time }) => time);
    return other?.manager ?? ((0,external_node_util_.isDeepStrictEqual)(times(written), times(now)) ? undefined : `another run of ${manager}`);
}

// EXTERNAL MODULE: ./report/text.js
var report_text = __nccwpck_require__(1445);
;// CONCATENATED MODULE: ./health/crash.js
// When a crash loop is final. It is not while something that the container needs may still be on its way.
const crash_PATIENCE_MS = 120_000;
/** The kubelet's first back-off. A dependency that is up by then cannot explain a new pod's third restart. */
const FIRST_BACKOFF_MS = 10_000;
class CrashLoop {
    origin;
    first;
    /** A crash counts only once the container has restarted more often than this. */
    excused = -1;
    constructor(origin) {
        this.origin = origin;
    }
    /** `elapsedMs` counts from the start of the wait. */
    isFinal(restarts, elapsedMs, othersStarting) {
        this.first ??= { restarts, elapsedMs };
        if (this.origin.mended && restarts <= this.first.restarts)
            return false;
        if (elapsedMs - this.first.elapsedMs >= crash_PATIENCE_MS)
            return true;
        if (othersStarting && (this.origin.isOld || elapsedMs > FIRST_BACKOFF_MS))
            this.excused = restarts;
        return !othersStarting && restarts > this.excused;
    }
}

;// CONCATENATED MODULE: ./health/judge.js
// Health as a pure function of one object. A kind with a rule of its own is one entry in RULES.






/** A controller that names no generation gets a moment to react to a change. */
function awaitsReaction(object, { before, justWritten }) {
    if (!before || !justWritten)
        return false;
    return before.metadata.generation !== object.metadata.generation && (0,external_node_util_.isDeepStrictEqual)(before.status, object.status);
}
const service = object => (0,tree.at)(object, 'spec', 'type') !== 'LoadBalancer' || (0,tree/* listAt */.gT)(object, 'status', 'loadBalancer', 'ingress').length
    ? ready()
    : progressing('the load balancer has no address yet');
const judge_claim = (object, { waitsForConsumer }) => {
    const phase = (0,tree.at)(object, 'status', 'phase');
    if (phase === 'Bound')
        return ready();
    if (phase === 'Lost')
        return failed('its volume is lost');
    return waitsForConsumer ? ready('waits for its first consumer') : progressing('not bound to a volume yet');
};
const definition = (object, facts) => {
    const names = conditionOf(object, 'NamesAccepted');
    if (names?.status === 'False')
        return awaitsReaction(object, facts) ? STALE : failed(wordsOf(names));
    return holding(object, 'Established') ? ready() : progressing('not established yet');
};
const apiService = object => holding(object, 'Available') ? ready() : progressing(wordsOf(conditionOf(object, 'Available')) || 'not available yet');
const customResource = (object, facts) => {
    const readiness = conditionOf(object, 'Ready');
    const stalled = holding(object, 'Stalled');
    const deciding = stalled ?? readiness;
    const { generation = 0 } = object.metadata;
    if (!deciding) {
        if (!facts.hasStatus)
            return ready();
        return facts.justWritten && !facts.before
            ? progressing('has not reported a status yet')
            : { health: null, message: '' };
    }
    // Some controllers write a hash there, which says nothing about order.
    const observed = Number(deciding.observedGeneration ?? (0,tree.at)(object, 'status', 'observedGeneration'));
    if (observed < generation)
        return { ...STALE, message: `its status is for generation ${observed}, not ${generation}` };
    if (Number.isNaN(observed) && awaitsReaction(object, facts))
        return STALE;
    if (stalled)
        return failed(`Stalled: ${wordsOf(stalled)}`);
    return readiness?.status === 'True'
        ? ready()
        : progressing(`not Ready: ${wordsOf(readiness) || 'no reason is given'}`);
};
const RULES = {
    'Deployment.apps': deployment,
    'StatefulSet.apps': statefulSet,
    'DaemonSet.apps': daemonSet,
    'ReplicaSet.apps': replicaSet,
    ReplicationController: replicaSet,
    'Job.batch': job,
    Pod: pod,
    Service: service,
    PersistentVolumeClaim: judge_claim,
    [objects_kinds/* DEFINITION */.ye]: definition,
    'APIService.apiregistration.k8s.io': apiService
};
function judge(object, facts = {}) {
    // A Job that removes itself has ended first, and that is its verdict.
    if (object.metadata.deletionTimestamp && !endOf(object))
        return failed('it is being deleted');
    const rule = RULES[(0,objects_object/* groupKindOf */.zo)(object)] ?? ((0,objects_kinds/* isBuiltIn */.qi)(object) ? undefined : customResource);
    return rule?.(object, facts) ?? ready();
}

;// CONCATENATED MODULE: ./health/pods.js


const CRASH_RESTARTS = 3;
const STARTING = new Set(['ContainerCreating', 'PodInitializing']);
const NEVER_RAN = new Set(['StartError', 'ContainerCannotRun']);
const PULLING = new Set(['ErrImagePull', 'ImagePullBackOff']);
const BAD_IMAGE = new Set(['InvalidImageName', 'ErrImageNeverPull']);
/** "Does not exist or may require authorization" is left out: a pull secret may still come. */
const NO_SUCH_IMAGE = /code = NotFound|: not found|manifest unknown|name unknown|no matching manifest/i;
function pods_containersOf(pod) {
    const of = (field, title) => (0,tree/* listAt */.gT)(pod, 'status', field).map(status => ({ status, label: `${title} ${String(status.name)}` }));
    return [...of('initContainerStatuses', 'init container'), ...of('containerStatuses', 'container')];
}
function exitOf(terminated) {
    // Otherwise the message is the container's own, often the end of its log, which a pull request must not show.
    const isRuntimes = NEVER_RAN.has(String((0,tree.at)(terminated, 'reason')));
    const words = isRuntimes ? wordsOf(terminated).trim() : (0,tree.at)(terminated, 'reason');
    return `exit code ${String((0,tree.at)(terminated, 'exitCode'))}${words ? ` (${String(words)})` : ''}`;
}
/** Before Kubernetes 1.32 the status loses the registry's answer while the kubelet backs off, and an event keeps it. */
function pullFailureOf(status, events) {
    const message = String((0,tree.at)(status, 'state', 'waiting', 'message') ?? '');
    const [backOff, image] = /^Back-off pulling image (".*?")(?:: ErrImagePull: )?/.exec(message) ?? [];
    if (backOff !== message)
        return message.slice(backOff?.length);
    const lead = `Failed to pull image ${image}: `;
    const last = events.map(event => String(event.message)).findLast(text => text.startsWith(lead));
    return last?.slice(lead.length) ?? message;
}
/** The kubelet goes back and forth between a failure and its back-off, so both are worded alike. */
function containerTrouble(status, label, events) {
    const waiting = (0,tree.at)(status, 'state', 'waiting');
    const ended = (0,tree.at)(status, 'state', 'terminated');
    const reason = String((0,tree.at)(waiting, 'reason'));
    const restarts = Number(status.restartCount);
    const hasFailed = Boolean(ended) && (0,tree.at)(ended, 'exitCode') !== 0;
    if (reason === 'CrashLoopBackOff' || (hasFailed && restarts > 0)) {
        const last = ended ?? (0,tree.at)(status, 'lastState', 'terminated');
        const cause = `${label} is in CrashLoopBackOff${last ? ` after ${exitOf(last)}` : ''}`;
        return { nature: restarts >= CRASH_RESTARTS ? 'crash' : 'passing', cause };
    }
    if (hasFailed)
        return { nature: 'passing', cause: `${label} ended with ${exitOf(ended)}` };
    if (!waiting || STARTING.has(reason))
        return undefined;
    if (!PULLING.has(reason))
        return { nature: BAD_IMAGE.has(reason) ? 'lasting' : 'passing', cause: `${label} cannot start: ${wordsOf(waiting)}` };
    const failure = pullFailureOf(status, events);
    return {
        nature: NO_SUCH_IMAGE.test(failure) ? 'lasting' : 'passing',
        cause: `${label} cannot pull ${String(status.image)} (ErrImagePull, ImagePullBackOff): ${failure}`
    };
}
/** `events` are the pod's, oldest first. */
function troublesOf(pod, events = []) {
    if (holding(pod, 'Ready'))
        return [];
    const scheduled = conditionOf(pod, 'PodScheduled');
    if (scheduled?.status === 'False')
        return [{ nature: 'passing', cause: wordsOf(scheduled), restarts: 0 }];
    return pods_containersOf(pod).flatMap(({ status, label }) => {
        const trouble = containerTrouble(status, label, events);
        return trouble ? { ...trouble, restarts: Number(status.restartCount ?? 0) } : [];
    });
}
/** The containers whose log may say why the pod is not ready; with `all`, every one that has a log. */
function logSourcesOf(pod, all = false) {
    return pods_containersOf(pod).flatMap(({ status }) => {
        const hasRun = !(0,tree.at)(status, 'state', 'waiting') || (0,tree.at)(status, 'lastState', 'terminated');
        const isFine = status.ready || (0,tree.at)(status, 'state', 'terminated', 'exitCode') === 0;
        const previous = Boolean((0,tree.at)(status, 'state', 'running') && (0,tree.at)(status, 'lastState', 'terminated'));
        return hasRun && (all || !isFine) ? { container: String(status.name), previous } : [];
    });
}

;// CONCATENATED MODULE: ./health/family.js
// Which pods belong to the new version of a workload, and what holds them up.





/** By its template, as the controller decides: the revision annotation lags when replicas change at the same time. */
function isNewSet(set, deployment) {
    const template = (owner) => (0,tree.at)((0,tree/* withValue */.cO)(owner, ['spec', 'template', 'metadata', 'labels', 'pod-template-hash'], undefined), 'spec', 'template');
    return (0,external_node_util_.isDeepStrictEqual)(template(set), template(deployment));
}
function controllerOf(object) {
    return object.metadata.ownerReferences?.find(owner => owner.controller)?.uid;
}
function isCurrent(pod, owner) {
    const labels = pod.metadata.labels ?? {};
    if (owner.kind === 'StatefulSet')
        return labels['controller-revision-hash'] === (0,tree.at)(owner, 'status', 'updateRevision');
    if (owner.kind !== 'DaemonSet')
        return true;
    return labels['pod-template-generation'] === owner.metadata.annotations?.['deprecated.daemonset.template.generation'];
}
/** A StatefulSet replaces pods in order and only once they are ready, so a broken old one blocks even its own fix. */
function blockersOf(owner, old, troubles) {
    if (owner.kind !== 'StatefulSet')
        return [];
    const strategy = (0,tree.at)(owner, 'spec', 'updateStrategy');
    const isReplacedAnyway = (0,tree.at)(owner, 'spec', 'podManagementPolicy') === 'Parallel' && (0,tree.at)(strategy, 'type') !== 'OnDelete';
    const firstDue = count(owner, 'spec', 'ordinals', 'start') + Number((0,tree.at)(strategy, 'rollingUpdate', 'partition') ?? 0);
    return old
        .filter(pod => !holding(pod, 'Ready'))
        .flatMap(pod => {
        const { name, namespace } = pod.metadata;
        const own = troubles(pod);
        // Below the partition it would come back as it is.
        if (Number(name.split('-').at(-1)) < firstDue)
            return own.map(trouble => ({ ...trouble, cause: `in the pod ${name}, ${trouble.cause}` }));
        if (isReplacedAnyway)
            return [];
        const advice = `the pod ${name} has an earlier version and is not ready, so the StatefulSet does not replace it. Run "kubectl delete pod ${name} -n ${namespace}" to let the rollout go on`;
        return own.length
            ? own.map(trouble => ({ ...trouble, cause: `${advice}. There, ${trouble.cause}` }))
            : [{ nature: 'passing', cause: advice, restarts: 0 }];
    });
}
function inOrder(events) {
    return events.toSorted((a, b) => Number(a.metadata.resourceVersion) - Number(b.metadata.resourceVersion));
}
/** Indexes a namespace once, and then answers for each of its objects. */
function familiesIn({ pods, replicaSets, events }) {
    const podsOf = (0,tree/* groupBy */.$z)(pods.filter(pod => !pod.metadata.deletionTimestamp), controllerOf);
    const setsOf = (0,tree/* groupBy */.$z)(replicaSets, controllerOf);
    const eventsOf = (0,tree/* groupBy */.$z)(inOrder(events), event => (0,tree.at)(event, 'involvedObject', 'uid'));
    const troubles = (pod) => troublesOf(pod, eventsOf.get(pod.metadata.uid));
    return object => {
        const sets = (setsOf.get(object.metadata.uid) ?? []).filter(set => isNewSet(set, object));
        const owned = object.kind === 'Pod' ? [object] : [object, ...sets].flatMap(owner => podsOf.get(owner.metadata.uid) ?? []);
        // An evicted pod stays around after its replacement has come.
        const relevant = owned.filter(pod => ['Job', 'Pod'].includes(object.kind) || !endOf(pod));
        const versions = (0,tree/* groupBy */.$z)(relevant, pod => isCurrent(pod, object));
        const current = versions.get(true) ?? [];
        const members = [...new Set([object, ...sets, ...current])];
        const warnings = inOrder(members.flatMap(member => eventsOf.get(member.metadata.uid) ?? []));
        // Two pods of one workload word the same cause with their own names in it.
        const ownNames = new RegExp(`${escaped(object.metadata.name)}-[\\w()-]+`, 'g');
        const causes = (0,tree/* groupBy */.$z)(warnings, event => wordsOf(event).replace(ownNames, ''));
        return {
            pods: current,
            troubles: [...current.flatMap(troubles), ...blockersOf(object, versions.get(false) ?? [], troubles)],
            warnings: [...causes.values()].map(([event]) => wordsOf(event))
        };
    };
}
function escaped(name) {
    return name.replace(/\W/g, '\\$&');
}

;// CONCATENATED MODULE: ./deploy/surroundings.js
// Reads what stands around an object and explains its health. The right to read it is never required.









/** One selector that covers the pods of all the workloads, if they have a label's key in common. */
function selectorFor(workloads) {
    const selectors = workloads.map(object => (0,objects_kinds/* isKind */.VF)(object, 'Pod') ? object.metadata.labels : (0,tree.at)(object, 'spec', 'selector', 'matchLabels'));
    const key = Object.keys((0,tree/* isMapping */.pi)(selectors[0]) ? selectors[0] : {}).find(name => selectors.every(labels => (0,tree.at)(labels, name)));
    return key && workloads.length <= 100
        ? `${key} in (${[...new Set(selectors.map(labels => (0,tree.at)(labels, key)))].join(',')})`
        : undefined;
}
function partsAround(objects, namespace) {
    const workloads = objects.filter(objects_kinds/* isWorkload */.gv);
    const labelSelector = selectorFor(workloads);
    // The events of a cluster-wide object are in the default namespace.
    const parts = [
        ['events', { resource: EVENTS, namespace: namespace ?? 'default', fieldSelector: 'type=Warning' }]
    ];
    if (workloads.length)
        parts.push(['pods', { resource: PODS, namespace, labelSelector }]);
    if (workloads.some(object => (0,objects_kinds/* isKind */.VF)(object, 'Deployment.apps')))
        parts.push(['replicaSets', { resource: REPLICA_SETS, namespace, labelSelector }]);
    return parts;
}
function eachNamespace(objects) {
    return [...(0,tree/* groupBy */.$z)(objects, ({ metadata }) => metadata.namespace)].flatMap(([namespace, own]) => partsAround(own, namespace));
}
/** As they are now, and what of them could not be read. */
async function readSurroundings({ client }, objects) {
    const surroundings = { pods: [], replicaSets: [], events: [] };
    const unread = new Set();
    const read = async ([part, collection]) => {
        const page = await list_list(client, collection).catch(() => void unread.add(collection.resource.plural));
        surroundings[part] = surroundings[part].concat(page?.items ?? []);
    };
    await Promise.all(eachNamespace(objects).map(read));
    return { familyOf: familiesIn(surroundings), unread: [...unread].sort() };
}
/** Keeps them up to date until the signal. */
function followSurroundings({ client }, objects, signal) {
    let familyOf;
    const mirrors = (signal.aborted ? [] : eachNamespace(objects)).map(([part, collection]) => {
        const known = new Map();
        const changed = (object, deleted) => {
            if (deleted)
                known.delete(object.metadata.uid);
            else
                known.set(object.metadata.uid, object);
            familyOf = undefined;
        };
        const listed = (all) => {
            known.clear();
            familyOf = undefined;
            for (const object of all)
                changed(object, false);
        };
        watch_follow(client, collection, { listed, changed }, signal).catch(() => listed([]));
        return { part, known };
    });
    const all = (wanted) => mirrors.flatMap(({ part, known }) => (part === wanted ? [...known.values()] : []));
    return object => (familyOf ??= familiesIn({ pods: all('pods'), replicaSets: all('replicaSets'), events: all('events') }))(object);
}
async function surroundings_eventsOf({ client }, { metadata }) {
    const collection = {
        resource: EVENTS,
        namespace: metadata.namespace,
        fieldSelector: `involvedObject.uid=${metadata.uid}`
    };
    return (await list_list(client, collection).catch(() => undefined))?.items ?? [];
}
/** Answers whether a claim binds only once a pod uses it: from its class, or else from its events. */
function consumerCheck(session) {
    const classNamed = (0,memo/* memoize */.B)((name) => session.remote(STORAGE_CLASSES, { name }).get().catch(ignoring(403)));
    return async (claim) => {
        const name = (0,tree.at)(claim, 'spec', 'storageClassName');
        if (!name || (0,tree.at)(claim, 'spec', 'volumeName'))
            return false;
        const storageClass = await classNamed(String(name));
        if (storageClass)
            return storageClass.volumeBindingMode === 'WaitForFirstConsumer';
        return (await surroundings_eventsOf(session, claim)).some(({ reason }) => reason === 'WaitForFirstConsumer');
    };
}
/** A Job that removes itself may do so while nobody is watching, and then only its events know how it ended. */
async function verdictOnVanished(session, object) {
    if ((0,tree.at)(object, 'spec', 'ttlSecondsAfterFinished') === undefined)
        return failed('somebody deleted or replaced it');
    const events = await surroundings_eventsOf(session, object);
    if (events.some(({ reason }) => reason === 'Completed'))
        return ready();
    const warning = events.findLast(({ type }) => type === 'Warning');
    return failed(warning ? wordsOf(warning) : 'it removed itself before its outcome was seen; raise ttlSecondsAfterFinished');
}

;// CONCATENATED MODULE: ./deploy/evidence.js
// Collects what a person would go to the cluster for: the cause, the warning events and the end of the log.










const ALLOWED_MS = 5000;
const MOST = { objects: 20, causes: 3, events: 10, lines: 20, jobLines: 1000, bytes: 256 * 1024 };
async function logOf(session, pod, { container, previous }, lines) {
    const query = {
        container,
        previous: previous ? 'true' : undefined,
        tailLines: String(lines),
        limitBytes: String(MOST.bytes)
    };
    const path = withQuery(`${session.remote(PODS, pod.metadata).path}/log`, query);
    const text = await session.client
        .request({ method: 'GET', path }, { retries: () => false })
        .then(String, (error) => `(the log could not be read: ${(0,objects_problem/* messageOf */.bD)(error)})`);
    // A line that the limit cut may end in the middle of a secret.
    const whole = Buffer.byteLength(text) < MOST.bytes ? text : text.slice(0, text.lastIndexOf('\n') + 1);
    return { pod: pod.metadata.name, container, text: whole.trimEnd() };
}
function logsOf(session, { pods }) {
    const newestFirst = pods.toSorted((a, b) => String(b.metadata.creationTimestamp).localeCompare(String(a.metadata.creationTimestamp)));
    const byCause = (0,tree/* groupBy */.$z)(newestFirst.filter(pod => logSourcesOf(pod).length), pod => troublesOf(pod)
        .map(({ cause }) => cause)
        .join());
    const witnesses = [...byCause.values()].slice(0, MOST.causes);
    return Promise.all(witnesses.flatMap(([pod]) => logSourcesOf(pod).map(source => logOf(session, pod, source, MOST.lines))));
}
/** A Job deletes the pod that it has given up restarting. */
function hasDiscardedPods(job, { pods }) {
    const end = conditionOf(job, 'Failed') ?? conditionOf(job, 'FailureTarget');
    const restarts = (0,tree.at)(job, 'spec', 'template', 'spec', 'restartPolicy') === 'OnFailure';
    return restarts && end?.reason === 'BackoffLimitExceeded' && !pods.length;
}
/** It has a few seconds of its own, since it is most needed when time has run out. */
async function inOvertime(session, work) {
    const { deadline } = session.client;
    session.client.deadline = new Deadline(ALLOWED_MS, session.host.signal);
    await work().finally(() => (session.client.deadline = deadline));
}
async function gatherEvidence(session, suspects) {
    if (!suspects.length)
        return;
    await inOvertime(session, async () => {
        const { familyOf, unread } = await readSurroundings(session, suspects.map(({ object }) => object));
        const gather = async ({ object, result }, index) => {
            const family = familyOf(object);
            const causes = [...new Set(family.troubles.map(({ cause }) => cause))].slice(0, MOST.causes);
            for (const cause of causes)
                if (!result.message.includes(cause))
                    remark(result, cause);
            const hidden = unread.filter(plural => plural === 'events' || (0,objects_kinds/* isWorkload */.gv)(object));
            if (hidden.length)
                remark(result, `its ${hidden.join(', ')} could not be read`);
            else if (hasDiscardedPods(object, family))
                remark(result, 'its pods are gone, and their logs with them; restartPolicy: Never would keep them');
            result.evidence = {
                events: family.warnings.slice(-MOST.events),
                logs: index < MOST.objects ? await logsOf(session, family) : []
            };
        };
        await Promise.all(suspects.map(gather));
    });
}
/** For step debugging. */
async function printJobLogs(session, subjects) {
    const jobs = subjects.map(({ object }) => object).filter(object => (0,objects_kinds/* isKind */.VF)(object, 'Job.batch'));
    if (!jobs.length)
        return;
    await inOvertime(session, async () => {
        const { familyOf } = await readSurroundings(session, jobs);
        for (const job of jobs)
            for (const pod of familyOf(job).pods.slice(0, MOST.causes))
                for (const source of logSourcesOf(pod, true)) {
                    const { text } = await logOf(session, pod, source, MOST.jobLines);
                    session.host.log.info(`${(0,objects_object/* nameOf */.Vb)(job)}, pod ${pod.metadata.name}, container ${source.container}:\n${text}`);
                }
    });
}

;// CONCATENATED MODULE: ./deploy/wait.js
// Waits until every object is healthy, or one cannot become so.













const TICK_MS = 200;
/** Most rollouts that are this quick never need their pods looked at. */
const PODS_AFTER_MS = 400;
/** How long a custom resource gets to react. */
const REACTION_MS = 5000;
class Vigil {
    session;
    until;
    verdicts = new Map();
    pending = new Set();
    begin = Date.now();
    consumerless = new Set();
    told = new Set();
    crashLoopOf = (0,memo/* memoize */.B)((subject) => new CrashLoop(subject));
    hasFailure = false;
    done = () => undefined;
    constructor(session, subjects, until) {
        this.session = session;
        this.until = until;
        for (const subject of subjects)
            this.pending.add(subject);
        for (const subject of subjects)
            this.judge(subject);
    }
    get isOver() {
        return !this.pending.size || (this.hasFailure && this.until === 'first-failure');
    }
    /** Ends when it is over, or with the signal. */
    keep(signal) {
        const waiting = () => [...this.pending].map(subject => `${(0,objects_object/* nameOf */.Vb)(subject.object)}: ${this.verdicts.get(subject)?.message}`);
        const followed = [...this.pending].map(subject => ({
            remote: subject.remote,
            since: subject.writtenAt ? subject.object.metadata.resourceVersion : undefined,
            see: this.see.bind(this, subject)
        }));
        return Promise.race([
            new Promise(resolve => (this.done = resolve)),
            followEach(followed, signal),
            this.tick(signal),
            reportingProgress(this.session, waiting, signal)
        ]);
    }
    async lookOnce() {
        await this.askAboutClaims(consumerCheck(this.session));
        this.diagnose((await readSurroundings(this.session, this.pendingObjects())).familyOf);
    }
    pendingObjects() {
        return [...this.pending].map(({ object }) => object);
    }
    /** A claim's status does not say that it waits for a consumer. */
    async askAboutClaims(waitsForConsumer) {
        const ask = async (claim) => {
            if (await waitsForConsumer(claim.object))
                this.consumerless.add(claim);
            this.judge(claim);
        };
        await Promise.all([...this.pending].filter(({ object }) => (0,objects_kinds/* isKind */.VF)(object, 'PersistentVolumeClaim')).map(ask));
    }
    see(subject, object, gone) {
        if (!this.pending.has(subject))
            return;
        const isSame = object !== undefined && object.metadata.uid === subject.object.metadata.uid;
        if (isSame)
            subject.object = object;
        if (isSame)
            this.judge(subject);
        if ((gone || !isSame) && this.pending.has(subject))
            void verdictOnVanished(this.session, subject.object).then(verdict => this.decide(subject, verdict));
    }
    judge(subject) {
        const { object, before, mended, writtenAt = 0, remote } = subject;
        const justWritten = Date.now() - writtenAt < REACTION_MS;
        const facts = {
            before,
            mended,
            justWritten,
            hasStatus: remote.resource.hasStatus,
            waitsForConsumer: this.consumerless.has(subject)
        };
        this.decide(subject, judge(object, facts));
    }
    decide(subject, verdict) {
        if (!this.pending.has(subject))
            return;
        this.verdicts.set(subject, verdict);
        if (verdict.health !== 'progressing')
            this.pending.delete(subject);
        this.hasFailure ||= verdict.health === 'failed';
        if (this.isOver)
            this.done();
    }
    async tick(signal) {
        const waitsForConsumer = consumerCheck(this.session);
        await this.askAboutClaims(waitsForConsumer);
        await pause(PODS_AFTER_MS, signal);
        const familyOf = followSurroundings(this.session, this.pendingObjects(), signal);
        for (let ticks = 1; !signal.aborted; ticks++) {
            for (const subject of this.pending)
                this.judge(subject);
            this.diagnose(familyOf);
            if (ticks % 5 === 0)
                await this.askAboutClaims(waitsForConsumer);
            await pause(TICK_MS, signal);
        }
    }
    diagnose(familyOf) {
        const current = [...this.pending].filter(subject => !this.verdicts.get(subject)?.stale);
        const families = new Map(current.map(subject => [subject, familyOf(subject.object)]));
        const isBroken = (subject) => families.get(subject)?.troubles.some(({ nature }) => nature !== 'passing') ?? false;
        // A database may be a custom resource as well as a StatefulSet.
        const othersStarting = [...this.pending].some(subject => ((0,objects_kinds/* isWorkload */.gv)(subject.object) || !(0,objects_kinds/* isBuiltIn */.qi)(subject.object)) && !isBroken(subject));
        for (const [subject, { troubles, warnings }] of families) {
            const [crash] = troubles.filter(({ nature }) => nature === 'crash').sort((a, b) => b.restarts - a.restarts);
            const isFinal = crash && this.crashLoopOf(subject).isFinal(crash.restarts, Date.now() - this.begin, othersStarting);
            const final = troubles.find(({ nature }) => nature === 'lasting') ?? (isFinal ? crash : undefined);
            if (final)
                this.decide(subject, failed(`${final.cause} (${this.verdicts.get(subject)?.message})`));
            else if (this.until !== 'first-look')
                for (const cause of [...troubles.map(trouble => trouble.cause), ...warnings])
                    this.tell(`${(0,objects_object/* nameOf */.Vb)(subject.object)}: ${cause}`);
        }
    }
    tell(text) {
        const gist = text.replace(/\d+|-[a-z0-9]{5}\b/g, '');
        if (!this.told.has(gist))
            this.session.host.log.info(text);
        this.told.add(gist);
    }
}
/** Enters each object's health into its record, with the evidence where it is bad. */
async function awaitHealth(session, subjects, until = 'first-failure') {
    const vigil = new Vigil(session, subjects, until);
    const { signal, host } = session;
    let cause;
    if (!vigil.isOver) {
        const waiting = until === 'first-look' ? vigil.lookOnce() : scoped(signal, scope => vigil.keep(scope));
        cause = await waiting.catch((error) => error);
    }
    const wasCutShort = vigil.isOver;
    if (signal.aborted && !wasCutShort)
        cause = signal.reason;
    const why = wasCutShort ? 'still starting when another object failed' : cause && (0,objects_problem/* messageOf */.bD)(cause);
    for (const [{ result }, { health, message }] of vigil.verdicts) {
        result.health = health;
        result.culprit = health === 'failed' || (health === 'progressing' && !wasCutShort);
        remark(result, health === 'progressing' && why ? `${why}: ${message}` : message);
    }
    if (host.signal.aborted)
        return;
    await gatherEvidence(session, subjects.filter(({ result }) => result.culprit));
    if (host.log.debugging)
        await printJobLogs(session, subjects.filter(({ result }) => result.health === 'ready'));
}

;// CONCATENATED MODULE: ./deploy/rollback.js
// Takes back what a failed run changed, in reverse order.

















/** How long removals may hold up the stages after them, in all. */
const REMOVALS_MS = 30_000;
/** An object that is left as the run made it, by design. */
class Stays extends Error {
}
class Rollback {
    session;
    failures = [];
    restored = [];
    circumstances;
    constructor(session) {
        this.session = session;
        this.circumstances = { survey: surveyOf(session), deleteData: false, isGoing: () => false };
    }
    async perform(items, signal) {
        // A custom resource has to go before its operator. But that may be the very thing that is broken.
        const impatience = pause(Math.min(REMOVALS_MS, this.session.inputs.timeout / 3), signal);
        const removals = [];
        for (const stage of inReverseStages(items)) {
            const going = await Promise.all(stage.map(item => this.attempt(item)));
            removals.push(this.awaitRemovals(going.filter(one => one !== undefined)));
            await Promise.race([removals.at(-1), impatience]);
        }
        await Promise.all([...removals, this.awaitRecovery()]);
    }
    /** Answers with the object while it is still going. */
    async attempt(item) {
        try {
            const live = await this.undo(item, item.written);
            if (live)
                return { item, remote: item.remote, live };
            enterUndone(item);
        }
        catch (error) {
            if (error instanceof Stays)
                remark(item.result, `not rolled back: ${error.message}`);
            else
                this.fail(item, explain_explain(error, item.result.kind === 'Secret'));
        }
        return undefined;
    }
    async undo(item, written) {
        const { remote, result, plan } = item;
        const before = plan?.live;
        if (before && result.action === 'recreated' && isRun(before))
            throw new Stays('putting the old one back would run it again');
        const now = await remote.get();
        if (!now && !before)
            return;
        if (!now || now.metadata.uid !== written.metadata.uid)
            throw new Error('somebody else has deleted or replaced it since');
        if (before && result.action === 'configured')
            return this.awaitAgain(item, await revert(remote, { before, written, now }), now);
        const kept = await reasonToKeep(now, this.circumstances);
        if (kept)
            throw new Stays(kept.replace(/[;,] (and )?only delete-data: true deletes it/, ''));
        const author = otherAuthorOf({ written, now }, remote.manager);
        if (author)
            throw new Error(`${author} has changed it since`);
        if (before)
            return this.awaitAgain(item, await swap(this.session, item, now, () => restore(remote, before)));
        // Whatever `cascade` says: pods that outlived their new workload would be a change left behind.
        return remote.delete({ ...deleteOptions(this.session.inputs, now), propagationPolicy: 'Background' }, false);
    }
    awaitAgain(item, object, before) {
        const result = { ...item.result, message: '', evidence: undefined };
        if (this.session.inputs.wait && (0,directives/* isAwaited */.AJ)(item.object))
            this.restored.push({ item, remote: item.remote, result, object, before, writtenAt: Date.now() });
    }
    async awaitRemovals(all) {
        const left = await awaitAllGone(this.session, all);
        for (const going of all) {
            const reason = left.get(going);
            if (reason)
                this.fail(going.item, reason);
            else
                enterUndone(going.item);
        }
    }
    async awaitRecovery() {
        await awaitHealth(this.session, this.restored, 'each-verdict');
        for (const { item, result } of this.restored) {
            item.result.health = result.health;
            item.result.evidence ??= result.evidence;
            if ((0,objects_result/* isFailure */.N)(result))
                this.fail(item, `the previous version is not healthy: ${result.message}`);
            else if (item.result.message)
                remark(item.result, 'the previous version is back');
        }
    }
    fail(item, cause) {
        remark(item.result, `the rollback failed: ${cause}`);
        item.result.culprit = true;
        this.failures.push(item);
    }
}
/** Its health was that of the version which has gone. */
function enterUndone({ result }) {
    result.action = 'rolled-back';
    result.health = null;
}
async function revert(remote, history) {
    const reverted = await remote.amend(history.now, now => {
        const { patch, contested } = undoOf({ ...history, now });
        if (contested.length)
            throw new Error(`somebody else has changed ${contested.slice(0, 3).join(', ')} since`);
        const { resourceVersion } = now.metadata;
        return remote.patch('merge', (0,objects_object/* withMetadata */.Uz)(patch, { resourceVersion }), REPEATABLE);
    });
    // The patch made us an updater of those fields, with whom our next apply would conflict.
    const managers = [remote.manager, patchManager(remote.manager)];
    return remote.amend(reverted, now => remote.setOwners(now, ownersAfterUndo({ ...history, now }, managers)));
}
/** Answers whether the cluster is as it was. */
async function rollBack(session, items) {
    const changed = items.filter(({ written, result }) => written && result.change);
    if (changed.length)
        session.host.log.info(`Rolling back ${(0,report_text/* count */.U9)(changed.length, 'object')}.`);
    const rollback = new Rollback(session);
    await scoped(session.signal, signal => rollback.perform(changed, signal));
    const names = rollback.failures.slice(0, 10).map(({ object }) => (0,objects_object/* nameOf */.Vb)(object));
    if (names.length)
        session.problems.push({ message: `The rollback failed for ${names.join(', ')}.` });
    return (items.every(({ result }) => result.action !== 'unknown' && !result.damaged) &&
        changed.every(({ result }) => result.action === 'rolled-back'));
}

;// CONCATENATED MODULE: ./deploy/write.js
// Carries out plans, and enters what happened into the records.







/** `after` is what the write left, or in a dry run what it would. */
function enter({ result, object }, plan, after) {
    const { action, note, live } = plan;
    conclude(result, action, note);
    if (action === 'unchanged')
        return;
    // A new object is shown as it was planned, which a dry run can do too where the server cannot judge it yet.
    const shown = action === 'created' ? object : contentOf(action === 'recreated' ? plan.after : after);
    result.change = { before: live && contentOf(live), after: shown };
}
/** What the server really did counts, not what it was expected to. */
function asCarriedOut(plan, written) {
    const { action, live } = plan;
    if (!live || action === 'recreated')
        return plan;
    // kubectl's apply takes no precondition, and creates what has gone meanwhile.
    if (written.metadata.uid !== live.metadata.uid)
        return { action: 'created', after: written };
    return sameContent(live, written) ? { ...plan, action: 'unchanged', note: undefined } : { ...plan, action: 'configured' };
}
async function write(deploy, item, planned) {
    const { result } = item;
    let plan = planned;
    const attempt = async (races) => {
        if (races)
            plan = await planObject(deploy, item, races);
        const written = await plan.write?.().catch((error) => {
            // The server reports a conflict over a field ahead of a precondition that fails, and the plan has found none.
            const isOvertaken = hasCode(error, 409) || (plan.live && hasCode(error, 404) && !isMissingNamespace(error));
            throw isOvertaken ? new ApiError(409, (0,objects_problem/* messageOf */.bD)(error)) : error;
        });
        if (written?.metadata.deletionTimestamp && written.metadata.uid === plan.live?.metadata.uid)
            throw new ApiError(409, 'it is being deleted');
        return written;
    };
    let written = await deploy.session.client.untilWon(attempt).catch((error) => {
        if (!(error instanceof Unfinished))
            throw error;
        remark(result, `it was written only in part: ${explain_explain(error.cause, result.kind === 'Secret')}`);
        result.culprit = true;
        return error.written;
    });
    if (result.damaged) {
        // This run deleted the old object, and somebody else was the first to create one.
        result.damaged = false;
        written ??= plan.after;
        plan = { ...plan, action: 'recreated', note: planned.note, live: planned.live };
    }
    item.plan = written ? asCarriedOut(plan, written) : plan;
    if (written)
        Object.assign(item, { written, writtenAt: Date.now() });
    enter(item, item.plan, written ?? plan.after);
}
function writeStage(deploy, stage) {
    return forEach(stage, async (item) => item.plan && write(deploy, item, item.plan));
}

;// CONCATENATED MODULE: ./deploy/apply.js
// The command `apply`: check everything, then write wave by wave and stage by stage.

















const FRESH_MS = 5000;
function deferred(items) {
    return items.filter(item => item.deferred);
}
class Rollout {
    deploy;
    items;
    release;
    checkedAt = Date.now();
    /** The latest that is known of each object. */
    latest = new Map();
    constructor(deploy, items, release) {
        this.deploy = deploy;
        this.items = items;
        this.release = release;
    }
    async rehearse() {
        await this.release?.record();
        for (const item of this.items)
            if (item.plan)
                enter(item, item.plan, item.plan.after);
        this.deploy.session.urls = addressesOf(this.items.flatMap(({ plan }) => plan?.after ?? []));
    }
    async execute() {
        const { deploy, items } = this;
        const { session } = deploy;
        const foundation = items.filter(({ position }) => position.phase === FOUNDATION);
        const rest = items.filter(({ position }) => position.phase !== FOUNDATION);
        // The record comes before every write but that of the namespace which it lives in.
        const isHome = ({ object, plan }) => (0,objects_kinds/* isKind */.VF)(object, 'Namespace') && object.metadata.name === deploy.set?.namespace && plan?.action === 'created';
        await writeStage(deploy, foundation.filter(isHome));
        if (session.failed)
            return;
        await this.release?.record();
        await this.write(inWaves(foundation.filter(item => !item.result.change)).flat());
        await this.wait(foundation.filter(({ object }) => session.inputs.wait || !(0,objects_kinds/* isKind */.VF)(object, 'Namespace')));
        if (!session.inputs.wait)
            for (const { result } of foundation)
                if (result.health === 'ready')
                    result.health = null;
        if (session.failed)
            return;
        if (foundation.some(item => item.written))
            await check(deploy, deferred(rest), items);
        const waves = inWaves(rest);
        const isLate = Date.now() - this.checkedAt > FRESH_MS;
        for (const [index, stages] of waves.entries()) {
            // An earlier wave or cluster may have taken minutes. What needs a write is protected by its precondition.
            if (index || isLate)
                for (const item of stages.flat())
                    item.deferred ||= !item.plan?.write;
            await this.write(stages);
            if (session.inputs.wait || index < waves.length - 1)
                await this.wait(stages.flat());
        }
        if (!session.failed)
            session.urls = addressesOf(items.flatMap(item => this.latest.get(item)?.object ?? item.written ?? item.plan?.live ?? []));
    }
    async write(stages) {
        const { session } = this.deploy;
        for (const stage of stages) {
            if (!session.failed)
                await check(this.deploy, deferred(stage), this.items, true);
            if (session.failed)
                return;
            session.signal.throwIfAborted();
            await writeStage(this.deploy, stage);
            if (stage.some(({ result }) => result.action === 'skipped'))
                session.signal.throwIfAborted();
        }
    }
    async wait(items) {
        if (this.deploy.session.failed)
            return;
        const isMended = needsAnyOf(this.items.flatMap(({ result, written }) => (result.change && written) || []));
        const awaited = items.flatMap(item => {
            const { object: manifest, remote, result, plan, written } = item;
            const object = written ?? plan?.live;
            if (!object || !(0,directives/* isAwaited */.AJ)(manifest))
                return [];
            const before = result.action === 'recreated' ? undefined : plan?.live;
            const writtenAt = result.action === 'unchanged' ? undefined : item.writtenAt;
            const isOld = before !== undefined && keepsItsPods(before, object);
            const subject = { remote, result, object, before, writtenAt, isOld, mended: isOld && isMended(object) };
            this.latest.set(item, subject);
            return subject;
        });
        await awaitHealth(this.deploy.session, awaited);
    }
}
async function apply(session, manifests) {
    const namespaces = new Namespaces(session);
    namespaces.prefetch(manifests.map(({ object }) => object));
    const { targets, unknown, moved } = await resolve(session, manifests);
    unknown.forEach(failAsUnknown);
    const set = locateRelease(session, targets);
    const declared = itemsOf(session, targets, set);
    for (const { object } of declared)
        session.manifests.push(object);
    const missing = (await namespaces.missing(targets, set?.namespace)).map(target => itemOf(target, create));
    const items = [...(await withHooksDue(declared)), ...missing];
    const deploy = { session, set, moved, isAutoscaled: autoscalingIn(session, session.manifests) };
    const [release] = await Promise.all([set && planRelease(session, set, declared), check(deploy, items, items)]);
    const rollout = new Rollout(deploy, items, release);
    return {
        execute: () => (session.dryRun ? rollout.rehearse() : rollout.execute()),
        finish: async () => release?.prune(),
        undo: async () => {
            session.urls = [];
            if (await rollBack(session, items))
                await release?.retract();
        }
    };
}

;// CONCATENATED MODULE: ./deploy/delete.js
// The command `delete`: the objects in the manifests, or a whole release.












/** Whether it may go on to the guards. If not, its record says why. */
function isOurs(candidate, set) {
    const { live, result } = candidate;
    if ((0,directives/* isKept */.t8)(live) || isCreatedBy(live, set))
        return true;
    const foreign = foreignness(candidate);
    const membership = partOf(live) ? `it belongs to ${releaseOf(live)}` : 'it is in no release';
    if (foreign)
        conclude(result, 'failed', `${foreign}. An apply with adopt: true makes it ours to delete.`);
    else if (partOf(live) !== set?.id)
        conclude(result, 'failed', `${membership}, which is not what the input release says`);
    return result.action !== 'failed';
}
/** The members of a release, and the namespaces that it created. */
async function belongingsOf(release) {
    const { set, record } = release;
    if (record)
        return Promise.all([release.members(record), release.created([set.namespace, ...record.namespaces])]);
    const remains = await release.remains();
    const { namespaces } = scopeOf(set, remains.map(({ live }) => live));
    return [remains, await release.created([set.namespace, ...namespaces])];
}
async function planTeardown(session, release, { given, alsoGoing = [] }) {
    const { set, record, parent } = release;
    const [members, namespaces] = await belongingsOf(release);
    if (!record && !members.length && !namespaces.length)
        session.host.log.warning(noSuchRelease(session, set));
    const named = new Set((given ?? members).map(({ live }) => (0,objects_object/* identityOf */.cu)(live)));
    const isWhole = members.every(({ live }) => named.has((0,objects_object/* identityOf */.cu)(live)));
    const more = [
        ...(given ? [] : members),
        ...(isWhole ? namespaces.filter(({ live }) => !named.has((0,objects_object/* identityOf */.cu)(live))) : [])
    ];
    const candidates = [...(given ?? []), ...more.map(member => ({ ...member, result: session.record(member.live) }))];
    const removal = new Removal(session, candidates.filter(candidate => isOurs(candidate, set)), 'deleted', set, [...alsoGoing, ...(isWhole && parent ? [parent] : [])]);
    await removal.check();
    const deleted = [];
    return {
        deleted,
        async execute() {
            if (candidates.some(({ result }) => (0,objects_result/* isFailure */.N)(result)))
                return;
            if (!(await release.isUntouched())) {
                if (session.inputs.command !== 'sweep')
                    throw new Error(`Another run changed the release ${titleOf(set)} meanwhile, so it is not deleted.`);
                // A push has renewed it, which is no failure of the sweep.
                return removal.callOff();
            }
            await removal.execute();
            deleted.push(...candidates.filter(({ result }) => result.action === 'deleted').map(({ live }) => live));
            // The record is how a later run, with delete-data perhaps, finds what stayed.
            const isLeft = candidates.some(({ live, result }) => result.action !== 'deleted' && (partOf(live) === set.id || isCreatedBy(live, set)));
            const wentWithHome = candidates.some(({ live }) => (0,objects_kinds/* isKind */.VF)(live, 'Namespace') && live.metadata.name === set.namespace && isCreatedBy(live, set));
            if (!parent || !isWhole || isLeft)
                return;
            if (!wentWithHome)
                await release.remove();
            deleted.push(parent);
        }
    };
}
async function delete_remove(session, manifests) {
    const { targets, unknown, moved } = await resolve(session, manifests);
    for (const result of unknown)
        conclude(result, 'unchanged', 'the cluster has no such kind');
    const set = locateRelease(session, manifests.length ? targets : undefined);
    const named = targets.filter(target => {
        const partial = strategyFor(session, target)?.partial;
        if (partial || target.generated)
            remark(target.result, partial ? 'a patch makes no object ours' : 'its name is generated on each apply');
        return partial === undefined && !target.generated && target.result.action !== 'failed';
    });
    const read = readMany(named.map(({ remote }) => remote));
    const candidates = [];
    await forEach(named, async ({ object, remote, result }) => {
        const live = await read(remote);
        if (!live)
            conclude(result, 'unchanged', 'it is already gone');
        else if ((0,directives/* isKept */.t8)(object))
            conclude(result, 'kept', 'it is marked to keep');
        else if (moved && !remote.namespace && !(0,objects_kinds/* isKind */.VF)(live, 'Namespace') && !(set && partOf(live) === set.id))
            conclude(result, 'kept', 'it is cluster-wide and in no release of these manifests, which were moved to another namespace');
        else
            candidates.push({ remote, live, result });
    });
    if (set)
        return planTeardown(session, await Release.open(session, set), { given: manifests.length ? candidates : undefined });
    const removal = new Removal(session, candidates.filter(candidate => isOurs(candidate, undefined)), 'deleted');
    await removal.check();
    return removal;
}

;// CONCATENATED MODULE: ./deploy/status.js
// The command `status`: the health of the objects in the manifests or the release. It writes nothing.









async function inRelease(session, set) {
    const release = await Release.open(session, set);
    if (!release.record)
        throw new objects_problem/* Refusal */.P_(noSuchRelease(session, set));
    return (await release.members(release.record)).map(({ remote, live }) => ({
        remote,
        object: live,
        result: session.record(live)
    }));
}
async function inManifests(session, manifests) {
    const { targets, unknown } = await resolve(session, manifests);
    unknown.forEach(failAsUnknown);
    const read = readMany(targets.map(({ remote }) => remote));
    const found = [];
    await forEach(targets, async ({ object, remote, result, generated }) => {
        const live = await read(remote);
        const isTransient = generated || (0,directives/* hookOf */.pd)(object) || (0,tree.at)(object, 'spec', 'ttlSecondsAfterFinished') !== undefined;
        if (live)
            found.push({ remote, result, object: live, manifest: object });
        else if (isTransient)
            remark(result, 'it is not there, and is not meant to last');
        else
            conclude(result, 'failed', 'it does not exist');
    });
    return found;
}
async function status_status(session, manifests) {
    const set = manifests.length ? undefined : locateRelease(session);
    return {
        // With nothing to write there is nothing to check first, and a missing object must not hide the health of the rest.
        async execute() {
            const subjects = await (set ? inRelease(session, set) : inManifests(session, manifests));
            for (const { result } of subjects)
                conclude(result, 'unchanged');
            await awaitHealth(session, subjects.filter(({ object, manifest = object }) => (0,directives/* isAwaited */.AJ)(manifest)), session.inputs.wait && !session.failed ? 'first-failure' : 'first-look');
            for (const { result, object } of subjects)
                result.live = object;
            session.urls = addressesOf(subjects.map(({ object }) => object));
        }
    };
}

;// CONCATENATED MODULE: ./deploy/sweep.js
// The command `sweep`: deletes every release that has expired.








function hasPassed(time) {
    return Date.parse(String(time)) <= Date.now();
}
/** Answers with what it deleted. */
async function tearDown(session, set, alsoGoing) {
    try {
        const release = await Release.open(session, set);
        if (!hasPassed(release.record?.expiresAt))
            return [];
        session.host.log.info(`The release ${titleOf(set)} expired at ${release.record?.expiresAt}.`);
        const teardown = await planTeardown(session, release, { alsoGoing });
        await teardown.execute();
        return teardown.deleted;
    }
    catch (error) {
        session.problems.push({ message: `The release ${titleOf(set)} was not swept: ${explain_explain(error)}` });
        return [];
    }
}
/** Each goes by itself, so that one that is stuck keeps no other alive. Only the namespace's creator waits for the rest. */
async function sweepNamespace(session, [name, sets]) {
    const namespace = sets.length > 1 ? await session.remote(NAMESPACES, { name }).get().catch(ignoring(403)) : undefined;
    const creator = namespace && sets.find(set => isCreatedBy(namespace, set));
    const deleted = await Promise.all(sets.filter(set => set !== creator).map(set => tearDown(session, set)));
    if (creator)
        await tearDown(session, creator, deleted.flat());
}
async function sweep(session) {
    const namespace = session.inputs.namespace ?? session.context.namespace;
    const collection = {
        resource: CONFIG_MAPS,
        namespace: namespace === '*' ? undefined : namespace,
        labelSelector: ID_LABEL
    };
    const { items } = await list_list(session.client, collection);
    const expired = items
        .filter(parent => hasPassed((0,tree.at)(parent, 'data', 'expires-at')))
        .flatMap(parent => applySetOf(parent) ?? []);
    return {
        async execute() {
            await Promise.all([...(0,tree/* groupBy */.$z)(expired, set => set.namespace)].map(group => sweepNamespace(session, group)));
        }
    };
}

;// CONCATENATED MODULE: ./deploy/clusters.js
// Takes a command through its clusters: all are checked at once, and then changed one after the other.






const COMMANDS = {
    apply: apply,
    delete: delete_remove,
    status: status_status,
    sweep: sweep
};
function describe(error, { context }) {
    const cluster = `${context.server} (context ${context.name})`;
    if (hasCode(error, 0))
        return [{ message: `Cannot reach the cluster at ${cluster}: ${error.message}` }];
    if (hasCode(error, 401))
        return [
            {
                message: `The cluster at ${cluster} rejected the kubeconfig's credentials (${error.message}). They may have expired.`
            }
        ];
    if (error instanceof Stopped || hasCode(error, 403, 500, 502, 503, 504) || (0,objects_problem/* messageOf */.bD)(error).startsWith('timed out'))
        return [{ message: `Stopped in the cluster at ${cluster}: ${(0,objects_problem/* messageOf */.bD)(error)}` }];
    return (0,objects_problem/* problemsOf */.GW)(error);
}
/** One cluster's part. Its clock runs only while it is being worked on. */
class Turn {
    session;
    work;
    leftMs;
    constructor(session) {
        this.session = session;
        this.leftMs = session.inputs.timeout;
    }
    async take(step, allowedMs = this.leftMs) {
        const { session } = this;
        const begin = Date.now();
        session.allow(allowedMs);
        try {
            await step();
        }
        catch (error) {
            // The run says once, for all clusters, that it was cancelled.
            if (!(error instanceof Stopped && session.host.signal.aborted))
                session.problems.push(...describe(error, session));
        }
        this.leftMs -= Date.now() - begin;
    }
}
async function runCommand(inputs, sessions, manifests) {
    const turns = sessions.map(session => new Turn(session));
    const isCancelled = () => sessions.some(({ host }) => host.signal.aborted);
    const isGoingWell = () => !isCancelled() && !sessions.some(session => session.failed);
    const check = async (turn) => {
        turn.work = await COMMANDS[inputs.command](turn.session, manifests);
        if (!turn.session.failed)
            turn.session.signal.throwIfAborted();
    };
    await Promise.all(turns.map(turn => turn.take(() => check(turn))));
    const begun = [];
    for (const turn of turns) {
        // `status` changes nothing, so one cluster's bad news need not hide another's.
        if (isCancelled() || (!isGoingWell() && inputs.command !== 'status'))
            break;
        begun.push(turn);
        await turn.take(() => turn.work?.execute());
    }
    // A cancelled job has seconds left, which is no time for a rollback.
    if (!isGoingWell() && !isCancelled() && inputs.rollback && inputs['dry-run'] === 'false')
        for (const turn of begun.reverse())
            await turn.take(() => turn.work?.undo?.(), inputs.timeout);
    else
        for (const turn of turns)
            if (isGoingWell())
                await turn.take(() => turn.work?.finish?.());
}

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __nccwpck_require__(7067);
;// CONCATENATED MODULE: external "node:readline"
const external_node_readline_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline");
;// CONCATENATED MODULE: ./cluster/restart.js
// An API server that has just started denies everybody until it has loaded the roles.

const STARTUP_MS = 30_000;
class RestartGuard {
    outageAt = -Infinity;
    readyAt = -Infinity;
    /** Passes an error on, but turns a denial that a restart may explain into one that is tried again. */
    async screen(error, sentAt, isReady) {
        if (!(error instanceof ApiError))
            throw error;
        if ([0, 502, 503].includes(error.code))
            this.outageAt = Date.now();
        if (error.code !== 403 || !/User ".*" cannot /.test(error.message))
            throw error;
        const isInDoubt = this.outageAt > this.readyAt && Date.now() - this.outageAt < STARTUP_MS;
        if (isInDoubt && (await isReady()))
            this.readyAt = Date.now();
        throw isInDoubt || sentAt < this.readyAt ? new ApiError(429, `the API server is starting: ${error.message}`) : error;
    }
}

;// CONCATENATED MODULE: ./cluster/transport.js
// One HTTP exchange with the proxy. It knows nothing of retries.









/** Just under the 100 streams that an API server allows on one HTTP/2 connection. */
const CONCURRENCY = 96;
/** The server parses an apply body as YAML, which does not allow these raw. */
function encode(body) {
    return (0,objects_json/* toJson */.aB)(body).replace(/[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g, objects_json/* unicodeEscape */.RT);
}
function isJson(response) {
    return response.headers['content-type']?.includes('json') ?? false;
}
class Transport {
    proxy;
    warn;
    debug;
    /** Whether the cluster has ever accepted a request of this run. */
    reached = false;
    agent = new external_node_http_.Agent({ keepAlive: true });
    limit = pLimit(CONCURRENCY);
    restarts = new RestartGuard();
    constructor(proxy, warn, debug) {
        this.proxy = proxy;
        this.warn = warn;
        this.debug = debug;
    }
    /** The answer: parsed if it is JSON, else as text. */
    send(exchange, bounds) {
        return this.limit(() => this.screened(exchange, bounds, response => this.read(response)));
    }
    /** Passes on each JSON line of the answer, until it ends. */
    stream(exchange, bounds, onLine) {
        return this.screened(exchange, bounds, async (response) => {
            if (response.statusCode !== 200)
                await this.read(response);
            for await (const line of (0,external_node_readline_namespaceObject.createInterface)({ input: response }))
                if (line)
                    onLine((0,objects_json/* parseJson */.qF)(line));
        });
    }
    screened(exchange, bounds, use) {
        const sentAt = Date.now();
        const isReady = () => this.open({ method: 'GET', path: '/readyz' }, bounds, response => this.read(response)).then(() => true, () => false);
        return this.open(exchange, bounds, use).catch((error) => {
            if (bounds.end.aborted)
                throw error;
            return this.restarts.screen(error, sentAt, isReady);
        });
    }
    async open(exchange, bounds, use) {
        const { endpoint, prefix } = await this.proxy.address();
        bounds.start.throwIfAborted();
        const { method, path, body, type = 'application/json', accept = 'application/json, */*' } = exchange;
        const text = body === undefined ? '' : encode(body);
        const headers = {
            accept,
            'user-agent': 'kube-apply',
            ...(text && { 'content-type': type, 'content-length': Buffer.byteLength(text) })
        };
        const request = external_node_http_.request({
            ...endpoint,
            agent: this.agent,
            method,
            path: prefix + path,
            headers,
            timeout: bounds.silenceMs
        });
        const abandon = () => void request.destroy(new Error('no answer came'));
        bounds.end.addEventListener('abort', abandon);
        try {
            return await new Promise((resolve, reject) => {
                request.on('error', reject);
                request.on('timeout', () => request.destroy(new Error(`no answer came in ${formatDuration(bounds.silenceMs)}`)));
                request.on('response', response => {
                    response.on('error', reject);
                    this.debug(`${method} ${path}: ${response.statusCode}`);
                    if (response.headers.warning)
                        this.passOnWarnings(response, exchange);
                    use(response).then(resolve, reject);
                });
                request.end(text);
            });
        }
        catch (error) {
            request.destroy();
            throw error instanceof ApiError ? error : new ApiError(0, (0,objects_problem/* messageOf */.bD)(error));
        }
        finally {
            bounds.end.removeEventListener('abort', abandon);
        }
    }
    passOnWarnings(response, { about }) {
        // Reads that the user did not ask for, such as a survey of a namespace, warn of deprecated kinds.
        if (!about)
            return;
        for (const header of response.headersDistinct.warning ?? [])
            this.warn(header.replace(/^\d+ \S+ "(.*)"$/, '$1').replace(/\\(.)/g, '$1'), about);
    }
    async read(response) {
        const text = await new Promise(resolve => {
            const chunks = [];
            response.on('data', chunk => chunks.push(chunk)).on('end', () => resolve(Buffer.concat(chunks).toString()));
        });
        const answer = isJson(response) && text ? (0,objects_json/* parseJson */.qF)(text) : text;
        const code = response.statusCode ?? 0;
        if (code < 300) {
            this.reached = true;
            return answer;
        }
        // The proxy reports its own troubles as a 500 in plain text.
        if (code === 500 && !isJson(response))
            throw new ApiError(0, text.trim() + this.pluginComplaint(text));
        const message = String((0,tree.at)(answer, 'message') || `${code} ${response.statusMessage}`);
        throw new ApiError(code, message, answer, Number(response.headers['retry-after']) * 1000 || undefined);
    }
    pluginComplaint(error) {
        if (!error.includes('getting credentials'))
            return '';
        const lines = this.proxy.stderr.split('\n').filter(line => line.trim() && !/^[EWI]\d{4} /.test(line));
        return ['', ...new Set(lines)].slice(0, 11).join('\n');
    }
}

;// CONCATENATED MODULE: ./cluster/client.js





/** A little over the 34 s after which the API server itself gives up on a write. */
const SILENCE_MS = 36_000;
const LAST_LOOK_MS = 1500;
const TELL_AFTER_MS = 10_000;
const client_MAX_RACES = 15;
class Client {
    deadline;
    log;
    onObject;
    transport;
    told = new Set();
    constructor(proxy, 
    /** Replaced for each stretch of work. */
    deadline, log, 
    /** Gets every object that is read, so that the values of Secrets can be hidden. */
    onObject) {
        this.deadline = deadline;
        this.log = log;
        this.onObject = onObject;
        this.transport = new Transport(proxy, (text, about) => this.warnOnce(text, about), log.debug);
    }
    request(exchange, options = {}) {
        const { signal, grace } = this.deadline;
        const start = options.urgent ? grace : signal;
        const end = options.receipt ? grace : start;
        return this.retry(() => this.transport.send(exchange, { start, end, silenceMs: this.silenceMs() }), options);
    }
    /** One watch request, which is not retried: its caller knows where to go on from. */
    stream(exchange, signal, onLine) {
        return this.transport.stream(exchange, { start: signal, end: signal, silenceMs: SILENCE_MS }, onLine);
    }
    /** For a write that turns out to have landed, the answer is the object as it was then read. */
    async retry(attempt, { receipt, retries, urgent } = {}) {
        const signal = urgent ? this.deadline.grace : this.deadline.signal;
        const begin = Date.now();
        let [doubt, everInDoubt] = [false, false];
        let cause;
        for (let failures = 1;; failures++) {
            try {
                if (doubt && receipt) {
                    const live = await this.look(receipt, signal);
                    if (receipt.landed(live))
                        return live;
                    doubt = false;
                }
                return await attempt();
            }
            catch (error) {
                // A write that was given up for lost can still arrive ahead of its repetition.
                if (receipt && (leavesDoubt(error) || (everInDoubt && hasCode(error, 409))))
                    doubt = everInDoubt = true;
                if (!signal.aborted)
                    cause = error;
                const elapsedMs = Date.now() - begin;
                const tries = { failures, elapsedMs, reached: this.transport.reached };
                if (!signal.aborted && (retries?.(error, elapsedMs) ?? isWorthRetrying(error, tries))) {
                    if (elapsedMs > TELL_AFTER_MS)
                        this.warnOnce(`Still trying: ${(0,objects_problem/* messageOf */.bD)(error).replace(/^[^ ]+ "http[^"]*": /, '')}`);
                    await pause(backoffMs(failures, error), signal);
                    continue;
                }
                if (doubt && receipt)
                    return this.settle(receipt, error, cause);
                if (!signal.aborted || !(error instanceof Stopped || hasCode(error, 0)))
                    throw error;
                throw cause ? new Error(`${(0,objects_problem/* messageOf */.bD)(signal.reason)}: ${(0,objects_problem/* messageOf */.bD)(cause)}`) : signal.reason;
            }
        }
    }
    /** Repeats something that starts from a read, for as long as others write first. */
    async untilWon(attempt, lost = isLostRace) {
        for (let races = 0;; races++) {
            try {
                return await attempt(races);
            }
            catch (error) {
                if (!lost(error) || races === client_MAX_RACES)
                    throw error;
                if (races)
                    await pause(backoffMs(Math.min(races, 3)), this.deadline.signal);
            }
        }
    }
    silenceMs() {
        return this.transport.reached ? SILENCE_MS : FIRST_CONTACT_MS;
    }
    async look({ path }, signal) {
        const bounds = { start: signal, end: signal, silenceMs: this.silenceMs() };
        return (await this.transport.send({ method: 'GET', path }, bounds).catch(ignoring(404)));
    }
    /** The last word on a write that is in doubt and will not be sent again. */
    async settle(receipt, error, cause) {
        const unknown = () => {
            const why = (0,objects_problem/* messageOf */.bD)(cause ?? this.deadline.signal.reason);
            throw new UnknownOutcome(`the write was sent, and whether it was carried out is not known: ${why}`);
        };
        // A request that we abandoned may still be on its way.
        const abandoned = this.deadline.grace.aborted;
        const live = await this.look(receipt, AbortSignal.timeout(LAST_LOOK_MS)).catch(unknown);
        if (receipt.landed(live))
            return live;
        if (abandoned)
            unknown();
        throw cause ?? error;
    }
    warnOnce(text, about) {
        if (!this.told.has(text))
            this.log.warning(about ? `${about}: ${text}` : text);
        this.told.add(text);
    }
}

;// CONCATENATED MODULE: ./cluster/discovery.js
// Asks only about the API groups that are needed, so that an unrelated one that is down stops nothing.





/** Where the kinds of the removed group `extensions` went. */
const SUCCESSORS = ['apps', 'networking.k8s.io'];
/** An aggregated API that is down stays down for longer than a teardown should wait. */
const SURVEY = { retries: (_, elapsedMs) => (elapsedMs > 3000 ? false : undefined) };
function resourcesIn(list, apiVersion) {
    const entries = (0,tree/* listAt */.gT)(list, 'resources');
    const names = new Set(entries.map(({ name }) => name));
    return entries
        .filter(({ name }) => !String(name).includes('/'))
        .map(({ name, kind, namespaced, verbs }) => ({
        apiVersion,
        kind: String(kind),
        plural: String(name),
        namespaced: Boolean(namespaced),
        hasStatus: names.has(`${String(name)}/status`),
        stored: Array.isArray(verbs) && verbs.includes('list') && verbs.includes('delete')
    }));
}
/** The preferred one is first. */
function versionsIn(group) {
    const versions = [(0,tree.at)(group, 'preferredVersion'), ...(0,tree/* listAt */.gT)(group, 'versions')];
    return [...new Set(versions.flatMap(version => (version ? String(version.groupVersion) : [])))];
}
class Discovery {
    client;
    resources = (0,memo/* memoize */.B)((apiVersion) => this.readResources(apiVersion));
    versions = (0,memo/* memoize */.B)(async (group) => group ? versionsIn(await this.read(`/apis/${encodeURIComponent(group)}`)) : ['v1']);
    constructor(client) {
        this.client = client;
    }
    async find({ apiVersion, kind }) {
        return (await this.resources(apiVersion)).find(resource => resource.kind === kind);
    }
    /** A kind in a version that is served. It tries v1 first, which for most kinds saves a round trip. */
    async findKind(group, kind) {
        let found = await this.find({ apiVersion: group ? `${group}/v1` : 'v1', kind });
        if (!found)
            for (const apiVersion of await this.versions(group))
                found ??= await this.find({ apiVersion, kind });
        return found;
    }
    /** What the server has in place of a version that it does not serve. */
    async findSuccessor(type) {
        const group = (0,objects_object/* groupOf */.F8)(type);
        const groups = group === 'extensions' || !group ? [group, ...SUCCESSORS] : [group];
        return (await Promise.all(groups.map(name => this.findKind(name, type.kind)))).find(Boolean);
    }
    /** Every kind that can live in a namespace, once. Throws if a group cannot be read. */
    async storedInNamespaces() {
        const groups = [['v1'], ...(0,tree/* listAt */.gT)(await this.read('/apis'), 'groups').map(versionsIn)];
        const lists = await Promise.all(groups.map(async (versions) => {
            const all = await Promise.all(versions.map(apiVersion => this.readResources(apiVersion, SURVEY)));
            return all.flat().filter(({ kind }, index, flat) => flat.findIndex(other => other.kind === kind) === index);
        }));
        return lists.flat().filter(resource => resource.namespaced && resource.stored);
    }
    async readResources(apiVersion, options) {
        const answer = await this.read(groupPath(apiVersion), options);
        // A login page answers every path, and a wrong path none, whereas every cluster has the core group.
        if (apiVersion === 'v1' && !(0,tree.at)(answer, 'resources'))
            throw new ApiError(0, "what answers there is not a Kubernetes API server; check the kubeconfig's server");
        if (!(0,tree.at)(answer, 'resources'))
            await this.resources('v1');
        return resourcesIn(answer, apiVersion);
    }
    read(path, options) {
        return this.client.request({ method: 'GET', path }, options).catch(ignoring(404));
    }
}

;// CONCATENATED MODULE: ./kubectl/proxy.js
// One `kubectl proxy` per cluster does what kubectl is best at: the kubeconfig, TLS and credential plugins.






const MAX_SOCKET_PATH = 100;
function remedyFor(cause) {
    if (cause.includes('unknown flag'))
        return '\nThis kubectl is too old; set the input kubectl-version.';
    // It has asked for a password, and nobody is there to type it.
    return cause === 'error: EOF' ? "\nThe kubeconfig's user has no credentials." : '';
}
class Proxy {
    kubectl;
    scratch;
    transport;
    /** The end of what it printed, which is where a credential plugin says why it failed. */
    stderr = '';
    starting;
    pid;
    socketFolder;
    stopped = false;
    constructor(kubectl, scratch, transport = process.platform === 'win32' ? 'tcp' : 'socket') {
        this.kubectl = kubectl;
        this.scratch = scratch;
        this.transport = transport;
    }
    /** Starts the proxy, and again if it has died. */
    address() {
        if (this.stopped)
            return Promise.reject(new objects_problem/* Refusal */.P_('The run has ended.'));
        return (this.starting ??= this.start());
    }
    stop() {
        this.stopped = true;
        if (this.pid)
            killProxy({ pid: this.pid });
        this.pid = undefined;
        if (this.socketFolder)
            removeFolder(this.socketFolder);
    }
    newSocketPath() {
        const inScratch = this.scratch.reserve('sock');
        if (Buffer.byteLength(inScratch) <= MAX_SOCKET_PATH)
            return inScratch;
        this.socketFolder ??= external_node_fs_.mkdtempSync('/tmp/kube-apply-');
        return external_node_path_.join(this.socketFolder, external_node_path_.basename(inScratch));
    }
    start() {
        const socketPath = this.transport === 'socket' ? this.newSocketPath() : undefined;
        // Anyone on the machine can connect to a port, so the way in is a prefix that they cannot guess.
        const prefix = socketPath ? '' : `/${(0,external_node_crypto_.randomUUID)()}`;
        const listen = socketPath ? [`--unix-socket=${socketPath}`] : ['--port=0', `--api-prefix=${prefix}/`];
        // The default filter would refuse an object that happens to be named exec or attach.
        const args = ['proxy', '--append-server-path', '--reject-paths=^$', ...listen, ...this.kubectl.flags];
        const child = (0,external_node_child_process_namespaceObject.spawn)(this.kubectl.path, args, {
            env: this.kubectl.env,
            stdio: ['ignore', 'pipe', 'pipe'],
            detached: process.platform !== 'win32',
            windowsHide: true
        });
        const { pid } = child;
        this.pid = pid;
        const note = (endpoint) => {
            if (pid && !this.stopped)
                this.scratch.note({ pid, endpoint, folder: this.socketFolder });
            return endpoint;
        };
        const socket = socketPath && note({ socketPath });
        return new Promise((resolve, reject) => {
            const fail = (cause) => reject(new objects_problem/* Refusal */.P_(`kubectl proxy did not start: ${cause}${remedyFor(cause)}`));
            child.stderr.setEncoding('utf8').on('data', (text) => (this.stderr = (this.stderr + text).slice(-65_536)));
            child.stdout.setEncoding('utf8').on('data', (text) => {
                const [serving, port] = /Starting to serve on (?:127\.0\.0\.1:(\d+))?/.exec(text) ?? [];
                if (serving)
                    resolve({ endpoint: socket || note({ host: '127.0.0.1', port: Number(port) }), prefix });
            });
            child.on('error', error => fail(error.message));
            child.on('close', code => fail(this.stderr.trim() || `${this.kubectl.path} exited with ${code}`));
            child.on('exit', () => (this.starting = this.pid = undefined));
        });
    }
}

;// CONCATENATED MODULE: ./deploy/session.js







/** One run's dealings with one cluster, and what has come of them so far. */
class Session {
    inputs;
    host;
    context;
    kubectl;
    converter;
    results = [];
    problems = [];
    manifests = [];
    urls = [];
    proxy;
    client;
    discovery;
    dryRun;
    constructor(inputs, host, context, kubectl, converter) {
        this.inputs = inputs;
        this.host = host;
        this.context = context;
        this.kubectl = kubectl;
        this.converter = converter;
        this.proxy = new Proxy(kubectl, host.scratch);
        const deadline = new Deadline(inputs.timeout, host.signal);
        this.client = new Client(this.proxy, deadline, host.log, object => host.secrets.learn(object));
        this.discovery = new Discovery(this.client);
        this.dryRun = inputs['dry-run'] === 'true';
    }
    get failed() {
        return this.problems.length > 0 || this.results.some(objects_result/* isFailure */.N);
    }
    /** Aborts when time is up or the run is cancelled. */
    get signal() {
        return this.client.deadline.signal;
    }
    /** Starts the clock anew. */
    allow(milliseconds) {
        this.client.deadline = new Deadline(milliseconds, this.host.signal, this.inputs.timeout);
    }
    remote(resource, { name, namespace }) {
        return new Remote(this.client, resource, resource.namespaced ? namespace : undefined, name, this.inputs['field-manager']);
    }
    /** Adds an object's record, as `skipped` until something is done. */
    record(object, source) {
        const result = newResult(this.context.name, object, source);
        this.results.push(result);
        return result;
    }
}

;// CONCATENATED MODULE: ./deploy/run.js
// One whole run, from inputs to outcome. It never throws, and leaves no process behind.
















/** By then every write has been settled, and there is still time to report before the runner's SIGTERM. */
const CANCEL_MS = 4500;
const KUSTOMIZE_MS = 120_000;
class Run {
    inputs;
    host;
    sessions = [];
    problems = [];
    manifests = [];
    offline;
    toolbox;
    tool;
    kubectl;
    constructor(inputs, host) {
        this.inputs = inputs;
        this.host = host;
        this.toolbox = new Toolbox(inputs, host.signal);
    }
    async perform() {
        const { inputs } = this;
        const isOffline = inputs['dry-run'] === 'client';
        // The proxies start up while the manifests are parsed.
        await this.attempt(async () => (isOffline ? inputs['kubectl-version'] && this.anyKubectl() : this.connect()));
        const identified = this.attempt(() => this.identifyKubectl());
        if ((0,parse/* hasManifests */.T)(inputs))
            await this.attempt(() => this.load());
        if (isOffline)
            await this.attempt(async () => this.checkOffline());
        else if (!this.problems.length)
            await runCommand(inputs, this.sessions, this.manifests);
        await identified;
        // Without a cluster, a kustomization may be the first to have needed kubectl.
        if (isOffline && !this.kubectl)
            await this.attempt(() => this.identifyKubectl());
    }
    outcome() {
        const { sessions, kubectl } = this;
        const given = this.manifests.map(({ object }) => object);
        // Where a cluster could not even be asked what its kinds are, its objects still get their records.
        const resultsOf = ({ results, context }) => results.length ? results : this.unplaced(context.name);
        const problems = [...this.problems, ...sessions.flatMap(session => session.problems)];
        if (this.host.signal.aborted)
            problems.push(...(0,objects_problem/* problemsOf */.GW)(this.host.signal.reason));
        return {
            results: sessions.length ? sessions.flatMap(resultsOf) : (this.offline ?? this.unplaced('')),
            problems: [...new Map(problems.map(problem => [JSON.stringify(problem), problem])).values()],
            manifests: sessions.some(session => session.manifests.length)
                ? sessions.flatMap(session => session.manifests)
                : given,
            urls: [...new Set(sessions.flatMap(session => session.urls))],
            kubectl
        };
    }
    async attempt(step) {
        await step().catch((error) => this.host.signal.aborted || this.problems.push(...(0,objects_problem/* problemsOf */.GW)(error)));
    }
    async connect() {
        const { inputs, host, toolbox } = this;
        const kubeconfig = findKubeconfig(inputs.kubeconfig, { ...host, onSecret: value => host.secrets.add(value) });
        const env = { ...kubectlEnv(host.env), KUBECONFIG: kubeconfig.files.join(external_node_path_.delimiter) };
        for (const context of chooseContexts(kubeconfig, inputs.context, host.env)) {
            const access = { flags: context.flags, env };
            const tool = await toolbox.kubectl(access);
            host.signal.throwIfAborted();
            const session = new Session(inputs, host, context, { path: tool.path, ...access }, () => toolbox.converter(tool));
            this.tool ??= tool;
            this.sessions.push(session);
            session.proxy.address().catch(() => undefined);
        }
    }
    async anyKubectl() {
        return (this.tool ??= await this.toolbox.kubectl());
    }
    async identifyKubectl() {
        if (!this.tool)
            return;
        const { path: file, version } = this.tool;
        const found = await versionOf(this.tool).catch((error) => {
            throw new objects_problem/* Refusal */.P_(`${file} does not work as kubectl (${(0,objects_problem/* messageOf */.bD)(error)}). Set the input kubectl-version to download one.`);
        });
        this.kubectl = { path: file, version: found, downloaded: version !== undefined };
    }
    async load() {
        const { inputs, host } = this;
        const kustomize = async (folder) => {
            const program = { path: (await this.anyKubectl()).path, flags: [], env: kubectlEnv(host.env) };
            return runProgram(program, ['kustomize', folder], AbortSignal.any([host.signal, AbortSignal.timeout(KUSTOMIZE_MS)]));
        };
        this.manifests = await loadManifests(inputs, { ...host, kustomize, onSecret: value => host.secrets.add(value) });
        for (const { object } of this.manifests)
            host.secrets.learn(object);
    }
    unplaced(context) {
        return this.manifests.map(({ object, source }) => newResult(context, object, source));
    }
    checkOffline() {
        const { inputs } = this;
        this.manifests = placeManifests(this.manifests, {
            namespace: inputs.namespace,
            fallback: '',
            isNamespaced: () => undefined
        }).manifests;
        this.manifests = (0,restart/* markForRestart */.ku)(this.manifests, inputs.restart, new Date());
        this.offline = this.manifests.map(({ object, source }) => {
            const result = newResult('', object, source);
            strategyFor({ inputs }, { object, result });
            return result;
        });
    }
}
async function run(inputs, host) {
    const current = new Run(inputs, host);
    const stop = () => current.sessions.forEach(session => session.proxy.stop());
    process.once('exit', stop);
    if (inputs['github-token'])
        host.secrets.add(inputs['github-token']);
    const givenUp = (0,external_node_events_.once)(host.signal, 'abort').then(() => (0,promises_.setTimeout)(CANCEL_MS, undefined, { ref: false }));
    await Promise.race([current.perform(), givenUp]).catch((error) => current.problems.push(...(0,objects_problem/* problemsOf */.GW)(error)));
    stop();
    return current.outcome();
}

;// CONCATENATED MODULE: ./deploy/launch.js
// What the action and the command share around a run: its inputs, its private folder and its signals.






const INPUTS = inputTable([...STRATEGIES.keys()]);
function refused(error) {
    return {
        outcome: { results: [], problems: (0,objects_problem/* problemsOf */.GW)(error), manifests: [], urls: [] },
        inputs: undefined,
        cancelled: false
    };
}
/** The handlers stay, so that the runner's second signal does not cut the report short. */
function cancellation() {
    const controller = new AbortController();
    const stop = (reason) => controller.abort(new objects_problem/* Refusal */.P_(reason));
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'])
        process.on(name, () => stop('The run was cancelled.'));
    // A crash would report nothing of what has been written, and print text that has not been checked for secrets.
    process.on('uncaughtException', error => stop(`The run was stopped by a fault in kube-apply: ${(0,objects_problem/* messageOf */.bD)(error)}`));
    return controller.signal;
}
/** Never throws, and leaves neither a process nor a credential behind. */
async function launch({ read, temp, onScratch, ...surroundings }) {
    const signal = cancellation();
    try {
        const inputs = (0,parse/* parseInputs */.k)(INPUTS, read);
        const scratch = new Scratch(temp);
        process.once('exit', () => scratch.remove());
        onScratch?.(scratch.folder);
        const outcome = await run(inputs, { ...surroundings, env: process.env, scratch, signal });
        scratch.remove();
        return { outcome, inputs, cancelled: signal.aborted };
    }
    catch (error) {
        return refused(error);
    }
}
/** Ends the process once its output has drained, whatever timers or abandoned requests are left. */
function exit(code) {
    process.stdout.write('', () => process.stderr.write('', () => process.exit(code)));
}


/***/ }),

/***/ 9832:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ readInput)
/* harmony export */ });
/** `getInput` of @actions/core cannot tell an input that is absent from one that is empty. */
function readInput(name) {
    return process.env[`INPUT_${name.toUpperCase()}`];
}


/***/ }),

/***/ 4460:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ actionLog)
});

// EXTERNAL MODULE: ../node_modules/@actions/core/lib/core.js + 7 modules
var core = __nccwpck_require__(5360);
// EXTERNAL MODULE: ./report/text.js
var report_text = __nccwpck_require__(1445);
;// CONCATENATED MODULE: ./report/log.js

/** The least time between two lines of progress, when they differ and when they do not. */
const GAP_MS = { changed: 5000, same: 30_000 };
const ELAPSED = /\([\dms]+\)/;
/** For progress where lines pile up: the first at once, then changes, and otherwise a sign of life now and then. */
function sparingly(print) {
    let last = { gist: '', at: -Infinity };
    return text => {
        const gist = text.replace(ELAPSED, '');
        if (Date.now() - last.at < (gist === last.gist ? GAP_MS.same : GAP_MS.changed))
            return;
        last = { gist, at: Date.now() };
        print(text);
    };
}
/** A log that passes `sink` only text that is safe to print, and no debugging unless it is on. */
function safeLog(sink, secrets) {
    const safe = (text) => (0,report_text/* withoutCommands */.Df)(secrets.display(text));
    return {
        debugging: sink.debugging,
        debug: text => {
            if (sink.debugging)
                sink.debug(safe(text));
        },
        info: text => sink.info(safe(text)),
        warning: text => sink.warning(safe(text)),
        progress: text => sink.progress(safe(text))
    };
}

;// CONCATENATED MODULE: ./github/log.js


function actionLog(secrets) {
    return safeLog({ debugging: (0,core/* isDebug */._o)(), debug: core/* debug */.Yz, info: core/* info */.pq, warning: core/* warning */.$e, progress: sparingly(core/* info */.pq) }, secrets);
}


/***/ }),

/***/ 4307:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  m: () => (/* binding */ publish)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __nccwpck_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: ../node_modules/@actions/core/lib/core.js + 7 modules
var core = __nccwpck_require__(5360);
// EXTERNAL MODULE: ./objects/problem.js
var problem = __nccwpck_require__(3553);
// EXTERNAL MODULE: ./objects/result.js
var result = __nccwpck_require__(3321);
// EXTERNAL MODULE: ./objects/tree.js
var tree = __nccwpck_require__(3544);
// EXTERNAL MODULE: ./report/records.js
var records = __nccwpck_require__(3498);
// EXTERNAL MODULE: ./report/text.js
var report_text = __nccwpck_require__(1445);
;// CONCATENATED MODULE: ./report/failures.js




const MOST_EVENTS = 20;
const MOST_LOGS = 5;
const MOST_LOG_LINES = 50;
const LINE_BYTES = 1000;
/** Those that only ran out of time come last: they often waited for the real culprit. */
function failedEntries({ entries }) {
    const waited = (entry) => Number(entry.health === 'progressing');
    return entries.filter(result/* isFailure */.N).sort((a, b) => waited(a) - waited(b));
}
/** The end of each container's log. Replicas that printed the same are shown once. */
function logsOf(entries) {
    const logs = entries.flatMap(entry => entry.evidence?.logs ?? []).filter(log => log.text.trim());
    return [...(0,tree/* groupBy */.$z)(logs, log => log.text).values()].slice(0, MOST_LOGS).map(([log]) => {
        const lines = log.text.trimEnd().split('\n').slice(-MOST_LOG_LINES);
        return { ...log, text: lines.map(line => (0,report_text/* cut */.Jj)(line, LINE_BYTES)).join('\n') };
    });
}
function failuresOf(report) {
    return Array.from((0,tree/* groupBy */.$z)(failedEntries(report), entry => entry.message), ([message, entries]) => {
        const events = [...new Set(entries.flatMap(entry => entry.evidence?.events ?? []))];
        return {
            entries,
            message: (0,report_text/* cut */.Jj)(message, records/* MESSAGE_BYTES */._g),
            events: events.slice(-MOST_EVENTS).map(event => (0,report_text/* cut */.Jj)(event, LINE_BYTES)),
            logs: logsOf(entries)
        };
    });
}

// EXTERNAL MODULE: ./inputs/parse.js
var parse = __nccwpck_require__(4472);
// EXTERNAL MODULE: ./web/url.js
var url = __nccwpck_require__(9633);
// EXTERNAL MODULE: ./objects/memo.js
var memo = __nccwpck_require__(1114);
// EXTERNAL MODULE: ../node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __nccwpck_require__(4437);
// EXTERNAL MODULE: ./yaml/scalars.js
var scalars = __nccwpck_require__(6684);
;// CONCATENATED MODULE: ./yaml/dump.js


/** kubectl takes more texts for numbers than the specification does, and these three characters for line ends. */
function quoteForKubectl(layout) {
    const { tag, value } = layout.node;
    if (tag === js_yaml/* strTag */.ym.tagName && ((0,scalars/* plainScalar */.dn)(value) !== value || /[\x85\u2028\u2029]|^\n*\t/.test(value)))
        layout.style = js_yaml/* SCALAR_STYLE */.jK.DOUBLE_QUOTED;
}
const integer = js_yaml/* DUMP_SCHEMA */.Xe.lookupScalarTag(js_yaml/* intYaml11Tag */.Bg.tagName);
const OPTIONS = {
    schema: js_yaml/* DUMP_SCHEMA */.Xe.withTags({
        ...integer,
        identify: (value) => typeof value === 'bigint' || integer.identify(value),
        represent: String
    }),
    scalarStyleRules: [quoteForKubectl, ...Object.values(js_yaml/* DEFAULT_SCALAR_STYLE_RULES */.Z)],
    quoteStyle: 'double',
    lineWidth: -1,
    noRefs: true,
    seqNoIndent: true,
    // What is written was bounded when it was read, and a report must not fail on it.
    maxDepth: Infinity,
    maxOutputLength: Infinity
};
/** One document, ending in a newline, that kubectl reads back as the same value. */
function toYaml(value) {
    return (0,js_yaml/* dump */.Bh)(value, OPTIONS);
}

;// CONCATENATED MODULE: ../node_modules/diff/libesm/util/yield.js
let enqueueTaskCalls = 0;
let lastSetTimeoutTime = 0;
// Adds `callback` to the event queue as a macrotask, much like setTimeout(callback, 0) would.
// Unlike setTimeout(callback, 0), this MessageChannel-based approach isn't delayed by timer
// clamping (at least 4ms per nested timer in browsers, 1ms per timer in Node). We want to avoid
// timer clamping because it would make jsdiff's async mode much much slower than sync mode for
// no good reason.
function enqueueTask(callback) {
    // The occasional setTimeout calls are a compromise to mitigate
    // https://bugs.webkit.org/show_bug.cgi?id=327531.
    // Without this workaround, async mode would be effectively sync inside a web worker in Safari.
    // Instead, we very occasionally yield just so that really long-running async diffs will
    // occasionally yield in Safari. We do it on every 10th call, but at most once per 50ms, so the
    // clamping adds at most a few percent to the time a diff takes in all environments.
    if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
        lastSetTimeoutTime = Date.now();
        setTimeout(callback, 0);
        return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
        // An open port would keep a Node process alive
        port1.close();
        callback();
    };
    port2.postMessage(undefined);
}
//# sourceMappingURL=yield.js.map
;// CONCATENATED MODULE: ../node_modules/diff/libesm/diff/base.js

class Diff {
    diff(oldStr, newStr, 
    // Type below is not accurate/complete - see above for full possibilities - but it compiles
    options = {}) {
        let callback;
        if (typeof options === 'function') {
            callback = options;
            options = {};
        }
        else if ('callback' in options) {
            callback = options.callback;
        }
        // Allow subclasses to massage the input prior to running
        const oldString = this.castInput(oldStr, options);
        const newString = this.castInput(newStr, options);
        const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
        const newTokens = this.removeEmpty(this.tokenize(newString, options));
        return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
    }
    diffWithOptionsObj(oldTokens, newTokens, options, callback) {
        var _a;
        const done = (lastComponent) => {
            // The main Myers algorithm loop (henceforth "the main loop", implemented below via repeated
            // calls to execEditLength) produced components for the skeleton of the rump only (the rump
            // being each input minus its cut common prefix, and the skeleton the rump minus its dropped
            // tokens), as a back-to-front linked list. Walk it into an array in output order (detaching
            // the links as we go, so the components end up as plain objects), then reinstate the dropped
            // tokens and the cut prefix with expandDiscarded, before buildValues (which slices the
            // *original* token arrays by component count).
            let components = [];
            for (let component = lastComponent; component;) {
                const previous = component.previousComponent;
                delete component.previousComponent;
                components.push(component);
                component = previous;
            }
            components.reverse();
            if (plan) {
                components = this.expandDiscarded(components, plan, options);
            }
            let value = this.buildValues(components, newTokens, oldTokens);
            value = this.postProcess(value, options);
            if (callback) {
                enqueueTask(function () { callback(value); });
                return undefined;
            }
            else {
                return value;
            }
        };
        let editLength = 1;
        let maxEditLength = oldTokens.length + newTokens.length;
        if (options.maxEditLength != null) {
            maxEditLength = Math.min(maxEditLength, options.maxEditLength);
        }
        const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
        const abortAfterTimestamp = Date.now() + maxExecutionTime;
        // Tokens are compared in normalized form, but the returned change objects are built from the
        // original tokens.
        const oldNormalizedAll = oldTokens.map(token => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map(token => this.normalizeToken(token, options));
        // A token that occurs (post-normalization) on only one side must be an insertion or a
        // deletion: no common subsequence can contain it, since every token of a common
        // subsequence occurs on both sides. Dropping such tokens before diffing therefore leaves
        // every possible match intact while shrinking the N and the D of the O(ND) main loop; the
        // dropped tokens are reinstated afterwards. The maximal common prefix is cut first so that
        // the occurrence scan only has to look at the part that changed - the unoptimised algorithm
        // consumes a common prefix in linear time anyway, so cutting it is not itself a speedup.
        // The common suffix is deliberately left in place - see the comment at the cut in
        // buildDiscardPlan.
        const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
        // So long as we were able to generate a `plan`, the main loop then runs on the skeleton.
        // All lengths from here on are skeleton lengths.
        const oldNormalized = plan
            ? (plan.discard.oldSkNorm)
            : oldNormalizedAll;
        const newNormalized = plan
            ? (plan.discard.newSkNorm)
            : newNormalizedAll;
        const newLen = newNormalized.length, oldLen = oldNormalized.length;
        if (plan) {
            // The dropped tokens (representing guaranteed insertions or deletions) cost one edit each:
            maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
        }
        // If the discard step has ALREADY used our full quota of edits - or if the maxEditLength
        // provided by the caller was negative, for some reason - then abort immediately:
        if (maxEditLength < 0) {
            if (callback) {
                enqueueTask(function () { callback(undefined); });
            }
            return undefined;
        }
        // Seed editLength = 0, i.e. the content starts with the same values
        const initialPath = { oldPos: -1, lastComponent: undefined };
        let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
        if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
            // The main loop's inputs are unchanged; the full inputs differ only by dropped tokens.
            return done(initialPath.lastComponent);
        }
        // bestPath[offset + k] holds the furthest-reaching path on diagonal k = oldPos - newPos.
        // Positions range over -1 <= oldPos < oldLen and -1 <= newPos < newLen, so the edit graph has
        // the oldLen + newLen + 1 diagonals -newLen..oldLen, and the loop below never leaves them: a
        // path that reaches an edge of the graph stops the exploration beyond it (see
        // minDiagonalToConsider and maxDiagonalToConsider). The loop also reads k - 1 and k + 1, hence
        // one spare slot on each side. Diagonals go negative, and JavaScript engines store negative
        // array indices as ordinary named properties rather than as array elements, which would make
        // every lookup in the loop a slow dictionary access; the offset keeps every index within
        // [0, oldLen + newLen + 2].
        const offset = newLen + 1;
        const bestPath = new Array(oldLen + newLen + 3);
        bestPath[offset] = initialPath;
        // Once we hit the right edge of the edit graph on some diagonal k, we can
        // definitely reach the end of the edit graph in no more than k edits, so
        // there's no point in considering any moves to diagonal k+1 any more (from
        // which we're guaranteed to need at least k+1 more edits).
        // Similarly, once we've reached the bottom of the edit graph, there's no
        // point considering moves to lower diagonals.
        // We record this fact by setting minDiagonalToConsider and
        // maxDiagonalToConsider to some finite value once we've hit the edge of
        // the edit graph.
        // This optimization is not faithful to the original algorithm presented in
        // Myers's paper, which instead pointlessly extends D-paths off the end of
        // the edit graph - see page 7 of Myers's paper which notes this point
        // explicitly and illustrates it with a diagram. This has major performance
        // implications for some common scenarios. For instance, to compute a diff
        // where the new text simply appends d characters on the end of the
        // original text of length n, the true Myers algorithm will take O(n+d^2)
        // time while this optimization needs only O(n+d) time.
        let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
        // The seed path may already sit on an edge of the graph (one text empty, or a prefix of the
        // other). Apply the same rule as the loop below; otherwise the first iteration would read one
        // slot before the start of bestPath when the new text is empty.
        if (initialPath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = -1;
        }
        if (newPos + 1 >= newLen) {
            minDiagonalToConsider = 1;
        }
        // Main worker method. checks all permutations of a given edit length for acceptance.
        const execEditLength = () => {
            // k here represents the number of a diagonal in the edit graph
            // (The variable name k is chosen to match the Myers diff paper)
            for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
                let basePath;
                const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
                if (removePath) {
                    // No one else is going to attempt to use this value, clear it
                    // @ts-expect-error - perf optimisation. This type-violating value will never be read.
                    bestPath[offset + k - 1] = undefined;
                }
                const canAdd = addPath && addPath.oldPos - k < newLen;
                const canRemove = removePath && removePath.oldPos + 1 < oldLen;
                if (!canAdd && !canRemove) {
                    // If this path is a terminal then prune
                    // @ts-expect-error - perf optimisation. This type-violating value will never be read.
                    bestPath[offset + k] = undefined;
                    continue;
                }
                // Select the diagonal that we want to branch from. We select the prior
                // path whose position in the old string is the farthest from the origin
                // and does not pass the bounds of the diff graph
                if (!canRemove || (canAdd && removePath.oldPos < addPath.oldPos)) {
                    basePath = this.addToPath(addPath, true, false, 0, options);
                }
                else {
                    basePath = this.addToPath(removePath, false, true, 1, options);
                }
                newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
                if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
                    // If we have hit the end of both strings, then we are done
                    return done(basePath.lastComponent) || true;
                }
                else {
                    bestPath[offset + k] = basePath;
                    if (basePath.oldPos + 1 >= oldLen) {
                        maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
                    }
                    if (newPos + 1 >= newLen) {
                        minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
                    }
                }
            }
            editLength++;
        };
        // Performs the length of edit iteration. Is a bit fugly as this has to support the
        // sync and async mode which is never fun. Loops over execEditLength until a value
        // is produced, or until the edit length exceeds options.maxEditLength (if given),
        // in which case it will return undefined.
        if (callback) {
            (function exec() {
                enqueueTask(function () {
                    if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
                        return callback(undefined);
                    }
                    if (!execEditLength()) {
                        exec();
                    }
                });
            }());
        }
        else {
            while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
                const ret = execEditLength();
                if (ret) {
                    return ret;
                }
            }
        }
    }
    addToPath(path, added, removed, oldPosInc, options) {
        const last = path.lastComponent;
        if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
            return {
                oldPos: path.oldPos + oldPosInc,
                lastComponent: { count: last.count + 1, added: added, removed: removed, previousComponent: last.previousComponent }
            };
        }
        else {
            return {
                oldPos: path.oldPos + oldPosInc,
                lastComponent: { count: 1, added: added, removed: removed, previousComponent: last }
            };
        }
    }
    extractCommon(basePath, newTokens, oldTokens, k, options) {
        const newLen = newTokens.length, oldLen = oldTokens.length;
        let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
        while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
            newPos++;
            oldPos++;
            commonCount++;
            if (options.oneChangePerToken) {
                basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
            }
        }
        if (commonCount && !options.oneChangePerToken) {
            basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
        }
        basePath.oldPos = oldPos;
        return newPos;
    }
    // Receives tokens that have already been through normalizeToken().
    equals(left, right, options) {
        if (options.comparator) {
            return options.comparator(left, right);
        }
        else {
            return left === right;
        }
    }
    // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
    // front, rather than on every call to equals(), which the diff loop makes many times per token.
    // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
    // working.
    normalizeToken(token, options) {
        // Only strings have a case. Tokens can be any value in diffArrays, which has no ignoreCase
        // option but may still be passed one, so leave other tokens alone rather than throwing.
        if (options.ignoreCase && typeof token === 'string') {
            return token.toLowerCase();
        }
        return token;
    }
    /**
     * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
     * (normalized) token values on both sides of the rump and dropping every token whose value
     * does not occur on the other side, unless a custom comparator was passed or equals was
     * overridden. NaN is a special case that is dropped.
     *
     * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
     * relation except when one operand is NaN, in which case it always returns false, and is also
     * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
     * default notion of token equality, NaN tokens are never equal to anything, including other NaN
     * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
     * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
     * an array with NaN in it.)
     *
     * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
     * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
     * collect each side's items in a Set to determine which items are unique to one side (as the
     * set's notion of equality may differ from the comparator's).
     */
    buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
        if (options.comparator) {
            return undefined;
        }
        if (this.equals !== Diff.prototype.equals) {
            return undefined;
        }
        // Cut the maximal common prefix, so that the occurrence scan below only looks at the part
        // that changed after it. The comparison here is the same one the main loop's seed path uses
        // to consume the prefix, so this cuts exactly the unoptimised algorithm's first equal run.
        // Note that the common *suffix* cannot be cut the same way: the unoptimised algorithm's final
        // equal run is whatever its chosen alignment matches last, which is not necessarily the
        // maximal common suffix (e.g. diffChars('aa', 'ba') produces [insert 'b'][equal 'a']
        // [delete 'a'], matching the old leading 'a' against the new trailing 'a' and deleting the
        // old trailing 'a' - cutting the suffix would force [delete 'a'][insert 'b'][equal 'a']
        // instead), so forcing the suffix to the ends would change which minimal edit script gets
        // picked.
        const minLen = Math.min(oldNormalized.length, newNormalized.length);
        let prefixLen = 0;
        while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
            prefixLen++;
        }
        // The values occurring anywhere in each side's rump; a rump token whose value is absent from
        // the other side's set is dropped.
        const oldValues = new Set();
        for (let i = prefixLen; i < oldNormalized.length; i++) {
            oldValues.add(oldNormalized[i]);
        }
        const newValues = new Set();
        for (let i = prefixLen; i < newNormalized.length; i++) {
            newValues.add(newNormalized[i]);
        }
        // Set equality agrees with === except for NaN, which never matches and must be dropped even
        // if it occurs on both sides. Remember where each retained token sat in its input.
        function buildSkeleton(norm, otherValues) {
            const skNorm = [];
            const skToOrig = [];
            for (let i = prefixLen; i < norm.length; i++) {
                if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
                    skNorm.push(norm[i]);
                    skToOrig.push(i);
                }
            }
            return { skNorm, skToOrig };
        }
        const oldS = buildSkeleton(oldNormalized, newValues);
        const newS = buildSkeleton(newNormalized, oldValues);
        return {
            prefixLen,
            discard: {
                oldSkNorm: oldS.skNorm,
                newSkNorm: newS.skNorm,
                oldSkToOrig: oldS.skToOrig,
                newSkToOrig: newS.skToOrig,
                discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
                discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
            }
        };
    }
    /**
     * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
     * into the main loop's output. Both `components` and the return value are in output order.
     */
    expandDiscarded(components, plan, options) {
        const { prefixLen, discard } = plan;
        const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
        const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
        const out = [];
        function emit(count, added, removed) {
            if (options.oneChangePerToken) {
                for (let i = 0; i < count; i++) {
                    out.push({ added, removed, count: 1 });
                }
            }
            else if (count) {
                out.push({ added, removed, count });
            }
        }
        emit(prefixLen, false, false);
        // Next skeleton index unconsumed on each side.
        let skOld = 0, skNew = 0;
        // Each "gap" between matches (i.e. conserved/equal/unchanged tokens) begins just after the
        // previous match on each side.
        let oldGapStart = prefixLen, newGapStart = prefixLen;
        for (const component of components) {
            if (component.added) {
                skNew += component.count;
            }
            else if (component.removed) {
                skOld += component.count;
            }
            else {
                let equalCount = 0;
                for (let i = 0; i < component.count; i++) {
                    const oldGapEnd = discard.oldSkToOrig[skOld++];
                    const newGapEnd = discard.newSkToOrig[skNew++];
                    if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
                        // Everything since the previous match is an edit, whether it came from the skeleton
                        // or was discarded. Emit removals first, as in the unoptimised diff.
                        emit(equalCount, false, false);
                        equalCount = 0;
                        emit(oldGapEnd - oldGapStart, false, true);
                        emit(newGapEnd - newGapStart, true, false);
                    }
                    equalCount++;
                    oldGapStart = oldGapEnd + 1;
                    newGapStart = newGapEnd + 1;
                }
                emit(equalCount, false, false);
            }
        }
        emit(endOld - oldGapStart, false, true);
        emit(endNew - newGapStart, true, false);
        return out;
    }
    removeEmpty(array) {
        const ret = [];
        for (let i = 0; i < array.length; i++) {
            if (array[i]) {
                ret.push(array[i]);
            }
        }
        return ret;
    }
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    castInput(value, options) {
        return value;
    }
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    tokenize(value, options) {
        return Array.from(value);
    }
    join(chars) {
        // Assumes ValueT is string, which is the case for most subclasses.
        // When it's false, e.g. in diffArrays, this method needs to be overridden (e.g. with a no-op)
        // Yes, the casts are verbose and ugly, because this pattern - of having the base class SORT OF
        // assume tokens and values are strings, but not completely - is weird and janky.
        return chars.join('');
    }
    postProcess(changeObjects, 
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    options) {
        return changeObjects;
    }
    get useLongestToken() {
        return false;
    }
    buildValues(components, newTokens, oldTokens) {
        // The components arrive in output order, covering the full inputs (the dropped tokens and the
        // cut prefix have already been reinstated), so walking them in order walks both token arrays.
        const componentLen = components.length;
        let componentPos = 0, newPos = 0, oldPos = 0;
        for (; componentPos < componentLen; componentPos++) {
            const component = components[componentPos];
            if (!component.removed) {
                if (!component.added && this.useLongestToken) {
                    let value = newTokens.slice(newPos, newPos + component.count);
                    value = value.map(function (value, i) {
                        const oldValue = oldTokens[oldPos + i];
                        return oldValue.length > value.length ? oldValue : value;
                    });
                    component.value = this.join(value);
                }
                else {
                    component.value = this.join(newTokens.slice(newPos, newPos + component.count));
                }
                newPos += component.count;
                // Common case
                if (!component.added) {
                    oldPos += component.count;
                }
            }
            else {
                component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
                oldPos += component.count;
            }
        }
        return components;
    }
}
//# sourceMappingURL=base.js.map
;// CONCATENATED MODULE: ../node_modules/diff/libesm/diff/line.js


class LineDiff extends Diff {
    constructor() {
        super(...arguments);
        this.tokenize = tokenize;
    }
    normalizeToken(token, options) {
        // Casing is normalized in super
        token = super.normalizeToken(token, options);
        // If we're ignoring whitespace, we need to normalise lines by stripping
        // whitespace before checking equality. (This has an annoying interaction
        // with newlineIsToken that requires special handling: if newlines get their
        // own token, then we DON'T want to trim the *newline* tokens down to empty
        // strings, since this would cause us to treat whitespace-only line content
        // as equal to a separator between lines, which would be weird and
        // inconsistent with the documented behavior of the options.)
        if (options.ignoreWhitespace) {
            if (!options.newlineIsToken || !token.includes('\n')) {
                token = token.trim();
            }
        }
        else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
            if (token.endsWith('\n')) {
                token = token.slice(0, -1);
            }
        }
        return token;
    }
}
const lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
    return lineDiff.diff(oldStr, newStr, options);
}
function diffTrimmedLines(oldStr, newStr, options) {
    options = generateOptions(options, { ignoreWhitespace: true });
    return lineDiff.diff(oldStr, newStr, options);
}
// Exported standalone so it can be used from jsonDiff too.
function tokenize(value, options) {
    if (options.stripTrailingCr) {
        // remove one \r before \n to match GNU diff's --strip-trailing-cr behavior
        value = value.replace(/\r\n/g, '\n');
    }
    if (options.newlineIsToken) {
        const tokens = value.split(/(\n|\r\n)/);
        // Ignore the final empty token that occurs if the string ends with a new line
        if (!tokens[tokens.length - 1]) {
            tokens.pop();
        }
        return tokens;
    }
    return value.match(/.*?\n|.+$/gs) || [];
}
//# sourceMappingURL=line.js.map
;// CONCATENATED MODULE: ../node_modules/diff/libesm/patch/create.js

/**
 * Returns true if the filename contains characters that require C-style
 * quoting (as used by Git and GNU diffutils in diff output), or if it
 * contains leading or trailing spaces (in which case GNU `diff -u`, though
 * not Git, will also quote the filename).
 */
function needsQuoting(s) {
    if (s.startsWith(' ') || s.endsWith(' ')) {
        return true;
    }
    for (let i = 0; i < s.length; i++) {
        if (s[i] < '\x20' || s[i] > '\x7e' || s[i] === '"' || s[i] === '\\') {
            return true;
        }
    }
    return false;
}
/**
 * C-style quotes a filename, encoding special characters as escape sequences
 * and non-ASCII bytes as octal escapes. This is the inverse of
 * `parseQuotedFileName` in parse.ts.
 *
 * Non-ASCII bytes are encoded as UTF-8 before being emitted as octal escapes.
 * This matches the behaviour of both Git and GNU diffutils, which always emit
 * UTF-8 octal escapes regardless of the underlying filesystem encoding (e.g.
 * Git for Windows converts from NTFS's UTF-16 to UTF-8 internally).
 *
 * If the filename doesn't need quoting, returns it as-is.
 */
function quoteFileNameIfNeeded(s) {
    if (!needsQuoting(s)) {
        return s;
    }
    let result = '"';
    const bytes = new TextEncoder().encode(s);
    let i = 0;
    while (i < bytes.length) {
        const b = bytes[i];
        // See https://en.wikipedia.org/wiki/Escape_sequences_in_C#Escape_sequences
        if (b === 0x07) {
            result += '\\a';
        }
        else if (b === 0x08) {
            result += '\\b';
        }
        else if (b === 0x09) {
            result += '\\t';
        }
        else if (b === 0x0a) {
            result += '\\n';
        }
        else if (b === 0x0b) {
            result += '\\v';
        }
        else if (b === 0x0c) {
            result += '\\f';
        }
        else if (b === 0x0d) {
            result += '\\r';
        }
        else if (b === 0x22) {
            result += '\\"';
        }
        else if (b === 0x5c) {
            result += '\\\\';
        }
        else if (b >= 0x20 && b <= 0x7e) {
            // Just a printable ASCII character that is neither a double quote nor a
            // backslash; no need to escape it.
            result += String.fromCharCode(b);
        }
        else {
            // Either part of a non-ASCII character or a control character without a
            // special escape sequence; needs escaping as a 3-digit octal escape
            result += '\\' + b.toString(8).padStart(3, '0');
        }
        i++;
    }
    result += '"';
    return result;
}
const INCLUDE_HEADERS = {
    includeIndex: true,
    includeUnderline: true,
    includeFileHeaders: true
};
const FILE_HEADERS_ONLY = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: true
};
const OMIT_HEADERS = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: false
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    let optionsObj;
    if (!options) {
        optionsObj = {};
    }
    else if (typeof options === 'function') {
        optionsObj = { callback: options };
    }
    else {
        optionsObj = options;
    }
    const { context = 4 } = optionsObj;
    // @ts-expect-error (runtime check for something that is correctly a static type error)
    if (optionsObj.newlineIsToken) {
        throw new Error('newlineIsToken may not be used with patch-generation functions, only with diffing functions');
    }
    if (!optionsObj.callback) {
        return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
    }
    else {
        const { callback } = optionsObj;
        diffLines(oldStr, newStr, {
            ...optionsObj,
            callback: (diff) => {
                const patch = diffLinesResultToPatch(diff);
                // TypeScript is unhappy without the cast because it does not understand that `patch` may
                // be undefined here only if `callback` is StructuredPatchCallbackAbortable:
                callback(patch);
            }
        });
    }
    function diffLinesResultToPatch(diff) {
        // STEP 1: Build up the patch with no "\ No newline at end of file" lines and with the arrays
        //         of lines containing trailing newline characters. We'll tidy up later...
        if (!diff) {
            return;
        }
        diff.push({ value: '', lines: [] }); // Append an empty value to make cleanup easier
        function contextLines(lines) {
            return lines.map(function (entry) { return ' ' + entry; });
        }
        const hunks = [];
        let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
        for (let i = 0; i < diff.length; i++) {
            const current = diff[i], lines = current.lines || splitLines(current.value);
            current.lines = lines;
            if (current.added || current.removed) {
                // If we have previous context, start with that
                if (!oldRangeStart) {
                    const prev = diff[i - 1];
                    oldRangeStart = oldLine;
                    newRangeStart = newLine;
                    if (prev) {
                        curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
                        oldRangeStart -= curRange.length;
                        newRangeStart -= curRange.length;
                    }
                }
                // Output our changes
                for (const line of lines) {
                    curRange.push((current.added ? '+' : '-') + line);
                }
                // Track the updated file position
                if (current.added) {
                    newLine += lines.length;
                }
                else {
                    oldLine += lines.length;
                }
            }
            else {
                // Identical context lines. Track line changes
                if (oldRangeStart) {
                    // Close out any changes that have been output (or join overlapping)
                    if (lines.length <= context * 2 && i < diff.length - 2) {
                        // Overlapping
                        for (const line of contextLines(lines)) {
                            curRange.push(line);
                        }
                    }
                    else {
                        // end the range and output
                        const contextSize = Math.min(lines.length, context);
                        for (const line of contextLines(lines.slice(0, contextSize))) {
                            curRange.push(line);
                        }
                        const hunk = {
                            oldStart: oldRangeStart,
                            oldLines: (oldLine - oldRangeStart + contextSize),
                            newStart: newRangeStart,
                            newLines: (newLine - newRangeStart + contextSize),
                            lines: curRange
                        };
                        hunks.push(hunk);
                        oldRangeStart = 0;
                        newRangeStart = 0;
                        curRange = [];
                    }
                }
                oldLine += lines.length;
                newLine += lines.length;
            }
        }
        // Step 2: eliminate the trailing `\n` from each line of each hunk, and, where needed, add
        //         "\ No newline at end of file".
        for (const hunk of hunks) {
            for (let i = 0; i < hunk.lines.length; i++) {
                if (hunk.lines[i].endsWith('\n')) {
                    hunk.lines[i] = hunk.lines[i].slice(0, -1);
                }
                else {
                    hunk.lines.splice(i + 1, 0, '\\ No newline at end of file');
                    i++; // Skip the line we just added, then continue iterating
                }
            }
        }
        return {
            oldFileName: oldFileName, newFileName: newFileName,
            oldHeader: oldHeader, newHeader: newHeader,
            hunks: hunks
        };
    }
}
/**
 * creates a unified diff patch.
 *
 * @param patch either a single structured patch object (as returned by `structuredPatch`) or an
 *   array of them (as returned by `parsePatch`).
 * @param headerOptions behaves the same as the `headerOptions` option of `createTwoFilesPatch`.
 *   Ignored for patches where `isGit` is `true`.
 *
 * When a patch has `isGit: true`, `formatPatch` output is changed to more closely match Git's
 * output: it emits a `diff --git` header, emits Git extended headers as appropriate based on
 * properties like `isRename`, `isCreate`, `newMode`, etc, and will omit `---`/`+++` file
 * headers for patches with no hunks (e.g. renames without content changes).
 */
function formatPatch(patch, headerOptions) {
    var _a, _b, _c, _d, _e, _f;
    if (!headerOptions) {
        headerOptions = INCLUDE_HEADERS;
    }
    if (Array.isArray(patch)) {
        if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every(p => p.isGit)) {
            throw new Error('Cannot omit file headers on a multi-file patch. '
                + '(The result would be unparseable; how would a tool trying to apply '
                + 'the patch know which changes are to which file?)');
        }
        return patch.map(p => formatPatch(p, headerOptions)).join('\n');
    }
    const ret = [];
    // Git patches have a fixed header format (diff --git, extended headers,
    // and ---/+++ when hunks are present), so headerOptions is ignored.
    if (patch.isGit) {
        headerOptions = INCLUDE_HEADERS;
        // Emit Git-style diff --git header and extended headers.
        // Git never puts /dev/null in the "diff --git" line; for file
        // creations/deletions it uses the real filename on both sides.
        if (!patch.oldFileName) {
            throw new Error('oldFileName must be specified for Git patches');
        }
        if (!patch.newFileName) {
            throw new Error('newFileName must be specified for Git patches');
        }
        let gitOldName = patch.oldFileName;
        let gitNewName = patch.newFileName;
        if (patch.isCreate && gitOldName === '/dev/null') {
            gitOldName = gitNewName.replace(/^b\//, 'a/');
        }
        else if (patch.isDelete && gitNewName === '/dev/null') {
            gitNewName = gitOldName.replace(/^a\//, 'b/');
        }
        ret.push('diff --git ' + quoteFileNameIfNeeded(gitOldName) + ' ' + quoteFileNameIfNeeded(gitNewName));
        if (patch.isDelete) {
            ret.push('deleted file mode ' + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : '100644'));
        }
        if (patch.isCreate) {
            ret.push('new file mode ' + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : '100644'));
        }
        if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
            ret.push('old mode ' + patch.oldMode);
            ret.push('new mode ' + patch.newMode);
        }
        if (patch.isRename) {
            ret.push('rename from ' + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : '').replace(/^a\//, '')));
            ret.push('rename to ' + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : '').replace(/^b\//, '')));
        }
        if (patch.isCopy) {
            ret.push('copy from ' + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : '').replace(/^a\//, '')));
            ret.push('copy to ' + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : '').replace(/^b\//, '')));
        }
        if (patch.isBinary) {
            const oldName = patch.isCreate ? '/dev/null' : patch.oldFileName;
            const newName = patch.isDelete ? '/dev/null' : patch.newFileName;
            ret.push('Binary files ' + quoteFileNameIfNeeded(oldName) + ' and ' + quoteFileNameIfNeeded(newName) + ' differ');
        }
    }
    else {
        if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== undefined) {
            ret.push('Index: ' + quoteFileNameIfNeeded(patch.oldFileName));
        }
        if (headerOptions.includeUnderline) {
            ret.push('===================================================================');
        }
    }
    // Emit --- / +++ file headers. For Git patches with no hunks (e.g.
    // pure renames, mode-only changes), Git omits these, so we do too.
    const hasHunks = patch.hunks.length > 0;
    if (headerOptions.includeFileHeaders && patch.oldFileName !== undefined && patch.newFileName !== undefined
        && (!patch.isGit || hasHunks)) {
        ret.push('--- ' + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? '\t' + patch.oldHeader : ''));
        ret.push('+++ ' + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? '\t' + patch.newHeader : ''));
    }
    for (let i = 0; i < patch.hunks.length; i++) {
        const hunk = patch.hunks[i];
        // Unified Diff Format quirk: If the chunk size is 0,
        // the first number is one lower than one would expect.
        // https://www.artima.com/weblogs/viewpost.jsp?thread=164293
        const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
        const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
        ret.push('@@ -' + oldStart + ',' + hunk.oldLines
            + ' +' + newStart + ',' + hunk.newLines
            + ' @@');
        for (const line of hunk.lines) {
            ret.push(line);
        }
    }
    return ret.join('\n') + '\n';
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    if (typeof options === 'function') {
        options = { callback: options };
    }
    if (!(options === null || options === void 0 ? void 0 : options.callback)) {
        const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
        if (!patchObj) {
            return;
        }
        return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
    }
    else {
        const { callback } = options;
        structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
            ...options,
            callback: patchObj => {
                if (!patchObj) {
                    callback(undefined);
                }
                else {
                    callback(formatPatch(patchObj, options.headerOptions));
                }
            }
        });
    }
}
function createPatch(fileName, oldStr, newStr, oldHeader, newHeader, options) {
    return createTwoFilesPatch(fileName, fileName, oldStr, newStr, oldHeader, newHeader, options);
}
/**
 * Split `text` into an array of lines, including the trailing newline character (where present)
 */
function splitLines(text) {
    const hasTrailingNl = text.endsWith('\n');
    const result = text.split('\n').map(line => line + '\n');
    if (hasTrailingNl) {
        result.pop();
    }
    else {
        result.push(result.pop().slice(0, -1));
    }
    return result;
}
//# sourceMappingURL=create.js.map
;// CONCATENATED MODULE: ./report/diff.js

/** The search takes time by the square of the lines that differ. Past these bounds an object is shown as rewritten. */
const MOST_EDITS = 2000;
const LEAST_MILLISECONDS = 20;
function range(start, lines) {
    return `${lines ? start : start - 1},${lines}`;
}
function rewritten(before, after) {
    const [removed = [], added = []] = [before, after].map(text => text.split('\n').slice(0, -1));
    const signed = (sign, lines) => (lines.length ? `${sign}${lines.join(`\n${sign}`)}\n` : '');
    return `@@ -${range(1, removed.length)} +${range(1, added.length)} @@\n${signed('-', removed)}${signed('+', added)}`;
}
function hunks(before, after, deadline) {
    const timeout = Math.max(LEAST_MILLISECONDS, deadline - Date.now());
    const patch = structuredPatch('', '', before, after, '', '', { context: 3, maxEditLength: MOST_EDITS, timeout });
    return patch?.hunks
        .map(({ oldStart, oldLines, newStart, newLines, lines }) => {
        return `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@\n${lines.join('\n')}\n`;
    })
        .join('');
}
/** Both texts end in a line break, or are empty for an object that does not exist. */
function unifiedDiff(name, before, after, deadline) {
    if (before === after)
        return '';
    const header = `--- ${before ? `live/${name}` : '/dev/null'}\n+++ ${after ? `new/${name}` : '/dev/null'}\n`;
    return header + ((before && after && hunks(before, after, deadline)) || rewritten(before, after));
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __nccwpck_require__(7975);
// EXTERNAL MODULE: ./report/paths.js
var paths = __nccwpck_require__(552);
// EXTERNAL MODULE: ./report/secret-fields.js
var secret_fields = __nccwpck_require__(166);
;// CONCATENATED MODULE: ./report/redact.js
// Hides secrets field by field, before YAML or JSON can quote, fold or escape them.




const FORMER = `${secret_fields/* MASK */.v5} (before)`;
const FIELD_NAME = /^[a-z][A-Za-z]{0,39}$/;
/** A password such as `secret` must not turn `secretKeyRef` into something else. */
function hideKey(key, secrets) {
    const shown = secrets.hide(key);
    return shown === key || (shown !== secret_fields/* MASK */.v5 && FIELD_NAME.test(key)) ? key : shown;
}
function hideValue(value, secrets) {
    if (typeof value === 'string')
        return secrets.hide(value);
    if (typeof value === 'number' || typeof value === 'bigint')
        return secrets.hide(String(value)) === String(value) ? value : secret_fields/* MASK */.v5;
    if (Array.isArray(value))
        return value.map(item => hideValue(item, secrets));
    if (!(0,tree/* isMapping */.pi)(value))
        return value;
    const keys = Object.keys(value).sort();
    return Object.fromEntries(keys.map(key => [hideKey(key, secrets), hideValue(value[key], secrets)]));
}
/** A copy that is safe to show, with its keys in one order wherever the object came from. */
function hideObject(object, secrets) {
    const { apiVersion, kind, metadata, ...content } = object;
    const { name, namespace, ...rest } = metadata;
    const shown = {
        apiVersion,
        kind,
        metadata: { name, ...(namespace ? { namespace } : {}), ...hideValue(rest, secrets) }
    };
    for (const field of Object.keys(content).sort())
        shown[field] = hideValue(content[field], secrets);
    return (0,secret_fields/* isSecret */.$f)(object) ? (0,secret_fields/* withoutValues */.lO)(object, shown) : shown;
}
function child({ real, shown }, key) {
    const step = (value) => (Array.isArray(value) ? value[Number(key)] : (0,tree.at)(value, String(key)));
    return { real: step(real), shown: step(shown) };
}
function formerText(before, after) {
    const kept = new Set(after.split('\n'));
    const lines = before.split('\n').map(line => (kept.has(line) ? line : FORMER));
    return before === after ? before.replaceAll(secret_fields/* MASK */.v5, FORMER) : lines.join('\n');
}
function former(before, after) {
    if (Array.isArray(before.real) && Array.isArray(before.shown) && Array.isArray(after.real)) {
        const partners = (0,paths/* pairItems */.H)(before.real, after.real);
        return partners.map((partner, index) => former(child(before, index), child(after, partner ?? index)));
    }
    if ((0,tree/* isMapping */.pi)(before.shown))
        return Object.fromEntries(Object.entries(before.shown).map(([key, shown]) => [
            key,
            former({ real: (0,tree.at)(before.real, key), shown }, child(after, key))
        ]));
    const holdsSecret = typeof after.shown === 'string' && (after.shown !== after.real || after.shown === secret_fields/* MASK */.v5);
    if (!holdsSecret || (0,external_node_util_.isDeepStrictEqual)(before.real, after.real))
        return before.shown;
    return formerText(String(before.shown), String(after.shown));
}
/**
 * The old object as a diff may show it. Where a field holds a secret now, its old value was most likely a secret too,
 * and one that this run was never told of. The mask for it differs from the new one, so that the change still shows.
 */
function hideFormer(before, after) {
    return former(before, after);
}

;// CONCATENATED MODULE: ./report/report.js
// An outcome with its secrets hidden. Everything that people see is made from this, and nothing from the outcome itself.








/** For the diffs of all objects together. */
const DIFF_MILLISECONDS = 2000;
/** A file's path is a name, and an annotation needs it whole. A URL can carry a token. */
function hideSource(source, secrets) {
    return source && (0,url/* isUrl */.gU)(source.file) ? { ...source, file: secrets.display(source.file) } : source;
}
function hideEvidence({ events, logs }, secrets) {
    return {
        events: events.map(event => secrets.display(event)),
        logs: logs.map(log => ({ ...log, text: secrets.display(log.text) }))
    };
}
function nameOnly({ apiVersion, kind, metadata: { name, namespace } }) {
    return { apiVersion, kind, metadata: { name, namespace } };
}
function distinct(names) {
    return [...new Set(names)].filter(Boolean);
}
function buildReport(outcome, inputs, secrets) {
    const { results, manifests } = outcome;
    const objects = [...manifests, ...results.flatMap(({ change, live }) => [change?.before, change?.after, live])];
    for (const object of new Set(objects))
        if (object)
            secrets.learn(object);
    // A creation's object is usually a manifest too, and dumping is the largest cost of a report.
    const hide = (0,memo/* memoize */.B)((object) => hideObject(object, secrets));
    const dump = (0,memo/* memoize */.B)(toYaml);
    const contexts = distinct(results.map(result => result.context));
    // A teardown by name is not told which `secrets` went into the objects, so it cannot show their content.
    const blind = inputs !== undefined && !(0,parse/* hasManifests */.T)(inputs);
    const deadline = Date.now() + DIFF_MILLISECONDS;
    const changeOf = ({ change, context, namespace, kind, name }) => {
        if (!change)
            return { diff: '' };
        const [old, next] = [change.before && blind ? nameOnly(change.before) : change.before, change.after].map(real => real && { real, shown: hide(real) });
        const [before, after] = [old && next ? hideFormer(old, next) : old?.shown, next?.shown];
        const path = (0,report_text/* oneLine */.TN)([contexts.length > 1 && context, namespace, kind, name].filter(Boolean).join('/'));
        return {
            change: { before, after },
            diff: unifiedDiff(path, before ? dump(before) : '', after ? dump(after) : '', deadline)
        };
    };
    return {
        command: inputs?.command,
        dryRun: inputs?.['dry-run'] ?? 'false',
        release: inputs?.release?.name,
        succeeded: (0,result/* succeeded */.g)(outcome),
        entries: results.map(result => ({
            ...result,
            ...changeOf(result),
            message: secrets.display(result.message),
            source: hideSource(result.source, secrets),
            live: result.live && hide(result.live),
            evidence: result.evidence && hideEvidence(result.evidence, secrets)
        })),
        problems: outcome.problems.map(({ message, source }) => ({
            message: secrets.display(message),
            source: hideSource(source, secrets)
        })),
        urls: outcome.urls.map(url => secrets.display(url)),
        contexts,
        namespaces: distinct(results.map(result => result.namespace)),
        manifests: () => manifests.map(manifest => `---\n${dump(hide(manifest))}`).join('')
    };
}
/** `Deployment/web`, with its namespace and context where the run has several. */
function labelOf({ kind, name, namespace, context }, { namespaces, contexts }) {
    const where = namespace && namespaces.length > 1 ? ` in ${namespace}` : '';
    return (0,report_text/* oneLine */.TN)(`${kind}/${name}${where}${contexts.length > 1 ? ` on ${context}` : ''}`);
}

// EXTERNAL MODULE: ./report/verdict.js
var verdict = __nccwpck_require__(6013);
;// CONCATENATED MODULE: ./report/lines.js
// The report as plain text, for a job's log and for a terminal.







const WIDEST_LABEL = 60;
const DIFF_TONES = { '+': 'green', '-': 'red', '@': 'cyan' };
const plain = (_tone, text) => text;
function place(source) {
    return source ? ` (${(0,report_text/* oneLine */.TN)((0,problem/* formatSource */.j2)(source))})` : '';
}
function problemText({ message, source }) {
    return `${source ? `${(0,report_text/* oneLine */.TN)((0,problem/* formatSource */.j2)(source))}: ` : ''}${(0,report_text/* cut */.Jj)(message, records/* MESSAGE_BYTES */._g)}`;
}
function failureTitle(entry, report) {
    return `${labelOf(entry, report)}${place(entry.source)}: ${(0,verdict/* stateOf */.L4)(entry)}`;
}
function logLines(logs, paint) {
    return logs.flatMap(({ pod, container, text }) => [
        paint('dim', (0,report_text/* oneLine */.TN)(`  Log of container ${container} in pod ${pod}:`)),
        (0,report_text/* indent */.pZ)(text, '    | ')
    ]);
}
function objectLines(report, paint) {
    const labels = report.entries.map(entry => labelOf(entry, report));
    const width = labels.reduce((widest, label) => Math.max(widest, Math.min(label.length, WIDEST_LABEL)), 0);
    return report.entries.flatMap((entry, index) => {
        const label = labels[index]?.padEnd(width);
        if ((0,result/* isFailure */.N)(entry))
            return `${label}  ${paint('red', (0,verdict/* stateOf */.L4)(entry))}`;
        const tone = (0,records/* rankOf */.IQ)(entry) > 1 ? 'dim' : entry.action === 'kept' || entry.action === 'rolled-back' ? 'yellow' : 'green';
        const line = `${label}  ${paint(tone, (0,verdict/* stateOf */.L4)(entry))}${entry.message && `: ${(0,report_text/* oneLine */.TN)((0,report_text/* cut */.Jj)(entry.message, records/* MESSAGE_BYTES */._g))}`}`;
        return entry.evidence ? [line, ...logLines(logsOf([entry]), paint)] : line;
    });
}
function failureLines({ entries, message, events, logs }, report, paint) {
    return [
        ...entries.map(entry => paint('red', failureTitle(entry, report))),
        ...(message ? [(0,report_text/* indent */.pZ)(message, '  ')] : []),
        ...(events.length ? [paint('dim', '  Warning events:'), (0,report_text/* indent */.pZ)(events.join('\n'), '    ')] : []),
        ...logLines(logs, paint)
    ];
}
function lines_diffLines({ entries }, paint) {
    const lines = entries.flatMap(({ diff }) => (diff ? (0,report_text/* printable */.g$)(diff).slice(0, -1).split('\n') : []));
    return lines.map(line => {
        const tone = DIFF_TONES[line.charAt(0)];
        return tone ? paint(tone, line) : line;
    });
}
/** The verdict comes last, where a reader's eye lands. */
function reportText(report, options = {}) {
    const { paint = plain, objects = true, diff = false, problems = report.problems } = options;
    const counts = report.entries.length ? ` ${(0,verdict/* summaryLine */.dC)(report)}.` : '';
    const paragraphs = [
        diff ? lines_diffLines(report, paint) : [],
        objects ? objectLines(report, paint) : [],
        ...failuresOf(report).map(failure => failureLines(failure, report, paint)),
        problems.map(problem => `${paint('red', 'Error:')} ${problemText(problem)}`),
        report.urls.map(url => `Address: ${(0,report_text/* oneLine */.TN)(url)}`),
        [paint(report.succeeded ? 'bold' : 'red', `${(0,verdict/* verdict */.WJ)(report)}.${counts}`)]
    ];
    return (0,report_text/* withoutCommands */.Df)(paragraphs.flatMap(lines => (lines.length ? lines.join('\n') : [])).join('\n\n'));
}

// EXTERNAL MODULE: ./report/markdown.js
var report_markdown = __nccwpck_require__(9487);
// EXTERNAL MODULE: ./report/sections.js
var sections = __nccwpck_require__(7386);
;// CONCATENATED MODULE: ./report/summary.js
// The job summary. GitHub drops one of more than 1 MiB, so each part has a share of that.









const BYTES = { problems: 50_000, failures: 350_000, culprits: 3000, changes: 200_000, diff: 250_000, untouched: 150_000 };
/** A failure's message is already shown with its evidence. */
const NOTE = ['Note', entry => ((0,result/* isFailure */.N)(entry) ? '' : (0,report_markdown/* code */.aY)(entry.message))];
/** A code block does not wrap by itself, and the remedy is at a message's end. */
function prose(text) {
    return (0,report_markdown/* codeBlock */.DV)((0,report_text/* wrap */.LV)(text, 110));
}
function section(title, content) {
    return content && (0,report_markdown/* blocks */.Bv)(`### ${title}`, content);
}
function failureSection({ entries, message, events, logs }, report) {
    const culprit = (entry) => [`**${(0,report_markdown/* code */.aY)(labelOf(entry, report))}**`, (0,verdict/* stateOf */.L4)(entry), (0,report_markdown/* code */.aY)((0,problem/* formatSource */.j2)(entry.source))]
        .filter(Boolean)
        .join(' · ');
    return (0,report_markdown/* blocks */.Bv)((0,report_markdown/* bounded */.Mm)(entries, BYTES.culprits, culprit, '<br>\n'), message && prose(message), events.length > 0 && (0,report_markdown/* blocks */.Bv)('Warning events:', prose(events.join('\n'))), ...logs.map(({ pod, container, text }) => (0,report_markdown/* blocks */.Bv)(`Log of container ${(0,report_markdown/* code */.aY)(container)} in pod ${(0,report_markdown/* code */.aY)(pod)}:`, (0,report_markdown/* codeBlock */.DV)(text))));
}
function jobSummary(report) {
    const failures = (0,report_markdown/* blocks */.Bv)((0,report_markdown/* bounded */.Mm)(report.problems, BYTES.problems, problem => prose(problemText(problem)), '\n\n'), (0,report_markdown/* bounded */.Mm)(failuresOf(report), BYTES.failures, failure => failureSection(failure, report), '\n\n---\n\n'));
    const changes = (0,sections/* notable */.gE)(report).filter(entry => entry.damaged || !['failed', 'unchanged'].includes(entry.action));
    const markdown = (0,report_markdown/* blocks */.Bv)((0,sections/* heading */.R_)(report, '##'), section('What failed', failures), section('Addresses', (0,sections/* addresses */.Nt)(report)), section(report.dryRun === 'false' ? 'Changes' : 'Planned changes', (0,sections/* objectTable */.i7)(changes, report, [NOTE], BYTES.changes)), (0,sections/* diffSection */.Zs)(report, BYTES.diff), (0,sections/* untouched */.sF)(report, [NOTE], BYTES.untouched));
    return `${markdown}\n`;
}

;// CONCATENATED MODULE: ./github/annotations.js





/** GitHub keeps ten errors of a step, and 4,096 characters of each. */
const MOST_ANNOTATIONS = 10;
const ANNOTATION_BYTES = 4096;
function inWorkspace({ file }) {
    return file !== 'inline' && !(0,url/* isUrl */.gU)(file) && !external_node_path_.isAbsolute(file) && !/^\.\.[/\\]/.test(file);
}
function annotation({ message, source }) {
    const text = (0,report_text/* cut */.Jj)((0,report_text/* withoutCommands */.Df)(message), ANNOTATION_BYTES);
    return source && inWorkspace(source) ? { text, file: source.file, startLine: source.line } : { text };
}
/** Problems first, then failed objects. The text names the place too, because the log shows nothing else. */
function annotationsOf(report) {
    const all = [
        ...report.problems.map(problem => ({ ...problem, message: problemText(problem) })),
        ...failedEntries(report).map(entry => ({
            source: entry.source,
            message: `${failureTitle(entry, report)}\n${entry.message}`.trimEnd()
        }))
    ];
    const room = all.length > MOST_ANNOTATIONS ? MOST_ANNOTATIONS - 1 : all.length;
    const rest = room < all.length ? [{ text: `There are ${all.length - room} more errors; the log lists them.` }] : [];
    return { shown: [...all.slice(0, room).map(annotation), ...rest], otherProblems: report.problems.slice(room) };
}

;// CONCATENATED MODULE: ./github/comment.js


const ALLOWED_MS = 30_000;
/** What is left of the runner's 7.5 s after a cancel, at the least. */
const AFTER_CANCEL_MS = 2000;
/** Does nothing unless a comment is asked for, and never throws: a deploy does not fail for want of a comment. */
async function keepComment(outcome, run, report) {
    const { inputs, secrets, log, cancelled } = run;
    if (!inputs || inputs.comment === 'false')
        return;
    try {
        const token = inputs['github-token'] ?? process.env.GITHUB_TOKEN;
        if (!token)
            throw new Error('there is no token. Set the input github-token.');
        secrets.add(token);
        const signal = AbortSignal.timeout(cancelled ? AFTER_CANCEL_MS : ALLOWED_MS);
        const { writeComment } = await Promise.all(/* import() */[__nccwpck_require__.e(734), __nccwpck_require__.e(806)]).then(__nccwpck_require__.bind(__nccwpck_require__, 8806));
        await writeComment(report ?? buildReport(outcome, inputs, secrets), inputs, { token, signal });
    }
    catch (error) {
        log.warning(`The pull-request comment was not written: ${(0,problem/* messageOf */.bD)(error)}`);
    }
}

;// CONCATENATED MODULE: ./github/outputs.js


const OUTPUTS = {
    results: {
        description: 'A JSON array with one record per object and cluster, in manifest order, then what was pruned or kept. Past 100 KB it drops records, unchanged ones first and failed ones last.',
        value: ({ report }) => (0,records/* boundedRecords */.S4)(report)
    },
    'results-file': {
        description: 'The path of a JSON file with every record in full: also its `diff` and, for `status`, the `live` object. It outlives the step.',
        value: ({ files }) => files?.results
    },
    'manifests-file': {
        description: 'The path of the manifests as they were sent, with secrets hidden, for an artifact or a policy check. It outlives the step.',
        value: ({ files }) => files?.manifests
    },
    summary: {
        description: 'One line, such as `2 created, 1 configured, 32 unchanged`.',
        value: ({ report }) => (0,verdict/* summaryLine */.dC)(report)
    },
    changed: {
        description: '`true` when anything was changed, or in a dry run would be; else `false`.',
        value: ({ report }) => String((0,verdict/* changed */.tD)(report))
    },
    diff: {
        description: 'A unified diff of live against new, without server bookkeeping. A Secret shows which keys change and no value. It is cut at 100 KB.',
        value: ({ report }) => (0,records/* boundedDiff */.ZW)(report)
    },
    url: {
        description: 'The first address of an Ingress, an HTTPRoute or a LoadBalancer Service.',
        value: ({ report }) => report.urls[0]
    },
    urls: { description: 'A JSON array of all those addresses.', value: ({ report }) => (0,records/* boundedUrls */.wN)(report) },
    'kubectl-path': { description: 'The path of the kubectl that was used.', value: ({ kubectl }) => kubectl?.path },
    'kubectl-version': { description: 'The version of that kubectl, as `v1.34.3`.', value: ({ kubectl }) => kubectl?.version }
};

;// CONCATENATED MODULE: ./github/publish.js












function writeFiles(report) {
    const folder = (0,external_node_fs_.mkdtempSync)(external_node_path_.join(process.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), 'kube-apply-report-'));
    const files = { results: external_node_path_.join(folder, 'results.json'), manifests: external_node_path_.join(folder, 'manifests.yaml') };
    (0,external_node_fs_.writeFileSync)(files.results, (0,records/* fullRecords */.Mw)(report), { mode: 0o600 });
    (0,external_node_fs_.writeFileSync)(files.manifests, report.manifests(), { mode: 0o600 });
    return files;
}
function setOutputs(sources) {
    for (const [name, { value }] of Object.entries(OUTPUTS)) {
        const output = value(sources) ?? '';
        const { text, omitted } = typeof output === 'string' ? { text: output, omitted: undefined } : output;
        (0,core/* setOutput */.uH)(name, text);
        if (omitted)
            (0,core/* info */.pq)(`To stay within 100 KB, the output ${name} ${omitted}.`);
    }
}
/** A full disk must not cost the rest of the report, nor turn a deploy that worked into a failure. */
function attempt(what, log, write) {
    try {
        return write();
    }
    catch (cause) {
        log.warning(`Could not write ${what}: ${(0,problem/* messageOf */.bD)(cause)}`);
        return undefined;
    }
}
/** Hands the outcome to the runner. All but the comment is done before the first `await`, as a cancelled job needs. */
async function publish(outcome, run) {
    const { kubectl } = outcome;
    const report = buildReport(outcome, run.inputs, run.secrets);
    const { shown, otherProblems } = annotationsOf(report);
    (0,core/* info */.pq)(reportText(report, { problems: otherProblems }));
    for (const { text, ...place } of shown)
        (0,core/* error */.z3)(text, place);
    const files = attempt('results-file and manifests-file', run.log, () => writeFiles(report));
    setOutputs({ report, kubectl, files });
    if (kubectl?.downloaded)
        (0,core/* addPath */.fM)(external_node_path_.dirname(kubectl.path));
    const summaryFile = process.env.GITHUB_STEP_SUMMARY;
    if (summaryFile)
        attempt('the job summary', run.log, () => (0,external_node_fs_.appendFileSync)(summaryFile, jobSummary(report)));
    await keepComment(outcome, run, report);
}


/***/ }),

/***/ 4472:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ hasManifests),
/* harmony export */   k: () => (/* binding */ parseInputs)
/* harmony export */ });
/* harmony import */ var _objects_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3553);

/** Combinations that cannot be what was meant. Each answers with its complaint. */
const CONFLICTS = [
    inputs => inputs.prune && !inputs.release && 'The input prune needs release: only a release knows which objects it had.',
    inputs => inputs['expires-after'] !== undefined && !inputs.release && 'The input expires-after needs release.',
    inputs => inputs.namespace === '*' && inputs.command !== 'sweep' && 'The input namespace accepts * only with command: sweep.',
    inputs => inputs.command === 'apply' &&
        !hasManifests(inputs) &&
        'There is nothing to apply: set the input manifests or inline.',
    inputs => (inputs.command === 'delete' || inputs.command === 'status') &&
        !hasManifests(inputs) &&
        !inputs.release &&
        `The command ${inputs.command} needs the input manifests, inline or release.`,
    inputs => inputs.command === 'sweep' &&
        (hasManifests(inputs) || inputs.release !== undefined) &&
        'The command sweep deletes every expired release, so it takes no manifests, inline or release. For one release, use command: delete.',
    inputs => inputs['dry-run'] === 'client' &&
        !hasManifests(inputs) &&
        'The input dry-run: client only checks manifests, and none are given. Use dry-run: true to ask the cluster.',
    inputs => {
        const names = [...inputs.substitute.map(([name]) => name), ...inputs.secrets];
        const twice = names.find((name, index) => names.indexOf(name) !== index);
        return twice !== undefined && `The inputs substitute and secrets give ${twice} twice; keep one.`;
    }
];
function hasManifests(inputs) {
    return inputs.manifests.length > 0 || inputs.inline !== undefined;
}
function parseOne(spec, given) {
    const text = given ?? spec.default ?? '';
    if (spec.default !== undefined && !text.trim())
        throw new _objects_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(`is empty, as an unset secret, variable or step output would be; give it a value, or leave it out for ${spec.default}`);
    return spec.parse(spec.verbatim ? text : text.trim());
}
/** Reads every input once. `read` answers undefined for one that was not given. Throws all faults together. */
function parseInputs(table, read) {
    const faults = [];
    const entries = Object.entries(table).map(([name, spec]) => {
        try {
            return [name, parseOne(spec, read(name))];
        }
        catch (error) {
            faults.push(`The input ${name} ${(0,_objects_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}.`);
            return [name];
        }
    });
    const inputs = Object.fromEntries(entries);
    if (!faults.length)
        faults.push(...CONFLICTS.flatMap(conflict => conflict(inputs) || []));
    if (faults.length)
        throw new _objects_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(faults.map(message => ({ message })));
    return inputs;
}


/***/ }),

/***/ 8540:
/***/ ((__webpack_module__, __unused_webpack___webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8161);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5360);
/* harmony import */ var _deploy_launch_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6618);
/* harmony import */ var _github_inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(9832);
/* harmony import */ var _github_log_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(4460);
/* harmony import */ var _github_publish_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(4307);
/* harmony import */ var _objects_result_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(3321);
/* harmony import */ var _report_secrets_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(9274);
// The action.








const secrets = new _report_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .Secrets */ .S();
const log = (0,_github_log_js__WEBPACK_IMPORTED_MODULE_3__/* .actionLog */ .Z)(secrets);
const { outcome, ...ended } = await (0,_deploy_launch_js__WEBPACK_IMPORTED_MODULE_2__/* .launch */ .ql)({
    read: _github_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .readInput */ .R,
    workspace: process.env.GITHUB_WORKSPACE || process.cwd(),
    temp: process.env.RUNNER_TEMP || node_os__WEBPACK_IMPORTED_MODULE_0__.tmpdir(),
    onScratch: folder => (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .saveState */ .LZ)('scratch', folder),
    log,
    secrets
});
await (0,_github_publish_js__WEBPACK_IMPORTED_MODULE_4__/* .publish */ .m)(outcome, { ...ended, secrets, log });
(0,_deploy_launch_js__WEBPACK_IMPORTED_MODULE_2__/* .exit */ .NS)((0,_objects_result_js__WEBPACK_IMPORTED_MODULE_7__/* .succeeded */ .g)(outcome) ? 0 : 1);

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 3151:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ checkFileSize),
/* harmony export */   j: () => (/* binding */ boundedBytes)
/* harmony export */ });
/* harmony import */ var _yaml_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8341);

function checkFileSize(bytes) {
    if (bytes > _yaml_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.fileBytes)
        throw new _yaml_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .OverLimit */ ._F(`The file is over ${_yaml_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.fileBytes / _yaml_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MIB */ .D6} MiB; split it, or leave it out.`);
}
/** For a download or a pipe, whose size is known only at its end, if it has one. */
async function boundedBytes(stream) {
    const chunks = [];
    let size = 0;
    for await (const chunk of stream) {
        checkFileSize((size += chunk.length));
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
}


/***/ }),

/***/ 196:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ referencesIn)
/* harmony export */ });
/* harmony import */ var _objects_object_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8979);
/* harmony import */ var _objects_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3544);


/** The fields of a pod that name another object, in variables and volumes alike. */
const FIELDS = {
    ConfigMap: ['configMap', 'configMapRef', 'configMapKeyRef'],
    Secret: ['secret', 'secretRef', 'secretKeyRef', 'nodePublishSecretRef', 'azureFile'],
    ServiceAccount: ['serviceAccountName'],
    PersistentVolumeClaim: ['claimName']
};
const KINDS = new Map(Object.entries(FIELDS).flatMap(([kind, fields]) => fields.map(field => [field, kind])));
/** The identities of the objects that a pod's spec, or any part of one, refers to. */
function referencesIn(value, namespace) {
    if (typeof value !== 'object' || value === null)
        return [];
    return Object.entries(value).flatMap(([field, child]) => {
        const kind = KINDS.get(field);
        const name = (0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_0__.at)(child, 'secretName') ?? (0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_0__.at)(child, 'name') ?? child;
        if (kind && typeof name === 'string')
            return (0,_objects_object_js__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)({ apiVersion: 'v1', kind, metadata: { name, namespace } });
        return referencesIn(child, namespace);
    });
}


/***/ }),

/***/ 327:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   ku: () => (/* binding */ markForRestart),
/* harmony export */   yK: () => (/* binding */ CONFIG_DIGEST)
/* harmony export */ });
/* unused harmony export RESTARTED_AT */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7598);
/* harmony import */ var _objects_directives_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1710);
/* harmony import */ var _objects_kinds_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(6805);
/* harmony import */ var _objects_object_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8979);
/* harmony import */ var _objects_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(3544);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(196);
// The input `restart`: an annotation on the pod template, whose change makes the workload roll.






const CONFIG_DIGEST = 'kube-apply/config-digest';
const RESTARTED_AT = 'kube-apply/restarted-at';
/** Kinds that replace their pods when `spec.template` changes. To others a change means nothing, or running again. */
const ROLLING = new Set([
    'Deployment.apps',
    'StatefulSet.apps',
    'DaemonSet.apps',
    'Rollout.argoproj.io',
    'Service.serving.knative.dev',
    'DeploymentConfig.apps.openshift.io',
    'CloneSet.apps.kruise.io',
    'StatefulSet.apps.kruise.io',
    'DaemonSet.apps.kruise.io'
]);
function rolls(object) {
    // A Rollout with a `workloadRef` has no template of its own.
    const hasTemplate = (0,_objects_object_js__WEBPACK_IMPORTED_MODULE_3__/* .groupKindOf */ .zo)(object).endsWith('.apps') || (0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)((0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_4__.at)(object, 'spec', 'template'));
    return ROLLING.has((0,_objects_object_js__WEBPACK_IMPORTED_MODULE_3__/* .groupKindOf */ .zo)(object)) && hasTemplate && (0,_objects_directives_js__WEBPACK_IMPORTED_MODULE_1__/* .patchTypeOf */ .cN)(object) !== 'json' && !(0,_objects_directives_js__WEBPACK_IMPORTED_MODULE_1__/* .isLocalConfig */ .YG)(object);
}
function hashOfData({ data, binaryData }) {
    const sorted = [data, binaryData].map(map => Object.entries(map ?? {}).sort(([a], [b]) => (a < b ? -1 : 1)));
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(sorted)).digest('hex');
}
function configDigests(manifests) {
    const hashes = new Map(manifests
        .filter(({ object }) => (0,_objects_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .isKind */ .VF)(object, 'ConfigMap', 'Secret') && !(0,_objects_directives_js__WEBPACK_IMPORTED_MODULE_1__/* .isLocalConfig */ .YG)(object))
        .map(({ object }) => [(0,_objects_object_js__WEBPACK_IMPORTED_MODULE_3__/* .identityOf */ .cu)(object), hashOfData(object)]));
    return workload => {
        const used = new Set((0,_references_js__WEBPACK_IMPORTED_MODULE_2__/* .referencesIn */ .i)((0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_4__.at)(workload, 'spec', 'template', 'spec'), workload.metadata.namespace));
        const content = [...used].sort().flatMap(identity => (hashes.has(identity) ? [identity, hashes.get(identity)] : []));
        if (!content.length)
            return undefined;
        // Whoever may read the workload can test guesses at its secrets against this. The salt rules out tables made
        // beforehand, and scrypt makes each guess as slow as a deploy of a thousand workloads can afford.
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.scryptSync)(content.join('\n'), (0,_objects_object_js__WEBPACK_IMPORTED_MODULE_3__/* .identityOf */ .cu)(workload), 16, { N: 1024 }).toString('hex');
    };
}
function markForRestart(manifests, mode, now) {
    if (mode === 'never')
        return manifests;
    const annotation = mode === 'always' ? RESTARTED_AT : CONFIG_DIGEST;
    const markOf = mode === 'always' ? () => now.toISOString() : configDigests(manifests);
    return manifests.map(manifest => {
        const mark = rolls(manifest.object) ? markOf(manifest.object) : undefined;
        if (mark === undefined)
            return manifest;
        return {
            ...manifest,
            object: (0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .withValue */ .cO)(manifest.object, ['spec', 'template', 'metadata', 'annotations', annotation], mark)
        };
    });
}


/***/ }),

/***/ 1710:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   AJ: () => (/* binding */ isAwaited),
/* harmony export */   Gf: () => (/* binding */ installPhaseOf),
/* harmony export */   Nm: () => (/* binding */ recreateOf),
/* harmony export */   YG: () => (/* binding */ isLocalConfig),
/* harmony export */   cN: () => (/* binding */ patchTypeOf),
/* harmony export */   j5: () => (/* binding */ waveOf),
/* harmony export */   pO: () => (/* binding */ checkDirectives),
/* harmony export */   pd: () => (/* binding */ hookOf),
/* harmony export */   t8: () => (/* binding */ isKept),
/* harmony export */   xS: () => (/* binding */ strategyOf)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3553);

const HOOKS = new Map([
    ['pre-upgrade', { phase: -1, runs: 'always' }],
    ['presync', { phase: -1, runs: 'always' }],
    ['sync', { phase: 0, runs: 'always' }],
    ['post-upgrade', { phase: 1, runs: 'always' }],
    ['postsync', { phase: 1, runs: 'always' }],
    ['pre-install', { phase: -1, runs: 'on-install' }],
    ['post-install', { phase: 1, runs: 'on-install' }]
]);
function annotation(object, name) {
    return object.metadata.annotations?.[name]?.toString().trim().toLowerCase();
}
function words(object, name) {
    return annotation(object, name)?.split(/\s*,\s*/) ?? [];
}
function choice(object, name, choices) {
    const value = annotation(object, name);
    const chosen = choices.find(candidate => candidate === value);
    if (value === undefined || chosen)
        return chosen;
    throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(`the annotation ${name} is "${value}"; it accepts ${choices.join(', ')}`);
}
function hasSyncOption(object, ...options) {
    return words(object, 'argocd.argoproj.io/sync-options').some(option => options.includes(option));
}
function hookOf(object) {
    const argo = words(object, 'argocd.argoproj.io/hook');
    const events = argo.length ? argo : words(object, 'helm.sh/hook');
    if (!events.length)
        return undefined;
    return [...HOOKS].find(([event]) => events.includes(event))?.[1] ?? { phase: 0, runs: 'never' };
}
/** Where a Helm hook goes on the first install, if an install event says: `post-install,pre-upgrade` relies on it. */
function installPhaseOf(object) {
    const events = annotation(object, 'argocd.argoproj.io/hook') ? [] : words(object, 'helm.sh/hook');
    return [...HOOKS].find(([event, { runs }]) => runs === 'on-install' && events.includes(event))?.[1].phase;
}
function waveOf(object) {
    const names = ['kube-apply/wave', 'argocd.argoproj.io/sync-wave', ...(hookOf(object) ? ['helm.sh/hook-weight'] : [])];
    for (const name of names) {
        const value = annotation(object, name);
        if (value === undefined)
            continue;
        if (/^[+-]?\d+$/.test(value))
            return Number(value);
        throw new _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(`the annotation ${name} is "${value}"; it accepts a whole number, such as "-1"`);
    }
    return 0;
}
/** The name of the object's strategy, which may be one that does not exist. */
function strategyOf(object, fallback) {
    const replaces = hasSyncOption(object, 'replace=true') || annotation(object, 'pipecd.dev/sync-by-replace') === 'enabled';
    return annotation(object, 'kube-apply/strategy') ?? (replaces ? 'replace' : fallback);
}
function patchTypeOf(object) {
    return choice(object, 'kube-apply/patch-type', ['strategic', 'merge', 'json']);
}
function recreateOf(object) {
    return choice(object, 'kube-apply/recreate', ['true', 'false', 'always']);
}
/** Any value but "false" keeps: a misspelt wish to keep an object must not delete it. */
function isKept(object) {
    const flux = 'kustomize.toolkit.fluxcd.io/prune';
    return ((annotation(object, 'kube-apply/keep') ?? 'false') !== 'false' ||
        annotation(object, 'helm.sh/resource-policy') === 'keep' ||
        hasSyncOption(object, 'prune=false', 'delete=false') ||
        (annotation(object, flux) ?? object.metadata.labels?.[flux]) === 'disabled');
}
function isAwaited(object) {
    return choice(object, 'kube-apply/wait', ['true', 'false']) !== 'false';
}
function isLocalConfig(object) {
    return (annotation(object, 'config.kubernetes.io/local-config') ?? 'false') !== 'false';
}
/** Throws for an annotation of ours whose value is not one that it accepts. */
function checkDirectives(object) {
    for (const read of [waveOf, patchTypeOf, recreateOf, isAwaited])
        read(object);
}


/***/ }),

/***/ 4284:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  qF: () => (/* binding */ parseJson),
  aB: () => (/* binding */ toJson),
  RT: () => (/* binding */ unicodeEscape)
});

;// CONCATENATED MODULE: ../node_modules/lossless-json/lib/esm/utils.js
/**
 * Test whether a string contains an integer number
 */
function utils_isInteger(value) {
  return INTEGER_REGEX.test(value);
}
const INTEGER_REGEX = /^-?[0-9]+$/;

/**
 * Test whether a string contains a number
 * http://stackoverflow.com/questions/13340717/json-numbers-regular-expression
 */
function isNumber(value) {
  return NUMBER_REGEX.test(value);
}
const NUMBER_REGEX = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;

/**
 * Test whether a string can be safely represented with a number
 * without information loss.
 *
 * When approx is true, floating point numbers that lose a few digits but
 * are still approximately equal in value are considered safe too.
 * Integer numbers must still be exactly equal.
 */
function isSafeNumber(value, config) {
  if (utils_isInteger(value)) {
    return Number.isSafeInteger(Number.parseInt(value, 10));
  }
  const num = Number.parseFloat(value);
  // Reject unsafe integers written as floats, like '9007199254740992.0', which isInteger(value) misses.
  if (Number.isInteger(num) && !Number.isSafeInteger(num)) {
    return false;
  }
  const parsed = String(num);
  if (value === parsed) {
    return true;
  }
  const valueDigits = extractSignificantDigits(value);
  const parsedDigits = extractSignificantDigits(parsed);
  if (valueDigits === parsedDigits) {
    return true;
  }
  if (config?.approx === true) {
    // A floating point value is approximately equal when:
    // 1. it has at least 14 digits
    // 2. the first 14 digits are equal
    const requiredDigits = 14;
    if (parsedDigits.length >= requiredDigits && valueDigits.startsWith(parsedDigits.substring(0, requiredDigits))) {
      return true;
    }
  }
  return false;
}
let UnsafeNumberReason = /*#__PURE__*/function (UnsafeNumberReason) {
  UnsafeNumberReason["underflow"] = "underflow";
  UnsafeNumberReason["overflow"] = "overflow";
  UnsafeNumberReason["truncate_integer"] = "truncate_integer";
  UnsafeNumberReason["truncate_float"] = "truncate_float";
  return UnsafeNumberReason;
}({});

/**
 * When the provided value is an unsafe number, describe what the reason is:
 * overflow, underflow, truncate_integer, or truncate_float.
 * Returns undefined when the value is safe.
 */
function getUnsafeNumberReason(value) {
  if (isSafeNumber(value, {
    approx: false
  })) {
    return undefined;
  }
  if (utils_isInteger(value)) {
    return UnsafeNumberReason.truncate_integer;
  }
  const num = Number.parseFloat(value);
  if (!Number.isFinite(num)) {
    return UnsafeNumberReason.overflow;
  }
  if (num === 0) {
    return UnsafeNumberReason.underflow;
  }
  return UnsafeNumberReason.truncate_float;
}

/**
 * Convert a string into a number when it is safe to do so.
 * Throws an error otherwise, explaining the reason.
 */
function toSafeNumberOrThrow(value, config) {
  const number = Number.parseFloat(value);
  const unsafeReason = getUnsafeNumberReason(value);
  if (config?.approx === true ? unsafeReason && unsafeReason !== UnsafeNumberReason.truncate_float : unsafeReason) {
    const unsafeReasonText = unsafeReason?.replace(/_\w+$/, '');
    throw new Error(`Cannot safely convert to number: the value '${value}' would ${unsafeReasonText} and become ${number}`);
  }
  return number;
}

/**
 * Split a number into sign, digits, and exponent.
 * Leading zeros and non-canonical zeros are normalized.
 *
 * The value can be constructed again from a split number by inserting a dot
 * at the second character of the digits if there is more than one digit,
 * prepending it with the sign, and appending an "e" and the exponent as follows:
 *
 *     const reconstructed = `${sign}${digits[0]}.${digits.slice(1)}e${exponent}`
 *
 */
function splitNumber(value) {
  const match = value.match(/^(-?)(\d+(?:\.\d*)?)([eE]([+-]?\d+))?$/);
  if (!match) {
    throw new SyntaxError(`Invalid number: ${value}`);
  }
  const sign = match[1];
  const digitsStr = match[2];
  let exponent = match[4] !== undefined ? Number.parseInt(match[4], 10) : 0;
  const dot = digitsStr.indexOf('.');
  exponent += dot !== -1 ? dot - 1 : digitsStr.length - 1;
  const coefficient = digitsStr.replace('.', '');
  const {
    start,
    end
  } = getSignificantDigitRange(coefficient);
  exponent -= start;
  const digits = coefficient.slice(start, end);

  // normalize zero, for example normalizes 0e5 or -0 into 0
  return digits.length > 0 ? {
    sign,
    digits,
    exponent
  } : {
    sign: '',
    digits: '0',
    exponent: 0
  };
}

/**
 * Compare two strings containing a numeric value
 * Returns 1 when a is larger than b, 0 when they are equal,
 * and -1 when a is smaller than b.
 */
function utils_compareNumber(a, b) {
  if (a === b) {
    return 0;
  }
  const aa = splitNumber(a);
  const bb = splitNumber(b);
  const sign = aa.sign === '-' ? -1 : 1;
  if (aa.sign !== bb.sign) {
    return sign;
  }
  if (aa.digits === '0') {
    return bb.digits === '0' ? 0 : -1;
  }
  if (bb.digits === '0') {
    return 1;
  }
  if (aa.exponent !== bb.exponent) {
    return aa.exponent > bb.exponent ? sign : aa.exponent < bb.exponent ? -sign : 0;
  }
  return aa.digits > bb.digits ? sign : aa.digits < bb.digits ? -sign : 0;
}

/**
 * Count the significant digits of a number.
 *
 * For example:
 *   '2.34' returns 3
 *   '-77' returns 2
 *   '0.003400' returns 2
 *   '120.5e+30' returns 4
 **/
function utils_countSignificantDigits(value) {
  const {
    start,
    end
  } = getSignificantDigitRange(value);
  const dot = value.indexOf('.');
  if (dot === -1 || dot < start || dot > end) {
    return end - start;
  }
  return end - start - 1;
}

/**
 * Get the significant digits of a number.
 *
 * For example:
 *   '2.34' returns '234'
 *   '-77' returns '77'
 *   '0.003400' returns '34'
 *   '120.5e+30' returns '1205'
 **/
function extractSignificantDigits(value) {
  const {
    start,
    end
  } = getSignificantDigitRange(value);
  const digits = value.substring(start, end);
  const dot = digits.indexOf('.');
  if (dot === -1) {
    return digits;
  }
  return digits.substring(0, dot) + digits.substring(dot + 1);
}

/**
 * Returns the range (start to end) of the significant digits of a value.
 * Note that this range _may_ contain the decimal dot.
 *
 * For example:
 *
 *     getSignificantDigitRange('0.0325900') // { start: 3, end: 7 }
 *     getSignificantDigitRange('2.0300')    // { start: 0, end: 3 }
 *     getSignificantDigitRange('0.0')       // { start: 3, end: 3 }
 *
 */
function getSignificantDigitRange(value) {
  let start = 0;
  if (value[0] === '-') {
    start++;
  }
  while (value[start] === '0' || value[start] === '.') {
    start++;
  }
  let end = value.lastIndexOf('e');
  if (end === -1) {
    end = value.lastIndexOf('E');
  }
  if (end === -1) {
    end = value.length;
  }
  while ((value[end - 1] === '0' || value[end - 1] === '.') && end > start) {
    end--;
  }
  return {
    start,
    end
  };
}
//# sourceMappingURL=utils.js.map
;// CONCATENATED MODULE: ../node_modules/lossless-json/lib/esm/LosslessNumber.js


// A shared symbol recognizes numbers from separate library copies where instanceof fails.
const losslessNumberMarker = Symbol.for('lossless-json.LosslessNumber');

/**
 * A lossless number. Stores its numeric value as string
 */
class LosslessNumber {
  // numeric value as string
  value;

  /**
   * @deprecated Use the isLosslessNumber(value) function instead.
   *
   * Ordinary objects may also have an isLosslessNumber property, so this
   * field cannot reliably identify lossless numbers.
   */
  isLosslessNumber = true;
  get [losslessNumberMarker]() {
    return true;
  }
  constructor(value) {
    if (!isNumber(value)) {
      throw new Error(`Invalid number (value: "${value}")`);
    }
    this.value = value;
  }

  /**
   * Get the value of the LosslessNumber as number or bigint.
   *
   * - a number is returned for safe numbers and decimal values that only lose some insignificant digits
   * - a bigint is returned for big integer numbers
   * - an Error is thrown for values that will overflow or underflow
   *
   * Note that you can implement your own strategy for conversion by just getting the value as string
   * via .toString(), and using util functions like isInteger, isSafeNumber, getUnsafeNumberReason,
   * and toSafeNumberOrThrow to convert it to a numeric value.
   */
  valueOf() {
    const unsafeReason = getUnsafeNumberReason(this.value);

    // safe or truncate_float
    if (unsafeReason === undefined || unsafeReason === UnsafeNumberReason.truncate_float) {
      return Number.parseFloat(this.value);
    }

    // truncate_integer
    if (utils_isInteger(this.value)) {
      return BigInt(this.value);
    }

    // overflow or underflow
    throw new Error(`Cannot safely convert to number: the value '${this.value}' would ${unsafeReason} and become ${Number.parseFloat(this.value)}`);
  }

  /**
   * Get the value of the LosslessNumber as string.
   */
  toString() {
    return this.value;
  }

  // Note: we do NOT implement a .toJSON() method, and you should not implement
  // or use that, it cannot safely turn the numeric value in the string into
  // stringified JSON since it has to be parsed into a number first.
}

/**
 * Test whether a value is a LosslessNumber
 */
function isLosslessNumber(value) {
  return value !== null && typeof value === 'object' && value[losslessNumberMarker] === true;
}

/**
 * Convert a number into a LosslessNumber if this is possible in a safe way
 * If the value has too many digits, or is NaN or Infinity, an error will be thrown
 */
function toLosslessNumber(value) {
  const maxDigits = 15;
  if (countSignificantDigits(String(value)) > maxDigits) {
    throw new Error(`Invalid number: contains more than 15 digits and is most likely truncated and unsafe by itself (value: ${value})`);
  }
  if (Number.isNaN(value)) {
    throw new Error('Invalid number: NaN');
  }
  if (!Number.isFinite(value)) {
    throw new Error(`Invalid number: ${value}`);
  }
  return new LosslessNumber(String(value));
}

/**
 * Compare two lossless numbers.
 * Returns 1 when a is larger than b, 0 when they are equal,
 * and -1 when a is smaller than b.
 */
function compareLosslessNumber(a, b) {
  return compareNumber(a.value, b.value);
}
//# sourceMappingURL=LosslessNumber.js.map
;// CONCATENATED MODULE: ../node_modules/lossless-json/lib/esm/numberParsers.js


function parseLosslessNumber(value) {
  return new LosslessNumber(value);
}
function parseNumberAndBigInt(value) {
  return isInteger(value) ? BigInt(value) : Number.parseFloat(value);
}
//# sourceMappingURL=numberParsers.js.map
;// CONCATENATED MODULE: ../node_modules/lossless-json/lib/esm/revive.js

/**
 * Revive a json object.
 * Applies the reviver function recursively on all values in the JSON object.
 * @param json   A JSON Object, Array, or value
 * @param reviver
 *              A reviver function invoked with arguments `key` and `value`,
 *              which must return a replacement value. The function context
 *              (`this`) is the Object or Array that contains the currently
 *              handled value.
 */
function revive(json, reviver) {
  return reviveValue({
    '': json
  }, '', json, reviver);
}

/**
 * Revive a value
 */
function reviveValue(context, key, value, reviver) {
  if (Array.isArray(value)) {
    return reviver.call(context, key, reviveArray(value, reviver));
  }
  if (value && typeof value === 'object' && !isLosslessNumber(value)) {
    // note the special case for LosslessNumber,
    // we don't want to iterate over the internals of a LosslessNumber
    return reviver.call(context, key, reviveObject(value, reviver));
  }
  return reviver.call(context, key, value);
}

/**
 * Revive the properties of an object
 */
function reviveObject(object, reviver) {
  for (const key of Object.keys(object)) {
    const value = reviveValue(object, key, object[key], reviver);
    if (value !== undefined) {
      object[key] = value;
    } else {
      delete object[key];
    }
  }
  return object;
}

/**
 * Revive the properties of an Array
 */
function reviveArray(array, reviver) {
  for (let i = 0; i < array.length; i++) {
    const value = reviveValue(array, String(i), array[i], reviver);
    if (value === undefined) {
      // Remove the own property entirely, like native JSON.parse does: the
      // position becomes a genuine hole (no own key, and `Object.keys` omits
      // it) while the length stays unchanged. Assigning `array[i] = undefined`
      // would leave an own property holding `undefined` instead.
      delete array[i];
    } else {
      // Assign right away rather than after the loop: the reviver observes the
      // holder through `this`, so later items must see the already revived
      // values (e.g. a preceding `null` replacement).
      array[i] = value;
    }
  }
  return array;
}
//# sourceMappingURL=revive.js.map
;// CONCATENATED MODULE: ../node_modules/lossless-json/lib/esm/parse.js


/**
 * The LosslessJSON.parse() method parses a string as JSON, optionally transforming
 * the value produced by parsing.
 *
 * The parser is based on the parser of Tan Li Hou shared in
 * https://lihautan.com/json-parser-with-javascript/
 *
 * @param text
 * The string to parse as JSON. See the JSON object for a description of JSON syntax.
 *
 * @param [reviver]
 * If a function, prescribes how the value originally produced by parsing is
 * transformed, before being returned.
 *
 * @param [options=ParseOptions | NumberParserArgument]
 * Pass a custom number parser. Input is a string, and the output can be unknown
 * numeric value: number, bigint, LosslessNumber, or a custom BigNumber library.
 *
 * @returns Returns the Object corresponding to the given JSON text.
 *
 * @throws Throws a SyntaxError exception if the string to parse is not valid JSON.
 */
function parse(text, reviver, options) {
  const optionsObj = typeof options === 'function' ? {
    parseNumber: options
  } : options;
  const parseNumber = optionsObj?.parseNumber ?? parseLosslessNumber;
  const onDuplicateKey = optionsObj?.onDuplicateKey ?? throwDuplicateKey;
  let i = 0;
  const value = parseValue();
  expectValue(value);
  expectEndOfInput();
  return reviver ? revive(value, reviver) : value;
  function parseObject() {
    if (text.charCodeAt(i) === codeOpeningBrace) {
      i++;
      skipWhitespace();
      const object = {};
      let initial = true;
      while (i < text.length && text.charCodeAt(i) !== codeClosingBrace) {
        if (!initial) {
          eatComma();
          skipWhitespace();
        } else {
          initial = false;
        }
        const start = i;
        const key = parseString();
        if (key === undefined) {
          throwObjectKeyExpected();
          return; // To make TS happy
        }
        skipWhitespace();
        eatColon();
        const value = parseValue();
        if (value === undefined) {
          throwObjectValueExpected();
          return; // To make TS happy
        }

        // handle duplicate keys
        // TODO: replace with hasOwn one day, when browser support is high enough
        if (Object.prototype.hasOwnProperty.call(object, key) && !isDeepEqual(value, object[key])) {
          // Note that we could also test `if(key in object) {...}`
          // or `if (object[key] !== 'undefined') {...}`, but that is slower.
          const returnedValue = onDuplicateKey({
            key,
            position: start + 1,
            oldValue: object[key],
            newValue: value
          });
          if (returnedValue !== undefined) {
            setObjectKey(object, key, returnedValue);
          }
        } else {
          setObjectKey(object, key, value);
        }
      }
      if (text.charCodeAt(i) !== codeClosingBrace) {
        throwObjectKeyOrEndExpected();
      }
      i++;
      return object;
    }
  }
  function parseArray() {
    if (text.charCodeAt(i) === codeOpeningBracket) {
      i++;
      skipWhitespace();
      const array = [];
      let initial = true;
      while (i < text.length && text.charCodeAt(i) !== codeClosingBracket) {
        if (!initial) {
          eatComma();
        } else {
          initial = false;
        }
        const value = parseValue();
        expectArrayItem(value);
        array.push(value);
      }
      if (text.charCodeAt(i) !== codeClosingBracket) {
        throwArrayItemOrEndExpected();
      }
      i++;
      return array;
    }
  }
  function parseValue() {
    skipWhitespace();
    const value = parseString() ?? parseNumeric() ?? parseObject() ?? parseArray() ?? parseKeyword('true', true) ?? parseKeyword('false', false) ?? parseKeyword('null', null);
    skipWhitespace();
    return value;
  }
  function parseKeyword(name, value) {
    if (text.slice(i, i + name.length) === name) {
      i += name.length;
      return value;
    }
  }
  function skipWhitespace() {
    while (isWhitespace(text.charCodeAt(i))) {
      i++;
    }
  }
  function parseString() {
    if (text.charCodeAt(i) === codeDoubleQuote) {
      i++;
      let result = '';
      while (i < text.length && text.charCodeAt(i) !== codeDoubleQuote) {
        if (text.charCodeAt(i) === codeBackslash) {
          const char = text[i + 1];
          const escapeChar = escapeCharacters[char];
          if (escapeChar !== undefined) {
            result += escapeChar;
            i++;
          } else if (char === 'u') {
            if (isHex(text.charCodeAt(i + 2)) && isHex(text.charCodeAt(i + 3)) && isHex(text.charCodeAt(i + 4)) && isHex(text.charCodeAt(i + 5))) {
              result += String.fromCharCode(Number.parseInt(text.slice(i + 2, i + 6), 16));
              i += 5;
            } else {
              throwInvalidUnicodeCharacter(i);
            }
          } else {
            throwInvalidEscapeCharacter(i);
          }
        } else {
          if (isValidStringCharacter(text.charCodeAt(i))) {
            result += text[i];
          } else {
            throwInvalidCharacter(text[i]);
          }
        }
        i++;
      }
      expectEndOfString();
      i++;
      return result;
    }
  }
  function parseNumeric() {
    const start = i;
    if (text.charCodeAt(i) === codeMinus) {
      i++;
      expectDigit(start);
    }
    if (text.charCodeAt(i) === codeZero) {
      i++;
    } else if (isNonZeroDigit(text.charCodeAt(i))) {
      i++;
      while (isDigit(text.charCodeAt(i))) {
        i++;
      }
    } else {
      // A JSON number must have an integer part, so a leading dot like '.5'
      // is not a number at all.
      return undefined;
    }
    if (text.charCodeAt(i) === codeDot) {
      i++;
      expectDigit(start);
      while (isDigit(text.charCodeAt(i))) {
        i++;
      }
    }
    if (text.charCodeAt(i) === codeLowercaseE || text.charCodeAt(i) === codeUppercaseE) {
      i++;
      if (text.charCodeAt(i) === codeMinus || text.charCodeAt(i) === codePlus) {
        i++;
      }
      expectDigit(start);
      while (isDigit(text.charCodeAt(i))) {
        i++;
      }
    }
    if (i > start) {
      return parseNumber(text.slice(start, i));
    }
  }
  function eatComma() {
    if (text.charCodeAt(i) !== codeComma) {
      throw new SyntaxError(`Comma ',' expected after value ${gotAt()}`);
    }
    i++;
  }
  function eatColon() {
    if (text.charCodeAt(i) !== codeColon) {
      throw new SyntaxError(`Colon ':' expected after property name ${gotAt()}`);
    }
    i++;
  }
  function expectValue(value) {
    if (value === undefined) {
      throw new SyntaxError(`JSON value expected ${gotAt()}`);
    }
  }
  function expectArrayItem(value) {
    if (value === undefined) {
      throw new SyntaxError(`Array item expected ${gotAt()}`);
    }
  }
  function expectEndOfInput() {
    if (i < text.length) {
      throw new SyntaxError(`Expected end of input ${gotAt()}`);
    }
  }
  function expectDigit(start) {
    if (!isDigit(text.charCodeAt(i))) {
      const numSoFar = text.slice(start, i);
      throw new SyntaxError(`Invalid number '${numSoFar}', expecting a digit ${gotAt()}`);
    }
  }
  function expectEndOfString() {
    if (text.charCodeAt(i) !== codeDoubleQuote) {
      throw new SyntaxError(`End of string '"' expected ${gotAt()}`);
    }
  }
  function throwObjectKeyExpected() {
    throw new SyntaxError(`Quoted object key expected ${gotAt()}`);
  }
  function throwDuplicateKey({
    key,
    position
  }) {
    throw new SyntaxError(`Duplicate key '${key}' encountered at position ${position}`);
  }
  function throwObjectKeyOrEndExpected() {
    throw new SyntaxError(`Quoted object key or end of object '}' expected ${gotAt()}`);
  }
  function throwArrayItemOrEndExpected() {
    throw new SyntaxError(`Array item or end of array ']' expected ${gotAt()}`);
  }
  function throwInvalidCharacter(char) {
    throw new SyntaxError(`Invalid character '${char}' ${pos()}`);
  }
  function throwInvalidEscapeCharacter(start) {
    const chars = text.slice(start, start + 2);
    throw new SyntaxError(`Invalid escape character '${chars}' ${pos()}`);
  }
  function throwObjectValueExpected() {
    throw new SyntaxError(`Object value expected after ':' ${pos()}`);
  }
  function throwInvalidUnicodeCharacter(start) {
    const chars = text.slice(start, start + 6);
    throw new SyntaxError(`Invalid unicode character '${chars}' ${pos()}`);
  }

  // zero based character position
  function pos() {
    return `at position ${i}`;
  }
  function got() {
    return i < text.length ? `but got '${text[i]}'` : 'but reached end of input';
  }
  function gotAt() {
    return `${got()} ${pos()}`;
  }
}
function setObjectKey(object, key, value) {
  if (key === '__proto__') {
    // Plain assignment would trigger the `__proto__` setter inherited from
    // Object.prototype, changing the object's prototype instead of storing the
    // key. Define an ordinary own property, like JSON.parse does.
    Object.defineProperty(object, key, {
      value,
      writable: true,
      enumerable: true,
      configurable: true
    });
  } else {
    object[key] = value;
  }
}
function isWhitespace(code) {
  return code === codeSpace || code === codeNewline || code === codeTab || code === codeReturn;
}
function isHex(code) {
  return code >= codeZero && code <= codeNine || code >= codeUppercaseA && code <= codeUppercaseF || code >= codeLowercaseA && code <= codeLowercaseF;
}
function isDigit(code) {
  return code >= codeZero && code <= codeNine;
}
function isNonZeroDigit(code) {
  return code >= codeOne && code <= codeNine;
}
function isValidStringCharacter(code) {
  return code >= 0x20 && code <= 0x10ffff;
}
function isDeepEqual(a, b) {
  if (a === b) {
    return true;
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isDeepEqual(item, b[index]));
  }
  if (isObject(a) && isObject(b)) {
    const keys = [...new Set([...Object.keys(a), ...Object.keys(b)])];
    return keys.every(key => isDeepEqual(a[key], b[key]));
  }
  return false;
}
function isObject(value) {
  return typeof value === 'object' && value !== null;
}

// map with all escape characters
const escapeCharacters = {
  '"': '"',
  '\\': '\\',
  '/': '/',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t'
  // note that \u is handled separately in parseString()
};
const codeBackslash = 0x5c; // "\"
const codeOpeningBrace = 0x7b; // "{"
const codeClosingBrace = 0x7d; // "}"
const codeOpeningBracket = 0x5b; // "["
const codeClosingBracket = 0x5d; // "]"
const codeSpace = 0x20; // " "
const codeNewline = 0xa; // "\n"
const codeTab = 0x9; // "\t"
const codeReturn = 0xd; // "\r"
const codeDoubleQuote = 0x0022; // "
const codePlus = 0x2b; // "+"
const codeMinus = 0x2d; // "-"
const codeZero = 0x30;
const codeOne = 0x31;
const codeNine = 0x39;
const codeComma = 0x2c; // ","
const codeDot = 0x2e; // "." (dot, period)
const codeColon = 0x3a; // ":"
const codeUppercaseA = 0x41; // "A"
const codeLowercaseA = 0x61; // "a"
const codeUppercaseE = 0x45; // "E"
const codeLowercaseE = 0x65; // "e"
const codeUppercaseF = 0x46; // "F"
const codeLowercaseF = 0x66; // "f"
//# sourceMappingURL=parse.js.map
;// CONCATENATED MODULE: ../node_modules/lossless-json/lib/esm/stringify.js



/**
 * The LosslessJSON.stringify() method converts a JavaScript value to a JSON string,
 * optionally replacing values if a replacer function is specified, or
 * optionally including only the specified properties if a replacer array is specified.
 *
 * @param value
 * The value to convert to a JSON string.
 *
 * @param [replacer]
 * A function that alters the behavior of the stringification process,
 * or an array of String and Number objects that serve as a whitelist for
 * selecting the properties of the value object to be included in the JSON string.
 * If this value is null or not provided, all properties of the object are
 * included in the resulting JSON string.
 *
 * @param [space]
 * A String or Number object that's used to insert white space into the output
 * JSON string for readability purposes. If this is a Number, it indicates the
 * number of space characters to use as white space; this number is capped at 10
 * if it's larger than that. Values less than 1 indicate that no space should be
 * used. If this is a String, the string (or the first 10 characters of the string,
 * if it's longer than that) is used as white space. If this parameter is not
 * provided (or is null), no white space is used.
 *
 * @param [numberStringifiers]
 * An optional list with additional number stringifiers, for example to serialize
 * a BigNumber. The output of the function must be valid stringified JSON.
 * When `undefined` is returned, the property will be deleted from the object.
 * The difference with using a `replacer` is that the output of a `replacer`
 * must be JSON and will be stringified afterwards, whereas the output of the
 * `numberStringifiers` is already stringified JSON.
 *
 * @returns Returns the string representation of the JSON object.
 */
function stringify(value, replacer, space, numberStringifiers) {
  const resolvedSpace = resolveSpace(space);
  const replacedValue = typeof replacer === 'function' ? replacer.call({
    '': value
  }, '', value) : value;
  return stringifyValue(replacedValue, '');

  /**
   * Stringify a value
   */
  function stringifyValue(value, indent) {
    if (Array.isArray(numberStringifiers)) {
      const stringifier = numberStringifiers.find(item => item.test(value));
      if (stringifier) {
        const str = stringifier.stringify(value);
        if (typeof str !== 'string' || !isNumber(str)) {
          throw new Error(`Invalid JSON number: output of a number stringifier must be a string containing a JSON number (output: ${str})`);
        }
        return str;
      }
    }

    // boolean, null, number, string, or date
    if (typeof value === 'boolean' || typeof value === 'number' || typeof value === 'string' || value === null || value instanceof Date || value instanceof Boolean || value instanceof Number || value instanceof String) {
      return JSON.stringify(value);
    }

    // lossless number, the secret ingredient :)
    if (isLosslessNumber(value)) {
      return value.toString();
    }

    // BigInt
    if (typeof value === 'bigint') {
      return value.toString();
    }

    // Array
    if (Array.isArray(value)) {
      return stringifyArray(value, indent);
    }

    // Object (test lastly!)
    if (value && typeof value === 'object') {
      return stringifyObject(value, indent);
    }
    return undefined;
  }

  /**
   * Stringify an array
   */
  function stringifyArray(array, indent) {
    if (array.length === 0) {
      return '[]';
    }
    const childIndent = resolvedSpace ? indent + resolvedSpace : undefined;
    let str = resolvedSpace ? '[\n' : '[';
    for (let i = 0; i < array.length; i++) {
      const item = typeof replacer === 'function' ? replacer.call(array, String(i), array[i]) : array[i];
      if (resolvedSpace) {
        str += childIndent;
      }
      if (typeof item !== 'undefined' && typeof item !== 'function') {
        const serialized = stringifyValue(item, childIndent);
        // Values without a JSON representation (a symbol, or an object whose
        // toJSON() returns undefined) become null inside an array.
        str += serialized === undefined ? 'null' : serialized;
      } else {
        str += 'null';
      }
      if (i < array.length - 1) {
        str += resolvedSpace ? ',\n' : ',';
      }
    }
    str += resolvedSpace ? `\n${indent}]` : ']';
    return str;
  }

  /**
   * Stringify an object
   */
  function stringifyObject(object, indent) {
    if (typeof object.toJSON === 'function') {
      return stringifyValue(object.toJSON(), indent);
    }

    // A replacer array is a property whitelist: duplicates must not produce
    // duplicate keys in the output.
    const keys = Array.isArray(replacer) ? [...new Set(replacer.map(String))] : Object.keys(object);
    if (keys.length === 0) {
      return '{}';
    }
    const childIndent = resolvedSpace ? indent + resolvedSpace : undefined;
    let first = true;
    let str = resolvedSpace ? '{\n' : '{';
    for (const key of keys) {
      const value = typeof replacer === 'function' ? replacer.call(object, key, object[key]) : object[key];
      if (includeProperty(key, value)) {
        const serialized = stringifyValue(value, childIndent);
        // Like JSON.stringify, omit properties that have no JSON
        // representation (e.g. an object whose toJSON() returns undefined).
        if (serialized === undefined) {
          continue;
        }
        if (first) {
          first = false;
        } else {
          str += resolvedSpace ? ',\n' : ',';
        }
        const keyStr = JSON.stringify(key);
        str += resolvedSpace ? `${childIndent + keyStr}: ` : `${keyStr}:`;
        str += serialized;
      }
    }
    str += resolvedSpace ? `\n${indent}}` : '}';
    return str;
  }

  /**
   * Test whether to include a property in a stringified object or not.
   */
  function includeProperty(_key, value) {
    return typeof value !== 'undefined' && typeof value !== 'function' && typeof value !== 'symbol';
  }
}

/**
 * The number of spaces or characters a space is capped to, like JSON.stringify does
 */
const MAX_SPACE_LENGTH = 10;

/**
 * Resolve a JSON stringify space:
 * replace a number with a string containing that number of spaces
 */
function resolveSpace(space) {
  if (typeof space === 'number') {
    // same rules as JSON.stringify: truncate towards zero, cap at 10,
    // and treat anything below 1 (including NaN and negatives) as no indent
    const count = Math.min(Math.trunc(space), MAX_SPACE_LENGTH);
    return count >= 1 ? ' '.repeat(count) : undefined;
  }
  if (typeof space === 'string' && space !== '') {
    return space.slice(0, MAX_SPACE_LENGTH);
  }
  return undefined;
}
//# sourceMappingURL=stringify.js.map
;// CONCATENATED MODULE: ../node_modules/lossless-json/lib/esm/index.js








//# sourceMappingURL=index.js.map
;// CONCATENATED MODULE: ./objects/json.js

// The native functions are ten times as fast, and exact for all but integers of 16 digits or more.
const LONG_INTEGER = /[:,[]\s*-?\d{16}/;
function exactNumber(digits) {
    const number = Number(digits);
    return utils_isInteger(digits) && !Number.isSafeInteger(number) ? BigInt(digits) : number;
}
function parseJson(text) {
    return LONG_INTEGER.test(text) ? parse(text, null, exactNumber) : JSON.parse(text);
}
function toJson(value, indent) {
    try {
        return JSON.stringify(value, null, indent);
    }
    catch {
        return stringify(value, null, indent) ?? '';
    }
}
/** For one UTF-16 code unit. */
function unicodeEscape(character) {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}


/***/ }),

/***/ 6805:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   OT: () => (/* binding */ isBinding),
/* harmony export */   VF: () => (/* binding */ isKind),
/* harmony export */   gv: () => (/* binding */ isWorkload),
/* harmony export */   qi: () => (/* binding */ isBuiltIn),
/* harmony export */   ye: () => (/* binding */ DEFINITION)
/* harmony export */ });
/* harmony import */ var _object_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8979);
// What is known about kinds without asking a cluster.

const DEFINITION = 'CustomResourceDefinition.apiextensions.k8s.io';
/** Other groups under k8s.io, such as the Gateway API's, are custom resources. */
const BUILT_IN_GROUP = /^([^.]*|(admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage|storagemigration)\.k8s\.io)$/;
const WORKLOADS = [
    'Pod',
    'ReplicationController',
    'Deployment.apps',
    'StatefulSet.apps',
    'DaemonSet.apps',
    'ReplicaSet.apps',
    'Job.batch'
];
function isKind(type, ...groupKinds) {
    return groupKinds.includes((0,_object_js__WEBPACK_IMPORTED_MODULE_0__/* .groupKindOf */ .zo)(type));
}
function isBuiltIn(type) {
    return BUILT_IN_GROUP.test((0,_object_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(type));
}
/** Whether it runs pods, or is one. */
function isWorkload(type) {
    return isKind(type, ...WORKLOADS);
}
function isBinding(type) {
    return isKind(type, 'RoleBinding.rbac.authorization.k8s.io', 'ClusterRoleBinding.rbac.authorization.k8s.io');
}


/***/ }),

/***/ 1114:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ memoize)
/* harmony export */ });
/** Remembers the answer for each key, so that a hundred objects that ask the same thing cost one request. */
function memoize(compute) {
    const answers = new Map();
    return key => {
        if (!answers.has(key))
            answers.set(key, compute(key));
        return answers.get(key);
    };
}


/***/ }),

/***/ 8979:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ groupOf),
/* harmony export */   Uz: () => (/* binding */ withMetadata),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   jS: () => (/* binding */ LAST_APPLIED),
/* harmony export */   zo: () => (/* binding */ groupKindOf)
/* harmony export */ });
const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
function groupOf({ apiVersion }) {
    return apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/')));
}
/** `Deployment.apps` or `ConfigMap`: a kind, whatever its version. */
function groupKindOf(type) {
    const group = groupOf(type);
    return group ? `${type.kind}.${group}` : type.kind;
}
/** The same for two manifests exactly when they are the same object in a cluster. */
function identityOf(object) {
    return `${groupKindOf(object)}/${object.metadata.namespace ?? ''}/${object.metadata.name}`;
}
/** `Deployment/web`, for messages. */
function nameOf(object) {
    return `${object.kind}/${object.metadata.name}`;
}
function withMetadata(object, metadata) {
    return { ...object, metadata: { ...object.metadata, ...metadata } };
}


/***/ }),

/***/ 3553:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ problemsOf),
/* harmony export */   P_: () => (/* binding */ Refusal),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   j2: () => (/* binding */ formatSource)
/* harmony export */ });
/** Ends the run, with every problem that was found together. */
class Refusal extends Error {
    problems;
    constructor(problems) {
        const all = typeof problems === 'string' ? [{ message: problems }] : problems;
        super(all[0]?.message);
        this.problems = all;
    }
}
function formatSource(source) {
    return source ? `${source.file}${source.line ? `:${source.line}` : ''}` : '';
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
function problemsOf(error) {
    return error instanceof Refusal ? error.problems : [{ message: messageOf(error) }];
}


/***/ }),

/***/ 3321:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ isFailure),
/* harmony export */   g: () => (/* binding */ succeeded)
/* harmony export */ });
function isFailure({ action, health, culprit = false }) {
    return culprit || action === 'failed' || action === 'unknown' || health === 'failed' || health === 'progressing';
}
function succeeded({ results, problems }) {
    return !problems.length && !results.some(isFailure);
}


/***/ }),

/***/ 3544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   at: () => (/* binding */ at),
/* harmony export */   cO: () => (/* binding */ withValue),
/* harmony export */   gT: () => (/* binding */ listAt),
/* harmony export */   pi: () => (/* binding */ isMapping)
/* harmony export */ });
function isMapping(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** The value at a path, or undefined where the path leaves the tree. */
function at(value, ...path) {
    for (const key of path)
        value = isMapping(value) && Object.hasOwn(value, key) ? value[key] : undefined;
    return value;
}
/** The mappings in the list at a path; none where there is no list. */
function listAt(value, ...path) {
    const list = at(value, ...path);
    return Array.isArray(list) ? list.filter(isMapping) : [];
}
/** A copy with `value` at a path, or without that field for undefined. It is `tree` itself where nothing changes. */
function withValue(tree, path, value) {
    if (at(tree, ...path) === value)
        return tree;
    const [key = '', ...rest] = path;
    const { [key]: child, ...others } = tree;
    const next = rest.length ? withValue(isMapping(child) ? child : {}, rest, value) : value;
    return (next === undefined ? others : { ...tree, [key]: next });
}
/** Groups in order of first appearance. `Map.groupBy` needs Node 21. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (!groups.get(key)?.push(item))
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 154:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ SHORTEST),
/* harmony export */   v: () => (/* binding */ Finder)
/* harmony export */ });
/** The length of the shortest string that can be looked for. */
const SHORTEST = 6;
/** Five bits a character in thirty bits: the result depends on the last six characters alone. */
function roll(hash, code) {
    return ((hash << 5) ^ code) & 0x3fffffff;
}
/** Looks for any number of short strings in one pass. A regular expression would try each of them at each position. */
class Finder {
    #needles = new Set();
    /** By the hash of their first six characters, longest first. */
    #lengths = new Map();
    add(needle) {
        if (needle.length < SHORTEST)
            return;
        this.#needles.add(needle);
        let hash = 0;
        for (let index = 0; index < SHORTEST; index++)
            hash = roll(hash, needle.charCodeAt(index));
        const lengths = this.#lengths.get(hash) ?? [];
        if (lengths.includes(needle.length))
            return;
        lengths.push(needle.length);
        lengths.sort((a, b) => b - a);
        this.#lengths.set(hash, lengths);
    }
    /** The longest match at each position, in order. They may overlap. */
    find(text) {
        const spans = [];
        if (!this.#needles.size || text.length < SHORTEST)
            return spans;
        for (let index = 0, hash = 0; index < text.length; index++) {
            hash = roll(hash, text.charCodeAt(index));
            const lengths = this.#lengths.get(hash);
            if (!lengths || index < SHORTEST - 1)
                continue;
            const span = this.#longestAt(text, index + 1 - SHORTEST, lengths);
            if (span)
                spans.push(span);
        }
        return spans;
    }
    #longestAt(text, start, lengths) {
        for (const length of lengths) {
            const end = start + length;
            if (end <= text.length && this.#needles.has(text.slice(start, end)))
                return { start, end };
        }
        return undefined;
    }
}


/***/ }),

/***/ 9487:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   Mm: () => (/* binding */ bounded),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   hl: () => (/* binding */ address),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1445);
// Outside text enters Markdown only as code: GitHub makes mentions, references and links even of escaped prose.

const CODE_BYTES = 600;
/** GitHub's parser stops counting a run of backticks at some length, so a long one is broken up, not outdone. */
function enclosed(text, least) {
    if (!text.includes('`'))
        return ['`'.repeat(least), text];
    const content = text.replace(/`{16}(?=`)/g, '$& ');
    const longest = (content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
    return ['`'.repeat(Math.max(least, longest + 1)), content];
}
function code(text) {
    const [ticks, content] = enclosed((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .cut */ .Jj)((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text).trim(), CODE_BYTES), 1);
    const pad = ticks.length > 1 ? ' ' : '';
    return content && `${ticks}${pad}${content}${pad}${ticks}`;
}
function codeBlock(text, language = 'text') {
    const [ticks, content] = enclosed((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text).trimEnd(), 3);
    return `${ticks}${language}\n${content}\n${ticks}`;
}
/** A link only for a plain web address. One with a wildcard or a hidden part leads nowhere. */
function address(url) {
    return /^https?:\/\/(?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?(?:\/[\w.~%/-]*)?$/i.test(url) ? `<${url}>` : code(url);
}
function blocks(...parts) {
    return parts.filter(Boolean).join('\n\n');
}
function folded(title, content, open = false) {
    return blocks(`<details${open ? ' open' : ''}><summary>${title}</summary>`, content, '</details>');
}
/** As many items as fit in `bytes`, and a line that counts the rest. */
function bounded(items, bytes, render, separator = '\n') {
    const texts = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .fit */ .Uj)(items, bytes, render, separator.length);
    return blocks(texts.join(separator), texts.length < items.length && `… and ${items.length - texts.length} more.`);
}
/** A bar ends a cell even inside code, and parsers disagree on a backslash before an escaped one. */
function row(cells) {
    const escaped = cells.map(cell => (cell.includes('|') ? cell.replaceAll('\\|', '\\ |').replaceAll('|', '\\|') : cell));
    return `| ${escaped.join(' | ')} |`;
}
/** A column that is empty in every row is left out. */
function table(items, columns, bytes) {
    const used = columns.filter(([, cell]) => items.some(cell));
    const rows = bounded(items, bytes, item => row(used.map(([, cell]) => cell(item))));
    return [row(used.map(([title]) => title)), row(used.map(() => ':--')), rows].join('\n');
}


/***/ }),

/***/ 552:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ pairItems),
/* harmony export */   v: () => (/* binding */ changedPaths)
/* harmony export */ });
/* harmony import */ var _objects_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3544);

function nameOfItem(item) {
    const name = (0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_0__.at)(item, 'name');
    return typeof name === 'string' ? name : undefined;
}
/** For each item of `list`, the index of the same one in `other`: by name where names tell items apart, else by position. */
function pairItems(list, other) {
    const named = [list, other].every(items => new Set([undefined, ...items.map(nameOfItem)]).size > items.length);
    const indexes = new Map(other.map((item, index) => [named ? nameOfItem(item) : index, index]));
    return list.map((item, index) => indexes.get(named ? nameOfItem(item) : index));
}
/** Where two trees differ, as in `spec.containers[web].image`. It names no value. */
function changedPaths(before, after, path = '') {
    if ((0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(before) && (0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(after)) {
        const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
        return [...keys].flatMap(key => changedPaths((0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_0__.at)(before, key), (0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_0__.at)(after, key), path ? `${path}.${key}` : key));
    }
    if (!Array.isArray(before) || !Array.isArray(after))
        return before === after ? [] : [path];
    const pathOf = (item, index) => `${path}[${nameOfItem(item) ?? index}]`;
    const partners = pairItems(after, before);
    const paired = new Set(partners);
    const paths = [
        ...partners.flatMap((partner, index) => changedPaths(before[partner ?? -1], after[index], pathOf(after[index], index))),
        ...before.flatMap((item, index) => (paired.has(index) ? [] : [pathOf(item, index)]))
    ];
    const reordered = partners.some((partner, index) => partner !== index);
    return !paths.length && reordered ? [path] : paths;
}


/***/ }),

/***/ 3498:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   IQ: () => (/* binding */ rankOf),
/* harmony export */   Mw: () => (/* binding */ fullRecords),
/* harmony export */   O5: () => (/* binding */ byRank),
/* harmony export */   S4: () => (/* binding */ boundedRecords),
/* harmony export */   ZW: () => (/* binding */ boundedDiff),
/* harmony export */   _g: () => (/* binding */ MESSAGE_BYTES),
/* harmony export */   wN: () => (/* binding */ boundedUrls)
/* harmony export */ });
/* unused harmony export OUTPUT_BYTES */
/* harmony import */ var _objects_json_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4284);
/* harmony import */ var _objects_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3553);
/* harmony import */ var _objects_result_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(3321);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1445);
// The report for programs.




/** Linux refuses an environment variable of 128 KiB, and that is how most steps read an output. */
const OUTPUT_BYTES = 100_000;
/** Enough for any cause, though not for an object that a server dumps after it. */
const MESSAGE_BYTES = 4000;
function recordOf({ context, apiVersion, kind, namespace, name, action, health, message, source }) {
    return { context, apiVersion, kind, namespace, name, action, health, message, source: (0,_objects_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .formatSource */ .j2)(source) };
}
/** Safe to print as it is: JSON's own escapes stand for what a terminal or GitHub's runner would obey. */
function inertJson(value, indent) {
    return (0,_objects_json_js__WEBPACK_IMPORTED_MODULE_0__/* .toJson */ .aB)(value, indent).replace(/[\x7f-\x9f]|#(?=#\[)/g, _objects_json_js__WEBPACK_IMPORTED_MODULE_0__/* .unicodeEscape */ .RT);
}
function fullRecords({ entries }) {
    const records = entries.map(entry => ({ ...recordOf(entry), diff: entry.diff, live: entry.live }));
    return `${inertJson(records, 2)}\n`;
}
/** Lowest for what must not be missed. */
function rankOf(entry) {
    if ((0,_objects_result_js__WEBPACK_IMPORTED_MODULE_3__/* .isFailure */ .N)(entry))
        return 0;
    return { unchanged: 3, skipped: 2 }[entry.action] ?? 1;
}
function byRank(entries) {
    return entries.toSorted((a, b) => rankOf(a) - rankOf(b));
}
function boundedRecords({ entries }) {
    const ranked = byRank(entries);
    const render = (entry) => inertJson({ ...recordOf(entry), message: (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .cut */ .Jj)(entry.message, MESSAGE_BYTES) });
    const kept = new Map((0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .fit */ .Uj)(ranked, OUTPUT_BYTES - 1, render).map((json, index) => [ranked[index], json]));
    return {
        text: `[${entries.flatMap(entry => kept.get(entry) ?? []).join(',')}]`,
        omitted: kept.size < entries.length ? `has ${kept.size} of ${entries.length} records; results-file has all` : undefined
    };
}
function boundedDiff({ entries }) {
    const whole = entries.map(entry => entry.diff).join('');
    const text = (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .cut */ .Jj)(whole, OUTPUT_BYTES);
    return { text, omitted: text === whole ? undefined : 'is cut; results-file has the whole diff of each object' };
}
function boundedUrls({ urls }) {
    const kept = (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .fit */ .Uj)(urls, OUTPUT_BYTES - 1, url => inertJson(url));
    return {
        text: `[${kept.join(',')}]`,
        omitted: kept.length < urls.length ? `has ${kept.length} of ${urls.length} addresses` : undefined
    };
}


/***/ }),

/***/ 166:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ isSecret),
/* harmony export */   lO: () => (/* binding */ withoutValues),
/* harmony export */   sm: () => (/* binding */ valuesOf),
/* harmony export */   v5: () => (/* binding */ MASK)
/* harmony export */ });
/* harmony import */ var _objects_object_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8979);
/* harmony import */ var _objects_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3544);
/* harmony import */ var _finder_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(154);
// Where a Secret keeps its values. It may be a manifest that the server will refuse, so no shape is taken for granted.



const MASK = '***';
/** Any other field counts as data, so that a misspelt `stringData` stays secret too. */
const PUBLIC_FIELDS = new Set(['apiVersion', 'kind', 'metadata', 'type', 'immutable']);
const REGISTRY_CREDENTIALS = ['password', 'auth', 'identitytoken', 'registrytoken'];
/** A custom resource may be called Secret as well; its group has a dot. */
function isSecret(object) {
    return object.kind.toLowerCase() === 'secret' && !(0,_objects_object_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(object).includes('.');
}
/** The JSON parser's complaint is of no use here: text that is not JSON has no parts to hide. */
function parsed(text) {
    try {
        return JSON.parse(String(text));
    }
    catch {
        return undefined;
    }
}
function registryCredentials(file) {
    const config = parsed(file);
    const registries = (0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_1__.at)(config, 'auths') ?? config;
    return Object.values((0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(registries) ? registries : {}).flatMap(registry => {
        const login = Buffer.from(String((0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_1__.at)(registry, 'auth') ?? ''), 'base64');
        const given = REGISTRY_CREDENTIALS.map(field => Buffer.from(String((0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_1__.at)(registry, field) ?? '')));
        return [...given, login, login.subarray(login.indexOf(':') + 1)];
    });
}
function valuesUnder(field, key, value) {
    if (value === null || value === undefined)
        return [];
    if (typeof value === 'object')
        return Object.entries(value).flatMap(entry => valuesUnder(field, ...entry));
    const text = String(value);
    const bytes = Buffer.from(text, field === 'data' ? 'base64' : 'utf8');
    const base64 = bytes.toString('base64');
    const values = [bytes];
    // A value that its author forgot to encode.
    if (field === 'data' && base64 !== text)
        values.push(Buffer.from(text));
    // Too short to hide wherever it occurs, but a patch error quotes it as a field.
    if (bytes.length && bytes.length < _finder_js__WEBPACK_IMPORTED_MODULE_2__/* .SHORTEST */ .t)
        values.push(Buffer.from(`"${key}":"${base64}"`));
    return key === '.dockerconfigjson' || key === '.dockercfg' ? values.concat(registryCredentials(bytes)) : values;
}
/** The top-level field that a JSON patch operation writes to, and the key in it. */
function targetOf(operation) {
    const [, field = '', key = ''] = String(operation.path).split('/');
    return [field, key];
}
function valuesOf(secret) {
    if (!(0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(secret))
        return [];
    const fields = Object.entries(secret).filter(([field]) => !PUBLIC_FIELDS.has(field) && field !== 'patch');
    const patched = (0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(secret, 'patch').flatMap(operation => {
        const [field, key] = targetOf(operation);
        if (operation.path === '')
            return valuesOf(operation.value);
        return PUBLIC_FIELDS.has(field) ? [] : valuesUnder(field, key, operation.value);
    });
    const copy = (0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_1__.at)(secret, 'metadata', 'annotations', _objects_object_js__WEBPACK_IMPORTED_MODULE_0__/* .LAST_APPLIED */ .jS);
    return fields
        .flatMap(([field, value]) => valuesUnder(field, '', value))
        .concat(patched, copy ? valuesOf(parsed(copy)) : []);
}
function masked(value) {
    if (!(0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(value))
        return value === null || value === undefined ? value : MASK;
    const keys = Object.keys(value).sort();
    return Object.fromEntries(keys.map(key => [key, value[key] === null ? null : MASK]));
}
function maskedOperation(operation) {
    return PUBLIC_FIELDS.has(targetOf(operation)[0])
        ? operation
        : (0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .withValue */ .cO)(operation, ['value'], masked(operation.value));
}
/** `shown` with the Secret's keys and none of its values, however short. */
function withoutValues(secret, shown) {
    const copy = ['metadata', 'annotations', _objects_object_js__WEBPACK_IMPORTED_MODULE_0__/* .LAST_APPLIED */ .jS];
    const result = { ...(0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .withValue */ .cO)(shown, copy, masked((0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_1__.at)(secret, ...copy))) };
    for (const field of Object.keys(secret).filter(name => !PUBLIC_FIELDS.has(name))) {
        const operations = field === 'patch' && Array.isArray(secret.patch);
        result[field] = operations ? (0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(shown, field).map(maskedOperation) : masked(secret[field]);
    }
    return result;
}


/***/ }),

/***/ 9274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  S: () => (/* binding */ Secrets)
});

// EXTERNAL MODULE: ./manifests/restart.js
var restart = __nccwpck_require__(327);
// EXTERNAL MODULE: ./objects/tree.js
var tree = __nccwpck_require__(3544);
// EXTERNAL MODULE: ./report/finder.js
var finder = __nccwpck_require__(154);
// EXTERNAL MODULE: ./report/secret-fields.js
var secret_fields = __nccwpck_require__(166);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __nccwpck_require__(4573);
// EXTERNAL MODULE: ./objects/json.js + 7 modules
var json = __nccwpck_require__(4284);
;// CONCATENATED MODULE: ./report/spellings.js
// The ways in which servers, kubectl and applications write a value when they repeat it.



/** Above this size a value is a file. Nobody puts one in a URL, or in the middle of another base64 text. */
const CREDENTIAL_BYTES = 2048;
const GO_ESCAPES = {
    '\x07': '\\a',
    '\b': '\\b',
    '\f': '\\f',
    '\n': '\\n',
    '\r': '\\r',
    '\t': '\\t',
    '\v': '\\v',
    '"': '\\"',
    '\\': '\\\\'
};
function hex(character, digits) {
    return (character.codePointAt(0) ?? 0).toString(16).padStart(digits, '0');
}
function spellings_json(text) {
    return JSON.stringify(text).slice(1, -1);
}
function goJson(text) {
    return spellings_json(text).replace(/[<>&\u2028\u2029]/g, json/* unicodeEscape */.RT);
}
function goQuoted(text) {
    return text.replace(/["\\]|(?! )[\p{C}\p{Z}]/gu, character => {
        if (character < '\x80')
            return GO_ESCAPES[character] ?? `\\x${hex(character, 2)}`;
        return character.length > 1 ? `\\U${hex(character, 8)}` : (0,json/* unicodeEscape */.RT)(character);
    });
}
/** A patch error quotes JSON that holds the last-applied annotation, which is JSON itself: three levels. */
function escaped(text, levels = 3) {
    if (!levels || !/["\\<>&]|[^ -~]/.test(text))
        return [text];
    const next = [...new Set([spellings_json(text), goJson(text), goQuoted(text)])].filter(form => form !== text);
    return [text, ...next.flatMap(form => escaped(form, levels - 1))];
}
function urlEncoded(text) {
    if (!/[^\w.~-]/.test(text))
        return [];
    const component = encodeURIComponent(text);
    const strict = component.replace(/[!'()*]/g, character => `%${hex(character, 2).toUpperCase()}`);
    const form = new URLSearchParams({ v: text }).toString().slice(2);
    return [component, strict, strict.replaceAll('%20', '+'), form, encodeURI(text)];
}
/** The characters that the bytes alone decide when `offset` other bytes come first, as in `user:password`. */
function embeddedBase64(bytes, offset) {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64');
    return encoded.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
}
/** Every text that gives the value away. */
function spellingsOf(bytes) {
    const text = bytes.toString();
    const trimmed = text.trim();
    const readable = (0,external_node_buffer_.isUtf8)(bytes);
    if ((readable ? trimmed : bytes).length < finder/* SHORTEST */.t)
        return [];
    const base64 = bytes.toString('base64');
    const spellings = [base64, base64.replace(/=?=$/, '')];
    if (bytes.length <= CREDENTIAL_BYTES) {
        const core = readable ? Buffer.from(trimmed) : bytes;
        spellings.push(...[0, 1, 2].map(offset => embeddedBase64(core, offset)), ...escaped(trimmed), ...urlEncoded(trimmed));
    }
    else if (readable)
        spellings.push(...escaped(trimmed, 1));
    const lines = trimmed.split(/[\r\n]+/).map(line => line.trim());
    const passwords = Array.from(trimmed.matchAll(/:\/\/[^\s:/@]*:([^\s/@]+)@/g), ([, password = '']) => password);
    const parts = [...lines, ...passwords].filter(part => part.length >= finder/* SHORTEST */.t && !part.includes('\ufffd'));
    return spellings.concat(parts.flatMap(part => escaped(part)));
}

// EXTERNAL MODULE: ./report/text.js
var report_text = __nccwpck_require__(1445);
;// CONCATENATED MODULE: ./report/secrets.js






/** A long value is looked for in pieces, which bounds the work at each position and finds a part that is quoted alone. */
const PIECE = 64;
function merged(spans) {
    const runs = [];
    for (const span of spans) {
        const last = runs.at(-1);
        if (last && span.start <= last.end)
            last.end = Math.max(last.end, span.end);
        else
            runs.push(span);
    }
    return runs;
}
/** What the run knows to be secret, and the one exit for its text. */
class Secrets {
    #known = new Set();
    #pieces = new finder/* Finder */.v();
    #names = new finder/* Finder */.v();
    /** For a credential or an entry of `secrets`. */
    add(value) {
        this.#remember(Buffer.from(value));
    }
    /** For every manifest and live object: a Secret's values are hidden from now on, and any object's name is not. */
    learn(object) {
        for (const name of [object.metadata.name, object.metadata.namespace])
            if (name)
                this.#names.add(String(name));
        if ((0,secret_fields/* isSecret */.$f)(object))
            for (const value of (0,secret_fields/* valuesOf */.sm)(object))
                this.#remember(value);
        // Guesses at a workload's secrets could be tested against it.
        const digest = (0,tree.at)(object, 'spec', 'template', 'metadata', 'annotations', restart/* CONFIG_DIGEST */.yK);
        if (typeof digest === 'string')
            this.add(digest);
    }
    hide(text) {
        const found = this.#pieces.find(text);
        if (!found.length)
            return text;
        const names = this.#names.find(text).reverse();
        let shown = '';
        let done = 0;
        let endOfName = 0;
        for (const { start, end } of merged(found)) {
            while ((names.at(-1)?.start ?? Infinity) <= start)
                endOfName = Math.max(endOfName, names.pop()?.end ?? 0);
            if (end <= endOfName)
                continue;
            shown += text.slice(done, start) + secret_fields/* MASK */.v5;
            done = end;
        }
        return shown + text.slice(done);
    }
    /** Hidden and printable. Removing a colour code can join the halves of a secret, so what is left is hidden again. */
    display(text) {
        const hidden = this.hide(text);
        const shown = (0,report_text/* printable */.g$)(hidden);
        return shown === hidden ? shown : this.hide(shown);
    }
    #remember(value) {
        const key = value.toString('latin1');
        if (this.#known.has(key))
            return;
        this.#known.add(key);
        for (const spelling of new Set(spellingsOf(value))) {
            for (let end = PIECE; end < spelling.length; end += PIECE)
                this.#pieces.add(spelling.slice(end - PIECE, end));
            this.#pieces.add(spelling.slice(-PIECE));
        }
    }
}


/***/ }),

/***/ 7386:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Nt: () => (/* binding */ addresses),
/* harmony export */   R_: () => (/* binding */ heading),
/* harmony export */   Zs: () => (/* binding */ diffSection),
/* harmony export */   gE: () => (/* binding */ notable),
/* harmony export */   i7: () => (/* binding */ objectTable),
/* harmony export */   sF: () => (/* binding */ untouched)
/* harmony export */ });
/* harmony import */ var _objects_result_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(3321);
/* harmony import */ var _objects_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(3544);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9487);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3498);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1445);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6013);
// The parts that the job summary and the comment share. None of them shows a message or a log.






const LIST_BYTES = 2000;
const OPEN_DIFF_LENGTH = 3000;
const HEALTH = { ready: '✅ ready', progressing: '⏳ not ready', failed: '❌ failed' };
const MARKS = { failed: '❌ ', unknown: '❓ ', 'rolled-back': '↩️ ', kept: '📌 ' };
const PLANNED = {
    created: 'to create',
    configured: 'to configure',
    recreated: 'to recreate',
    deleted: 'to delete',
    pruned: 'to prune'
};
/** The verdict, then the counts and where they apply: a line for each cluster where there are several. */
function heading(report, level) {
    const { entries, contexts, namespaces, dryRun } = report;
    const mark = report.succeeded ? (dryRun === 'false' ? '✅' : '📋') : '❌';
    const facts = [
        entries.length && `${dryRun === 'true' ? 'Nothing was written. Planned: ' : ''}**${(0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .summaryLine */ .dC)(report)}**`,
        contexts.length === 1 && `cluster ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(contexts.join())}`,
        namespaces.length === 1 && `namespace ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(namespaces.join())}`
    ];
    const clusters = contexts.length > 1 ? [...(0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(entries, entry => entry.context)] : [];
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(`${level} ${mark} ${(0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .verdict */ .WJ)(report, _markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)}`, facts.filter(Boolean).join(' · '), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bounded */ .Mm)(clusters, LIST_BYTES, ([context, own]) => `- ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(context)}: ${(0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .summaryLine */ .dC)({ entries: own, problems: [] })}`));
}
function addresses({ urls }) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bounded */ .Mm)(urls, LIST_BYTES, url => `- ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .address */ .hl)(url)}`);
}
function objectTable(entries, report, last, bytes) {
    const planned = report.dryRun === 'true' ? PLANNED : {};
    const columns = [
        ['Cluster', ({ context }) => (report.contexts.length > 1 ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(context) : '')],
        ['Namespace', ({ namespace }) => (report.namespaces.length > 1 ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(namespace) : '')],
        ['Object', ({ kind, name }) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`${kind}/${name}`)],
        [
            'Action',
            ({ action, damaged }) => `${MARKS[action] ?? ''}${planned[action] ?? action}${damaged ? ', left changed' : ''}`
        ],
        ['Health', ({ health }) => (health ? HEALTH[health] : '')]
    ];
    return entries.length ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .table */ .tp)(entries, [...columns, ...last], bytes) : '';
}
/** What failed or changed, failures first. */
function notable({ entries }) {
    return (0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .byRank */ .O5)(entries.filter(entry => (0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .rankOf */ .IQ)(entry) < 2));
}
/** What was left as it was, folded away unless it is what the run was asked about. */
function untouched(report, last, bytes) {
    const entries = report.entries.filter(entry => (0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .rankOf */ .IQ)(entry) >= 2);
    const title = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .summaryLine */ .dC)({ entries, problems: [] });
    return entries.length ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .TM)(title, objectTable(entries, report, last, bytes), report.command === 'status') : '';
}
/** Edits come before whole objects, which say less and take more room. It is folded where it would bury the rest. */
function diffSection(report, bytes) {
    const weight = (entry) => ((0,_objects_result_js__WEBPACK_IMPORTED_MODULE_5__/* .isFailure */ .N)(entry) ? 0 : entry.change?.before && entry.change.after ? 1 : 2);
    const entries = report.entries.filter(entry => entry.diff).sort((a, b) => weight(a) - weight(b));
    if (!entries.length)
        return '';
    // A code block may grow by a space for every sixteen backticks.
    const room = Math.floor(bytes * 0.9);
    const share = Math.floor(room / Math.min(entries.length, 4)) - 1;
    const diffs = (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .fit */ .Uj)(entries, room, ({ diff }) => (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .cut */ .Jj)(diff, share));
    const text = diffs.join('\n');
    const whole = entries.every(({ diff }, index) => diff === diffs[index]);
    const note = !whole && 'The diff is cut. The file in the output `results-file` has all of it.';
    const open = report.succeeded && text.length < OPEN_DIFF_LENGTH;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .TM)(`Diff of ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(entries.length, 'object')}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)(text, 'diff'), note), open);
}


/***/ }),

/***/ 1445:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ withoutCommands),
/* harmony export */   Jj: () => (/* binding */ cut),
/* harmony export */   LV: () => (/* binding */ wrap),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   Uj: () => (/* binding */ fit),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   pZ: () => (/* binding */ indent)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7975);
// Keeps outside text harmless and within bounds. Secrets must be hidden first: a cut could leave a piece of one.

/** Without terminal escapes, and without the invisible characters that reorder a line or start another. */
function printable(text) {
    if (!/[^\t\n -~]/.test(text))
        return text;
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?|[\u2028\u2029]/g, '\n')
        .replace(/(?![\t\n])[\p{Cc}\p{Cf}]/gu, '');
}
function oneLine(text) {
    return printable(text).replace(/[\t\n]+/g, ' ');
}
/**
 * GitHub's runner obeys a line that starts with `::` or has `##[` anywhere. A space breaks both up. Unlike
 * `stop-commands`, that needs no lines of its own, and so suits a terminal too.
 */
function withoutCommands(text) {
    return text.replace(/^([^\S\n]*):(?=:)/gm, '$1: ').replaceAll('##[', '## [');
}
function indent(text, prefix) {
    return prefix + text.replaceAll('\n', `\n${prefix}`);
}
/** Breaks lines at spaces. A word that is longer than `width` stays whole. */
function wrap(text, width) {
    return text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n');
}
function count(number, noun) {
    return `${number} ${noun}${number === 1 ? '' : 's'}`;
}
/** At most `bytes` of UTF-8, with `…` where the rest was. */
function cut(text, bytes) {
    if (Buffer.byteLength(text) <= bytes)
        return text;
    const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, bytes - Buffer.byteLength('…'))));
    return `${text.slice(0, read)}…`;
}
/** The texts of as many leading items as fit in `bytes`, with `gap` bytes between them. The rest is not rendered. */
function fit(items, bytes, render, gap = 1) {
    const texts = [];
    for (const item of items) {
        const text = render(item);
        bytes -= Buffer.byteLength(text) + gap;
        if (bytes < 0)
            break;
        texts.push(text);
    }
    return texts;
}


/***/ }),

/***/ 6013:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   L4: () => (/* binding */ stateOf),
/* harmony export */   WJ: () => (/* binding */ verdict),
/* harmony export */   dC: () => (/* binding */ summaryLine),
/* harmony export */   tD: () => (/* binding */ changed)
/* harmony export */ });
/* harmony import */ var _objects_result_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3321);
/* harmony import */ var _objects_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3544);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1445);
// What a run comes to, in a line.



/** Whether the action leaves the cluster other than it was, in the order of the summary line. */
const CHANGES = {
    created: true,
    configured: true,
    recreated: true,
    deleted: true,
    pruned: true,
    'rolled-back': false,
    unchanged: false,
    kept: false,
    skipped: false,
    failed: false,
    unknown: true
};
function isChange({ action, damaged }) {
    return CHANGES[action] || damaged === true;
}
function changed({ entries }) {
    return entries.some(isChange);
}
/** `2 created, 1 configured, 32 unchanged`, and after it any failure that those counts do not show. */
function summaryLine({ entries, problems }) {
    const groups = (0,_objects_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(entries, (entry) => entry.action);
    const counts = Object.keys(CHANGES).flatMap(action => groups.has(action) ? `${groups.get(action)?.length} ${action}` : []);
    const unhealthy = entries.filter(entry => entry.health && entry.action !== 'failed' && (0,_objects_result_js__WEBPACK_IMPORTED_MODULE_2__/* .isFailure */ .N)(entry)).length;
    const faults = [unhealthy && `${unhealthy} not healthy`, problems.length && (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(problems.length, 'error')].filter(Boolean);
    return `${counts.join(', ') || 'no objects'}${faults.length ? `; ${faults.join(', ')}` : ''}`;
}
function aftermath(report) {
    const rolledBack = report.entries.some(entry => entry.action === 'rolled-back');
    if (rolledBack)
        return changed(report) ? ' and was partly rolled back' : ' and was rolled back';
    return changed(report) ? '' : '; no object was changed';
}
/** One sentence without its full stop. `quote` marks the release's name. */
function verdict(report, quote = name => name) {
    const { command, dryRun, entries, succeeded } = report;
    if (!command)
        return 'Nothing was done: the inputs are not valid';
    const release = report.release && quote(report.release);
    const task = `${{ apply: 'deploy', delete: 'deletion', status: 'status check', sweep: 'sweep' }[command]}${release ? ` of ${release}` : ''}`;
    const changes = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(entries.filter(isChange).length, 'object');
    if (dryRun === 'client')
        return `Dry run without a cluster: the manifests ${succeeded ? 'passed' : 'failed'} the checks`;
    if (dryRun === 'true' && command !== 'status')
        return `Dry run: the ${task} would ${succeeded ? `change ${changed(report) ? changes : 'nothing'}` : 'fail'}`;
    if (!succeeded)
        return `The ${task} failed${command === 'status' ? '' : aftermath(report)}`;
    if (command === 'status')
        return `The ${task} passed`;
    if (command === 'apply')
        return changed(report)
            ? `Deployed ${release ?? changes}`
            : `${release ? `Release ${release}` : 'Everything'} is up to date`;
    if (!release)
        return changed(report) ? `Deleted ${changes}` : 'Nothing was deleted';
    if (!entries.length)
        return `Release ${release} is already deleted, or was never here`;
    const kept = entries.filter(entry => entry.action === 'kept').length;
    return `Release ${release} is deleted${kept ? `, except for ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(kept, 'kept object')}` : ''}`;
}
/** `configured, ready`. `damaged` has no field in a record, so it is spelt out here. */
function stateOf({ action, health, damaged }) {
    const words = { ready: 'ready', progressing: 'not ready', failed: 'unhealthy' };
    return [action, damaged && 'left changed', health && words[health]].filter(Boolean).join(', ');
}


/***/ }),

/***/ 9633:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ basicCredentials),
/* harmony export */   Ct: () => (/* binding */ secretsInUrl),
/* harmony export */   gU: () => (/* binding */ isUrl),
/* harmony export */   x6: () => (/* binding */ publicUrl)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1792);
// The parts of a URL that may be shown, and those that may be a credential.

/** Hiding a branch's name or `true` wherever it occurs would garble the report. */
const PUBLIC_PARAMETER = /^(ref|at|branch|tag|v|version|api-version|path|raw|inline|download|format|ref_type)$/i;
function isUrl(entry) {
    return /^[a-z][a-z\d+.-]+:\/\//i.test(entry);
}
function publicUrl(entry) {
    if (!URL.canParse(entry))
        return 'a URL of the input manifests';
    const { protocol, host, pathname } = new URL(entry);
    return `${protocol}//${host}${pathname}`;
}
function basicCredentials({ username, password }) {
    if (!username && !password)
        return undefined;
    return Buffer.from(`${node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape(username)}:${node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape(password)}`).toString('base64');
}
/** Each as it was written and as the server reads it. */
function secretsInUrl(entry) {
    if (!URL.canParse(entry))
        return [entry];
    const url = new URL(entry);
    const parameters = url.search
        .slice(1)
        .split('&')
        .filter(pair => !PUBLIC_PARAMETER.test(pair.replace(/=.*/, '')))
        .map(pair => pair.slice(pair.indexOf('=') + 1));
    // GitHub takes a token as the user, with this or nothing for a password.
    const login = url.password && url.password !== 'x-oauth-basic' ? url.password : url.username;
    const secrets = [login, basicCredentials(url) ?? '', ...parameters].filter(Boolean);
    return [...new Set(secrets.flatMap(secret => [secret, node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape(secret)]))];
}


/***/ }),

/***/ 8341:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ MIB),
/* harmony export */   Nh: () => (/* binding */ inFigures),
/* harmony export */   SG: () => (/* binding */ matchesOver),
/* harmony export */   _F: () => (/* binding */ OverLimit),
/* harmony export */   __: () => (/* binding */ Budget),
/* harmony export */   b1: () => (/* binding */ LIMITS)
/* harmony export */ });
/* harmony import */ var _objects_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3553);
// Every limit on manifests. Each is above what people bring, and low enough to be reached within a 256 MB heap.

const MIB = 2 ** 20;
const LIMITS = {
    /** For a file, a download or what a kustomization builds. */
    fileBytes: 32 * MIB,
    totalBytes: 64 * MIB,
    fileLines: 1_000_000,
    /** Empty ones count too. */
    documents: 100_000,
    objects: 20_000,
    nesting: 100,
    /** Scalars, lists and mappings in all the files together. A mapping counts twice, for its keys. */
    values: 1_000_000,
    /** What aliases repeat, in all the files together. A text counts once more for each 32 characters. */
    aliasedValues: 500_000,
    /** Commas, brackets, colons, dashes and escapes in one YAML document, whose syntax tree is in memory all at once. */
    documentMarks: 500_000,
    /** How much text may be parsed again for syntax that kubectl tolerates and the YAML specification does not. */
    reparsedCharacters: 128 * MIB,
    /** Reading stops here: a file with so many faults is not a manifest. */
    problems: 200,
    downloadSeconds: 60
};
/** Reading must stop: going on to look for more faults would only spend more. */
class OverLimit extends _objects_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_ {
    constructor(message, source) {
        super([{ message, source }]);
    }
}
function inFigures(count) {
    return count.toLocaleString('en-US');
}
/** Whether a global pattern matches more often than a limit allows. A short text is not even searched. */
function matchesOver(text, pattern, limit) {
    let count = 0;
    if (text.length > limit)
        while (count <= limit && pattern.test(text))
            count++;
    return count > limit;
}
const OVERDRAWN = {
    totalBytes: () => `The manifests are over ${LIMITS.totalBytes / MIB} MiB in all; deploy them in several steps.`,
    documents: () => `The manifests have over ${inFigures(LIMITS.documents)} documents; deploy them in several steps.`,
    objects: () => `The manifests have over ${inFigures(LIMITS.objects)} objects; deploy them in several steps.`,
    values: () => `The manifests have over ${inFigures(LIMITS.values)} values; deploy them in several steps.`,
    aliasedValues: () => `The aliases expand to over ${inFigures(LIMITS.aliasedValues)} values; look for aliases of aliases.`,
    reparsedCharacters: () => 'Too many lines inside quotes or brackets are not indented; close the quote or bracket, or indent them past their key.'
};
/** What is left of the limits that all the files of a run share. */
class Budget {
    left = { ...LIMITS };
    spend(what, amount, source) {
        if ((this.left[what] -= amount) < 0)
            throw new OverLimit(OVERDRAWN[what](), source);
    }
}


/***/ }),

/***/ 6684:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Pu: () => (/* binding */ keyText),
/* harmony export */   dn: () => (/* binding */ plainScalar),
/* harmony export */   xS: () => (/* binding */ taggedScalar)
/* harmony export */ });
/* harmony import */ var _objects_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3553);
// What an unquoted scalar means to kubectl, whose Go library follows neither YAML 1.1 nor 1.2.

function spelled(value, words) {
    return words.split(' ').map(word => [word, value]);
}
const WORDS = new Map([
    ...spelled(true, 'y Y yes Yes YES true True TRUE on On ON'),
    ...spelled(false, 'n N no No NO false False FALSE off Off OFF'),
    ...spelled(null, ' ~ null Null NULL'),
    ...spelled(Number.NaN, '.nan .NaN .NAN'),
    ...spelled(Infinity, '.inf .Inf .INF +.inf +.Inf +.INF'),
    ...spelled(-Infinity, '-.inf -.Inf -.INF')
]);
const SMALL_DECIMAL = /^[1-9]\d{0,14}$/;
const INTEGER = /^([-+]?)(0x[\da-f]+|0o?[0-7]+|0b[01]+|[1-9]\d*|0)$/i;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i;
/** After a leading dot, an underscore may only stand between digits. Elsewhere it may stand anywhere. */
const FRACTION = /^\.\d+(_\d+)*(e[-+]?\d+(_\d+)*)?$/i;
function integerOf(digits) {
    const [, sign, magnitude] = INTEGER.exec(digits.replace(/^0b([-+])/, '$10b')) ?? [];
    if (magnitude === undefined || magnitude.length > 1000)
        return undefined;
    const value = BigInt(magnitude.replace(/^0(?=\d)/, '0o')) * (sign === '-' ? -1n : 1n);
    return value >= -(2n ** 63n) && value < 2n ** (sign ? 63n : 64n) ? value : undefined;
}
function numberOf(text) {
    if (SMALL_DECIMAL.test(text))
        return Number(text);
    if (text.startsWith('.') && !FRACTION.test(text))
        return undefined;
    const digits = text.replaceAll('_', '');
    const integer = integerOf(digits);
    if (integer !== undefined)
        return Number.isSafeInteger(Number(integer)) ? Number(integer) : integer;
    return FLOAT.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) : undefined;
}
function plainScalar(text) {
    const word = text.length <= 5 ? WORDS.get(text) : undefined;
    if (word !== undefined)
        return word;
    const first = text.charAt(0);
    return (first >= '+' && first <= '9' ? numberOf(text) : undefined) ?? text;
}
const TAG_TYPES = new Map([
    ['bool', ['boolean']],
    ['int', ['number', 'bigint']],
    ['float', ['number', 'bigint']],
    ['null', ['object']]
]);
/** A tag that kubectl does not know leaves the text as it is. */
function taggedScalar(tag, text) {
    const name = /^(?:!!|!<tag:yaml\.org,2002:)(\w+)>?$/.exec(tag)?.[1] ?? '';
    if (name === 'binary')
        return binaryText(text);
    const types = TAG_TYPES.get(name);
    if (!types)
        return text;
    const value = plainScalar(text);
    if (types.includes(typeof value))
        return value;
    throw new _objects_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(`The value is not what its tag !!${name} says; correct it, or remove the tag.`);
}
function binaryText(base64) {
    try {
        return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(Buffer.from(atob(base64), 'latin1'));
    }
    catch {
        throw new _objects_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('The value tagged !!binary is not text in base64; remove the tag to send the base64 itself.');
    }
}
/** Go prints a fraction with the fewest digits that tell it apart as a 32-bit float. */
function floatKey(value) {
    const single = Math.fround(value);
    if (!Number.isFinite(single))
        return Number.isNaN(single) ? '.nan' : `${single < 0 ? '-' : ''}.inf`;
    let digits = 1;
    while (Math.fround(Number(single.toPrecision(digits))) !== single)
        digits++;
    const shortest = Number(single.toPrecision(digits));
    const size = Math.abs(shortest);
    if (!size)
        return Object.is(single, -0) ? '-0' : '0';
    return size >= 1e-4 && size < 1e6 ? String(shortest) : shortest.toExponential().replace(/[-+](?=\d$)/, '$&0');
}
/** JSON has only text for keys, so `on` becomes "true" and `0x10` becomes "16". */
function keyText(key, written) {
    return typeof key === 'number' && integerOf(written.replaceAll('_', '')) === undefined ? floatKey(key) : String(key);
}


/***/ }),

/***/ 5360:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  fM: () => (/* binding */ addPath),
  Yz: () => (/* binding */ core_debug),
  z3: () => (/* binding */ error),
  pq: () => (/* binding */ info),
  _o: () => (/* binding */ isDebug),
  LZ: () => (/* binding */ saveState),
  uH: () => (/* binding */ setOutput),
  $e: () => (/* binding */ warning)
});

// UNUSED EXPORTS: ExitCode, endGroup, exportVariable, getBooleanInput, getIDToken, getInput, getMultilineInput, getState, group, markdownSummary, notice, platform, setCommandEcho, setFailed, setSecret, startGroup, summary, toPlatformPath, toPosixPath, toWin32Path

// EXTERNAL MODULE: external "os"
var external_os_ = __nccwpck_require__(857);
;// CONCATENATED MODULE: ../node_modules/@actions/core/lib/utils.js
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */
/**
 * Sanitizes an input into a string so it can be passed into issueCommand safely
 * @param input input to sanitize into a string
 */
function utils_toCommandValue(input) {
    if (input === null || input === undefined) {
        return '';
    }
    else if (typeof input === 'string' || input instanceof String) {
        return input;
    }
    return JSON.stringify(input);
}
/**
 *
 * @param annotationProperties
 * @returns The command properties to send with the actual annotation command
 * See IssueCommandProperties: https://github.com/actions/runner/blob/main/src/Runner.Worker/ActionCommandManager.cs#L646
 */
function utils_toCommandProperties(annotationProperties) {
    if (!Object.keys(annotationProperties).length) {
        return {};
    }
    return {
        title: annotationProperties.title,
        file: annotationProperties.file,
        line: annotationProperties.startLine,
        endLine: annotationProperties.endLine,
        col: annotationProperties.startColumn,
        endColumn: annotationProperties.endColumn
    };
}
//# sourceMappingURL=utils.js.map
;// CONCATENATED MODULE: ../node_modules/@actions/core/lib/command.js


/**
 * Issues a command to the GitHub Actions runner
 *
 * @param command - The command name to issue
 * @param properties - Additional properties for the command (key-value pairs)
 * @param message - The message to include with the command
 * @remarks
 * This function outputs a specially formatted string to stdout that the Actions
 * runner interprets as a command. These commands can control workflow behavior,
 * set outputs, create annotations, mask values, and more.
 *
 * Command Format:
 *   ::name key=value,key=value::message
 *
 * @example
 * ```typescript
 * // Issue a warning annotation
 * issueCommand('warning', {}, 'This is a warning message');
 * // Output: ::warning::This is a warning message
 *
 * // Set an environment variable
 * issueCommand('set-env', { name: 'MY_VAR' }, 'some value');
 * // Output: ::set-env name=MY_VAR::some value
 *
 * // Add a secret mask
 * issueCommand('add-mask', {}, 'secretValue123');
 * // Output: ::add-mask::secretValue123
 * ```
 *
 * @internal
 * This is an internal utility function that powers the public API functions
 * such as setSecret, warning, error, and exportVariable.
 */
function command_issueCommand(command, properties, message) {
    const cmd = new Command(command, properties, message);
    process.stdout.write(cmd.toString() + external_os_.EOL);
}
function command_issue(name, message = '') {
    command_issueCommand(name, {}, message);
}
const CMD_STRING = '::';
class Command {
    constructor(command, properties, message) {
        if (!command) {
            command = 'missing.command';
        }
        this.command = command;
        this.properties = properties;
        this.message = message;
    }
    toString() {
        let cmdStr = CMD_STRING + this.command;
        if (this.properties && Object.keys(this.properties).length > 0) {
            cmdStr += ' ';
            let first = true;
            for (const key in this.properties) {
                if (this.properties.hasOwnProperty(key)) {
                    const val = this.properties[key];
                    if (val) {
                        if (first) {
                            first = false;
                        }
                        else {
                            cmdStr += ',';
                        }
                        cmdStr += `${key}=${escapeProperty(val)}`;
                    }
                }
            }
        }
        cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
        return cmdStr;
    }
}
function escapeData(s) {
    return utils_toCommandValue(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A');
}
function escapeProperty(s) {
    return utils_toCommandValue(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A')
        .replace(/:/g, '%3A')
        .replace(/,/g, '%2C');
}
//# sourceMappingURL=command.js.map
// EXTERNAL MODULE: external "crypto"
var external_crypto_ = __nccwpck_require__(6982);
// EXTERNAL MODULE: external "fs"
var external_fs_ = __nccwpck_require__(9896);
;// CONCATENATED MODULE: ../node_modules/@actions/core/lib/file-command.js
// For internal use, subject to change.
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */




function file_command_issueFileCommand(command, message) {
    const filePath = process.env[`GITHUB_${command}`];
    if (!filePath) {
        throw new Error(`Unable to find environment variable for file command ${command}`);
    }
    if (!external_fs_.existsSync(filePath)) {
        throw new Error(`Missing file at path: ${filePath}`);
    }
    external_fs_.appendFileSync(filePath, `${utils_toCommandValue(message)}${external_os_.EOL}`, {
        encoding: 'utf8'
    });
}
function file_command_prepareKeyValueMessage(key, value) {
    const delimiter = `ghadelimiter_${external_crypto_.randomUUID()}`;
    const convertedValue = utils_toCommandValue(value);
    // These should realistically never happen, but just in case someone finds a
    // way to exploit uuid generation let's not allow keys or values that contain
    // the delimiter.
    if (key.includes(delimiter)) {
        throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
    }
    if (convertedValue.includes(delimiter)) {
        throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
    }
    return `${key}<<${delimiter}${external_os_.EOL}${convertedValue}${external_os_.EOL}${delimiter}`;
}
//# sourceMappingURL=file-command.js.map
// EXTERNAL MODULE: external "path"
var external_path_ = __nccwpck_require__(6928);
;// CONCATENATED MODULE: ../node_modules/@actions/core/lib/oidc-utils.js
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};



class oidc_utils_OidcClient {
    static createHttpClient(allowRetry = true, maxRetry = 10) {
        const requestOptions = {
            allowRetries: allowRetry,
            maxRetries: maxRetry
        };
        return new HttpClient('actions/oidc-client', [new BearerCredentialHandler(oidc_utils_OidcClient.getRequestToken())], requestOptions);
    }
    static getRequestToken() {
        const token = process.env['ACTIONS_ID_TOKEN_REQUEST_TOKEN'];
        if (!token) {
            throw new Error('Unable to get ACTIONS_ID_TOKEN_REQUEST_TOKEN env variable');
        }
        return token;
    }
    static getIDTokenUrl() {
        const runtimeUrl = process.env['ACTIONS_ID_TOKEN_REQUEST_URL'];
        if (!runtimeUrl) {
            throw new Error('Unable to get ACTIONS_ID_TOKEN_REQUEST_URL env variable');
        }
        return runtimeUrl;
    }
    static getCall(id_token_url) {
        return __awaiter(this, void 0, void 0, function* () {
            var _a;
            const httpclient = oidc_utils_OidcClient.createHttpClient();
            const res = yield httpclient
                .getJson(id_token_url)
                .catch(error => {
                throw new Error(`Failed to get ID Token. \n 
        Error Code : ${error.statusCode}\n 
        Error Message: ${error.message}`);
            });
            const id_token = (_a = res.result) === null || _a === void 0 ? void 0 : _a.value;
            if (!id_token) {
                throw new Error('Response json body do not have ID Token field');
            }
            return id_token;
        });
    }
    static getIDToken(audience) {
        return __awaiter(this, void 0, void 0, function* () {
            try {
                // New ID Token is requested from action service
                let id_token_url = oidc_utils_OidcClient.getIDTokenUrl();
                if (audience) {
                    const encodedAudience = encodeURIComponent(audience);
                    id_token_url = `${id_token_url}&audience=${encodedAudience}`;
                }
                debug(`ID token url is ${id_token_url}`);
                const id_token = yield oidc_utils_OidcClient.getCall(id_token_url);
                setSecret(id_token);
                return id_token;
            }
            catch (error) {
                throw new Error(`Error message: ${error.message}`);
            }
        });
    }
}
//# sourceMappingURL=oidc-utils.js.map
;// CONCATENATED MODULE: ../node_modules/@actions/core/lib/summary.js
var summary_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


const { access, appendFile, writeFile } = external_fs_.promises;
const SUMMARY_ENV_VAR = 'GITHUB_STEP_SUMMARY';
const SUMMARY_DOCS_URL = 'https://docs.github.com/actions/using-workflows/workflow-commands-for-github-actions#adding-a-job-summary';
class Summary {
    constructor() {
        this._buffer = '';
    }
    /**
     * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
     * Also checks r/w permissions.
     *
     * @returns step summary file path
     */
    filePath() {
        return summary_awaiter(this, void 0, void 0, function* () {
            if (this._filePath) {
                return this._filePath;
            }
            const pathFromEnv = process.env[SUMMARY_ENV_VAR];
            if (!pathFromEnv) {
                throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
            }
            try {
                yield access(pathFromEnv, external_fs_.constants.R_OK | external_fs_.constants.W_OK);
            }
            catch (_a) {
                throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
            }
            this._filePath = pathFromEnv;
            return this._filePath;
        });
    }
    /**
     * Wraps content in an HTML tag, adding any HTML attributes
     *
     * @param {string} tag HTML tag to wrap
     * @param {string | null} content content within the tag
     * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
     *
     * @returns {string} content wrapped in HTML element
     */
    wrap(tag, content, attrs = {}) {
        const htmlAttrs = Object.entries(attrs)
            .map(([key, value]) => ` ${key}="${value}"`)
            .join('');
        if (!content) {
            return `<${tag}${htmlAttrs}>`;
        }
        return `<${tag}${htmlAttrs}>${content}</${tag}>`;
    }
    /**
     * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
     *
     * @param {SummaryWriteOptions} [options] (optional) options for write operation
     *
     * @returns {Promise<Summary>} summary instance
     */
    write(options) {
        return summary_awaiter(this, void 0, void 0, function* () {
            const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
            const filePath = yield this.filePath();
            const writeFunc = overwrite ? writeFile : appendFile;
            yield writeFunc(filePath, this._buffer, { encoding: 'utf8' });
            return this.emptyBuffer();
        });
    }
    /**
     * Clears the summary buffer and wipes the summary file
     *
     * @returns {Summary} summary instance
     */
    clear() {
        return summary_awaiter(this, void 0, void 0, function* () {
            return this.emptyBuffer().write({ overwrite: true });
        });
    }
    /**
     * Returns the current summary buffer as a string
     *
     * @returns {string} string of summary buffer
     */
    stringify() {
        return this._buffer;
    }
    /**
     * If the summary buffer is empty
     *
     * @returns {boolen} true if the buffer is empty
     */
    isEmptyBuffer() {
        return this._buffer.length === 0;
    }
    /**
     * Resets the summary buffer without writing to summary file
     *
     * @returns {Summary} summary instance
     */
    emptyBuffer() {
        this._buffer = '';
        return this;
    }
    /**
     * Adds raw text to the summary buffer
     *
     * @param {string} text content to add
     * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
     *
     * @returns {Summary} summary instance
     */
    addRaw(text, addEOL = false) {
        this._buffer += text;
        return addEOL ? this.addEOL() : this;
    }
    /**
     * Adds the operating system-specific end-of-line marker to the buffer
     *
     * @returns {Summary} summary instance
     */
    addEOL() {
        return this.addRaw(external_os_.EOL);
    }
    /**
     * Adds an HTML codeblock to the summary buffer
     *
     * @param {string} code content to render within fenced code block
     * @param {string} lang (optional) language to syntax highlight code
     *
     * @returns {Summary} summary instance
     */
    addCodeBlock(code, lang) {
        const attrs = Object.assign({}, (lang && { lang }));
        const element = this.wrap('pre', this.wrap('code', code), attrs);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML list to the summary buffer
     *
     * @param {string[]} items list of items to render
     * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
     *
     * @returns {Summary} summary instance
     */
    addList(items, ordered = false) {
        const tag = ordered ? 'ol' : 'ul';
        const listItems = items.map(item => this.wrap('li', item)).join('');
        const element = this.wrap(tag, listItems);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML table to the summary buffer
     *
     * @param {SummaryTableCell[]} rows table rows
     *
     * @returns {Summary} summary instance
     */
    addTable(rows) {
        const tableBody = rows
            .map(row => {
            const cells = row
                .map(cell => {
                if (typeof cell === 'string') {
                    return this.wrap('td', cell);
                }
                const { header, data, colspan, rowspan } = cell;
                const tag = header ? 'th' : 'td';
                const attrs = Object.assign(Object.assign({}, (colspan && { colspan })), (rowspan && { rowspan }));
                return this.wrap(tag, data, attrs);
            })
                .join('');
            return this.wrap('tr', cells);
        })
            .join('');
        const element = this.wrap('table', tableBody);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds a collapsable HTML details element to the summary buffer
     *
     * @param {string} label text for the closed state
     * @param {string} content collapsable content
     *
     * @returns {Summary} summary instance
     */
    addDetails(label, content) {
        const element = this.wrap('details', this.wrap('summary', label) + content);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML image tag to the summary buffer
     *
     * @param {string} src path to the image you to embed
     * @param {string} alt text description of the image
     * @param {SummaryImageOptions} options (optional) addition image attributes
     *
     * @returns {Summary} summary instance
     */
    addImage(src, alt, options) {
        const { width, height } = options || {};
        const attrs = Object.assign(Object.assign({}, (width && { width })), (height && { height }));
        const element = this.wrap('img', null, Object.assign({ src, alt }, attrs));
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML section heading element
     *
     * @param {string} text heading text
     * @param {number | string} [level=1] (optional) the heading level, default: 1
     *
     * @returns {Summary} summary instance
     */
    addHeading(text, level) {
        const tag = `h${level}`;
        const allowedTag = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].includes(tag)
            ? tag
            : 'h1';
        const element = this.wrap(allowedTag, text);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML thematic break (<hr>) to the summary buffer
     *
     * @returns {Summary} summary instance
     */
    addSeparator() {
        const element = this.wrap('hr', null);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML line break (<br>) to the summary buffer
     *
     * @returns {Summary} summary instance
     */
    addBreak() {
        const element = this.wrap('br', null);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML blockquote to the summary buffer
     *
     * @param {string} text quote text
     * @param {string} cite (optional) citation url
     *
     * @returns {Summary} summary instance
     */
    addQuote(text, cite) {
        const attrs = Object.assign({}, (cite && { cite }));
        const element = this.wrap('blockquote', text, attrs);
        return this.addRaw(element).addEOL();
    }
    /**
     * Adds an HTML anchor tag to the summary buffer
     *
     * @param {string} text link text/content
     * @param {string} href hyperlink
     *
     * @returns {Summary} summary instance
     */
    addLink(text, href) {
        const element = this.wrap('a', text, { href });
        return this.addRaw(element).addEOL();
    }
}
const _summary = new Summary();
/**
 * @deprecated use `core.summary`
 */
const markdownSummary = (/* unused pure expression or super */ null && (_summary));
const summary = (/* unused pure expression or super */ null && (_summary));
//# sourceMappingURL=summary.js.map
;// CONCATENATED MODULE: ../node_modules/@actions/core/lib/path-utils.js

/**
 * toPosixPath converts the given path to the posix form. On Windows, \\ will be
 * replaced with /.
 *
 * @param pth. Path to transform.
 * @return string Posix path.
 */
function toPosixPath(pth) {
    return pth.replace(/[\\]/g, '/');
}
/**
 * toWin32Path converts the given path to the win32 form. On Linux, / will be
 * replaced with \\.
 *
 * @param pth. Path to transform.
 * @return string Win32 path.
 */
function toWin32Path(pth) {
    return pth.replace(/[/]/g, '\\');
}
/**
 * toPlatformPath converts the given path to a platform-specific path. It does
 * this by replacing instances of / and \ with the platform-specific path
 * separator.
 *
 * @param pth The path to platformize.
 * @return string The platform-specific path.
 */
function toPlatformPath(pth) {
    return pth.replace(/[/\\]/g, path.sep);
}
//# sourceMappingURL=path-utils.js.map
// EXTERNAL MODULE: ../node_modules/@actions/exec/lib/exec.js + 4 modules
var lib_exec = __nccwpck_require__(2479);
;// CONCATENATED MODULE: ../node_modules/@actions/core/lib/platform.js
var platform_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


const getWindowsInfo = () => platform_awaiter(void 0, void 0, void 0, function* () {
    const { stdout: version } = yield exec.getExecOutput('powershell -command "(Get-CimInstance -ClassName Win32_OperatingSystem).Version"', undefined, {
        silent: true
    });
    const { stdout: name } = yield exec.getExecOutput('powershell -command "(Get-CimInstance -ClassName Win32_OperatingSystem).Caption"', undefined, {
        silent: true
    });
    return {
        name: name.trim(),
        version: version.trim()
    };
});
const getMacOsInfo = () => platform_awaiter(void 0, void 0, void 0, function* () {
    var _a, _b, _c, _d;
    const { stdout } = yield exec.getExecOutput('sw_vers', undefined, {
        silent: true
    });
    const version = (_b = (_a = stdout.match(/ProductVersion:\s*(.+)/)) === null || _a === void 0 ? void 0 : _a[1]) !== null && _b !== void 0 ? _b : '';
    const name = (_d = (_c = stdout.match(/ProductName:\s*(.+)/)) === null || _c === void 0 ? void 0 : _c[1]) !== null && _d !== void 0 ? _d : '';
    return {
        name,
        version
    };
});
const getLinuxInfo = () => platform_awaiter(void 0, void 0, void 0, function* () {
    const { stdout } = yield exec.getExecOutput('lsb_release', ['-i', '-r', '-s'], {
        silent: true
    });
    const [name, version] = stdout.trim().split('\n');
    return {
        name,
        version
    };
});
const platform = external_os_.platform();
const arch = external_os_.arch();
const isWindows = platform === 'win32';
const isMacOS = platform === 'darwin';
const isLinux = platform === 'linux';
function getDetails() {
    return platform_awaiter(this, void 0, void 0, function* () {
        return Object.assign(Object.assign({}, (yield (isWindows
            ? getWindowsInfo()
            : isMacOS
                ? getMacOsInfo()
                : getLinuxInfo()))), { platform,
            arch,
            isWindows,
            isMacOS,
            isLinux });
    });
}
//# sourceMappingURL=platform.js.map
;// CONCATENATED MODULE: ../node_modules/@actions/core/lib/core.js
var core_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};






/**
 * The code to exit an action
 */
var ExitCode;
(function (ExitCode) {
    /**
     * A code indicating that the action was successful
     */
    ExitCode[ExitCode["Success"] = 0] = "Success";
    /**
     * A code indicating that the action was a failure
     */
    ExitCode[ExitCode["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
//-----------------------------------------------------------------------
// Variables
//-----------------------------------------------------------------------
/**
 * Sets env variable for this action and future actions in the job
 * @param name the name of the variable to set
 * @param val the value of the variable. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function exportVariable(name, val) {
    const convertedVal = toCommandValue(val);
    process.env[name] = convertedVal;
    const filePath = process.env['GITHUB_ENV'] || '';
    if (filePath) {
        return issueFileCommand('ENV', prepareKeyValueMessage(name, val));
    }
    issueCommand('set-env', { name }, convertedVal);
}
/**
 * Registers a secret which will get masked from logs
 *
 * @param secret - Value of the secret to be masked
 * @remarks
 * This function instructs the Actions runner to mask the specified value in any
 * logs produced during the workflow run. Once registered, the secret value will
 * be replaced with asterisks (***) whenever it appears in console output, logs,
 * or error messages.
 *
 * This is useful for protecting sensitive information such as:
 * - API keys
 * - Access tokens
 * - Authentication credentials
 * - URL parameters containing signatures (SAS tokens)
 *
 * Note that masking only affects future logs; any previous appearances of the
 * secret in logs before calling this function will remain unmasked.
 *
 * @example
 * ```typescript
 * // Register an API token as a secret
 * const apiToken = "abc123xyz456";
 * setSecret(apiToken);
 *
 * // Now any logs containing this value will show *** instead
 * console.log(`Using token: ${apiToken}`); // Outputs: "Using token: ***"
 * ```
 */
function core_setSecret(secret) {
    issueCommand('add-mask', {}, secret);
}
/**
 * Prepends inputPath to the PATH (for this action and future actions)
 * @param inputPath
 */
function addPath(inputPath) {
    const filePath = process.env['GITHUB_PATH'] || '';
    if (filePath) {
        file_command_issueFileCommand('PATH', inputPath);
    }
    else {
        command_issueCommand('add-path', {}, inputPath);
    }
    process.env['PATH'] = `${inputPath}${external_path_.delimiter}${process.env['PATH']}`;
}
/**
 * Gets the value of an input.
 * Unless trimWhitespace is set to false in InputOptions, the value is also trimmed.
 * Returns an empty string if the value is not defined.
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   string
 */
function getInput(name, options) {
    const val = process.env[`INPUT_${name.replace(/ /g, '_').toUpperCase()}`] || '';
    if (options && options.required && !val) {
        throw new Error(`Input required and not supplied: ${name}`);
    }
    if (options && options.trimWhitespace === false) {
        return val;
    }
    return val.trim();
}
/**
 * Gets the values of an multiline input.  Each value is also trimmed.
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   string[]
 *
 */
function getMultilineInput(name, options) {
    const inputs = getInput(name, options)
        .split('\n')
        .filter(x => x !== '');
    if (options && options.trimWhitespace === false) {
        return inputs;
    }
    return inputs.map(input => input.trim());
}
/**
 * Gets the input value of the boolean type in the YAML 1.2 "core schema" specification.
 * Support boolean input list: `true | True | TRUE | false | False | FALSE` .
 * The return value is also in boolean type.
 * ref: https://yaml.org/spec/1.2/spec.html#id2804923
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   boolean
 */
function getBooleanInput(name, options) {
    const trueValue = ['true', 'True', 'TRUE'];
    const falseValue = ['false', 'False', 'FALSE'];
    const val = getInput(name, options);
    if (trueValue.includes(val))
        return true;
    if (falseValue.includes(val))
        return false;
    throw new TypeError(`Input does not meet YAML 1.2 "Core Schema" specification: ${name}\n` +
        `Support boolean input list: \`true | True | TRUE | false | False | FALSE\``);
}
/**
 * Sets the value of an output.
 *
 * @param     name     name of the output to set
 * @param     value    value to store. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function setOutput(name, value) {
    const filePath = process.env['GITHUB_OUTPUT'] || '';
    if (filePath) {
        return file_command_issueFileCommand('OUTPUT', file_command_prepareKeyValueMessage(name, value));
    }
    process.stdout.write(external_os_.EOL);
    command_issueCommand('set-output', { name }, utils_toCommandValue(value));
}
/**
 * Enables or disables the echoing of commands into stdout for the rest of the step.
 * Echoing is disabled by default if ACTIONS_STEP_DEBUG is not set.
 *
 */
function setCommandEcho(enabled) {
    issue('echo', enabled ? 'on' : 'off');
}
//-----------------------------------------------------------------------
// Results
//-----------------------------------------------------------------------
/**
 * Sets the action status to failed.
 * When the action exits it will be with an exit code of 1
 * @param message add error issue message
 */
function setFailed(message) {
    process.exitCode = ExitCode.Failure;
    error(message);
}
//-----------------------------------------------------------------------
// Logging Commands
//-----------------------------------------------------------------------
/**
 * Gets whether Actions Step Debug is on or not
 */
function isDebug() {
    return process.env['RUNNER_DEBUG'] === '1';
}
/**
 * Writes debug message to user log
 * @param message debug message
 */
function core_debug(message) {
    command_issueCommand('debug', {}, message);
}
/**
 * Adds an error issue
 * @param message error issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function error(message, properties = {}) {
    command_issueCommand('error', utils_toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Adds a warning issue
 * @param message warning issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function warning(message, properties = {}) {
    command_issueCommand('warning', utils_toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Adds a notice issue
 * @param message notice issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function notice(message, properties = {}) {
    issueCommand('notice', toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Writes info to log with console.log.
 * @param message info message
 */
function info(message) {
    process.stdout.write(message + external_os_.EOL);
}
/**
 * Begin an output group.
 *
 * Output until the next `groupEnd` will be foldable in this group
 *
 * @param name The name of the output group
 */
function startGroup(name) {
    issue('group', name);
}
/**
 * End an output group.
 */
function endGroup() {
    issue('endgroup');
}
/**
 * Wrap an asynchronous function call in a group.
 *
 * Returns the same type as the function itself.
 *
 * @param name The name of the group
 * @param fn The function to wrap in the group
 */
function group(name, fn) {
    return core_awaiter(this, void 0, void 0, function* () {
        startGroup(name);
        let result;
        try {
            result = yield fn();
        }
        finally {
            endGroup();
        }
        return result;
    });
}
//-----------------------------------------------------------------------
// Wrapper action state
//-----------------------------------------------------------------------
/**
 * Saves state for current action, the state can only be retrieved by this action's post job execution.
 *
 * @param     name     name of the state to store
 * @param     value    value to store. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function saveState(name, value) {
    const filePath = process.env['GITHUB_STATE'] || '';
    if (filePath) {
        return file_command_issueFileCommand('STATE', file_command_prepareKeyValueMessage(name, value));
    }
    command_issueCommand('save-state', { name }, utils_toCommandValue(value));
}
/**
 * Gets the value of an state set by this action's main execution.
 *
 * @param     name     name of the state to get
 * @returns   string
 */
function getState(name) {
    return process.env[`STATE_${name}`] || '';
}
function getIDToken(aud) {
    return core_awaiter(this, void 0, void 0, function* () {
        return yield OidcClient.getIDToken(aud);
    });
}
/**
 * Summary exports
 */

/**
 * @deprecated use core.summary
 */

/**
 * Path exports
 */

/**
 * Platform utilities exports
 */

//# sourceMappingURL=core.js.map

/***/ }),

/***/ 2479:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  H: () => (/* binding */ getExecOutput)
});

// UNUSED EXPORTS: exec

;// CONCATENATED MODULE: external "string_decoder"
const external_string_decoder_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");
// EXTERNAL MODULE: external "os"
var external_os_ = __nccwpck_require__(857);
;// CONCATENATED MODULE: external "events"
const external_events_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");
// EXTERNAL MODULE: external "child_process"
var external_child_process_ = __nccwpck_require__(5317);
// EXTERNAL MODULE: external "path"
var external_path_ = __nccwpck_require__(6928);
// EXTERNAL MODULE: ../node_modules/@actions/io/lib/io.js
var io = __nccwpck_require__(4799);
// EXTERNAL MODULE: ../node_modules/@actions/io/lib/io-util.js
var io_util = __nccwpck_require__(7168);
;// CONCATENATED MODULE: external "timers"
const external_timers_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("timers");
;// CONCATENATED MODULE: ../node_modules/@actions/exec/lib/toolrunner.js
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};







/* eslint-disable @typescript-eslint/unbound-method */
const IS_WINDOWS = process.platform === 'win32';
/*
 * Class for running command line tools. Handles quoting and arg parsing in a platform agnostic way.
 */
class ToolRunner extends external_events_namespaceObject.EventEmitter {
    constructor(toolPath, args, options) {
        super();
        if (!toolPath) {
            throw new Error("Parameter 'toolPath' cannot be null or empty.");
        }
        this.toolPath = toolPath;
        this.args = args || [];
        this.options = options || {};
    }
    _debug(message) {
        if (this.options.listeners && this.options.listeners.debug) {
            this.options.listeners.debug(message);
        }
    }
    _getCommandString(options, noPrefix) {
        const toolPath = this._getSpawnFileName();
        const args = this._getSpawnArgs(options);
        let cmd = noPrefix ? '' : '[command]'; // omit prefix when piped to a second tool
        if (IS_WINDOWS) {
            // Windows + cmd file
            if (this._isCmdFile()) {
                cmd += toolPath;
                for (const a of args) {
                    cmd += ` ${a}`;
                }
            }
            // Windows + verbatim
            else if (options.windowsVerbatimArguments) {
                cmd += `"${toolPath}"`;
                for (const a of args) {
                    cmd += ` ${a}`;
                }
            }
            // Windows (regular)
            else {
                cmd += this._windowsQuoteCmdArg(toolPath);
                for (const a of args) {
                    cmd += ` ${this._windowsQuoteCmdArg(a)}`;
                }
            }
        }
        else {
            // OSX/Linux - this can likely be improved with some form of quoting.
            // creating processes on Unix is fundamentally different than Windows.
            // on Unix, execvp() takes an arg array.
            cmd += toolPath;
            for (const a of args) {
                cmd += ` ${a}`;
            }
        }
        return cmd;
    }
    _processLineBuffer(data, strBuffer, onLine) {
        try {
            let s = strBuffer + data.toString();
            let n = s.indexOf(external_os_.EOL);
            while (n > -1) {
                const line = s.substring(0, n);
                onLine(line);
                // the rest of the string ...
                s = s.substring(n + external_os_.EOL.length);
                n = s.indexOf(external_os_.EOL);
            }
            return s;
        }
        catch (err) {
            // streaming lines to console is best effort.  Don't fail a build.
            this._debug(`error processing line. Failed with error ${err}`);
            return '';
        }
    }
    _getSpawnFileName() {
        if (IS_WINDOWS) {
            if (this._isCmdFile()) {
                return process.env['COMSPEC'] || 'cmd.exe';
            }
        }
        return this.toolPath;
    }
    _getSpawnArgs(options) {
        if (IS_WINDOWS) {
            if (this._isCmdFile()) {
                let argline = `/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;
                for (const a of this.args) {
                    argline += ' ';
                    argline += options.windowsVerbatimArguments
                        ? a
                        : this._windowsQuoteCmdArg(a);
                }
                argline += '"';
                return [argline];
            }
        }
        return this.args;
    }
    _endsWith(str, end) {
        return str.endsWith(end);
    }
    _isCmdFile() {
        const upperToolPath = this.toolPath.toUpperCase();
        return (this._endsWith(upperToolPath, '.CMD') ||
            this._endsWith(upperToolPath, '.BAT'));
    }
    _windowsQuoteCmdArg(arg) {
        // for .exe, apply the normal quoting rules that libuv applies
        if (!this._isCmdFile()) {
            return this._uvQuoteCmdArg(arg);
        }
        // otherwise apply quoting rules specific to the cmd.exe command line parser.
        // the libuv rules are generic and are not designed specifically for cmd.exe
        // command line parser.
        //
        // for a detailed description of the cmd.exe command line parser, refer to
        // http://stackoverflow.com/questions/4094699/how-does-the-windows-command-interpreter-cmd-exe-parse-scripts/7970912#7970912
        // need quotes for empty arg
        if (!arg) {
            return '""';
        }
        // determine whether the arg needs to be quoted
        const cmdSpecialChars = [
            ' ',
            '\t',
            '&',
            '(',
            ')',
            '[',
            ']',
            '{',
            '}',
            '^',
            '=',
            ';',
            '!',
            "'",
            '+',
            ',',
            '`',
            '~',
            '|',
            '<',
            '>',
            '"'
        ];
        let needsQuotes = false;
        for (const char of arg) {
            if (cmdSpecialChars.some(x => x === char)) {
                needsQuotes = true;
                break;
            }
        }
        // short-circuit if quotes not needed
        if (!needsQuotes) {
            return arg;
        }
        // the following quoting rules are very similar to the rules that by libuv applies.
        //
        // 1) wrap the string in quotes
        //
        // 2) double-up quotes - i.e. " => ""
        //
        //    this is different from the libuv quoting rules. libuv replaces " with \", which unfortunately
        //    doesn't work well with a cmd.exe command line.
        //
        //    note, replacing " with "" also works well if the arg is passed to a downstream .NET console app.
        //    for example, the command line:
        //          foo.exe "myarg:""my val"""
        //    is parsed by a .NET console app into an arg array:
        //          [ "myarg:\"my val\"" ]
        //    which is the same end result when applying libuv quoting rules. although the actual
        //    command line from libuv quoting rules would look like:
        //          foo.exe "myarg:\"my val\""
        //
        // 3) double-up slashes that precede a quote,
        //    e.g.  hello \world    => "hello \world"
        //          hello\"world    => "hello\\""world"
        //          hello\\"world   => "hello\\\\""world"
        //          hello world\    => "hello world\\"
        //
        //    technically this is not required for a cmd.exe command line, or the batch argument parser.
        //    the reasons for including this as a .cmd quoting rule are:
        //
        //    a) this is optimized for the scenario where the argument is passed from the .cmd file to an
        //       external program. many programs (e.g. .NET console apps) rely on the slash-doubling rule.
        //
        //    b) it's what we've been doing previously (by deferring to node default behavior) and we
        //       haven't heard any complaints about that aspect.
        //
        // note, a weakness of the quoting rules chosen here, is that % is not escaped. in fact, % cannot be
        // escaped when used on the command line directly - even though within a .cmd file % can be escaped
        // by using %%.
        //
        // the saving grace is, on the command line, %var% is left as-is if var is not defined. this contrasts
        // the line parsing rules within a .cmd file, where if var is not defined it is replaced with nothing.
        //
        // one option that was explored was replacing % with ^% - i.e. %var% => ^%var^%. this hack would
        // often work, since it is unlikely that var^ would exist, and the ^ character is removed when the
        // variable is used. the problem, however, is that ^ is not removed when %* is used to pass the args
        // to an external program.
        //
        // an unexplored potential solution for the % escaping problem, is to create a wrapper .cmd file.
        // % can be escaped within a .cmd file.
        let reverse = '"';
        let quoteHit = true;
        for (let i = arg.length; i > 0; i--) {
            // walk the string in reverse
            reverse += arg[i - 1];
            if (quoteHit && arg[i - 1] === '\\') {
                reverse += '\\'; // double the slash
            }
            else if (arg[i - 1] === '"') {
                quoteHit = true;
                reverse += '"'; // double the quote
            }
            else {
                quoteHit = false;
            }
        }
        reverse += '"';
        return reverse.split('').reverse().join('');
    }
    _uvQuoteCmdArg(arg) {
        // Tool runner wraps child_process.spawn() and needs to apply the same quoting as
        // Node in certain cases where the undocumented spawn option windowsVerbatimArguments
        // is used.
        //
        // Since this function is a port of quote_cmd_arg from Node 4.x (technically, lib UV,
        // see https://github.com/nodejs/node/blob/v4.x/deps/uv/src/win/process.c for details),
        // pasting copyright notice from Node within this function:
        //
        //      Copyright Joyent, Inc. and other Node contributors. All rights reserved.
        //
        //      Permission is hereby granted, free of charge, to any person obtaining a copy
        //      of this software and associated documentation files (the "Software"), to
        //      deal in the Software without restriction, including without limitation the
        //      rights to use, copy, modify, merge, publish, distribute, sublicense, and/or
        //      sell copies of the Software, and to permit persons to whom the Software is
        //      furnished to do so, subject to the following conditions:
        //
        //      The above copyright notice and this permission notice shall be included in
        //      all copies or substantial portions of the Software.
        //
        //      THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
        //      IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
        //      FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
        //      AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
        //      LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING
        //      FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS
        //      IN THE SOFTWARE.
        if (!arg) {
            // Need double quotation for empty argument
            return '""';
        }
        if (!arg.includes(' ') && !arg.includes('\t') && !arg.includes('"')) {
            // No quotation needed
            return arg;
        }
        if (!arg.includes('"') && !arg.includes('\\')) {
            // No embedded double quotes or backslashes, so I can just wrap
            // quote marks around the whole thing.
            return `"${arg}"`;
        }
        // Expected input/output:
        //   input : hello"world
        //   output: "hello\"world"
        //   input : hello""world
        //   output: "hello\"\"world"
        //   input : hello\world
        //   output: hello\world
        //   input : hello\\world
        //   output: hello\\world
        //   input : hello\"world
        //   output: "hello\\\"world"
        //   input : hello\\"world
        //   output: "hello\\\\\"world"
        //   input : hello world\
        //   output: "hello world\\" - note the comment in libuv actually reads "hello world\"
        //                             but it appears the comment is wrong, it should be "hello world\\"
        let reverse = '"';
        let quoteHit = true;
        for (let i = arg.length; i > 0; i--) {
            // walk the string in reverse
            reverse += arg[i - 1];
            if (quoteHit && arg[i - 1] === '\\') {
                reverse += '\\';
            }
            else if (arg[i - 1] === '"') {
                quoteHit = true;
                reverse += '\\';
            }
            else {
                quoteHit = false;
            }
        }
        reverse += '"';
        return reverse.split('').reverse().join('');
    }
    _cloneExecOptions(options) {
        options = options || {};
        const result = {
            cwd: options.cwd || process.cwd(),
            env: options.env || process.env,
            silent: options.silent || false,
            windowsVerbatimArguments: options.windowsVerbatimArguments || false,
            failOnStdErr: options.failOnStdErr || false,
            ignoreReturnCode: options.ignoreReturnCode || false,
            delay: options.delay || 10000
        };
        result.outStream = options.outStream || process.stdout;
        result.errStream = options.errStream || process.stderr;
        return result;
    }
    _getSpawnOptions(options, toolPath) {
        options = options || {};
        const result = {};
        result.cwd = options.cwd;
        result.env = options.env;
        result['windowsVerbatimArguments'] =
            options.windowsVerbatimArguments || this._isCmdFile();
        if (options.windowsVerbatimArguments) {
            result.argv0 = `"${toolPath}"`;
        }
        return result;
    }
    /**
     * Exec a tool.
     * Output will be streamed to the live console.
     * Returns promise with return code
     *
     * @param     tool     path to tool to exec
     * @param     options  optional exec options.  See ExecOptions
     * @returns   number
     */
    exec() {
        return __awaiter(this, void 0, void 0, function* () {
            // root the tool path if it is unrooted and contains relative pathing
            if (!io_util/* isRooted */.Qh(this.toolPath) &&
                (this.toolPath.includes('/') ||
                    (IS_WINDOWS && this.toolPath.includes('\\')))) {
                // prefer options.cwd if it is specified, however options.cwd may also need to be rooted
                this.toolPath = external_path_.resolve(process.cwd(), this.options.cwd || process.cwd(), this.toolPath);
            }
            // if the tool is only a file name, then resolve it from the PATH
            // otherwise verify it exists (add extension on Windows if necessary)
            this.toolPath = yield io/* which */.K7(this.toolPath, true);
            return new Promise((resolve, reject) => __awaiter(this, void 0, void 0, function* () {
                this._debug(`exec tool: ${this.toolPath}`);
                this._debug('arguments:');
                for (const arg of this.args) {
                    this._debug(`   ${arg}`);
                }
                const optionsNonNull = this._cloneExecOptions(this.options);
                if (!optionsNonNull.silent && optionsNonNull.outStream) {
                    optionsNonNull.outStream.write(this._getCommandString(optionsNonNull) + external_os_.EOL);
                }
                const state = new ExecState(optionsNonNull, this.toolPath);
                state.on('debug', (message) => {
                    this._debug(message);
                });
                if (this.options.cwd && !(yield io_util/* exists */.t2(this.options.cwd))) {
                    return reject(new Error(`The cwd: ${this.options.cwd} does not exist!`));
                }
                const fileName = this._getSpawnFileName();
                const cp = external_child_process_.spawn(fileName, this._getSpawnArgs(optionsNonNull), this._getSpawnOptions(this.options, fileName));
                let stdbuffer = '';
                if (cp.stdout) {
                    cp.stdout.on('data', (data) => {
                        if (this.options.listeners && this.options.listeners.stdout) {
                            this.options.listeners.stdout(data);
                        }
                        if (!optionsNonNull.silent && optionsNonNull.outStream) {
                            optionsNonNull.outStream.write(data);
                        }
                        stdbuffer = this._processLineBuffer(data, stdbuffer, (line) => {
                            if (this.options.listeners && this.options.listeners.stdline) {
                                this.options.listeners.stdline(line);
                            }
                        });
                    });
                }
                let errbuffer = '';
                if (cp.stderr) {
                    cp.stderr.on('data', (data) => {
                        state.processStderr = true;
                        if (this.options.listeners && this.options.listeners.stderr) {
                            this.options.listeners.stderr(data);
                        }
                        if (!optionsNonNull.silent &&
                            optionsNonNull.errStream &&
                            optionsNonNull.outStream) {
                            const s = optionsNonNull.failOnStdErr
                                ? optionsNonNull.errStream
                                : optionsNonNull.outStream;
                            s.write(data);
                        }
                        errbuffer = this._processLineBuffer(data, errbuffer, (line) => {
                            if (this.options.listeners && this.options.listeners.errline) {
                                this.options.listeners.errline(line);
                            }
                        });
                    });
                }
                cp.on('error', (err) => {
                    state.processError = err.message;
                    state.processExited = true;
                    state.processClosed = true;
                    state.CheckComplete();
                });
                cp.on('exit', (code) => {
                    state.processExitCode = code;
                    state.processExited = true;
                    this._debug(`Exit code ${code} received from tool '${this.toolPath}'`);
                    state.CheckComplete();
                });
                cp.on('close', (code) => {
                    state.processExitCode = code;
                    state.processExited = true;
                    state.processClosed = true;
                    this._debug(`STDIO streams have closed for tool '${this.toolPath}'`);
                    state.CheckComplete();
                });
                state.on('done', (error, exitCode) => {
                    if (stdbuffer.length > 0) {
                        this.emit('stdline', stdbuffer);
                    }
                    if (errbuffer.length > 0) {
                        this.emit('errline', errbuffer);
                    }
                    cp.removeAllListeners();
                    if (error) {
                        reject(error);
                    }
                    else {
                        resolve(exitCode);
                    }
                });
                if (this.options.input) {
                    if (!cp.stdin) {
                        throw new Error('child process missing stdin');
                    }
                    cp.stdin.end(this.options.input);
                }
            }));
        });
    }
}
/**
 * Convert an arg string to an array of args. Handles escaping
 *
 * @param    argString   string of arguments
 * @returns  string[]    array of arguments
 */
function argStringToArray(argString) {
    const args = [];
    let inQuotes = false;
    let escaped = false;
    let arg = '';
    function append(c) {
        // we only escape double quotes.
        if (escaped && c !== '"') {
            arg += '\\';
        }
        arg += c;
        escaped = false;
    }
    for (let i = 0; i < argString.length; i++) {
        const c = argString.charAt(i);
        if (c === '"') {
            if (!escaped) {
                inQuotes = !inQuotes;
            }
            else {
                append(c);
            }
            continue;
        }
        if (c === '\\' && escaped) {
            append(c);
            continue;
        }
        if (c === '\\' && inQuotes) {
            escaped = true;
            continue;
        }
        if (c === ' ' && !inQuotes) {
            if (arg.length > 0) {
                args.push(arg);
                arg = '';
            }
            continue;
        }
        append(c);
    }
    if (arg.length > 0) {
        args.push(arg.trim());
    }
    return args;
}
class ExecState extends external_events_namespaceObject.EventEmitter {
    constructor(options, toolPath) {
        super();
        this.processClosed = false; // tracks whether the process has exited and stdio is closed
        this.processError = '';
        this.processExitCode = 0;
        this.processExited = false; // tracks whether the process has exited
        this.processStderr = false; // tracks whether stderr was written to
        this.delay = 10000; // 10 seconds
        this.done = false;
        this.timeout = null;
        if (!toolPath) {
            throw new Error('toolPath must not be empty');
        }
        this.options = options;
        this.toolPath = toolPath;
        if (options.delay) {
            this.delay = options.delay;
        }
    }
    CheckComplete() {
        if (this.done) {
            return;
        }
        if (this.processClosed) {
            this._setResult();
        }
        else if (this.processExited) {
            this.timeout = (0,external_timers_namespaceObject.setTimeout)(ExecState.HandleTimeout, this.delay, this);
        }
    }
    _debug(message) {
        this.emit('debug', message);
    }
    _setResult() {
        // determine whether there is an error
        let error;
        if (this.processExited) {
            if (this.processError) {
                error = new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`);
            }
            else if (this.processExitCode !== 0 && !this.options.ignoreReturnCode) {
                error = new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`);
            }
            else if (this.processStderr && this.options.failOnStdErr) {
                error = new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR stream`);
            }
        }
        // clear the timeout
        if (this.timeout) {
            clearTimeout(this.timeout);
            this.timeout = null;
        }
        this.done = true;
        this.emit('done', error, this.processExitCode);
    }
    static HandleTimeout(state) {
        if (state.done) {
            return;
        }
        if (!state.processClosed && state.processExited) {
            const message = `The STDIO streams did not close within ${state.delay / 1000} seconds of the exit event from process '${state.toolPath}'. This may indicate a child process inherited the STDIO streams and has not yet exited.`;
            state._debug(message);
        }
        state._setResult();
    }
}
//# sourceMappingURL=toolrunner.js.map
;// CONCATENATED MODULE: ../node_modules/@actions/exec/lib/exec.js
var exec_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


/**
 * Exec a command.
 * Output will be streamed to the live console.
 * Returns promise with return code
 *
 * @param     commandLine        command to execute (can include additional args). Must be correctly escaped.
 * @param     args               optional arguments for tool. Escaping is handled by the lib.
 * @param     options            optional exec options.  See ExecOptions
 * @returns   Promise<number>    exit code
 */
function exec(commandLine, args, options) {
    return exec_awaiter(this, void 0, void 0, function* () {
        const commandArgs = argStringToArray(commandLine);
        if (commandArgs.length === 0) {
            throw new Error(`Parameter 'commandLine' cannot be null or empty.`);
        }
        // Path to tool to execute should be first arg
        const toolPath = commandArgs[0];
        args = commandArgs.slice(1).concat(args || []);
        const runner = new ToolRunner(toolPath, args, options);
        return runner.exec();
    });
}
/**
 * Exec a command and get the output.
 * Output will be streamed to the live console.
 * Returns promise with the exit code and collected stdout and stderr
 *
 * @param     commandLine           command to execute (can include additional args). Must be correctly escaped.
 * @param     args                  optional arguments for tool. Escaping is handled by the lib.
 * @param     options               optional exec options.  See ExecOptions
 * @returns   Promise<ExecOutput>   exit code, stdout, and stderr
 */
function getExecOutput(commandLine, args, options) {
    return exec_awaiter(this, void 0, void 0, function* () {
        var _a, _b;
        let stdout = '';
        let stderr = '';
        //Using string decoder covers the case where a mult-byte character is split
        const stdoutDecoder = new external_string_decoder_namespaceObject.StringDecoder('utf8');
        const stderrDecoder = new external_string_decoder_namespaceObject.StringDecoder('utf8');
        const originalStdoutListener = (_a = options === null || options === void 0 ? void 0 : options.listeners) === null || _a === void 0 ? void 0 : _a.stdout;
        const originalStdErrListener = (_b = options === null || options === void 0 ? void 0 : options.listeners) === null || _b === void 0 ? void 0 : _b.stderr;
        const stdErrListener = (data) => {
            stderr += stderrDecoder.write(data);
            if (originalStdErrListener) {
                originalStdErrListener(data);
            }
        };
        const stdOutListener = (data) => {
            stdout += stdoutDecoder.write(data);
            if (originalStdoutListener) {
                originalStdoutListener(data);
            }
        };
        const listeners = Object.assign(Object.assign({}, options === null || options === void 0 ? void 0 : options.listeners), { stdout: stdOutListener, stderr: stdErrListener });
        const exitCode = yield exec(commandLine, args, Object.assign(Object.assign({}, options), { listeners }));
        //flush any remaining characters
        stdout += stdoutDecoder.end();
        stderr += stderrDecoder.end();
        return {
            exitCode,
            stdout,
            stderr
        };
    });
}
//# sourceMappingURL=exec.js.map

/***/ }),

/***/ 7168:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ lstat),
/* harmony export */   Ck: () => (/* binding */ mkdir),
/* harmony export */   Cy: () => (/* binding */ readdir),
/* harmony export */   H8: () => (/* binding */ IS_WINDOWS),
/* harmony export */   Qh: () => (/* binding */ isRooted),
/* harmony export */   YN: () => (/* binding */ symlink),
/* harmony export */   dJ: () => (/* binding */ stat),
/* harmony export */   h_: () => (/* binding */ readlink),
/* harmony export */   k6: () => (/* binding */ chmod),
/* harmony export */   m3: () => (/* binding */ copyFile),
/* harmony export */   rm: () => (/* binding */ rm),
/* harmony export */   t2: () => (/* binding */ exists),
/* harmony export */   vr: () => (/* binding */ tryGetExecutablePath),
/* harmony export */   y1: () => (/* binding */ unlink)
/* harmony export */ });
/* unused harmony exports open, rename, rmdir, UV_FS_O_EXLOCK, READONLY, isDirectory, getCmdPath */
/* harmony import */ var fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9896);
/* harmony import */ var path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6928);
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


const { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs__WEBPACK_IMPORTED_MODULE_0__.promises;
// export const {open} = 'fs'
const IS_WINDOWS = process.platform === 'win32';
/**
 * Custom implementation of readlink to ensure Windows junctions
 * maintain trailing backslash for backward compatibility with Node.js < 24
 *
 * In Node.js 20, Windows junctions (directory symlinks) always returned paths
 * with trailing backslashes. Node.js 24 removed this behavior, which breaks
 * code that relied on this format for path operations.
 *
 * This implementation restores the Node 20 behavior by adding a trailing
 * backslash to all junction results on Windows.
 */
function readlink(fsPath) {
    return __awaiter(this, void 0, void 0, function* () {
        const result = yield fs__WEBPACK_IMPORTED_MODULE_0__.promises.readlink(fsPath);
        // On Windows, restore Node 20 behavior: add trailing backslash to all results
        // since junctions on Windows are always directory links
        if (IS_WINDOWS && !result.endsWith('\\')) {
            return `${result}\\`;
        }
        return result;
    });
}
// See https://github.com/nodejs/node/blob/d0153aee367422d0858105abec186da4dff0a0c5/deps/uv/include/uv/win.h#L691
const UV_FS_O_EXLOCK = 0x10000000;
const READONLY = fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY;
function exists(fsPath) {
    return __awaiter(this, void 0, void 0, function* () {
        try {
            yield stat(fsPath);
        }
        catch (err) {
            if (err.code === 'ENOENT') {
                return false;
            }
            throw err;
        }
        return true;
    });
}
function isDirectory(fsPath_1) {
    return __awaiter(this, arguments, void 0, function* (fsPath, useStat = false) {
        const stats = useStat ? yield stat(fsPath) : yield lstat(fsPath);
        return stats.isDirectory();
    });
}
/**
 * On OSX/Linux, true if path starts with '/'. On Windows, true for paths like:
 * \, \hello, \\hello\share, C:, and C:\hello (and corresponding alternate separator cases).
 */
function isRooted(p) {
    p = normalizeSeparators(p);
    if (!p) {
        throw new Error('isRooted() parameter "p" cannot be empty');
    }
    if (IS_WINDOWS) {
        return (p.startsWith('\\') || /^[A-Z]:/i.test(p) // e.g. \ or \hello or \\hello
        ); // e.g. C: or C:\hello
    }
    return p.startsWith('/');
}
/**
 * Best effort attempt to determine whether a file exists and is executable.
 * @param filePath    file path to check
 * @param extensions  additional file extensions to try
 * @return if file exists and is executable, returns the file path. otherwise empty string.
 */
function tryGetExecutablePath(filePath, extensions) {
    return __awaiter(this, void 0, void 0, function* () {
        let stats = undefined;
        try {
            // test file exists
            stats = yield stat(filePath);
        }
        catch (err) {
            if (err.code !== 'ENOENT') {
                // eslint-disable-next-line no-console
                console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
            }
        }
        if (stats && stats.isFile()) {
            if (IS_WINDOWS) {
                // on Windows, test for valid extension
                const upperExt = path__WEBPACK_IMPORTED_MODULE_1__.extname(filePath).toUpperCase();
                if (extensions.some(validExt => validExt.toUpperCase() === upperExt)) {
                    return filePath;
                }
            }
            else {
                if (isUnixExecutable(stats)) {
                    return filePath;
                }
            }
        }
        // try each extension
        const originalFilePath = filePath;
        for (const extension of extensions) {
            filePath = originalFilePath + extension;
            stats = undefined;
            try {
                stats = yield stat(filePath);
            }
            catch (err) {
                if (err.code !== 'ENOENT') {
                    // eslint-disable-next-line no-console
                    console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
                }
            }
            if (stats && stats.isFile()) {
                if (IS_WINDOWS) {
                    // preserve the case of the actual file (since an extension was appended)
                    try {
                        const directory = path__WEBPACK_IMPORTED_MODULE_1__.dirname(filePath);
                        const upperName = path__WEBPACK_IMPORTED_MODULE_1__.basename(filePath).toUpperCase();
                        for (const actualName of yield readdir(directory)) {
                            if (upperName === actualName.toUpperCase()) {
                                filePath = path__WEBPACK_IMPORTED_MODULE_1__.join(directory, actualName);
                                break;
                            }
                        }
                    }
                    catch (err) {
                        // eslint-disable-next-line no-console
                        console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}': ${err}`);
                    }
                    return filePath;
                }
                else {
                    if (isUnixExecutable(stats)) {
                        return filePath;
                    }
                }
            }
        }
        return '';
    });
}
function normalizeSeparators(p) {
    p = p || '';
    if (IS_WINDOWS) {
        // convert slashes on Windows
        p = p.replace(/\//g, '\\');
        // remove redundant slashes
        return p.replace(/\\\\+/g, '\\');
    }
    // remove redundant slashes
    return p.replace(/\/\/+/g, '/');
}
// on Mac/Linux, test the execute bit
//     R   W  X  R  W X R W X
//   256 128 64 32 16 8 4 2 1
function isUnixExecutable(stats) {
    return ((stats.mode & 1) > 0 ||
        ((stats.mode & 8) > 0 &&
            process.getgid !== undefined &&
            stats.gid === process.getgid()) ||
        ((stats.mode & 64) > 0 &&
            process.getuid !== undefined &&
            stats.uid === process.getuid()));
}
// Get the path of cmd.exe in windows
function getCmdPath() {
    var _a;
    return (_a = process.env['COMSPEC']) !== null && _a !== void 0 ? _a : `cmd.exe`;
}
//# sourceMappingURL=io-util.js.map

/***/ }),

/***/ 4799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   K7: () => (/* binding */ which),
/* harmony export */   U$: () => (/* binding */ mkdirP),
/* harmony export */   Yz: () => (/* binding */ rmRF),
/* harmony export */   cp: () => (/* binding */ cp)
/* harmony export */ });
/* unused harmony exports mv, findInPath */
/* harmony import */ var assert__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2613);
/* harmony import */ var path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6928);
/* harmony import */ var _io_util_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7168);
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};



/**
 * Copies a file or folder.
 * Based off of shelljs - https://github.com/shelljs/shelljs/blob/9237f66c52e5daa40458f94f9565e18e8132f5a6/src/cp.js
 *
 * @param     source    source path
 * @param     dest      destination path
 * @param     options   optional. See CopyOptions.
 */
function cp(source_1, dest_1) {
    return __awaiter(this, arguments, void 0, function* (source, dest, options = {}) {
        const { force, recursive, copySourceDirectory } = readCopyOptions(options);
        const destStat = (yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2(dest)) ? yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .stat */ .dJ(dest) : null;
        // Dest is an existing file, but not forcing
        if (destStat && destStat.isFile() && !force) {
            return;
        }
        // If dest is an existing directory, should copy inside.
        const newDest = destStat && destStat.isDirectory() && copySourceDirectory
            ? path__WEBPACK_IMPORTED_MODULE_1__.join(dest, path__WEBPACK_IMPORTED_MODULE_1__.basename(source))
            : dest;
        if (!(yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2(source))) {
            throw new Error(`no such file or directory: ${source}`);
        }
        const sourceStat = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .stat */ .dJ(source);
        if (sourceStat.isDirectory()) {
            if (!recursive) {
                throw new Error(`Failed to copy. ${source} is a directory, but tried to copy without recursive flag.`);
            }
            else {
                yield cpDirRecursive(source, newDest, 0, force);
            }
        }
        else {
            if (path__WEBPACK_IMPORTED_MODULE_1__.relative(source, newDest) === '') {
                // a file cannot be copied to itself
                throw new Error(`'${newDest}' and '${source}' are the same file`);
            }
            yield copyFile(source, newDest, force);
        }
    });
}
/**
 * Moves a path.
 *
 * @param     source    source path
 * @param     dest      destination path
 * @param     options   optional. See MoveOptions.
 */
function mv(source_1, dest_1) {
    return __awaiter(this, arguments, void 0, function* (source, dest, options = {}) {
        if (yield ioUtil.exists(dest)) {
            let destExists = true;
            if (yield ioUtil.isDirectory(dest)) {
                // If dest is directory copy src into dest
                dest = path.join(dest, path.basename(source));
                destExists = yield ioUtil.exists(dest);
            }
            if (destExists) {
                if (options.force == null || options.force) {
                    yield rmRF(dest);
                }
                else {
                    throw new Error('Destination already exists');
                }
            }
        }
        yield mkdirP(path.dirname(dest));
        yield ioUtil.rename(source, dest);
    });
}
/**
 * Remove a path recursively with force
 *
 * @param inputPath path to remove
 */
function rmRF(inputPath) {
    return __awaiter(this, void 0, void 0, function* () {
        if (_io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .IS_WINDOWS */ .H8) {
            // Check for invalid characters
            // https://docs.microsoft.com/en-us/windows/win32/fileio/naming-a-file
            if (/[*"<>|]/.test(inputPath)) {
                throw new Error('File path must not contain `*`, `"`, `<`, `>` or `|` on Windows');
            }
        }
        try {
            // note if path does not exist, error is silent
            yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__.rm(inputPath, {
                force: true,
                maxRetries: 3,
                recursive: true,
                retryDelay: 300
            });
        }
        catch (err) {
            throw new Error(`File was unable to be removed ${err}`);
        }
    });
}
/**
 * Make a directory.  Creates the full path with folders in between
 * Will throw if it fails
 *
 * @param   fsPath        path to create
 * @returns Promise<void>
 */
function mkdirP(fsPath) {
    return __awaiter(this, void 0, void 0, function* () {
        (0,assert__WEBPACK_IMPORTED_MODULE_0__.ok)(fsPath, 'a path argument must be provided');
        yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .mkdir */ .Ck(fsPath, { recursive: true });
    });
}
/**
 * Returns path of a tool had the tool actually been invoked.  Resolves via paths.
 * If you check and the tool does not exist, it will throw.
 *
 * @param     tool              name of the tool
 * @param     check             whether to check if tool exists
 * @returns   Promise<string>   path to tool
 */
function which(tool, check) {
    return __awaiter(this, void 0, void 0, function* () {
        if (!tool) {
            throw new Error("parameter 'tool' is required");
        }
        // recursive when check=true
        if (check) {
            const result = yield which(tool, false);
            if (!result) {
                if (_io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .IS_WINDOWS */ .H8) {
                    throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`);
                }
                else {
                    throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);
                }
            }
            return result;
        }
        const matches = yield findInPath(tool);
        if (matches && matches.length > 0) {
            return matches[0];
        }
        return '';
    });
}
/**
 * Returns a list of all occurrences of the given tool on the system path.
 *
 * @returns   Promise<string[]>  the paths of the tool
 */
function findInPath(tool) {
    return __awaiter(this, void 0, void 0, function* () {
        if (!tool) {
            throw new Error("parameter 'tool' is required");
        }
        // build the list of extensions to try
        const extensions = [];
        if (_io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .IS_WINDOWS */ .H8 && process.env['PATHEXT']) {
            for (const extension of process.env['PATHEXT'].split(path__WEBPACK_IMPORTED_MODULE_1__.delimiter)) {
                if (extension) {
                    extensions.push(extension);
                }
            }
        }
        // if it's rooted, return it if exists. otherwise return empty.
        if (_io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .isRooted */ .Qh(tool)) {
            const filePath = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGetExecutablePath */ .vr(tool, extensions);
            if (filePath) {
                return [filePath];
            }
            return [];
        }
        // if any path separators, return empty
        if (tool.includes(path__WEBPACK_IMPORTED_MODULE_1__.sep)) {
            return [];
        }
        // build the list of directories
        //
        // Note, technically "where" checks the current directory on Windows. From a toolkit perspective,
        // it feels like we should not do this. Checking the current directory seems like more of a use
        // case of a shell, and the which() function exposed by the toolkit should strive for consistency
        // across platforms.
        const directories = [];
        if (process.env.PATH) {
            for (const p of process.env.PATH.split(path__WEBPACK_IMPORTED_MODULE_1__.delimiter)) {
                if (p) {
                    directories.push(p);
                }
            }
        }
        // find all matches
        const matches = [];
        for (const directory of directories) {
            const filePath = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGetExecutablePath */ .vr(path__WEBPACK_IMPORTED_MODULE_1__.join(directory, tool), extensions);
            if (filePath) {
                matches.push(filePath);
            }
        }
        return matches;
    });
}
function readCopyOptions(options) {
    const force = options.force == null ? true : options.force;
    const recursive = Boolean(options.recursive);
    const copySourceDirectory = options.copySourceDirectory == null
        ? true
        : Boolean(options.copySourceDirectory);
    return { force, recursive, copySourceDirectory };
}
function cpDirRecursive(sourceDir, destDir, currentDepth, force) {
    return __awaiter(this, void 0, void 0, function* () {
        // Ensure there is not a run away recursive copy
        if (currentDepth >= 255)
            return;
        currentDepth++;
        yield mkdirP(destDir);
        const files = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .readdir */ .Cy(sourceDir);
        for (const fileName of files) {
            const srcFile = `${sourceDir}/${fileName}`;
            const destFile = `${destDir}/${fileName}`;
            const srcFileStat = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1(srcFile);
            if (srcFileStat.isDirectory()) {
                // Recurse
                yield cpDirRecursive(srcFile, destFile, currentDepth, force);
            }
            else {
                yield copyFile(srcFile, destFile, force);
            }
        }
        // Change the mode for the newly created directory
        yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .chmod */ .k6(destDir, (yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .stat */ .dJ(sourceDir)).mode);
    });
}
// Buffered file copy
function copyFile(srcFile, destFile, force) {
    return __awaiter(this, void 0, void 0, function* () {
        if ((yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1(srcFile)).isSymbolicLink()) {
            // unlink/re-link it
            try {
                yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1(destFile);
                yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .unlink */ .y1(destFile);
            }
            catch (e) {
                // Try to override file permission
                if (e.code === 'EPERM') {
                    yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .chmod */ .k6(destFile, '0666');
                    yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .unlink */ .y1(destFile);
                }
                // other errors = it doesn't exist, no work to do
            }
            // Copy over symlink
            const symlinkFull = yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .readlink */ .h_(srcFile);
            yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .symlink */ .YN(symlinkFull, destFile, _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .IS_WINDOWS */ .H8 ? 'junction' : null);
        }
        else if (!(yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .exists */ .t2(destFile)) || force) {
            yield _io_util_js__WEBPACK_IMPORTED_MODULE_2__/* .copyFile */ .m3(srcFile, destFile);
        }
    });
}
//# sourceMappingURL=io.js.map

/***/ }),

/***/ 4437:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ intYaml11Tag),
/* harmony export */   Bh: () => (/* binding */ dump),
/* harmony export */   KE: () => (/* binding */ getScalarValue),
/* harmony export */   PH: () => (/* binding */ parseEvents),
/* harmony export */   Xe: () => (/* binding */ DUMP_SCHEMA),
/* harmony export */   Z: () => (/* binding */ DEFAULT_SCALAR_STYLE_RULES),
/* harmony export */   hy: () => (/* binding */ EVENT_ID),
/* harmony export */   jK: () => (/* binding */ SCALAR_STYLE),
/* harmony export */   tB: () => (/* binding */ YAMLException),
/* harmony export */   ym: () => (/* binding */ strTag)
/* harmony export */ });
/* unused harmony exports CHOMPING_CLIP, CHOMPING_KEEP, CHOMPING_MODE, CHOMPING_STRIP, COLLECTION_STYLE, COLLECTION_STYLE_BLOCK, COLLECTION_STYLE_FLOW, CORE_SCHEMA, EVENT_ALIAS, EVENT_DOCUMENT, EVENT_MAPPING, EVENT_POP, EVENT_SCALAR, EVENT_SEQUENCE, FAILSAFE_SCHEMA, JSON_SCHEMA, NOT_RESOLVED, SCALAR_STYLE_DOUBLE_QUOTED, SCALAR_STYLE_FOLDED_BLOCK, SCALAR_STYLE_LITERAL_BLOCK, SCALAR_STYLE_PLAIN, SCALAR_STYLE_SINGLE_QUOTED, Schema, VISIT_BREAK, VISIT_SKIP, YAML11_SCHEMA, binaryTag, boolCoreTag, boolJsonTag, boolYaml11Tag, constructFromEvents, defineMappingTag, defineScalarTag, defineSequenceTag, eventsToAst, floatCoreTag, floatJsonTag, floatYaml11Tag, intCoreTag, intJsonTag, jsToAst, legacyMapTag, load, loadAll, mapTag, mergeTag, nullCoreTag, nullJsonTag, nullYaml11Tag, omapTag, pairsTag, present, realMapTag, seqTag, setTag, timestampTag, visit */
/*! js-yaml 5.7.0 https://github.com/nodeca/js-yaml @license MIT */
//#region src/tag.ts
/**
* Returned by a scalar resolver when the source does not match its tag.
*
* @category Tags
*/
var NOT_RESOLVED = Symbol("NOT_RESOLVED");
/**
* Create a normalized scalar tag definition.
*
* @category Tags
*/
function defineScalarTag(tagName, options) {
	return {
		tagName,
		nodeKind: "scalar",
		implicit: options.implicit ?? false,
		matchByTagPrefix: options.matchByTagPrefix ?? false,
		implicitFirstChars: options.implicitFirstChars ?? null,
		resolve: options.resolve,
		checkPattern: options.checkPattern ?? ((source) => options.resolve(source, false, tagName) !== NOT_RESOLVED),
		identify: options.identify,
		represent: options.represent ?? ((data) => String(data)),
		representTagName: options.representTagName ?? (() => tagName)
	};
}
/**
* Create a normalized sequence tag definition.
*
* @category Tags
*/
function defineSequenceTag(tagName, options) {
	const carrierIsResult = options.finalize === void 0;
	return {
		tagName,
		nodeKind: "sequence",
		implicit: false,
		matchByTagPrefix: options.matchByTagPrefix ?? false,
		create: options.create,
		addItem: options.addItem,
		finalize: options.finalize ?? ((carrier) => carrier),
		carrierIsResult,
		identify: options.identify,
		represent: options.represent ?? ((data) => data),
		representTagName: options.representTagName ?? (() => tagName)
	};
}
/**
* Create a normalized mapping tag definition.
*
* @category Tags
*/
function defineMappingTag(tagName, options) {
	const carrierIsResult = options.finalize === void 0;
	return {
		tagName,
		nodeKind: "mapping",
		implicit: false,
		matchByTagPrefix: options.matchByTagPrefix ?? false,
		create: options.create,
		addPair: options.addPair,
		has: options.has,
		keys: options.keys,
		get: options.get,
		finalize: options.finalize ?? ((carrier) => carrier),
		carrierIsResult,
		identify: options.identify,
		represent: options.represent ?? ((data) => data),
		representTagName: options.representTagName ?? (() => tagName)
	};
}
//#endregion
//#region src/tag/scalar/str.ts
/** @category Tags */
var strTag = defineScalarTag("tag:yaml.org,2002:str", {
	resolve: (source) => source,
	identify: (data) => typeof data === "string"
});
//#endregion
//#region src/tag/scalar/null_core.ts
var NULL_VALUES$1 = [
	"",
	"~",
	"null",
	"Null",
	"NULL"
];
/** @category Tags */
var nullCoreTag = defineScalarTag("tag:yaml.org,2002:null", {
	implicit: true,
	implicitFirstChars: [
		"",
		"~",
		"n",
		"N"
	],
	resolve: (source) => {
		if (NULL_VALUES$1.indexOf(source) !== -1) return null;
		return NOT_RESOLVED;
	},
	identify: (object) => object === null,
	represent: () => "null"
});
//#endregion
//#region src/tag/scalar/null_json.ts
/** @category Tags */
var nullJsonTag = defineScalarTag("tag:yaml.org,2002:null", {
	implicit: true,
	implicitFirstChars: ["n"],
	resolve: (source, isExplicit) => {
		if (source === "null" || isExplicit && source === "") return null;
		return NOT_RESOLVED;
	},
	identify: (object) => object === null,
	represent: () => "null"
});
//#endregion
//#region src/tag/scalar/null_yaml11.ts
var NULL_VALUES = [
	"",
	"~",
	"null",
	"Null",
	"NULL"
];
/** @category Tags */
var nullYaml11Tag = defineScalarTag("tag:yaml.org,2002:null", {
	implicit: true,
	implicitFirstChars: [
		"",
		"~",
		"n",
		"N"
	],
	resolve: (source) => {
		if (NULL_VALUES.indexOf(source) !== -1) return null;
		return NOT_RESOLVED;
	},
	identify: (object) => object === null,
	represent: () => "null"
});
//#endregion
//#region src/tag/scalar/bool_core.ts
var TRUE_VALUES$2 = [
	"true",
	"True",
	"TRUE"
];
var FALSE_VALUES$2 = [
	"false",
	"False",
	"FALSE"
];
/** @category Tags */
var boolCoreTag = defineScalarTag("tag:yaml.org,2002:bool", {
	implicit: true,
	implicitFirstChars: [
		"t",
		"T",
		"f",
		"F"
	],
	resolve: (source) => {
		if (TRUE_VALUES$2.indexOf(source) !== -1) return true;
		if (FALSE_VALUES$2.indexOf(source) !== -1) return false;
		return NOT_RESOLVED;
	},
	identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
	represent: (object) => object ? "true" : "false"
});
//#endregion
//#region src/tag/scalar/bool_json.ts
var TRUE_VALUES$1 = ["true"];
var FALSE_VALUES$1 = ["false"];
/** @category Tags */
var boolJsonTag = defineScalarTag("tag:yaml.org,2002:bool", {
	implicit: true,
	implicitFirstChars: ["t", "f"],
	resolve: (source) => {
		if (TRUE_VALUES$1.indexOf(source) !== -1) return true;
		if (FALSE_VALUES$1.indexOf(source) !== -1) return false;
		return NOT_RESOLVED;
	},
	identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
	represent: (object) => object ? "true" : "false"
});
//#endregion
//#region src/tag/scalar/bool_yaml11.ts
var TRUE_VALUES = [
	"true",
	"True",
	"TRUE",
	"y",
	"Y",
	"yes",
	"Yes",
	"YES",
	"on",
	"On",
	"ON"
];
var FALSE_VALUES = [
	"false",
	"False",
	"FALSE",
	"n",
	"N",
	"no",
	"No",
	"NO",
	"off",
	"Off",
	"OFF"
];
/** @category Tags */
var boolYaml11Tag = defineScalarTag("tag:yaml.org,2002:bool", {
	implicit: true,
	implicitFirstChars: [
		"y",
		"Y",
		"n",
		"N",
		"t",
		"T",
		"f",
		"F",
		"o",
		"O"
	],
	resolve: (source) => {
		if (TRUE_VALUES.indexOf(source) !== -1) return true;
		if (FALSE_VALUES.indexOf(source) !== -1) return false;
		return NOT_RESOLVED;
	},
	identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
	represent: (object) => object ? "true" : "false"
});
//#endregion
//#region src/tag/scalar/int_core.ts
var YAML_INTEGER_IMPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:0o[0-7]+|0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
var YAML_INTEGER_EXPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$2(source) {
	let value = source;
	let sign = 1;
	if (value[0] === "-" || value[0] === "+") {
		if (value[0] === "-") sign = -1;
		value = value.slice(1);
	}
	if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
	if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
	if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
	return sign * parseInt(value, 10);
}
function checkYamlInteger$2(source) {
	return YAML_INTEGER_IMPLICIT_PATTERN$1.test(source);
}
function resolveYamlInteger$2(source, isExplicit) {
	if (isExplicit) {
		if (!YAML_INTEGER_EXPLICIT_PATTERN$1.test(source)) return NOT_RESOLVED;
	} else if (!checkYamlInteger$2(source)) return NOT_RESOLVED;
	const result = parseYamlInteger$2(source);
	return Number.isFinite(result) ? result : NOT_RESOLVED;
}
/** @category Tags */
var intCoreTag = defineScalarTag("tag:yaml.org,2002:int", {
	implicit: true,
	implicitFirstChars: [
		"-",
		"+",
		..."0123456789"
	],
	resolve: resolveYamlInteger$2,
	checkPattern: checkYamlInteger$2,
	identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
	represent: (object) => object.toString(10)
});
//#endregion
//#region src/tag/scalar/int_json.ts
var YAML_INTEGER_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)$");
var YAML_INTEGER_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$1(source) {
	let value = source;
	let sign = 1;
	if (value[0] === "-" || value[0] === "+") {
		if (value[0] === "-") sign = -1;
		value = value.slice(1);
	}
	if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
	if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
	if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
	return sign * parseInt(value, 10);
}
function checkYamlInteger$1(source) {
	return YAML_INTEGER_IMPLICIT_PATTERN.test(source);
}
function resolveYamlInteger$1(source, isExplicit) {
	if (isExplicit) {
		if (!YAML_INTEGER_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
	} else if (!checkYamlInteger$1(source)) return NOT_RESOLVED;
	const result = parseYamlInteger$1(source);
	return Number.isFinite(result) ? result : NOT_RESOLVED;
}
/** @category Tags */
var intJsonTag = defineScalarTag("tag:yaml.org,2002:int", {
	implicit: true,
	implicitFirstChars: ["-", ..."0123456789"],
	resolve: resolveYamlInteger$1,
	checkPattern: checkYamlInteger$1,
	identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
	represent: (object) => object.toString(10)
});
//#endregion
//#region src/tag/scalar/int_yaml11.ts
var YAML_INTEGER_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1_]+|[-+]?0[0-7_]+|[-+]?0x[0-9a-fA-F_]+|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+|[-+]?(?:0|[1-9][0-9_]*))$");
function parseYamlInteger(source) {
	let value = source.replace(/_/g, "");
	let sign = 1;
	if (value[0] === "-" || value[0] === "+") {
		if (value[0] === "-") sign = -1;
		value = value.slice(1);
	}
	if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
	if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
	if (value.includes(":")) {
		let result = 0;
		for (const part of value.split(":")) result = result * 60 + Number(part);
		return sign * result;
	}
	if (value !== "0" && value[0] === "0") return sign * parseInt(value, 8);
	return sign * parseInt(value, 10);
}
function checkYamlInteger(source) {
	return YAML_INTEGER_PATTERN.test(source);
}
function resolveYamlInteger(source) {
	if (!checkYamlInteger(source)) return NOT_RESOLVED;
	const result = parseYamlInteger(source);
	return Number.isFinite(result) ? result : NOT_RESOLVED;
}
/** @category Tags */
var intYaml11Tag = defineScalarTag("tag:yaml.org,2002:int", {
	implicit: true,
	implicitFirstChars: [
		"-",
		"+",
		..."0123456789"
	],
	resolve: resolveYamlInteger,
	checkPattern: checkYamlInteger,
	identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
	represent: (object) => object.toString(10)
});
//#endregion
//#region src/tag/scalar/float_core.ts
var YAML_FLOAT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$2(source) {
	return YAML_FLOAT_PATTERN$1.test(source);
}
function resolveYamlFloat$2(source) {
	if (!checkYamlFloat$2(source)) return NOT_RESOLVED;
	let value = source.toLowerCase();
	const sign = value[0] === "-" ? -1 : 1;
	if ("+-".includes(value[0])) value = value.slice(1);
	if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
	if (value === ".nan") return NaN;
	const result = sign * parseFloat(value);
	if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN$1.test(source)) return result;
	return NOT_RESOLVED;
}
function representYamlFloat$2(object) {
	if (isNaN(object)) return ".nan";
	if (object === Number.POSITIVE_INFINITY) return ".inf";
	if (object === Number.NEGATIVE_INFINITY) return "-.inf";
	if (Object.is(object, -0)) return "-0.0";
	const result = object.toString(10);
	return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
/** @category Tags */
var floatCoreTag = defineScalarTag("tag:yaml.org,2002:float", {
	implicit: true,
	implicitFirstChars: [
		"-",
		"+",
		".",
		..."0123456789"
	],
	resolve: resolveYamlFloat$2,
	checkPattern: checkYamlFloat$2,
	identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
	represent: representYamlFloat$2
});
//#endregion
//#region src/tag/scalar/float_json.ts
var YAML_FLOAT_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$");
var YAML_FLOAT_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$1(source) {
	return YAML_FLOAT_IMPLICIT_PATTERN.test(source);
}
function resolveYamlFloat$1(source, isExplicit) {
	if (isExplicit) {
		if (!YAML_FLOAT_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
		let value = source.toLowerCase();
		const sign = value[0] === "-" ? -1 : 1;
		if ("+-".includes(value[0])) value = value.slice(1);
		if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
		if (value === ".nan") return NaN;
		const result = sign * parseFloat(value);
		return Number.isFinite(result) ? result : NOT_RESOLVED;
	}
	if (!checkYamlFloat$1(source)) return NOT_RESOLVED;
	const result = Number(source);
	if (Number.isFinite(result)) return result;
	return NOT_RESOLVED;
}
function representYamlFloat$1(object) {
	if (isNaN(object)) return ".nan";
	if (object === Number.POSITIVE_INFINITY) return ".inf";
	if (object === Number.NEGATIVE_INFINITY) return "-.inf";
	if (Object.is(object, -0)) return "-0.0";
	const result = object.toString(10);
	return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
/** @category Tags */
var floatJsonTag = defineScalarTag("tag:yaml.org,2002:float", {
	implicit: true,
	implicitFirstChars: ["-", ..."0123456789"],
	resolve: resolveYamlFloat$1,
	checkPattern: checkYamlFloat$1,
	identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
	represent: representYamlFloat$1
});
//#endregion
//#region src/tag/scalar/float_yaml11.ts
var YAML_FLOAT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?(?:(?:[0-9][0-9_]*)?\\.[0-9_]*)(?:[eE][-+][0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat(source) {
	return YAML_FLOAT_PATTERN.test(source);
}
function resolveYamlFloat(source) {
	if (!checkYamlFloat(source)) return NOT_RESOLVED;
	let value = source.toLowerCase().replace(/_/g, "");
	const sign = value[0] === "-" ? -1 : 1;
	if ("+-".includes(value[0])) value = value.slice(1);
	if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
	if (value === ".nan") return NaN;
	let result = 0;
	if (value.includes(":")) {
		for (const part of value.split(":")) result = result * 60 + Number(part);
		result *= sign;
	} else result = sign * parseFloat(value);
	if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN.test(source)) return result;
	return NOT_RESOLVED;
}
function representYamlFloat(object) {
	if (isNaN(object)) return ".nan";
	if (object === Number.POSITIVE_INFINITY) return ".inf";
	if (object === Number.NEGATIVE_INFINITY) return "-.inf";
	if (Object.is(object, -0)) return "-0.0";
	const result = object.toString(10);
	return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
/** @category Tags */
var floatYaml11Tag = defineScalarTag("tag:yaml.org,2002:float", {
	implicit: true,
	implicitFirstChars: [
		"-",
		"+",
		".",
		..."0123456789"
	],
	resolve: resolveYamlFloat,
	checkPattern: checkYamlFloat,
	identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
	represent: representYamlFloat
});
//#endregion
//#region src/tag/scalar/merge.ts
/**
* Enables merge keys in {@link CORE_SCHEMA} when added with
* {@link Schema.withTags}.
*
* @category Tags
*/
var mergeTag = defineScalarTag("tag:yaml.org,2002:merge", {
	implicit: true,
	implicitFirstChars: ["<"],
	resolve: (source, isExplicit) => {
		if (source === "<<" || isExplicit && source === "") return "<<";
		return NOT_RESOLVED;
	},
	identify: () => false
});
//#endregion
//#region src/tag/scalar/binary.ts
var BASE64_PATTERN = /^[A-Za-z0-9+/]*={0,2}$/;
function resolveYamlBinary(source) {
	const input = source.replace(/\s/g, "");
	if (input.length % 4 !== 0 || !BASE64_PATTERN.test(input)) return NOT_RESOLVED;
	const binary = atob(input);
	const result = new Uint8Array(binary.length);
	for (let index = 0; index < binary.length; index++) result[index] = binary.charCodeAt(index);
	return result;
}
function representYamlBinary(object) {
	let binary = "";
	for (let index = 0; index < object.length; index++) binary += String.fromCharCode(object[index]);
	return btoa(binary);
}
/**
* The `!!binary` tag, represented as a `Uint8Array`.
*
* @category Tags
*/
var binaryTag = defineScalarTag("tag:yaml.org,2002:binary", {
	resolve: resolveYamlBinary,
	identify: (object) => Object.prototype.toString.call(object) === "[object Uint8Array]",
	represent: representYamlBinary
});
//#endregion
//#region src/tag/scalar/timestamp.ts
var YAML_DATE_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$");
var YAML_TIMESTAMP_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");
function makeUtcDate(year, month, day, hour = 0, minute = 0, second = 0, fraction = 0) {
	const date = new Date(Date.UTC(year, month, day, hour, minute, second, fraction));
	date.setUTCFullYear(year, month, day);
	return date;
}
function checkYamlTimestamp(source) {
	return YAML_DATE_REGEXP.test(source) || YAML_TIMESTAMP_REGEXP.test(source);
}
function resolveYamlTimestamp(source) {
	let match = YAML_DATE_REGEXP.exec(source);
	if (match === null) match = YAML_TIMESTAMP_REGEXP.exec(source);
	if (match === null) return NOT_RESOLVED;
	const year = +match[1];
	const month = +match[2] - 1;
	const day = +match[3];
	if (!match[4]) {
		const date = makeUtcDate(year, month, day);
		if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month || date.getUTCDate() !== day) return NOT_RESOLVED;
		return date;
	}
	const hour = +match[4];
	const minute = +match[5];
	const second = +match[6];
	let fraction = 0;
	if (hour > 23 || minute > 59 || second > 59) return NOT_RESOLVED;
	if (match[7]) {
		let value = match[7].slice(0, 3);
		while (value.length < 3) value += "0";
		fraction = +value;
	}
	const date = makeUtcDate(year, month, day, hour, minute, second, fraction);
	if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month || date.getUTCDate() !== day) return NOT_RESOLVED;
	if (match[9]) {
		const offsetHour = +match[10];
		const offsetMinute = +(match[11] || 0);
		if (offsetHour > 23 || offsetMinute > 59) return NOT_RESOLVED;
		const offset = (offsetHour * 60 + offsetMinute) * 6e4;
		date.setTime(date.getTime() - (match[9] === "-" ? -offset : offset));
	}
	return date;
}
/**
* The YAML 1.1 `!!timestamp` tag, represented as a JavaScript `Date`.
*
* @category Tags
*/
var timestampTag = defineScalarTag("tag:yaml.org,2002:timestamp", {
	implicit: true,
	implicitFirstChars: [..."0123456789"],
	resolve: resolveYamlTimestamp,
	checkPattern: checkYamlTimestamp,
	identify: (object) => {
		if (!(object instanceof Date)) return false;
		const year = object.getUTCFullYear();
		return year >= 0 && year <= 9999;
	},
	represent: (object) => object.toISOString()
});
//#endregion
//#region src/tag/sequence/seq.ts
/** @category Tags */
var seqTag = defineSequenceTag("tag:yaml.org,2002:seq", {
	create: () => [],
	addItem: (container, item) => {
		container.push(item);
	},
	identify: Array.isArray
});
//#endregion
//#region src/common/object.ts
function isPlainObject(data) {
	if (data === null || typeof data !== "object" || Array.isArray(data)) return false;
	const prototype = Object.getPrototypeOf(data);
	return prototype === null || prototype === Object.prototype;
}
function pick(object, keys) {
	const result = {};
	for (const key of keys) if (object[key] !== void 0) result[key] = object[key];
	return result;
}
//#endregion
//#region src/tag/sequence/omap.ts
/**
* Provided only for YAML 1.1 compatibility and supported by the loader only.
* JavaScript has no dedicated class to represent this type, so it cannot be
* identified and dumped.
*
* ```yaml
* !!omap
*   - one: 1
*   - two: 2
* ```
*
* is loaded as
*
* ```javascript
* [
*   { one: 1 },
*   { two: 2 }
* ]
* ```
*
* @category Tags
*/
var omapTag = defineSequenceTag("tag:yaml.org,2002:omap", {
	create: () => ({
		list: [],
		seen: /* @__PURE__ */ new Set()
	}),
	addItem: (carrier, item) => {
		let key;
		if (item instanceof Map) {
			if (item.size !== 1) return "cannot resolve an ordered map item";
			key = item.keys().next().value;
		} else if (isPlainObject(item)) {
			const itemKeys = Object.keys(item);
			if (itemKeys.length !== 1) return "cannot resolve an ordered map item";
			key = itemKeys[0];
		} else return "cannot resolve an ordered map item";
		if (carrier.seen.has(key)) return "duplicate key in ordered map";
		carrier.seen.add(key);
		carrier.list.push(item);
		return "";
	},
	finalize: (carrier) => carrier.list,
	identify: () => false
});
//#endregion
//#region src/tag/sequence/pairs.ts
/**
* Provided only for YAML 1.1 compatibility and supported by the loader only.
* JavaScript has no dedicated class to represent this type, so it cannot be
* identified and dumped.
*
* ```yaml
* !!pairs
*   - one: 1
*   - two: 2
* ```
*
* is loaded as
*
* ```javascript
* [
*   ['one', 1],
*   ['two', 2]
* ]
* ```
*
* @category Tags
*/
var pairsTag = defineSequenceTag("tag:yaml.org,2002:pairs", {
	create: () => [],
	addItem: (container, item) => {
		if (item instanceof Map) {
			if (item.size !== 1) return "cannot resolve a pairs item";
			container.push(item.entries().next().value);
			return "";
		}
		if (Object.prototype.toString.call(item) !== "[object Object]") return "cannot resolve a pairs item";
		const object = item;
		const keys = Object.keys(object);
		if (keys.length !== 1) return "cannot resolve a pairs item";
		container.push([keys[0], object[keys[0]]]);
		return "";
	},
	identify: () => false
});
//#endregion
//#region src/tag/mapping/map.ts
var indexedMappings = /* @__PURE__ */ new WeakSet();
/**
* This is the default mapping implementation. It uses `{}` objects and has only
* partial functionality due to language limitations. This choice was made
* because users expect to get JavaScript objects, and it was left unchanged to
* avoid too many breaking changes in the v5 release.
*
* Side effects:
*
* - `Object.hasOwn()` checks or `for...of` loops are required for safe use (to
*   avoid falling through to prototypes).
* - Only scalar string keys are supported properly.
* - Other scalar keys, such as `null` and numbers, are converted to strings.
*   This is historical behaviour, and it can cause side effects such as
*   problems with `!!merge`.
*
* Note that non-string scalar keys may be deprecated in future versions.
*
* Ideally, use {@link realMapTag} instead.
*
* @category Tags
*/
var mapTag = defineMappingTag("tag:yaml.org,2002:map", {
	create: () => ({}),
	identify: isPlainObject,
	represent: (o) => {
		const map = /* @__PURE__ */ new Map();
		for (const key of Object.keys(o)) map.set(key, o[key]);
		return map;
	},
	addPair: (container, key, value) => {
		if (key !== null && typeof key === "object") return "object-based map does not support complex keys";
		const normalizedKey = String(key);
		if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
			value,
			enumerable: true,
			configurable: true,
			writable: true
		});
		else {
			if (/^(?:0|[1-9][0-9]{0,9})$/.test(normalizedKey) && Number(normalizedKey) < 4294967295 && !indexedMappings.has(container)) {
				Object.defineProperty(container, normalizedKey, { configurable: true });
				delete container[normalizedKey];
				indexedMappings.add(container);
			}
			container[normalizedKey] = value;
		}
		return "";
	},
	has: (container, key) => {
		if (key !== null && typeof key === "object") return false;
		return Object.prototype.hasOwnProperty.call(container, String(key));
	},
	keys: (container) => Object.keys(container),
	get: (container, key) => {
		const normalizedKey = String(key);
		if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
		return container[normalizedKey];
	}
});
//#endregion
//#region src/tag/mapping/set.ts
/**
* The YAML 1.1 `!!set` tag, represented as a JavaScript `Set`.
*
* @category Tags
*/
var setTag = defineMappingTag("tag:yaml.org,2002:set", {
	create: () => /* @__PURE__ */ new Set(),
	identify: (data) => data instanceof Set,
	represent: (data) => {
		const map = /* @__PURE__ */ new Map();
		for (const key of data) map.set(key, null);
		return map;
	},
	addPair: (container, key, value) => {
		if (value !== null) return "cannot resolve a set item";
		container.add(key);
		return "";
	},
	has: (container, key) => container.has(key),
	keys: (container) => container.keys(),
	get: () => null
});
//#endregion
//#region src/schema.ts
function createTagDefinitionMap() {
	return {
		scalar: Object.create(null),
		sequence: Object.create(null),
		mapping: Object.create(null)
	};
}
function createTagDefinitionListMap() {
	return {
		scalar: [],
		sequence: [],
		mapping: []
	};
}
function compileTags(tags) {
	const result = [];
	for (const tag of tags) {
		let index = result.length;
		for (let previousIndex = 0; previousIndex < result.length; previousIndex++) {
			const previous = result[previousIndex];
			if (previous.nodeKind === tag.nodeKind && previous.tagName === tag.tagName && previous.matchByTagPrefix === tag.matchByTagPrefix) {
				index = previousIndex;
				break;
			}
		}
		result[index] = tag;
	}
	return result;
}
/**
* Controls tag resolution when loading and type selection when dumping.
*
* @category Schemas
*/
var Schema = class Schema {
	tags;
	/** @internal */
	implicitScalarTags;
	/**
	* Dispatch implicit scalar resolvers by `source.charAt(0)`. Each bucket holds
	* the resolvers that may match that key, in schema order; a key absent from
	* the map uses
	* {@link Schema.implicitScalarAnyFirstChar}
	* (resolvers that declared no first-char constraint, so they apply to any
	* first character).
	*/
	implicitScalarByFirstChar;
	implicitScalarAnyFirstChar;
	/**
	* The default scalar tag (`!!str`), resolved once so the composer's fallback
	* for unresolved plain scalars avoids a keyed lookup per scalar.
	*
	* @internal
	*/
	defaultScalarTag;
	/**
	* The default container tags (`!!seq` / `!!map`), used by the dumper: when a
	* value is identified by its default tag, the tag is implicit and not
	* printed. Undefined if the schema does not define them (then such values
	* can't be dumped).
	*
	* @internal
	*/
	defaultSequenceTag;
	/** @internal */
	defaultMappingTag;
	exact;
	prefix;
	constructor(tags) {
		const compiledTags = compileTags(tags);
		const implicitScalarTags = [];
		const exact = createTagDefinitionMap();
		const prefix = createTagDefinitionListMap();
		for (const tag of compiledTags) {
			if (tag.nodeKind === "scalar" && tag.implicit) {
				if (tag.matchByTagPrefix) throw new Error("Implicit scalar tags cannot match by tag prefix");
				implicitScalarTags.push(tag);
			}
			switch (tag.nodeKind) {
				case "scalar":
					if (tag.matchByTagPrefix) prefix.scalar.push(tag);
					else exact.scalar[tag.tagName] = tag;
					break;
				case "sequence":
					if (tag.matchByTagPrefix) prefix.sequence.push(tag);
					else exact.sequence[tag.tagName] = tag;
					break;
				case "mapping": if (tag.matchByTagPrefix) prefix.mapping.push(tag);
				else exact.mapping[tag.tagName] = tag;
			}
		}
		const implicitScalarAnyFirstChar = implicitScalarTags.filter((tag) => tag.implicitFirstChars === null);
		const keys = /* @__PURE__ */ new Set();
		for (const tag of implicitScalarTags) if (tag.implicitFirstChars !== null) for (const key of tag.implicitFirstChars) keys.add(key);
		const implicitScalarByFirstChar = /* @__PURE__ */ new Map();
		for (const key of keys) implicitScalarByFirstChar.set(key, implicitScalarTags.filter((tag) => tag.implicitFirstChars === null || tag.implicitFirstChars.indexOf(key) !== -1));
		const defaultScalarTag = exact.scalar["tag:yaml.org,2002:str"];
		if (!defaultScalarTag) throw new Error("schema does not define the default scalar tag (tag:yaml.org,2002:str)");
		this.tags = compiledTags;
		this.implicitScalarTags = implicitScalarTags;
		this.implicitScalarByFirstChar = implicitScalarByFirstChar;
		this.implicitScalarAnyFirstChar = implicitScalarAnyFirstChar;
		this.defaultScalarTag = defaultScalarTag;
		this.defaultSequenceTag = exact.sequence["tag:yaml.org,2002:seq"];
		this.defaultMappingTag = exact.mapping["tag:yaml.org,2002:map"];
		this.exact = exact;
		this.prefix = prefix;
	}
	/** @internal */
	lookupScalarTag(tagName) {
		const exactTag = this.exact.scalar[tagName];
		if (exactTag) return exactTag;
		for (const tag of this.prefix.scalar) if (tagName.startsWith(tag.tagName)) return tag;
	}
	/** @internal */
	lookupSequenceTag(tagName) {
		const exactTag = this.exact.sequence[tagName];
		if (exactTag) return exactTag;
		for (const tag of this.prefix.sequence) if (tagName.startsWith(tag.tagName)) return tag;
	}
	/** @internal */
	lookupMappingTag(tagName) {
		const exactTag = this.exact.mapping[tagName];
		if (exactTag) return exactTag;
		for (const tag of this.prefix.mapping) if (tagName.startsWith(tag.tagName)) return tag;
	}
	/** @internal */
	resolveImplicitScalarTag(source) {
		const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
		for (const tag of candidates) {
			const value = tag.resolve(source, false, tag.tagName);
			if (value !== NOT_RESOLVED) return {
				value,
				tag
			};
		}
		const tag = this.defaultScalarTag;
		return {
			value: tag.resolve(source, false, tag.tagName),
			tag
		};
	}
	/** @internal */
	checkImplicitScalarTag(source) {
		const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
		for (const tag of candidates) if (tag.checkPattern(source)) return tag;
		return this.defaultScalarTag;
	}
	/**
	* Creates a new schema with the specified tags added. If a tag already
	* exists, it is replaced by the specified tag.
	*
	* @example
	*
	* ```javascript
	* import { CORE_SCHEMA, mergeTag, realMapTag } from 'js-yaml'
	*
	* const schema = CORE_SCHEMA.withTags(mergeTag, realMapTag)
	* ```
	*/
	withTags(...tags) {
		let flatTags = [];
		for (const tag of tags) flatTags = flatTags.concat(tag);
		return new Schema([...this.tags, ...flatTags]);
	}
};
/**
* The YAML 1.2 Failsafe Schema: strings, sequences, and mappings.
*
* @category Schemas
*/
var FAILSAFE_SCHEMA = new Schema([
	strTag,
	seqTag,
	mapTag
]);
/**
* The YAML 1.2 JSON Schema. It uses JSON scalar forms while retaining YAML
* collection syntax.
*
* @category Schemas
*/
var JSON_SCHEMA = new Schema([
	...FAILSAFE_SCHEMA.tags,
	nullJsonTag,
	boolJsonTag,
	intJsonTag,
	floatJsonTag
]);
/**
* The default schema for the loaders. Note, {@link CORE_SCHEMA} comes
* without the `!!merge` tag. You can easily enable it if needed.
*
* @example
* Enable {@link mergeTag}:
*
* ```javascript
* import { load, CORE_SCHEMA, mergeTag } from 'js-yaml'
*
* try {
*   load(data, { schema: CORE_SCHEMA.withTags(mergeTag) })
* } catch (e) {
*   console.error(e)
* }
* ```
*
* @category Schemas
*/
var CORE_SCHEMA = new Schema([
	...FAILSAFE_SCHEMA.tags,
	nullCoreTag,
	boolCoreTag,
	intCoreTag,
	floatCoreTag
]);
/**
* YAML 1.1-compatible schema.
*
* @category Schemas
*/
var YAML11_SCHEMA = new Schema([
	...FAILSAFE_SCHEMA.tags,
	nullYaml11Tag,
	boolYaml11Tag,
	intYaml11Tag,
	floatYaml11Tag,
	timestampTag,
	mergeTag,
	binaryTag,
	omapTag,
	pairsTag,
	setTag
]);
/**
* The dumper schema for maximum compatibility. It combines all supported type
* variants from YAML 1.1 and YAML 1.2 so strings matching any of them are
* quoted. This makes the generated YAML more compatible with other parsers.
*
* The schema is based on YAML 1.1, but extends `!!int` and `!!float` patterns
* with Core Schema forms, since Core Schema supports some forms that YAML 1.1
* does not.
*
* @category Schemas
*/
var DUMP_SCHEMA = YAML11_SCHEMA.withTags({
	...intYaml11Tag,
	checkPattern: (source) => intYaml11Tag.checkPattern(source) || intCoreTag.checkPattern(source)
}, {
	...floatYaml11Tag,
	checkPattern: (source) => floatYaml11Tag.checkPattern(source) || floatCoreTag.checkPattern(source)
});
//#endregion
//#region src/tag/mapping/real_map.ts
/**
* Recommended when non-string keys are actually needed. It uses native
* JavaScript `Map` objects, so keys keep their constructed types instead of
* being converted to strings.
*
* It is not the default to avoid widespread breaking changes in existing
* projects. `Map` has a different access API and does not pass deep equality
* checks against `{}`-based fixtures. Alongside the other changes in v5,
* making it the default was considered too disruptive.
*
* If these differences are acceptable for your project, we recommend using
* {@link realMapTag} to guarantee the absence of problems and side effects.
*
* @example
* Enable {@link realMapTag}:
*
* ```javascript
* import { load, CORE_SCHEMA, realMapTag } from 'js-yaml'
*
* try {
*   load(data, { schema: CORE_SCHEMA.withTags(realMapTag) })
* } catch (e) {
*   console.error(e)
* }
* ```
*
* @category Tags
*/
var realMapTag = defineMappingTag("tag:yaml.org,2002:map", {
	create: () => /* @__PURE__ */ new Map(),
	addPair: (container, key, value) => {
		container.set(key, value);
		return "";
	},
	has: (container, key) => container.has(key),
	keys: (container) => container.keys(),
	get: (container, key) => container.get(key),
	identify: (data) => data instanceof Map || isPlainObject(data),
	represent: (data) => {
		if (data instanceof Map) return data;
		const map = /* @__PURE__ */ new Map();
		const obj = data;
		for (const key of Object.keys(obj)) map.set(key, obj[key]);
		return map;
	}
});
//#endregion
//#region src/tag/mapping/legacy_map.ts
var MAX_SEQ_KEY_ITEMS = 20;
var MAX_SEQ_KEY_LENGTH = 256;
function normalizeKey(key) {
	if (Array.isArray(key)) {
		let result = "";
		for (let index = 0; index < key.length; index++) {
			if (index === MAX_SEQ_KEY_ITEMS || result.length === MAX_SEQ_KEY_LENGTH) return result + "...";
			let item = key[index];
			if (Array.isArray(item)) return null;
			if (index > 0) result += ",";
			const remaining = MAX_SEQ_KEY_LENGTH - result.length;
			if (item === null || item === void 0) item = "";
			else if (typeof item === "object") {
				const cls = Object.prototype.toString.call(item);
				if (cls === "[object Object]") item = "[object Object]";
				else if (cls === "[object Uint8Array]") item = "[Binary]";
			}
			const part = String(item);
			if (part.length > remaining) return result + part.slice(0, remaining) + "...";
			result += part;
		}
		return result;
	}
	if (typeof key === "object" && key !== null) {
		const cls = Object.prototype.toString.call(key);
		if (cls === "[object Object]") return "[object Object]";
		if (cls === "[object Uint8Array]") return null;
	}
	return String(key);
}
/**
* This implementation preserves v4-style key coercion, but truncates sequence
* keys after 20 elements or 256 characters, appending `...` when truncated.
* Binary keys are rejected; binary elements of sequence keys become `[Binary]`.
* Its use is strongly discouraged. If complex or non-string keys are needed,
* use {@link realMapTag} instead.
*
* @category Tags
*/
var legacyMapTag = defineMappingTag("tag:yaml.org,2002:map", {
	create: () => {
		const container = {};
		Object.defineProperty(container, 0, { configurable: true });
		delete container[0];
		return container;
	},
	identify: isPlainObject,
	represent: (o) => {
		const map = /* @__PURE__ */ new Map();
		for (const key of Object.keys(o)) map.set(key, o[key]);
		return map;
	},
	addPair: (container, key, value) => {
		const normalizedKey = normalizeKey(key);
		if (normalizedKey === null) return Array.isArray(key) ? "nested arrays are not supported inside keys" : "binary keys are not supported";
		if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
			value,
			enumerable: true,
			configurable: true,
			writable: true
		});
		else container[normalizedKey] = value;
		return "";
	},
	has: (container, key) => {
		const normalizedKey = normalizeKey(key);
		return normalizedKey !== null && Object.prototype.hasOwnProperty.call(container, normalizedKey);
	},
	keys: (container) => Object.keys(container),
	get: (container, key) => {
		const normalizedKey = String(key);
		if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
		return container[normalizedKey];
	}
});
//#endregion
//#region src/common/snippet.ts
var DEFAULT_SNIPPET_OPTIONS = {
	maxLength: 79,
	indent: 1,
	linesBefore: 3,
	linesAfter: 2
};
function getLine(buffer, lineStart, lineEnd, position, maxLineLength) {
	let head = "";
	let tail = "";
	const maxHalfLength = Math.floor(maxLineLength / 2) - 1;
	if (position - lineStart > maxHalfLength) {
		head = " ... ";
		lineStart = position - maxHalfLength + head.length;
	}
	if (lineEnd - position > maxHalfLength) {
		tail = " ...";
		lineEnd = position + maxHalfLength - tail.length;
	}
	return {
		str: head + buffer.slice(lineStart, lineEnd).replace(/\t/g, "→") + tail,
		pos: position - lineStart + head.length
	};
}
function padStart(string, max) {
	return " ".repeat(Math.max(max - string.length, 0)) + string;
}
function makeSnippet(mark, options) {
	if (!mark.buffer) return null;
	const opts = {
		...DEFAULT_SNIPPET_OPTIONS,
		...options
	};
	const re = /\r?\n|\r|\0/g;
	const lineStarts = [0];
	const lineEnds = [];
	let match;
	let foundLineNo = -1;
	while (match = re.exec(mark.buffer)) {
		lineEnds.push(match.index);
		lineStarts.push(match.index + match[0].length);
		if (mark.position <= match.index && foundLineNo < 0) foundLineNo = lineStarts.length - 2;
	}
	if (foundLineNo < 0) foundLineNo = lineStarts.length - 1;
	let result = "";
	const lineNoLength = Math.min(mark.line + opts.linesAfter, lineEnds.length).toString().length;
	const maxLineLength = opts.maxLength - (opts.indent + lineNoLength + 3);
	for (let i = 1; i <= opts.linesBefore; i++) {
		if (foundLineNo - i < 0) break;
		const line = getLine(mark.buffer, lineStarts[foundLineNo - i], lineEnds[foundLineNo - i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo - i]), maxLineLength);
		result = `${" ".repeat(opts.indent)}${padStart((mark.line - i + 1).toString(), lineNoLength)} | ${line.str}\n${result}`;
	}
	const line = getLine(mark.buffer, lineStarts[foundLineNo], lineEnds[foundLineNo], mark.position, maxLineLength);
	result += `${" ".repeat(opts.indent)}${padStart((mark.line + 1).toString(), lineNoLength)} | ${line.str}\n`;
	result += `${"-".repeat(opts.indent + lineNoLength + 3 + line.pos)}^\n`;
	for (let i = 1; i <= opts.linesAfter; i++) {
		if (foundLineNo + i >= lineEnds.length) break;
		const line = getLine(mark.buffer, lineStarts[foundLineNo + i], lineEnds[foundLineNo + i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo + i]), maxLineLength);
		result += `${" ".repeat(opts.indent)}${padStart((mark.line + i + 1).toString(), lineNoLength)} | ${line.str}\n`;
	}
	return result.replace(/\n$/, "");
}
//#endregion
//#region src/common/exception.ts
function formatError(exception, compact) {
	let where = "";
	if (!exception.mark) return exception.reason;
	if (exception.mark.name) where += `in "${exception.mark.name}" `;
	where += `(${exception.mark.line + 1}:${exception.mark.column + 1})`;
	if (!compact && exception.mark.snippet) where += `\n\n${exception.mark.snippet}`;
	return `${exception.reason} ${where}`;
}
/**
* A YAML error. Unlike an ordinary `Error`, it adds a source snippet showing
* the location of the problem to the error message, when available.
*
* @category Main
*/
var YAMLException = class YAMLException extends Error {
	reason;
	mark;
	/**
	* Optional `mark` contains source snippet data. Usually, use
	* {@link YAMLException.throwAt} instead of passing it directly.
	*/
	constructor(reason, mark) {
		super();
		this.name = "YAMLException";
		this.reason = reason;
		this.mark = mark;
		this.message = formatError(this, false);
		if (Error.captureStackTrace) Error.captureStackTrace(this, this.constructor);
	}
	/**
	* Returns the formatted error, omitting the source snippet in compact mode.
	*/
	toString(compact) {
		return `${this.name}: ${formatError(this, compact)}`;
	}
	/**
	* Builds a YAMLException with a source snippet and throws it. `source` is
	* the raw input text; `position` is an offset into it.
	*/
	static throwAt(source, position, message, filename = "") {
		let line = 0;
		let lineStart = 0;
		for (let index = 0; index < position; index++) {
			const ch = source.charCodeAt(index);
			if (ch === 10) {
				line++;
				lineStart = index + 1;
			} else if (ch === 13) {
				line++;
				if (source.charCodeAt(index + 1) === 10) index++;
				lineStart = index + 1;
			}
		}
		const mark = {
			name: filename,
			buffer: source,
			position,
			line,
			column: position - lineStart
		};
		mark.snippet = makeSnippet(mark);
		throw new YAMLException(message, mark);
	}
};
//#endregion
//#region src/parser/events.ts
/** @category Events */
var EVENT_ID = {
	DOCUMENT: 1,
	SEQUENCE: 2,
	MAPPING: 3,
	SCALAR: 4,
	ALIAS: 5,
	POP: 6
};
/** @category Nodes */
var SCALAR_STYLE = {
	PLAIN: 1,
	SINGLE_QUOTED: 2,
	DOUBLE_QUOTED: 3,
	LITERAL_BLOCK: 4,
	FOLDED_BLOCK: 5
};
/** @category Nodes */
var COLLECTION_STYLE = {
	BLOCK: 1,
	FLOW: 2
};
/** @category Nodes */
var CHOMPING_MODE = {
	CLIP: 1,
	STRIP: 2,
	KEEP: 3
};
//#endregion
//#region src/parser/parser_scalar.ts
var NO_RANGE$3 = -1;
function simpleEscapeSequence(c) {
	switch (c) {
		case 48: return "\0";
		case 97: return "\x07";
		case 98: return "\b";
		case 116: return "	";
		case 9: return "	";
		case 110: return "\n";
		case 118: return "\v";
		case 102: return "\f";
		case 114: return "\r";
		case 101: return "\x1B";
		case 32: return " ";
		case 34: return "\"";
		case 47: return "/";
		case 92: return "\\";
		case 78: return "";
		case 95: return "\xA0";
		case 76: return "\u2028";
		case 80: return "\u2029";
		default: return "";
	}
}
var simpleEscapeCheck = new Array(256);
var simpleEscapeMap = new Array(256);
for (let i = 0; i < 256; i++) {
	simpleEscapeCheck[i] = simpleEscapeSequence(i) ? 1 : 0;
	simpleEscapeMap[i] = simpleEscapeSequence(i);
}
function charFromCodepoint(c) {
	if (c <= 65535) return String.fromCharCode(c);
	return String.fromCharCode((c - 65536 >> 10) + 55296, (c - 65536 & 1023) + 56320);
}
function fromHexCode$1(c) {
	if (c >= 48 && c <= 57) return c - 48;
	return (c | 32) - 97 + 10;
}
function escapedHexLen$1(c) {
	if (c === 120) return 2;
	if (c === 117) return 4;
	return 8;
}
function skipFoldedBreaks(input, position, end) {
	let breaks = 0;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 10) {
			breaks++;
			position++;
		} else if (ch === 13) {
			breaks++;
			position++;
			if (input.charCodeAt(position) === 10) position++;
		} else if (ch === 32 || ch === 9) position++;
		else break;
	}
	return {
		position,
		breaks
	};
}
function foldedBreaks(count) {
	if (count === 1) return " ";
	return "\n".repeat(count - 1);
}
function getPlainValue(input, start, end) {
	let result = "";
	let position = start;
	let captureStart = start;
	let captureEnd = start;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 10 || ch === 13) {
			result += input.slice(captureStart, captureEnd);
			const fold = skipFoldedBreaks(input, position, end);
			result += foldedBreaks(fold.breaks);
			position = captureStart = captureEnd = fold.position;
		} else {
			position++;
			if (ch !== 32 && ch !== 9) captureEnd = position;
		}
	}
	return result + input.slice(captureStart, captureEnd);
}
function getSingleQuotedValue(input, start, end) {
	let result = "";
	let position = start;
	let captureStart = start;
	let captureEnd = start;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 39) {
			result += input.slice(captureStart, position) + "'";
			position += 2;
			captureStart = captureEnd = position;
		} else if (ch === 10 || ch === 13) {
			result += input.slice(captureStart, captureEnd);
			const fold = skipFoldedBreaks(input, position, end);
			result += foldedBreaks(fold.breaks);
			position = captureStart = captureEnd = fold.position;
		} else {
			position++;
			if (ch !== 32 && ch !== 9) captureEnd = position;
		}
	}
	return result + input.slice(captureStart, end);
}
function getDoubleQuotedValue(input, start, end) {
	let result = "";
	let position = start;
	let captureStart = start;
	let captureEnd = start;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 92) {
			result += input.slice(captureStart, position);
			position++;
			const escaped = input.charCodeAt(position);
			if (escaped === 10 || escaped === 13) {
				const fold = skipFoldedBreaks(input, position, end);
				result += "\n".repeat(fold.breaks - 1);
				position = fold.position;
			} else if (escaped < 256 && simpleEscapeCheck[escaped]) {
				result += simpleEscapeMap[escaped];
				position++;
			} else {
				let hexLength = escapedHexLen$1(escaped);
				let hexResult = 0;
				for (; hexLength > 0; hexLength--) {
					position++;
					const digit = fromHexCode$1(input.charCodeAt(position));
					hexResult = (hexResult << 4) + digit;
				}
				result += charFromCodepoint(hexResult);
				position++;
			}
			captureStart = captureEnd = position;
		} else if (ch === 10 || ch === 13) {
			result += input.slice(captureStart, captureEnd);
			const fold = skipFoldedBreaks(input, position, end);
			result += foldedBreaks(fold.breaks);
			position = captureStart = captureEnd = fold.position;
		} else {
			position++;
			if (ch !== 32 && ch !== 9) captureEnd = position;
		}
	}
	return result + input.slice(captureStart, end);
}
function getBlockValue(input, start, end, indent, chomping, folded) {
	const textIndent = indent < 0 ? 0 : indent;
	const region = input.slice(start, end).replace(/\r\n?/g, "\n");
	const lines = region === "" ? [] : (region.endsWith("\n") ? region.slice(0, -1) : region).split("\n");
	let result = "";
	let didReadContent = false;
	let emptyLines = 0;
	let atMoreIndented = false;
	for (const line of lines) {
		let column = 0;
		while (column < textIndent && line.charCodeAt(column) === 32) column++;
		if (indent < 0 || column >= line.length) {
			emptyLines++;
			continue;
		}
		const content = line.slice(textIndent);
		const first = content.charCodeAt(0);
		if (folded) {
			if (first === 32 || first === 9) {
				atMoreIndented = true;
				result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
			} else if (atMoreIndented) {
				atMoreIndented = false;
				result += "\n".repeat(emptyLines + 1);
			} else if (emptyLines === 0) {
				if (didReadContent) result += " ";
			} else result += "\n".repeat(emptyLines);
		} else result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
		result += content;
		didReadContent = true;
		emptyLines = 0;
	}
	if (chomping === CHOMPING_MODE.KEEP) result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
	else if (chomping !== CHOMPING_MODE.STRIP) {
		if (didReadContent) result += "\n";
	}
	return result;
}
/**
* Decodes the scalar referenced by event offsets in `input`.
*
* @category Events
*/
function getScalarValue(input, scalar) {
	if (scalar.valueStart === NO_RANGE$3) return "";
	const { valueStart, valueEnd } = scalar;
	if (scalar.fast) return input.slice(valueStart, valueEnd);
	switch (scalar.style) {
		case SCALAR_STYLE.SINGLE_QUOTED: return getSingleQuotedValue(input, valueStart, valueEnd);
		case SCALAR_STYLE.DOUBLE_QUOTED: return getDoubleQuotedValue(input, valueStart, valueEnd);
		case SCALAR_STYLE.LITERAL_BLOCK: return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, false);
		case SCALAR_STYLE.FOLDED_BLOCK: return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, true);
		default: return getPlainValue(input, valueStart, valueEnd);
	}
}
//#endregion
//#region src/common/tagname.ts
var DEFAULT_TAG_HANDLERS = Object.assign(Object.create(null), {
	"!": "!",
	"!!": "tag:yaml.org,2002:"
});
var TAG_SUFFIX_CHARS = "-#;/?:@&=+$_.~*'()";
var TAG_URI_CHARS = TAG_SUFFIX_CHARS + "!,[]";
var HEX = "0123456789ABCDEF";
function percentByte(byte) {
	return "%" + HEX[byte >> 4] + HEX[byte & 15];
}
function tagPercentEncode(source, isSuffix) {
	const allowed = isSuffix ? TAG_SUFFIX_CHARS : TAG_URI_CHARS;
	let result = "";
	for (let index = 0; index < source.length; index++) {
		let ch = source.charCodeAt(index);
		if (ch >= 48 && ch <= 57 || ch >= 65 && ch <= 90 || ch >= 97 && ch <= 122 || allowed.includes(source[index])) {
			result += source[index];
			continue;
		}
		if (ch >= 55296 && ch <= 56319) ch = 65536 + ((ch & 1023) << 10) + (source.charCodeAt(++index) & 1023);
		if (ch < 128) result += percentByte(ch);
		else if (ch < 2048) result += percentByte(192 | ch >> 6) + percentByte(128 | ch & 63);
		else if (ch < 65536) result += percentByte(224 | ch >> 12) + percentByte(128 | ch >> 6 & 63) + percentByte(128 | ch & 63);
		else result += percentByte(240 | ch >> 18) + percentByte(128 | ch >> 12 & 63) + percentByte(128 | ch >> 6 & 63) + percentByte(128 | ch & 63);
	}
	return result;
}
function tagPercentDecode(source) {
	let result = "";
	let index = 0;
	while (index < source.length) {
		if (source.charCodeAt(index) !== 37) {
			result += source[index++];
			continue;
		}
		let ch = parseInt(source.slice(index + 1, index + 3), 16);
		index += 3;
		if (ch >= 192) {
			let remaining = ch < 224 ? 1 : ch < 240 ? 2 : 3;
			ch &= (1 << 6 - remaining) - 1;
			while (remaining-- > 0) {
				ch = ch << 6 | parseInt(source.slice(index + 1, index + 3), 16) & 63;
				index += 3;
			}
		}
		if (ch < 65536) result += String.fromCharCode(ch);
		else {
			ch -= 65536;
			result += String.fromCharCode(55296 | ch >> 10, 56320 | ch & 1023);
		}
	}
	return result;
}
function tagNameFull(rawTag, tagHandlers) {
	if (rawTag.startsWith("!<") && rawTag.endsWith(">")) return tagPercentDecode(rawTag.slice(2, -1));
	const handleEnd = rawTag.indexOf("!", 1);
	const handle = handleEnd === -1 ? "!" : rawTag.slice(0, handleEnd + 1);
	return tagPercentDecode(tagHandlers?.[handle] ?? DEFAULT_TAG_HANDLERS[handle] ?? handle) + tagPercentDecode(rawTag.slice(handle.length));
}
function tagNameShort(fullTag) {
	let tag = fullTag;
	if (tag.charCodeAt(0) === 33) {
		tag = tag.slice(1);
		return `!${tagPercentEncode(tag, true)}`;
	}
	if (tag.slice(0, 18) === "tag:yaml.org,2002:") return `!!${tagPercentEncode(tag.slice(18), true)}`;
	return `!<${tagPercentEncode(tag, false)}>`;
}
//#endregion
//#region src/parser/constructor.ts
var NO_RANGE$2 = (/* unused pure expression or super */ null && (-1));
var MERGE_TAG_NAME = "tag:yaml.org,2002:merge";
var DEFAULT_CONSTRUCTOR_OPTIONS = {
	filename: "",
	schema: CORE_SCHEMA,
	json: false,
	maxTotalMergeKeys: 1e4,
	maxAliases: -1
};
function eventPosition$1(event) {
	if ("tagStart" in event && event.tagStart !== NO_RANGE$2) return event.tagStart;
	if ("anchorStart" in event && event.anchorStart !== NO_RANGE$2) return event.anchorStart;
	if ("valueStart" in event && event.valueStart !== NO_RANGE$2) return event.valueStart;
	if ("start" in event) return event.start;
	return 0;
}
function throwError$1(state, message) {
	YAMLException.throwAt(state.source, state.position, message, state.filename);
}
function finalizeCollection(state, position, tag, carrier) {
	try {
		return tag.finalize(carrier);
	} catch (error) {
		if (error instanceof YAMLException) throw error;
		YAMLException.throwAt(state.source, position, error instanceof Error ? error.message : String(error), state.filename);
	}
}
function constructScalar(state, event) {
	const source = getScalarValue(state.source, event);
	const rawTag = event.tagStart === NO_RANGE$2 ? "" : state.source.slice(event.tagStart, event.tagEnd);
	const strTag = state.schema.defaultScalarTag;
	if (rawTag !== "") {
		if (rawTag === "!") return {
			value: source,
			tag: strTag
		};
		const tagName = tagNameFull(rawTag, state.tagHandlers);
		const scalarTag = state.schema.lookupScalarTag(tagName);
		if (scalarTag) {
			const result = scalarTag.resolve(source, true, tagName);
			if (result === NOT_RESOLVED) throwError$1(state, `cannot resolve a node with !<${tagName}> explicit tag`);
			return {
				value: result,
				tag: scalarTag
			};
		}
		const collectionTagDef = state.schema.lookupMappingTag(tagName) ?? state.schema.lookupSequenceTag(tagName);
		if (collectionTagDef) {
			if (source !== "") throwError$1(state, `cannot resolve a node with !<${tagName}> explicit tag`);
			const carrier = collectionTagDef.create(tagName);
			return {
				value: collectionTagDef.carrierIsResult ? carrier : finalizeCollection(state, state.position, collectionTagDef, carrier),
				tag: collectionTagDef
			};
		}
		throwError$1(state, `unknown scalar tag !<${tagName}>`);
	}
	if (event.style === SCALAR_STYLE.PLAIN) return state.schema.resolveImplicitScalarTag(source);
	return {
		value: strTag.resolve(source, false, strTag.tagName),
		tag: strTag
	};
}
function collectionTagName(state, event, defaultTagName) {
	const rawTag = event.tagStart === NO_RANGE$2 ? "" : state.source.slice(event.tagStart, event.tagEnd);
	return rawTag === "" || rawTag === "!" ? defaultTagName : tagNameFull(rawTag, state.tagHandlers);
}
function isMappingTag(tag) {
	return tag.nodeKind === "mapping";
}
function chargeMergeWork(state) {
	state.totalMergeKeys++;
	if (state.maxTotalMergeKeys !== -1 && state.totalMergeKeys > state.maxTotalMergeKeys) throwError$1(state, `merge keys exceeded maxTotalMergeKeys (${state.maxTotalMergeKeys})`);
}
function mergeKeys(state, frame, source, sourceTag) {
	chargeMergeWork(state);
	for (const sourceKey of sourceTag.keys(source)) {
		chargeMergeWork(state);
		if (frame.tag.has(frame.value, sourceKey)) continue;
		const err = frame.tag.addPair(frame.value, sourceKey, sourceTag.get(source, sourceKey));
		if (err) throwError$1(state, err);
		frame.overridable ??= /* @__PURE__ */ new Set();
		frame.overridable.add(sourceKey);
	}
}
function mergeSource(state, frame, source, sourceTag) {
	state.position = frame.keyPosition;
	if (isMappingTag(sourceTag)) mergeKeys(state, frame, source, sourceTag);
	else if (sourceTag.nodeKind === "sequence" && Array.isArray(source)) {
		if (source.length > 100) throwError$1(state, "abnormal merge sequence size");
		for (const element of source) {
			const elementTag = state.nodeTags.get(element);
			if (!elementTag) throwError$1(state, "cannot merge mappings; the provided source object is unacceptable");
			mergeKeys(state, frame, element, elementTag);
		}
	} else throwError$1(state, "cannot merge mappings; the provided source object is unacceptable");
}
function addMappingValue(state, frame, key, value, tag) {
	state.position = frame.keyPosition;
	if (frame.keyIsMerge) {
		mergeSource(state, frame, value, tag);
		return;
	}
	if (!state.json && frame.tag.has(frame.value, key) && !frame.overridable?.has(key)) throwError$1(state, "duplicated mapping key");
	const err = frame.tag.addPair(frame.value, key, value);
	if (err) throwError$1(state, err);
	frame.overridable?.delete(key);
}
function addValue(state, value, tag) {
	const frame = state.frames[state.frames.length - 1];
	if (frame.kind === "document") {
		frame.value = value;
		frame.hasValue = true;
	} else if (frame.kind === "sequence") {
		if (isMappingTag(tag)) state.nodeTags.set(value, tag);
		const err = frame.tag.addItem(frame.value, value, frame.index++);
		if (err) throwError$1(state, err);
	} else if (frame.hasKey) {
		const key = frame.key;
		frame.key = void 0;
		frame.hasKey = false;
		addMappingValue(state, frame, key, value, tag);
	} else {
		frame.key = value;
		frame.keyPosition = state.position;
		frame.hasKey = true;
		frame.keyIsMerge = tag.tagName === MERGE_TAG_NAME;
	}
}
function storeAnchor(state, event, value, tag, isValueFinal) {
	if (event.anchorStart !== NO_RANGE$2) {
		const anchor = {
			value,
			tag,
			isValueFinal
		};
		state.anchors.set(state.source.slice(event.anchorStart, event.anchorEnd), anchor);
		return anchor;
	}
	return null;
}
/**
* Constructs JavaScript documents directly from parser events, without an
* intermediate AST.
*
* @category Events
*/
function constructFromEvents(events, options) {
	const state = {
		...DEFAULT_CONSTRUCTOR_OPTIONS,
		...options,
		events,
		documents: [],
		eventIndex: 0,
		position: 0,
		frames: [],
		anchors: /* @__PURE__ */ new Map(),
		nodeTags: /* @__PURE__ */ new Map(),
		tagHandlers: Object.create(null),
		totalMergeKeys: 0,
		aliasCount: 0
	};
	while (state.eventIndex < state.events.length) {
		const event = state.events[state.eventIndex++];
		state.position = eventPosition$1(event);
		switch (event.type) {
			case EVENT_ID.DOCUMENT:
				state.anchors = /* @__PURE__ */ new Map();
				state.nodeTags = /* @__PURE__ */ new Map();
				state.aliasCount = 0;
				state.tagHandlers = Object.create(null);
				for (const directive of event.directives) if (directive.kind === "tag") state.tagHandlers[directive.handle] = directive.prefix;
				state.frames.push({
					kind: "document",
					position: state.position,
					value: void 0,
					hasValue: false
				});
				break;
			case EVENT_ID.SCALAR: {
				const { value, tag } = constructScalar(state, event);
				storeAnchor(state, event, value, tag, true);
				addValue(state, value, tag);
				break;
			}
			case EVENT_ID.SEQUENCE: {
				const tagName = collectionTagName(state, event, "tag:yaml.org,2002:seq");
				const tag = state.schema.lookupSequenceTag(tagName);
				if (!tag) throwError$1(state, `unknown sequence tag !<${tagName}>`);
				const value = tag.create(tagName);
				const anchor = storeAnchor(state, event, value, tag, tag.carrierIsResult);
				state.frames.push({
					kind: "sequence",
					position: state.position,
					value,
					tag,
					anchor,
					index: 0
				});
				break;
			}
			case EVENT_ID.MAPPING: {
				const tagName = collectionTagName(state, event, "tag:yaml.org,2002:map");
				const tag = state.schema.lookupMappingTag(tagName);
				if (!tag) throwError$1(state, `unknown mapping tag !<${tagName}>`);
				const value = tag.create(tagName);
				const anchor = storeAnchor(state, event, value, tag, tag.carrierIsResult);
				state.frames.push({
					kind: "mapping",
					position: state.position,
					value,
					tag,
					anchor,
					key: void 0,
					keyPosition: state.position,
					hasKey: false,
					keyIsMerge: false,
					overridable: null
				});
				break;
			}
			case EVENT_ID.ALIAS: {
				if (state.maxAliases !== -1 && ++state.aliasCount > state.maxAliases) throwError$1(state, `aliases exceeded maxAliases (${state.maxAliases})`);
				const name = state.source.slice(event.anchorStart, event.anchorEnd);
				const anchor = state.anchors.get(name);
				if (!anchor) throwError$1(state, `unidentified alias "${name}"`);
				if (!anchor.isValueFinal) throwError$1(state, `recursive alias "${name}" is not supported for tag ${anchor.tag.tagName} because it uses finalize()`);
				addValue(state, anchor.value, anchor.tag);
				break;
			}
			case EVENT_ID.POP: {
				const frame = state.frames.pop();
				if (frame.kind === "mapping" && frame.hasKey) {
					state.position = frame.keyPosition;
					throwError$1(state, "incomplete mapping pair in event stream");
				}
				if (frame.kind === "document") state.documents.push(frame.value);
				else {
					const value = frame.tag.carrierIsResult ? frame.value : finalizeCollection(state, frame.position, frame.tag, frame.value);
					if (frame.anchor) {
						frame.anchor.value = value;
						frame.anchor.isValueFinal = true;
					}
					addValue(state, value, frame.tag);
				}
				break;
			}
		}
	}
	return state.documents;
}
//#endregion
//#region src/parser/parser.ts
var NO_RANGE$1 = -1;
var HAS_OWN = Object.prototype.hasOwnProperty;
var CONTEXT_FLOW_IN = 1;
var CONTEXT_FLOW_OUT = 2;
var CONTEXT_BLOCK_IN = 3;
var CONTEXT_BLOCK_OUT = 4;
var PATTERN_NON_PRINTABLE = /[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
var PATTERN_FLOW_INDICATORS = /[,\[\]{}]/;
var PATTERN_TAG_HANDLE = /^(?:!|!!|![0-9A-Za-z-]+!)$/;
var NS_URI_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$,_.!~*'()\[\]])`;
var NS_TAG_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$.~*'()_])`;
var PATTERN_TAG_URI = new RegExp(`^(?:${NS_URI_CHAR})*$`);
var PATTERN_TAG_SUFFIX = new RegExp(`^(?:${NS_TAG_CHAR})+$`);
var PATTERN_TAG_PREFIX = new RegExp(`^(?:!(?:${NS_URI_CHAR})*|${NS_TAG_CHAR}(?:${NS_URI_CHAR})*)$`);
var DEFAULT_PARSER_OPTIONS = {
	filename: "",
	maxDepth: 100
};
function addDocumentEvent(state, explicitStart, explicitEnd) {
	state.events.push({
		type: EVENT_ID.DOCUMENT,
		explicitStart,
		explicitEnd,
		directives: state.directives
	});
}
function addSequenceEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
	state.events.push({
		type: EVENT_ID.SEQUENCE,
		start,
		anchorStart,
		anchorEnd,
		tagStart,
		tagEnd,
		style
	});
}
function addMappingEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
	state.events.push({
		type: EVENT_ID.MAPPING,
		start,
		anchorStart,
		anchorEnd,
		tagStart,
		tagEnd,
		style
	});
}
function insertFlowPairMappingEvent(state, snapshot) {
	state.events.splice(snapshot.eventsLength, 0, {
		type: EVENT_ID.MAPPING,
		start: snapshot.position,
		anchorStart: NO_RANGE$1,
		anchorEnd: NO_RANGE$1,
		tagStart: NO_RANGE$1,
		tagEnd: NO_RANGE$1,
		style: COLLECTION_STYLE.FLOW
	});
}
function addScalarEvent(state, valueStart, valueEnd, anchorStart, anchorEnd, tagStart, tagEnd, style, chomping = CHOMPING_MODE.CLIP, indent = -1, fast = false) {
	state.events.push({
		type: EVENT_ID.SCALAR,
		valueStart,
		valueEnd,
		anchorStart,
		anchorEnd,
		tagStart,
		tagEnd,
		style,
		chomping,
		indent,
		fast
	});
}
function addAliasEvent(state, anchorStart, anchorEnd) {
	state.events.push({
		type: EVENT_ID.ALIAS,
		anchorStart,
		anchorEnd
	});
}
function addPopEvent(state) {
	state.events.push({ type: EVENT_ID.POP });
}
function addEmptyScalarEvent(state) {
	addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, SCALAR_STYLE.PLAIN);
}
function emptyProperties() {
	return {
		anchorStart: NO_RANGE$1,
		anchorEnd: NO_RANGE$1,
		tagStart: NO_RANGE$1,
		tagEnd: NO_RANGE$1
	};
}
function snapshotState(state) {
	return {
		position: state.position,
		line: state.line,
		lineStart: state.lineStart,
		lineIndent: state.lineIndent,
		firstTabInLine: state.firstTabInLine,
		eventsLength: state.events.length
	};
}
function restoreState(state, snapshot) {
	state.position = snapshot.position;
	state.line = snapshot.line;
	state.lineStart = snapshot.lineStart;
	state.lineIndent = snapshot.lineIndent;
	state.firstTabInLine = snapshot.firstTabInLine;
	state.events.length = snapshot.eventsLength;
}
function throwError(state, message) {
	YAMLException.throwAt(state.input.slice(0, state.length), state.position, message, state.filename);
}
function isEol(c) {
	return c === 10 || c === 13;
}
function isWhiteSpace(c) {
	return c === 9 || c === 32;
}
function isWsOrEol(c) {
	return isWhiteSpace(c) || isEol(c);
}
function isWsOrEolOrEnd(c) {
	return c === 0 || isWsOrEol(c);
}
function isFlowIndicator(c) {
	return c === 44 || c === 91 || c === 93 || c === 123 || c === 125;
}
function fromDecimalCode(c) {
	return c >= 48 && c <= 57 ? c - 48 : -1;
}
function fromHexCode(c) {
	if (c >= 48 && c <= 57) return c - 48;
	const lc = c | 32;
	if (lc >= 97 && lc <= 102) return lc - 97 + 10;
	return -1;
}
function escapedHexLen(c) {
	if (c === 120) return 2;
	if (c === 117) return 4;
	if (c === 85) return 8;
	return 0;
}
function isSimpleEscape(c) {
	return c === 48 || c === 97 || c === 98 || c === 116 || c === 9 || c === 110 || c === 118 || c === 102 || c === 114 || c === 101 || c === 32 || c === 34 || c === 47 || c === 92 || c === 78 || c === 95 || c === 76 || c === 80;
}
function consumeLineBreak(state) {
	if (state.input.charCodeAt(state.position) === 10) state.position++;
	else {
		state.position++;
		if (state.input.charCodeAt(state.position) === 10) state.position++;
	}
	state.line++;
	state.lineStart = state.position;
	state.lineIndent = 0;
	state.firstTabInLine = -1;
}
function skipSeparationSpace(state, allowComments) {
	let lineBreaks = 0;
	let ch = state.input.charCodeAt(state.position);
	let hasSeparation = state.position === state.lineStart || isWsOrEol(state.input.charCodeAt(state.position - 1));
	while (ch !== 0) {
		while (isWhiteSpace(ch)) {
			hasSeparation = true;
			if (ch === 9 && state.firstTabInLine === -1) state.firstTabInLine = state.position;
			ch = state.input.charCodeAt(++state.position);
		}
		if (allowComments && hasSeparation && ch === 35) do
			ch = state.input.charCodeAt(++state.position);
		while (!isEol(ch) && ch !== 0);
		if (!isEol(ch)) break;
		consumeLineBreak(state);
		lineBreaks++;
		hasSeparation = true;
		ch = state.input.charCodeAt(state.position);
		while (ch === 32) {
			state.lineIndent++;
			ch = state.input.charCodeAt(++state.position);
		}
	}
	return lineBreaks;
}
function testDocumentSeparator(state, position = state.position) {
	const ch = state.input.charCodeAt(position);
	if ((ch === 45 || ch === 46) && ch === state.input.charCodeAt(position + 1) && ch === state.input.charCodeAt(position + 2)) {
		const following = state.input.charCodeAt(position + 3);
		return following === 0 || isWsOrEol(following);
	}
	return false;
}
function skipByteOrderMark(state) {
	if (state.position === state.lineStart && state.input.charCodeAt(state.position) === 65279) {
		state.position++;
		state.lineStart = state.position;
	}
}
function testDocumentBoundary(state) {
	if (state.position !== state.lineStart) return false;
	if (testDocumentSeparator(state)) return true;
	if (state.input.charCodeAt(state.position) !== 65279) return false;
	const snapshot = snapshotState(state);
	skipByteOrderMark(state);
	skipSeparationSpace(state, true);
	const ch = state.input.charCodeAt(state.position);
	const result = state.position === state.lineStart && (ch === 37 || ch === 45 && testDocumentSeparator(state));
	restoreState(state, snapshot);
	return result;
}
function skipUntilLineEnd(state) {
	let ch = state.input.charCodeAt(state.position);
	while (ch !== 0 && !isEol(ch)) ch = state.input.charCodeAt(++state.position);
}
function checkPrintable(state, start, end) {
	const match = PATTERN_NON_PRINTABLE.exec(state.input.slice(start, end));
	if (match !== null) {
		state.position = start + match.index + match[0].length - 1;
		throwError(state, "the stream contains non-printable characters");
	}
}
function readTagProperty(state, props, inFlow) {
	if (state.input.charCodeAt(state.position) !== 33) return false;
	if (props.tagStart !== NO_RANGE$1) throwError(state, "duplication of a tag property");
	const start = state.position;
	let isVerbatim = false;
	let isNamed = false;
	let tagHandle = "!";
	let ch = state.input.charCodeAt(++state.position);
	if (ch === 60) {
		isVerbatim = true;
		ch = state.input.charCodeAt(++state.position);
	} else if (ch === 33) {
		isNamed = true;
		tagHandle = "!!";
		ch = state.input.charCodeAt(++state.position);
	}
	let suffixStart = state.position;
	let tagName;
	if (isVerbatim) {
		while (ch !== 0 && ch !== 62) ch = state.input.charCodeAt(++state.position);
		if (ch !== 62) throwError(state, "unexpected end of the stream within a verbatim tag");
		tagName = state.input.slice(suffixStart, state.position);
		state.position++;
	} else {
		while (ch !== 0 && !isWsOrEol(ch) && !(inFlow && isFlowIndicator(ch))) {
			if (ch === 33) {
				if (!isNamed) {
					tagHandle = state.input.slice(suffixStart - 1, state.position + 1);
					if (!PATTERN_TAG_HANDLE.test(tagHandle)) throwError(state, "named tag handle cannot contain such characters");
					isNamed = true;
					suffixStart = state.position + 1;
				} else throwError(state, "tag suffix cannot contain exclamation marks");
			}
			ch = state.input.charCodeAt(++state.position);
		}
		tagName = state.input.slice(suffixStart, state.position);
		if (PATTERN_FLOW_INDICATORS.test(tagName)) throwError(state, "tag suffix cannot contain flow indicator characters");
	}
	if (tagName && !(isVerbatim ? PATTERN_TAG_URI.test(tagName) : PATTERN_TAG_SUFFIX.test(tagName))) throwError(state, `tag name cannot contain such characters: ${tagName}`);
	if (!isVerbatim && tagHandle !== "!" && tagHandle !== "!!" && !HAS_OWN.call(state.tagHandlers, tagHandle)) throwError(state, `undeclared tag handle "${tagHandle}"`);
	props.tagStart = start;
	props.tagEnd = state.position;
	return true;
}
function readAnchorProperty(state, props) {
	if (state.input.charCodeAt(state.position) !== 38) return false;
	if (props.anchorStart !== NO_RANGE$1) throwError(state, "duplication of an anchor property");
	state.position++;
	const start = state.position;
	while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
	if (state.position === start) throwError(state, "name of an anchor node must contain at least one character");
	props.anchorStart = start;
	props.anchorEnd = state.position;
	return true;
}
function readAlias(state, props) {
	if (state.input.charCodeAt(state.position) !== 42) return false;
	if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) throwError(state, "alias node should not have any properties");
	state.position++;
	const start = state.position;
	while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
	if (state.position === start) throwError(state, "name of an alias node must contain at least one character");
	addAliasEvent(state, start, state.position);
	return true;
}
function readFlowScalarBreak(state, nodeIndent) {
	skipSeparationSpace(state, false);
	if (state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readSingleQuotedScalar(state, nodeIndent, props) {
	if (state.input.charCodeAt(state.position) !== 39) return false;
	state.position++;
	const start = state.position;
	let simple = true;
	while (state.input.charCodeAt(state.position) !== 0) {
		const ch = state.input.charCodeAt(state.position);
		if (ch === 39) {
			if (state.input.charCodeAt(state.position + 1) === 39) {
				simple = false;
				state.position += 2;
				continue;
			}
			const end = state.position;
			state.position++;
			addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.SINGLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
			return true;
		}
		if (isEol(ch)) {
			simple = false;
			readFlowScalarBreak(state, nodeIndent);
		} else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a single quoted scalar");
		else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
		else state.position++;
	}
	throwError(state, "unexpected end of the stream within a single quoted scalar");
}
function readDoubleQuotedScalar(state, nodeIndent, props) {
	if (state.input.charCodeAt(state.position) !== 34) return false;
	state.position++;
	const start = state.position;
	let simple = true;
	while (state.input.charCodeAt(state.position) !== 0) {
		const ch = state.input.charCodeAt(state.position);
		if (ch === 34) {
			const end = state.position;
			state.position++;
			addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.DOUBLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
			return true;
		}
		if (ch === 92) {
			simple = false;
			const escapeStart = state.position;
			const escaped = state.input.charCodeAt(++state.position);
			if (isEol(escaped)) readFlowScalarBreak(state, nodeIndent);
			else if (isSimpleEscape(escaped)) state.position++;
			else {
				let hexLength = escapedHexLen(escaped);
				let codePoint = 0;
				if (hexLength === 0) throwError(state, "unknown escape sequence");
				while (hexLength-- > 0) {
					state.position++;
					const digit = fromHexCode(state.input.charCodeAt(state.position));
					if (digit < 0) throwError(state, "expected hexadecimal character");
					codePoint = codePoint * 16 + digit;
				}
				if (codePoint > 1114111) {
					state.position = escapeStart;
					throwError(state, "expected a valid Unicode code point");
				}
				state.position++;
			}
		} else if (isEol(ch)) {
			simple = false;
			readFlowScalarBreak(state, nodeIndent);
		} else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a double quoted scalar");
		else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
		else state.position++;
	}
	throwError(state, "unexpected end of the stream within a double quoted scalar");
}
function readBlockScalar(state, parentIndent, props) {
	const ch = state.input.charCodeAt(state.position);
	let chomping = CHOMPING_MODE.CLIP;
	let indent = -1;
	let detectedIndent = false;
	if (ch !== 124 && ch !== 62) return false;
	const style = ch === 124 ? SCALAR_STYLE.LITERAL_BLOCK : SCALAR_STYLE.FOLDED_BLOCK;
	state.position++;
	while (state.input.charCodeAt(state.position) !== 0) {
		const current = state.input.charCodeAt(state.position);
		const digit = fromDecimalCode(current);
		if (current === 43 || current === 45) {
			if (chomping !== CHOMPING_MODE.CLIP) throwError(state, "repeat of a chomping mode identifier");
			chomping = current === 43 ? CHOMPING_MODE.KEEP : CHOMPING_MODE.STRIP;
			state.position++;
		} else if (digit >= 0) {
			if (digit === 0) throwError(state, "bad explicit indentation width of a block scalar; it cannot be less than one");
			if (detectedIndent) throwError(state, "repeat of an indentation width identifier");
			indent = parentIndent + digit - 1;
			detectedIndent = true;
			state.position++;
		} else break;
	}
	let hadWhitespace = false;
	while (isWhiteSpace(state.input.charCodeAt(state.position))) {
		hadWhitespace = true;
		state.position++;
	}
	if (hadWhitespace && state.input.charCodeAt(state.position) === 35) skipUntilLineEnd(state);
	if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
	else if (state.input.charCodeAt(state.position) !== 0) throwError(state, "a line break is expected");
	let contentIndent = detectedIndent ? indent : -1;
	let maxLeadingIndent = 0;
	const valueStart = state.position;
	let valueEnd = state.position;
	while (state.input.charCodeAt(state.position) !== 0) {
		const linePosition = state.position;
		let column = 0;
		while (state.input.charCodeAt(linePosition + column) === 32) column++;
		const first = state.input.charCodeAt(linePosition + column);
		if (first === 0) {
			if (contentIndent >= 0) {
				if (column > contentIndent) valueEnd = linePosition + column;
			} else if (column > 0) valueEnd = linePosition + column;
			break;
		}
		if (testDocumentBoundary(state)) break;
		if (!detectedIndent && contentIndent === -1 && isEol(first)) maxLeadingIndent = Math.max(maxLeadingIndent, column);
		if (!detectedIndent && contentIndent === -1 && !isEol(first)) {
			if (first === 9 && column < parentIndent) {
				state.position = linePosition + column;
				throwError(state, "tab characters must not be used in indentation");
			}
			if (column >= parentIndent && column < maxLeadingIndent) {
				state.position = linePosition + column;
				throwError(state, "bad indentation of a mapping entry");
			}
		}
		if (contentIndent === -1 && first !== 0 && !isEol(first) && column < parentIndent) {
			state.lineIndent = column;
			state.position = linePosition + column;
			break;
		}
		if (!detectedIndent && first !== 0 && !isEol(first) && contentIndent === -1) contentIndent = column;
		const requiredIndent = contentIndent === -1 ? parentIndent + 1 : contentIndent;
		if (first !== 0 && !isEol(first) && column < requiredIndent) {
			state.lineIndent = column;
			state.position = linePosition + column;
			break;
		}
		skipUntilLineEnd(state);
		valueEnd = state.position;
		if (isEol(state.input.charCodeAt(state.position))) {
			consumeLineBreak(state);
			valueEnd = state.position;
		}
	}
	checkPrintable(state, valueStart, valueEnd);
	addScalarEvent(state, valueStart, valueEnd, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, style, chomping, contentIndent);
	return true;
}
function canStartPlainScalar(state, nodeContext) {
	const ch = state.input.charCodeAt(state.position);
	const inFlow = nodeContext === CONTEXT_FLOW_IN;
	if (ch === 0 || isWsOrEol(ch) || ch === 35 || ch === 38 || ch === 42 || ch === 33 || ch === 124 || ch === 62 || ch === 39 || ch === 34 || ch === 37 || ch === 64 || ch === 96 || isFlowIndicator(ch)) return false;
	if (ch === 63 || ch === 45) {
		const following = state.input.charCodeAt(state.position + 1);
		if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) return false;
	}
	return true;
}
function readPlainScalar(state, nodeIndent, nodeContext, props) {
	if (!canStartPlainScalar(state, nodeContext)) return false;
	const start = state.position;
	let end = state.position;
	let ch = state.input.charCodeAt(state.position);
	const inFlow = nodeContext === CONTEXT_FLOW_IN;
	let multiline = false;
	while (ch !== 0) {
		if (testDocumentBoundary(state)) break;
		if (ch === 58) {
			const following = state.input.charCodeAt(state.position + 1);
			if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) break;
		} else if (ch === 35) {
			if (isWsOrEol(state.input.charCodeAt(state.position - 1))) break;
		} else if (inFlow && isFlowIndicator(ch)) break;
		else if (isEol(ch)) {
			const savedPosition = state.position;
			const savedLine = state.line;
			const savedLineStart = state.lineStart;
			const savedLineIndent = state.lineIndent;
			skipSeparationSpace(state, false);
			if (state.lineIndent >= nodeIndent) {
				multiline = true;
				ch = state.input.charCodeAt(state.position);
				continue;
			}
			state.position = savedPosition;
			state.line = savedLine;
			state.lineStart = savedLineStart;
			state.lineIndent = savedLineIndent;
			break;
		}
		if (!isWhiteSpace(ch)) end = state.position + 1;
		ch = state.input.charCodeAt(++state.position);
	}
	if (end === start) return false;
	checkPrintable(state, start, end);
	addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN, CHOMPING_MODE.CLIP, -1, !multiline);
	return true;
}
function skipFlowSeparationSpace(state, nodeIndent) {
	const startLine = state.line;
	skipSeparationSpace(state, true);
	if (state.line > startLine && state.lineIndent < nodeIndent || state.firstTabInLine !== -1 && state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readFlowCollection(state, nodeIndent, props) {
	const ch = state.input.charCodeAt(state.position);
	const isMapping = ch === 123;
	const start = state.position;
	let readNext = true;
	if (ch !== 91 && ch !== 123) return false;
	const terminator = isMapping ? 125 : 93;
	if (isMapping) addMappingEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
	else addSequenceEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
	state.position++;
	while (state.input.charCodeAt(state.position) !== 0) {
		skipFlowSeparationSpace(state, nodeIndent);
		let ch = state.input.charCodeAt(state.position);
		if (ch === terminator) {
			state.position++;
			addPopEvent(state);
			return true;
		} else if (!readNext) throwError(state, "missed comma between flow collection entries");
		else if (ch === 44) throwError(state, "expected the node content, but found ','");
		let isPair = false;
		let isExplicitPair = false;
		if (ch === 63 && isWsOrEol(state.input.charCodeAt(state.position + 1))) {
			isPair = isExplicitPair = true;
			state.position += 1;
			skipFlowSeparationSpace(state, nodeIndent);
		}
		const entryLine = state.line;
		const entryStart = snapshotState(state);
		const keyWasRead = parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
		skipFlowSeparationSpace(state, nodeIndent);
		ch = state.input.charCodeAt(state.position);
		if ((isMapping || isExplicitPair || state.line === entryLine) && ch === 58) {
			isPair = true;
			state.position++;
			skipFlowSeparationSpace(state, nodeIndent);
			if (!isMapping) {
				insertFlowPairMappingEvent(state, entryStart);
				if (!keyWasRead) addEmptyScalarEvent(state);
			} else if (!keyWasRead) addEmptyScalarEvent(state);
			if (!parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true)) addEmptyScalarEvent(state);
			skipFlowSeparationSpace(state, nodeIndent);
			if (!isMapping) addPopEvent(state);
		} else if (isMapping && isPair) {
			if (!keyWasRead) addEmptyScalarEvent(state);
			addEmptyScalarEvent(state);
		} else if (isMapping) addEmptyScalarEvent(state);
		else if (isPair) {
			insertFlowPairMappingEvent(state, entryStart);
			if (!keyWasRead) addEmptyScalarEvent(state);
			addEmptyScalarEvent(state);
			addPopEvent(state);
		}
		ch = state.input.charCodeAt(state.position);
		if (ch === 44) {
			readNext = true;
			state.position++;
		} else readNext = false;
	}
	throwError(state, "unexpected end of the stream within a flow collection");
}
function readBlockSequence(state, nodeIndent, props) {
	if (state.firstTabInLine !== -1 || state.input.charCodeAt(state.position) !== 45 || !isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) return false;
	addSequenceEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
	while (state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) {
		if (state.firstTabInLine !== -1) {
			state.position = state.firstTabInLine;
			throwError(state, "tab characters must not be used in indentation");
		}
		const entryLine = state.line;
		state.position++;
		const hadBreak = skipSeparationSpace(state, true) > 0;
		if (state.firstTabInLine !== -1 && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
		if (hadBreak && state.lineIndent <= nodeIndent) addEmptyScalarEvent(state);
		else parseNode(state, nodeIndent, CONTEXT_BLOCK_IN, false, true);
		skipSeparationSpace(state, true);
		if (state.lineIndent < nodeIndent || state.position >= state.length) break;
		if (state.lineIndent > nodeIndent) throwError(state, "bad indentation of a sequence entry");
		if (state.line === entryLine && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
	}
	addPopEvent(state);
	return true;
}
function readBlockMapping(state, nodeIndent, flowIndent, props) {
	let atExplicitKey = false;
	let detected = false;
	let mappingOpened = false;
	let pendingExplicitKey = false;
	if (state.firstTabInLine !== -1) return false;
	let ch = state.input.charCodeAt(state.position);
	while (ch !== 0) {
		if (!atExplicitKey && state.firstTabInLine !== -1) {
			state.position = state.firstTabInLine;
			throwError(state, "tab characters must not be used in indentation");
		}
		const following = state.input.charCodeAt(state.position + 1);
		const entryLine = state.line;
		if ((ch === 63 || ch === 58) && isWsOrEolOrEnd(following)) {
			if (!mappingOpened) {
				addMappingEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
				mappingOpened = true;
			}
			if (ch === 63) {
				if (atExplicitKey) addEmptyScalarEvent(state);
				detected = true;
				atExplicitKey = true;
			} else if (atExplicitKey) atExplicitKey = false;
			else {
				addEmptyScalarEvent(state);
				detected = true;
				atExplicitKey = false;
			}
			state.position += 1;
			pendingExplicitKey = true;
		} else {
			if (atExplicitKey) {
				addEmptyScalarEvent(state);
				atExplicitKey = false;
			}
			const beforeKey = snapshotState(state);
			if (!parseNode(state, flowIndent, CONTEXT_FLOW_OUT, false, true)) break;
			if (state.line === entryLine) {
				ch = state.input.charCodeAt(state.position);
				while (isWhiteSpace(ch)) ch = state.input.charCodeAt(++state.position);
				if (ch === 58) {
					ch = state.input.charCodeAt(++state.position);
					if (!isWsOrEolOrEnd(ch)) throwError(state, "a whitespace character is expected after the key-value separator within a block mapping");
					if (!mappingOpened) {
						state.events.splice(beforeKey.eventsLength, 0, {
							type: EVENT_ID.MAPPING,
							start: beforeKey.position,
							anchorStart: props.anchorStart,
							anchorEnd: props.anchorEnd,
							tagStart: props.tagStart,
							tagEnd: props.tagEnd,
							style: COLLECTION_STYLE.BLOCK
						});
						mappingOpened = true;
					}
					detected = true;
					atExplicitKey = false;
					pendingExplicitKey = false;
				} else if (detected) throwError(state, "expected ':' after a mapping key");
				else {
					if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
						restoreState(state, beforeKey);
						return false;
					}
					return true;
				}
			} else if (detected) throwError(state, "can not read a block mapping entry; a multiline key may not be an implicit key");
			else {
				if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
					restoreState(state, beforeKey);
					return false;
				}
				return true;
			}
		}
		if (parseNode(state, nodeIndent, CONTEXT_BLOCK_OUT, true, pendingExplicitKey)) pendingExplicitKey = false;
		if (!atExplicitKey) {
			if (pendingExplicitKey) {
				addEmptyScalarEvent(state);
				pendingExplicitKey = false;
			}
		}
		skipSeparationSpace(state, true);
		ch = state.input.charCodeAt(state.position);
		if ((state.line === entryLine || state.lineIndent > nodeIndent) && ch !== 0) throwError(state, "bad indentation of a mapping entry");
		else if (state.lineIndent < nodeIndent) break;
	}
	if (!detected) return false;
	if (atExplicitKey) addEmptyScalarEvent(state);
	if (mappingOpened) addPopEvent(state);
	return true;
}
function parseNode(state, parentIndent, nodeContext, allowToSeek, allowCompact) {
	if (state.depth >= state.maxDepth) throwError(state, `nesting exceeded maxDepth (${state.maxDepth})`);
	state.depth++;
	let indentStatus = 1;
	let atNewLine = false;
	let hasContent = false;
	let propertyStart = null;
	const props = emptyProperties();
	let allowBlockScalars = nodeContext === CONTEXT_BLOCK_OUT || nodeContext === CONTEXT_BLOCK_IN;
	let allowBlockCollections = allowBlockScalars;
	const allowBlockStyles = allowBlockScalars;
	if (allowToSeek && skipSeparationSpace(state, true)) {
		atNewLine = true;
		if (state.lineIndent > parentIndent) indentStatus = 1;
		else if (state.lineIndent === parentIndent) indentStatus = 0;
		else indentStatus = -1;
	}
	if (indentStatus === 1) while (true) {
		const ch = state.input.charCodeAt(state.position);
		if (ch !== 33 && ch !== 38) break;
		if (atNewLine && indentStatus !== 1) break;
		if (propertyStart !== null && propertyStart.line !== state.line && allowBlockStyles) {
			const fallbackState = snapshotState(state);
			const flowIndent = parentIndent + 1;
			if (readBlockMapping(state, state.position - state.lineStart, flowIndent, props) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) {
				state.depth--;
				return true;
			}
			restoreState(state, fallbackState);
		}
		if (atNewLine && (ch === 33 && props.tagStart !== NO_RANGE$1 || ch === 38 && props.anchorStart !== NO_RANGE$1)) break;
		const propertyState = snapshotState(state);
		if (!readTagProperty(state, props, nodeContext === CONTEXT_FLOW_IN) && !readAnchorProperty(state, props)) break;
		if (propertyStart === null) propertyStart = propertyState;
		if (skipSeparationSpace(state, true)) {
			atNewLine = true;
			allowBlockCollections = allowBlockStyles;
			if (state.lineIndent > parentIndent) indentStatus = 1;
			else if (state.lineIndent === parentIndent) indentStatus = 0;
			else indentStatus = -1;
		} else allowBlockCollections = false;
	}
	if (allowBlockCollections) allowBlockCollections = atNewLine || allowCompact;
	if (indentStatus === 1 || nodeContext === CONTEXT_BLOCK_OUT) {
		const flowIndent = nodeContext === CONTEXT_FLOW_IN || nodeContext === CONTEXT_FLOW_OUT ? parentIndent : parentIndent + 1;
		const blockIndent = state.position - state.lineStart;
		if (indentStatus === 1) {
			const ch = state.input.charCodeAt(state.position);
			if (propertyStart !== null && propertyStart.line === state.line && allowBlockStyles && (atNewLine || allowCompact) && ch !== 124 && ch !== 62) {
				const fallbackState = snapshotState(state);
				const propertyIndent = propertyStart.position - propertyStart.lineStart;
				restoreState(state, propertyStart);
				hasContent = readBlockMapping(state, propertyIndent, flowIndent, emptyProperties());
				if (!hasContent) restoreState(state, fallbackState);
			}
			if (!hasContent) hasContent = allowBlockCollections && (readBlockSequence(state, blockIndent, props) || readBlockMapping(state, blockIndent, flowIndent, props)) || readFlowCollection(state, flowIndent, props) || allowBlockScalars && readBlockScalar(state, flowIndent, props) || readSingleQuotedScalar(state, flowIndent, props) || readDoubleQuotedScalar(state, flowIndent, props) || readAlias(state, props) || readPlainScalar(state, flowIndent, nodeContext, props);
		} else if (indentStatus === 0) hasContent = allowBlockCollections && readBlockSequence(state, blockIndent, props);
	}
	allowBlockScalars = allowBlockScalars && !hasContent;
	if (!hasContent && (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1 || allowBlockScalars)) {
		addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN);
		hasContent = true;
	}
	state.depth--;
	return hasContent || props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1;
}
function readDirective(state) {
	if (state.lineIndent > 0 || state.input.charCodeAt(state.position) !== 37) return false;
	state.position++;
	const nameStart = state.position;
	while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
	const name = state.input.slice(nameStart, state.position);
	const args = [];
	if (name.length === 0) throwError(state, "directive name must not be less than one character in length");
	while (state.input.charCodeAt(state.position) !== 0 && !isEol(state.input.charCodeAt(state.position))) {
		while (isWhiteSpace(state.input.charCodeAt(state.position))) state.position++;
		if (state.input.charCodeAt(state.position) === 35 || isEol(state.input.charCodeAt(state.position)) || state.input.charCodeAt(state.position) === 0) break;
		const start = state.position;
		while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
		args.push(state.input.slice(start, state.position));
	}
	if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
	if (name === "YAML") {
		if (state.directives.some((directive) => directive.kind === "yaml")) throwError(state, "duplication of %YAML directive");
		if (args.length !== 1) throwError(state, "YAML directive accepts exactly one argument");
		const match = /^([0-9]+)\.([0-9]+)$/.exec(args[0]);
		if (match === null) throwError(state, "ill-formed argument of the YAML directive");
		if (parseInt(match[1], 10) !== 1) throwError(state, "unacceptable YAML version of the document");
		state.directives.push({
			kind: "yaml",
			version: args[0]
		});
	} else if (name === "TAG") {
		if (args.length !== 2) throwError(state, "TAG directive accepts exactly two arguments");
		const [handle, prefix] = args;
		if (!PATTERN_TAG_HANDLE.test(handle)) throwError(state, "ill-formed tag handle (first argument) of the TAG directive");
		if (HAS_OWN.call(state.tagHandlers, handle)) throwError(state, `there is a previously declared suffix for "${handle}" tag handle`);
		if (!PATTERN_TAG_PREFIX.test(prefix)) throwError(state, "ill-formed tag prefix (second argument) of the TAG directive");
		state.tagHandlers[handle] = prefix;
		state.directives.push({
			kind: "tag",
			handle,
			prefix
		});
	}
	return true;
}
function readDocument(state) {
	state.directives = [];
	state.tagHandlers = Object.create(null);
	let hasDirectives = false;
	skipSeparationSpace(state, true);
	while (readDirective(state)) {
		hasDirectives = true;
		skipSeparationSpace(state, true);
	}
	let explicitStart = false;
	let explicitEnd = false;
	let allowCompact = true;
	if (state.lineIndent === 0 && state.input.charCodeAt(state.position) === 45 && state.input.charCodeAt(state.position + 1) === 45 && state.input.charCodeAt(state.position + 2) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 3))) {
		explicitStart = true;
		const markerLine = state.line;
		state.position += 3;
		skipSeparationSpace(state, true);
		allowCompact = state.line > markerLine;
	} else if (hasDirectives) throwError(state, "directives end mark is expected");
	const documentEventIndex = state.events.length;
	if (!explicitStart && state.position === state.lineStart && state.input.charCodeAt(state.position) === 46 && testDocumentSeparator(state)) {
		const markerLine = state.line;
		state.position += 3;
		skipSeparationSpace(state, true);
		if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
		return;
	}
	addDocumentEvent(state, explicitStart, false);
	if (!parseNode(state, state.lineIndent - 1, CONTEXT_BLOCK_OUT, false, allowCompact)) addEmptyScalarEvent(state);
	skipSeparationSpace(state, true);
	if (state.position === state.lineStart && testDocumentSeparator(state)) {
		explicitEnd = state.input.charCodeAt(state.position) === 46;
		if (explicitEnd) {
			const markerLine = state.line;
			state.position += 3;
			skipSeparationSpace(state, true);
			if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
		}
	}
	const documentEvent = state.events[documentEventIndex];
	if (documentEvent?.type === EVENT_ID.DOCUMENT) documentEvent.explicitEnd = explicitEnd;
	addPopEvent(state);
	if (!explicitEnd && state.position < state.length && !testDocumentBoundary(state)) throwError(state, "end of the stream or a document separator is expected");
}
/**
* Parses YAML into a flat event stream referencing source text by offsets.
*
* @category Events
*/
function parseEvents(input, options) {
	const nullpos = input.indexOf("\0");
	if (nullpos !== -1) YAMLException.throwAt(input, nullpos, "null byte is not allowed in input", options?.filename);
	const state = {
		...DEFAULT_PARSER_OPTIONS,
		...options,
		input: [input, "\0"].join(""),
		length: input.length,
		position: 0,
		line: 0,
		lineStart: 0,
		lineIndent: 0,
		firstTabInLine: -1,
		depth: 0,
		directives: [],
		tagHandlers: Object.create(null),
		events: []
	};
	while (state.position < state.length) {
		skipByteOrderMark(state);
		skipSeparationSpace(state, true);
		if (state.position >= state.length) break;
		const documentStart = state.position;
		readDocument(state);
		if (state.position === documentStart)
 /* c8 ignore next */
		throwError(state, "can not read a document");
	}
	return state.events;
}
//#endregion
//#region src/load.ts
var DEFAULT_LOAD_OPTIONS = {
	...DEFAULT_PARSER_OPTIONS,
	...DEFAULT_CONSTRUCTOR_OPTIONS
};
function loadDocuments(input, options = {}) {
	const opts = {
		...DEFAULT_LOAD_OPTIONS,
		...options
	};
	const source = String(input);
	const PARSER_OPT_KEYS = Object.keys(DEFAULT_PARSER_OPTIONS);
	const CONSTRUCTOR_OPT_KEYS = Object.keys(DEFAULT_CONSTRUCTOR_OPTIONS);
	return constructFromEvents(parseEvents(source, pick(opts, PARSER_OPT_KEYS)), {
		...pick(opts, CONSTRUCTOR_OPT_KEYS),
		source
	});
}
function loadAll(input, iteratorOrOptions, options) {
	let iterator = null;
	if (typeof iteratorOrOptions === "function") iterator = iteratorOrOptions;
	else if (iteratorOrOptions !== null && typeof iteratorOrOptions === "object") options = iteratorOrOptions;
	const documents = loadDocuments(input, options);
	if (iterator === null) return documents;
	for (const document of documents) iterator(document);
}
/**
* Parses `string` as a single YAML document. Throws {@link YAMLException} on
* error. This function does not understand multi-document or empty sources; it
* throws an exception on those.
*
* > [!NOTE]
* > 1. When processing untrusted input, see the
* >    [security considerations](../docs/safety.md).
* > 2. All exceptions MUST be caught, not just {@link YAMLException}.
* > 3. The default {@link CORE_SCHEMA} comes without the `!!merge` tag. You can
* >    easily enable it if needed.
* > 4. The default {@link mapTag} is `{}`-object based, with known limitations
* >    (see description). For full compatibility use {@link realMapTag}
* >    instead (it uses native JS `Map`).
*
* @example
* Enable {@link mergeTag} and {@link realMapTag}:
*
* ```javascript
* import { load, CORE_SCHEMA, mergeTag, realMapTag } from 'js-yaml'
*
* try {
*   load(data, { schema: CORE_SCHEMA.withTags(mergeTag, realMapTag) })
* } catch (e) {
*   console.error(e)
* }
* ```
*
* @category Main
*/
function load(input, options) {
	const documents = loadDocuments(input, options);
	if (documents.length === 0) throw new YAMLException("expected a document, but the input is empty");
	if (documents.length === 1) return documents[0];
	throw new YAMLException("expected a single document in the stream, but found more");
}
//#endregion
//#region src/ast/from_js.ts
var INVALID = Symbol("INVALID");
function buildRepresentTypes(schema) {
	const defaultTags = new Set([
		schema.defaultScalarTag,
		schema.defaultSequenceTag,
		schema.defaultMappingTag
	].filter((t) => t !== void 0));
	const implicitScalars = schema.implicitScalarTags;
	const explicitTags = schema.tags.filter((t) => !(t.nodeKind === "scalar" && t.implicit) && !defaultTags.has(t));
	const defaultTagsLast = schema.tags.filter((t) => defaultTags.has(t));
	return [
		...implicitScalars.map((tag) => ({
			tag,
			implicitTag: true
		})),
		...explicitTags.map((tag) => ({
			tag,
			implicitTag: false
		})),
		...defaultTagsLast.map((tag) => ({
			tag,
			implicitTag: true
		}))
	];
}
function matchTag(state, object) {
	for (let index = 0, length = state.representTypes.length; index < length; index += 1) {
		const { tag, implicitTag } = state.representTypes[index];
		if (tag.identify(object)) {
			let tagName;
			if (tag.matchByTagPrefix) tagName = tag.representTagName(object);
			else tagName = tag.tagName;
			return {
				tag,
				tagName,
				implicitTag
			};
		}
	}
	return null;
}
function build(state, object) {
	if (!state.noRefs && object !== null && typeof object === "object") {
		const existing = state.refs.get(object);
		if (existing) {
			if (existing.anchor === void 0) existing.anchor = `ref_${state.refCounter++}`;
			return {
				kind: "alias",
				anchor: existing.anchor
			};
		}
	}
	const matched = matchTag(state, object);
	if (!matched) {
		if (object === void 0) return INVALID;
		if (state.skipInvalid) return INVALID;
		throw new YAMLException(`unacceptable kind of an object to dump ${Object.prototype.toString.call(object)}`);
	}
	const { tag, tagName, implicitTag } = matched;
	const nodeTagName = implicitTag ? tagName : tagNameShort(tagName);
	if (tag.nodeKind === "scalar") return {
		kind: "scalar",
		tag: nodeTagName,
		tagged: !implicitTag,
		style: SCALAR_STYLE.PLAIN,
		value: tag.represent(object)
	};
	if (state.currentDepth >= state.maxDepth) throw new YAMLException(`nesting exceeded maxDepth (${state.maxDepth})`);
	state.currentDepth += 1;
	if (tag.nodeKind === "sequence") {
		const container = tag.represent(object);
		const node = {
			kind: "sequence",
			tag: nodeTagName,
			tagged: !implicitTag,
			style: COLLECTION_STYLE.BLOCK,
			items: []
		};
		if (!state.noRefs) state.refs.set(object, node);
		for (let index = 0, length = container.length; index < length; index += 1) {
			let item = build(state, container[index]);
			if (item === INVALID && container[index] === void 0) item = build(state, null);
			if (item === INVALID) continue;
			node.items.push(item);
		}
		state.currentDepth -= 1;
		return node;
	}
	const map = tag.represent(object);
	const node = {
		kind: "mapping",
		tag: nodeTagName,
		tagged: !implicitTag,
		style: COLLECTION_STYLE.BLOCK,
		items: []
	};
	if (!state.noRefs) state.refs.set(object, node);
	for (const [objectKey, objectValue] of map) {
		const key = build(state, objectKey);
		if (key === INVALID) continue;
		const value = build(state, objectValue);
		if (value === INVALID) continue;
		node.items.push({
			key,
			value
		});
	}
	state.currentDepth -= 1;
	return node;
}
/**
* Convert JS object to AST. A JS value is one YAML document. An unrepresentable
* root becomes an empty document, which the presenter renders as an empty
* string.
*
* @category AST
*/
function jsToAst(input, schema, options = {}) {
	const root = build({
		representTypes: buildRepresentTypes(schema),
		noRefs: options.noRefs ?? false,
		skipInvalid: options.skipInvalid ?? false,
		maxDepth: options.maxDepth ?? 100,
		currentDepth: 0,
		refs: /* @__PURE__ */ new Map(),
		refCounter: 0
	}, input);
	return [{
		contents: root === INVALID ? null : root,
		directives: []
	}];
}
//#endregion
//#region src/ast/visit.ts
/**
* Return from a visitor to stop the whole traversal.
*
* @category AST
*/
var VISIT_BREAK = Symbol("visit:break");
/**
* Return from a visitor to skip the current node's children.
*
* @category AST
*/
var VISIT_SKIP = Symbol("visit:skip");
function visitNode(node, visitor, ctx) {
	const control = visitor(node, ctx);
	if (control === VISIT_BREAK) return true;
	if (control === VISIT_SKIP) return false;
	const depth = ctx.depth + 1;
	switch (node.kind) {
		case "sequence":
			for (const item of node.items) if (visitNode(item, visitor, {
				depth,
				parent: node,
				isKey: false
			})) return true;
			break;
		case "mapping": for (const { key, value } of node.items) {
			if (visitNode(key, visitor, {
				depth,
				parent: node,
				isKey: true
			})) return true;
			if (visitNode(value, visitor, {
				depth,
				parent: node,
				isKey: false
			})) return true;
		}
	}
	return false;
}
/**
* Walk every node in the documents, calling {@link Visitor} once per
* node (pre-order).
*
* @category AST
*/
function visit(documents, visitor) {
	for (const doc of documents) if (doc.contents && visitNode(doc.contents, visitor, {
		depth: 0,
		parent: null,
		isKey: false
	})) return;
}
//#endregion
//#region src/common/regen.ts
function toCodePoint(value) {
	if (typeof value === "number") return value;
	if ([...value].length !== 1) throw new RangeError("Expected a single Unicode character");
	return value.codePointAt(0);
}
/** A set of Unicode code points stored as sorted, disjoint inclusive ranges. */
var ReGen = class ReGen {
	ranges = [];
	constructor(...parts) {
		const ranges = [];
		for (const part of parts) if (typeof part === "number") ranges.push([part, part]);
		else if (typeof part === "string") for (const char of part) {
			const code = char.codePointAt(0);
			ranges.push([code, code]);
		}
		else if (part instanceof ReGen) for (const range of part.ranges) ranges.push(range);
		else ranges.push([toCodePoint(part[0]), toCodePoint(part[1])]);
		ranges.sort((a, b) => a[0] - b[0]);
		for (const [begin, end] of ranges) {
			if (!Number.isInteger(begin) || !Number.isInteger(end) || begin < 0 || begin > end || end > 1114111) throw new RangeError("Invalid Unicode range");
			const last = this.ranges[this.ranges.length - 1];
			if (last && begin <= last[1] + 1) last[1] = Math.max(last[1], end);
			else this.ranges.push([begin, end]);
		}
	}
	add(...parts) {
		return new ReGen(this, ...parts);
	}
	sub(...parts) {
		const excluded = new ReGen(...parts).ranges;
		const result = new ReGen();
		let i = 0;
		for (const [begin, end] of this.ranges) {
			let start = begin;
			while (i < excluded.length && excluded[i][0] <= end) {
				const [from, to] = excluded[i];
				if (start < from) result.ranges.push([start, from - 1]);
				start = Math.max(start, to + 1);
				if (to > end) break;
				i++;
			}
			if (start <= end) result.ranges.push([start, end]);
		}
		return result;
	}
	rangeSource() {
		const code = (n) => `\\u{${n.toString(16)}}`;
		return this.ranges.map(([begin, end]) => begin === end ? code(begin) : `${code(begin)}-${code(end)}`).join("");
	}
	anyOf(extraFlags = "") {
		return new RegExp(`[${this.rangeSource()}]`, "u" + extraFlags);
	}
	anyExcept(extraFlags = "") {
		return new RegExp(`[^${this.rangeSource()}]`, "u" + extraFlags);
	}
};
//#endregion
//#region src/ast/styler_defaults.ts
function hasBit(mask, bit) {
	return (mask & 1 << bit) !== 0;
}
/**
* Default scalar styling rules in application order.
* See [Scalar styling](../../docs/scalar_styling.md) for usage details.
*
* @category AST
*/
var DEFAULT_SCALAR_STYLE_RULES = {
	applyQuoteFlowKeysOption,
	doubleQuoteForInvisibles,
	doubleQuoteWhitespaceOnly,
	applyForceQuotesOption,
	tryLongOrMultilineAsBlock,
	forbidRootBlockScalarWithIndentIndicator,
	quoteInvalidPlain,
	fallbackToDoubleQuoted
};
function _preferredQuotedStyle(layout) {
	if (layout.presenterOptions.quoteStyle === "single" && hasBit(layout.allowedStylesMask, SCALAR_STYLE.SINGLE_QUOTED)) return SCALAR_STYLE.SINGLE_QUOTED;
	return SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyQuoteFlowKeysOption(layout) {
	if (!layout.presenterOptions.quoteFlowKeys) return;
	if (!layout.isKey || !layout.flowOnly || layout.style !== SCALAR_STYLE.PLAIN) return;
	layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteForInvisibles(layout) {
	if (layout.style === SCALAR_STYLE.PLAIN && /[\t\x7F-\xA0\u2028\u2029\uFEFF\uFFFE\uFFFF]/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteWhitespaceOnly(layout) {
	if (layout.style === SCALAR_STYLE.PLAIN && /^\s+$/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyForceQuotesOption(layout) {
	if (!layout.presenterOptions.forceQuotes) return;
	if (layout.isKey || layout.style !== SCALAR_STYLE.PLAIN) return;
	if (layout.node.tag !== layout.presenterOptions.schema.defaultScalarTag.tagName) return;
	layout.style = layout.node.value.includes("\n") ? SCALAR_STYLE.DOUBLE_QUOTED : _preferredQuotedStyle(layout);
}
function tryLongOrMultilineAsBlock(layout) {
	if (layout.style !== SCALAR_STYLE.PLAIN || layout.isKey) return;
	const value = layout.node.value;
	const multiline = value.indexOf("\n") !== -1;
	if (!hasBit(layout.allowedStylesMask, SCALAR_STYLE.LITERAL_BLOCK)) {
		if (multiline) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
		return;
	}
	const w = layout.presenterOptions.lineWidth;
	if (w === -1) {
		if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
		return;
	}
	const availableWidth = Math.max(Math.min(w, 40), w - layout.shiftOfContent);
	let position = 0;
	while (position <= value.length) {
		let lineEnd = value.length;
		const nextLineBreak = value.indexOf("\n", position);
		if (nextLineBreak !== -1) lineEnd = nextLineBreak;
		const line = value.slice(position, lineEnd);
		if (line.length > availableWidth && line[0] !== " " && / [^ \t]/.test(line)) {
			layout.style = SCALAR_STYLE.FOLDED_BLOCK;
			return;
		}
		if (nextLineBreak === -1) break;
		position = nextLineBreak + 1;
	}
	if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
}
function forbidRootBlockScalarWithIndentIndicator(layout) {
	if (layout.parent !== null) return;
	if (layout.style !== SCALAR_STYLE.LITERAL_BLOCK && layout.style !== SCALAR_STYLE.FOLDED_BLOCK) return;
	if (/^\n* /.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function quoteInvalidPlain(layout) {
	if (layout.style === SCALAR_STYLE.PLAIN && !hasBit(layout.allowedStylesMask, SCALAR_STYLE.PLAIN)) layout.style = _preferredQuotedStyle(layout);
}
function fallbackToDoubleQuoted(layout) {
	if (!hasBit(layout.allowedStylesMask, layout.style)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
//#endregion
//#region src/ast/scalar_styler.ts
function setBit(mask, bit) {
	return mask | 1 << bit;
}
var C_PRINTABLE = new ReGen(9, 10, 13, [32, 126], 133, [160, 55295], [57344, 65533], [65536, 1114111]);
var NB_JSON = new ReGen(9, [32, 55295], [57344, 1114111]);
var B_CHAR = new ReGen("\n\r");
var C_BYTE_ORDER_MARK = 65279;
var S_WHITE = new ReGen(" 	");
var NB_CHAR = C_PRINTABLE.sub(B_CHAR, C_BYTE_ORDER_MARK);
var NS_CHAR = NB_CHAR.sub(S_WHITE);
var C_FLOW_INDICATOR = new ReGen(",[]{}");
var C_INDICATOR = C_FLOW_INDICATOR.add("-?:#&*!|>'\"%@`");
var NS_PLAIN_SAFE_FLOW_OUT = NS_CHAR;
var NS_PLAIN_SAFE_FLOW_IN = NS_CHAR.sub(C_FLOW_INDICATOR);
var SRC_S_WHITE = S_WHITE.anyOf().source;
var SRC_INVALID_FLOW_FOLD = `${SRC_S_WHITE}\\n|\\n${SRC_S_WHITE}`;
function invalidPlainPattern(safe) {
	const safeChar = safe.anyOf().source;
	const first = `${NS_CHAR.sub(C_INDICATOR).anyOf().source}|[?:-]${safeChar}`;
	const whiteOrLF = S_WHITE.add("\n").anyOf().source;
	return new RegExp([
		`^(?!${first})`,
		safe.add(S_WHITE, "\n").anyExcept().source,
		`:(?!${safeChar})`,
		`${whiteOrLF}#`,
		`${whiteOrLF}$`,
		SRC_INVALID_FLOW_FOLD
	].join("|"), "u");
}
var INVALID_PLAIN_FLOW_OUT = invalidPlainPattern(NS_PLAIN_SAFE_FLOW_OUT);
var INVALID_PLAIN_FLOW_IN = invalidPlainPattern(NS_PLAIN_SAFE_FLOW_IN);
var INVALID_SINGLE_ONE_LINE = NB_JSON.anyExcept();
var INVALID_SINGLE_MULTI_LINE = new RegExp(`${NB_JSON.add("\n").anyExcept().source}|${SRC_INVALID_FLOW_FOLD}`, "u");
var INVALID_BLOCK_CHAR = NB_CHAR.add("\n").anyExcept();
var C_FORBIDDEN_FIRST_LINE = /^(?:---|\.\.\.)(?=$|[ \t\n\r])/;
var C_FORBIDDEN_CONTENT = /^(?:---|\.\.\.)(?=$|[ \t\n\r])/m;
function canUsePlain(layout) {
	const str = layout.node.value;
	if (str === "" && !layout.node.tagged && layout.node.tag === layout.presenterOptions.schema.defaultScalarTag.tagName) return false;
	if (str !== "") {
		if (layout.isKey && str.includes("\n")) return false;
		if ((layout.flowOnly ? INVALID_PLAIN_FLOW_IN : INVALID_PLAIN_FLOW_OUT).test(str)) return false;
		if (layout.shiftOfFirstLine === 0 && C_FORBIDDEN_FIRST_LINE.test(str)) return false;
		if (layout.shiftOfContent === 0) {
			const firstLineBreak = str.indexOf("\n");
			if (firstLineBreak !== -1) {
				const content = str.slice(firstLineBreak + 1);
				if (C_FORBIDDEN_CONTENT.test(content)) return false;
			}
		}
	}
	if (layout.node.tagged) return true;
	const resolvedTag = layout.presenterOptions.schema.checkImplicitScalarTag(str).tagName;
	if (resolvedTag !== layout.node.tag) return false;
	if (str === "=" && resolvedTag === layout.presenterOptions.schema.defaultScalarTag.tagName) return false;
	return true;
}
function canUseSingleQuoted(layout) {
	const str = layout.node.value;
	if ((layout.isKey ? INVALID_SINGLE_ONE_LINE : INVALID_SINGLE_MULTI_LINE).test(str)) return false;
	if (!layout.isKey && layout.shiftOfContent === 0) {
		const firstLineBreak = str.indexOf("\n");
		if (firstLineBreak !== -1 && C_FORBIDDEN_CONTENT.test(str.slice(firstLineBreak + 1))) return false;
	}
	return true;
}
function canUseBlock(layout, plainAllowed = false) {
	if (layout.flowOnly) return false;
	if (!plainAllowed && INVALID_BLOCK_CHAR.test(layout.node.value)) return false;
	const contentIndent = layout.shiftOfContent - layout.shiftOfParent;
	if (contentIndent < 1) return false;
	if (contentIndent > 9 && /^\n* /.test(layout.node.value)) return false;
	if (layout.shiftOfContent === 0 && C_FORBIDDEN_CONTENT.test(layout.node.value)) return false;
	return true;
}
function detectAllowedStyles(layout) {
	let mask = setBit(0, SCALAR_STYLE.DOUBLE_QUOTED);
	const plainAllowed = canUsePlain(layout);
	if (plainAllowed) mask = setBit(mask, SCALAR_STYLE.PLAIN);
	if (plainAllowed || canUseSingleQuoted(layout)) mask = setBit(mask, SCALAR_STYLE.SINGLE_QUOTED);
	if (canUseBlock(layout, plainAllowed)) mask = setBit(setBit(mask, SCALAR_STYLE.LITERAL_BLOCK), SCALAR_STYLE.FOLDED_BLOCK);
	layout.allowedStylesMask = mask;
}
function renderScalar(layout) {
	switch (layout.style) {
		case SCALAR_STYLE.PLAIN: return renderPlain(layout);
		case SCALAR_STYLE.SINGLE_QUOTED: return renderSingleQuoted(layout);
		case SCALAR_STYLE.LITERAL_BLOCK: return renderLiteralBlock(layout);
		case SCALAR_STYLE.FOLDED_BLOCK: return renderFoldedBlock(layout);
		case SCALAR_STYLE.DOUBLE_QUOTED: return renderDoubleQuoted(layout);
	}
}
function renderPlain(layout) {
	return encodeFlowBreaks(layout);
}
function renderSingleQuoted(layout) {
	return `'${encodeFlowBreaks(layout).replace(/'/g, "''")}'`;
}
function renderLiteralBlock(layout) {
	const value = layout.node.value;
	return "|" + blockHeader(value, layout.shiftOfParent, layout.shiftOfContent) + dropEndingNewline(indentString(value, layout));
}
function renderFoldedBlock(layout) {
	const value = layout.node.value;
	const w = layout.presenterOptions.lineWidth;
	let availableWidth = Infinity;
	if (w !== -1) availableWidth = Math.max(Math.min(w, 40), w - layout.shiftOfContent);
	return ">" + blockHeader(value, layout.shiftOfParent, layout.shiftOfContent) + dropEndingNewline(indentString(foldBlockScalar(value, availableWidth), layout));
}
function renderDoubleQuoted(layout) {
	return `"${escapeString(layout.node.value)}"`;
}
function checkOutputLength(length, maxOutputLength) {
	if (length > maxOutputLength) throw new YAMLException(`output exceeded maxOutputLength (${maxOutputLength})`);
}
function encodeFlowBreaks(layout) {
	const string = layout.node.value;
	let nextLF = string.indexOf("\n");
	if (nextLF === -1) return string;
	const { maxOutputLength } = layout.presenterOptions;
	const pad = " ".repeat(layout.shiftOfContent);
	let result = string.slice(0, nextLF);
	const lineRe = /(\n+)([^\n]*)/g;
	lineRe.lastIndex = nextLF;
	let match;
	while (match = lineRe.exec(string)) {
		const breaks = match[1].length;
		const line = match[2];
		result += "\n".repeat(breaks + 1) + pad + line;
		checkOutputLength(result.length, maxOutputLength);
	}
	return result;
}
function indentString(string, layout) {
	const { maxOutputLength } = layout.presenterOptions;
	const indent = " ".repeat(layout.shiftOfContent);
	let position = 0;
	let result = "";
	const length = string.length;
	while (position < length) {
		let line;
		const next = string.indexOf("\n", position);
		if (next === -1) {
			line = string.slice(position);
			position = length;
		} else {
			line = string.slice(position, next + 1);
			position = next + 1;
		}
		if (line.length && line !== "\n") result += indent;
		result += line;
		checkOutputLength(result.length, maxOutputLength);
	}
	return result;
}
function needIndentIndicator(string) {
	return /^\n* /.test(string);
}
function blockHeader(string, shiftOfParent, shiftOfContent) {
	const indentIndicator = needIndentIndicator(string) ? String(shiftOfContent - shiftOfParent) : "";
	const clip = string[string.length - 1] === "\n";
	return `${indentIndicator}${clip && (string[string.length - 2] === "\n" || string === "\n") ? "+" : clip ? "" : "-"}\n`;
}
function dropEndingNewline(string) {
	return string[string.length - 1] === "\n" ? string.slice(0, -1) : string;
}
function isMoreIndented(char) {
	return char === " " || char === "	";
}
function foldLine(line, width) {
	if (line.length <= width || isMoreIndented(line[0])) return line;
	const breakRe = / [^ \t]/g;
	let start = 0;
	let curr = 0;
	let result = "";
	while (breakRe.test(line)) {
		const next = breakRe.lastIndex - 2;
		if (next - start > width) {
			const end = curr > start ? curr : next;
			result += `\n${line.slice(start, end)}`;
			start = end + 1;
		}
		curr = next;
	}
	result += "\n";
	if (line.length - start > width && curr > start) result += `${line.slice(start, curr)}\n${line.slice(curr + 1)}`;
	else result += line.slice(start);
	return result.slice(1);
}
function foldBlockScalar(string, width) {
	const lineRe = /(\n+)([^\n]*)/g;
	let nextLF = string.indexOf("\n");
	if (nextLF === -1) nextLF = string.length;
	lineRe.lastIndex = nextLF;
	let result = foldLine(string.slice(0, nextLF), width);
	let prevMoreIndented = string[0] === "\n" || isMoreIndented(string[0]);
	let moreIndented;
	let match;
	while (match = lineRe.exec(string)) {
		const prefix = match[1];
		const line = match[2];
		moreIndented = line !== "" && isMoreIndented(line[0]);
		result += prefix + (!prevMoreIndented && !moreIndented && line !== "" ? "\n" : "") + foldLine(line, width);
		prevMoreIndented = moreIndented;
	}
	return result;
}
var CHARACTERS_TO_ESCAPE = NB_CHAR.sub("	\xA0\u2028\u2029", "\"\\").anyExcept("g");
function escapeCharacter(character) {
	switch (character) {
		case "\0": return "\\0";
		case "\x07": return "\\a";
		case "\b": return "\\b";
		case "	": return "\\t";
		case "\n": return "\\n";
		case "\v": return "\\v";
		case "\f": return "\\f";
		case "\r": return "\\r";
		case "\x1B": return "\\e";
		case "\"": return "\\\"";
		case "\\": return "\\\\";
		case "": return "\\N";
		case "\xA0": return "\\_";
		case "\u2028": return "\\L";
		case "\u2029": return "\\P";
	}
	const code = character.charCodeAt(0);
	const hex = code.toString(16).toUpperCase();
	if (code <= 255) return `\\x${"0".repeat(2 - hex.length)}${hex}`;
	return `\\u${"0".repeat(4 - hex.length)}${hex}`;
}
function escapeString(string) {
	return string.replace(CHARACTERS_TO_ESCAPE, escapeCharacter);
}
//#endregion
//#region src/ast/presenter.ts
var CHAR_LINE_FEED = 10;
var DEFAULT_PRESENTER_OPTIONS = {
	indent: 2,
	seqNoIndent: false,
	seqInlineFirst: true,
	lineWidth: 80,
	flowBracketPadding: false,
	flowSkipCommaSpace: false,
	flowSkipColonSpace: false,
	quoteFlowKeys: false,
	quoteStyle: "single",
	forceQuotes: false,
	scalarStyleRules: Object.keys(DEFAULT_SCALAR_STYLE_RULES).map((name) => Reflect.get(DEFAULT_SCALAR_STYLE_RULES, name)),
	tagBeforeAnchor: false,
	maxDepth: 100,
	maxOutputLength: 2e7
};
function nodeTagShort(node) {
	return node.tagged ? node.tag : tagNameShort(node.tag);
}
function createPresenterState(options) {
	const opts = {
		...DEFAULT_PRESENTER_OPTIONS,
		...options
	};
	if (opts.flowSkipColonSpace) opts.quoteFlowKeys = true;
	return {
		...opts,
		defaultScalarTagName: opts.schema.defaultScalarTag.tagName,
		openEnded: false,
		currentDepth: 0,
		outputLength: 0
	};
}
function addOutputLength(state, length) {
	state.outputLength += length;
	checkOutputLength(state.outputLength, state.maxOutputLength);
}
function generateNextLine(state, level) {
	const indent = state.indent * level;
	addOutputLength(state, indent + 1);
	return `\n${" ".repeat(indent)}`;
}
function scalarLayout(state, node, parent, level, isKey, flowOnly) {
	return {
		node,
		parent,
		level,
		isKey,
		flowOnly,
		shiftOfParent: level === 0 ? -1 : state.indent * (level - 1),
		shiftOfContent: state.indent * Math.max(1, level),
		shiftOfFirstLine: isKey && !flowOnly ? state.indent * (level - 1) : level === 0 ? 0 : state.indent * level,
		presenterOptions: state,
		allowedStylesMask: 0,
		style: node.style
	};
}
function writeFlowSequence(state, level, node) {
	let result = "";
	for (let index = 0, length = node.items.length; index < length; index += 1) {
		const item = writeNode(state, level, node.items[index], node, {}).text;
		if (index > 0) result += `,${!state.flowSkipCommaSpace ? " " : ""}`;
		result += item;
	}
	const pad = state.flowBracketPadding && node.items.length > 0 ? " " : "";
	return `[${pad}${result}${pad}]`;
}
function writeBlockSequence(state, level, node, compact) {
	let result = "";
	for (let index = 0, length = node.items.length; index < length; index += 1) {
		const item = writeNode(state, level + 1, node.items[index], node, {
			block: true,
			compact: state.seqInlineFirst,
			isblockseq: true
		});
		if (!compact || result !== "") result += generateNextLine(state, level);
		if (item.text === "" || item.startsWithNewline) result += "-";
		else result += "- ";
		result += item.text;
	}
	return result;
}
function writeFlowMapping(state, level, node) {
	let result = "";
	for (const { key, value } of node.items) {
		let pairBuffer = "";
		if (result !== "") pairBuffer += `,${!state.flowSkipCommaSpace ? " " : ""}`;
		const keyRender = writeNode(state, level, key, node, { iskey: true });
		const keyText = keyRender.text;
		const valueText = writeNode(state, level, value, node, {}).text;
		const sep = state.flowSkipColonSpace || valueText === "" ? "" : " ";
		const keyIsBareProps = key.kind === "scalar" && keyRender.noBody && (key.tagged || key.anchor !== void 0);
		const keyColonSep = key.kind === "alias" || keyIsBareProps ? " " : "";
		pairBuffer += `${keyText}${keyColonSep}:${sep}${valueText}`;
		result += pairBuffer;
	}
	const pad = state.flowBracketPadding && result !== "" ? " " : "";
	return `{${pad}${result}${pad}}`;
}
function writeBlockMapping(state, level, node, compact) {
	let result = "";
	for (let index = 0, length = node.items.length; index < length; index += 1) {
		let pairBuffer = "";
		if (!compact || result !== "") pairBuffer += generateNextLine(state, level);
		const { key, value } = node.items[index];
		const keyIsBlock = (key.kind === "mapping" || key.kind === "sequence") && key.style === COLLECTION_STYLE.BLOCK && key.items.length !== 0 || key.kind === "scalar" && (key.style === SCALAR_STYLE.LITERAL_BLOCK || key.style === SCALAR_STYLE.FOLDED_BLOCK);
		const keyRender = keyIsBlock ? writeNode(state, level + 1, key, node, {
			block: true,
			compact: true,
			isblockseq: !cannotBeCompact(state, key, level + 1)
		}) : writeNode(state, level + 1, key, node, {
			block: true,
			compact: true,
			iskey: true
		});
		const keyText = keyRender.text;
		const keyHasLineBreak = key.kind === "scalar" && (key.value.includes("\n") || keyText.includes("\n"));
		const explicitPair = keyIsBlock || keyHasLineBreak || keyText.length > 1024 && /^[\s\S]{1025}/u.test(keyText);
		if (explicitPair) {
			if (keyRender.startsWithNewline) pairBuffer += "?";
			else pairBuffer += "? ";
		}
		pairBuffer += keyText;
		if (explicitPair) pairBuffer += generateNextLine(state, level);
		const valueRender = writeNode(state, level + 1, value, node, {
			block: true,
			compact: explicitPair,
			isblockseq: explicitPair && !cannotBeCompact(state, value, level + 1)
		});
		const keyIsBareProps = key.kind === "scalar" && keyRender.noBody && (key.tagged || key.anchor !== void 0);
		const keyColonSep = !explicitPair && (key.kind === "alias" || keyIsBareProps) ? " " : "";
		if (valueRender.text === "" || valueRender.startsWithNewline) pairBuffer += `${keyColonSep}:`;
		else pairBuffer += `${keyColonSep}: `;
		pairBuffer += valueRender.text;
		result += pairBuffer;
	}
	return result;
}
function cannotBeCompact(state, node, level) {
	if (node.kind === "alias") return true;
	return node.tagged || node.anchor !== void 0 || state.indent < 2 && level > 0;
}
function writeNode(state, level, node, parent, ctx) {
	if (node.kind === "alias") {
		state.openEnded = false;
		return {
			text: `*${node.anchor}`,
			noBody: false,
			startsWithNewline: false
		};
	}
	const { block = false, iskey = false, isblockseq = false } = ctx;
	let compact = ctx.compact ?? false;
	const hasAnchor = node.anchor !== void 0;
	if (cannotBeCompact(state, node, level)) compact = false;
	let body;
	let shouldPrintTag = node.tagged;
	const useBlockCollection = block && (node.kind === "mapping" || node.kind === "sequence") && node.style === COLLECTION_STYLE.BLOCK && node.items.length !== 0;
	if (node.kind !== "scalar") {
		if (state.currentDepth >= state.maxDepth) throw new YAMLException(`nesting exceeded maxDepth (${state.maxDepth})`);
		state.currentDepth += 1;
	}
	if (node.kind === "mapping") {
		if (useBlockCollection) body = writeBlockMapping(state, level, node, compact);
		else body = writeFlowMapping(state, level, node);
	} else if (node.kind === "sequence") {
		if (useBlockCollection) {
			if (state.seqNoIndent && !isblockseq && level > 0) body = writeBlockSequence(state, level - 1, node, compact);
			else body = writeBlockSequence(state, level, node, compact);
		} else body = writeFlowSequence(state, level, node);
	} else {
		const layout = scalarLayout(state, node, parent, level, iskey, !block);
		detectAllowedStyles(layout);
		for (const rule of state.scalarStyleRules) rule(layout);
		body = renderScalar(layout);
		addOutputLength(state, body.length);
		state.openEnded = (layout.style === SCALAR_STYLE.LITERAL_BLOCK || layout.style === SCALAR_STYLE.FOLDED_BLOCK) && (node.value === "\n" || node.value.endsWith("\n\n"));
		shouldPrintTag = node.tagged || body === "" && layout.flowOnly && parent?.kind === "sequence" && !hasAnchor || layout.style !== SCALAR_STYLE.PLAIN && node.tag !== state.defaultScalarTagName;
	}
	if (node.kind !== "scalar") state.currentDepth -= 1;
	if ((node.kind === "mapping" || node.kind === "sequence") && !useBlockCollection) state.openEnded = false;
	if (useBlockCollection && compact && level > 0 && state.indent > 2) body = `${" ".repeat(state.indent - 2)}${body}`;
	const noBody = body === "";
	let text = body;
	let startsWithNewline = node.kind === "scalar" ? body.charCodeAt(0) === CHAR_LINE_FEED : useBlockCollection && !compact;
	if (shouldPrintTag || hasAnchor) {
		const props = [];
		const tag = shouldPrintTag ? nodeTagShort(node) : null;
		const anchor = hasAnchor ? `&${node.anchor}` : null;
		if (state.tagBeforeAnchor) {
			if (tag !== null) props.push(tag);
			if (anchor !== null) props.push(anchor);
		} else {
			if (anchor !== null) props.push(anchor);
			if (tag !== null) props.push(tag);
		}
		const sep = noBody || startsWithNewline ? "" : " ";
		text = `${props.join(" ")}${sep}${body}`;
		startsWithNewline = false;
	}
	return {
		text,
		noBody,
		startsWithNewline
	};
}
function rootStartsOwnLine(node) {
	return (node.kind === "sequence" || node.kind === "mapping") && node.style === COLLECTION_STYLE.BLOCK && node.items.length !== 0 && !node.tagged && node.anchor === void 0;
}
function writeDocumentDirectives(doc) {
	let result = "";
	for (const directive of doc.directives) {
		if (directive.kind === "yaml") {
			result += `%YAML ${directive.version}\n`;
			continue;
		}
		const { handle, prefix } = directive;
		result += `%TAG ${handle} ${prefix}\n`;
	}
	return result;
}
/**
* Build YAML from AST.
*
* @category AST
*/
function present(documents, options) {
	const state = createPresenterState(options);
	let result = "";
	let previousEnded = false;
	for (let index = 0; index < documents.length; index += 1) {
		const doc = documents[index];
		state.openEnded = false;
		const directives = writeDocumentDirectives(doc);
		const hasDirectives = directives !== "";
		const marker = doc.explicitStart || hasDirectives || index > 0 && !previousEnded;
		result += directives;
		if (doc.contents === null) {
			if (marker) result += "---\n";
		} else if (marker) {
			const body = writeNode(state, 0, doc.contents, null, {
				block: true,
				compact: true
			}).text;
			const sep = body === "" ? "" : hasDirectives || rootStartsOwnLine(doc.contents) ? "\n" : " ";
			result += `---${sep}${body}\n`;
		} else result += writeNode(state, 0, doc.contents, null, {
			block: true,
			compact: true
		}).text + "\n";
		previousEnded = doc.explicitEnd || state.openEnded;
		if (previousEnded) result += "...\n";
		state.outputLength = result.length;
		checkOutputLength(state.outputLength, state.maxOutputLength);
	}
	return result;
}
//#endregion
//#region src/dump.ts
var DEFAULT_DUMP_OPTIONS = {
	...DEFAULT_PRESENTER_OPTIONS,
	schema: DUMP_SCHEMA,
	skipInvalid: false,
	noRefs: false,
	flowLevel: -1,
	sortKeys: false,
	transform: () => {}
};
function defaultCompareFn(a, b) {
	const x = String(a);
	const y = String(b);
	if (x < y) return -1;
	if (x > y) return 1;
	return 0;
}
function sortMappingKeys(documents, compareFn, maxDepth) {
	for (const doc of documents) {
		const anchors = /* @__PURE__ */ new Map();
		visit([doc], (node) => {
			if (node.kind !== "alias" && node.anchor !== void 0) anchors.set(node.anchor, node);
			if (node.kind !== "mapping") return;
			node.items.sort((a, b) => compareFn(a.key.kind === "scalar" ? a.key.value : "", b.key.kind === "scalar" ? b.key.value : ""));
		});
		if (anchors.size === 0) continue;
		function placeAnchors(node, currentDepth) {
			if (node.anchor !== void 0) {
				const target = anchors.get(node.anchor);
				if (!target) return {
					kind: "alias",
					anchor: node.anchor
				};
				anchors.delete(node.anchor);
				node = target;
			}
			if (node.kind !== "sequence" && node.kind !== "mapping") return node;
			if (currentDepth >= maxDepth) throw new YAMLException(`nesting exceeded maxDepth (${maxDepth})`);
			if (node.kind === "sequence") for (let i = 0; i < node.items.length; i++) node.items[i] = placeAnchors(node.items[i], currentDepth + 1);
			else for (const item of node.items) {
				item.key = placeAnchors(item.key, currentDepth + 1);
				item.value = placeAnchors(item.value, currentDepth + 1);
			}
			return node;
		}
		if (doc.contents) doc.contents = placeAnchors(doc.contents, 0);
	}
}
/**
* Serializes JS object as a YAML document. By default it can dump every
* supported YAML type, so it throws an exception if you try to dump regexps or
* functions. Set the {@link DumpOptions.skipInvalid} option to `true` to skip
* such values instead.
*
* > [!NOTE]
* > When dumping untrusted data, all exceptions MUST be caught, not just
* > {@link YAMLException}. See the [security considerations](../docs/safety.md).
*
* @category Main
*/
function dump(input, options = {}) {
	const opts = {
		...DEFAULT_DUMP_OPTIONS,
		...options
	};
	const documents = jsToAst(input, opts.schema, {
		noRefs: opts.noRefs,
		skipInvalid: opts.skipInvalid,
		maxDepth: opts.maxDepth
	});
	if (opts.sortKeys) sortMappingKeys(documents, opts.sortKeys === true ? defaultCompareFn : opts.sortKeys, opts.maxDepth);
	if (opts.flowLevel >= 0) visit(documents, (node, ctx) => {
		if (ctx.depth < opts.flowLevel) return;
		if (node.kind === "sequence" || node.kind === "mapping") node.style = COLLECTION_STYLE.FLOW;
		return VISIT_SKIP;
	});
	opts.transform(documents);
	return present(documents, {
		...pick(opts, Object.keys(DEFAULT_PRESENTER_OPTIONS)),
		schema: opts.schema
	});
}
//#endregion
//#region src/ast/from_events.ts
var NO_RANGE = (/* unused pure expression or super */ null && (-1));
function eventPosition(event) {
	if ("tagStart" in event && event.tagStart !== NO_RANGE) return event.tagStart;
	if ("anchorStart" in event && event.anchorStart !== NO_RANGE) return event.anchorStart;
	if ("valueStart" in event && event.valueStart !== NO_RANGE) return event.valueStart;
	if ("start" in event) return event.start;
	return 0;
}
function rawTag(state, event) {
	return event.tagStart === NO_RANGE ? "" : state.source.slice(event.tagStart, event.tagEnd);
}
function anchorName(state, event) {
	return event.anchorStart === NO_RANGE ? void 0 : state.source.slice(event.anchorStart, event.anchorEnd);
}
function buildScalar(state, event) {
	const value = getScalarValue(state.source, event);
	const raw = rawTag(state, event);
	let tag;
	let tagged = false;
	if (raw !== "") {
		tagged = true;
		tag = raw;
	} else if (event.style === SCALAR_STYLE.PLAIN) tag = state.schema.resolveImplicitScalarTag(value).tag.tagName;
	else tag = state.schema.defaultScalarTag.tagName;
	return {
		kind: "scalar",
		tag,
		tagged,
		style: event.style,
		anchor: anchorName(state, event),
		value
	};
}
function buildCollection(state, event, defaultTagName) {
	const raw = rawTag(state, event);
	let tag;
	let tagged = false;
	if (raw === "") tag = defaultTagName;
	else {
		tag = raw;
		tagged = true;
	}
	return {
		tag,
		tagged,
		style: event.style,
		anchor: anchorName(state, event)
	};
}
function addNode(state, node) {
	const frame = state.frames[state.frames.length - 1];
	if (frame.kind === "document") frame.doc.contents = node;
	else if (frame.kind === "sequence") frame.node.items.push(node);
	else if (frame.key) {
		frame.node.items.push({
			key: frame.key,
			value: node
		});
		frame.key = null;
	} else frame.key = node;
}
/**
* Builds an AST from parser events
*
* @category AST
*/
function eventsToAst(events, options) {
	const state = {
		source: options.source,
		schema: options.schema,
		eventIndex: 0,
		position: 0,
		frames: [],
		documents: []
	};
	while (state.eventIndex < events.length) {
		const event = events[state.eventIndex++];
		state.position = eventPosition(event);
		switch (event.type) {
			case EVENT_ID.DOCUMENT: {
				const doc = {
					contents: null,
					explicitStart: event.explicitStart,
					explicitEnd: event.explicitEnd,
					directives: event.directives
				};
				state.frames.push({
					kind: "document",
					doc
				});
				break;
			}
			case EVENT_ID.SCALAR:
				addNode(state, buildScalar(state, event));
				break;
			case EVENT_ID.SEQUENCE: {
				const { tag, tagged, style, anchor } = buildCollection(state, event, "tag:yaml.org,2002:seq");
				const node = {
					kind: "sequence",
					tag,
					tagged,
					style,
					anchor,
					items: []
				};
				state.frames.push({
					kind: "sequence",
					node
				});
				break;
			}
			case EVENT_ID.MAPPING: {
				const { tag, tagged, style, anchor } = buildCollection(state, event, "tag:yaml.org,2002:map");
				const node = {
					kind: "mapping",
					tag,
					tagged,
					style,
					anchor,
					items: []
				};
				state.frames.push({
					kind: "mapping",
					node,
					key: null
				});
				break;
			}
			case EVENT_ID.ALIAS:
				addNode(state, {
					kind: "alias",
					anchor: state.source.slice(event.anchorStart, event.anchorEnd)
				});
				break;
			case EVENT_ID.POP: {
				const frame = state.frames.pop();
				if (frame.kind === "mapping" && frame.key) throw new Error("incomplete mapping pair in event stream");
				if (frame.kind === "document") state.documents.push(frame.doc);
				else addNode(state, frame.node);
				break;
			}
		}
	}
	return state.documents;
}
//#endregion
//#region src/index.ts
/** @deprecated Use `EVENT_ID.DOCUMENT` instead. @internal */
var EVENT_DOCUMENT = EVENT_ID.DOCUMENT;
/** @deprecated Use `EVENT_ID.SEQUENCE` instead. @internal */
var EVENT_SEQUENCE = EVENT_ID.SEQUENCE;
/** @deprecated Use `EVENT_ID.MAPPING` instead. @internal */
var EVENT_MAPPING = EVENT_ID.MAPPING;
/** @deprecated Use `EVENT_ID.SCALAR` instead. @internal */
var EVENT_SCALAR = EVENT_ID.SCALAR;
/** @deprecated Use `EVENT_ID.ALIAS` instead. @internal */
var EVENT_ALIAS = EVENT_ID.ALIAS;
/** @deprecated Use `EVENT_ID.POP` instead. @internal */
var EVENT_POP = EVENT_ID.POP;
/** @deprecated Use `SCALAR_STYLE.PLAIN` instead. @internal */
var SCALAR_STYLE_PLAIN = SCALAR_STYLE.PLAIN;
/** @deprecated Use `SCALAR_STYLE.SINGLE_QUOTED` instead. @internal */
var SCALAR_STYLE_SINGLE_QUOTED = SCALAR_STYLE.SINGLE_QUOTED;
/** @deprecated Use `SCALAR_STYLE.DOUBLE_QUOTED` instead. @internal */
var SCALAR_STYLE_DOUBLE_QUOTED = SCALAR_STYLE.DOUBLE_QUOTED;
/** @deprecated Use `SCALAR_STYLE.LITERAL_BLOCK` instead. @internal */
var SCALAR_STYLE_LITERAL_BLOCK = SCALAR_STYLE.LITERAL_BLOCK;
/** @deprecated Use `SCALAR_STYLE.FOLDED_BLOCK` instead. @internal */
var SCALAR_STYLE_FOLDED_BLOCK = SCALAR_STYLE.FOLDED_BLOCK;
/** @deprecated Use `COLLECTION_STYLE.BLOCK` instead. @internal */
var COLLECTION_STYLE_BLOCK = COLLECTION_STYLE.BLOCK;
/** @deprecated Use `COLLECTION_STYLE.FLOW` instead. @internal */
var COLLECTION_STYLE_FLOW = COLLECTION_STYLE.FLOW;
/** @deprecated Use `CHOMPING_MODE.CLIP` instead. @internal */
var CHOMPING_CLIP = CHOMPING_MODE.CLIP;
/** @deprecated Use `CHOMPING_MODE.STRIP` instead. @internal */
var CHOMPING_STRIP = CHOMPING_MODE.STRIP;
/** @deprecated Use `CHOMPING_MODE.KEEP` instead. @internal */
var CHOMPING_KEEP = CHOMPING_MODE.KEEP;
//#endregion


//# sourceMappingURL=js-yaml.mjs.map

/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		id: moduleId,
/******/ 		loaded: false,
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Flag the module as loaded
/******/ 	module.loaded = true;
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/async module */
/******/ (() => {
/******/ 	var webpackQueues = typeof Symbol === "function" ? Symbol("webpack queues") : "__webpack_queues__";
/******/ 	var webpackExports = typeof Symbol === "function" ? Symbol("webpack exports") : "__webpack_exports__";
/******/ 	var webpackError = typeof Symbol === "function" ? Symbol("webpack error") : "__webpack_error__";
/******/ 	var resolveQueue = (queue) => {
/******/ 		if(queue && queue.d < 1) {
/******/ 			queue.d = 1;
/******/ 			queue.forEach((fn) => (fn.r--));
/******/ 			queue.forEach((fn) => (fn.r-- ? fn.r++ : fn()));
/******/ 		}
/******/ 	}
/******/ 	var wrapDeps = (deps) => (deps.map((dep) => {
/******/ 		if(dep !== null && typeof dep === "object") {
/******/ 			if(dep[webpackQueues]) return dep;
/******/ 			if(dep.then) {
/******/ 				var queue = [];
/******/ 				queue.d = 0;
/******/ 				dep.then((r) => {
/******/ 					obj[webpackExports] = r;
/******/ 					resolveQueue(queue);
/******/ 				}, (e) => {
/******/ 					obj[webpackError] = e;
/******/ 					resolveQueue(queue);
/******/ 				});
/******/ 				var obj = {};
/******/ 				obj[webpackQueues] = (fn) => (fn(queue));
/******/ 				return obj;
/******/ 			}
/******/ 		}
/******/ 		var ret = {};
/******/ 		ret[webpackQueues] = x => {};
/******/ 		ret[webpackExports] = dep;
/******/ 		return ret;
/******/ 	}));
/******/ 	__nccwpck_require__.a = (module, body, hasAwait) => {
/******/ 		var queue;
/******/ 		hasAwait && ((queue = []).d = -1);
/******/ 		var depQueues = new Set();
/******/ 		var exports = module.exports;
/******/ 		var currentDeps;
/******/ 		var outerResolve;
/******/ 		var reject;
/******/ 		var promise = new Promise((resolve, rej) => {
/******/ 			reject = rej;
/******/ 			outerResolve = resolve;
/******/ 		});
/******/ 		promise[webpackExports] = exports;
/******/ 		promise[webpackQueues] = (fn) => (queue && fn(queue), depQueues.forEach(fn), promise["catch"](x => {}));
/******/ 		module.exports = promise;
/******/ 		body((deps) => {
/******/ 			currentDeps = wrapDeps(deps);
/******/ 			var fn;
/******/ 			var getResult = () => (currentDeps.map((d) => {
/******/ 				if(d[webpackError]) throw d[webpackError];
/******/ 				return d[webpackExports];
/******/ 			}))
/******/ 			var promise = new Promise((resolve) => {
/******/ 				fn = () => (resolve(getResult));
/******/ 				fn.r = 0;
/******/ 				var fnQueue = (q) => (q !== queue && !depQueues.has(q) && (depQueues.add(q), q && !q.d && (fn.r++, q.push(fn))));
/******/ 				currentDeps.map((dep) => (dep[webpackQueues](fnQueue)));
/******/ 			});
/******/ 			return fn.r ? promise : getResult();
/******/ 		}, (err) => ((err ? reject(promise[webpackError] = err) : outerResolve(exports)), resolveQueue(queue)));
/******/ 		queue && queue.d < 0 && (queue.d = 0);
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/node module decorator */
/******/ (() => {
/******/ 	__nccwpck_require__.nmd = (module) => {
/******/ 		module.paths = [];
/******/ 		if (!module.children) module.children = [];
/******/ 		return module;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
/******/ 
/******/ // startup
/******/ // Load entry module and return exports
/******/ // This entry module used 'module' so it can't be inlined
/******/ var __webpack_exports__ = __nccwpck_require__(8540);
/******/ __webpack_exports__ = await __webpack_exports__;
/******/ 
