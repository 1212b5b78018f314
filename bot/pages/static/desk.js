// The queue works by links and forms alone. This adds keys, previews, and news of acts that are still running.
"use strict";
const one = (selector, root = document) => root.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const fieldOf = (panel) => one("textarea, input:not([type=hidden])", panel);
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// Typed text outlasts a reload, a look at another issue and signing in again.
const noteKey = (form) => `${form.elements.on.value} ${form.id} ${form.elements.draft?.value}`;

function openPanel(panel, text) {
  closePanels();
  panel.classList.add("open");
  const field = fieldOf(panel), typed = text ?? (panel.elements ? sessionStorage.getItem(noteKey(panel)) : null);
  if (typed !== null) field.value = typed;
  field.focus();
  field.scrollIntoView({ block: "nearest" });
  if (field.type === "textarea") field.setSelectionRange(field.value.length, field.value.length);
  else field.select();
  if (field.value) preview(field.form);
}

function closePanels() {
  document.activeElement.blur();
  for (const panel of all(".panel.open")) panel.classList.remove("open");
}

// One request at a time, and always one for the latest text.
async function preview(form) {
  const target = one("[aria-live]", form);
  if (!target) return;
  form.isBehind = true;
  if (target.ariaBusy) return;
  target.ariaBusy = "true";
  while (form.isBehind) {
    form.isBehind = false;
    const body = new URLSearchParams(new FormData(form));
    body.set("reporter", one(".preview", form).dataset.reporter ?? "");
    const reply = await fetch("/dashboard/preview", { method: "POST", body }).catch(() => null);
    if (reply?.ok) target.innerHTML = await reply.text();
    else target.textContent = "No preview: the service did not answer, or the session has ended.";
    if (form.isBehind) await pause(150);
  }
  target.ariaBusy = null;
}

document.addEventListener("input", ({ target }) => {
  if (!target.form?.elements.on) return;
  if (target.matches(".panel textarea")) sessionStorage.setItem(noteKey(target.form), target.value);
  preview(target.form);
});

document.addEventListener("click", (event) => {
  const control = event.target.closest("a[href^='#'], [data-add]");
  if (!control) return;
  event.preventDefault();
  const { add, opening, fill } = control.dataset;
  if (add) {
    const text = fieldOf(control.form).value.trim();
    openPanel(control.form, `${text || `${opening}\n`}\n${add}`);
  } else if (control.hash) openPanel(one(control.hash), fill);
  else closePanels();
});

// A second press that was meant for the last issue must not post this one's draft unread.
const BOUNCE = 400, shownAt = Date.now(), sent = sessionStorage.getItem("sent");
sessionStorage.removeItem("sent");
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.elements.on || form.matches("[data-auto]")) return;
  if (sent && Date.now() - shownAt < BOUNCE) event.preventDefault();
  else sessionStorage.setItem("sent", noteKey(form));
});
if (sent && all("#news li").some((it) => sent.startsWith(`${it.dataset.on} `))) sessionStorage.removeItem(sent);

document.addEventListener("keydown", (event) => {
  const { key, target, ctrlKey, metaKey, altKey } = event, panel = one(".panel.open");
  if (key === "Enter" && (ctrlKey || metaKey)) return (target.form ?? (panel && fieldOf(panel).form))?.requestSubmit();
  if (key === "Escape" && panel) return closePanels();
  const isTyping = key !== "Escape" && target.matches("input, textarea, select");
  if (ctrlKey || metaKey || altKey || event.isComposing || isTyping || panel) return;
  const control = all("[data-key]").find((it) => it.dataset.key === key);
  if (!control) return;
  event.preventDefault();
  if (!(control.form && event.repeat)) control.click();
});

one(".scope select")?.addEventListener("change", ({ target }) => target.form.requestSubmit());
one("[data-auto]")?.requestSubmit();

function showCurrent() {
  const list = one("#queue ol"), current = one("#queue [aria-current]");
  if (current) list.scrollTop = current.offsetTop - list.clientHeight / 2;
}

// The open row is never swapped under its reader: only the news and the list are.
async function follow() {
  for (let wait = 150; one(".running"); wait = Math.min(wait * 1.5, 10_000)) {
    await pause(wait);
    const address = new URL(location), issue = one("#issue");
    if (issue) address.searchParams.set("issue", issue.dataset.name);
    const reply = await fetch(address).catch(() => null);
    if (!reply?.ok) continue;
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    if (one("[data-busy], [data-empty]") && !one("[data-busy], [data-empty]", page)) return location.reload();
    for (const part of all("[data-live]")) {
      const fresh = page.getElementById(part.id);
      if (fresh && fresh.innerHTML !== part.innerHTML) part.replaceChildren(...fresh.childNodes);
    }
    showCurrent();
    if (!one(".running", page)) return one("[data-busy]") && location.reload();
  }
}

showCurrent();
follow();
