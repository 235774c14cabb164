export const id = 394;
export const ids = [394];
export const modules = {

/***/ 394:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  writeComment: () => (/* binding */ writeComment)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./objects/tree.js
var tree = __webpack_require__(3544);
// EXTERNAL MODULE: ./objects/problem.js
var problem = __webpack_require__(3553);
// EXTERNAL MODULE: ./objects/result.js
var result = __webpack_require__(3321);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(1445);
;// CONCATENATED MODULE: ./report/markdown.js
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
    const [ticks, content] = enclosed((0,report_text/* cut */.Jj)((0,report_text/* oneLine */.TN)(text).trim(), CODE_BYTES), 1);
    const pad = ticks.length > 1 ? ' ' : '';
    return content && `${ticks}${pad}${content}${pad}${ticks}`;
}
function codeBlock(text, language = 'text') {
    const [ticks, content] = enclosed((0,report_text/* printable */.g$)(text).trimEnd(), 3);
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
    const texts = (0,report_text/* fit */.Uj)(items, bytes, render, separator.length);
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

// EXTERNAL MODULE: ./report/paths.js
var report_paths = __webpack_require__(552);
// EXTERNAL MODULE: ./report/records.js
var records = __webpack_require__(3498);
// EXTERNAL MODULE: ./report/verdict.js
var verdict = __webpack_require__(6013);
;// CONCATENATED MODULE: ./report/sections.js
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
        entries.length && `${dryRun === 'true' ? 'Nothing was written. Planned: ' : ''}**${(0,verdict/* summaryLine */.dC)(report)}**`,
        contexts.length === 1 && `cluster ${code(contexts.join())}`,
        namespaces.length === 1 && `namespace ${code(namespaces.join())}`
    ];
    const clusters = contexts.length > 1 ? [...(0,tree/* groupBy */.$z)(entries, entry => entry.context)] : [];
    return blocks(`${level} ${mark} ${(0,verdict/* verdict */.WJ)(report, code)}`, facts.filter(Boolean).join(' · '), bounded(clusters, LIST_BYTES, ([context, own]) => `- ${code(context)}: ${(0,verdict/* summaryLine */.dC)({ entries: own, problems: [] })}`));
}
function addresses({ urls }) {
    return bounded(urls, LIST_BYTES, url => `- ${address(url)}`);
}
function objectTable(entries, report, last, bytes) {
    const planned = report.dryRun === 'true' ? PLANNED : {};
    const columns = [
        ['Cluster', ({ context }) => (report.contexts.length > 1 ? code(context) : '')],
        ['Namespace', ({ namespace }) => (report.namespaces.length > 1 ? code(namespace) : '')],
        ['Object', ({ kind, name }) => code(`${kind}/${name}`)],
        [
            'Action',
            ({ action, damaged }) => `${MARKS[action] ?? ''}${planned[action] ?? action}${damaged ? ', left changed' : ''}`
        ],
        ['Health', ({ health }) => (health ? HEALTH[health] : '')]
    ];
    return entries.length ? table(entries, [...columns, ...last], bytes) : '';
}
/** What failed or changed, failures first. */
function notable({ entries }) {
    return (0,records/* byRank */.O5)(entries.filter(entry => (0,records/* rankOf */.IQ)(entry) < 2));
}
/** What was left as it was, folded away unless it is what the run was asked about. */
function untouched(report, last, bytes) {
    const entries = report.entries.filter(entry => (0,records/* rankOf */.IQ)(entry) >= 2);
    const title = (0,verdict/* summaryLine */.dC)({ entries, problems: [] });
    return entries.length ? folded(title, objectTable(entries, report, last, bytes), report.command === 'status') : '';
}
/** Edits come before whole objects, which say less and take more room. It is folded where it would bury the rest. */
function diffSection(report, bytes) {
    const weight = (entry) => ((0,result/* isFailure */.N)(entry) ? 0 : entry.change?.before && entry.change.after ? 1 : 2);
    const entries = report.entries.filter(entry => entry.diff).sort((a, b) => weight(a) - weight(b));
    if (!entries.length)
        return '';
    // A code block may grow by a space for every sixteen backticks.
    const room = Math.floor(bytes * 0.9);
    const share = Math.floor(room / Math.min(entries.length, 4)) - 1;
    const diffs = (0,report_text/* fit */.Uj)(entries, room, ({ diff }) => (0,report_text/* cut */.Jj)(diff, share));
    const text = diffs.join('\n');
    const whole = entries.every(({ diff }, index) => diff === diffs[index]);
    const note = !whole && 'The diff is cut. The file in the output `results-file` has all of it.';
    const open = report.succeeded && text.length < OPEN_DIFF_LENGTH;
    return folded(`Diff of ${(0,report_text/* count */.U9)(entries.length, 'object')}`, blocks(codeBlock(text, 'diff'), note), open);
}

