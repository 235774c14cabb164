export const id = 806;
export const ids = [806];
export const modules = {

/***/ 8806:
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
// EXTERNAL MODULE: ./report/markdown.js
var markdown = __webpack_require__(9487);
// EXTERNAL MODULE: ./report/paths.js
var report_paths = __webpack_require__(552);
// EXTERNAL MODULE: ./report/sections.js
var sections = __webpack_require__(7386);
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
    return [reason && `**${reason}**`, ...paths.slice(0, MOST_PATHS).map(markdown/* code */.aY), more].filter(Boolean).join('<br>');
}
function runText(report, { diff, runUrl }, bytes) {
    const places = report.problems.flatMap(({ source }) => (source ? (0,problem/* formatSource */.j2)(source) : []));
    const run = runUrl ? `[workflow run](${runUrl})` : 'workflow run';
    const top = (0,markdown/* blocks */.Bv)((0,sections/* heading */.R_)(report, '###'), (0,sections/* addresses */.Nt)(report), (0,markdown/* bounded */.Mm)(places, BYTES.problems, place => `- Error in ${(0,markdown/* code */.aY)(place)}`), (0,sections/* objectTable */.i7)((0,sections/* notable */.gE)(report), report, [['Details', details]], BYTES.changes));
    const bottom = (0,markdown/* blocks */.Bv)((0,sections/* untouched */.sF)(report, [], BYTES.untouched), report.succeeded ? runUrl && `<sub>From this ${run}.</sub>` : `The ${run} says why it failed.`);
    const room = bytes - Buffer.byteLength(top + bottom) - BYTES.frame;
    return (0,markdown/* blocks */.Bv)(top, diff && (0,sections/* diffSection */.Zs)(report, room), bottom);
}
/** A real run replaces the whole text. A dry run changed nothing, so its plan goes below what the last real run said. */
function commentText(report, options) {
    if (report.dryRun === 'false')
        return runText(report, options, BYTES.deployment);
    const deployment = options.previous?.split(new RegExp(`^${PLAN}`, 'm'))[0]?.trim() ?? '';
    return (0,markdown/* blocks */.Bv)(deployment, PLAN, deployment && '---', runText(report, options, BYTES.comment - Buffer.byteLength(deployment)));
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
