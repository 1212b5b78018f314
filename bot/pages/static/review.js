// The reader's verdicts on replies, and the `auto_reply` line that follows from them.

const ENOUGH = 3; // signed replies
const SIGNED_PER_REJECTED = 9;
const judged = rows.flatMap((row) => row.replies).filter((reply) => reply.key);
const HINDSIGHT = { key: "hindsight" }; // the choice to count it is kept as a verdict is
const unstored = new Map();

// Each verdict is an item of its own, so that two tabs never overwrite each other's.
function verdictOn({ key }) {
  try {
    return unstored.get(key) ?? localStorage.getItem(`triagebot:${key}`) ?? "unread";
  } catch {
    return "unread";
  }
}

function keep({ key }, verdict) {
  try {
    if (verdict === "unread") localStorage.removeItem(`triagebot:${key}`);
    else localStorage.setItem(`triagebot:${key}`, verdict);
    unstored.delete(key);
  } catch {
    unstored.set(key, verdict);
    byId("unkept").hidden = false;
  }
}

const having = (verdict, replies) => replies.filter((reply) => verdictOn(reply) === verdict);
const counts = (reply) => !reply.hindsight || byId("flattered").checked;

function isAskedFor(reply) {
  const [verdict, subject] = [filters.get("verdict"), filters.get("subject")];
  const fits = !verdict || (verdict === "hindsight" ? reply.hindsight : verdictOn(reply) === verdict);
  return reply.key && fits && (!subject || reply.subjects.includes(subject));
}

function standingOf(id) {
  const replies = judged.filter((reply) => reply.subjects.includes(id));
  const fair = replies.filter(counts);
  const fails = (some) => having("rejected", some).length * SIGNED_PER_REJECTED > having("signed", fair).length;
  const held = fair.filter((reply) => reply.needsReader);
  const lacks = Math.min(ENOUGH, held.length) - having("signed", held).length;
  const isShipped = shipped.includes(id);
  return {
    id, replies, held, lacks, isShipped,
    isListed: autoReply.some(([, ids]) => ids.includes(id)),
    fails: fails(replies),
    // A guess that was held anyway says nothing against what the list lets through.
    leaves: isShipped && fails(replies.filter((reply) => !reply.needsReader)),
    joins: isShipped && held.length > 0 && lacks <= 0 && !fails(replies),
  };
}

// A problem joins by its id and leaves by `!id`, unless the list has the opposite, which then goes.
function lineFor(standings) {
  const idsThat = (key) => standings.filter((one) => one[key]).map((one) => one.id).sort();
  const [joining, leaving] = [idsThat("joins"), idsThat("leaves")];
  const kept = autoReply.filter(([name]) => !leaving.includes(name) && !joining.some((id) => name === `!${id}`));
  const excluded = leaving.filter((id) => kept.some(([, ids]) => ids.includes(id))).map((id) => `!${id}`);
  return [...new Set([...kept.map(([name]) => name), ...joining, ...excluded])];
}

function whatFollows({ id, replies, held, lacks, isShipped, isListed, fails, joins, leaves }) {
  if (id.startsWith("(")) return ["The list has no say", "muted"];
  if (!isShipped) return fails ? ["Your own rule, always posted: mend it", "bad"] : ["Your own rule, always posted", "muted"];
  if (joins) return [`Joins the list${held.length < ENOUGH ? `, on only ${held.length} here` : ""}`, "good"];
  if (isListed) return leaves ? ["Leaves the list", "bad"] : ["Stays on the list", "muted"];
  if (fails) return ["Stays a draft", "muted"];
  return [held.length ? `Sign ${lacks} more${replies.every(counts) ? "" : " without hindsight"}` : "Stays a draft: all have hindsight", "muted"];
}

function standingView(standing) {
  const { id, replies } = standing;
  const cell = (verdict) => {
    const { length } = having(verdict, replies);
    return element("td", verdict === "unread" ? "right wide" : "right", length ? linkTo({ verdict, subject: id }, length) : "");
  };
  const [text, tone] = whatFollows(standing);
  const name = Object.assign(element("th", "", linkTo({ subject: id }, titleOf(id))), { scope: "row" });
  return element("tr", "", name, ...["signed", "rejected", "unread"].map(cell), element("td", tone, text));
}