;// CONCATENATED MODULE: ./report/comment.js
// The text of the pull-request comment. GitHub masks nothing there, so no message is shown: any can quote a value.





/** GitHub takes 65,536 characters. A deployment leaves room for a plan below it. */
const BYTES = { comment: 64_000, deployment: 40_000, problems: 1000, changes: 12_000, untouched: 4000, frame: 500 };
const MOST_PATHS = 6;
/** Outside text cannot forge this line: it never starts one. */
const PLAN = '<!-- plan -->';
/** Kubernetes' own words for a cause, which are all that a comment repeats of a message. */
const REASONS = /\b(CrashLoopBackOff|ImagePullBackOff|ErrImagePull|InvalidImageName|CreateContainerConfigError|OOMKilled|Unschedulable|ProgressDeadlineExceeded|BackoffLimitExceeded|DeadlineExceeded|Stalled)\b/;
function details(entry) {
    const { before, after } = entry.change ?? {};
    const paths = before && after ? (0,report_paths/* changedPaths */.v)(before, after) : [];
    const reason = (0,result/* isFailure */.N)(entry) && REASONS.exec(entry.message)?.[0];
    const more = paths.length > MOST_PATHS && `and ${paths.length - MOST_PATHS} more`;
    return [reason && `**${reason}**`, ...paths.slice(0, MOST_PATHS).map(code), more].filter(Boolean).join('<br>');
}
function runText(report, { diff, runUrl }, bytes) {
    const places = report.problems.flatMap(({ source }) => (source ? (0,problem/* formatSource */.j2)(source) : []));
    const run = runUrl ? `[workflow run](${runUrl})` : 'workflow run';
    const top = blocks(heading(report, '###'), addresses(report), bounded(places, BYTES.problems, place => `- Error in ${code(place)}`), objectTable(notable(report), report, [['Details', details]], BYTES.changes));
    const bottom = blocks(untouched(report, [], BYTES.untouched), report.succeeded ? runUrl && `<sub>From this ${run}.</sub>` : `The ${run} says why it failed.`);
    const room = bytes - Buffer.byteLength(top + bottom) - BYTES.frame;
    return blocks(top, diff && diffSection(report, room), bottom);
}
/** A real run replaces the whole text. A dry run changed nothing, so its plan goes below what the last real run said. */
function commentText(report, options) {
    if (report.dryRun === 'false')
        return runText(report, options, BYTES.deployment);
    const deployment = options.previous?.split(new RegExp(`^${PLAN}`, 'm'))[0]?.trim() ?? '';
    return blocks(deployment, PLAN, deployment && '---', runText(report, options, BYTES.comment - Buffer.byteLength(deployment)));
}

// EXTERNAL MODULE: ./web/request.js
var request = __webpack_require__(3709);
;// CONCATENATED MODULE: ./github/api.js
// The few requests to GitHub that a comment takes.


