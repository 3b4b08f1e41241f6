
// Ask for this same page again and again. The answer is empty unless it has changed.

const ASK_EVERY_MS = 300;
const RETRY_EVERY_MS = 2000;
const PATIENCE_MS = 30000;
const TROUBLES = {
  403: "The key has changed. Ask the Judge for the new link.",
  404: "This page is gone. It may have been undone.",
};

function signal(trouble) {
  const element = document.getElementById("signal");
  element.hidden = !trouble;
  if (element.textContent !== trouble) element.textContent = trouble;
}

function lastEntryIn(page) {
  return Math.max(0, ...Array.from(page.querySelectorAll(".step"), (step) => Number(step.dataset.entry)));
}

// Put the reader back where they were. A slider that was at the end follows the story.
function carryOver(old, fresh, focused, scrolled) {
  for (const slider of old.querySelectorAll("input")) {
    const successor = document.getElementById(slider.id);
    if (successor && slider.value !== slider.max) successor.value = slider.value;
  }
  for (const [id, left, top] of scrolled) document.getElementById(id)?.scrollTo(left, top);
  wake(fresh);
  const sameLink = (link) => link.href === focused.href;
  const successor = document.getElementById(focused.id) ?? Array.from(fresh.querySelectorAll("a")).find(sameLink);
  successor?.focus({ preventScroll: true });
}

function swap(old, html) {
  const arrived = new DOMParser().parseFromString(html, "text/html");
  const fresh = arrived.getElementById("page");
  const focused = document.activeElement;
  const scrolled = Array.from(old.querySelectorAll(".scrolls"), (box) => [box.id, box.scrollLeft, box.scrollTop]);
  const seen = lastEntryIn(old);
  const news = Array.from(fresh.querySelectorAll(".step")).filter((step) => Number(step.dataset.entry) > seen);
  for (const step of news) step.classList.add("fresh");
  document.title = arrived.title;
  old.replaceWith(fresh);
  carryOver(old, fresh, focused, scrolled);
  document.getElementById("news").textContent = news.map(wordsOf).join(" ");
}

// Resolves to what is wrong, in words, or to "" if nothing is.
async function refresh() {
  const page = document.getElementById("page");
  if (document.hidden) return "";
  try {
    const response = await fetch(location.href, {
      headers: { "If-None-Match": `"${page.dataset.version}"` },
      signal: AbortSignal.timeout?.(PATIENCE_MS),
    });
    if (response.status === 304) return "";
    if (!response.ok) return TROUBLES[response.status] ?? "The ledger can't be read just now. Trying again…";
    const html = await response.text();
    const isDragging = page.querySelector("input:active");
    if (!isDragging) swap(page, html);
    return "";
  } catch {
    return "Out of touch with the Judge's computer. Trying again…";
  }
}

async function keepFresh() {
  const trouble = await refresh();
  signal(trouble);
  setTimeout(keepFresh, trouble ? RETRY_EVERY_MS : ASK_EVERY_MS);
}

if (!document.querySelector(".notice")) keepFresh();
