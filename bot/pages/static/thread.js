"use strict";
// An opened thread. Only a reply's `html` is set as markup, which comment.py has made safe; all else is set as text.

const byId = (id) => document.getElementById(id);
const { rows, titles, shipped, autoReply } = JSON.parse(byId("data").textContent);
const manyRepos = new Set(rows.map((row) => row.repo)).size > 1;
const dayFormat = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

const copyOf = (id) => byId(id).content.firstElementChild.cloneNode(true);
const day = (date) => date && dayFormat.format(new Date(date));
const pill = (text, kind = "") => element("span", `pill ${kind}`, text);
const joined = (...parts) => parts.filter(Boolean).join(" · ");
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const titleOf = (id) => (Object.hasOwn(titles, id) ? titles[id] : id);
const folded = (summary, ...children) => element("details", "more", element("summary", "", summary), ...children);
const linkTo = (terms, text) => Object.assign(element("a", "", text), { href: `#${new URLSearchParams(terms)}` });
const threadLink = (row, number) => linkTo({ q: `#${number}`, ...(manyRepos && { repo: row.repo }) }, `#${number}`);

function addFact(list, name, values) {
  if (values.length) list.append(element("dt", "", name), element("dd", "", ...values));
}

function detailView(row) {
  const view = copyOf("detail");
  const part = (selector) => view.querySelector(selector);
  for (const [line, text, hit] of row.excerpt) {
    const code = element(hit ? "mark" : "span", "", text);
    part(".excerpt").append(element("div", hit ? "hit" : "", element("span", "number", line || ""), code));
  }
  part(".findings").append(...row.findings.map((finding) => findingView(finding, row)));
  part(".evidence").hidden = !row.excerpt.length && !row.findings.length;
  for (const [cause, reasons] of row.reasons) {
    const heading = element("h4", "", cause ? `After ${cause}` : "On the opening post");
    part(".why").append(heading, element("ul", "reasons", ...reasons.map((reason) => element("li", "", reason))));
  }
  part(".why").hidden = !row.reasons.length;
  part(".why").open = !row.replies.length;
  for (const [name, value] of row.facts) addFact(part(".facts"), name, [value]);
  addFact(part(".facts"), "Related", row.related.map((number) => threadLink(row, number)));
  if (row.url) part(".source").href = row.url;
  else part(".source").remove();

  const now = { ...row, problems: Object.keys(row.named) };
  fillSide(part(".said"), now, row.before, "ins", row);
  if (row.before) fillSide(part(".before"), row.before, now, "del", row);
  else part(".before").remove();
  if (row.conversation) fillConversation(part, ...row.conversation);
  else for (const selector of [".reported", ".answers"]) part(selector).remove();
  return view;
}

// What only this side of a comparison has is marked with `tag`.
function fillSide(view, side, other, tag, row) {
  for (const [name, key] of [["Problems", "problems"], ["Labels", "labels"], ["Routed to", "people"]]) {
    const shown = (value) => {
      const text = key === "problems" ? titleOf(value) : value;
      return element(other && !other[key].includes(value) ? tag : "span", "pill", text);
    };
    if (other || key !== "problems") addFact(view.querySelector(".facts"), name, side[key].toSorted().map(shown));
  }
  if (side.replies.length) view.querySelector(".empty").replaceWith(...side.replies.map((one) => replyView(one, row)));
}

function fillConversation(part, report, comments, leftOut) {
  part(".reported .words").textContent = report;
  part(".reported").hidden = !report;
  part(".answers .empty").hidden = comments.some(([, role]) => role !== "reporter");
  for (const [author, role, date, text] of comments) {
    const header = element("header", "", element("b", "", author || "Someone"), " ", role && pill(role), ` ${day(date)}`);
    part(".answers").append(element("article", "comment", header, element("p", "words", text)));
  }
  if (leftOut) part(".answers").append(element("p", "muted", `The thread has ${counted(leftOut, "more comment")}.`));
}

function findingView({ title, basis, confidence, state, evidence, grounds }, row) {
  const how = basis === "classifier" ? `classifier, ${Math.round(confidence * 100)}%` : basis;
  const view = element("li", "", title, element("span", "muted", ` · ${joined(how, state !== "named" && state)}`));
  const start = evidence.trim().slice(0, 40);
  const lines = start && !row.excerpt.some(([, text]) => text.includes(start)) ? [["", evidence]] : grounds;
  const lineView = ([name, text]) => element("div", "hit", element("mark", "", name && element("b", "", `${name} `), text));
  if (lines.length) view.append(element("div", "excerpt", ...lines.map(lineView)));
  return view;
}

function versionView({ html, after, date }, verb) {
  const view = copyOf("comment");
  view.querySelector(".when").textContent = joined(after ? `${verb} after ${after}` : verb, day(date));
  view.querySelector(".markdown").innerHTML = html;
  return view;
}

function replyView(reply, row) {
  const { draft, hindsight } = reply;
  const verb = (index) => (draft ? "would hold this" : index ? "would edit it" : "would post");
  const [view, ...earlier] = reply.versions.map((version, index) => versionView(version, verb(index))).reverse();
  const header = view.querySelector("header");
  if (draft) {
    view.classList.add("is-draft");
    header.querySelector(".pill").textContent = draft.byLlm ? "the LLM's draft" : "draft";
    if (draft.why) header.append(element("p", "held-since", draft.why));
  }
  if (hindsight) header.after(element("p", "flatters", element("b", "", "Hindsight: "), `${hindsight}.`));
  if (earlier.length) {
    const versions = view.appendChild(folded(counted(earlier.length, "earlier version"), ...earlier));
    versions.open = Boolean(reply.key || versions.querySelector("ins, del")); // a verdict is on all of them
  }
  if (draft?.earlier?.length) {
    view.append(folded("How earlier threads ended", ...draft.earlier.map((ending) => endingView(ending, row))));
  }
  if (reply.key) view.append(verdictButtons(reply));
  return view;
}

function endingView({ number, title, is_open: isOpen, last }, row) {
  const heading = element("p", "", threadLink(row, number), ` ${title} `, isOpen ? "" : pill("closed"));
  const said = last.map(([role, text]) => element("p", "muted", element("b", "", `${role}: `), text));
  return element("div", "ended", heading, ...said);
}