const WORKFLOW_ACCOUNT = 'github-actions[bot]';
const PERMISSION = 'The job needs the permission "pull-requests: write", which the token of a pull request from a fork never has.';
function apiUrl() {
    return (process.env.GITHUB_API_URL || 'https://api.github.com').replace(/\/$/, '');
}
async function send({ token, signal }, method, url, body) {
    const headers = {
        accept: 'application/vnd.github+json',
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
        'user-agent': 'kube-apply'
    };
    try {
        return await (0,request/* request */.E)(new URL(url), { method, headers, body: JSON.stringify(body), signal });
    }
    catch (error) {
        throw new Error(`no answer from ${new URL(url).host}: ${(0,request/* rootCause */.e)(error)}`, { cause: error });
    }
}
/** GitHub answers 404 for what a token may not see, and 403 for a rate limit as well as for a missing permission. */
function isRefusal({ status, headers }) {
    const limited = headers.has('retry-after') || headers.get('x-ratelimit-remaining') === '0';
    return (status === 403 || status === 404) && !limited;
}
async function read(response) {
    if (response.ok)
        return response.json();
    const message = (0,tree.at)(await response.json().catch(() => undefined), 'message') ?? response.statusText;
    throw new Error(`GitHub answered ${response.status} (${String(message)}). ${isRefusal(response) ? PERMISSION : ''}`.trim());
}
async function listComments(access, repository, issue) {
    const comments = [];
    for (let page = 1;; page++) {
        const url = `${apiUrl()}/repos/${repository}/issues/${issue}/comments?per_page=100&page=${page}`;
        const response = await send(access, 'GET', url);
        comments.push(...(await read(response)));
        if (!response.headers.get('link')?.includes('rel="next"'))
            return comments;
    }
}
async function createComment(access, repository, issue, body) {
    await read(await send(access, 'POST', `${apiUrl()}/repos/${repository}/issues/${issue}/comments`, { body }));
}
async function editComment(access, repository, id, body) {
    await read(await send(access, 'PATCH', `${apiUrl()}/repos/${repository}/issues/comments/${id}`, { body }));
}
/** The login that the token's comments bear. `/user` refuses an app's token, the workflow's included; GraphQL does not. */
async function ownLogin(access) {
    const user = await send(access, 'GET', `${apiUrl()}/user`);
    if (!isRefusal(user))
        return String((0,tree.at)(await read(user), 'login'));
    const app = await send(access, 'POST', `${apiUrl().replace(/\/v3$/, '')}/graphql`, { query: '{viewer {login}}' });
    const login = isRefusal(app) ? undefined : (0,tree.at)(await read(app), 'data', 'viewer', 'login');
    return typeof login === 'string' ? login.replace(/(\[bot\])?$/, '[bot]') : WORKFLOW_ACCOUNT;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./github/marker.js
// A comment's first line says, invisibly, which release it is about.

const MARKER = /^<!-- kube-apply (\w+) (\w+) (\w+) -->\s*/;
/** A run that fails early, or finds nothing to delete, may never learn its namespace or cluster. */
const UNKNOWN = '_';
function digest(names) {
    return names.length ? (0,external_node_crypto_.createHash)('sha256').update(names.toSorted().join('\n')).digest('hex').slice(0, 16) : UNKNOWN;
}
/** Without a release, the same manifests are the same subject. Inline ones change with each push, so the step stands for them. */
function namesOf({ release, manifests }) {
    const { GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION } = process.env;
    if (release)
        return [`release ${release.name}`];
    return manifests.length ? manifests : [`step ${GITHUB_WORKFLOW} ${GITHUB_JOB} ${GITHUB_ACTION}`];
}
function subjectOf(inputs, { namespaces, contexts }) {
    const home = inputs.release?.namespace ?? inputs.namespace;
    const homes = home ? [home] : namespaces.length === 1 ? namespaces : [];
    return [namesOf(inputs), homes, inputs.context ?? contexts].map(digest);
}
function readMarked(body) {
    const [marker, ...subject] = MARKER.exec(body) ?? [];
    return marker ? { subject, text: body.slice(marker.length) } : undefined;
}
function markedBody({ subject, text }) {
    return `<!-- kube-apply ${subject.join(' ')} -->\n\n${text}`;
}
function mayBeSame(a, b) {
    return a.every((part, index) => part === b[index] || part === UNKNOWN || b[index] === UNKNOWN);
}
/** Of comments that may be about the subject: the one that is, or else the only one. */
function choose(subject, candidates) {
    const exact = candidates.find(candidate => candidate.subject.join() === subject.join());
    return exact ?? (candidates.length === 1 ? candidates[0] : undefined);
}
/** What either run knew. */
function combine(subject, earlier = subject) {
    return subject.map((part, index) => (part === UNKNOWN ? (earlier[index] ?? part) : part));
}

;// CONCATENATED MODULE: ./github/pull-request.js





/** For the events pull_request, its _target and _review kin, issue_comment and workflow_run. */
function pullRequestOf(event) {
    return ((0,tree.at)(event, 'pull_request', 'number') ??
        ((0,tree.at)(event, 'issue', 'pull_request') && (0,tree.at)(event, 'issue', 'number')) ??
        (0,tree/* listAt */.gT)(event, 'workflow_run', 'pull_requests')[0]?.number);
}
/** Edits this account's comment about the release, or adds one. */
async function writeComment(report, inputs, access) {
    const { GITHUB_REPOSITORY: repository, GITHUB_EVENT_PATH: eventFile, GITHUB_SERVER_URL, GITHUB_RUN_ID } = process.env;
    if (!repository || !eventFile)
        throw new Error('GITHUB_REPOSITORY and GITHUB_EVENT_PATH must be set, as in a workflow.');
    const issue = pullRequestOf(JSON.parse((0,external_node_fs_.readFileSync)(eventFile, 'utf8')));
    if (typeof issue !== 'number')
        throw new Error('the event that started this run belongs to no pull request.');
    const subject = subjectOf(inputs, report);
    const candidates = (await listComments(access, repository, issue)).flatMap(({ id, user, body }) => {
        const marked = readMarked(body ?? '');
        return marked && mayBeSame(subject, marked.subject) ? { ...marked, id, login: user?.login } : [];
    });
    const login = candidates.length ? await ownLogin(access) : '';
    const earlier = choose(subject, candidates.filter(candidate => candidate.login === login));
    const runUrl = GITHUB_SERVER_URL && GITHUB_RUN_ID && `${GITHUB_SERVER_URL}/${repository}/actions/runs/${GITHUB_RUN_ID}`;
    const text = commentText(report, { diff: inputs.comment === 'diff', runUrl, previous: earlier?.text });
    const body = markedBody({ subject: combine(subject, earlier?.subject), text });
    await (earlier ? editComment(access, repository, earlier.id, body) : createComment(access, repository, issue, body));
}


/***/ }),

