// The list of threads. The address's fragment is the view: its filters, the opened threads and the section to show.

const PAGE = 25;
const [form, list, count, chips, more] = ["filters", "list", "count", "chips", "more"].map(byId);
const kinds = [...new Set(rows.flatMap((row) => Object.keys(row.facets)))];

const TESTS = {
  ...Object.fromEntries(kinds.map((kind) => [kind, (row, value) => row.facets[kind]?.includes(value)])),
  q: (row, text) => text.toLowerCase().split(/\s+/).every((word) => hasWord(row, word)),
  outcome: (row, outcome) =>
    [
      row.outcome,
      row.replies.every((reply) => reply.draft) ? "silent" : "spoke",
      row.replies.some((reply) => reply.draft) && "waiting",
      row.asked && "asking",
    ].includes(outcome),
  // Beside a change, the problem must be the one that changed so.
  problem: (row, id) =>
    row.changed[filters.get("change")]?.length
      ? row.changed[filters.get("change")].includes(id)
      : Object.hasOwn(row.named, id) || Object.values(row.changed).flat().includes(id),
  posted: (row, id) => row.posted.includes(id),
  drafted: (row, id) => row.drafted.includes(id),
  unsure: (row, id) => Object.hasOwn(row.unsure, id),
  verdict: (row) => row.replies.some(isAskedFor),
  subject: (row) => row.replies.some(isAskedFor),
  change: (row, change) => Object.hasOwn(row.changed, change),
  repo: (row, repo) => row.repo === repo,
  period: (row, period) => row.period === period,
  failure: (row, id) => row.failure === id,
};
// Filters that only a chart can set show as chips.
const CHIPS = {
  posted: (id) => `Posted: ${titleOf(id)}`,
  drafted: (id) => `Draft: ${titleOf(id)}`,
  unsure: (id) => `Unsure: ${titleOf(id)}`,
  subject: (id) => `Replies on: ${titleOf(id)}`,
  period: (period) => `Opened: ${period}`,
  failure: (id, row) => `Error: ${row?.failure_text ?? id}`,
};

let filters = new Map();
let opened = new Set();
let matches = [];

const nameOf = (row) => `${row.repo}#${row.number}`;
const optionText = (name, value) => form.querySelector(`[name=${name}] [value=${value}]`).text;