function showLine(read) {
  byId("flattered").checked = verdictOn(HINDSIGHT) === "signed";
  const standings = [...new Set(read.flatMap((reply) => reply.subjects))].map(standingOf);
  standings.sort((one, other) => other.replies.length - one.replies.length);
  const line = lineFor(standings);
  const quoted = line.map((name) => (/^[a-z][\w-]*$/.test(name) ? name : JSON.stringify(name)));
  byId("line").textContent = `issues:\n  auto_reply: [${quoted.join(", ")}]`;
  byId("standing").tBodies[0].replaceChildren(...standings.map(standingView));
  byId("standing").hidden = !read.length;
}

function showVerdicts() {
  const read = judged.filter((reply) => verdictOn(reply) !== "unread");
  if (byId("line")) showLine(read);
  byId("forget").hidden = !read.length;
  byId("start").hidden = read.length === judged.length;
  const tally = ["signed", "rejected", "unread"].map((verdict) => `${having(verdict, judged).length} ${verdict}`);
  byId("tally").textContent = tally.join(" · ");
  for (const view of list.querySelectorAll(".judging, .verdict-pill")) view.update();
}

function verdictPill(reply) {
  const view = pill("");
  view.update = () => {
    const verdict = verdictOn(reply);
    view.className = `pill verdict-pill is-${verdict}`;
    view.textContent = { signed: "Signed", rejected: "Rejected" }[verdict] ?? "";
    view.hidden = !view.textContent;
  };
  view.update();
  return view;
}

function verdictButtons(reply) {
  const view = Object.assign(copyOf("verdict"), { reply });
  const buttons = view.querySelectorAll("[value]");
  view.update = () => buttons.forEach((button) => (button.ariaPressed = button.value === verdictOn(reply)));
  view.addEventListener("click", ({ target }) => {
    const verdict = target.closest("button")?.value;
    if (verdict === undefined) return;
    const isNew = verdictOn(reply) === "unread";
    if (verdict) keep(reply, verdict === verdictOn(reply) ? "unread" : verdict);
    showVerdicts();
    if (isNew || !verdict) readOn(view);
  });
  view.update();
  return view;
}

// Opens the next unread reply of the list, and closes the thread that is left. After the last comes the line.
function readOn(from) {
  const left = from?.closest(".thread");
  const start = Math.max(0, [...list.children].indexOf(left));
  const ahead = matches.slice(start).flatMap((row, offset) => row.replies.map((reply) => [start + offset, reply]));
  const isNext = ([, reply]) => isAskedFor(reply) && verdictOn(reply) === "unread";
  const [index, reply] = ahead.slice(ahead.findIndex(([, one]) => one === from?.reply) + 1).find(isNext) ?? [];
  if (!reply) {
    if (!from || filters.get("verdict") !== "unread") return;
    byId("review").focus();
    return byId("review").scrollIntoView();
  }
  showMore(Math.max(0, index + 1 - list.children.length));
  const thread = list.children[index];
  if (left) left.open = false;
  thread.open = true;
  thread.fill();
  const buttons = [...thread.querySelectorAll(".judging")].find((one) => one.reply === reply);
  buttons.focus({ preventScroll: true });
  (thread === left ? buttons.parentElement : thread).scrollIntoView();
}

// A key acts on the reply that has the focus, or else on the first of the thread that has.
addEventListener("keydown", ({ target, key, repeat, ctrlKey, metaKey, altKey }) => {
  if (repeat || ctrlKey || metaKey || altKey || !/^[srj]$/.test(key)) return;
  const selector = `[aria-keyshortcuts=${key}]`;
  const within = [".said > .comment", ".thread[open]"].map((scope) => target.closest(scope)?.querySelector(selector));
  within.find(Boolean)?.click();
});

if (judged.length) {
  byId("forget").addEventListener("click", () => {
    if (!confirm("Forget your verdicts on the replies of this report?")) return;
    for (const reply of judged) keep(reply, "unread");
    showVerdicts();
  });
  byId("flattered")?.addEventListener("change", ({ target }) => {
    keep(HINDSIGHT, target.checked ? "signed" : "unread");
    showVerdicts();
  });
  addEventListener("storage", showVerdicts);
  showVerdicts();
}