/***/ 3709:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ request),
/* harmony export */   e: () => (/* binding */ rootCause)
/* harmony export */ });
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(734);
/* harmony import */ var _objects_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3553);
// One HTTP request to anything but a cluster, through the proxy that the environment names.


function variable(name) {
    return process.env[name.toLowerCase()] || process.env[name] || '';
}
function proxyFor({ protocol }) {
    const name = protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
    // curl and kubectl take a bare host and port.
    const proxy = variable(name).replace(/^(?!\w+:\/\/|$)/, 'http://');
    if (proxy && !URL.canParse(proxy))
        throw new _objects_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(`The variable ${name} is not a URL; set it to one such as http://HOST:PORT.`);
    return proxy;
}
function request(url, init) {
    const proxy = proxyFor(url);
    // Without pipelining, the connection ends with the answer.
    const options = { httpProxy: proxy, httpsProxy: proxy, noProxy: variable('NO_PROXY'), pipelining: 0 };
    return (0,undici__WEBPACK_IMPORTED_MODULE_0__/* .fetch */ .hd)(url.origin + url.pathname + url.search, { ...init, dispatcher: new undici__WEBPACK_IMPORTED_MODULE_0__/* .EnvHttpProxyAgent */ .J2(options) });
}
/** `fetch` itself only says that it failed. */
function rootCause(error) {
    if (error instanceof AggregateError)
        return rootCause(error.errors[0]);
    return error instanceof Error && error.cause ? rootCause(error.cause) : (0,_objects_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error);
}


/***/ })

};