function hasWord(row, word) {
  const [, repo, number] =
    word.match(/^((?:[\w.-]+\/)?[\w.-]+)?#(\d+)$/) ?? word.match(/([^/]+\/[^/]+)\/(?:issues|pull)\/(\d+)/) ?? [];
  if (number) return row.number === Number(number) && (!repo || `/${row.repo.toLowerCase()}`.endsWith(`/${repo}`));
  row.text ??= [
    row.number, row.title, row.author, row.failure_text, row.labels, row.people, Object.entries(row.named),
    row.facts.map(([, value]) => value), row.excerpt.map(([, text]) => text), row.findings.map((one) => one.evidence),
  ].join("\n").toLowerCase();
  return row.text.includes(word);
}

function changePills(row) {
  return Object.entries(row.changed).flatMap(([change, subjects]) => {
    const name = optionText("change", change);
    const isOnlyTheReply = (id) => Object.hasOwn(row.named, id) && row.before.problems.includes(id);
    const about = (id) => `${name}: ${isOnlyTheReply(id) ? "the reply on " : ""}${titleOf(id)}`;
    return (["gained", "lost"].includes(change) ? subjects.map(about) : [name]).map((text) => pill(text, change));
  });
}

function threadView(row) {
  const view = copyOf("thread");
  const number = `${manyRepos ? row.repo : ""}#${row.number}`;
  const facets = Object.values(row.facets).flat().slice(0, 3).join(", ");
  const inPills = [...(row.changed.gained ?? []), ...(row.changed.lost ?? [])];
  view.querySelector(".title").textContent = row.title;
  view.querySelector(".meta").append(
    joined(number, row.pull && "pull request", day(row.date), row.author, facets),
    ...changePills(row),
    ...Object.keys(row.named).filter((id) => !inPills.includes(id)).map((id) => pill(titleOf(id), "named")),
    row.replies.some((reply) => reply.hindsight) ? pill("Hindsight", "hindsight") : "",
    ...row.replies.filter((reply) => reply.key).map(verdictPill),
  );
  view.querySelector(".dot").classList.add(row.outcome);
  view.querySelector(".outcome span").textContent = optionText("outcome", row.outcome);
  // The detail is built on first use; the click comes before the first paint, the toggle covers other ways to open.
  view.fill = () => view.children.length === 1 && view.append(detailView(row));
  view.addEventListener("click", view.fill);
  view.addEventListener("toggle", () => {
    view.fill();
    if (!view.isConnected || matches.length === 1 || view.open === opened.has(nameOf(row))) return;
    opened[view.open ? "add" : "delete"](nameOf(row));
    writeAddress("replaceState");
  });
  view.open = matches.length === 1 || opened.has(nameOf(row));
  if (view.open) view.fill();
  return view;
}

function chipView([name, value]) {
  const label = CHIPS[name](value, matches[0]);
  const chip = element("button", "pill chip", element("span", "", label), "×");
  chip.ariaLabel = `Remove the filter ${label}`;
  chip.onclick = () => change(name, "");
  return chip;
}

function showMore(size) {
  list.append(...matches.slice(list.children.length, list.children.length + size).map(threadView));
  more.hidden = list.children.length === matches.length;
}

function show() {
  const active = [...filters];
  matches = rows.filter((row) => active.every(([name, value]) => TESTS[name](row, value)));
  const all = `${rows.length.toLocaleString("en")} ${count.dataset.noun}${rows.length === 1 ? "" : "s"}`;
  count.textContent = active.length ? `${matches.length.toLocaleString("en")} of ${all}` : all;
  chips.replaceChildren(...active.filter(([name]) => name in CHIPS).map(chipView));
  if (active.length) {
    const clear = chips.appendChild(element("a", "", "Clear filters"));
    clear.href = "#threads";
  }
  list.replaceChildren();
  showMore(Math.max(PAGE, 1 + matches.findLastIndex((row) => opened.has(nameOf(row)))));
}

// With nothing else to hold, the address is a plain anchor.
function addressOf(section) {
  const terms = [...filters, ...[...opened].map((name) => ["open", name])];
  if (terms.length && section !== "threads") terms.push(["at", section]);
  return `#${terms.length ? new URLSearchParams(terms) : section}`;
}

function linkSections() {
  for (const link of document.querySelectorAll("nav a")) link.href = addressOf((link.dataset.to ??= link.hash.slice(1)));
}

function writeAddress(how, state = null) {
  history[how](state, "", addressOf("threads"));
  linkSections();
}

function change(name, value) {
  if (value) filters.set(name, value);
  else filters.delete(name);
  opened.clear();
  show();
  // Back undoes a whole search, not one letter of it.
  writeAddress(name === "q" && history.state === "q" ? "replaceState" : "pushState", name);
}

function followAddress() {
  const terms = new URLSearchParams(location.hash.slice(1));
  filters = new Map([...terms].filter(([name, value]) => value && Object.hasOwn(TESTS, name)));
  opened = new Set(terms.getAll("open"));
  for (const field of form.elements) field.value = filters.get(field.name) ?? "";
  show();
  linkSections();
  if (terms.has("at")) byId(terms.get("at"))?.scrollIntoView();
  else if (location.hash.includes("=")) {
    count.focus({ preventScroll: true });
    ((opened.size && list.querySelector(".thread[open]")) || byId("threads")).scrollIntoView();
    if (filters.get("verdict") === "unread") readOn();
  }
}

form.addEventListener("input", ({ target }) => change(target.name, target.value));
form.addEventListener("submit", (event) => event.preventDefault());
more.addEventListener("click", () => showMore(4 * PAGE));
addEventListener("hashchange", followAddress);
// Following the link that is already in the address changes nothing, yet should still lead to its place.
addEventListener("click", ({ target }) => target.closest("a")?.href === location.href && followAddress());
addEventListener("DOMContentLoaded", followAddress);
